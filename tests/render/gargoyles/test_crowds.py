"""However crowded a fight is, every name, number and face in it can be seen."""

import math
from itertools import product
from random import Random

import pytest
from PIL import Image, ImageChops

from render.gargoyles.board.arrows import arrow_between
from render.gargoyles.board.camera import framing, in_view
from render.gargoyles.board.figures import Part, badges, body, draw_parts, overlap, piece_size, spot
from render.gargoyles.board.scenery import scenery
from render.gargoyles.turn.stage import Stage
from render.kit.page import WIDTH
from render.kit.painter import Mark
from render.kit.scene import BLOW, Scene
from rules.core.geometry.grid import Square
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.choices import Strike
from rules.gargoyles.model.world import Trace
from tests.render.gargoyles.given import GAME, PAINTER, at, night, room_in, subject
from tests.rules.gargoyles.given import given

FAR_CORNERS = {"close": (5, 4), "middling": (7, 6), "wide": (9, 8), "whole": (11, 11)}
SEEDS = range(3)


def brawl(view, seed):
    """All stand in one block, but for Xanatos, who is so far off as to need this view."""
    state, random = night(roles=[None] * 5), Random(seed)
    figures = state.world.figures
    block = [Square(column, row) for column in range(4) for row in range(4)]
    for figure, square in zip(figures.values(), random.sample(block, len(block)), strict=False):
        figure.square, figure.stunned = square, random.random() < 0.2
    figures["xanatos"].square = Square(*FAR_CORNERS[view])
    corner = min(figures.values(), key=lambda figure: sum(figure.square))
    corner.square = Square(0, 0)
    others = sorted(figures.keys() - {"xanatos", corner.id})
    pairs = [("xanatos", corner.id), *(random.sample(others, 2) for _ in range(3))]
    state.world.trail = [
        Trace(by, (figures[by].square, figures[to].square), 1, to, aimed=True) for by, to in pairs
    ]
    return state, pairs


def share_showing(picture, part, box=None):
    """Of a sprite's solid pixels, or those in the box. It may have been laid a pixel off."""
    left, top, right, bottom = box or part.box
    x, y = part.box[:2]
    sprite = part.sprite.convert("RGBA").crop((left - x, top - y, right - x, bottom - y))
    solid, shares = sprite.getchannel("A").point([0] * 255 + [255]), [0.0]
    for dx, dy in product((0, -1, 1), repeat=2):
        if max(shares) < 1:
            under = picture.crop((left + dx, top + dy, right + dx, bottom + dy))
            errors = (
                ImageChops.difference(under, sprite.convert("RGB")).convert("L").histogram(solid)
            )
            shares.append(sum(errors[:24]) / sum(errors))
    return max(shares)


def assert_legible(picture, position, cells, fighters):
    for figure in position.world.figures.values():
        if in_view(cells, figure.square):
            *others, last = badges(position, cells, figure)
            name = [part for part in others if part.sprite.mode == "RGB"]
            assert min(share_showing(picture, part) for part in (*name, last)) == 1, figure.id
        if figure.id in fighters:
            (x, y), half = spot(cells, figure.square), piece_size(cells) // 5
            middle = [round(edge) for edge in (x - half, y - half, x + half, y + half)]
            piece = body(position, cells, figure)
            assert share_showing(picture, piece, middle) > 0.5, figure.id


@pytest.mark.parametrize("view", FAR_CORNERS)
@pytest.mark.parametrize("seed", SEEDS)
def test_at_rest_and_on_a_panel(view, seed):
    state, pairs = brawl(view, seed)
    figures, fighters = state.world.figures, {name for pair in pairs for name in pair}
    choices = [Strike(name, figures[name].square) for name in sorted(fighters)]
    marks = [
        Mark(tag, [ev.Declared("xanatos", each.target, figures[each.target].square)])
        for tag, each in zip("ABCDEFGH", choices, strict=False)
    ]
    rest = subject(state)
    asked = subject(state, 0, choices=choices, marks=marks)
    for picture in PAINTER.city("board", rest), PAINTER.city("panel", asked):
        drawn, overlay = picture.draw(()), picture.overlay()
        assert_legible(drawn, picture.position, picture.cells, fighters)
        names = [part for part in overlay.tags if part.sprite.mode == "RGB"]
        assert all(share_showing(drawn, name) == 1 for name in names)
        for name in names:
            left, top, right, bottom = name.box
            below = left, top, right, bottom + 4
            assert not any(overlap(below, badge.box) for badge in overlay.badges)


@pytest.mark.parametrize("view", FAR_CORNERS)
@pytest.mark.parametrize("seed", SEEDS)
def test_in_a_beat(view, seed):
    state, pairs = brawl(view, seed)
    seen = GAME.view(state, None)
    position = GAME.position(seen)
    cells = PAINTER.city("board", subject(state)).cells
    stage = Stage(Scene(scenery(position.pack, cells, small=True)), cells, position, [], brisk=True)
    with stage.scene.beat("A brawl"):
        stage.strike(pairs, harmless=False, winning=False)
        stage.annotate([], {target: [1] for _, target in pairs})
    (shot,) = stage.scene.shots
    frame = Image.new("RGB", (WIDTH, WIDTH))
    draw_parts(frame, (Part(placed.sprite, placed.at) for placed in shot.sprites))
    assert_legible(frame, position, cells, {name for pair in pairs for name in pair})


def test_an_arrow_does_not_seem_to_be_a_bystanders():
    game = given("ann:B2 bob:B3 xanatos:C3 robot-1:C2")
    position = game.game.position(game.view())
    cells = framing(position.pack.city, [at("A1"), at("E5")])
    arrow = arrow_between(room_in(position, cells), at("C3"), at("B2"), BLOW)
    for other, end in product(("B3", "C2"), (arrow.tail, arrow.tip)):
        assert math.dist(end, spot(cells, at(other))) > piece_size(cells) / 2
