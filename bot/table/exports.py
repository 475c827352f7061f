"""A game as one JSON file: a keepsake for its players, or a bug report for its host."""

from base64 import b64encode
from contextlib import suppress
from typing import Any

import msgspec

from bot.table import recap
from bot.table.errors import Denied
from bot.table.table import CORRUPT, Table
from bot.table.tables import Request, Tables
from rules.core.events import seen_by
from storage import records
from storage.database import Session

FORMAT = 1
SAVED_AS_JSON = ("options", "snapshot", "body", "records")
OF_A_SEAT = ("role", "computer", "vacant")
"""Never a user id or a note."""


def _parsed(saved: bytes | str | None) -> Any:
    try:
        return None if saved is None else msgspec.json.decode(saved)
    except (msgspec.DecodeError, UnicodeError):
        raw = saved if isinstance(saved, bytes) else str(saved).encode()
        return {"unreadable": b64encode(raw).decode()}


def _opened(row: records.Row) -> records.Row:
    return {key: _parsed(value) if key in SAVED_AS_JSON else value for key, value in row.items()}


async def _document(db: Session, game_id: int, of_a_seat: tuple[str, ...]) -> dict[str, Any]:
    game, pack = await records.game(db, game_id), await records.pack(db, game_id)
    if game is None:
        raise Denied(f"There is no game number {game_id}.")
    seats = [_parsed(body) for body in await records.seats(db, game_id)]
    return {
        "slowdelve_export": FORMAT,
        "story": [],
        "seats": [{key: seat[key] for key in of_a_seat if key in seat} for seat in seats],
        "game": _opened(game),
        "moves": [_opened(move) for move in await records.moves(db, game_id)],
        "pack": pack and _opened(pack),
    }


async def for_a_bug_report(db: Session, game_id: int) -> bytes:
    """Any game, with every frame and hidden card, and with nobody's name."""
    document = await _document(db, game_id, (*OF_A_SEAT, "orders"))
    document["frames"] = [_opened(frame) for frame in await records.frames(db, game_id)]
    return msgspec.json.encode(document)


def _story(table: Table, chapters: list[recap.Chapter]) -> list[str]:
    words, names, lines = table.game.words, table.names, []
    for chapter in chapters:
        view = chapter.view(table)
        lines += [*words.events(view, seen_by(chapter.records, None), names), words.headline(view)]
    return lines + words.standings(table.view(None), names)


async def for_a_player(tables: Tables, request: Request) -> tuple[Table, bytes]:
    table = await tables.get(request)
    if not any(seat.user_id == request.person.id for seat in table.row.seats):
        raise Denied("Only this game's players can export it. /history shows it to anyone.")
    if table.row.status.open:
        raise Denied("A game can be exported once it is over, since the file shows every card.")
    if table.row.snapshot is None:
        raise Denied("That game never started, so there is nothing to export.")
    async with tables.database.reading() as db:
        document = await _document(db, table.id, ("name", *OF_A_SEAT))
        with suppress(Denied, *CORRUPT):  # A damaged game is exported without its story.
            document["story"] = _story(table, await recap.whole_story(db, table))
    return table, msgspec.json.format(msgspec.json.encode(document), indent=1)
