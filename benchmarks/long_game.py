"""How long a look back over a very long game keeps every other table waiting.

The figure is the most CPU time that the bot's process, with all its threads, spends between two
passes of the event loop. Five Heroes end every turn at once, so that each move has a board.
"""

import asyncio
import sys
import tempfile
from collections.abc import Awaitable, Callable
from itertools import count
from pathlib import Path
from time import process_time, time

from bot.memory import collect_seldom
from bot.table.history import exports, recap
from bot.table.lobby import lobbies
from bot.table.management import moderation
from bot.table.settling import settle
from bot.table.transaction.game_library import GameLibrary
from bot.table.transaction.outbox_items import WatcherPost
from bot.table.transaction.people import Person
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Request, Tables
from bot.table.turns import moves
from bot.ui import buttons
from bot.ui.lookup import game_history
from bot.ui.pictures.renderer import Renderer
from bot.ui.pictures.turns import picture_of
from bot.ui.play.panel import Focus, panel_screen
from bot.ui.story import for_export
from bot.ui.turn_posts import watcher_post
from bot.workers.pool import Workers
from render.catalogue import PAINTERS
from rules.catalogue import GAMES
from rules.core.engine.prompts import Answer
from storage.database import Database
from storage.rows import Motion, Place

TARGET = 0.05
MOVES, PLAYERS, ROUNDS = 1100, 5, 3


def _by(user_id: int) -> Request:
    return Request(Person(user_id, f"Player {user_id}", manager=True), Place(1, 1))


async def _long_game(tables: Tables) -> Table:
    await lobbies.open_lobby(tables, _by(1), "dungeon")
    for user_id in range(2, PLAYERS + 1):
        await lobbies.join(tables, _by(user_id))
    table = await lobbies.start(tables, _by(1))
    while table.row.version < MOVES:
        prompt = table.blocking()[0]
        mover = _by(table.row.seats[prompt.seat].user_id)
        answer = Answer(prompt.id, prompt.choices[-1].key)
        table = await moves.play(tables, mover, prompt.seat, answer)
    return table


async def _longest_hold(work: Callable[[], Awaitable[object]]) -> float:
    longest = 0.0
    for _ in range(ROUNDS):
        task = asyncio.ensure_future(work())
        while not task.done():
            before = process_time()
            await asyncio.sleep(0)
            longest = max(longest, process_time() - before)
        assert task.result()
    return longest


async def _measure(tables: Tables, renderer: Renderer, workers: Workers) -> dict[str, float]:
    table = await _long_game(tables)

    async def turn() -> object:
        seat = table.row.seats[table.blocking()[0].seat]
        seat.acted = 0  # As for a substitute, to whom the whole game is new.
        return await panel_screen(tables, renderer, table, _by(seat.user_id).person, Focus(), ())

    async def history() -> object:
        story = await recap.whole_story(tables, table)
        more = buttons.more(table.id)
        return await game_history.history_screen(renderer, table, story, None, len(story), 0, more)

    async def replay() -> object:
        story = await recap.whole_story(tables, table)
        animation = await game_history.replay(renderer, table, story)
        chart = await game_history.chart(renderer, table, story)
        assert animation
        assert chart
        return animation, chart

    async def digest() -> object:
        relay = WatcherPost(1, 0, 0, table.row.version)
        story = await recap.story(tables, table, relay.since, relay.through)
        return watcher_post(table, story, relay, ()), await picture_of(renderer, table, story)

    holds = {
        "A substitute's /turn": await _longest_hold(turn),
        "/history": await _longest_hold(history),
        "/replay and the score chart": await _longest_hold(replay),
        "A digest of the whole game": await _longest_hold(digest),
    }
    await moderation.decide(tables, _by(1), Motion.END)
    holds["/export"] = await _longest_hold(
        lambda: exports.for_a_player(tables, workers, _by(1), for_export, game_history.UPLOAD_LIMIT)
    )
    return holds


async def main(folder: Path) -> int:
    print(f"The longest hold on the event loop, after {MOVES:,} moves of Super Dungeon")
    database, workers = await Database.open(folder / "games.db"), Workers(1)
    renderer = Renderer(PAINTERS, workers)
    try:
        tables = Tables(database, GameLibrary(GAMES), settle, time, count(1).__next__)
        holds = await _measure(tables, renderer, workers)
    finally:
        await renderer.close()
        await workers.close()
        await database.close()
    for name, seconds in holds.items():
        print(f"  {name:<28} {1000 * seconds:.0f} ms")
    return int(max(holds.values()) > TARGET)


if __name__ == "__main__":
    collect_seldom()
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(asyncio.run(main(Path(scratch))))
