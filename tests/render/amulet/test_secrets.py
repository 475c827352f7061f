"""No picture depends on anything that its viewer may not know."""

from msgspec.structs import replace

from rules.amulet.model.terms import Place
from rules.amulet.play.locations.engaging import Attack
from rules.amulet.play.setup import CHARACTERS, DRAFTED
from rules.core.engine.zones import zones_in
from tests.render.amulet.valleys import GAME, PACK, PAINTER, board, hand, morning, subject


def pictures(state):
    """From the true world, so that the painter is tested and not the view's blanking."""
    foes = Attack(Place.LAIR, state.world.lurkers[0].id, ()), Attack(Place.DUNGEON, "dungeon", ())
    asked = subject(state, 0, choices=foes)
    asked = replace(asked, view=replace(asked.view, masked=state))
    words = [PAINTER.describe(kind, asked) for kind in ("board", "hand", "panel")]
    return [*words, *(draw(asked) for draw in (PAINTER.board, PAINTER.hand, PAINTER.panel))]


def test_hidden_faces_legends_and_decks():
    state = morning(3, "hidden")
    before, world = pictures(state), state.world
    for zone in zones_in(world):
        zone.cards.reverse()
    world.dungeon.cards = [next(key for key in PACK.legends if key not in world.dungeon.cards)]
    assert pictures(state) == before


def test_the_secret_oaths_of_others():
    state = morning(3, "hidden")
    before, (_, second, third) = pictures(state), state.world.players
    second.secret_oaths.cards, third.secret_oaths.cards = (
        third.secret_oaths.cards,
        second.secret_oaths.cards,
    )
    assert pictures(state) == before


def test_a_character_held_until_the_draft():
    state = GAME.setup([None] * 2, {CHARACTERS.key: DRAFTED.key}, 1).state
    before = board(state), hand(state)
    state.world.players.reverse()
    assert (board(state), hand(state)) == before
