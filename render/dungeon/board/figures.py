"""The models where they stand. A monster's rank shows in its outline, a Hero's seat in theirs."""

from functools import lru_cache

from PIL import ImageDraw
from PIL.Image import Image

from render.dungeon.board.window import Window
from render.dungeon.cards.signs import crown, heart, lettering, status_sign
from render.dungeon.theme import CELL, DEEP, HEART, PORTAL
from render.kit.colours import BLACK, GOLD, INK, PAPER, WHITE, Colour, mix, readable_on
from render.kit.grid import ring
from render.kit.icons import icon
from render.kit.pen import Outline, Pen, mirrored, placed, star
from render.kit.seats import seat_colour, token
from render.kit.sprites import Point, Sprite, bearing, stamp
from rules.dungeon.model.bound import Position
from rules.dungeon.model.content import Profile
from rules.dungeon.model.lookups import profile
from rules.dungeon.model.stats import gang_mates, hearts_left
from rules.dungeon.model.terms import Rank
from rules.dungeon.model.world import Model, Piece, index_of, piece_of
from rules.dungeon.play.combat.wrath import by_wrath

_ROUND: Outline = tuple((x * 0.88, y * 0.88) for x, y in star(20))
_HORNED = mirrored((0.45, -0.78), (0.98, -1.02), (0.86, -0.3), (0.95, 0.35), (0.5, 0.92))
_WEDGE = mirrored((0.3, -0.92), (0.98, 0.8))
_ARCH = mirrored((0, -1), (0.6, -0.76), (0.92, -0.3), (0.92, 0.92))
_LOOKS: dict[Rank, tuple[Outline, Colour, Colour]] = {
    Rank.CREEP: (_WEDGE, (84, 92, 40), PAPER),
    Rank.MINION: (_ROUND, (72, 68, 96), PAPER),
    Rank.ELITE: (_HORNED, (108, 32, 148), WHITE),
    Rank.MINI_BOSS: (star(8, 0.76), (148, 20, 60), WHITE),
    Rank.BOSS: (star(14, 0.8), (56, 8, 28), GOLD),
    Rank.POINT: (_ARCH, DEEP, PORTAL),
}
"""Outline, body and trim."""
_OVERHANG = 6
_STATUS = 30


def _side(size: int) -> int:
    return size * CELL + _OVERHANG


@lru_cache(maxsize=64)
def monster(rank: Rank, emblem: str, side: int) -> Sprite:
    (outline, body, trim), pen = _LOOKS[rank], Pen((side, side))
    corners = placed(outline, pen.middle, side / 2 - 6)
    pen.polygon(corners, INK, 5)
    pen.polygon(corners, trim, 2.5)
    pen.polygon(corners, body)
    share, height = (0.52, 0.45) if side > _side(1) else (0.44, 0.38)
    return bearing(pen.sprite(), icon(emblem, round(side * share), trim), (side / 2, side * height))


def _pet(seat: int, emblem: str, side: int) -> Sprite:
    pen, colour, middle = Pen((side, side)), seat_colour(seat), (side / 2, side * 0.54)
    for radius, shade in ((3, INK), (0, colour)):
        for x in (0.26, 0.74):
            pen.disc((side * x, side * 0.21), side * 0.13 + radius, shade)
        pen.disc(middle, side * 0.36 + radius, shade)
    face = icon(emblem, round(side * 0.4), readable_on(colour))
    return bearing(pen.sprite(), face, (side / 2, side * 0.42))


@lru_cache(maxsize=128)
def _tagged(tag: str, rank: Rank, emblem: str, size: int) -> Sprite:
    side = _side(size)
    if piece_of(tag) is Piece.PET:
        body = _pet(index_of(tag), emblem, side)
    else:
        body = monster(rank if rank in _LOOKS else Rank.ELITE, emblem, side)
    name = lettering(tag, WHITE, 36 + 10 * (size - 1), side - 12)
    return bearing(body, name, (side / 2, side - 16 - 10 * (size - 1)))


def piece(model: Model, card: Profile) -> Sprite:
    if model.piece is Piece.HERO:
        return token(model.seat, _side(card.size), card.icon)
    return _tagged(model.id, card.rank, card.icon, card.size)


def centre_of(position: Position, window: Window, model: Model) -> Point:
    return window.centre(model.at, profile(position, model).size)


def _shown(position: Position, window: Window) -> list[Model]:
    """From the top down, so that each overlaps the one behind it."""
    models = (model for model in position.world.models.values() if window.shows(model.at, 1))
    return sorted(models, key=lambda model: model.at)


def base_ring(size: int, colour: Colour) -> Sprite:
    side = size * CELL + 16
    return ring((side, side), colour, 22)


def draw_gangs(canvas: Image, position: Position, window: Window) -> None:
    draw = ImageDraw.Draw(canvas)
    for elite in _shown(position, window):
        for mate in gang_mates(position, elite):
            link = [centre_of(position, window, elite), centre_of(position, window, mate)]
            draw.line(link, INK, 14)
            draw.line(link, mix(PORTAL, WHITE, 0.25), 8)


def draw_models(canvas: Image, position: Position, window: Window) -> None:
    turn = position.world.activation
    for model in _shown(position, window):
        card, centre = profile(position, model), centre_of(position, window, model)
        if turn and turn.model == model.id:
            stamp(canvas, base_ring(card.size, WHITE), centre)
        stamp(canvas, piece(model, card), centre)


def draw_conditions(canvas: Image, position: Position, window: Window) -> None:
    """To keep a crowd readable, a lone heart is left out, and so is what a plate shows."""
    top = by_wrath(position)[:1]
    for model in _shown(position, window):
        if not window.shows(model.at) and profile(position, model).size == 1:
            continue
        (x, y), half = centre_of(position, window, model), profile(position, model).size * CELL / 2
        if model in top:
            stamp(canvas, crown(44), (x, y - half + 13))
        if model.piece is Piece.HERO:
            continue
        left, inset = hearts_left(position, model), half * 0.36
        if left > 1 or model.wounds:
            colour = PAPER if model.wounds else mix(HEART, BLACK, 0.1)
            stamp(canvas, heart(40, colour, max(left, 0)), (x + half - inset, y - half + inset + 2))
        pitch = min(_STATUS - 6, half / max(1, len(model.statuses) - 1))
        for n, status in enumerate(model.statuses):
            at = x - half + inset - 2, y - half + inset + 2 + n * pitch
            stamp(canvas, status_sign(status, _STATUS), at)
