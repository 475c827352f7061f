"""Flagging each choice's letter on the tiles where it ends or claims."""

from collections.abc import Sequence
from itertools import pairwise

from render.kingdom.cards.rooms import halo
from render.kingdom.theme import PLATE, ROOM
from render.kit.page import Canvas
from render.kit.painter import Mark, Subject
from render.kit.signs import FLAG, flag
from render.kit.sprites import Point, stamp
from rules.kingdom.model import events as ev
from rules.kingdom.model.bound import Position
from rules.kingdom.model.world import World
from rules.kingdom.play.setup import Starter

IN_A_ROW = 4
ALSO = "+"
"""Before the letter of a move, on a card that it claims without ending there."""
_ROW_WIDTH, _HEIGHT = 172, 66


def _tiles(mark: Mark, position: Position) -> set[int]:
    tiles: set[int] = set()
    entered = None
    for last, event in pairwise([None, *mark.events]):
        if isinstance(event, ev.Entered):
            if isinstance(last, ev.Switched):  # The move only begins there.
                tiles.discard(last.tile)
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
            if isinstance(event, ev.Played) and (
                position.pack.shoves(event.action) or not position.pack.actions[event.action].arrows
            ):
                return {position.world.heroes[event.seat].on_tile}
    return tiles


def _end(mark: Mark) -> int | None:
    """Of the move of a card that the choice plays."""
    if not any(isinstance(event, ev.Played) for event in mark.events):
        return None
    moves = (each for each in mark.events if isinstance(each, ev.Entered | ev.Landed | ev.Halted))
    return next((event.tile for event in reversed([*moves])), None)


def tags_by_tile(marks: Sequence[Mark], position: Position) -> dict[int, list[str]]:
    tags: dict[int, list[str]] = {}
    for mark in marks:
        end = _end(mark)
        for tile in sorted(_tiles(mark, position)):
            tags.setdefault(tile, []).append(mark.tag if end in (None, tile) else ALSO + mark.tag)
    return tags


def flagged_tiles(subject: Subject[World], position: Position) -> dict[int, list[str]]:
    """Every answer to a trade leaves the move the same, so its letters would point at nothing."""
    trading = any(question.incidental for question in subject.view.masked.open_questions())
    return tags_by_tile(() if trading else subject.marks, position)


def flagged_seats(subject: Subject[World]) -> dict[int, str]:
    """For a choice of player, whose letter goes beside their plate."""
    pairs = zip(subject.choices, subject.marks, strict=False)
    return {choice.seat: mark.tag for choice, mark in pairs if isinstance(choice, Starter)}


def draw_seat_flag(canvas: Canvas, plate: Point, tag: str) -> None:
    stamp(canvas, flag(tag, (64, _HEIGHT)), (plate[0] - PLATE[0] / 2 - 4, plate[1]), "rm")


def draw_flags(canvas: Canvas, middle: Point, tags: Sequence[str]) -> None:
    """Over the room's art, clear of a card's value. Only a crowd reaches its words."""
    stamp(canvas, halo(ROOM, FLAG), middle)
    left, top = middle[0] - ROOM[0] / 2, middle[1] - ROOM[1] / 2
    width = min(64, _ROW_WIDTH // min(len(tags), IN_A_ROW))
    for index, tag in enumerate(tags):
        at = left + index % IN_A_ROW * width, top + index // IN_A_ROW * _HEIGHT
        height = width * 2 // 3 if tag.startswith(ALSO) else _HEIGHT
        stamp(canvas, flag(tag, (width, height)), at, "lt")
