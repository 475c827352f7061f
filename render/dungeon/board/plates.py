"""A plate for each Hero, under the map."""

from PIL import Image

from render.dungeon.board.layout import RIM, plate_boxes
from render.dungeon.cards.signs import crown, edged, heart, potion_sign, status_sign, wrath_sign
from render.dungeon.theme import DEEP, FAINT, SPENT
from render.kit.colours import INK, PAPER, WHITE, mix, readable_on
from render.kit.layout import Rect
from render.kit.painter import Subject
from render.kit.seats import seat_colour, token
from render.kit.signs import tally
from render.kit.slabs import slab
from render.kit.spelling import player_name
from render.kit.sprites import narrowed, stamp
from render.kit.text import Style, label
from rules.dungeon.model.stats import body
from rules.dungeon.model.world import Table, World
from rules.dungeon.play.combat.wrath import by_wrath

NAME_HEIGHT = 50
_STATUS = 38


def _draw_plate(
    canvas: Image.Image, table: Table, subject: Subject[World], seat: int, box: Rect
) -> None:
    (left, top, right, _), hero, model = box, table.world.heroes[seat], table.world.hero(seat)
    colour, lit = seat_colour(seat) if model else SPENT, seat in subject.view.awaited
    ink, middle, room = INK if lit else WHITE, (left + right) / 2, right - left - 20
    slab(canvas, box, WHITE if lit else mix(colour, DEEP, 0.75), colour, RIM)
    slab(canvas, (left, top, right, top + NAME_HEIGHT), colour, colour, RIM)
    name = label(player_name(subject.names[seat], seat), readable_on(colour), Style(size=38), room)
    stamp(canvas, name, (middle, top + NAME_HEIGHT / 2))
    portrait, beside = (left + 40, top + 88), (left + 70 + right - 6) / 2
    stamp(canvas, token(seat, 64, table.pack.models[hero.kind].icon), portrait)
    if not model:
        stamp(canvas, edged("skull", 48, PAPER), (beside, top + 88))
        stamp(canvas, label("Destroyed", INK if lit else FAINT, width=room), (middle, top + 150))
        return
    most = body(table, model).hearts
    hearts = tally(heart(44), f"{max(most - model.wounds, 0)}/{most}", ink, 44)
    stamp(canvas, narrowed(hearts, room - 62), (beside, top + (78 if model.statuses else 88)))
    pitch = min(_STATUS, (room - 62 - _STATUS) / max(1, len(model.statuses) - 1))
    for n, status in enumerate(model.statuses):
        x = beside + (n - (len(model.statuses) - 1) / 2) * pitch
        stamp(canvas, status_sign(status, _STATUS), (x, top + 118))
    wrath = crown(46) if by_wrath(table)[0] is model else wrath_sign(42)
    stamp(canvas, tally(potion_sign(42), hero.potions, ink, 40), (middle - room / 4, top + 155))
    stamp(canvas, tally(wrath, hero.wrath, ink, 40), (middle + room / 4, top + 155))


def draw_plates(canvas: Image.Image, table: Table, subject: Subject[World]) -> None:
    for seat, box in enumerate(plate_boxes(len(table.world.heroes), canvas.height)):
        _draw_plate(canvas, table, subject, seat, box)
