"""The legend: signs with their words, in lines below a map."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from render.dungeon.board import marks
from render.dungeon.board.figures import hunted_tag, portrait, portrait_of
from render.dungeon.board.floors import Feature, feature_sign, is_lit, unlit
from render.dungeon.board.things import hatching, start_sign, things_in, trap_zones
from render.dungeon.board.trail import Trail, in_party
from render.dungeon.board.window import Place, Window
from render.dungeon.cards.signs import crown, heart, on_night, status_sign
from render.dungeon.theme import FAINT, FLOORS, MAP_BOTTOM
from render.kit.arrows import Stroke, draw_route
from render.kit.colours import WHITE, Colour
from render.kit.page import WIDTH, Canvas
from render.kit.sprites import Sprite, bearing, blank, corner_of, middle_of, stamp
from render.kit.text import PLAIN, TIGHTEST, Style
from rules.dungeon.model.bound import Position
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.map.squares import union
from rules.dungeon.text.naming import GOALS

SIGN = 46
LINE = 56
_TIGHTEST_LINE = 52
BOLD = Style(size=38)
_MARGIN, _GAP, _SPACE = 14, 18, 6
_WIDEST = 600


class Entry(NamedTuple):
    sign: Sprite
    text: str
    colour: Colour = FAINT
    style: Style = PLAIN

    def words(self, share: float) -> Sprite:
        """Condensed to that share of their width."""
        full = on_night(self.text, self.colour, self.style, _WIDEST)
        if share == 1 or full.width == _WIDEST:
            return full
        return on_night(self.text, self.colour, self.style, math.ceil(full.width * share) + 4)


Line = list[tuple[Entry, Sprite]]
"""Entries, each with its words as set."""
Entries = dict[object, Entry]
"""In order of importance, each under a key that keeps it from being listed twice."""


class Key(NamedTuple):
    needed: Entries
    extra: Entries
    """As many as there is room for."""
    height: int
    """Of the picture."""

    @property
    def room(self) -> int:
        return (self.height - MAP_BOTTOM) // _TIGHTEST_LINE

    def _fits(self, share: float) -> bool:
        return len(lines_of(self.needed, share)) <= self.room

    def fits(self) -> bool:
        return self._fits(1) or self._fits(TIGHTEST)

    def lines(self) -> list[Line]:
        """Condensed only if what is needed takes that."""
        return lines_of(self.needed | self.extra, 1 if self._fits(1) else TIGHTEST)[: self.room]


def meaning(sign: Sprite, words: str) -> Entries:
    return {words: Entry(sign, words)}


@lru_cache(maxsize=64)
def arrow_sign(stroke: Stroke, eighths: int = 0) -> Sprite:
    """Pointing right, or so many eighths of a turn clockwise from there."""
    sprite, middle, angle = blank((SIGN, SIGN)), SIGN / 2, math.tau * eighths / 8
    dx, dy = math.cos(angle) * (middle - 4), math.sin(angle) * (middle - 4)
    small = stroke._replace(width=12, head=22, dots=stroke.dots and 14)
    draw_route(sprite, [(middle - dx, middle - dy), (middle + dx, middle + dy)], small, (3, 0))
    return sprite


@lru_cache(maxsize=8)
def swatch(colour: Colour) -> Sprite:
    sprite = blank((SIGN - 6, SIGN - 6))
    sprite.paste(colour, (0, 0, *sprite.size))
    return sprite


def on_floor(sign: Sprite) -> Sprite:
    return bearing(swatch(FLOORS[0]), sign)


def ring_sign(colour: Colour) -> Sprite:
    return marks.halo(SIGN - 14, colour)


def _sees(windows: Sequence[Window], place: Place) -> bool:
    return any(window.touches(place) for window in windows)


def named(trail: Trail, tag: str, goal: str = "") -> Entries:
    pack = trail.position.pack
    look, name = portrait_of(pack, tag, trail.kinds[tag]), pack.name(trail.kinds[tag])
    words = goal + name if look.rank in GOALS else name
    colour = WHITE if in_party(tag) else look.colour
    return {(look, name): Entry(portrait(look, SIGN), words, colour, BOLD)}


def cast(trail: Trail, windows: Sequence[Window]) -> Entries:
    """Each kind in view, the party first."""
    seen, entries = [tag for tag, at in trail.places.items() if _sees(windows, at)], Entries()
    for tag in sorted(seen, key=lambda tag: not in_party(tag)):
        entries |= named(trail, tag, "Goal: ")
    return entries


def pointer(window: Window, place: Place, words: str, colour: Colour) -> Entries:
    """An arrow toward something that is out of view."""
    (x, y), (from_x, from_y) = window.centre(place), middle_of(window.box)
    eighths = round(math.atan2(y - from_y, x - from_x) / math.tau * 8) % 8
    return {words: Entry(arrow_sign(Stroke(colour, colour, 0, 0), eighths), words, colour, BOLD)}


def conditions(trail: Trail, windows: Sequence[Window]) -> Entries:
    entries, hunted = Entries(), hunted_tag(trail.position)
    for tag, model in trail.position.world.models.items():
        if _sees(windows, trail.places[tag]):
            entries |= meaning(crown(SIGN), "monsters' target") if tag == hunted else {}
            for status in model.statuses:
                entries |= meaning(status_sign(status, SIGN - 4), status.title())
    return entries


def trap_reach(position: Position, windows: Sequence[Window]) -> Entries:
    if not any(trap_zones(position) & window.mask for window in windows):
        return {}
    return meaning(on_floor(hatching(SIGN - 6)), "trap's reach")


def things(position: Position, windows: Sequence[Window], covered: int = 0) -> Entries:
    there = (thing for window in windows for thing in things_in(position, window, SIGN))
    seen = (thing for thing in there if not covered >> thing.at & 1)
    return trap_reach(position, windows) | {it.name: Entry(it.sprite, it.name) for it in seen}


def start(position: Position, windows: Sequence[Window]) -> Entries:
    return meaning(start_sign(SIGN), "start") if _sees(windows, Place(position.world.start)) else {}


@lru_cache(maxsize=16)
def _terrain_sign(feature: Feature) -> Sprite:
    return on_floor(feature_sign(feature, SIGN - 6))


def scenery(position: Position, windows: Sequence[Window]) -> Entries:
    entries, board, seen = Entries(), board_of(position), union(window.mask for window in windows)
    # Terrain with an emblem could be taken for a figure, so it goes first.
    for terrain in sorted(position.pack.terrain.values(), key=lambda t: not Feature.of(t).emblem):
        if board.marked(terrain.sign) & seen:
            entries |= meaning(_terrain_sign(Feature.of(terrain)), terrain.name.lower())
    if not all(is_lit(position.world, tile) for tile in board.tiles_under(seen)):
        entries |= meaning(swatch(unlit(FLOORS[2])), "unexplored")
    return entries | meaning(heart(SIGN - 4), "hearts left")


def _width(words: Sprite) -> int:
    return SIGN + _SPACE + words.width + _GAP


def lines_of(entries: Entries, share: float = 1) -> list[Line]:
    """Each goes on the first line with room for it."""
    lines: list[Line] = []
    rooms: list[int] = []
    for entry in entries.values():
        words = entry.words(share)
        n = next((n for n, room in enumerate(rooms) if _width(words) <= room), len(rooms))
        if n == len(rooms):
            lines.append([])
            rooms.append(WIDTH - 2 * _MARGIN + _GAP)
        lines[n].append((entry, words))
        rooms[n] -= _width(words)
    return lines


def draw_lines(canvas: Canvas, lines: Iterable[Line], top: float, pitch: float) -> None:
    for n, line in enumerate(lines):
        x, y = _MARGIN, top + (n + 0.5) * pitch
        for entry, words in line:
            stamp(canvas, entry.sign, (x + SIGN / 2, y))
            canvas.paste(words, corner_of(words, (x + SIGN + _SPACE, y), "lm"))
            x += _width(words)


def draw_key(canvas: Canvas, key: Key) -> None:
    """Below the map."""
    lines, room = key.lines(), key.height - MAP_BOTTOM - 4
    pitch = min(LINE, room / max(1, len(lines)))
    draw_lines(canvas, lines, MAP_BOTTOM + 2 + (room - pitch * len(lines)) / 2, pitch)
