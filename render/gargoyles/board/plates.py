"""Below the map: each seat's player, figure, life and skill tokens."""

from collections.abc import Sequence

from PIL import Image

from render.gargoyles.board.layout import PLATE_HEIGHT, plate_boxes
from render.gargoyles.board.pieces import villain
from render.gargoyles.board.signs import heart, skill_token
from render.gargoyles.theme import DARK, FOE
from render.kit.colours import GOLD, WHITE, mix
from render.kit.painter import Subject
from render.kit.seats import seat_colour, token
from render.kit.slabs import slab
from render.kit.spelling import player_name
from render.kit.sprites import Sprite, stamp
from render.kit.text import BOLD, LEGIBLE, PLAIN, figure, label
from rules.gargoyles.model.world import Table, World

WORDS_LEFT, COUNTS_WIDTH = 80, 94
_LINES = 23, 59


def seat_piece(table: Table, seat: int, size: int) -> Sprite:
    emblem = table.pack.entries[table.world.players[seat].role].icon
    return villain(emblem, size) if seat == table.world.villain_seat else token(seat, size, emblem)


def life_of(table: Table, seat: int) -> int:
    """A hero who is not yet on the map is unhurt; a villain who has left it is defeated."""
    role = table.world.players[seat].role
    if role in table.world.figures:
        return table.world.figures[role].life or 0
    return table.pack.heroes[role].life if role in table.pack.heroes else 0


def draw_plates(
    canvas: Image.Image, table: Table, subject: Subject[World], winners: Sequence[int]
) -> None:
    """An awaited seat's plate is lit in white, and a winner's in gold."""
    world = table.world
    for seat, (left, top, right, bottom) in enumerate(plate_boxes(len(world.players))):
        player, evil = world.players[seat], seat == world.villain_seat
        colour = FOE if evil else seat_colour(seat)
        light = GOLD if seat in winners else WHITE if seat in subject.view.awaited else None
        ink, faint = (DARK, DARK) if light else (WHITE, mix(colour, WHITE, 0.7))
        slab(canvas, (left, top, right, bottom), light or mix(colour, DARK, 0.76), colour, 3, 12)
        stamp(canvas, seat_piece(table, seat, 68), (left + 42, top + PLATE_HEIGHT / 2))
        room = right - left - WORDS_LEFT - COUNTS_WIDTH
        words = (
            label(player_name(subject.names[seat], seat), ink, BOLD, room),
            label(table.pack.name(player.role), faint, PLAIN, room),
        )
        for line, y in zip(words, _LINES, strict=True):
            stamp(canvas, line, (left + WORDS_LEFT, top + y), "lm")
        counts = [(heart(34), life_of(table, seat))]
        counts += [(skill_token(30), player.tokens)] * (not evil)
        for (sign, number), y in zip(counts, _LINES, strict=False):
            stamp(canvas, sign, (right - 69, top + y))
            stamp(canvas, figure(number, ink, LEGIBLE, 42), (right - 30, top + y))
