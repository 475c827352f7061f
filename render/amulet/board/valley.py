"""The whole valley in one picture, with the time of day, the heroes and the ways they came."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from render.amulet.board.figures import draw_trail, figures
from render.amulet.board.layout import BRIDGE, RIVER, SKY, board_height, valley_of
from render.amulet.board.notices import Offers, draw_offers, draw_site
from render.amulet.board.plates import draw_map_key, draw_omens, draw_plates
from render.amulet.board.scenery import LIGHTS, scenery
from render.amulet.cards.cloth import cloth, ring
from render.amulet.theme import DARK, HEADING, INNER, MARGIN, TITLE
from render.kit.colours import GOLD, PAPER, WHITE
from render.kit.painter import Subject
from render.kit.pen import Pen, placed, star
from render.kit.seats import seat_colour
from render.kit.sprites import WIDTH, Sprite, row, stamp
from render.kit.text import BOLD, Style, label
from rules.amulet.model import events as ev
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import Ending, Phase, Place
from rules.amulet.model.world import World
from rules.amulet.text.gist import gist

ENDINGS = {
    Ending.SCORED: "The final count",
    Ending.WON: "The Omens are lifted",
    Ending.ESTATE: "Lost: the Estate has fallen",
    Ending.LEGEND_MISSED: "Lost: a legend survived",
    Ending.LEGENDS_LEFT: "Lost: legends remain",
    Ending.KNOCKOUTS: "Lost: too many knockouts",
    Ending.OUT_OF_TIME: "Lost: out of time",
}
_GIST = Style(size=46)


@lru_cache(8)
def _sun_or_moon(phase: Phase) -> Sprite:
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


def _draw_heading(canvas: Image.Image, world: World, news: str) -> None:
    ink = PAPER if world.phase is Phase.NIGHT else DARK
    if world.ending or not world.round:
        title = ENDINGS[world.ending] if world.ending else "The heroes gather"
        stamp(canvas, label(title, ink, TITLE), (WIDTH / 2, SKY / 2))
        return
    style, y = (HEADING, 30) if news else (TITLE, SKY / 2)
    stamp(canvas, label(f"Round {world.round} of {world.rounds}", ink, style), (MARGIN, y), "lm")
    time = row([label(world.phase.title(), ink, style), _sun_or_moon(world.phase)], 12)
    stamp(canvas, time, (WIDTH - MARGIN, y), "rm")
    if news:
        stamp(canvas, label(news, ink, _GIST, INNER), (MARGIN, 86), "lm")


def backdrop(position: Position, *, awaited: bool = False) -> Image.Image:
    """The map without all that a turn changes."""
    world, pack = position.world, position.pack
    canvas = cloth(board_height(pack, world), scenery(valley_of(pack), world.phase))
    stamp(canvas, label(pack.name(Place.TAVERN), WHITE, BOLD, 104), (RIVER, BRIDGE - 126))
    draw_omens(canvas, position)
    draw_map_key(canvas, position, awaited=awaited)
    return canvas


def draw_board(
    position: Position, subject: Subject[World], winners: Sequence[int], offers: Offers
) -> Image.Image:
    valley, canvas = (
        valley_of(position.pack),
        backdrop(position, awaited=bool(subject.view.awaited)),
    )
    _draw_heading(canvas, position.world, gist(position, subject.events, subject.names))
    for site in valley.sites:
        draw_site(canvas, position, site)
    moves = {event.seat: event for event in subject.events if isinstance(event, ev.Moved)}
    for move in moves.values():
        ring(canvas, valley.site(move.place).box, seat_colour(move.seat), 7)
        draw_trail(canvas, valley, move)
    for event in subject.events:
        if isinstance(event, ev.Upgraded):
            ring(canvas, valley.site(event.place).box, GOLD, 7)
    actors = {*moves} if subject.view.seat is None else {subject.view.seat}
    passed = {each for move in moves.values() for each in valley.passed(move.origin, move.place)}
    for sprite, at in figures(position, valley, subject.names, actors, passed).values():
        stamp(canvas, sprite, at)
    draw_offers(canvas, valley, offers)
    draw_plates(canvas, position, subject, winners)
    return canvas
