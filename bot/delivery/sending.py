"""Turning each kind of letter into messages."""

import logging
from contextlib import suppress

import discord
from msgspec.structs import replace

from bot import access
from bot.delivery import notifying, team_threads
from bot.delivery.postbox import Postbox, refused
from bot.table.deadlines import maintenance
from bot.table.history import recap, records
from bot.table.lobby.house_rules import BOARDS, COMPACT
from bot.table.seats import watching
from bot.table.transaction import outbox_items
from bot.table.transaction.announcing import present_call
from bot.table.transaction.errors import Unreadable
from bot.table.transaction.outbox_items import News
from bot.table.transaction.signatures import plain
from bot.table.transaction.table import Table
from bot.ui import posts, retrospect
from bot.ui.artist import Artist
from bot.ui.lobby import lobby_screen
from bot.ui.markup import people
from storage import games, guilds, preferences, watchers
from storage.rows import Motion, Status

log = logging.getLogger(__name__)


async def send(box: Postbox, artist: Artist, letter: outbox_items.AnyOutboxItem) -> None:
    table = box.table
    try:
        match letter:
            case outbox_items.LobbyChanged():
                await _lobby(box)
            case outbox_items.Notice():
                await _notice(box, letter)
            case outbox_items.TurnEnded():
                await _turn(box, artist, letter)
            case outbox_items.Reminder():
                await _reminder(box, letter)
            case outbox_items.Telling():
                await notifying.tell(box, letter)
            case outbox_items.VoteOpened():
                await _vote(box, letter)
            case outbox_items.Probe():
                await _probe(box)
            case outbox_items.TeamsChanged():
                await team_threads.gather(box, letter)
            case outbox_items.TeamNotice():
                await team_threads.tell(box, letter)
            case outbox_items.Relay():
                await _relay(box, artist, letter)
    except Unreadable:
        log.error("game %d: a post was dropped, since its game cannot be read", table.id)


def _as_of_now(table: Table, call: outbox_items.Call | None) -> outbox_items.Call | None:
    """A letter that was held up pings nobody who has since moved, and gives no stale deadline."""
    return None if call is None else _refreshed(table, call)


def _refreshed(table: Table, call: outbox_items.Call) -> outbox_items.Call:
    waits = table.row.waits
    running = [] if table.row.house.stranded else [waits[s] for s in call.seats if s in waits]
    deadline = max((wait.deadline for wait in running if wait.deadline), default=None)
    newly = [seat for seat in call.newly if seat in waits]
    beside = [_refreshed(table, other) for other in call.beside]
    return replace(call, newly=newly, deadline=deadline, beside=beside)


async def _notice(box: Postbox, letter: outbox_items.Notice) -> None:
    call = _as_of_now(box.table, letter.call)
    screen = posts.notice_post(box.table, replace(letter, call=call))
    awaited = box.table.users(call.newly if call else ())
    await notifying.post_news(box, screen, letter.news, letter.concerns, awaited)


async def _probe(box: Postbox) -> None:
    row = box.table.row
    if row.house.stranded and row.status.open:
        call = present_call(box.table, list(row.waits)) if box.table.intact else None
        for each in [call, *call.beside] if call else []:
            each.task = plain(each.task)
        lines = ["The clocks start afresh."] if call and call.deadline else []
        await _notice(box, outbox_items.Notice("I can post here again", lines, call))


async def _lobby(box: Postbox) -> None:
    row = box.table.row
    screen, waiting = lobby_screen(box.table), row.status is Status.LOBBY
    if row.lobby_message_id:
        try:
            await box.channel.get_partial_message(row.lobby_message_id).edit(
                content=screen.content,
                embeds=screen.embeds(),
                view=screen.view(box.tables.era),
                allowed_mentions=discord.AllowedMentions.none(),
            )
        except discord.HTTPException as error:
            # Deleted, archived or past the edit quota: a new message does the job.
            if error.status >= 500 and waiting:
                raise
        except discord.RateLimited:
            pass  # The game's posts should not wait for an edit.
        else:
            return
    if not waiting:
        return
    users, roles = ({}, []) if row.lobby_message_id else await _invited(box)
    if users or roles:
        invitation = f"{people(users)}: press **Join** for a rematch." if users else ""
        screen.lines.append(" ".join([invitation, *(f"<@&{r}>" for r in roles)]).strip())
    posted = await notifying.post_news(box, screen, News.REMATCH, users, roles=roles)
    async with box.tables.database.writing() as db:
        await games.set_lobby_message(db, row.id, posted.id)


async def _invited(box: Postbox) -> tuple[dict[int, str], list[int]]:
    """The users and roles that a new lobby pings: the last game's players, or the server's role."""
    row = box.table.row
    async with box.tables.database.reading() as db:
        if last := row.house.rematch_of and await games.by_id(db, row.house.rematch_of):
            return last.named(user for user in last.players if user not in row.players), []
        role = (await guilds.get(db, row.place.guild_id)).ping_role
    return {}, [role] if role and not row.place.private else []


