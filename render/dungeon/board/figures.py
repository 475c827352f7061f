"""How each model looks. The party is bright, in its seats' colours; a monster is dark, with its
kind's own emblem and tint, in an outline that shows its rank.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops

from render.dungeon.cards.signs import crown, heart, status_sign
from render.dungeon.theme import DEEP, HEART
from render.kit.boxes import box_sprite
from render.kit.colours import GOLD, INK, PAPER, WHITE, Colour, mix, readable_on
from render.kit.icons import icon
from render.kit.pen import Box, Outline, Pen, mirrored, placed, star
from render.kit.seats import seat_colour, token
from render.kit.signs import cross
from render.kit.sprites import Point, Sprite, bearing, blank, corner_of, stamp, tinted
from render.kit.text import Style, label
from rules.dungeon.model.bound import Position
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.stats import hearts_left
from rules.dungeon.model.terms import Rank, Status
from rules.dungeon.model.world import PARTY, Model, Piece, index_of, piece_of
from rules.dungeon.play.combat.wrath import by_wrath
from rules.dungeon.text.naming import GOALS, number_of

_ROUND: Outline = tuple((x * 0.94, y * 0.94) for x, y in star(20))
_OUTLINES: dict[Rank, Outline] = {
    Rank.CREEP: tuple((x * 0.98, y * 0.98) for x, y in star(3)),
    Rank.MINION: _ROUND,
    Rank.ELITE: mirrored((0.5, -0.8), (1, -1), (0.9, -0.3), (0.98, 0.45), (0.55, 0.98)),
    Rank.MINI_BOSS: star(9, 0.82),
    Rank.BOSS: star(16, 0.84),
    Rank.POINT: mirrored((0, -1), (0.64, -0.8), (0.96, -0.3), (0.96, 0.96)),
}
_ORANGE, _LIME, _SKY, _PINK, _SILVER, _VIOLET, _MINT, _CORAL = _TINTS = (
    (255, 152, 48),
    (150, 236, 72),
    (120, 204, 255),
    (255, 140, 220),
    (204, 212, 228),
    (200, 156, 255),
    (88, 236, 200),
    (255, 112, 104),
)
"""None is near gold, which is kept for the goals."""
_NATURAL: dict[str, Colour] = {
    **dict.fromkeys(("small-fire", "wyvern", "carrot", "acorn", "dead-tree"), _ORANGE),
    **dict.fromkeys(("gecko", "gloop", "croc-sword"), _LIME),
    **dict.fromkeys(("halberd", "cloak-and-dagger", "beetle", "alien-fire"), _SKY),
    **dict.fromkeys(("fairy", "hood"), _PINK),
    **dict.fromkeys(("shovel", "egg-pod"), _SILVER),
    **dict.fromkeys(("batwings", "arcane-mask", "horns"), _VIOLET),
    **dict.fromkeys(("battered-axe", "super-mushroom"), _CORAL),
    **dict.fromkeys(("muscle-fat", "sea-serpent", "sprout", "sprout-emblem"), _MINT),
    "skull": WHITE,
}
"""The tints that suit some emblems."""


class Portrait(NamedTuple):
    rank: Rank
    emblem: str
    colour: Colour
    seat: int | None = None


class Figure(NamedTuple):
    """All that shows of a model."""

    portrait: Portrait
    size: int
    number: int | None
    """Only if there is another of its kind."""
    hearts: int | None = None
    statuses: tuple[Status, ...] = ()
    hunted: bool = False
    clinging: Portrait | None = None
    """The first of the monsters that have climbed onto it."""


@lru_cache(maxsize=8)
def _tints(pack: Pack) -> dict[str, Colour]:
    """Kinds that share an emblem differ in tint."""
    tints, natural = {}, dict(_NATURAL)
    for n, (kind, card) in enumerate(pack.models.items()):
        if card.rank in _OUTLINES:
            tints[kind] = natural.pop(card.icon, _TINTS[n % len(_TINTS)])
    return tints


def portrait_of(pack: Pack, tag: str, kind: str) -> Portrait:
    card = pack.models[kind]
    if piece_of(tag) in PARTY:
        return Portrait(card.rank, card.icon, seat_colour(index_of(tag)), index_of(tag))
    return Portrait(card.rank, card.icon, GOLD if card.rank in GOALS else _tints(pack)[kind])


def worn_number(position: Position, tag: str) -> int | None:
    """The one in its name."""
    return number_of(position, tag) if tag in position.world.roster else None


def hunted_tag(position: Position) -> str | None:
    return next((model.id for model in by_wrath(position)), None)


def worn_hearts(position: Position, model: Model) -> int | None:
    """To keep a crowd readable, an unhurt monster's only heart is left out."""
    left = hearts_left(position, model)
    return max(left, 0) if left > 1 or model.wounds or model.piece is Piece.HERO else None


def figure_of(position: Position, model: Model) -> Figure:
    look, size = (
        portrait_of(position.pack, model.id, model.kind),
        position.pack.models[model.kind].size,
    )
    return Figure(look, size, worn_number(position, model.id), worn_hearts(position, model))


