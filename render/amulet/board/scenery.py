"""All of the map that only the time of day changes."""

import math
from functools import lru_cache
from random import Random
from typing import NamedTuple

from PIL import Image

from render.amulet.board.buildings import STONE, TIMBER, building
from render.amulet.board.layout import BRIDGE, RIVER, ROADS, SKY, Site, Valley
from render.amulet.board.notices import draw_signboard
from render.amulet.cards.cloth import cloth, write
from render.amulet.theme import BRASS, DARK, HEADING, MARGIN, WOOD
from render.kit.boxes import draw_box
from render.kit.colours import GOLD, PAPER, WHITE, Colour, mix
from render.kit.page import WIDTH
from render.kit.pen import Pen, placed, star
from render.kit.sprites import Point, stamp
from render.kit.text import BOLD
from rules.amulet.model.terms import Bank, Phase, Place

_BELOW = 260
"""Enough for the Omens, the highest plates and the key."""


class Light(NamedTuple):
    sky: Colour
    hills: Colour
    wood: Colour
    meadow: Colour
    road: Colour
    water: Colour


LIGHTS = {
    Phase.MORNING: Light(
        (164, 214, 244), (122, 174, 200), (52, 112, 64), (160, 202, 116), (226, 200, 144),
        (62, 146, 208),
    ),
    Phase.EVENING: Light(
        (250, 178, 104), (216, 130, 100), (52, 112, 64), (160, 202, 116), (226, 200, 144),
        (62, 146, 208),
    ),
    Phase.NIGHT: Light(
        (22, 24, 66), (44, 48, 100), (18, 44, 56), (128, 160, 170), (104, 110, 132), (28, 52, 124),
    ),
}  # fmt: skip


def _river_x(y: float) -> float:
    return RIVER + 11 * math.sin((y - BRIDGE) / 64)


