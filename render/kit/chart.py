"""A line for each seat or side, from set-up to the end; and the score chart, which is one."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from itertools import count
from math import ceil
from statistics import fmean
from typing import NamedTuple

from PIL import Image

from render.kit.backgrounds import bricks, draw_inset_panel, framed_wall
from render.kit.colours import BLACK, GOLD, INK, PAPER, WHITE, Colour, mix
from render.kit.fonts import Face
from render.kit.page import WIDTH
from render.kit.pen import Pen, nested_boxes
from render.kit.seats import seat_colour, token
from render.kit.sprites import Point, Sprite, stamp
from render.kit.text import Style, label, number_label, player_name
from rules.core.text.grammar import points

MARGIN = 24
PANEL = (MARGIN, MARGIN, WIDTH - MARGIN, 744)
PLATE = (508, 100)
FIGURE_WIDTH = 112

_GAP = WIDTH - 2 * MARGIN - 2 * PLATE[0]
_TOP, _BOTTOM, _RIGHT = 160, 640, 930
"""Of the plot. Its left edge depends on the width of the numbers."""
_TOKEN_X, _TOKEN, _MARKER = 1002, 68, 50
_LINE = 10
_MOST_TICKS = 7
_SCORE_WIDTH = FIGURE_WIDTH + 12
_STONE: Colour = (76, 64, 108)
_SLATE = mix(_STONE, BLACK, 0.72)
_FAINT = mix(_SLATE, PAPER, 0.85)


class Axis(NamedTuple):
    low: float
    high: float
    ticks: Mapping[float, str]

    def y(self, value: float) -> float:
        return _BOTTOM - (value - self.low) / (self.high - self.low) * (_BOTTOM - _TOP)


class Series(NamedTuple):
    """Whose a line is."""

    name: str
    seat: int
    """It has this seat's colour and token."""
    figure: Sprite
    """What it came to, for its plate."""


