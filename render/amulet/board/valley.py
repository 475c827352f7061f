"""The whole valley in one picture, with the time of day, the heroes and the ways they came."""

import math
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from PIL import Image

from render.amulet.board.layout import BRIDGE, RIVER, Valley, board_height, valley_of
from render.amulet.board.notices import Offers, draw_notices
from render.amulet.board.plates import draw_plates
from render.amulet.board.scenery import LIGHTS, scenery
from render.amulet.board.yards import YARDS
from render.amulet.cards.cloth import cloth, medallion, pill
from render.amulet.cards.signs import seat_piece
from render.amulet.theme import BLOOD, DARK, HEADING, MARGIN, TITLE, WOOD
from render.kit.colours import GOLD, PAPER, WHITE
from render.kit.painter import Subject
from render.kit.pen import Pen, nested_discs, placed, star
from render.kit.seats import seat_colour, token
from render.kit.signs import shape
from render.kit.sprites import WIDTH, Point, Sprite, row, stamp
from render.kit.text import label
from rules.amulet.model.bound import Position
from rules.amulet.model.events import Moved, Upgraded
from rules.amulet.model.terms import Ending, Phase, Place
from rules.amulet.model.world import World

FIGURE = 72
_PACE = 25
_OFFSETS = (
    ((0, 0),),
    ((0, -34), (0, 34)),
    ((0, -36), (56, 0), (0, 36)),
    ((0, -34), (64, -34), (0, 34), (64, 34)),
    ((0, -36), (64, -36), (0, 36), (64, 36), (120, 0)),
)
"""By their number: how far each stands towards the river, and down."""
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


def draw_heading(canvas: Image.Image, world: World) -> None:
    ink = PAPER if world.phase is Phase.NIGHT else DARK
    if world.ending or not world.round:
        title = ENDINGS[world.ending] if world.ending else "The heroes gather"
        stamp(canvas, label(title, ink, TITLE), (WIDTH / 2, _LINE))
        return
    rounds = label(f"Round {world.round} of {world.rounds}", ink, TITLE)
    stamp(canvas, rounds, (MARGIN + 8, _LINE), "lm")
    time = row([label(world.phase.title(), ink, TITLE), _sun_or_moon(world.phase)], 12)
    stamp(canvas, time, (WIDTH - MARGIN - 4, _LINE), "rm")


def positions(position: Position, valley: Valley) -> dict[int, Point]:
    players, found = position.world.players, dict[int, Point]()
    for place in {player.place for player in players}:
        here = [seat for seat, player in enumerate(players) if player.place is place]
        x, y = valley.stand(place)
        for at, seat in enumerate(here):
            inward, down = _OFFSETS[len(here) - 1][at]
            if place is Place.TAVERN:
                found[seat] = x + (at - (len(here) - 1) / 2) * min(70, 230 / len(here)), y
            else:
                found[seat] = x + math.copysign(inward, RIVER - x), y + down
    return found


def _paces(valley: Valley, move: Moved) -> Iterator[Point]:
    start, end = valley.stand(move.origin), valley.stand(move.place)
    bends = [] if start[0] == end[0] else [(start[0], BRIDGE), (end[0], BRIDGE)]
    for (x, y), (far_x, far_y) in pairwise([start, *bends, end]):
        steps = round(math.dist((x, y), (far_x, far_y)) / _PACE)
        for n in range(steps):
            yield x + (far_x - x) * n / steps, y + (far_y - y) * n / steps


def draw_trails(canvas: Image.Image, valley: Valley, moves: Collection[Moved]) -> None:
    for lane, move in enumerate(moves):
        aside = (lane - (len(moves) - 1) / 2) * 10
        footstep = nested_discs(22, (11, DARK), (9, WHITE), (7, seat_colour(move.seat))).sprite()
        for x, y in _paces(valley, move):
            stamp(canvas, footstep, (x + aside, y + aside))
        x, y = valley.stand(move.origin)
        stamp(canvas, token(move.seat, 36), (x + aside, y + aside))


def draw_figures(
    canvas: Image.Image, position: Position, valley: Valley, moved: Collection[int]
) -> None:
    standing = positions(position, valley)
    for seat in moved:
        stamp(canvas, shape(star(12, 0.8), 104, WHITE, DARK, 2), standing[seat])
    for seat in sorted(standing):
        stamp(canvas, seat_piece(position, seat, FIGURE), standing[seat])
    for seat, (x, y) in sorted(standing.items()):
        if position.world.players[seat].fight:
            stamp(canvas, medallion("crossed-swords", 40, BLOOD, WHITE), (x + 24, y - 26))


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
    tavern = label(position.pack.name(Place.TAVERN), PAPER, HEADING, 170)
    stamp(canvas, pill([tavern], WOOD), (RIVER, BRIDGE + 34), "mt")
    draw_figures(canvas, position, valley, latest.keys())
    draw_plates(canvas, position, subject, winners)
    return canvas
