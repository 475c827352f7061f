"""The one picture of a post or a page of history."""

import logging
from collections.abc import Sequence
from typing import Any

from bot.table.history.recap import Chapter
from bot.table.house_rules import PICTURES, STILL
from bot.table.transaction.table import Table
from bot.ui.pictures.renderer import Renderer
from bot.ui.screen import Picture
from render.kit.painter import Subject, Turn
from rules.core.engine.events import known_to, seen_by
from storage.values import Author

log = logging.getLogger(__name__)

STAND_IN = " (stand-in)"
MOST_ANIMATED = 4
"""Turns in one animation. A digest plays only its last few."""


def _board(table: Table, chapter: Chapter) -> Subject[Any]:
    names = table.names_at(chapter.frame.move)
    covered = {move.seat for move in chapter.moves if move.author is Author.STAND_IN}
    marked = [f"{name}{STAND_IN}" if seat in covered else name for seat, name in enumerate(names)]
    return Subject(chapter.view(table), marked, seen_by(chapter.records, None))


def turn_of(table: Table, chapter: Chapter) -> Turn[Any]:
    before = None
    if frame := chapter.previous:
        before = table.game.view(table.read_state(frame.format, frame.snapshot), None)
    return Turn(before, known_to(chapter.records, None), _board(table, chapter))


async def _drawn(renderer: Renderer, table: Table, chapters: Sequence[Chapter]) -> Picture | None:
    """It plays those turns, unless the table has chosen stills or pictures are queuing up."""
    if PICTURES.chosen(table.row.table_state.rules) is not STILL and not renderer.behind:
        turns = [turn_of(table, chapter) for chapter in chapters[-MOST_ANIMATED:]]
        if animation := await renderer.animate(table.game, turns):
            return animation
    return await renderer.draw(table.game, "board", _board(table, chapters[-1]))


async def picture_of(
    renderer: Renderer, table: Table, chapters: Sequence[Chapter]
) -> Picture | None:
    """None if even its alt text fails, which must not cost anyone their ping."""
    try:
        return await _drawn(renderer, table, chapters)
    except Exception:
        log.exception("game %d: a turn's picture could not be made", table.id)
        return None