async def _entrants(box: Postbox) -> dict[int, str]:
    async with box.tables.database.reading() as db:
        return {user: e.name for user, e in (await records.entrants(db, box.table.row)).items()}


async def _turn(box: Postbox, artist: Artist, letter: outbox_items.TurnEnded) -> None:
    table, row = box.table, box.table.row
    async with box.tables.database.reading() as db:
        told = await recap.chapters(db, table, letter.since, letter.through)
    chapters = told[letter.first : letter.last + 1]
    over = chapters[-1].state(table).over
    story = await recap.whole_story(box.tables.database, table, letter.through) if over else []
    call = _as_of_now(table, letter.call)
    entrants = await _entrants(box) if over else {}
    screen = await posts.turn_post(artist, table, chapters, call, entrants)
    if over:
        screen.pictures += await retrospect.chart(artist, table, story)
        screen.pictures += await retrospect.replay(artist, table, story)
    awaited = table.users(call.newly if call else ())
    posted = await notifying.post_news(box, screen, News.OVER, entrants, awaited)
    async with box.tables.database.writing() as db:
        await games.set_post(db, table.id, posted.id)
    if row.post_id not in (None, posted.id) and BOARDS.chosen(row.house.rules) is COMPACT:
        with suppress(discord.HTTPException, discord.RateLimited):  # An old board does no harm.
            await box.channel.get_partial_message(row.post_id or 0).delete()


async def _reminder(box: Postbox, letter: outbox_items.Reminder) -> None:
    table = box.table
    wait = table.row.waits.get(letter.seat)
    # A stranded game's clocks start afresh, so what they had to say no longer holds.
    if wait is None or wait.prompt != letter.prompt or table.row.house.stranded:
        return
    user_id = table.row.seats[letter.seat].user_id
    guild = box.client.get_guild(table.row.place.guild_id)
    if guild and not await access.find_member(guild, user_id):
        await maintenance.member_left(box.tables, table.id, user_id)
        return
    async with box.tables.database.reading() as db:
        by_dm = (await preferences.get(db, user_id)).by_dm
    ping = [user_id] if wait.snoozed_until <= box.tables.clock() else []
    # Only on the first try, or a channel that keeps failing would repeat the direct message.
    if ping and by_dm and not box.retry:
        try:
            await box.direct(user_id, posts.reminder_dm(table, letter.seat, wait))
            ping = []
        except (discord.HTTPException, discord.RateLimited) as error:
            log.info("game %d: a direct message failed (%r)", table.id, error)
    calling = letter.call_others and wait.overdue
    others = [user for user in table.row.players if user != user_id and calling]
    if ping or others:
        late = table.users(seat for seat, theirs in table.row.waits.items() if theirs.overdue)
        ping += [user for user in others if letter.ping_others and user not in late]
        await box.post(posts.reminder_post(table, letter.seat, wait, others), ping)


async def _vote(box: Postbox, letter: outbox_items.VoteOpened) -> None:
    """Those who cannot be reached are asked by a later post, from which their time counts."""
    table, row = box.table, box.table.row
    vote = next((vote for vote in row.house.votes if vote.number == letter.number), None)
    asked = [user for user in row.players if vote and user not in vote.ballots]
    wanted = asked if letter.seats is None else table.users(letter.seats)
    if vote is None or not (due := [user for user in asked if user in wanted]):
        return
    async with box.tables.database.reading() as db:
        giving_up = vote.motion is Motion.END and await records.ending_is_giving_up(db, table)
    screen = posts.vote_post(table, vote, asked, giving_up=giving_up)
    now = [user for user in due if user not in table.users(vote.unasked)]
    await notifying.post_news(box, screen, News.VOTE_OPENED, row.named(now))


async def _relay(box: Postbox, artist: Artist, letter: outbox_items.Relay) -> None:
    """A watcher who refuses posts, or may no longer look, stops being one."""
    table, whose = box.table, (letter.user_id, letter.channel_id)
    async with box.tables.database.reading() as db:
        if whose not in [(w.user_id, w.channel_id) for w in await watchers.of_game(db, table.id)]:
            return
    chapters = await recap.story(box.tables.database, table, letter.since, letter.through)
    guild = box.client.get_guild(table.row.place.guild_id)
    if guild is None or guild.unavailable:
        raise ConnectionError("the server is out of reach, and so is who may see its channels")
    if not await access.can_see(box.client, discord.Object(letter.user_id), table.row.place):
        await watching.unfollow(box.tables, table.id, *whose)
        return
    screen = await posts.relay_post(artist, table, chapters, letter)
    try:
        if letter.channel_id == watchers.BY_DM:
            await box.direct(letter.user_id, screen)
        else:
            feed = box.client.get_partial_messageable(letter.channel_id)
            await box.send(feed, screen, discord.AllowedMentions.none(), silent=True)
    except discord.HTTPException as error:
        if not refused(error):
            raise
        await watching.unfollow(box.tables, table.id, *whose)