def full_figure_of(position: Position, model: Model) -> Figure:
    """For someone who is planning."""
    hunted = model.piece is Piece.HERO and model.id == hunted_tag(position)
    return figure_of(position, model)._replace(statuses=model.statuses, hunted=hunted)


def _pet(look: Portrait, side: int) -> Sprite:
    pen, middle = Pen((side, side)), (side / 2, side * 0.56)
    for swell, shade in ((0.07, INK), (0.04, WHITE), (0, look.colour)):
        for x in (0.26, 0.74):
            pen.disc((side * x, side * 0.24), side * (0.11 + swell), shade)
        pen.disc(middle, side * (0.35 + swell), shade)
    face = icon(look.emblem, round(side * 0.5), readable_on(look.colour))
    return bearing(pen.sprite(), face, middle)


@lru_cache(maxsize=192)
def portrait(look: Portrait, side: int) -> Sprite:
    if look.seat is not None:
        return token(look.seat, side, look.emblem) if look.rank is Rank.HERO else _pet(look, side)
    pen, rim = Pen((side, side), zoom=2), min(side, 120) / 30
    corners = placed(_OUTLINES[look.rank], pen.middle, side / 2 - 2 * rim)
    pen.polygon(corners, INK, 1.6 * rim)
    pen.polygon(corners, look.colour, rim)
    pen.polygon(corners, mix(DEEP, look.colour, 0.1))
    return bearing(pen.sprite(), icon(look.emblem, round(side * 0.62), look.colour))


@lru_cache(maxsize=128)
def pill(text: str, size: int, ground: Colour = PAPER) -> Sprite:
    words = label(text, INK, Style(size=size))
    return bearing(box_sprite((words.width + 12, size + 2), ground, INK, 2, size // 3), words)


def badge_size(cell: int) -> int:
    return 20 + cell // 3


def base_colour(seat: Colour) -> Colour:
    return mix(seat, WHITE, 0.9)


def _on_base(look: Portrait, side: int, cell: int) -> Sprite:
    """A large Hero keeps a small token, on a pale base, so as not to be taken for a boss."""
    if look.seat is None or side == cell:
        return portrait(look, side).copy()
    mat = box_sprite((side - 12, side - 12), base_colour(look.colour), look.colour, 6, cell // 4)
    # The panel's warnings on the floor have to show through.
    mat.putalpha(mat.getchannel("A").point(lambda alpha: alpha // 2))
    return bearing(bearing(blank((side, side)), mat), portrait(look, cell * 9 // 8))


def _badges(figure: Figure, cell: int) -> Iterator[tuple[Sprite, Point, str]]:
    """Each with its point and its anchor: within the figure's squares, and clear of its face."""
    side, badge, near = figure.size * cell, badge_size(cell), (figure.size - 1) * cell // 4
    far, small = side - near, round(11 + cell * 0.3)
    if figure.portrait.rank in GOALS:
        yield pill("GOAL", round(cell * 0.28), GOLD), (side / 2, side), "mb"
    elif figure.number:
        yield pill(str(figure.number), round(22 + cell * 0.1)), (near, far), "lb"
    if figure.hunted:
        yield crown(small), (near, far), "lb"
    pitch = min(small, (far - near - 2 * small) / max(1, len(figure.statuses) - 1))
    for n, status in enumerate(figure.statuses):
        yield status_sign(status, small), (near, near + n * pitch), "lt"
    if figure.clinging:
        yield portrait(figure.clinging, small + 6), (far, far), "rb"
    if figure.hearts is not None:
        yield heart(badge, HEART, figure.hearts), (far, near), "rt"


@lru_cache(maxsize=128)
def badge_boxes(figure: Figure, cell: int) -> tuple[Box, ...]:
    """What has to be read of each, from the figure's top left corner."""
    boxes = []
    for sprite, at, anchor in _badges(figure, cell):
        (x, y), (width, height) = corner_of(sprite, at, anchor), sprite.size
        boxes.append((x + 6, y + 4, x + width - 6, y + height - 4))
    return tuple(boxes)


@lru_cache(maxsize=64)
def dressed(figure: Figure, cell: int) -> Sprite:
    sprite = _on_base(figure.portrait, figure.size * cell, cell)
    for badge in _badges(figure, cell):
        stamp(sprite, *badge)
    return sprite


def _thinned(sprite: Sprite, share: float) -> Sprite:
    faint, alpha = sprite.copy(), sprite.getchannel("A")
    faint.putalpha(ImageChops.multiply(alpha, Image.new("L", alpha.size, round(255 * share))))
    return faint


@lru_cache(maxsize=32)
def remains(figure: Figure, cell: int) -> Sprite:
    """Faded and crossed out, but still to be recognised."""
    ground = tinted(dressed(figure, cell).getchannel("A"), PAPER)
    return bearing(
        bearing(ground, _thinned(dressed(figure, cell), 0.75)), cross(figure.size * cell)
    )
