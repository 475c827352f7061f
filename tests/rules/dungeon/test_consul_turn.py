"""Who is disturbed, in what order they go, their upkeep, and the command card."""

import pytest

from rules.dungeon.model.events import CommandDrawn, Drew, Dropped, HeroesBegan, Spawned
from rules.dungeon.model.terms import Deck, Find, Status
from rules.dungeon.model.world import Model
from tests.rules.dungeon.consul_side import (
    define_gang,
    knows,
    line,
    movers,
    obey,
    party_at,
    strengths,
    trodden,
    uses,
    wounds,
)


def sniping():
    """The first Hero can shoot through the doorway into tile 3; the others are on tile 1."""
    game = party_at(tiles=3)
    game.hero(at="2K6", attacks={"missile": 8}, perks=knows(game, mark=MARK))
    game.monster("3C6", hearts=3, armour=1)
    game.monster("3K2")
    return game


MARK = {"cost": 1, "rolls": "dex", "range": 8, "inflicts": ["bane"]}


@pytest.mark.rule("SD-167")
def test_a_tile_effect_applies_to_a_monster_by_its_own_rule():
    game = party_at("1A6", brambles=" ".join(f"C{row}" for row in range(1, 13)))
    foe = game.monster("1E6")

    assert obey(game, "move").model(foe).statuses == (Status.POISON,)


@pytest.mark.rule("SD-168", "SD-169", "SD-171", "SD-X10")
@pytest.mark.parametrize(("hero", "moving"), [("1F6", 2), ("2F6", 3)])
def test_monsters_stir_on_a_heros_tile_and_the_tiles_next_to_it(hero, moving):
    game = party_at("1A6", hero, tiles=4)
    foes = [game.monster(f"{tile}K3") for tile in (1, 2, 3, 4)]

    assert movers(obey(game, "move")) == foes[:moving]


@pytest.mark.rule("SD-168")
def test_a_pet_does_not_make_a_tile_active():
    game = party_at(tiles=3)
    game.real.heroes[0].pet = game.define("models", "cat", rank="pet")
    game.real.models["P1"] = Model("P1", "cat", game.at("3B2"))
    game.monster("3K3")

    assert not movers(obey(game, "move"))


@pytest.mark.rule("SD-170", "SD-171", "SD-R56")
@pytest.mark.parametrize(
    ("action", "face"), [("missile", "b3 b0"), ("missile", "b0 b0"), ("mark", "b3 b0")]
)
def test_any_attack_disturbs_the_targets_whole_tile_for_one_turn(action, face):
    game = sniping()
    game.command("move")
    game.activate().dice(face).use(action, "M1")
    game.hero(at="1A6")

    assert movers(game.play("end")) == ["M1", "M2"]

    game.hero(at="1A6")
    for tag, at in (("M1", "3C6"), ("M2", "3K2")):
        game.model(tag).at = game.at(at)
    assert not movers(obey(game, "move"))


@pytest.mark.rule("SD-R56")
def test_a_distant_boss_sleeps_and_does_not_burn():
    game = party_at(tiles=3)
    boss = game.monster("3F6", rank="boss", hearts=3)
    game.model(boss).statuses += (Status.FIRE,)

    obey(game, "move")

    assert (movers(game), wounds(game, boss)) == ([], [0])


@pytest.mark.rule("SD-R56")
def test_the_disturbed_are_not_found_again_when_a_hero_is_pushed_nearer():
    game = party_at("1L6", tiles=3)
    game.monster("1K6", perks=knows(game, shove={"control": "push", "distance": 3}))
    sleeper = game.monster("3F6")

    obey(game, "unique", "move")

    assert game.where("H1").startswith("2")
    assert sleeper not in movers(game)


