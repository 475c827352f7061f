"""Comparing the database with what the players were told and what the channels show.

Each check yields its findings, as sentences.
"""

import sqlite3
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from time import time
from unittest.mock import ANY

from bot.table.history import recap
from bot.table.settling import settle
from bot.table.transaction.game_library import GameLibrary
from bot.table.transaction.tables import Tables
from bot.ui.ids import Verb
from bot.ui.pictures.renderer import ANIMATED
from bot.ui.pictures.turns import turn_of
from bot.ui.screen import MOST_ALT
from render.catalogue import PAINTERS
from rules.catalogue import GAMES
from storage import games
from storage.database import Database
from tests.faults.players import controls


def query(database: Path, sql, *values):
    """Read-only, so that recovering from a kill is left to the bot."""
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True, timeout=60)) as db:
        return db.execute(sql, values).fetchall()


def damage(database):
    try:
        problems = [text for (text,) in query(database, "PRAGMA integrity_check") if text != "ok"]
        problems += query(database, "PRAGMA foreign_key_check")
    except sqlite3.DatabaseError as error:
        problems = [error]
    for problem in problems:
        yield f"The database is damaged: {problem}"


def _accounts_for(attempts, stored):
    """Whether the stored answers are the confirmed ones in order, plus only unanswered ones."""
    reached = {0}
    for attempt in attempts:
        taken = {n + 1 for n in reached if n < len(stored) and attempt.key in (None, stored[n])}
        if attempt.confirmations:
            reached = taken
        elif attempt.unanswered:
            reached |= taken
    return len(stored) in reached


def wrong_moves(database, attempts):
    tried, stored = defaultdict(list), defaultdict(list)
    for attempt in attempts:
        tried[attempt.game_id, attempt.seat].append(attempt)
        if attempt.confirmations > 1:
            yield f"Game {attempt.game_id}: one move was confirmed twice."
    by_people = "SELECT game_id, seat, answer FROM moves WHERE author = 'player' ORDER BY number"
    for game_id, seat, answer in query(database, by_people):
        stored[game_id, seat].append(answer)
    for whose in sorted({*tried, *stored}):
        if not _accounts_for(tried[whose], stored[whose]):
            confirmed = sum(attempt.confirmations for attempt in tried[whose])
            yield (
                f"Game {whose[0]}, seat {whose[1]}: a move was lost or applied twice "
                f"({confirmed} confirmed, {len(stored[whose])} stored)."
            )
    astray = "SELECT id FROM games WHERE version != (SELECT count(*) FROM moves WHERE game_id = id)"
    for (game_id,) in query(database, astray):
        yield f"Game {game_id}: its state and its moves disagree."


def _board_in(alt):
    return alt.removeprefix(f"{ANIMATED} ")[: MOST_ALT - len(ANIMATED) - 10]


def boards_shown(channels, since=None):
    """By game: the alt text of every board posted, in order. Only a post's last one has any.

    `since` is how many posts to pass over, by channel id.
    """
    shown = defaultdict(list)
    for channel in channels:
        for post in channel.messages[since[channel.id] if since else 0 :]:
            for control, _ in controls(post, Verb.DETAILS):
                for picture in post["attachments"]:
                    shown[control.game_id] += [ANY] * (control.last - control.first)
                    shown[control.game_id].append(_board_in(picture["description"]))
    return shown


async def boards_due(database, skipped=None):
    """By game: the alt text of every finished turn's board, in order.

    `skipped` is how many boards to pass over, by game.
    """
    due = defaultdict(list)
    async with Database.inspecting(database) as opened:
        tables = Tables(opened, GameLibrary(GAMES), settle, time)
        async with opened.reading() as db:
            framed = await db.rows("SELECT DISTINCT game_id, move FROM frames ORDER BY 1, 2")
            ids = {game_id for game_id, _ in framed}
            loaded = {each: await tables.load(db, await games.by_id(db, each)) for each in ids}
        for game_id, move in framed:
            table = loaded[game_id]
            painter = PAINTERS[table.row.kind](table.game)
            for chapter in await recap.story(tables, table, move - 1, move):
                alt = painter.describe("board", turn_of(table, chapter).after)
                due[game_id].append(_board_in(alt))
    for game_id, boards in due.items():
        del boards[: (skipped or {}).get(game_id, 0)]
    return due


def wrong_posts(due, shown, posted_before=None, unsent=None):
    """By game, `posted_before` of the first boards and `unsent` of the last may be absent."""
    for game_id in sorted({*due, *shown}):
        boards, count = due[game_id], len(shown[game_id])
        if not any(
            boards[first : first + count] == shown[game_id]
            and len(boards) - first - count <= (unsent or {}).get(game_id, 0)
            for first in range((posted_before or {}).get(game_id, 0) + 1)
        ):
            yield (
                f"Game {game_id}: a turn's post is missing, repeated or out of order "
                f"({len(boards)} turns, {count} boards)."
            )
