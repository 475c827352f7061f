"""The one rule for notifying: whoever a post concerns is told, once, in the way that they chose.

The post itself pings those it can. For someone who is away, in their quiet hours, or wants direct
messages, personal news is owed instead, which waits until they can be reached.
"""

import logging
from collections.abc import Collection, Mapping, Sequence

import discord

from bot.delivery.poster import Poster, is_gone
from bot.table import outbox_queue
from bot.table.transaction.outbox_items import News, PersonalNews
from bot.ui.lookup.game_list import title_of
from bot.ui.personal_news import personal_news_dm, personal_news_post
from bot.ui.screen import Screen

log = logging.getLogger(__name__)


async def _owe_all(poster: Poster, news: News | None, untold: Mapping[int, str]) -> None:
    if news and untold:
        owed = [PersonalNews(user, name, [news]) for user, name in untold.items()]
        await outbox_queue.owe_news(poster.tables, poster.table.id, owed)


async def post_news(
    poster: Poster,
    screen: Screen,
    news: News | None,
    concerns: Mapping[int, str],
    awaited: Collection[int] = (),
    roles: Sequence[int] = (),
) -> discord.Message:
    """The screen has to mention them all. `awaited` are pinged for their turn in any case."""
    in_channel = [user for user in concerns if not await poster.wants_dms(user)]
    pinged = await poster.awake(dict.fromkeys([*awaited, *in_channel]))
    try:
        posted = await poster.post(screen, pinged, roles)
    except discord.NotFound as error:
        if is_gone(error) and not poster.table.row.status.open:  # The game will never be moved.
            await _owe_all(poster, news, {u: concerns[u] for u in concerns if u not in in_channel})
        raise
    await _owe_all(poster, news, {u: concerns[u] for u in concerns if u not in pinged})
    return posted


async def sent_directly(poster: Poster, user_id: int, screen: Screen) -> bool:
    """False if the person has not asked for direct messages, or this one is refused."""
    if not await poster.wants_dms(user_id):
        return False
    try:
        await poster.direct(user_id, screen)
    except (discord.HTTPException, discord.RateLimited) as error:
        log.info("game %d: a direct message failed (%r)", poster.table.id, error)
        return False
    return True


async def tell(poster: Poster, item: PersonalNews) -> None:
    table, title = poster.table, title_of(poster.tables.library, poster.table.row)
    if not await poster.awake([item.user_id]):
        await outbox_queue.owe_news(poster.tables, table.id, [item])
    elif not await sent_directly(poster, item.user_id, personal_news_dm(table, item, title)):
        await poster.post(personal_news_post(table, item, title), [item.user_id])
