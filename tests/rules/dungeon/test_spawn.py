"""The Spawn command."""

from itertools import combinations

import pytest

from rules.dungeon.model.events import (
    CommandDrawn,
    Destroyed,
    Dropped,
    HeroesBegan,
    Shifted,
    Spawned,
)
from rules.dungeon.model.terms import Deck, Find, Status
from tests.rules.dungeon.consul_side import apart, define_gang, line, movers, obey, party_at, wounds

AROUND = {f"{column}{row}" for column in "DEFGH" for row in range(2, 7)} - {"F4"}
"""The squares within 2 of the nest."""


def nest(pool=1, listed=None, hearts=3, tiles=1, **features):
    """The point S1 on F4, a bystander M1 so that a card is drawn, and imps from M2 in the pool."""
    game = party_at(tiles=tiles, **features)
    game.monster("1L9", move=0)
    for kind in {"imp", *(listed or ())}:
        game.define("models", kind, rank="elite", hearts=3, move=4, solo=line())
    game.monster("1F4", rank="point", hearts=hearts, spawns=listed or {"imp": pool or 1})
    for _ in range(pool):
        game.monster(None, "imp")
    return game


def all_but(squares):
    return " ".join(AROUND - set(squares.split()))


def spawned(game):
    return [tag for event in game.events(Spawned) for tag in event.models]


def places(game):
    return {game.where(tag)[1:] for tag in spawned(game)}


def shifter(game, at, other=None):
    """A grub, which turns into a large moth and back."""
    moth = {"hearts": 3, "size": 2, "solo": line()} | (other or {})
    game.define("models", "grub", rank="elite", solo=line())  # Each card names the other.
    game.define("models", "moth", rank="elite", shifts="grub", alternate=True, **moth)
    return game.monster(at, "grub", hearts=3, shifts="moth")


@pytest.mark.rule("SD-182", "SD-187")
@pytest.mark.parametrize(("hero", "point", "taken"), [("1A4", "S1", [1, 0]), ("1L4", "S2", [0, 1])])
def test_only_the_point_nearest_the_top_hero_spawns_and_is_wounded(hero, point, taken):
    game = nest(pool=4, listed={"imp": 2})
    game.monster("1I4", game.model("S1").kind)
    game.hero(at=hero)

    obey(game, "spawn")

    assert game.events(Spawned) == [Spawned(("M2", "M3"), point)]
    assert wounds(game, "S1", "S2") == taken


@pytest.mark.rule("SD-183", "SD-R68")
@pytest.mark.parametrize(("pool", "count"), [(1, 1), (2, 2), (4, 2)])
def test_listed_monsters_come_from_the_pool_up_to_the_cards_number(pool, count):
    game = nest(pool, {"imp": 2})
    game.monster("1K9", "imp")
    game.monster(None, "stranger", hearts=1)

    obey(game, "spawn")

    assert [game.model(tag).kind for tag in spawned(game)] == ["imp"] * count


@pytest.mark.rule("SD-R68")
def test_a_nearer_point_with_nothing_in_the_pool_is_passed_over_and_heals_nobody():
    game = nest()
    patient = game.monster("1K2", "stranger", hearts=3)
    game.model(patient).wounds = 1
    empty = game.monster("1A10", rank="point", hearts=3, spawns={"stranger": 1})

    obey(game, "spawn")

    assert wounds(game, "S1", empty, patient) == [1, 0, 1]


@pytest.mark.rule("SD-184")
def test_monsters_are_placed_within_two_apart_and_off_bad_terrain():
    game = obey(nest(5, difficult="D2 H2", brambles="D6"), "spawn")

    assert len(places(game)) == 5
    assert places(game) <= AROUND - {"D2", "H2", "D6"}
    assert all(apart(game, *pair) > 1 for pair in combinations(spawned(game), 2))


@pytest.mark.rule("SD-185", "SD-R69")
@pytest.mark.parametrize(("pool", "bad"), [(3, 0), (4, 1)])
def test_monsters_crowd_together_before_any_goes_on_bad_terrain(pool, bad):
    game = obey(nest(pool, difficult=all_but("E3 F3 E4")), "spawn")

    assert places(game) >= {"E3", "F3", "E4"}
    assert len(places(game) - {"E3", "F3", "E4"}) == bad


@pytest.mark.rule("SD-R69")
@pytest.mark.parametrize("room", ["", "D2", "D2 H6"])
def test_what_does_not_fit_stays_in_the_pool_and_the_point_is_wounded_anyway(room):
    game = obey(nest(3, chasm=all_but(room)), "spawn")

    assert places(game) == set(room.split())
    assert (len(game.world.monsters), wounds(game, "S1")) == (1 + len(room.split()), [1])


@pytest.mark.rule("SD-R69")
@pytest.mark.parametrize(("room", "kind"), [("D2 D3 E2 E3", "chief"), ("D2", "imp")])
def test_elites_are_placed_first_and_large_ones_before_small(room, kind):
    rim = "C1 C2 C3 D1 E1"
    game = nest(1, {"grunt": 1, "imp": 1, "chief": 1}, chasm=f"{all_but(room)} {rim}")
    define_gang(game, chief={"size": 2})
    game.monster(None, "grunt")
    game.monster(None, "chief")

    assert [game.model(tag).kind for tag in spawned(obey(game, "spawn"))] == [kind]


