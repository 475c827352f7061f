"""Each side's chance of winning over a game, with its turning points."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from PIL import Image

from render.kit.chart import FIGURE_WIDTH, PANEL, Axis, Series, line_chart
from render.kit.colours import INK, WHITE
from render.kit.page import WIDTH
from render.kit.pen import Pen
from render.kit.sprites import narrowed, stamp
from render.kit.text import Style, label
from rules.core.text.grammar import percent

AXIS = Axis(0, 1.24, {share: percent(share) for share in (0, 0.25, 0.5, 0.75, 1)})
"""The room above 100% is for the turning points' numbers."""
BADGE = 36
"""The radius of a number's disc."""
_BADGE_Y = AXIS.y(1.22)
_LAST_BADGE_X = 910
_ARROW = 32
_DETAIL = 45
"""A line is averaged over this fraction of the game, to either side."""


class Marker(NamedTuple):
    moment: int
    side: int


class Chances(NamedTuple):
    names: Sequence[str]
    seats: Sequence[int]
    """By side: the seat whose colour and token it has."""
    chances: Sequence[Sequence[float]]
    """By moment, then by side."""
    markers: Sequence[Marker]
    """They are numbered from 1."""


def _smoothed(chart: Chances) -> list[list[float]]:
    """A long game's jitter is averaged away. The ends and the turning points stay exact."""
    count = len(chart.chances)
    exact = [0, count - 1, *(marker.moment - back for marker in chart.markers for back in (0, 1))]
    smooth = []
    for moment in range(count):
        reach = min(count // _DETAIL, *(abs(moment - each) for each in exact))
        near = chart.chances[moment - reach : moment + reach + 1]
        smooth.append([fmean(side) for side in zip(*near, strict=True)])
    return smooth


def _badge_places(wanted: Sequence[float]) -> list[float]:
    """Each number's place, as near to its own moment as the others allow."""
    placed, pitch = [*wanted], 2 * BADGE + 6
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    for earlier, later in pairwise(order):
        placed[later] = max(placed[later], placed[earlier] + pitch)
    limit: float = _LAST_BADGE_X
    for index in reversed(order):
        placed[index] = min(placed[index], limit)
        limit = placed[index] - pitch
    return placed


def chance_chart(chart: Chances) -> Image.Image:
    ends = (label(percent(chance), INK, Style(size=52)) for chance in chart.chances[-1])
    figures = [narrowed(end, FIGURE_WIDTH) for end in ends]
    series = [*map(Series, chart.names, chart.seats, figures)]
    image, lines = line_chart("Chance of Winning", AXIS, series, _smoothed(chart))

    spots = [lines[marker.side][marker.moment] for marker in chart.markers]
    badges = [(x, _BADGE_Y) for x in _badge_places([x for x, _ in spots])]
    pen = Pen((WIDTH, PANEL[3]), zoom=2)
    for (x, y), badge in zip(spots, badges, strict=True):
        arrowhead = [(x - _ARROW / 2, y - _ARROW), (x + _ARROW / 2, y - _ARROW), (x, y)]
        pen.polygon(arrowhead, INK, 3)
        pen.line([badge, (x, min(AXIS.y(1.08), y - _ARROW)), (x, y - _ARROW)], WHITE, 5)
        pen.polygon(arrowhead, WHITE)
        pen.disc(badge, BADGE, WHITE)
    stamp(image, pen.sprite(), (0, 0), "lt")
    for rank, badge in enumerate(badges, 1):
        stamp(image, label(str(rank), INK, Style(size=56)), badge)
    return image
