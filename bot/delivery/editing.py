"""Editing earlier posts: the newest stays true, and closed votes and lobbies lose their buttons."""

from contextlib import suppress

import discord
from msgspec.structs import replace

from bot.delivery import wording
from bot.delivery.poster import Poster, fingerprint_of
from bot.discord_api.errors import CONNECTION_LOST
from bot.table import newest_post, queries
from bot.table.history import recap
from bot.table.transaction import outbox_items
from bot.table.transaction.notices import Happened, What
from bot.ui import posts
from bot.ui.lookup.game_list import title_of
from bot.ui.personal_news import personal_news_post
from bot.ui.screen import Screen
from bot.ui.turn_posts import turn_post
from bot.ui.waiting import status_post, wait_lines


async def _worded_now(poster: Poster, item: outbox_items.AnyOutboxItem) -> Screen | None:
    """The item's post as it would be worded now; None if it has no room for the wait."""
    table, screen = poster.table, None
    match item:
        case outbox_items.TurnEnded():
            told = await recap.story(poster.tables, table, item.since, item.through)
            screen = turn_post(table, told[item.first : item.last + 1], item, wait_lines(table))
        case outbox_items.Notice():
            screen = posts.notice_post(table, replace(item, followed=False))
        case outbox_items.Probe():
            screen = posts.notice_post(table, outbox_items.Notice(Happened(What.CHANNEL_REGAINED)))
        case outbox_items.Reminder():
            screen = posts.reminder_post(table, item.seat, wording.may_call_stand_in(table, item))
        case outbox_items.PersonalNews():
            screen = personal_news_post(table, item, title_of(poster.tables.library, table.row))
        case outbox_items.VoteOpened():
            screen = await wording.vote_post(poster, item)
        case outbox_items.WaitChanged():
            screen = status_post(table)
    return screen


async def _edit_newest(poster: Poster) -> bool:
    """Whether it is true now."""
    table, newest = poster.table, await queries.newest_post(poster.tables, poster.table.id)
    if newest is None:
        return False
    sent, payload = newest
    if sent.channel_id != table.row.place.channel_id:
        return False
    if (screen := await _worded_now(poster, outbox_items.decode(payload))) is None:
        return False
    if (fingerprint := fingerprint_of(screen)) == sent.fingerprint:
        return True
    if not await poster.edit(sent.channel_id, sent.message_id, screen, table.users(sent.pinged)):
        return False
    await newest_post.note_edit(poster.tables, table.id, sent.message_id, fingerprint)
    return True


async def update_wait(poster: Poster, item: outbox_items.WaitChanged) -> None:
    table = poster.table
    if table.running and item.announced == table.row.announced and not await _edit_newest(poster):
        await poster.post(status_post(table))


async def close(poster: Poster, channel_id: int, message_id: int, screen: Screen) -> None:
    """It is tried once, since the buttons would only be refused and other posts are waiting."""
    with suppress(discord.HTTPException, TimeoutError, *CONNECTION_LOST):
        await poster.edit(channel_id, message_id, screen)
    await newest_post.note_closed(poster.tables, poster.table.id, message_id)


async def close_all(poster: Poster, vote: int, screen: Screen) -> None:
    """Every post that asks for answers to this vote, or to the LOBBY."""
    for post in await queries.open_posts(poster.tables, poster.table.id):
        if post.vote == vote:
            await close(poster, post.channel_id, post.message_id, screen)


async def close_left_behind(poster: Poster, item: outbox_items.MovedAway) -> None:
    left = await queries.open_posts(poster.tables, poster.table.id)
    messages = [post.message_id for post in left if post.channel_id == item.channel_id]
    for message_id in filter(None, [item.lobby_message_id, *messages]):
        await close(poster, item.channel_id, message_id, posts.moved_post(poster.table))
