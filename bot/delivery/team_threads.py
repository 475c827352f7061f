"""A private thread for each team that has an opponent to keep its talk from."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.access import granted_in
from bot.delivery.postbox import Postbox, refused
from bot.table.letters import TeamNotice, TeamsChanged
from bot.table.seat_rights import departed
from bot.ui.markup import bold, escape, people
from bot.ui.screen import Screen

log = logging.getLogger(__name__)


@contextmanager
def _if_allowed(box: Postbox) -> Iterator[None]:
    """The game goes on without the thread."""
    try:
        yield
    except discord.HTTPException as error:
        if not refused(error):
            raise
        log.info("game %d: a team's thread could not be used (%s)", box.table.id, error.code)


async def _say(box: Postbox, thread_id: int, lines: list[str], suffix: str = "") -> None:
    thread = box.client.get_partial_messageable(thread_id)
    await box.send(
        thread, Screen(lines), discord.AllowedMentions.none(), silent=True, suffix=suffix
    )


async def _open(box: Postbox, team: int) -> int | None:
    table, place = box.table, box.table.row.place
    parent = box.client.get_channel(place.parent_id or place.channel_id)
    if not isinstance(parent, discord.TextChannel):
        return None
    mine = granted_in(parent, parent.guild.me, thread=True)
    if not (mine.create_private_threads and mine.send_messages_in_threads):
        return None
    thread = await parent.create_thread(
        name=f"{table.game.title} {table.id}: team talk",
        type=discord.ChannelType.private_thread,
        invitable=False,
    )
    async with box.tables.tend(table.id) as change:
        change.row.house.team_threads[team] = thread.id
    return thread.id


async def gather(box: Postbox, letter: TeamsChanged) -> None:
    """Open the threads that are missing, and make their members match the seats."""
    table = box.table
    async with box.tables.database.reading() as db:
        gone = await departed(db, table.row)
    left = {departure.user_id for departure in gone} | set(letter.leaving)
    for team, seats in enumerate(table.opposed_teams if table.running else ()):
        users = table.users(seats)
        with _if_allowed(box):
            thread_id = table.row.house.team_threads.get(team)
            thread_id = thread_id or (await _open(box, team) if len(users) > 1 else None)
            if thread_id is None:
                continue
            # A message comes first, since members cannot be changed while a thread is archived.
            greeting = f"Team talk for the game in <#{table.row.place.channel_id}>, and proposals."
            await _say(
                box, thread_id, [greeting, people(table.row.named(users))], suffix=f"t{team}"
            )
            for user in left - set(users):
                with _if_allowed(box):
                    await box.client.http.remove_user_from_thread(thread_id, user)
            for user in users:
                with _if_allowed(box):
                    await box.client.http.add_user_to_thread(thread_id, user)


async def tell(box: Postbox, notice: TeamNotice) -> None:
    """Never in public, whatever has become of the thread."""
    with _if_allowed(box):
        await _say(box, notice.thread_id, [bold(notice.title), *map(escape, notice.lines)])
