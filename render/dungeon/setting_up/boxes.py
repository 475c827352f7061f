"""What is still in the box: the cards and the tiles that can be picked."""

from collections import Counter
from collections.abc import Mapping
from math import ceil, sqrt

from PIL.Image import Image, Resampling

from render.dungeon.board.figures import portrait, portrait_of
from render.dungeon.board.floors import both_sides
from render.dungeon.cards.signs import edged
from render.dungeon.theme import BRICK, CRYSTALS, DEEP, MAP_TOP, MARGIN, RIM
from render.kit.boxes import draw_box
from render.kit.colours import GOLD, PAPER, WHITE
from render.kit.page import WIDTH
from render.kit.signs import flag
from render.kit.sprites import Rect, Sprite, row, stamp
from render.kit.text import Style, label
from rules.core.engine.choices import Choice
from rules.dungeon.model.bound import Position
from rules.dungeon.model.choices import Cards, TileSide
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.terms import Rank
from rules.dungeon.model.world import Piece
from rules.dungeon.play.building import spare_tiles
from rules.dungeon.play.chosen.cards import PickCards
from rules.dungeon.play.chosen.decision import plan_of

ChoiceLetters = Mapping[Choice, str]
FLAG = 58, 66
_GAP, _TALLEST, _CAPTION = 12, 170, 52
_MOST_CARDS, _MOST_TILES = 24, 12
"""The menus have any more."""
_NAME = Style(size=44)


def _grid(canvas: Image, items: int, across: int, tallest: int) -> list[Rect]:
    width = (WIDTH - 2 * MARGIN + _GAP) // across
    height = min(tallest, (canvas.height - MAP_TOP - _GAP) // max(1, ceil(items / across)))
    corners = ((MARGIN + n % across * width, MAP_TOP + n // across * height) for n in range(items))
    return [(x, y, x + width - _GAP, y + height - _GAP) for x, y in corners]


def _face(pack: Pack, card: str, side: int) -> Sprite:
    if gear := pack.gear.get(card):
        return edged(gear.icon, side, CRYSTALS[gear.slot])
    if pack.models[card].rank is Rank.PET:
        return edged(pack.models[card].icon, side, PAPER)
    return portrait(portrait_of(pack, Piece.MONSTER.tag(0), card), side)


def shown_cards(position: Position, question: PickCards) -> list[str]:
    on_offer = (choice.card for choice in question.cards(position))
    cards = {*plan_of(position).cards[question.group], *on_offer}
    return [card for card in position.pack.entries if card in cards][:_MOST_CARDS]


def draw_cards(
    canvas: Image, position: Position, question: PickCards, letters: ChoiceLetters
) -> None:
    """Those that are in have a gold rim, and their number."""
    pack, picked = position.pack, Counter(plan_of(position).cards[question.group])
    cards = shown_cards(position, question)
    boxes = _grid(canvas, len(cards), 1 if len(cards) <= 8 else 2, _TALLEST)
    for card, box in zip(cards, boxes, strict=True):
        left, top, right, bottom = box
        middle, side = (top + bottom) / 2, min(bottom - top - 14, 120)
        draw_box(canvas, box, BRICK if picked[card] else DEEP, GOLD if picked[card] else BRICK, RIM)
        stamp(canvas, _face(pack, card, side), (left + _GAP, middle), "lm")
        own = (tag for c, tag in letters.items() if isinstance(c, Cards) and c.card == card)
        signs = [label(f"{picked[card]} picked", GOLD, _NAME)] if picked[card] else []
        if signs := signs + [flag(tag, FLAG) for tag in own]:
            stamp(canvas, tail := row(signs, _GAP), (right - _GAP, middle), "rm")
            right -= tail.width + _GAP
        left += side + 2 * _GAP
        name = label(pack.name(card), WHITE, _NAME, right - left - _GAP)
        stamp(canvas, name, (left, middle), "lm")


def draw_spare_tiles(canvas: Image, position: Position, letters: ChoiceLetters) -> None:
    """Each with its front on the left."""
    tiles = spare_tiles(position)[:_MOST_TILES]
    boxes = _grid(canvas, len(tiles), max(1, round(sqrt(len(tiles) / 1.5))), WIDTH)
    for tile, (left, top, right, bottom) in zip(tiles, boxes, strict=True):
        sides, middle = both_sides(position.pack, tile), (left + right) / 2
        sides.thumbnail((right - left, bottom - top - _CAPTION), Resampling.BOX)
        stamp(canvas, sides, (middle, top + _CAPTION + sides.height / 2))
        name = label(position.pack.name(tile), WHITE, width=right - left)
        stamp(canvas, name, (middle, top + _CAPTION / 2))
        for flipped, way in ((False, -1), (True, 1)):
            if tag := letters.get(TileSide(tile, flipped)):
                at = middle + way * sides.width / 4, top + _CAPTION + sides.height / 2
                stamp(canvas, flag(tag, FLAG), at)
