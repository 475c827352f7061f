"""Below the map: each seat's player, figure, life and skill tokens."""

from collections.abc import Sequence

from PIL import Image

from render.gargoyles.board.figures import villain
from render.gargoyles.board.layout import PLATE_HEIGHT, plate_boxes
from render.gargoyles.board.signs import heart, skill_token
from render.gargoyles.theme import DARK, FOE
from render.kit.boxes import draw_box
from render.kit.colours import GOLD, WHITE, mix
from render.kit.painter import Subject
from render.kit.seats import seat_colour, token
from render.kit.sprites import Sprite, stamp
from render.kit.text import BOLD, LEGIBLE, PLAIN, label, number_label, player_name
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.world import World

WORDS_LEFT, COUNTS_WIDTH = 80, 94
_LINES = 23, 59


def seat_piece(position: Position, seat: int, size: int) -> Sprite:
    emblem = position.pack.entries[position.world.players[seat].role].icon
    if seat == position.world.villain_seat:
        return villain(emblem, size)
    return token(seat, size, emblem)


def life_of(position: Position, seat: int) -> int:
    """A hero who is not yet on the map is unhurt; a villain who has left it is defeated."""
    world, role = position.world, position.world.players[seat].role
    unplaced = role in position.pack.heroes and role not in world.figures
    return position.pack.full_life(world, role) if unplaced else world.life_of(role)


def draw_plates(
    canvas: Image.Image, position: Position, subject: Subject[World], winners: Sequence[int]
) -> None:
    """An awaited seat's plate is lit in white, and a winner's in gold."""
    world = position.world
    for seat, box in enumerate(plate_boxes(len(world.players))):
        left, top, right, _ = box
        player, is_villain = world.players[seat], seat == world.villain_seat
        colour = FOE if is_villain else seat_colour(seat)
        light = GOLD if seat in winners else WHITE if seat in subject.view.awaited else None
        ink, faint = (DARK, DARK) if light else (WHITE, mix(colour, WHITE, 0.7))
        draw_box(canvas, box, light or mix(colour, DARK, 0.76), colour, 3, 12)
        stamp(canvas, seat_piece(position, seat, 68), (left + 42, top + PLATE_HEIGHT / 2))
        room = right - left - WORDS_LEFT - COUNTS_WIDTH
        words = (
            label(player_name(subject.names[seat], seat), ink, BOLD, room),
            label(position.pack.name(player.role), faint, PLAIN, room),
        )
        for line, y in zip(words, _LINES, strict=True):
            stamp(canvas, line, (left + WORDS_LEFT, top + y), "lm")
        counts = [(heart(34), life_of(position, seat))]
        if not is_villain:
            counts.append((skill_token(30), player.tokens))
        for (sign, number), y in zip(counts, _LINES, strict=False):
            stamp(canvas, sign, (right - 69, top + y))
            stamp(canvas, number_label(number, ink, LEGIBLE, 42), (right - 30, top + y))
