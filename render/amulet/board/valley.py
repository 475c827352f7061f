"""The whole valley in one picture, with the time of day, the heroes and the ways they came."""

from collections.abc import Sequence

from PIL import Image

from render.amulet.board.figures import draw_trail, figures
from render.amulet.board.layout import board_height, valley_of
from render.amulet.board.notices import Offers, draw_offers, draw_site
from render.amulet.board.plates import draw_map_key, draw_omens, draw_plates
from render.amulet.board.scenery import ink_of, scenery
from render.amulet.cards.cloth import ring, write
from render.amulet.theme import HEADING, INNER, MARGIN
from render.kit.colours import GOLD
from render.kit.page import Canvas, finished, page
from render.kit.painter import Subject
from render.kit.seats import seat_colour
from render.kit.sprites import stamp
from render.kit.text import Style, sentence
from rules.amulet.model import events as ev
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import Ending, Wear
from rules.amulet.model.world import World
from rules.amulet.text.gist import gist
from rules.core.text.grammar import count

ENDINGS = {
    Ending.SCORED: "The final count",
    Ending.WON: "The Omens are lifted",
    Ending.ESTATE: "Lost: the Estate has fallen",
    Ending.LEGEND_MISSED: "Lost: a legend survived",
    Ending.LEGENDS_LEFT: "Lost: legends remain",
    Ending.KNOCKOUTS: "Lost: too many knockouts",
    Ending.OUT_OF_TIME: "Lost: out of time",
}
_GIST = Style(size=44)


def _draw_heading(
    canvas: Canvas, position: Position, subject: Subject[World], *, travelling: bool
) -> None:
    world, ink = position.world, ink_of(position.world.phase)
    title = f"Round {world.round} of {world.rounds}" if world.round else "The heroes gather"
    write(canvas, title, (MARGIN, 30), INNER, ink, HEADING)
    news = ENDINGS[world.ending] if world.ending else gist(position, subject.events, subject.names)
    if (seat := subject.view.seat) is not None and travelling:
        player = world.players[seat]
        ready = count(len(player.having(Wear.READY)), "weapon")
        news = f"You are at the {position.pack.name(player.place)}, {ready} ready"
    if news:
        stamp(canvas, sentence(news, ink, _GIST, INNER), (MARGIN, 86), "lm")


def backdrop(position: Position, *, small: bool) -> Canvas:
    """The map without all that a turn changes."""
    world, pack = position.world, position.pack
    canvas = page(board_height(pack, world), None, small=small)
    canvas.paste(scenery(valley_of(pack), world.phase), (0, 0))
    draw_omens(canvas, position)
    draw_map_key(canvas, position)
    return canvas


def draw_board(
    position: Position, subject: Subject[World], winners: Sequence[int], offers: Offers
) -> Image.Image:
    valley, canvas = valley_of(position.pack), backdrop(position, small=subject.small)
    _draw_heading(canvas, position, subject, travelling=bool(offers))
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
    for sprite, at in figures(position, valley, subject.names, actors).values():
        stamp(canvas, sprite, at)
    draw_offers(canvas, valley, offers)
    draw_plates(canvas, position, subject, winners)
    return finished(canvas)
