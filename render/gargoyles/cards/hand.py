"""A seat's shield, and its cards beneath."""

from collections import Counter

from PIL import Image

from render.gargoyles.board.scenery import night_sky
from render.gargoyles.cards.faces import card_face
from render.gargoyles.cards.shield import shield
from render.gargoyles.theme import FOE, GAP, MARGIN, MIST
from render.kit.layout import WIDTH
from render.kit.seats import seat_colour
from render.kit.sprites import stamp
from render.kit.text import PLAIN, label
from rules.gargoyles.model.bound import Position
from rules.gargoyles.text.cards import card_text

_HORIZON = 120
_TOP = 56


def draw_hand(position: Position, seat: int) -> Image.Image:
    colour = FOE if seat == position.world.villain_seat else seat_colour(seat)
    held = Counter(sorted(position.world.players[seat].hand.cards))
    cards = [
        card_face(position.pack.entries[card], card_text(position.pack, card), copies, colour)
        for card, copies in held.items()
    ]
    parts = [shield(position, seat, colour), *(cards or [label("No cards in hand", MIST, PLAIN)])]
    canvas = night_sky(_TOP + sum(part.height + GAP for part in parts) - GAP + MARGIN, _HORIZON)
    top = _TOP
    for part in parts:
        stamp(canvas, part, (WIDTH / 2, top), "mt")
        top += part.height + GAP
    return canvas