@pytest.mark.rule("SD-174", "SD-R56", "SD-R64")
@pytest.mark.parametrize("then", ["2F6", "3F6"])
def test_a_buff_ends_at_the_next_upkeep_whether_or_not_its_user_is_disturbed(then):
    game = party_at(tiles=3)
    rage = {"affects": "gang", "boon": {"dice": {"str": "+2"}}}
    foe = game.monster("2F6", perks=knows(game, rage=rage))
    assert obey(game, "unique").stats(foe).strength == 3
    game.model(foe).at = game.at(then)

    assert obey(game, "fight").stats(foe).strength == 1


@pytest.mark.rule("SD-172")
def test_monsters_go_by_rank_however_near_they_are():
    game = party_at("1A6")
    define_gang(game, grunt={"move": 1})
    minion, elite = game.monster("1C1", "grunt"), game.monster("1H6", "chief")
    ranks = {"mini-boss": "1I6", "boss": "1J6", "creep": "1K6"}
    mini_boss, boss, creep = (game.monster(at, rank=rank) for rank, at in ranks.items())

    assert movers(obey(game, "move")) == [creep, boss, mini_boss, elite, minion]


@pytest.mark.rule("SD-173", "SD-R55")
def test_within_a_rank_the_nearest_to_the_top_hero_goes_first_and_then_the_lower_number():
    game = party_at("1L12", "1A6")
    game.real.heroes[0].wrath = 0
    far, tied, also_tied, near = (game.monster(at) for at in ("1K6", "1F8", "1F4", "1D6"))

    assert movers(obey(game, "move")) == [near, tied, also_tied, far]


@pytest.mark.rule("SD-R55")
def test_the_order_is_worked_out_again_for_each_command():
    game = party_at("1A6")
    archer, runner = game.monster("1F6", solo=line(reach=4)), game.monster("1H6", move=8)

    obey(game, "move", "fight")

    assert movers(game) == [archer, runner]
    assert [user for user, *_ in uses(game)] == [runner, archer]


@pytest.mark.rule("SD-R55")
@pytest.mark.parametrize(("start", "end"), [("1I6", "1G5"), ("1F9", "1E7")])
def test_of_equally_good_squares_a_monster_takes_the_top_most_and_then_left_most(start, end):
    game = party_at("1F6")
    foe = game.monster(start)

    assert obey(game, "move").where(foe) == end


@pytest.mark.rule("SD-174")
def test_in_upkeep_a_monster_heals_before_it_burns():
    game = party_at()
    troll = game.monster("1F3", hearts=2, perks={"abilities": ["tough"]})
    game.model(troll).wounds, game.model(troll).statuses = 1, (Status.FIRE,)

    assert wounds(obey(game, "fight"), troll) == [1]


@pytest.mark.rule("SD-174")
def test_an_aura_of_healing_ends_before_it_could_heal():
    game = party_at()
    glow = {"affects": "augment", "area": "aura", "size": 1, "boon": {"abilities": ["tough"]}}
    game.monster("1F3", perks=knows(game, glow=glow))
    patient = game.monster("1G3", hearts=3)
    obey(game, "unique").model(patient).wounds = 1

    assert wounds(obey(game, "fight"), patient) == [1]


@pytest.mark.rule("SD-175", "SD-R70")
@pytest.mark.parametrize("at", ["1F3", "3F3"])
def test_one_card_is_drawn_even_if_no_monster_is_disturbed(at):
    game = party_at(tiles=3)
    game.monster(at)

    obey(game, "move")

    assert len(game.events(CommandDrawn)) == len(game.real.piles[Deck.COMMAND].discards) == 1


@pytest.mark.rule("SD-176")
def test_with_no_monster_on_the_map_a_spawn_replaces_the_draw():
    game = party_at()
    foe = game.monster(None, "imp", hearts=1)
    point = game.monster("1F3", rank="point", hearts=3, spawns={"imp": 1})

    obey(game, "move")

    assert game.events((CommandDrawn, Spawned)) == [Spawned((foe,), point)]
    assert not movers(game)


