"""One page for each step of a Chosen set-up, which shows what is being chosen."""

from collections.abc import Sequence

from PIL.Image import Image, new

from render.dungeon.setting_up import boxes, maps
from render.dungeon.theme import MAP_TOP, MARGIN, NIGHT
from render.kit.colours import GOLD
from render.kit.page import WIDTH
from render.kit.painter import Subject
from render.kit.sprites import stamp
from render.kit.text import Style, label
from rules.core.engine.choices import Choice
from rules.core.text.grammar import capital, listed
from rules.dungeon.model.bound import Position
from rules.dungeon.model.choices import Spot
from rules.dungeon.model.world import World
from rules.dungeon.play.building import spare_tiles
from rules.dungeon.play.chosen.cards import PickCards
from rules.dungeon.play.chosen.decision import SetUpQuestion, step_in_hand
from rules.dungeon.play.chosen.tiles import PickTile
from rules.dungeon.text import setting_up


def _offer(position: Position, subject: Subject[World]) -> tuple[SetUpQuestion, Sequence[Choice]]:
    question = step_in_hand(subject.view, position)
    return question, question.options(position)


def _spots(options: Sequence[Choice]) -> list[Spot]:
    return [choice for choice in options if isinstance(choice, Spot)]


def _heading(position: Position, question: SetUpQuestion, options: Sequence[Choice]) -> str:
    heading = capital(setting_up.task(position, question))
    if isinstance(question, PickTile):
        return f"{heading}: front (left) or back"
    spots = _spots(options)
    return f"{heading}, on tile {maps.tile_of(position, spots) + 1}" if spots else heading


def draw_set_up(position: Position, subject: Subject[World], height: int) -> Image:
    canvas, (question, options) = new("RGB", (WIDTH, height), NIGHT), _offer(position, subject)
    letters = {c: mark.tag for c, mark in zip(subject.choices, subject.marks, strict=False)}
    heading = label(_heading(position, question, options), GOLD, Style(size=54), WIDTH - 2 * MARGIN)
    stamp(canvas, heading, (WIDTH / 2, MAP_TOP / 2 - 10))
    if isinstance(question, PickCards):
        boxes.draw_cards(canvas, position, question, letters)
    elif isinstance(question, PickTile):
        boxes.draw_spare_tiles(canvas, position, letters)
    elif spots := _spots(options):
        maps.draw_squares(canvas, position, spots, letters)
    else:
        maps.draw_layout(canvas, position, options, letters)
    return canvas


def describe_set_up(position: Position, subject: Subject[World]) -> str:
    (question, options), name = _offer(position, subject), position.pack.name
    if isinstance(question, PickCards):
        shown = f"The cards: {listed([*map(name, boxes.shown_cards(position, question))])}"
    elif isinstance(question, PickTile):
        shown = f"Both sides of {listed([*map(name, spare_tiles(position))])}"
    elif spots := _spots(options):
        shown = f"A map of the tile. A blue outline holds the {len(spots)} squares on offer"
    else:
        tiles = [f"{n}, {name(laid.tile)}" for n, laid in enumerate(position.world.laid, 1)]
        shown = f"A map of the tiles as they lie: {'; '.join(tiles)}"
    return f"{_heading(position, question, options)}. {shown}."
