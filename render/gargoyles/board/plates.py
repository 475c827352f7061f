"""Below the map: who plays which figure."""

from collections.abc import Mapping, Sequence

from render.gargoyles.board.layout import plate_boxes
from render.gargoyles.board.pieces import enemy_piece
from render.gargoyles.theme import DARK, FOE
from render.kit.colours import WHITE, Colour, mix
from render.kit.page import Canvas
from render.kit.seats import seat_colour, token
from render.kit.sprites import Sprite, stamp
from render.kit.text import BOLD, TIGHTEST, label, player_name
from rules.gargoyles.model.bound import Position

WORDS_LEFT = 58


def seat_piece(position: Position, seat: int, size: int) -> Sprite:
    role = position.world.players[seat].role
    if seat == position.world.villain_seat:
        return enemy_piece(position.pack.enemies[role], size)
    return token(seat, size, position.pack.heroes[role].icon)


def life_of(position: Position, seat: int) -> int:
    """A hero who is not yet on the map is unhurt; a villain who has left it is defeated."""
    world, role = position.world, position.world.players[seat].role
    unplaced = role in position.pack.heroes and role not in world.figures
    return position.pack.full_life(world, role) if unplaced else world.life_of(role)


def draw_plates(
    canvas: Canvas, position: Position, names: Sequence[str], lights: Mapping[int, Colour]
) -> None:
    world = position.world
    for seat, box in enumerate(plate_boxes(len(world.players))):
        left, top, right, bottom = box
        colour = FOE if seat == world.villain_seat else seat_colour(seat)
        light = lights.get(seat)
        canvas.paste(light or mix(colour, DARK, 0.7), box)
        middle, room = (top + bottom) / 2, right - left - WORDS_LEFT - 8
        stamp(canvas, seat_piece(position, seat, 48), (left + 30, middle))
        name = player_name(names[seat], seat)
        both = f"{name}: {position.pack.name(world.players[seat].role)}"
        words = both if BOLD.width(both) * TIGHTEST <= room else name
        ink = DARK if light else WHITE
        stamp(canvas, label(words, ink, BOLD, room), (left + WORDS_LEFT, middle), "lm")
