"""The whole valley in one picture, under the round and the time of day."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from render.amulet.board.figures import draw_figures, draw_trails
from render.amulet.board.layout import board_height, valley_of
from render.amulet.board.notices import Offers, draw_notices, draw_tavern
from render.amulet.board.plates import draw_plates
from render.amulet.board.scenery import LIGHTS, scenery
from render.amulet.board.yards import YARDS
from render.amulet.cards.cloth import cloth
from render.amulet.theme import DARK, MARGIN, TITLE
from render.kit.colours import GOLD, PAPER, WHITE
from render.kit.layout import WIDTH
from render.kit.painter import Subject
from render.kit.pen import Pen, placed, star
from render.kit.sprites import Sprite, row, stamp
from render.kit.text import label
from rules.amulet.model.bound import Position
from rules.amulet.model.events import Moved, Upgraded
from rules.amulet.model.terms import Ending, Phase
from rules.amulet.model.world import World

ENDINGS = {
    Ending.SCORED: "The final count",
    Ending.WON: "The Omens are lifted",
    Ending.ESTATE: "Lost: the Estate has fallen",
    Ending.LEGEND_MISSED: "Lost: a legend survived",
    Ending.LEGENDS_LEFT: "Lost: legends remain",
    Ending.KNOCKOUTS: "Lost: too many knockouts",
    Ending.OUT_OF_TIME: "Lost: out of time",
}
_LINE = 44


@lru_cache(maxsize=3)
def _luminary(phase: Phase) -> Sprite:
    pen, sky = Pen((68, 60)), LIGHTS[phase].sky
    if phase is Phase.NIGHT:
        pen.disc((34, 26), 24, PAPER)
        pen.disc((45, 19), 19, sky)
    else:
        centre = (34, 30) if phase is Phase.MORNING else (34, 42)
        pen.polygon(placed(star(10, 0.7), centre, 28), DARK, 2)
        pen.polygon(placed(star(10, 0.7), centre, 28), GOLD)
        pen.disc(centre, 15, WHITE)
    sprite = pen.sprite()
    return sprite.crop((0, 0, 68, 48)) if phase is Phase.EVENING else sprite


def draw_heading(canvas: Image.Image, world: World) -> None:
    ink = PAPER if world.phase is Phase.NIGHT else DARK
    if world.ending or not world.round:
        title = ENDINGS[world.ending] if world.ending else "The heroes gather"
        stamp(canvas, label(title, ink, TITLE), (WIDTH / 2, _LINE))
        return
    rounds = label(f"Round {world.round} of {world.rounds}", ink, TITLE)
    stamp(canvas, rounds, (MARGIN + 8, _LINE), "lm")
    time = row([label(world.phase.title(), ink, TITLE), _luminary(world.phase)], 12)
    stamp(canvas, time, (WIDTH - MARGIN - 4, _LINE), "rm")


def draw_board(
    position: Position, subject: Subject[World], winners: Sequence[int], offers: Offers
) -> Image.Image:
    world, valley = position.world, valley_of(position.pack)
    canvas = cloth(board_height(position.pack, world), scenery(valley, world.phase))
    draw_heading(canvas, world)
    news = {event.place for event in subject.events if isinstance(event, Upgraded)}
    for site in valley.sites:
        YARDS[site.place](canvas, position, site)
        draw_notices(canvas, position, site, offers.get(site.place), news=site.place in news)
    latest = {event.seat: event for event in subject.events if isinstance(event, Moved)}
    draw_trails(canvas, valley, latest.values())
    draw_tavern(canvas, position)
    draw_figures(canvas, position, valley, latest.keys())
    draw_plates(canvas, position, subject, winners)
    return canvas
