"""The built-in pack can be drawn whole and told apart, and a changed one still draws."""

import itertools

import pytest
from msgspec.structs import replace

from render.amulet.board.layout import valley_of
from render.amulet.cards import signs
from render.amulet.cards.faces import square_of
from render.amulet.painter import AmuletPainter
from render.kit.colours import PAPER, WHITE
from render.kit.icons import known_icons
from render.kit.painter import Subject
from render.kit.sprites import tinted
from rules.amulet.game import Amulet
from rules.amulet.model.terms import Bank, Gem
from rules.core.computer.playout import random_play
from rules.core.engine.events import seen_by
from tests.render.amulet.valleys import GAME, NAMES, PACK, PAINTER, board, hand, morning, subject
from tests.render.pictures import least_difference, shrunk


def test_every_icon_exists():
    assert {entry.icon for entry in PACK.entries.values()} <= known_icons().keys() - {"help"}


def test_gems_by_their_cut_alone():
    cuts = (tinted(signs.gem(gem, 40).getchannel("A"), WHITE) for gem in Gem)
    assert least_difference(map(shrunk, cuts)) >= 10


def test_any_two_kinds_of_square_in_grey():
    squares = (square_of(sign, 72, Gem.YELLOW).convert("RGBA") for sign in ".X12$G#")
    assert least_difference(shrunk(square, PAPER) for square in squares) >= 30


def test_a_pack_with_one_bank_and_another_amulet():
    places = {key: replace(place, bank=Bank.EAST) for key, place in PACK.places.items()}
    mage = replace(PACK.characters["mage"], grid="r . b\n. 9 .\n. . .")
    game = Amulet(replace(PACK, places=places, characters={**PACK.characters, "mage": mage}))
    painter, state = AmuletPainter(game), morning(game=game)
    boxes = [site.box for site in valley_of(game.pack).sites]
    assert all(upper[3] < lower[1] for upper, lower in itertools.pairwise(boxes))
    assert painter.board(subject(state)).height > max(boxes[-1][3], board(state).height)
    assert painter.hand(subject(state, 0)) != hand(state)


@pytest.mark.parametrize(("players", "mode"), [(1, "solo"), (2, "competitive"), (3, "hidden")])
def test_a_random_game_keeps_one_size_of_post_and_has_every_panel(players, mode):
    names, sizes = NAMES[:players], set()
    for decision in random_play(GAME, players, {"mode": mode}, 2):
        before, seat, answer, result = decision
        prompt = next(p for p in GAME.prompts(before) if (p.seat, p.id) == (seat, answer.prompt))
        draft = None if prompt.choices else answer.key
        asked = Subject(GAME.view(before, seat), names, (), (), draft, prompt.choices)
        assert PAINTER.panel(asked).width == 1080
        assert 20 < len(PAINTER.describe("panel", asked)) <= 1024
        for frame in result.frames:
            events = seen_by(result.records[: frame.records], None)
            sizes.add(PAINTER.board(Subject(GAME.view(frame.state, None), names, events)).size)
    assert len(sizes) == 1
