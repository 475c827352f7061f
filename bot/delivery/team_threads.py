"""A private thread for each team that has an opponent to keep its talk from."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import discord

from bot.delivery.poster import Poster, refused
from bot.discord_api.access import granted_in
from bot.table import queries
from bot.table.transaction.notices import Happened, What
from bot.table.transaction.outbox_items import News, Notice, TeamNotice, TeamsChanged
from bot.ui.markup import people
from bot.ui.posts import notice_post
from bot.ui.screen import Picture, Screen

log = logging.getLogger(__name__)

RETIRED = (
    "**Do not use this thread.** The bot was restored from a backup, and an opponent may be in it. "
    "A team that needs a thread gets a new one."
)


@contextmanager
def _if_allowed(poster: Poster) -> Iterator[None]:
    """The game goes on without the thread."""
    try:
        yield
    except discord.HTTPException as error:
        if not refused(error):
            raise
        log.info("game %d: a team's thread could not be used (%s)", poster.table.id, error.code)


async def _say(
    poster: Poster,
    thread_id: int,
    lines: list[str],
    suffix: str = "",
    picture: Picture | None = None,
) -> None:
    thread = poster.client.get_partial_messageable(thread_id)
    await poster.send(
        thread, Screen(lines, picture), discord.AllowedMentions.none(), silent=True, suffix=suffix
    )


async def _open(poster: Poster, team: int) -> int | None:
    table, place = poster.table, poster.table.row.place
    parent = poster.client.get_channel(place.parent_id or place.channel_id)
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
    async with poster.tables.system_change(table.id) as change:
        change.row.table_state.team_threads[team] = thread.id
    return thread.id


async def _greet(poster: Poster, thread_id: int, users: list[int], suffix: str) -> None:
    greeting = f"Team talk for the game in <#{poster.table.row.place.channel_id}>, and proposals."
    await _say(poster, thread_id, [greeting, people(poster.table.row.named(users))], suffix)


async def _remove(poster: Poster, thread_id: int, users: Iterable[int]) -> None:
    """After a message, since members cannot be changed while a thread is archived."""
    for user in users:
        with _if_allowed(poster):
            await poster.client.http.remove_user_from_thread(thread_id, user)


async def _add(poster: Poster, thread_id: int, users: Iterable[int]) -> None:
    for user in users:
        with _if_allowed(poster):
            await poster.client.http.add_user_to_thread(thread_id, user)


async def _start_afresh(poster: Poster, team: int) -> int | None:
    """A new thread with the team in it, if the team has two people and the bot may open one."""
    users = poster.table.users(poster.table.opposed_teams[team])
    with _if_allowed(poster):
        if len(users) > 1 and (thread_id := await _open(poster, team)):
            await _greet(poster, thread_id, users, f"n{team}")
            await _add(poster, thread_id, users)
            return thread_id
    return None


async def _gather_team(poster: Poster, team: int, left: set[int]) -> None:
    """A thread that can no longer be used is replaced."""
    users = poster.table.users(poster.table.opposed_teams[team])
    if thread_id := poster.table.row.table_state.team_threads.get(team):
        with _if_allowed(poster):
            await _greet(poster, thread_id, users, f"t{team}")
            await _remove(poster, thread_id, left - set(users))
            await _add(poster, thread_id, users)
            return
    await _start_afresh(poster, team)


async def gather(poster: Poster, item: TeamsChanged) -> None:
    """Open the threads that are missing, and make their members match the seats."""
    table = poster.table
    for number, thread_id in enumerate(item.retired):
        with _if_allowed(poster):
            await _say(poster, thread_id, [RETIRED], f"r{number}")
            await poster.client.http.edit_channel(thread_id, archived=True)
    if not table.running:
        for team, thread_id in table.row.table_state.team_threads.items() if item.leaving else ():
            with _if_allowed(poster):
                await _say(poster, thread_id, ["A former player has left this game."], f"t{team}")
                await _remove(poster, thread_id, item.leaving)
        return
    departed = await queries.departed(poster.tables, table.row)
    left = {gone.user_id for gone in departed} | set(item.leaving)
    for team in range(len(table.opposed_teams)):
        await _gather_team(poster, team, left)


async def tell(poster: Poster, notice: TeamNotice, picture: Picture | None) -> None:
    """Never in public, whatever has become of the thread. Its author hears if it is lost."""
    table, lines = poster.table, notice_post(poster.table, Notice(notice.fact, followed=True)).lines
    with _if_allowed(poster):
        await _say(poster, notice.thread_id, lines, picture=picture)
        return
    if notice.seat is None or not table.running:
        return
    team = next(n for n, seats in enumerate(table.opposed_teams) if notice.seat in seats)
    with _if_allowed(poster):
        thread_id = table.row.table_state.team_threads.get(team)
        if thread_id == notice.thread_id:
            thread_id = await _start_afresh(poster, team)
        if thread_id:
            await _say(poster, thread_id, lines, "a", picture)
            return
    async with poster.tables.system_change(table.id) as change:
        change.tell(Notice(Happened(What.PROPOSAL_LOST), News.NOT_POSTED), [notice.seat])
