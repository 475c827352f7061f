"""What is on a tile (a Dungeon card, a hero, or nothing), and a player's score plate.

Rooms and plates fill most of a board, so they are opaque, which makes them far cheaper to paste.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from render.kingdom.cards.gist import Gist
from render.kingdom.cards.signs import KIND_STYLES, badge, card_art, coin, kind_sign, wound
from render.kingdom.theme import BRIGHT_BLOOD, CORNER, HALO, PLATE, ROOM
from render.kit.boxes import box_sprite, draw_box
from render.kit.colours import BLACK, GOLD, INK, PAPER, WHITE, Colour, mix, readable_on
from render.kit.pen import Pen, nested_boxes, placed, star
from render.kit.seats import seat_colour, token
from render.kit.sprites import Size, Sprite, bearing, middle_of, narrowed, row, stamp
from render.kit.text import BOLD, ELLIPSIS, PLAIN, TIGHTEST, Style, label, number_label, two_lines
from rules.core.text.grammar import capital, signed
from rules.kingdom.model.content import DungeonCard, HeroCard
from rules.kingdom.model.terms import Kind

TEXT_WIDTH = ROOM[0] - 18
FIGURE, EMBLEM = 128, 68
_FULLEST = round(TEXT_WIDTH / TIGHTEST)
"""The widest text that condensing fits on a line."""
_LEADING = 37
_VALUE = 72
"""The width of a card's value."""
_WHEN: Colour = (150, 60, 16)
_PLAYER, _PLAYER_WIDTH = Style(size=40), 212
_SCORE = PLATE[0] - 108, 8, PLATE[0] - 8, PLATE[1] - 8
_TALLIES_WIDTH = 222
_EDGE = (0, INK, CORNER)

Line = tuple[str, str]
"""Its opening in bold, and the rest."""


class Counts(NamedTuple):
    """What a player's plate shows."""

    points: int
    coins: int
    wounds: int
    bonus_kind: Kind | None
    """The kind of card for most of which the dungeon gives an end bonus."""
    bonus_cards: int


def _opaque(sprite: Sprite) -> Sprite:
    ground = Image.new("RGB", sprite.size, INK)
    stamp(ground, sprite, (0, 0), "lt")
    return ground


def _width(line: Line) -> float:
    return BOLD.width(line[0]) + PLAIN.width(f" {line[1]}")


def gist_lines(gists: Sequence[Gist]) -> list[Line]:
    """At most two. Whatever would not fit whole gives way to an ellipsis."""
    lines = [(f"{capital(when)}:", what) for when, what in gists]
    if len(lines) == 1 and _width(lines[0]) > TEXT_WIDTH * 1.12:
        when, words = lines[0][0], lines[0][1].split()
        splits = [
            [(when, " ".join(words[:cut])), ("", " ".join(words[cut:]))]
            for cut in range(len(words))
            if not (cut and words[cut - 1][-1].isdigit())  # A number stays with its noun.
        ]
        lines = min(splits, key=lambda split: max(map(_width, split)))
    if len(lines) > 2:
        lines = [lines[0], ("", ELLIPSIS)]
    return [line if _width(line) <= _FULLEST * 1.1 else (line[0], ELLIPSIS) for line in lines]


def name_lines(card: DungeonCard) -> list[str]:
    return two_lines(card.name, BOLD, _FULLEST)


def _line(when: str, what: str) -> Sprite:
    parts = ((when, _WHEN, BOLD), (what, INK, PLAIN))
    return narrowed(row([label(*part) for part in parts if part[0]], 9), TEXT_WIDTH)


def _card_stock(kind: Kind, art: int, rules: int) -> Sprite:
    """With its art down to the height `art`, and its rules from the height `rules`."""
    (width, height), colour = ROOM, KIND_STYLES[kind].colour
    sprite = Image.new("RGB", ROOM, INK)
    foot = mix(PAPER, (176, 128, 64), 0.2) if rules < height - _LEADING else PAPER
    for top, bottom, ground in ((3, art, colour), (rules - CORNER, height - 3, foot)):
        draw_box(sprite, (3, min(top, bottom - 2 * CORNER), width - 3, bottom), ground, ground)
    sprite.paste(colour, (3, art - CORNER, width - 3, art))
    sprite.paste(mix(colour, BLACK, 0.45), (3, art - 3, width - 3, art))
    sprite.paste(PAPER, (3, art, width - 3, min(rules, height - 3 - CORNER)))
    return sprite


