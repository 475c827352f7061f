"""In the sky: the round and the time of day, or how the game ended."""

from functools import lru_cache

from PIL import Image

from render.amulet.cloth import TITLE
from render.amulet.layout import MARGIN
from render.amulet.palette import DARK
from render.amulet.scenery import LIGHTS
from render.kit.colours import GOLD, PAPER, WHITE
from render.kit.layout import WIDTH
from render.kit.pen import Pen, placed, star
from render.kit.sprites import Sprite, row, stamp
from render.kit.text import label
from rules.amulet.terms import Ending, Phase
from rules.amulet.world import World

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
