"""What stands or lies on the floor: the start, traps and their zones, chests, tokens and models."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from render.dungeon.board.figures import dressed, full_figure_of
from render.dungeon.board.floors import draw_outline
from render.dungeon.board.window import Place, Window, place_of
from render.dungeon.cards.signs import coin, edged, key_sign, potion_sign
from render.dungeon.theme import WRATH
from render.kit.colours import GOLD, INK, PAPER, WHITE, Colour, mix
from render.kit.page import Canvas
from render.kit.pen import Pen, nested_boxes, nested_discs
from render.kit.seats import seat_colour
from render.kit.sprites import Sprite, bearing, blank, stamp
from rules.dungeon.model.bound import Position
from rules.dungeon.model.lookups import occupied
from rules.dungeon.model.map.squares import base, each, union
from rules.dungeon.model.terms import Find
from rules.dungeon.model.world import Model
from rules.dungeon.play.combat.placing import trap_zone

_OAK: Colour = (176, 96, 36)
_UNIT = 70, 70
_TOKENS = {
    Find.COIN: "princess coin",
    Find.KEY: "key (for chests)",
    Find.SKULL: "fallen Hero",
    Find.POTION: "spare potion",
}


class Thing(NamedTuple):
    tag: str
    at: int
    name: str
    sprite: Sprite


@lru_cache(maxsize=8)
def chest(side: int) -> Sprite:
    pen, lid = Pen(_UNIT, zoom=4), (True, True, False, False)
    pen.box((6, 8, 64, 62), INK, 16, lid)
    pen.box((9, 11, 61, 59), GOLD, 13, lid)
    pen.box((16, 14, 54, 28), mix(_OAK, WHITE, 0.15), 4)
    pen.box((16, 36, 54, 55), _OAK)
    pen.box((8, 30, 62, 33), INK)
    pen.box((27, 22, 43, 41), INK, 4)
    pen.box((30, 25, 40, 38), PAPER, 2)
    return pen.scaled((side, side))


@lru_cache(maxsize=8)
def start_sign(side: int) -> Sprite:
    pen = nested_discs(_UNIT[0], (28, (96, 152, 152)), (25, (176, 216, 208)))
    pen.line([(27, 19), (27, 52)], (16, 112, 112), 5)
    pen.polygon([(27, 17), (52, 28), (27, 39)], (16, 112, 112))
    return pen.scaled((side, side))


@lru_cache(maxsize=8)
def hatching(side: int) -> Sprite:
    pen = Pen((side, side), zoom=2)
    for n in range(1, 8, 2):
        reach = n * side / 4
        pen.line([(reach + 5, -5), (-5, reach + 5)], WRATH, side / 10)
    return pen.sprite()


@lru_cache(maxsize=16)
def _trap(emblem: str, side: int) -> Sprite:
    pen = nested_boxes((side, side), (side // 12, INK, 10), (side // 12 + 3, WRATH, 8))
    return bearing(pen.sprite(), edged(emblem, round(side * 0.56), WHITE))


@lru_cache(maxsize=48)
def token_sign(find: Find, seat: int | None, side: int) -> Sprite:
    size = round(side * 0.68)
    if find is Find.SKULL:
        sign = edged("skull", size, PAPER if seat is None else seat_colour(seat))
    elif find is Find.POTION:
        sign = potion_sign(size)
    else:
        sign = coin(size) if find is Find.COIN else key_sign(size)
    return bearing(blank((side, side)), sign)


def things_in(position: Position, window: Window, side: int) -> Iterator[Thing]:
    world, pack, seen = position.world, position.pack, window.mask
    for tag, trap in world.traps.items():
        for at in (at for at in trap.squares if seen >> at & 1):
            card = pack.explore[trap.card]
            yield Thing(tag, at, f"{card.name} trap", _trap(card.icon, side))
    for tag, token in world.tokens.items():
        if seen >> token.at & 1:
            yield Thing(
                tag, token.at, _TOKENS[token.find], token_sign(token.find, token.seat, side)
            )
    for tag, at in world.chests.items():
        if seen >> at & 1:
            yield Thing(tag, at, "treasure chest", chest(side))


def trap_zones(position: Position) -> int:
    return union(trap_zone(position, trap.squares) for trap in position.world.traps.values())


def draw_stripes(canvas: Canvas, window: Window, squares: int) -> None:
    for at in each(squares & window.mask):
        stamp(canvas, hatching(window.cell), window.centre(Place(at)))
    draw_outline(canvas, window, squares, mix(WRATH, INK, 0.3), 2)


def draw_things(canvas: Canvas, position: Position, window: Window) -> None:
    for thing in things_in(position, window, window.cell):
        stamp(canvas, thing.sprite, window.centre(Place(thing.at)))


def covered_tokens(position: Position, window: Window, side: int) -> list[Thing]:
    """Those that a model stands on."""
    taken, tokens = occupied(position), position.world.tokens
    things = things_in(position, window, side)
    return [thing for thing in things if thing.tag in tokens and taken >> thing.at & 1]


def draw_landmarks(canvas: Canvas, position: Position, window: Window) -> None:
    """The traps' reach, the things, and the start, which matters only in planning."""
    draw_stripes(canvas, window, trap_zones(position))
    if window.shows(start := Place(position.world.start)):
        stamp(canvas, start_sign(window.cell), window.centre(start))
    draw_things(canvas, position, window)


def models_in(position: Position, window: Window) -> list[tuple[Model, Place]]:
    """For a post, which shows none by halves."""
    placed = ((model, place_of(position, model)) for model in position.world.models.values())
    return [(model, place) for model, place in placed if window.shows(place)]


def draw_models(canvas: Canvas, position: Position, window: Window) -> None:
    """A token under a model shows on the corner that has no badge."""
    tokens = covered_tokens(position, window, window.cell * 3 // 5)
    for model in position.world.models.values():
        if window.touches(place := place_of(position, model)):
            sprite = dressed(full_figure_of(position, model), window.cell)
            stamp(canvas, sprite, window.centre(place))
            for token in (token for token in tokens if base(*place) >> token.at & 1):
                stamp(canvas, token.sprite, window.corner(place, 1, 1, 0.15))
