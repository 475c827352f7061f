"""A seat's shield (a hero's numbers and skills, or what the villain commands), and its cards."""

from collections import Counter

from PIL import Image

from render.gargoyles.board.plates import life_of, seat_piece
from render.gargoyles.board.scenery import night_sky
from render.gargoyles.board.signs import heart, skill_token
from render.gargoyles.cards.faces import CARD_WIDTH, LINE, card_face, lines_of
from render.gargoyles.theme import DARK, FOE, GAP, MARGIN, MIST, MOON
from render.kit.boxes import box_sprite
from render.kit.colours import GOLD, WHITE, Colour, mix
from render.kit.fonts import Face
from render.kit.layout import WIDTH
from render.kit.seats import seat_colour
from render.kit.signs import tally
from render.kit.sprites import Sprite, row, stamp
from render.kit.text import BOLD, PLAIN, Style, label
from rules.gargoyles.model.bound import Position
from rules.gargoyles.text.cards import card_text, day_text, enemy_text, hero_skills, sentence

_HEAD, _STATS = 132, 108
_TEXT_LEFT = 260
_TEXT_WIDTH = CARD_WIDTH - _TEXT_LEFT - 24
_LARGE = Style(size=52)
_HORIZON = 120
_TOP = 56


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
        for place, line in enumerate(lines_of(text, _TEXT_WIDTH))
    ]
    top = _HEAD + _STATS + 10 if numbers else _HEAD
    height, pitch = top + len(lines) * LINE + 20, (CARD_WIDTH - 30) / max(len(numbers), 1)
    sprite = box_sprite((CARD_WIDTH, height), mix(colour, DARK, 0.8), colour, 4, 16)
    _head(sprite, position, seat)
    for place, (heading, number) in enumerate(numbers.items()):
        x = 15 + (place + 0.5) * pitch
        stamp(
            sprite, box_sprite((round(pitch) - 10, _STATS), DARK, DARK, radius=10), (x, _HEAD), "mt"
        )
        stamp(sprite, label(str(number), WHITE, _LARGE), (x, _HEAD + 34))
        stamp(sprite, label(heading, MIST, PLAIN), (x, _HEAD + 82))
    for place, (heading, line) in enumerate(lines):
        y = top + (place + 0.5) * LINE
        stamp(sprite, label(heading, GOLD, BOLD, _TEXT_LEFT - 40), (24, y), "lm")
        stamp(sprite, label(line, WHITE, PLAIN, _TEXT_WIDTH), (_TEXT_LEFT, y), "lm")
    return sprite


def _head(sprite: Sprite, position: Position, seat: int) -> None:
    player, y = position.world.players[seat], _HEAD / 2 + 2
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
        card_face(position.pack.entries[card], card_text(position.pack, card), copies, colour)
        for card, copies in held.items()
    ]
    parts = [_shield(position, seat, colour), *(cards or [label("No cards in hand", MIST, PLAIN)])]
    canvas = night_sky(_TOP + sum(part.height + GAP for part in parts) - GAP + MARGIN, _HORIZON)
    top = _TOP
    for part in parts:
        stamp(canvas, part, (WIDTH / 2, top), "mt")
        top += part.height + GAP
    return canvas
