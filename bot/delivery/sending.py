"""Turning each kind of outbox item into messages."""

import logging
from contextlib import suppress

import discord

from bot.delivery import editing, notifying, table_threads, team_threads, wording
from bot.delivery.poster import Poster, refused
from bot.discord_api import access
from bot.table import queries
from bot.table.announcing import waiting_for
from bot.table.history import recap
from bot.table.house_rules import BOARDS, COMPACT
from bot.table.lobby.lobby_timers import is_full
from bot.table.management import maintenance
from bot.table.seats import watching
from bot.table.transaction import outbox_items
from bot.table.transaction.errors import Unreadable
from bot.table.transaction.notices import Happened, What
from bot.table.transaction.outbox_items import News
from bot.table.transaction.table import Table
from bot.ui import posts, turn_posts, waiting
from bot.ui.lookup.game_list import title_of
from bot.ui.markup import people
from bot.ui.pictures.renderer import Renderer
from bot.ui.pictures.turns import picture_of
from bot.ui.play.proposal_picture import proposal_picture
from bot.ui.screen import Picture
from bot.ui.setup.lobby import lobby_screen
from storage.rows import Status
from storage.values import BY_DM, LOBBY

log = logging.getLogger(__name__)


async def _send(poster: Poster, renderer: Renderer, item: outbox_items.AnyOutboxItem) -> None:
    match item:
        case outbox_items.LobbyChanged():
            await _lobby(poster, item)
        case outbox_items.Notice():
            await _notice(poster, item, await proposal_picture(renderer, poster.table, item.fact))
        case outbox_items.TurnEnded():
            await _turn(poster, renderer, item)
        case outbox_items.WaitChanged():
            await editing.update_wait(poster, item)
        case outbox_items.Reminder():
            await _reminder(poster, item)
        case outbox_items.PersonalNews():
            await notifying.tell(poster, item)
        case outbox_items.MovedAway():
            await _moved_away(poster, item)
        case outbox_items.VoteOpened():
            await _vote(poster, item)
        case outbox_items.VoteClosed(number, outcome):
            await editing.close_all(poster, number, posts.closed_vote_post(outcome))
        case outbox_items.Probe():
            await _probe(poster)
        case outbox_items.TeamsChanged():
            await team_threads.gather(poster, item)
        case outbox_items.TeamNotice():
            picture = await proposal_picture(renderer, poster.table, item.fact)
            await team_threads.tell(poster, item, picture)
        case outbox_items.WatcherPost():
            await _watcher_post(poster, renderer, item)


async def send(poster: Poster, renderer: Renderer, item: outbox_items.AnyOutboxItem) -> None:
    try:
        if poster.table.row.place.awaits_thread and poster.table.row.status.open:
            await table_threads.provide(poster)
        await _send(poster, renderer, item)
    except Unreadable:
        log.error("game %d: a post was dropped, since its game cannot be read", poster.table.id)


def _to_ping(table: Table, call: outbox_items.WaitingFor | None) -> list[int]:
    """An item that was held up pings nobody who has since moved."""
    return table.users(seat for seat in call.newly if seat in table.row.waits) if call else []


async def _notice(
    poster: Poster, item: outbox_items.Notice, picture: Picture | None = None
) -> None:
    screen, awaited = posts.notice_post(poster.table, item), _to_ping(poster.table, item.call)
    screen.picture = picture
    await notifying.post_news(poster, screen, item.news, item.concerns, awaited)


async def _probe(poster: Poster) -> None:
    row = poster.table.row
    if row.table_state.channel_lost and row.holds_channel:
        call = waiting_for(poster.table, list(row.waits)) if poster.table.intact else None
        await _notice(poster, outbox_items.Notice(Happened(What.CHANNEL_REGAINED), call=call))


async def _lobby(poster: Poster, item: outbox_items.LobbyChanged) -> None:
    row = poster.table.row
    screen, message_id = lobby_screen(poster.table, item.closed_by), row.lobby_message_id
    if row.status is not Status.LOBBY:
        if message_id:
            await editing.close(poster, row.place.channel_id, message_id, screen)
        await editing.close_all(poster, LOBBY, posts.closed_terms_post(poster.table))
        return
    if message_id and await poster.edit(row.place.channel_id, message_id, screen):
        return
    users, roles = ({}, []) if row.lobby_message_id else await _invited(poster)
    if users or roles:
        invitation = f"{people(users)}: press **Join** for a rematch." if users else ""
        screen.lines.append(" ".join([invitation, *(f"<@&{r}>" for r in roles)]).strip())
    posted = await notifying.post_news(poster, screen, News.REMATCH, users, roles=roles)
    await poster.tables.set_column(row.id, "lobby_message_id", posted.id)


async def _invited(poster: Poster) -> tuple[dict[int, str], list[int]]:
    """The users and roles that a new lobby pings: the last game's players, or the server's role."""
    tables, row = poster.tables, poster.table.row
    last_id = row.table_state.rematch_of
    if last := last_id and await queries.game_by_id(tables, last_id):
        return last.named(user for user in last.players if user not in row.players), []
    role = (await queries.server_settings(tables, row.place.guild_id)).ping_role
    closed = row.place.private or row.table_state.by_invitation or is_full(poster.table)
    return {}, [role] if role and not closed else []


