"""The legend: signs with their words, in lines below a map."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL.Image import Image

from render.dungeon.board import marks
from render.dungeon.board.figures import hunted_tag, portrait, portrait_of
from render.dungeon.board.floors import Feature, feature_sign, is_lit, paving
from render.dungeon.board.things import hatching, start_sign, things_in, trap_zones
from render.dungeon.board.trail import Trail, in_party
from render.dungeon.board.window import Place, Window
from render.dungeon.cards.signs import crown, heart, status_sign
from render.dungeon.theme import FAINT, FLOORS, MAP_BOTTOM
from render.kit.arrows import Stroke, draw_route
from render.kit.colours import GOLD, WHITE, Colour
from render.kit.sprites import WIDTH, Sprite, bearing, blank, stamp
from render.kit.text import BOLD, PLAIN, TIGHTEST, Style, label
from rules.dungeon.model.bound import Position
from rules.dungeon.model.lookups import board_of, ranked
from rules.dungeon.model.map.squares import crow_flight, square
from rules.dungeon.text.naming import GOALS

SIGN = 46
LINE = 56
_TIGHTEST_LINE = 45
_MARGIN, _GAP, _SPACE = 14, 20, 6
_WIDEST = 480


class Entry(NamedTuple):
    sign: Sprite
    text: str
    colour: Colour = FAINT
    style: Style = PLAIN

    def words(self, share: float) -> Sprite:
        """Condensed to that share of their width."""
        full = label(self.text, self.colour, self.style, _WIDEST)
        if share == 1 or full.width == _WIDEST:
            return full
        return label(self.text, self.colour, self.style, math.ceil(full.width * share) + 4)


Line = list[tuple[Sprite, Sprite]]
"""Signs, each with its words."""
Entries = dict[object, Entry]
"""In order of importance, each under a key that keeps it from being listed twice."""


def meaning(sign: Sprite, words: str) -> Entries:
    return {words: Entry(sign, words)}


@lru_cache(maxsize=32)
def arrow_sign(stroke: Stroke, eighths: int = 0) -> Sprite:
    """Pointing right, or so many eighths of a turn clockwise from there."""
    sprite, middle, angle = blank((SIGN, SIGN)), SIGN / 2, math.tau * eighths / 8
    dx, dy = math.cos(angle) * (middle - 4), math.sin(angle) * (middle - 4)
    small = stroke._replace(width=9, head=20, dots=stroke.dots and 14)
    draw_route(sprite, [(middle - dx, middle - dy), (middle + dx, middle + dy)], small, (3, 0))
    return sprite


@lru_cache(maxsize=8)
def swatch(colour: Colour) -> Sprite:
    sprite = blank((SIGN - 6, SIGN - 6))
    sprite.paste(colour, (0, 0, *sprite.size))
    return sprite


def ring_sign(colour: Colour) -> Sprite:
    return marks.halo(SIGN - 14, colour)


def _sees(windows: Sequence[Window], place: Place) -> bool:
    return any(window.touches(place) for window in windows)


def named(trail: Trail, tag: str) -> Entries:
    pack = trail.position.pack
    look, name = portrait_of(pack, tag, trail.kinds[tag]), pack.name(trail.kinds[tag])
    words = f"Goal: {name}" if look.rank in GOALS else name
    colour = WHITE if in_party(tag) else look.colour
    return {(look, name): Entry(portrait(look, SIGN), words, colour, BOLD)}


def cast(trail: Trail, windows: Sequence[Window]) -> Entries:
    """Each kind in view, the party first."""
    seen, entries = [tag for tag, at in trail.places.items() if _sees(windows, at)], Entries()
    for tag in sorted(seen, key=lambda tag: not in_party(tag)):
        entries |= named(trail, tag)
    return entries


def way_to_goal(trail: Trail, windows: Sequence[Window]) -> Entries:
    """If none is in view, an arrow points to the nearest."""
    goals, window = ranked(trail.position, *GOALS), windows[0]
    if not goals or any(_sees(windows, trail.places[goal.id]) for goal in goals):
        return {}
    middle = square(window.column + window.columns // 2, window.row + window.rows // 2)
    goal = min(goals, key=lambda goal: crow_flight(goal.at, middle))
    (x, y), (width, height) = window.centre(trail.places[goal.id]), window.size
    eighths = round(math.atan2(y - height / 2, x - width / 2) / math.tau * 8) % 8
    arrow = arrow_sign(Stroke(GOLD, GOLD, 0, 0), eighths)
    return {"goal": Entry(arrow, f"Goal: {trail.position.pack.name(goal.kind)}", GOLD, BOLD)}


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
    return meaning(bearing(swatch(FLOORS[0]), hatching(SIGN - 6)), "trap's reach")


def _scenery(position: Position, window: Window) -> Iterator[tuple[Sprite, str]]:
    world, board, seen = position.world, board_of(position), window.mask
    yield from ((thing.sprite, thing.name) for thing in things_in(position, window, SIGN))
    for terrain in position.pack.terrain.values():
        if board.marked(terrain.sign) & seen:
            yield feature_sign(Feature.of(terrain), SIGN - 6), terrain.name.lower()
    if not all(is_lit(world, tile) for tile in board.tiles_under(seen)):
        yield paving(FLOORS[2], 0, None, SIGN - 6, lit=False).convert("RGBA"), "unexplored"


def start(position: Position, windows: Sequence[Window]) -> Entries:
    return meaning(start_sign(SIGN), "start") if _sees(windows, Place(position.world.start)) else {}


def scenery(position: Position, windows: Sequence[Window]) -> Entries:
    entries = trap_reach(position, windows)
    for window in windows:
        for sign, words in _scenery(position, window):
            entries |= meaning(sign, words)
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
        lines[n].append((entry.sign, words))
        rooms[n] -= _width(words)
    return lines


def draw_lines(canvas: Image, lines: Iterable[Line], top: float, pitch: float) -> None:
    for n, line in enumerate(lines):
        x, y = _MARGIN, top + (n + 0.5) * pitch
        for sign, words in line:
            stamp(canvas, sign, (x + SIGN / 2, y))
            stamp(canvas, words, (x + SIGN + _SPACE, y), "lm")
            x += _width(words)


def draw_legend(canvas: Image, entries: Entries) -> None:
    """Below the map. If even condensed they do not fit, the last are left out."""
    lines, room = lines_of(entries), canvas.height - MAP_BOTTOM - 4
    if len(lines) > (most := room // _TIGHTEST_LINE):
        lines = lines_of(entries, TIGHTEST)[:most]
    pitch = min(LINE, room / max(1, len(lines)))
    draw_lines(canvas, lines, MAP_BOTTOM + 2 + (room - pitch * len(lines)) / 2, pitch)
