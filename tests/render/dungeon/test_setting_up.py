"""The pictures of a Chosen set-up."""

import pytest
from PIL import ImageChops

from render.dungeon.painter import DungeonPainter
from render.dungeon.theme import HEIGHT
from render.kit.painter import Mark, Subject
from rules.dungeon.play.chosen.cards import PickCards
from rules.dungeon.play.chosen.places import PickStartTile, PlaceChest
from rules.dungeon.play.chosen.tiles import PickTile
from tests.render.dungeon.given import NAMES
from tests.rules.dungeon.set_up import begun, skip_to


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        (PickCards, "The cards: "),
        (PickTile, "Both sides of "),
        (PickStartTile, "the tiles as they lie"),
        (PlaceChest, "squares on offer"),
    ],
)
def test_each_kind_of_step_shows_what_is_chosen_with_its_letter(kind, words):
    game = skip_to(begun(set_up="chosen"), kind)
    painter, prompt = DungeonPainter(game.game), game.prompt()
    plain = Subject(game.view(prompt.seat), NAMES)
    lettered = Subject(plain.view, NAMES, marks=[Mark("B", ())], choices=prompt.choices[1:])

    assert ImageChops.difference(painter.panel(plain), painter.panel(lettered)).getbbox()
    assert words in painter.describe("panel", lettered)
    assert painter.board(plain).height == HEIGHT
