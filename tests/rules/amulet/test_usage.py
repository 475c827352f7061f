"""What a simulation is told of the cards: that they were used, and not merely held."""

import pytest

from rules.amulet.game import Amulet
from rules.amulet.model.terms import Deed, Phase, Place, Wear
from rules.amulet.play.attacks import attack_id
from rules.core.computer.playout import random_play
from tests.rules.amulet.given import WIN, plain
from tests.rules.amulet.scenes import effect, team

GAME = Amulet.builtin()


def gifted(power, **fields):
    game = plain()
    game.teach(game.tile("gift", power, **fields))
    game.real.potions = []
    game.arm("club")
    return game


def usable(roles, **options):
    return set(GAME.usable(GAME.setup(roles, options, 0).state.world).values())


def test_a_game_can_use_its_own_characters_and_monsters():
    labels = usable(["cleric", "mage"])
    assert {"Mace (weapon)", "Recall (ability)", "Red Adder (slain)", "Monk (ally)"} <= labels
    assert not {"Bow (weapon)", "Pelts (ability)", "Bog Slime (slain)"} & labels
    assert not [label for label in labels if label.endswith(("(fulfilled)", "(lifted)"))]


def test_a_solo_game_has_oaths_but_no_use_for_renown_or_alchemy():
    labels = usable(["cleric"], mode="solo")
    assert sum(label.endswith("(fulfilled)") for label in labels) == 2
    assert {"Riches (potion)", "Thin Moon (lifted)"} <= labels
    assert not {"Alchemy (potion)", "Reliquary (ability)"} & labels


@pytest.mark.parametrize(
    ("layout", "used"),
    [
        ("", set()),
        ("warrior@1,1,0", {"warrior"}),
        (f"{WIN} spark@1,2,0", {"club", "spark", "imp"}),
        ("health=1", {"health"}),
    ],
)
def test_a_fight_uses_only_what_is_laid_drunk_or_slain(layout, used):
    game = plain()
    game.arm("club")
    game.monster("imp")
    game.player().spells, game.player().potions = ["spark"], ["health"]

    game.start().fight("lair", "club", layout=layout)

    assert game.used == used


def test_buying_is_not_using():
    game = plain()
    game.real.spells = ["spark"]

    game.start().play("shop", "spark")

    assert (game.player().spells, game.used) == (["spark"], set())


@pytest.mark.parametrize(
    ("power", "grid", "idle", "telling"),
    [
        ("armour", "X1X/...", WIN, ""),
        ("bounty", "X.X/...", "", WIN),
        ("pierce", "X#X/...", "club@1,2,0", WIN),
        ("blood-seal", "X.X/...", WIN, "blood-seal@1,1,0"),
        ("elite-allies", "X.X/...", WIN, "knight@1,1,0"),
        ("mend", "X.X/...", "", WIN),
    ],
)
def test_an_ability_counts_only_in_a_fight_that_it_changes(power, grid, idle, telling):
    for layout, counted in (idle, set()), (telling, {"gift"}):
        game = gifted(power)
        game.monster("imp", grid)

        game.start().fight("lair", "club", layout=layout)

        assert game.used & {"gift"} == counted, layout


@pytest.mark.parametrize(
    ("power", "place", "idle", "telling"),
    [
        ("coins-at", "village", ["dungeon"], ["village"]),
        ("repair-at", "village", ["fair"], ["village"]),
        ("discount", "shop", ["shop", "axe", "pass"], ["shop", "axe", "spark"]),
        ("discount", "shack", ["shack", "done"], ["shack", "repair:axe"]),
    ],
)
def test_an_ability_counts_only_on_a_visit_that_it_changes(power, place, idle, telling):
    for keys, counted in (idle, set()), (telling, {"gift"}):
        game = gifted(power, place=place)
        game.damaged("axe", "saw")
        game.real.spells = ["spark"]

        game.start().play(*keys)

        assert game.used & {"gift"} == counted, keys


@pytest.mark.parametrize(("place", "counted"), [("dungeon", set()), ("village", {"gift"})])
def test_a_free_crossing_counts_only_over_the_river(place, counted):
    game = gifted("free-crossing")
    game.east(Place.VILLAGE)
    game.player().place = Place.LAIR

    game.start().play(place)

    assert game.used & {"gift"} == counted


@pytest.mark.parametrize(("wear", "counted"), [(Wear.READY, set()), (Wear.DAMAGED, {"gift"})])
def test_a_quest_counts_once_complete_and_humble_work_for_a_damaged_weapon(wear, counted):
    for grid, completed in ("X.X/...", {"errand"}), ("X.X/X..", set()):
        game = gifted("worn-quest")
        game.player().weapons["club"] = wear
        game.quest("errand", grid)

        game.start().play("castle", WIN)

        assert (game.used & {"gift"}, game.used & {"errand"}) == (counted, completed)


def test_a_monster_left_standing_attacks_and_shadow_counts_against_it():
    game = gifted("untouchable")
    game.monster("imp", effect=effect("coins"))

    game.start(1, Phase.EVENING).idle()

    assert game.used == {attack_id("imp"), "gift"}


@pytest.mark.parametrize(("trophies", "counted"), [([], set()), (["cinder-imp"], {"gift"})])
def test_renown_counts_only_if_it_scores(trophies, counted):
    game = gifted("trophy-renown")
    game.player().trophies = trophies

    game.start(1, Phase.EVENING, game.real.rounds).idle()

    assert (game.outcome.reason, game.used & {"gift"}) == ("scored", counted)


@pytest.mark.parametrize("mode", ["cooperative", "hidden"])
def test_only_the_oath_that_is_fulfilled_counts(mode):
    game = team(mode=mode)
    game.oath("sweep", deed=Deed.BANISHED)
    game.monster("imp", at=Place.VILLAGE)

    game.start().play("village")

    assert game.used == {"sweep"}


@pytest.mark.parametrize("mode", ["competitive", "cooperative", "hidden", "solo"])
def test_whatever_is_used_was_usable_from_the_start(mode):
    for seed in range(8):
        moves = list(random_play(GAME, GAME.seats_for({"mode": mode})[-1], {"mode": mode}, seed))
        used = {thing for move in moves for thing in move.result.used}
        assert used <= GAME.usable(moves[0].before.world).keys()
