"""A seat's Action cards, laid out above its hero."""

from collections.abc import Sequence
from functools import lru_cache
from typing import assert_never

from PIL import Image

from render.kingdom.cards.rooms import banner, banner_colour
from render.kingdom.cards.signs import kind_sign
from render.kingdom.theme import CORNER, GAP, MIDDLE, Decor, dungeon_wall
from render.kit.arrows import turning_arrow
from render.kit.boxes import box_sprite
from render.kit.colours import FLAVOUR_INK, GOLD, INK, PAPER, WHITE, Colour, mix
from render.kit.fonts import Face
from render.kit.icons import icon
from render.kit.page import WIDTH
from render.kit.pen import nested_boxes, placed, star
from render.kit.seats import token
from render.kit.sprites import Sprite, bearing, narrowed, row, stamp
from render.kit.text import PLAIN, Style, label, two_lines, wrapped
from rules.kingdom.model import actions
from rules.kingdom.model.content import ActionCard, HeroCard
from rules.kingdom.model.terms import Way
from rules.kingdom.text.cards import action_text, hero_text

NAME = Style(size=40)
PADDING = 20
MARGIN = 24
_NUMERAL = Style(size=104)
_VERB = Style(size=72)
_LEADING = 42
_HEAD, _ART, _MOVE = 102, 160, 108
_HERO_TEXT = 200
_FULL = WIDTH - 2 * MARGIN
_WALKING: Colour = (44, 92, 156)
_CLAIMING: Colour = (156, 60, 40)
_STAYING: Colour = (32, 116, 100)
_MEDDLING: Colour = (120, 56, 140)


def card_width(columns: int) -> int:
    return (_FULL - GAP * (columns - 1)) // columns


def card_lines(card: ActionCard, width: int) -> list[str]:
    return wrapped(action_text(card), PLAIN, width - 2 * PADDING)


def _lines_and_inks(card: ActionCard, width: int) -> list[tuple[str, Colour]]:
    rules = [(line, INK) for line in card_lines(card, width)]
    return rules + [(line, FLAVOUR_INK) for line in wrapped(card.quote, PLAIN, width - 2 * PADDING)]


def _colour(card: ActionCard) -> Colour:
    action = card.does
    bumps = isinstance(action, actions.Move) and action.bump
    hurts = any(effect.involves_other for ability in card.abilities for effect in ability.do)
    if bumps or hurts or actions.names_rival(action):
        return _MEDDLING
    several = isinstance(action, actions.StepTwice | actions.Whirl)
    if several or (isinstance(action, actions.Move) and action.grab):
        return _CLAIMING
    return _WALKING if isinstance(action, actions.WALKING) else _STAYING


def _movement(card: ActionCard) -> Sprite:
    """How far, between the arrows for the ways that it may go."""
    match action := card.does:
        case actions.Move():
            reach = label(str(action.count), INK, _NUMERAL)
        case actions.StepTwice():
            reach = label("1+1", INK, _NUMERAL)
        case actions.Seek():
            reach = kind_sign(action.kind, 88)
        case actions.Shove():
            reach = label("SHOVE", INK, NAME)
        case actions.Whirl():
            return label("GRAB 2", INK, _VERB)
        case actions.Switch():
            return label("SWAP", INK, _VERB)
        case actions.Rest():
            return label("REST", INK, _VERB)
        case _:
            assert_never(action)
    ways, colour = {arrow.way for arrow in card.arrows}, _colour(card)
    before = [turning_arrow(84, colour, clockwise=False)] if Way.COUNTERCLOCKWISE in ways else []
    after = [turning_arrow(84, colour, clockwise=True)] if Way.CLOCKWISE in ways else []
    return row([*before, reach, *after], 16)