async def _turn(poster: Poster, renderer: Renderer, item: outbox_items.TurnEnded) -> None:
    table, row = poster.table, poster.table.row
    told = await recap.story(poster.tables, table, item.since, item.through)
    chapters, entrants = told[item.first : item.last + 1], {}
    if chapters[-1].state(table).over:
        played = await queries.entrants(poster.tables, row)
        entrants = {user: entrant.name for user, entrant in played.items()}
        whole_game = await recap.all_records(poster.tables, table)
        screen = turn_posts.final_post(table, chapters, item, whole_game, entrants)
    else:
        newest = item.through == row.announced and chapters[-1] is told[-1]
        lines = waiting.wait_lines(table) if newest else waiting.call_lines(table, item.call)
        screen = turn_posts.turn_post(table, chapters, item, lines)
    screen.picture = await picture_of(renderer, table, chapters)
    awaited = _to_ping(table, item.call)
    posted = await notifying.post_news(poster, screen, News.OVER, entrants, awaited)
    if row.post_id not in (None, posted.id) and BOARDS.chosen(row.table_state.rules) is COMPACT:
        with suppress(discord.HTTPException, discord.RateLimited):  # An old board does no harm.
            await poster.channel.get_partial_message(row.post_id or 0).delete()


async def _reminder(poster: Poster, item: outbox_items.Reminder) -> None:
    table = poster.table
    wait = table.row.waits.get(item.seat)
    # Clocks start afresh once a lost channel is back, so what they had to say no longer holds.
    if wait is None or wait.prompt != item.prompt or table.row.table_state.channel_lost:
        return
    user_id = table.row.seats[item.seat].user_id
    guild = poster.client.get_guild(table.row.place.guild_id)
    member = await access.find_member(guild, user_id) if guild else None
    if guild and not member:
        await maintenance.member_left(poster.tables, table.id, user_id)
        return
    spared, snoozed = table.users(item.spared), wait.snoozed_until > poster.tables.clock()
    ping = [] if snoozed or user_id in spared else [user_id]
    # Only on the first try, or a channel that keeps failing would repeat the direct message.
    if ping and member and not poster.retry and await notifying.sent_directly(poster, member):
        ping = []
    others = wording.may_call_stand_in(table, item)
    if ping or others:
        late = table.users(seat for seat, theirs in table.row.waits.items() if theirs.overdue)
        left_out = late + spared
        ping += await poster.to_ping(u for u in others if item.ping_others and u not in left_out)
        await poster.post(posts.reminder_post(table, item.seat, others), await poster.awake(ping))


async def _moved_away(poster: Poster, item: outbox_items.MovedAway) -> None:
    await editing.close_left_behind(poster, item)
    if item.channel_id == poster.table.row.place.channel_id:  # It has been moved back.
        return
    old = poster.client.get_partial_messageable(item.channel_id)
    screen = posts.moved_away_post(poster.table, title_of(poster.tables.library, poster.table.row))
    try:
        await poster.send(old, screen, discord.AllowedMentions.none(), silent=True)
    except discord.HTTPException as error:
        if not refused(error):
            raise


async def _vote(poster: Poster, item: outbox_items.VoteOpened) -> None:
    """Those who cannot be reached are asked by a later post, from which their time counts."""
    table, row = poster.table, poster.table.row
    vote = row.table_state.vote(item.number)
    asked = [user for user in row.players if vote and user not in vote.ballots]
    wanted = asked if item.seats is None else table.users(item.seats)
    due = [user for user in asked if user in wanted]
    if vote and due and (screen := await wording.vote_post(poster, item)):
        now = [user for user in due if user not in table.users(vote.unasked)]
        await notifying.post_news(poster, screen, News.VOTE_OPENED, row.named(now))


async def _watcher_post(poster: Poster, renderer: Renderer, item: outbox_items.WatcherPost) -> None:
    """A watcher who refuses posts, or may no longer look, stops being one."""
    table, whose = poster.table, (item.user_id, item.channel_id)
    watchers = await queries.watchers_of(poster.tables, table.id)
    if whose not in [(watcher.user_id, watcher.channel_id) for watcher in watchers]:
        return
    chapters = await recap.story(poster.tables, table, item.since, item.through)
    guild = poster.client.get_guild(table.row.place.guild_id)
    if guild is None or guild.unavailable:
        raise ConnectionError("the server is out of reach, and so is who may see its channels")
    if not await access.can_see(poster.client, discord.Object(item.user_id), table.row.place):
        await watching.unfollow(poster.tables, table.id, *whose)
        return
    played_out = bool(chapters) and chapters[-1].state(table).over
    whole_game = await recap.all_records(poster.tables, table) if played_out else []
    screen = turn_posts.watcher_post(table, chapters, item, whole_game)
    screen.picture = await picture_of(renderer, table, chapters) if chapters else None
    try:
        if item.channel_id == BY_DM:
            await poster.direct(item.user_id, screen)
        else:
            feed = poster.client.get_partial_messageable(item.channel_id)
            await poster.send(feed, screen, discord.AllowedMentions.none(), silent=True)
    except discord.HTTPException as error:
        if not refused(error):
            raise
        await watching.unfollow(poster.tables, table.id, *whose)
