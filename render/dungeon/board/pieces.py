"""The models. A monster's rank shows in its outline, and a Hero's seat in theirs."""

from functools import lru_cache

from render.dungeon.board.layout import CELL
from render.dungeon.cards.signs import lettering
from render.dungeon.theme import DEEP, PORTAL
from render.kit.colours import GOLD, INK, PAPER, WHITE, Colour, readable_on
from render.kit.icons import icon
from render.kit.pen import Outline, Pen, placed, star
from render.kit.seats import seat_colour, token
from render.kit.sprites import Sprite, blank, stamp
from rules.dungeon.model.content import Profile
from rules.dungeon.model.terms import Rank
from rules.dungeon.model.world import Model

_ROUND: Outline = tuple((x * 0.88, y * 0.88) for x, y in star(20))
_HORNED: Outline = (
    *((-0.98, -1.02), (-0.45, -0.78), (0.45, -0.78), (0.98, -1.02), (0.86, -0.3)),
    *((0.95, 0.35), (0.5, 0.92), (-0.5, 0.92), (-0.95, 0.35), (-0.86, -0.3)),
)
_WEDGE: Outline = ((-0.3, -0.92), (0.3, -0.92), (0.98, 0.8), (-0.98, 0.8))
_ARCH: Outline = ((-0.92, 0.92), (-0.92, -0.3), (-0.6, -0.76), (0, -1), (0.6, -0.76))
_LOOKS: dict[Rank, tuple[Outline, Colour, Colour]] = {
    Rank.CREEP: (_WEDGE, (84, 92, 40), PAPER),
    Rank.MINION: (_ROUND, (72, 68, 96), PAPER),
    Rank.ELITE: (_HORNED, (108, 32, 148), WHITE),
    Rank.MINI_BOSS: (star(8, 0.76), (148, 20, 60), WHITE),
    Rank.BOSS: (star(14, 0.8), (56, 8, 28), GOLD),
    Rank.POINT: ((*_ARCH, (0.92, -0.3), (0.92, 0.92)), DEEP, PORTAL),
}
"""Outline, body and trim."""
_OVERHANG = 6


def _side(size: int) -> int:
    return size * CELL + _OVERHANG


@lru_cache(maxsize=64)
def monster(rank: Rank, emblem: str, side: int) -> Sprite:
    (outline, body, trim), pen = _LOOKS[rank], Pen((side, side))
    corners = placed(outline, (side / 2, side / 2), side / 2 - 6)
    pen.polygon(corners, INK, 5)
    pen.polygon(corners, trim, 2.5)
    pen.polygon(corners, body)
    sprite, large = pen.sprite(), side > _side(1)
    share = 0.52 if large else 0.44
    stamp(
        sprite,
        icon(emblem, round(side * share), trim),
        (side / 2, side * (0.45 if large else 0.38)),
    )
    return sprite


def _pet(seat: int, emblem: str, side: int) -> Sprite:
    pen, colour, middle = Pen((side, side)), seat_colour(seat), (side / 2, side * 0.54)
    for radius, shade in ((3, INK), (0, colour)):
        for x in (0.26, 0.74):
            pen.disc((side * x, side * 0.21), side * 0.13 + radius, shade)
        pen.disc(middle, side * 0.36 + radius, shade)
    sprite = pen.sprite()
    stamp(sprite, icon(emblem, round(side * 0.4), readable_on(colour)), (side / 2, side * 0.42))
    return sprite


@lru_cache(maxsize=128)
def _tagged(tag: str, rank: Rank, emblem: str, size: int) -> Sprite:
    side = _side(size)
    sprite = blank((side, side))
    if tag[0] == "P":
        sprite.paste(_pet(int(tag[1:]) - 1, emblem, side))
    else:
        sprite.paste(monster(rank if rank in _LOOKS else Rank.ELITE, emblem, side))
    name = lettering(tag, WHITE, 36 + 10 * (size - 1), side - 12)
    stamp(sprite, name, (side / 2, side - 16 - 10 * (size - 1)))
    return sprite


def piece(model: Model, card: Profile) -> Sprite:
    if model.id[0] == "H":
        return token(model.seat, _side(card.size), card.icon)
    return _tagged(model.id, card.rank, card.icon, card.size)
