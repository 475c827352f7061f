"""One person who floods the bot, and many games that move at once."""

import asyncio
import threading
from contextlib import asynccontextmanager

from bot.commands.user_limiter import MOST_AT_WORK, MOST_IN_FLIGHT
from bot.delivery.outbox_sender import AT_ONCE
from bot.table.lobby import computer_seats, lobbies
from bot.table.transaction.people import Person
from bot.table.transaction.tables import Request
from bot.table.turns import moves
from bot.ui.pictures.renderer import JOBS_AT_ONCE
from rules.core.engine.prompts import Answer
from storage.rows import Place
from tests.faults import audit
from tests.faults.live import Sketcher
from tests.faults.process import PATIENCE, until

FLOOD = 40


class Gate:
    """Holds up whatever is drawn through it, and counts how much that is at once."""

    def __init__(self):
        self.open = threading.Event()
        self.inside = []
        self.most = 0

    def draw(self, subject):
        self.inside.append(subject)
        self.most = max(self.most, len(self.inside))
        assert self.open.wait(PATIENCE)
        self.inside.pop()
        return Sketcher.board(None, subject)


@asynccontextmanager
async def database_stuck(live):
    """Neither of its connections answers."""
    database, freed = live.bot.services.tables.database, threading.Event()
    await database._reader.create_function("stuck", 0, freed.wait)
    query = asyncio.create_task(database.latest.rows("SELECT stuck()"))
    try:
        async with database.reading():
            yield
    finally:
        freed.set()
        await query


async def flood(live, party, command, **options):
    send = live.stand_in.interactions.slash
    sent = [await send(party.users[0], party.channel, command, **options) for _ in range(FLOOD)]
    replies = [asked.reply for asked in sent]
    await until(lambda: sum(reply.done() for reply in replies) == FLOOD - MOST_IN_FLIGHT)
    return replies


async def test_a_flood_is_refused_without_the_database_and_holds_up_nobody_else(live):
    gate = Gate()

    class Slow(Sketcher):
        overview = staticmethod(gate.draw)

    noisy, quiet = live.party(), live.party()
    await live.begin(Slow)
    try:
        async with database_stuck(live):
            replies = await flood(live, noisy, "board")
        for reply in replies[MOST_IN_FLIGHT:]:
            assert "still working on your last 8 commands" in reply.result()["content"]
        await until(lambda: len(gate.inside) >= MOST_AT_WORK)

        await live.take_turn(quiet)
        await live.delivered()
        assert (len(gate.inside), quiet.latest_turn()["attachments"] != []) == (MOST_AT_WORK, True)
    finally:
        gate.open.set()
    assert all(reply["attachments"] for reply in await asyncio.gather(*replies[:MOST_IN_FLIGHT]))
    await live.take_turn(noisy)


async def test_a_flood_of_typing_gets_no_suggestions_and_costs_no_command(live):
    party = await live.begin()
    async with database_stuck(live):
        replies = await flood(live, party, "rules", typing=True, query="a")
        command = await live.stand_in.interactions.slash(party.users[0], party.channel, "turn")
        await until(lambda: command.acknowledged)

    suggested = [bool(reply["choices"]) for reply in await asyncio.gather(*replies)]
    assert suggested.count(True) == MOST_IN_FLIGHT
    assert (await command.reply)["components"]


async def test_thirty_turns_that_end_together_are_drawn_a_few_at_a_time_and_all_arrive(live):
    gate = Gate()

    class Slow(Sketcher):
        board = staticmethod(gate.draw)

    def by(user, channel):
        return Request(Person(user, f"Player {user}"), Place(channel.guild_id, channel.id))

    async def begin(channel):
        await lobbies.open_lobby(tables, by(1, channel), "kingdom")
        await lobbies.join(tables, by(2, channel))
        return await lobbies.start(tables, by(1, channel))

    async def end_turn(table, channel):
        while table.row.announced == 1:
            prompt = table.blocking()[0]
            request = by(table.row.seats[prompt.seat].user_id, channel)
            table = await moves.play(
                tables, request, prompt.seat, Answer(prompt.id, prompt.default)
            )

    channels = [live.stand_in.add_channel() for _ in range(30)]
    await live.start(Slow)
    await live.pragma("synchronous = OFF")
    tables = live.bot.services.tables
    try:
        begun = await asyncio.gather(*map(begin, channels))
        await asyncio.gather(*map(end_turn, begun, channels))
        await until(lambda: len(gate.inside) >= JOBS_AT_ONCE)
    finally:
        gate.open.set()
    await live.delivered()
    await live.stop()

    due = await audit.boards_due(live.database)
    assert [len(boards) for boards in due.values()] == [2] * 30
    assert audit.boards_shown(channels) == due
    assert gate.most == JOBS_AT_ONCE


async def test_boards_of_watched_tables_hold_up_no_table_of_people(live):
    gate = Gate()

    class Slow(Sketcher):
        def board(self, subject):
            watched = all("bot" in name for name in subject.names)
            return gate.draw(subject) if watched else super().board(subject)

    party = await live.begin(Slow)
    await live.pragma("synchronous = OFF")
    tables, posts = live.bot.services.tables, len(party.channel.messages)
    await live.bot.services.computers.close()
    try:
        for _ in range(AT_ONCE + 2):
            channel = live.stand_in.add_channel()
            request = Request(Person(1, "Watcher"), Place(channel.guild_id, channel.id))
            await lobbies.open_lobby(tables, request, "kingdom")
            await computer_seats.only_watch(tables, request)
        await until(lambda: gate.inside)

        await live.take_turn(party)
        await until(lambda: len(party.channel.messages) > posts)
        assert party.latest_turn()["attachments"]
    finally:
        gate.open.set()
    await live.delivered()
