"""What lies on the floor: the start marker, traps and their zones, chests and tokens."""

from functools import lru_cache

from PIL.Image import Image

from render.dungeon.board.window import Window, grid_square
from render.dungeon.cards.signs import coin, edged, key_sign, lettering
from render.dungeon.theme import CELL, DANGER
from render.kit.colours import BLACK, GOLD, INK, PAPER, WHITE, Colour, mix
from render.kit.grid import outline_squares
from render.kit.pen import Pen, nested_boxes, nested_discs
from render.kit.seats import seat_colour
from render.kit.sprites import Sprite, bearing, stamp
from rules.dungeon.model.bound import Position
from rules.dungeon.model.map.squares import each
from rules.dungeon.model.terms import Find
from rules.dungeon.model.world import Token
from rules.dungeon.play.combat.placing import trap_zone

_OAK: Colour = (176, 96, 36)


@lru_cache(maxsize=1)
def _chest() -> Sprite:
    pen, lid = Pen((CELL, CELL)), (True, True, False, False)
    pen.box((4, 5, 66, 60), INK, 16, lid)
    pen.box((7, 8, 63, 57), GOLD, 13, lid)
    pen.box((15, 11, 55, 26), mix(_OAK, WHITE, 0.15), 4)
    pen.box((15, 34, 55, 53), _OAK)
    pen.box((6, 28, 64, 31), INK)
    pen.box((27, 20, 43, 39), INK, 4)
    pen.box((30, 23, 40, 36), PAPER, 2)
    return pen.sprite()


@lru_cache(maxsize=1)
def _start() -> Sprite:
    pen = nested_discs(CELL, (31, (16, 112, 112)), (27, WHITE), (24, (24, 168, 160)))
    pen.line([(27, 19), (27, 52)], WHITE, 5)
    pen.polygon([(27, 17), (52, 28), (27, 39)], WHITE)
    return pen.sprite()


@lru_cache(maxsize=1)
def _hatching() -> Sprite:
    pen = Pen((CELL, CELL))
    for n in range(1, 8, 2):
        reach = n * CELL / 4
        pen.line([(reach + 5, -5), (-5, reach + 5)], DANGER, 6)
    sprite = pen.sprite()
    sprite.putalpha(sprite.getchannel("A").point(lambda level: level * 0.55))
    return sprite


@lru_cache(maxsize=16)
def _trap(emblem: str) -> Sprite:
    pen = nested_boxes((CELL, CELL), (5, INK, 8), (8, mix(DANGER, BLACK, 0.15), 6))
    return bearing(pen.sprite(), edged(emblem, 38, GOLD), (CELL / 2, CELL * 0.42))


def _token(token: Token) -> Sprite:
    if token.find is Find.SKULL:
        return edged("skull", 44, PAPER if token.seat is None else seat_colour(token.seat))
    return coin(48) if token.find is Find.COIN else key_sign(50)


def draw_things(canvas: Image, position: Position, window: Window) -> None:
    world = position.world
    stamp(canvas, _start(), window.centre(world.start))
    zones = {at for trap in world.traps.values() for at in each(trap_zone(position, trap.squares))}
    for at in zones:
        stamp(canvas, _hatching(), window.centre(at))
    outline_squares(canvas, window.cells, set(map(grid_square, zones)), DANGER)
    things = [
        (tag, at, _trap(position.pack.explore[trap.card].icon))
        for tag, trap in world.traps.items()
        for at in trap.squares
    ]
    things += ((tag, at, _chest()) for tag, at in world.chests.items())
    things += ((tag, token.at, _token(token)) for tag, token in world.tokens.items())
    for tag, at, sprite in things:
        x, y = window.centre(at)
        stamp(canvas, sprite, (x, y - 4 if tag in world.tokens else y))
        stamp(canvas, lettering(tag, PAPER, 30, CELL - 8), (x, y + 21))
