"""A seat's shield (a hero's numbers and skills, or what the villain commands), and its cards."""

import re
from collections import Counter

from PIL import Image

from render.gargoyles.board.plates import life_of, seat_piece
from render.gargoyles.board.signs import actions, heart, moon, skill_token
from render.gargoyles.cards.sky import night_sky
from render.gargoyles.theme import DARK, FOE, GAP, MARGIN, MIST, MOON, REACH, SKYLINE
from render.kit.boxes import box_sprite
from render.kit.colours import FLAVOUR_INK, GOLD, INK, PAPER, WHITE, Colour, mix
from render.kit.fonts import Face
from render.kit.icons import icon
from render.kit.page import WIDTH
from render.kit.pen import Pen
from render.kit.seats import seat_colour
from render.kit.signs import tally
from render.kit.sprites import Sprite, row, stamp
from render.kit.text import BOLD, PLAIN, Style, label, wrapped
from rules.core.packs.entries import Entry
from rules.core.text.grammar import count, repeated
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.content import HeroCard, VillainCard
from rules.gargoyles.text.cards import card_text, day_text, enemy_text, hero_skills, sentence

CARD_WIDTH = WIDTH - 2 * MARGIN
LINE = 44
_BAND, _HEAD = 148, 62
_LEFT = _BAND + 20
TEXT_WIDTH = CARD_WIDTH - _LEFT - 20
NAME, NAME_WIDTH = Style(size=42), 560
_SHIELD_HEAD, _STATS = 132, 108
_SKILL_LEFT = 260
_SKILL_WIDTH = CARD_WIDTH - _SKILL_LEFT - 24
_LARGE = Style(size=52)
_HORIZON = 120
_TOP = 56


def _price(card: Entry) -> Sprite | None:
    if isinstance(card, HeroCard):
        if card.reaction:
            return row([label("Reaction", MOON), icon("cycle", 36, MOON)], 10)
        return row([label(count(card.cost, "action"), REACH), actions(card.cost, 34)], 10)
    if isinstance(card, VillainCard) and card.moon:
        return row([label("Moon", MOON), moon(42)], 10)
    return None


def _blank(height: int, colour: Colour) -> Sprite:
    pen = Pen((CARD_WIDTH, height), zoom=2)
    pen.box((0, 0, CARD_WIDTH, height), colour, 16)
    right, bottom = CARD_WIDTH - 4, height - 4
    pen.box((4, 4, _BAND, bottom), mix(colour, DARK, 0.45), 12, (True, False, False, True))
    pen.box((_BAND, 4, right, _HEAD), SKYLINE, 12, (False, True, False, False))
    pen.box((_BAND, _HEAD, right, bottom), PAPER, 12, (False, False, True, False))
    return pen.sprite()


def lines_of(text: str, width: int) -> list[str]:
    """A sentence to a line, unless that takes more room."""
    flowing = wrapped(text, PLAIN, width)
    sentences = re.split(r"(?<=\.) ", text)
    apart = [line for sentence in sentences for line in wrapped(sentence, PLAIN, width)]
    return apart if len(apart) <= len(flowing) else flowing


def _card(card: Entry, text: str, copies: int, colour: Colour) -> Sprite:
    """As wide as the picture, so that its text can be read on a phone."""
    lines = [(line, INK) for line in lines_of(text, TEXT_WIDTH)]
    lines += [(line, FLAVOUR_INK) for line in wrapped(card.quote, PLAIN, TEXT_WIDTH)]
    height = _HEAD + max(len(lines), 2) * LINE + 22
    sprite = _blank(height, colour)
    stamp(sprite, icon(card.icon, 108, WHITE), (_BAND / 2 + 2, height / 2))
    name = repeated(card.name, copies)
    stamp(sprite, label(name, WHITE, NAME, NAME_WIDTH), (_LEFT, _HEAD / 2 + 2), "lm")
    if price := _price(card):
        stamp(sprite, price, (CARD_WIDTH - 20, _HEAD / 2 + 2), "rm")
    first = (_HEAD + height - 6 - (len(lines) - 1) * LINE) / 2
    for place, (line, ink) in enumerate(lines):
        stamp(sprite, label(line, ink, PLAIN, TEXT_WIDTH), (_LEFT, first + place * LINE), "lm")
    return sprite


