"""Flagging each choice's letter on the tiles where it ends or claims."""

from collections.abc import Sequence

from PIL import Image

from render.kingdom.cards.rooms import highlight
from render.kingdom.theme import BAND, HALO, LINES, ROOM, TEXT_LEFT, TEXT_WIDTH
from render.kit.painter import Mark
from render.kit.signs import FLAG, flag
from render.kit.sprites import Point, stamp
from rules.kingdom.model import events as ev
from rules.kingdom.model.bound import Position

OVER_ART, _IN_LINE = 4, 8
"""How many flags each part of a room can take."""


def _tiles(mark: Mark, position: Position) -> set[int]:
    tiles: set[int] = set()
    entered = None
    for event in mark.events:
        if isinstance(event, ev.Entered):
            entered = event.tile
        elif isinstance(event, ev.Landed | ev.Halted | ev.Switched | ev.HeroPlaced):
            tiles.add(event.tile)
            entered = None
        elif isinstance(event, ev.Claimed):
            tiles.add(event.tile)
    if entered is not None:  # The forecast could see no further than the middle of the move.
        tiles.add(entered)
    if not tiles:  # A card that neither moves nor claims ends where its hero stands.
        for event in mark.events:
            if isinstance(event, ev.Played) and not position.pack.actions[event.action].arrows:
                return {position.world.heroes[event.seat].on_tile}
    return tiles


def tags_by_tile(marks: Sequence[Mark], position: Position) -> dict[int, list[str]]:
    tags: dict[int, list[str]] = {}
    for mark in marks:
        for tile in sorted(_tiles(mark, position)):
            tags.setdefault(tile, []).append(mark.tag)
    return tags


def _over_art(canvas: Image.Image, corner: Point, tags: Sequence[str]) -> None:
    columns, rows = (1 if len(tags) == 1 else 2), (1 if len(tags) <= 2 else 2)
    width, height = (BAND + HALO + 4) // columns, (72 + HALO + 2) // rows
    for index, tag in enumerate(tags):
        x, y = index % columns * width - HALO, index // columns * height - HALO
        stamp(canvas, flag(tag, (width, height)), (corner[0] + x, corner[1] + y), "lt")


def _in_line(canvas: Image.Image, corner: Point, tags: Sequence[str]) -> None:
    width = min(60, (TEXT_WIDTH + 8) // len(tags))
    for index, tag in enumerate(tags):
        at = corner[0] + TEXT_LEFT + index * width, corner[1] + LINES[2] + 2
        stamp(canvas, flag(tag, (width, 54)), at, "lm")


def draw_flags(canvas: Image.Image, corner: Point, tags: Sequence[str], *, on_card: bool) -> None:
    """Flags take the place of a card's art or of a hero's news, and only a crowd takes both."""
    highlight(canvas, corner, ROOM, FLAG)
    cut = OVER_ART if on_card else min(max(len(tags) - _IN_LINE, 0), OVER_ART)
    if tags[:cut]:
        _over_art(canvas, corner, tags[:cut])
    if tags[cut:]:
        _in_line(canvas, corner, tags[cut:])
