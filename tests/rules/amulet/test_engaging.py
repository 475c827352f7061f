"""Choosing a monster and weapons, and what stays unseen until then."""

import pytest

from rules.amulet.model.events import Faced
from rules.amulet.model.refusals import BadDraft
from rules.amulet.model.terms import Place, Result, Wear
from rules.amulet.play.locations.engaging import Engage
from rules.amulet.play.locations.fights import FightForm
from rules.core.engine.events import Event, barrier_in
from rules.core.engine.refusals import BadAnswer
from rules.core.engine.zones import HIDDEN
from tests.rules.amulet.given import WIN, plain

MEEK, FIERCE = "X.X/G$.", "X2X/2#G"


def loadouts(game):
    return {choice.weapons for choice in game.prompt(0, Engage).choices}


def knowable(game):
    """All that the contract tells anyone at this point."""
    views = [game.view(seat) for seat in (None, 0, 1)]
    names = ["Ann", "Ben"]
    return [
        views,
        [game.events(Event, seat) for seat in (None, 0, 1)],
        game.prompts,
        game.forecasts(),
        game.game.suppose(views[2]),
        [game.game.tasks(view, names) for view in views],
    ]


def two_faced(first, place):
    """Two cards that nothing tells apart, with one of them on top."""
    game = plain()
    game.arm("club")
    for key, grid in (("meek", MEEK), ("fierce", FIERCE)):
        if place is Place.DUNGEON:
            game.legend(key, grid, in_deck=key != first)
        else:
            back = game.monster(key, grid, at=place)
            game.real.faces[back].cards.sort(key=lambda card: card == first)
    return game


@pytest.mark.parametrize(
    "place",
    [
        pytest.param(Place.LAIR, marks=pytest.mark.rule("AM-18", "AM-62", "AM-R15")),
        pytest.param(Place.ESTATE, marks=pytest.mark.rule("AM-18", "AM-80", "AM-R20")),
        pytest.param(Place.DUNGEON, marks=pytest.mark.rule("AM-100", "AM-103")),
    ],
)
def test_nothing_depends_on_the_face_until_weapons_are_committed(place):
    one, other = (two_faced(first, place).start() for first in ("meek", "fierce"))
    assert knowable(one) == knowable(other)

    for game in (one, other):
        game.play(place)
    assert knowable(one) == knowable(other)
    assert not any(isinstance(event, Faced) for each in one.forecasts() for event in each.path)

    for game in (one, other):
        game.attack("club")
    assert [game.world.players[0].fight.monster for game in (one, other)] == ["meek", "fierce"]


@pytest.mark.rule("AM-18", "AM-R15")
def test_a_back_shows_weak_spots_gem_level_and_points_and_nothing_else():
    game = plain()
    game.monster("ogre", "X1$/#XG/..X", level=2, gem="blue", points=7)
    pack = game.game.pack

    (lurker,) = game.start().world.lurkers

    back, face = pack.backs[lurker.back], pack.monsters["ogre"].card
    assert lurker.face is None
    assert (back.level, back.gem, back.points, back.card.weak) == (2, "blue", 7, face.weak)
    assert not any(back.card[3:])


@pytest.mark.rule("AM-R15")
def test_the_undealt_deck_shows_nothing():
    assert {card for deck in plain().start().world.decks for card in deck.cards} == {HIDDEN}


@pytest.mark.rule("AM-80", "AM-R20", "AM-R3")
def test_at_a_monster_one_can_neither_look_first_nor_walk_away():
    game = plain()
    game.monster("rat")
    game.arm("club")

    game.start().play("lair")

    assert loadouts(game) == {("club",), ()}
    for key in ("reveal", "pass", "done", WIN):
        game.refuses(key, rule="AM-62", reason=BadAnswer.NOT_A_CHOICE)
    assert not game.events(Faced)


@pytest.mark.rule("AM-62")
def test_a_commitment_cannot_be_undone():
    game = plain()
    game.monster("rat")
    game.arm("club")
    game.start().play("lair")
    assert not barrier_in(game.records)

    game.attack("club")

    assert barrier_in(game.records)


