"""Leagues as their organisers and players see them."""

import asyncio
import csv
from contextlib import asynccontextmanager
from io import StringIO

from tests.e2e.reviewer import in_this_process
from tests.e2e.server import MINUTE, labels_of, serving

STILL = "Pictures: Still"
SEATED = """SELECT channel_id, user_id FROM games JOIN seats ON id = game_id
            WHERE status = 'running' ORDER BY id, seat"""
AWAITED = SEATED.replace("ORDER", "AND json_extract(body, '$.wait') NOT NULL ORDER")


@asynccontextmanager
async def hosting(tmp_path, names, **options):
    """A server whose bot may open threads. `names` may be a number of people."""
    names = [f"P{n:03}" for n in range(names)] if isinstance(names, int) else names
    async with serving(tmp_path / "games.db", names, toy=True, **options) as server:
        in_this_process(server)
        await server.set_bot_permissions(create_public_threads=True)
        yield server


async def open_league(server, game="kingdom", options=(), name="Cup", by=None):
    """Returns its sign-up post."""
    organiser = by or server.users[0]
    draft = await organiser.slash("league new", game=game, name=name)
    for option in options:
        draft = await organiser.choose(draft, option)
    await organiser.press(draft, "Open sign-up")
    return server.last(organiser.channel)


async def begin_league(server, game="kingdom", options=(), players=None):
    """To the moment at which a small league's first round is open."""
    post = await open_league(server, game, [STILL, *options])
    for user in players or server.users:
        await user.press(post, "Join")
    await server.users[0].press(post, "Start")
    await server.wait(MINUTE)
    return post


def at_tables(server, query=SEATED):
    """For each running game: its players in seat order, each in its thread."""
    threads, found = {thread.id: thread for thread in server.channel.threads}, {}
    users = {user.id: user for user in server.users}
    for channel_id, user_id in server.query(query):
        if user_id in users:
            found.setdefault(channel_id, []).append(users[user_id].at(threads[channel_id]))
    return list(found.values())


def awaited(server):
    return [users[0] for users in at_tables(server, AWAITED)]


async def move_all(server, users):
    """Without interactions, so SimCord does not know to wait for the posts."""
    for user in users:
        await server.move_directly(user.channel, user)
    while sending := [*server.bot.services.sender._rounds.values()]:
        await asyncio.wait(sending)
    await server.wait(0)


async def play_round(server):
    """Its games end with default moves, and the next round opens."""
    threads = [users[0].channel.id for users in at_tables(server)]
    while users := [user for user in awaited(server) if user.channel.id in threads]:
        await move_all(server, users)
    await server.wait(MINUTE)


async def organise(user, *labels):
    screen = await user.press(await user.slash("league standings"), "Organise")
    for label in labels:
        screen = await (user.press if label in labels_of(screen) else user.choose)(screen, label)
    return screen


async def end_round(server):
    await organise(server.users[0], "End the round now", "End the round")
    await server.wait(2 * MINUTE)


async def csv_of(user):
    reply = await user.press(await user.slash("league standings"), "Download CSV")
    return await reply.attachments[0].read()


async def standings_of(user):
    """The downloaded rows, by name."""
    rows = csv.DictReader(StringIO((await csv_of(user)).decode("utf-8-sig")))
    return {row["Player"].removeprefix("'"): row for row in rows}