@pytest.mark.rule("SD-R70")
def test_with_no_monster_and_no_disturbed_point_the_turn_passes():
    game = party_at(tiles=3)
    game.monster(None, "imp", hearts=1)
    game.monster("3F3", rank="point", hearts=3, spawns={"imp": 1})

    assert game.consul().events((CommandDrawn, Spawned, HeroesBegan)) == [HeroesBegan(2)]


@pytest.mark.rule("SD-177")
def test_all_monsters_finish_one_command_before_the_next_in_printed_order():
    game = party_at("1F6")
    perks = knows(game, bite={"offensive": True})
    first, second = game.monster("1G6", perks=perks), game.monster("1E6", perks=perks)

    obey(game, "fight", "unique")

    assert [use[:2] for use in uses(game)] == [
        (first, "melee"),
        (second, "melee"),
        (first, "bite"),
        (second, "bite"),
    ]


@pytest.mark.rule("SD-178")
def test_a_monster_does_all_its_repeats_before_the_next_starts():
    game = party_at("1A6")
    near, far = (game.monster(at, move=2, solo=line(reach=3)) for at in ("1G6", "1H6"))

    obey(game, ("move", 2), ("fight", 2))

    assert movers(game) == [user for user, *_ in uses(game)] == [near, near, far, far]


@pytest.mark.rule("SD-179")
def test_griefer_sends_the_monsters_at_the_hero_with_least_wrath():
    game = party_at("1A6", "1B6", "1J6")
    foe = game.monster("1F6", solo=line(reach=2))
    game.stack("command", "griefer")

    assert uses(game.consul()) == [(foe, "melee", "H3")]


@pytest.mark.rule("SD-180")
def test_a_monster_pays_two_for_difficult_terrain_as_a_hero_does():
    game = party_at("1A6", difficult=" ".join(f"H{row}" for row in range(1, 13)))
    foe = game.monster("1I6")

    assert len(trodden(obey(game, "move"), foe)) == 3


@pytest.mark.rule("SD-180")
@pytest.mark.parametrize(("feature", "attacks"), [("chasm", [1]), ("structure", [])])
def test_a_monster_needs_line_of_sight_as_a_hero_does(feature, attacks):
    game = party_at("1F3", **{feature: "G3"})
    game.monster("1H3", solo=line(reach=4))

    assert strengths(obey(game, "fight")) == attacks


@pytest.mark.rule("SD-181")
def test_drawing_the_last_command_card_reshuffles_the_discards():
    game = party_at()
    game.monster("1F3")
    pile = game.real.piles[Deck.COMMAND]
    pile.discards, pile.deck.cards = pile.deck.cards, []
    discards = list(pile.discards)

    deck = obey(game, "fight").real.piles[Deck.COMMAND].deck.cards

    assert set(discards) <= set(deck)
    assert deck[: len(discards)] != discards


@pytest.mark.rule("SD-R67")
@pytest.mark.parametrize(("verb", "steps"), [("move", 4), ("run", 8)])
def test_a_monster_runs_only_when_the_card_says_so(verb, steps):
    game = party_at("1A6")
    foe = game.monster("1L6")

    assert len(trodden(obey(game, verb), foe)) == steps


@pytest.mark.rule("SD-R67")
@pytest.mark.parametrize(
    ("verb", "armour", "left"), [("vigor", 3, 1), ("vigor", 2, 2), ("fight", 3, 2)]
)
def test_vigor_on_command_clears_a_status_if_armour_beats_their_number(verb, armour, left):
    game = party_at()
    foe = game.monster("1F3", armour=armour)
    game.model(foe).statuses = (Status.SLOW, Status.ICE)

    assert len(obey(game, verb).model(foe).statuses) == left


@pytest.mark.rule("SD-R71")
def test_a_mini_boss_that_burns_to_death_drops_its_key_and_gives_its_treasure():
    game = party_at()
    game.model(game.monster("1F3", rank="mini-boss")).statuses += (Status.FIRE,)

    game.consul()

    assert game.events(Dropped) == [Dropped(Find.KEY, game.at("1F3"))]
    assert len(game.events(Drew)) == 1