def _draw_sky(pen: Pen, light: Light, random: Random) -> None:
    pen.box((0, 0, WIDTH, SKY), light.sky)
    peaks = [(x, SKY - random.uniform(4, 12) - 12 * (x // 60 % 2)) for x in range(0, WIDTH + 1, 60)]
    pen.polygon([(0, SKY), *peaks, (WIDTH, SKY)], light.hills)


def ink_of(phase: Phase) -> Colour:
    """For words in the sky."""
    return PAPER if phase is Phase.NIGHT else DARK


def _draw_sun_or_moon(pen: Pen, phase: Phase) -> None:
    x, y = WIDTH - MARGIN - 34, 30
    if phase is Phase.NIGHT:
        pen.disc((x, y), 24, PAPER)
        pen.disc((x + 11, y - 7), 19, LIGHTS[phase].sky)
        return
    pen.polygon(placed(star(10, 0.7), (x, y), 26), DARK, 2)
    pen.polygon(placed(star(10, 0.7), (x, y), 26), GOLD)
    pen.disc((x, y), 14, WHITE)
    if phase is Phase.EVENING:
        pen.box((x - 30, y + 6, x + 30, y + 30), LIGHTS[phase].sky)


def _draw_river(pen: Pen, light: Light, bottom: int, random: Random) -> None:
    for half, colour in ((46, mix(light.water, DARK, 0.4)), (40, light.water)):
        down = range(SKY, bottom + 8, 8)
        west, east = ([(_river_x(y) + side * half, y) for y in down] for side in (-1, 1))
        pen.polygon([*west, *reversed(east)], colour)
    for y in range(SKY + 16, bottom, 26):
        x = _river_x(y) + random.uniform(-32, 8)
        ripple = [(x + 4 * n, y + 2.5 * math.sin(n * 1.6)) for n in range(7)]
        pen.line(ripple, mix(light.water, WHITE, 0.4), 2.5)


def _draw_tree(pen: Pen, light: Light, foot: Point, height: float) -> None:
    x, y = foot
    pen.line([(x, y), (x, y - 8)], WOOD, 4)
    for rise, half in ((0.15, 0.36), (0.42, 0.27)):
        base, top = y - rise * height, y - (rise + 0.58) * height
        corners = [(x - half * height, base), (x, top), (x + half * height, base)]
        pen.polygon(corners, mix(light.wood, DARK, 0.45), 1.5)
        pen.polygon(corners, mix(light.wood, light.meadow, 0.2))
        pen.polygon([*corners[1:], (x + 2, base)], mix(light.wood, DARK, 0.2))


def _draw_clearing(pen: Pen, light: Light, site: Site) -> None:
    left, top, right, bottom = site.box
    pen.box((left - 2, top - 2, right + 2, bottom + 2), mix(light.wood, DARK, 0.7), 20)
    pen.box((left + 1, top + 1, right - 1, bottom - 1), light.meadow, 18)
    pen.line([site.gate, site.stand], light.road, 26)
    x, _, far, foot = site.building
    pen.box((x - 2, foot - 16, far + 2, foot + 2), mix(light.meadow, light.wood, 0.45), 9)


def _draw_bridge(pen: Pen) -> None:
    west, east = ROADS[Bank.WEST] + 6, ROADS[Bank.EAST] - 6
    pen.box((west - 3, BRIDGE - 33, east + 3, BRIDGE + 33), DARK, 8)
    pen.box((west, BRIDGE - 30, east, BRIDGE + 30), STONE, 6)
    pen.box((west - 3, BRIDGE - 21, east + 3, BRIDGE + 21), TIMBER)
    for x in range(west + 7, east, 14):
        pen.line([(x, BRIDGE - 20), (x, BRIDGE + 20)], WOOD, 2)


def _name_banks(canvas: Image.Image) -> None:
    """Above where the roads begin, so that no figure or arrow comes there."""
    for bank, side in ((Bank.WEST, -1), (Bank.EAST, 1)):
        x, top = RIVER + side * 74, SKY + 4
        draw_box(canvas, (x - 50, top, x + 50, top + 80), DARK, BRASS, 2)
        for word, y in ((bank.title(), top + 22), ("bank", top + 58)):
            write(canvas, word, (x, y), 90, WHITE, BOLD, "mm")


@lru_cache(maxsize=3)
def scenery(valley: Valley, phase: Phase) -> Image.Image:
    """With cloth below. A palette makes it a quarter of the size to keep."""
    light, bottom, random = LIGHTS[phase], valley.bottom, Random(1)
    pen = Pen((WIDTH, bottom + 4), zoom=2)
    pen.box((0, 0, WIDTH, bottom), light.wood)
    _draw_sky(pen, light, random)
    _draw_sun_or_moon(pen, phase)
    for y in range(SKY + 32, bottom + 30, 30):
        for x in range(y % 60 // 2, WIDTH + 20, 34):
            if abs(x - RIVER) > 90:
                _draw_tree(pen, light, (x + random.uniform(-6, 6), y + random.uniform(-5, 5)), 36)
    _draw_river(pen, light, bottom, random)
    for bank, x in ROADS.items():
        stops = [BRIDGE, *(site.stand[1] for site in valley.sites if site.bank is bank)]
        for width, colour in ((38, mix(light.road, DARK, 0.45)), (32, light.road)):
            pen.line([(x, min(stops)), (x, max(stops))], colour, width)
    for site in valley.sites:
        _draw_clearing(pen, light, site)
    _draw_bridge(pen)
    pen.box((0, bottom, WIDTH, bottom + 4), BRASS)
    canvas = cloth(bottom + _BELOW)
    canvas.paste(pen.sprite())
    for site in valley.sites:
        left, top, right, _ = site.building
        stamp(canvas, building(site.place, right - left), (left, top), "lt")
        draw_signboard(canvas, site)
    stamp(canvas, building(Place.TAVERN, 92), (RIVER, BRIDGE - 20), "mb")
    write(canvas, valley.tavern, (RIVER, BRIDGE - 126), 104, WHITE, BOLD, "mm")
    _name_banks(canvas)
    write(canvas, phase.title(), (WIDTH - MARGIN - 80, 30), WIDTH, ink_of(phase), HEADING, "rm")
    return canvas.quantize(method=Image.Quantize.MAXCOVERAGE)