@lru_cache(maxsize=64)
def card_room(card: DungeonCard, gists: tuple[Gist, ...], coins: int, *, stop: bool) -> Sprite:
    """The art has whatever height the words leave."""
    (width, height), names, lines = ROOM, name_lines(card), gist_lines(gists)
    rules = height - 7 - len(lines) * _LEADING
    art = rules - len(names) * _LEADING - 3
    sprite = _card_stock(card.kind, art, rules)
    ink = readable_on(KIND_STYLES[card.kind].colour)
    if coins:
        picture = row([coin(44), number_label(coins, ink, 44, 44)], 4)
    else:
        picture = card_art(card, min(art - 16, 112), ink)
    stamp(sprite, picture, (width / 2 - (36 if stop else 20), art / 2))
    stamp(sprite, kind_sign(card.kind, 32, ink, ink), (8, art - 8), "lb")
    value = narrowed(label(signed(card.value) if card.value else "0", ink, Style(size=60)), _VALUE)
    stamp(sprite, value, (width - 12, 34), "rm")
    if stop:
        corner = (width - 5, art - 2) if art > 2 * _LEADING else (width - _VALUE - 14, art - 10)
        stamp(sprite, badge("STOP", WHITE), corner, "rb")
    for index, name in enumerate(names):
        words = narrowed(label(name, INK, BOLD, _FULLEST), TEXT_WIDTH)
        stamp(sprite, words, (width / 2, art + 1 + (index + 0.5) * _LEADING))
    for index, line in enumerate(lines):
        stamp(sprite, _line(*line), (width / 2, rules + (index + 0.5) * _LEADING))
    return sprite


def banner_colour(seat: int) -> Colour:
    return mix(seat_colour(seat), (14, 10, 20), 0.68)


@lru_cache(maxsize=16)
def banner(seat: int, size: Size) -> Sprite:
    """A dark plate in the seat's colours, unlike any card."""
    rim, ground = (2, seat_colour(seat), CORNER - 2), (6, banner_colour(seat), CORNER - 6)
    return nested_boxes(size, _EDGE, rim, ground).sprite()


def figure(seat: int, hero: HeroCard) -> Sprite:
    return token(seat, FIGURE, hero.icon)


def walker(seat: int, hero: HeroCard) -> Sprite:
    """The figure in the corridor, where it hides no card."""
    return token(seat, 88, hero.icon)


@lru_cache(maxsize=4)
def _dais(seat: int) -> Sprite:
    pen, glow = Pen(ROOM), mix(banner_colour(seat), seat_colour(seat), 0.22)
    pen.polygon([(x, y * 0.6 + 30) for x, y in placed(star(14, 0.6), (ROOM[0] / 2, 74), 112)], glow)
    return bearing(_opaque(banner(seat, ROOM)), pen.sprite())


@lru_cache(maxsize=8)
def hero_room(seat: int, hero: HeroCard, player: str) -> Sprite:
    """Without the figure, which walks."""
    sprite, (width, height) = _dais(seat).copy(), ROOM
    stamp(sprite, label(player, WHITE, _PLAYER, _PLAYER_WIDTH), (width / 2, height - 72))
    tint = mix(seat_colour(seat), WHITE, 0.7)
    stamp(sprite, label(hero.name, tint, PLAIN, TEXT_WIDTH - 6), (width / 2, height - 30))
    return sprite


@lru_cache(maxsize=4)
def empty_room(floor: Colour) -> Sprite:
    rim, ground = (3, mix(floor, BLACK, 0.5), CORNER - 3), (7, mix(floor, BLACK, 0.78), CORNER - 7)
    return _opaque(nested_boxes(ROOM, _EDGE, rim, ground).sprite())


@lru_cache(maxsize=8)
def _bare_plate(seat: int, *, won: bool) -> Sprite:
    rim, ground = (GOLD, GOLD) if won else (seat_colour(seat), PAPER)
    sprite = _opaque(box_sprite(PLATE, banner_colour(seat), rim, 3, CORNER))
    draw_box(sprite, _SCORE, ground, ground, radius=10)
    return sprite


@lru_cache(maxsize=8)
def plate(seat: int, emblem: str, player: str, counts: Counts, *, won: bool) -> Sprite:
    sprite = _bare_plate(seat, won=won).copy()
    stamp(sprite, token(seat, EMBLEM, emblem), (44, PLATE[1] / 2))
    stamp(sprite, number_label(counts.points, INK, 64, 88), middle_of(_SCORE))
    stamp(sprite, label(player, WHITE, _PLAYER, _PLAYER_WIDTH), (88, 25), "lm")
    tallies = [(coin(30), counts.coins), (wound(30, BRIGHT_BLOOD), counts.wounds)]
    if counts.bonus_kind:
        tallies.append((kind_sign(counts.bonus_kind, 32, rim=WHITE), counts.bonus_cards))
    pitch = _TALLIES_WIDTH // len(tallies)
    for place, (sign, number) in enumerate(tallies):
        if number:
            x = 99 + place * pitch
            stamp(sprite, sign, (x, 64))
            stamp(sprite, number_label(number, WHITE, 36, pitch - 34), (x + 18, 64), "lm")
    return sprite


@lru_cache(maxsize=16)
def halo(size: Size, colour: Colour) -> Sprite:
    """A highlight for something of that size, with the same middle."""
    width, height = size[0] + 2 * HALO, size[1] + 2 * HALO
    pen = Pen((width, height))
    pen.frame((0, 0, width, height), colour, CORNER + HALO, HALO + 1)
    return pen.sprite()