@pytest.mark.rule("SD-186")
def test_disturbed_monsters_of_a_listed_type_shed_their_wounds_and_statuses():
    game = nest(tiles=3)
    tags = game.monster("2F6", "imp"), game.monster("3F6", "imp"), game.monster("1K2", hearts=3)
    for tag in tags:
        game.model(tag).wounds, game.model(tag).statuses = 2, (Status.SLOW, Status.BANE)

    obey(game, "spawn")

    assert wounds(game, *tags) == [0, 2, 2]
    assert [len(game.model(tag).statuses) for tag in tags] == [0, 2, 2]


@pytest.mark.rule("SD-187", "SD-R71")
def test_a_point_worn_out_by_spawning_drops_its_coin_and_brings_a_mini_boss():
    game = nest(hearts=1, tiles=3)
    game.monster("3F6", game.model("S1").kind)
    game.real.mini_bosses = [ogre := game.monster(None, rank="mini-boss")]

    obey(game, "spawn", "move")

    assert game.events(Dropped) == [Dropped(Find.COIN, game.at("1F4"))]
    assert (spawned(game), game.where(ogre)) == (["M2", ogre], "1F4")


@pytest.mark.rule("SD-R56")
def test_the_newly_spawned_join_the_cards_later_commands():
    assert movers(obey(nest(), "spawn", "move")) == ["M2"]


@pytest.mark.rule("SD-188")
def test_if_nothing_can_spawn_the_cards_other_commands_are_still_done():
    game = nest(pool=0)
    foe = game.monster("1K2")

    obey(game, "spawn", "move")

    assert (len(game.events(CommandDrawn)), movers(game), wounds(game, "S1")) == (1, [foe], [0])


@pytest.mark.rule("SD-188", "SD-169")
@pytest.mark.parametrize(("pool", "at", "cards"), [(0, "1F4", 2), (1, "3F4", 2), (1, "2F4", 1)])
def test_a_lone_spawn_that_no_disturbed_point_can_obey_is_drawn_again(pool, at, cards):
    game = nest(pool, tiles=3)
    game.model("S1").at = game.at(at)
    game.command("fight")

    assert len(obey(game, "spawn").events(CommandDrawn)) == cards


@pytest.mark.rule("SD-R70")
def test_drawing_again_stops_after_one_pass_of_the_deck():
    game = nest(pool=0)
    game.real.piles[Deck.COMMAND].deck.cards = ["reinforce"] * 4

    game.consul()

    assert (len(game.events(CommandDrawn)), len(game.events(HeroesBegan))) == (4, 1)


@pytest.mark.rule("SD-R72")
def test_a_disturbed_shapeshifter_changes_once_a_turn_even_if_nothing_spawns():
    game = nest(pool=0, tiles=3)
    grub = shifter(game, "1J2")
    game.monster("3F6", "grub")
    game.command("fight")

    assert obey(game, ("spawn", 2)).events(Shifted) == [Shifted(grub, "moth")]


@pytest.mark.rule("SD-R72", "SD-186")
def test_a_shapeshifter_changes_before_the_spawn_heals_it_and_newcomers_do_not_change():
    game = nest(listed={"grub": 2})
    grub, newcomer = shifter(game, "1J2"), game.monster(None, "grub")
    game.model(grub).wounds = 1

    obey(game, "spawn")

    assert game.events((Shifted, Spawned)) == [Shifted(grub, "moth"), Spawned((newcomer,), "S1")]
    assert wounds(game, grub) == [0]


@pytest.mark.rule("SD-R72")
def test_a_fixed_form_does_not_change_back():
    game = nest()
    grub = shifter(game, "1J2", {"perks": {"abilities": ["fixed-form"]}})

    assert obey(obey(game, "spawn", "fight"), "spawn", "fight").model(grub).kind == "moth"


@pytest.mark.rule("SD-R72")
def test_the_new_form_takes_the_footprint_that_displaces_fewest():
    game = nest()
    grub = shifter(game, "1K3")
    game.monster("1K2")
    game.monster("1J3")

    obey(game, "spawn")

    assert (game.model(grub).kind, game.where(grub), movers(game)) == ("moth", "1K3", [])


@pytest.mark.rule("SD-R72")
def test_with_no_footprint_that_fits_there_is_no_change():
    game = nest(structure="B2")
    grub = shifter(game, "1A1")

    assert obey(game, "spawn").model(grub).kind == "grub"


@pytest.mark.rule("SD-R72")
def test_wounds_that_fill_the_new_forms_hearts_destroy_it():
    game = nest()
    grub = shifter(game, "1J2", {"hearts": 2})
    game.model(grub).wounds = 2

    assert [destroyed.model for destroyed in obey(game, "spawn").events(Destroyed)] == [grub]
