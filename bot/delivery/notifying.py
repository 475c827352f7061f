"""The one rule for notifying: whoever a post concerns is told, once, in the way that they chose.

The post itself pings those it can. For someone who is away, in their quiet hours, or wants direct
messages, personal news is owed instead, which waits until they can be reached, or for their daily
summary.
"""

import logging
from collections.abc import Collection, Mapping, Sequence

import discord

from bot.delivery.poster import Poster, is_gone
from bot.discord_api.visits import Barrier, Visitor
from bot.table import outbox_queue, queries
from bot.table.transaction.outbox_items import News, PersonalNews
from bot.ui.direct import direct_message
from bot.ui.lookup.game_list import heading, title_of
from bot.ui.personal_news import in_words, personal_news_post
from bot.ui.posts import awaited_seat
from bot.ui.screen import Screen

log = logging.getLogger(__name__)


async def _owe_all(poster: Poster, news: News | None, untold: Mapping[int, str]) -> None:
    if news and untold:
        owed = [PersonalNews(user, name, [news]) for user, name in untold.items()]
        await outbox_queue.owe_news(poster.tables, poster.table.row, owed)


async def post_news(
    poster: Poster,
    screen: Screen,
    news: News | None,
    concerns: Mapping[int, str],
    awaited: Collection[int] = (),
    roles: Sequence[int] = (),
) -> discord.Message:
    """The screen has to mention them all. The `awaited` are told that it is their turn."""
    in_channel = [user for user in concerns if not await poster.wants_dms(user)]
    reached = await poster.to_ping(dict.fromkeys([*awaited, *in_channel]))
    messaged = [user for user in reached if await poster.wants_turns_by_dm(user)]
    pinged = [user for user in reached if user not in messaged]
    try:
        posted = await poster.post(screen, pinged, roles)
    except discord.NotFound as error:
        if is_gone(error) and not poster.table.row.holds_channel:  # It is not to be moved.
            await _owe_all(poster, news, {u: concerns[u] for u in concerns if u not in in_channel})
        raise
    await _owe_all(poster, news, {u: concerns[u] for u in concerns if u not in pinged})
    if turns := [PersonalNews(u, name, []) for u, name in poster.table.row.named(messaged).items()]:
        await outbox_queue.owe_news(poster.tables, poster.table.row, turns)
    return posted


async def sent_directly(
    poster: Poster, user: discord.abc.Snowflake, news: Sequence[News] = ()
) -> bool:
    """False if they have not asked for direct messages, may not see the game, or refuse this."""
    tables, table = poster.tables, poster.table
    if not await poster.wants_dms(user.id):
        return False
    visit = await Visitor(poster.client, user).visit(table.row)
    if isinstance(visit, Barrier):
        return False
    where = heading(tables.library, table.row, visit.member.guild.name)
    giving_up = await queries.vote_is_on_giving_up(tables, table)
    screen = direct_message(table, user.id, where, in_words(news), giving_up=giving_up)
    try:
        await poster.direct(user.id, screen)
    except (discord.HTTPException, discord.RateLimited) as error:
        log.info("game %d: a direct message failed (%r)", poster.table.id, error)
        return False
    return True


async def tell(poster: Poster, item: PersonalNews) -> None:
    table, title = poster.table, title_of(poster.tables.library, poster.table.row)
    if not item.news and awaited_seat(table, item.user_id) is None:
        return  # It was only for a turn, which they have taken.
    reachable = poster.awake if item.calls else poster.to_ping
    if not await reachable([item.user_id]):
        await outbox_queue.owe_news(poster.tables, table.row, [item])
    elif not await sent_directly(poster, discord.Object(item.user_id), item.news):
        await poster.post(personal_news_post(table, item, title), [item.user_id])