def _contents(position: Position, seat: int) -> tuple[dict[str, int], dict[str, str]]:
    """Its numbers and its skills, each under its heading."""
    world, pack = position.world, position.pack
    if seat == world.villain_seat:
        scenario = pack.scenarios[world.scenario]
        minions = [enemy for kind in scenario.figures if not (enemy := pack.enemies[kind]).villain]
        return {}, {m.name: enemy_text(m) for m in minions} | {"At Day": day_text(pack, scenario)}
    hero = pack.heroes[world.players[seat].role]
    numbers = {
        "Actions": hero.actions,
        "Move": hero.move,
        "Glide": hero.glide,
        "Dice": hero.strength,
        "Range": hero.range,
    }
    return numbers, {name: sentence(text) for name, text in hero_skills(hero).items()}


def _shield(position: Position, seat: int, colour: Colour) -> Sprite:
    numbers, skills = _contents(position, seat)
    lines = [
        ("" if place else heading, line)
        for heading, text in skills.items()
        for place, line in enumerate(lines_of(text, _SKILL_WIDTH))
    ]
    top = _SHIELD_HEAD + _STATS + 10 if numbers else _SHIELD_HEAD
    height, pitch = top + len(lines) * LINE + 20, (CARD_WIDTH - 30) / max(len(numbers), 1)
    sprite = box_sprite((CARD_WIDTH, height), mix(colour, DARK, 0.8), colour, 4, 16)
    _head(sprite, position, seat)
    for place, (heading, number) in enumerate(numbers.items()):
        x = 15 + (place + 0.5) * pitch
        tile = box_sprite((round(pitch) - 10, _STATS), DARK, DARK, radius=10)
        stamp(sprite, tile, (x, _SHIELD_HEAD), "mt")
        stamp(sprite, label(str(number), WHITE, _LARGE), (x, _SHIELD_HEAD + 34))
        stamp(sprite, label(heading, MIST, PLAIN), (x, _SHIELD_HEAD + 82))
    for place, (heading, line) in enumerate(lines):
        y = top + (place + 0.5) * LINE
        stamp(sprite, label(heading, GOLD, BOLD, _SKILL_LEFT - 40), (24, y), "lm")
        stamp(sprite, label(line, WHITE, PLAIN, _SKILL_WIDTH), (_SKILL_LEFT, y), "lm")
    return sprite


def _head(sprite: Sprite, position: Position, seat: int) -> None:
    player, y = position.world.players[seat], _SHIELD_HEAD / 2 + 2
    stamp(sprite, seat_piece(position, seat, 108), (76, y))
    name = label(position.pack.name(player.role), MOON, Style(Face.TITLE, 64), 520)
    stamp(sprite, name, (148, y), "lm")
    life = f"{life_of(position, seat)}/{position.pack.full_life(position.world, player.role)}"
    counts = [tally(heart(54), life, size=_LARGE.size)]
    if seat != position.world.villain_seat:
        counts.append(tally(skill_token(48), player.tokens, size=_LARGE.size))
    stamp(sprite, row(counts, 32), (CARD_WIDTH - 28, y), "rm")


def draw_hand(position: Position, seat: int) -> Image.Image:
    colour = FOE if seat == position.world.villain_seat else seat_colour(seat)
    held = Counter(sorted(position.world.players[seat].hand.cards))
    cards = [
        _card(position.pack.entries[card], card_text(position.pack, card), copies, colour)
        for card, copies in held.items()
    ]
    parts = [_shield(position, seat, colour), *(cards or [label("No cards in hand", MIST, PLAIN)])]
    canvas = night_sky(_TOP + sum(part.height + GAP for part in parts) - GAP + MARGIN, _HORIZON)
    top = _TOP
    for part in parts:
        stamp(canvas, part, (WIDTH / 2, top), "mt")
        top += part.height + GAP
    return canvas
