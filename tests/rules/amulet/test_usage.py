"""What a simulation is told of the cards: that they were used, and not merely held."""

import pytest

from rules.amulet.game import Amulet
from rules.amulet.terms import Deed, Phase, Place, Wear
from tests.rules.amulet.plain import WIN, Plain, plain
from tests.rules.amulet.scenes import effect, team

GAME = Amulet.builtin()


class Watched(Plain):
    """It gathers what each move used."""

    def __init__(self, game):
        super().__init__(game.game, game.state, [], game.orders)
        self.used = set()

    def answer(self, seat, prompt, key):
        before, told = self.state.world, len(self.records)
        super().answer(seat, prompt, key)
        events = [record.event for record in self.records[told:]]
        self.used.update(self.game.used(before, events, self.state.world))

    def of_kind(self, kind):
        return {label.rpartition(" (")[0] for label in self.used if label.endswith(f"({kind})")}


def gifted(power, **fields):
    game = Watched(plain())
    game.teach(game.tile("gift", power, **fields))
    game.real.potions = []
    game.arm("club")
    return game


def usable(roles, **options):
    return set(GAME.usable(GAME.setup(roles, options, 0).state.world))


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
        ("warrior@1,1,0", {"Warrior (ally)"}),
        (f"{WIN} spark@1,2,0", {"Club (weapon)", "Spark (spell)", "Imp (slain)"}),
        ("health=1", {"Health (potion)"}),
    ],
)
def test_a_fight_uses_only_what_is_laid_drunk_or_slain(layout, used):
    game = Watched(plain())
    game.arm("club")
    game.monster("imp")
    game.player().spells, game.player().potions = ["spark"], ["health"]

    game.start().fight("lair", "club", layout=layout)

    assert game.used == used


def test_buying_is_not_using():
    game = Watched(plain())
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
    for layout, counted in (idle, set()), (telling, {"Gift"}):
        game = gifted(power)
        game.monster("imp", grid)

        game.start().fight("lair", "club", layout=layout)

        assert game.of_kind("ability") == counted, layout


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
    for keys, counted in (idle, set()), (telling, {"Gift"}):
        game = gifted(power, place=place)
        game.damaged("axe", "saw")
        game.real.spells = ["spark"]

        game.start().play(*keys)

        assert game.of_kind("ability") == counted, keys


@pytest.mark.parametrize(("place", "counted"), [("dungeon", set()), ("village", {"Gift"})])
def test_a_free_crossing_counts_only_over_the_river(place, counted):
    game = gifted("free-crossing")
    game.east(Place.VILLAGE)
    game.player().place = Place.LAIR

    game.start().play(place)

    assert game.of_kind("ability") == counted


@pytest.mark.parametrize(("wear", "counted"), [(Wear.READY, set()), (Wear.DAMAGED, {"Gift"})])
def test_a_quest_counts_once_complete_and_humble_work_for_a_damaged_weapon(wear, counted):
    for grid, completed in ("X.X/...", {"Errand"}), ("X.X/X..", set()):
        game = gifted("worn-quest")
        game.player().weapons["club"] = wear
        game.quest("errand", grid)

        game.start().play("castle", WIN)

        assert (game.of_kind("ability"), game.of_kind("completed")) == (counted, completed)


def test_a_monster_left_standing_attacks_and_shadow_counts_against_it():
    game = gifted("untouchable")
    game.monster("imp", effect=effect("coins"))

    game.start(1, Phase.EVENING).idle()

    assert game.used == {"Imp (its attack)", "Gift (ability)"}


@pytest.mark.parametrize(("trophies", "counted"), [([], set()), (["cinder-imp"], {"Gift"})])
def test_renown_counts_only_if_it_scores(trophies, counted):
    game = gifted("trophy-renown")
    game.player().trophies = trophies

    game.start(1, Phase.EVENING, game.real.rounds).idle()

    assert (game.game.ending(game.real), game.of_kind("ability")) == ("scored", counted)


@pytest.mark.parametrize("mode", ["cooperative", "hidden"])
def test_only_the_oath_that_is_fulfilled_counts(mode):
    game = Watched(team(mode=mode))
    game.oath("sweep", deed=Deed.BANISHED)
    game.monster("imp", at=Place.VILLAGE)

    game.start().play("village")

    assert game.of_kind("fulfilled") == {"Sweep"}