@lru_cache(maxsize=16)
def _action_card(card: ActionCard, width: int, lines: int) -> Sprite:
    colour, room, x = _colour(card), width - 2 * PADDING, width / 2
    rule = _HEAD + _ART + _MOVE
    height = rule + lines * _LEADING + 2 * PADDING
    art = x, _HEAD + _ART / 2
    pen = nested_boxes((width, height), (0, INK, CORNER + 6), (3, PAPER, CORNER + 3))
    pen.box((10, 10, width - 10, _HEAD + _ART), colour, CORNER - 2)
    pen.box((10, 10, width - 10, _HEAD), mix(colour, INK, 0.5), 12, (True, True, False, False))
    pen.polygon(placed(star(16, 0.8), art, _ART / 2 - 3), mix(colour, WHITE, 0.16))
    pen.box((PADDING, rule, width - PADDING, rule + 3), mix(PAPER, colour, 0.4))
    sprite = pen.sprite()
    name = two_lines(card.name, NAME, room)
    for index, line in enumerate(name):
        y = _HEAD / 2 + 4 + (index - (len(name) - 1) / 2) * _LEADING
        stamp(sprite, label(line, WHITE, NAME, room), (x, y))
    stamp(sprite, icon(card.icon, 116, PAPER), art)
    stamp(sprite, narrowed(_movement(card), room), (x, rule - _MOVE / 2))
    for index, (line, ink) in enumerate(_lines_and_inks(card, width)):
        y = rule + PADDING + (index + 0.45) * _LEADING
        stamp(sprite, label(line, ink, PLAIN, room), (x, y))
    return sprite


def hero_lines(hero: HeroCard) -> list[str]:
    return wrapped(hero_text(hero), PLAIN, _FULL - _HERO_TEXT - PADDING)


@lru_cache(maxsize=8)
def _hero_card(seat: int, hero: HeroCard) -> Sprite:
    room = _FULL - _HERO_TEXT - PADDING
    lines = [(line, WHITE) for line in hero_lines(hero)]
    lines += [(line, GOLD) for line in wrapped(hero.quote, PLAIN, room)]
    height = 100 + max(len(lines), 2) * _LEADING + 12
    sprite = banner(seat, (_FULL, height)).copy()
    stamp(sprite, token(seat, 156, hero.icon), (_HERO_TEXT / 2, height / 2))
    stamp(sprite, label(hero.name, GOLD, Style(Face.TITLE, 52), room), (_HERO_TEXT, 50), "lm")
    for index, (line, ink) in enumerate(lines):
        stamp(sprite, label(line, ink, PLAIN, room), (_HERO_TEXT, 110 + index * _LEADING), "lm")
    return sprite


def _no_cards(seat: int) -> Sprite:
    ground = mix(banner_colour(seat), INK, 0.6)
    sprite = box_sprite((_FULL, 120), ground, ground, radius=CORNER)
    return bearing(sprite, label("No Action cards in hand", PAPER, NAME))


@lru_cache(maxsize=8)
def _backdrop(decor: Decor, height: int) -> Image.Image:
    """With a palette, which makes it a quarter of the size to keep."""
    wall = dungeon_wall(decor, (WIDTH, height)).sprite().convert("RGB")
    return wall.quantize(method=Image.Quantize.FASTOCTREE)


def draw_hand(decor: Decor, seat: int, hero: HeroCard, cards: Sequence[ActionCard]) -> Image.Image:
    columns = 2 if len(cards) > 3 else 3  # Four in a row would be too narrow for their text.
    width, shelves = card_width(columns), []
    for first in range(0, len(cards), columns):
        shelf = cards[first : first + columns]
        lines = max(len(_lines_and_inks(card, width)) for card in shelf)
        shelves.append(row([_action_card(card, width, lines) for card in shelf], GAP))
    shelves = [*(shelves or [_no_cards(seat)]), _hero_card(seat, hero)]
    height = 2 * MARGIN + sum(shelf.height + GAP for shelf in shelves) - GAP
    canvas, top = _backdrop(decor, height).convert("RGB"), MARGIN
    for sprite in shelves:
        stamp(canvas, sprite, (MIDDLE, top), "mt")
        top += sprite.height + GAP
    return canvas
