"""A seat's shield, and its cards beneath."""

from collections import Counter

from PIL import Image

from render.gargoyles.board.layout import GAP, MARGIN
from render.gargoyles.board.sky import night_sky
from render.gargoyles.cards.faces import card_face
from render.gargoyles.cards.shield import shield
from render.gargoyles.theme import FOE, MIST
from render.kit.layout import WIDTH
from render.kit.seats import seat_colour
from render.kit.sprites import stamp
from render.kit.text import PLAIN, label
from rules.gargoyles.model.world import Table
from rules.gargoyles.text.cards import card_text, villain_card_text

_HORIZON = 120
_TOP = 56


def text_of(table: Table, card: str) -> str:
    pack = table.pack
    if card in pack.cards:
        return card_text(pack.cards[card])
    return villain_card_text(pack, pack.scenarios[table.world.scenario], card)


def draw_hand(table: Table, seat: int) -> Image.Image:
    colour = FOE if seat == table.world.villain_seat else seat_colour(seat)
    held = Counter(sorted(table.world.players[seat].hand.cards))
    cards = [
        card_face(table.pack.entries[card], text_of(table, card), copies, colour)
        for card, copies in held.items()
    ]
    parts = [shield(table, seat, colour), *(cards or [label("No cards in hand", MIST, PLAIN)])]
    canvas = night_sky(_TOP + sum(part.height + GAP for part in parts) - GAP + MARGIN, _HORIZON)
    top = _TOP
    for part in parts:
        stamp(canvas, part, (WIDTH / 2, top), "mt")
        top += part.height + GAP
    return canvas