def _ticks(low: int, high: int) -> range:
    """Round numbers within the axis, which ends at the scores so as to waste no height."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    scales = (range(ceil(low / step) * step, high + 1, step) for step in steps)
    return next(ticks for ticks in scales if len(ticks) <= _MOST_TICKS)


def score_chart(
    names: Sequence[str], scores: Sequence[Sequence[int]], tally_name: str = "Scores"
) -> Image.Image:
    """`scores[t][seat]`, from set-up to the end."""
    low, high = min(map(min, scores)), max(map(max, scores))
    low, high = (low, high) if low < high else (low - 1, high + 1)
    axis = Axis(low, high, {tick: points(tick) for tick in _ticks(low, high)})
    series = [
        Series(name, seat, number_label(scores[-1][seat], INK, 64, FIGURE_WIDTH))
        for seat, name in enumerate(names)
    ]
    return line_chart(f"{tally_name} over Time", axis, series, scores)[0]


def line_chart(
    title: str, axis: Axis, series: Sequence[Series], values: Sequence[Sequence[float]]
) -> tuple[Image.Image, list[list[Point]]]:
    """`values[t][n]` is that of `series[n]`. Also returns each line's points."""
    numbers = {tick: label(text, _FAINT) for tick, text in axis.ticks.items()}
    left = MARGIN + 52 + max(number.width for number in numbers.values())
    lines = _lines(values if len(values) > 1 else [values[0]] * 2, axis, left)
    ranking = sorted(range(len(series)), key=lambda n: -values[-1][n])
    ends = _spread([lines[n][-1][1] for n in ranking])
    colours = [seat_colour(each.seat) for each in series]

    pen = Pen((WIDTH, PANEL[3]), zoom=2)
    for tick in axis.ticks:
        y, shade = axis.y(tick), 0.16 if tick else 0.42
        pen.box((left - 10, y - 2, _RIGHT + 10, y + 2), mix(_SLATE, PAPER, shade))
    for n, y in reversed(list(zip(ranking, ends, strict=True))):
        pen.line([lines[n][-1], (_TOKEN_X - 24, y), (_TOKEN_X, y)], colours[n], 4)
    for n in reversed(ranking):
        pen.line(lines[n], _SLATE, _LINE + 4)
        pen.line(lines[n], colours[n], _LINE)

    image = _backdrop((len(series) + 1) // 2, title).copy()
    stamp(image, pen.sprite(), (0, 0), "lt")
    for tick, number in numbers.items():
        stamp(image, number, (left - 24, axis.y(tick)), "rm")
    stamp(image, label("Start", _FAINT), (left - 10, _BOTTOM + 62), "lm")
    stamp(image, label("End", _FAINT), (_RIGHT + 10, _BOTTOM + 62), "rm")
    for n, at in _markers(lines) if len(lines) > 1 else ():
        stamp(image, token(series[n].seat, _MARKER), at)
    for place, (n, y) in enumerate(zip(ranking, ends, strict=True)):
        stamp(image, token(series[n].seat, _TOKEN), (_TOKEN_X, y))
        stamp(image, _plate(series[n]), plate_corner(place, len(series)), "lt")
    return image, lines


def plate_corner(place: int, seats: int) -> tuple[int, int]:
    """Two to a row, highest score first, and an odd one out in the middle."""
    row, column = divmod(place, 2)
    alone = place == seats - 1 and not column
    left = (WIDTH - PLATE[0]) // 2 if alone else MARGIN + column * (PLATE[0] + _GAP)
    return left, PANEL[3] + _GAP + row * (PLATE[1] + _GAP)


def _lines(scores: Sequence[Sequence[float]], axis: Axis, left: float) -> list[list[Point]]:
    """Seats on the same score run side by side, so that none hides another."""
    lines: list[list[Point]] = [[] for _ in scores[0]]
    for moment, standing in enumerate(scores):
        x = left + (_RIGHT - left) * moment / (len(scores) - 1)
        for seat, score in enumerate(standing):
            lane = standing[:seat].count(score) - (standing.count(score) - 1) / 2
            lines[seat].append((x, axis.y(score) + lane * (_LINE + 2)))
    return lines


def _spread(wanted: Sequence[float]) -> list[float]:
    """Tokens' heights from the top down, as near those wanted as they can be without touching."""
    pitch = _TOKEN + 4
    # With each token's own room taken off, those out of order are pooled at their mean.
    pools: list[list[float]] = []
    for place, y in enumerate(wanted):
        pools.append([y - place * pitch])
        while len(pools) > 1 and fmean(pools[-2]) > fmean(pools[-1]):
            pools[-2:] = [pools[-2] + pools[-1]]
    highest, lowest = _TOP - 16, _BOTTOM + 16 - (len(wanted) - 1) * pitch
    tops = (min(max(fmean(pool), highest), lowest) for pool in pools for _ in pool)
    return [top + place * pitch for place, top in enumerate(tops)]


def _height(line: Sequence[Point], x: float) -> float:
    step, share = divmod((x - line[0][0]) / (line[1][0] - line[0][0]), 1)
    return line[int(step)][1] * (1 - share) + line[int(step) + 1][1] * share


def _markers(lines: Sequence[Sequence[Point]]) -> list[tuple[int, Point]]:
    """A token on each line in each third of the plot, where it is clearest whose line it is."""
    left, slots = lines[0][0][0], 15  # Five to a third: one for each seat.
    columns = [left + (_RIGHT - left) * (slot + 0.5) / slots for slot in range(slots)]

    def clearance(seat: int, x: float) -> float:
        others = (line for other, line in enumerate(lines) if other != seat)
        y = _height(lines[seat], x)
        return min([_MARKER, *(abs(_height(line, x) - y) for line in others)])

    markers = []
    for third in range(0, slots, 5):
        free = [columns[third + slot] for slot in (2, 1, 3, 0, 4)]
        for seat, line in enumerate(lines):
            x = max(free, key=partial(clearance, seat))
            free.remove(x)
            markers.append((seat, (x, _height(line, x))))
    return markers


@lru_cache(maxsize=3)
def _backdrop(rows: int, title: str) -> Image.Image:
    size = WIDTH, PANEL[3] + rows * (PLATE[1] + _GAP) + MARGIN
    pen = framed_wall(bricks, size, _STONE, mix(_STONE, WHITE, 0.15))
    draw_inset_panel(pen, PANEL, _STONE)
    image = pen.sprite().convert("RGB")
    stamp(image, label(title, GOLD, Style(Face.TITLE, 52)), (WIDTH / 2, PANEL[1] + 56))
    return image


def _plate(series: Series) -> Sprite:
    seat, name = series.seat, player_name(series.name, series.seat)
    (width, height), colour = PLATE, seat_colour(seat)
    pen = nested_boxes(PLATE, (0, INK, 14), (2, colour, 12), (6, mix(colour, INK, 0.72), 9))
    score_left = width - _SCORE_WIDTH - 12
    pen.box((score_left, 12, width - 12, height - 12), PAPER, 8)
    plate = pen.sprite()
    stamp(plate, token(seat, _TOKEN), (50, height / 2))
    stamp(plate, label(name, WHITE, Style(size=42), score_left - 108), (96, height / 2), "lm")
    stamp(plate, series.figure, (score_left + _SCORE_WIDTH / 2, height / 2))
    return plate
