"""A choice among a few cards: of the treasure deck, or of what a Hero wears."""

from PIL.Image import Image

from render.dungeon.cards.signs import edged, title
from render.dungeon.theme import CRYSTALS, DEEP, MARGIN, RIM, SPENT, backdrop
from render.kit.boxes import draw_box
from render.kit.colours import PAPER, WHITE, mix
from render.kit.page import WIDTH
from render.kit.painter import Subject
from render.kit.signs import flag
from render.kit.sprites import stamp
from render.kit.text import Style, label, two_lines
from rules.core.engine.choices import Pick
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.world import World
from rules.dungeon.text.cards import card_in_brief

_TOP, _CARD, _GAP = 120, 220, 16
_TEXT = Style(size=42)
_LEFT = MARGIN + 150


def cards_offered(pack: Pack, subject: Subject[World]) -> list[str]:
    """Empty unless play has begun, and every choice is such a card."""
    models = (key for key, model in pack.models.items() if model.wonder or model.booty)
    names = [choice.name for choice in subject.choices if isinstance(choice, Pick)]
    if not subject.view.world.round or len(names) < len(subject.choices):
        return []
    return names if {*names} <= {*pack.gear, *models} else []


def draw_pick(pack: Pack, subject: Subject[World], cards: list[str]) -> Image:
    canvas = backdrop(_TOP + len(cards) * (_CARD + _GAP) - _GAP + MARGIN)
    stamp(canvas, title("Pick a card", 64, WIDTH), (WIDTH / 2, 60))
    room = WIDTH - MARGIN - 24 - _LEFT
    for n, card in enumerate(cards):
        top, entry = _TOP + n * (_CARD + _GAP), pack.entries[card]
        colour = CRYSTALS[pack.gear[card].slot] if card in pack.gear else SPENT
        box = MARGIN, top, WIDTH - MARGIN, top + _CARD
        draw_box(canvas, box, mix(colour, DEEP, 0.72), colour, RIM)
        stamp(canvas, edged(entry.icon, 96, PAPER), (MARGIN + 76, top + 150))
        if n < len(subject.marks) and subject.marks[n].tag:
            stamp(canvas, flag(subject.marks[n].tag, (72, 72)), (MARGIN + 76, top + 52))
        stamp(canvas, label(entry.name, WHITE, Style(size=56), room), (_LEFT, top + 52), "lm")
        for row, line in enumerate(two_lines(card_in_brief(pack, card), _TEXT, room)):
            stamp(canvas, label(line, PAPER, _TEXT, room), (_LEFT, top + 120 + 52 * row), "lm")
    return canvas