@pytest.mark.rule("AM-62", "AM-54", "AM-86")
def test_up_to_two_ready_weapons_are_committed():
    game = plain()
    game.monster("rat")
    for weapon in "abc":
        game.arm(weapon)
    game.damaged("broken")
    game.arm("away", wear=Wear.ON_QUEST)

    game.start().play("lair")

    assert {"".join(each) for each in loadouts(game)} == {"", "a", "b", "c", "ab", "ac", "bc"}


@pytest.mark.rule("AM-62")
def test_weapons_cannot_be_swapped_after_the_reveal():
    game = plain()
    game.monster("rat")
    game.arm("club")
    game.arm("pike")

    game.start().play("lair").attack("club")

    game.refuses("pike@1,1,0", rule="AM-62", reason=BadDraft.NOT_ON_OFFER)


@pytest.mark.parametrize(
    ("place", "foes"),
    [
        pytest.param("lair", {"rat", "bat"}, marks=pytest.mark.rule("AM-61", "AM-98")),
        pytest.param("estate", {"imp", "hag"}, marks=pytest.mark.rule("AM-61", "AM-96")),
    ],
)
def test_the_visitor_picks_one_of_the_monsters_that_are_there(place, foes):
    game = plain()
    homes = {"rat": Place.LAIR, "bat": Place.LAIR, "imp": Place.ESTATE, "hag": Place.ESTATE}
    backs = {k: game.monster(k, at=at, points=n) for n, (k, at) in enumerate(homes.items(), 1)}
    game.legend("wyrm")
    game.start().play(place)
    assert {choice.foe for choice in game.prompt().choices} == {backs[foe] for foe in foes}

    game.attack(foe=backs[min(foes)]).play("")

    assert game.events(Faced) == [Faced(0, min(foes))]
    assert (len(game.world.lurkers), game.awaited) == (3, (1,))


@pytest.mark.rule("AM-61", "AM-96", "AM-98")
@pytest.mark.parametrize(
    ("place", "elsewhere"),
    [("lair", Place.ESTATE), ("estate", Place.LAIR), ("dungeon", Place.LAIR)],
)
def test_an_empty_battlefield_offers_no_other_monster(place, elsewhere):
    game = plain()
    game.monster("rat", at=elsewhere)
    game.monster("bat", at=Place.VILLAGE)
    game.arm("club")

    assert game.start().play(place).awaited == (1,)


@pytest.mark.rule("AM-R13", "AM-63")
def test_without_a_ready_weapon_the_ally_and_spells_still_fight():
    game = plain()
    game.monster("rat")
    game.damaged("club")
    game.player().spells = [game.spell("zap")]

    game.start().fight("lair", layout="zap@1,1,0 warrior@3,1,0")

    assert game.results == [Result.VICTORY]


@pytest.mark.rule("AM-R13")
def test_an_empty_layout_may_be_handed_in():
    game = plain()
    game.monster("rat", "X.X/.1.")

    game.start().fight("lair", layout="")

    assert (game.results, game.player().health) == ([Result.RETREAT], 5)


@pytest.mark.rule("AM-100", "AM-61")
def test_the_dungeons_visitor_must_fight_the_legend_and_without_an_ally():
    game = plain()
    game.legend("wyrm")
    game.arm("club")
    game.start().play("dungeon")
    assert game.keys() == ["dungeon:dungeon:club", "dungeon:dungeon:"]

    game.attack("club")

    assert game.events(Faced) == [Faced(0, "wyrm")]
    for ally in ("warrior", "knight", "monk", "priest"):
        game.refuses(f"{ally}@1,1,0", rule="AM-62", reason=BadDraft.NOT_ON_OFFER)


@pytest.mark.rule("AM-102")
def test_the_upgraded_dungeon_shows_the_legend_before_weapons_are_chosen():
    game = two_faced("fierce", Place.DUNGEON)
    game.upgrade(Place.DUNGEON)

    game.start().play("dungeon")

    assert game.events(Faced) == [Faced(0, "fierce")]
    assert loadouts(game) == {("club",), ()}
    assert game.attack("club").asked(FightForm)
    assert game.player().fight.monster == "fierce"


@pytest.mark.rule("AM-103")
def test_even_the_upgraded_dungeon_shows_nothing_before_the_move():
    one, other = (two_faced(first, Place.DUNGEON) for first in ("meek", "fierce"))

    for game in (one, other):
        game.upgrade(Place.DUNGEON)
        game.start()

    assert knowable(one) == knowable(other)
