"""The one rule for notifying: whoever a post concerns is told, once, in the way that they chose.

The post itself pings those it can. For someone who is away, in their quiet hours, or wants direct
messages, personal news is owed instead, which waits until they can be reached.
"""

import logging
from collections.abc import Collection, Mapping, Sequence

import discord

from bot.delivery.poster import Poster, is_gone
from bot.table.deadlines import clocks
from bot.table.transaction import outbox_items
from bot.table.transaction.outbox_items import News, PersonalNews
from bot.ui.lookup.game_list import title_of
from bot.ui.personal_news import personal_news_dm, personal_news_post
from bot.ui.screen import Screen
from storage import outbox, preferences
from storage.database import Session

log = logging.getLogger(__name__)


async def _owe(db: Session, game_id: int, personal_news: PersonalNews, now: float) -> None:
    """With whatever already waits for that person, so that they come back to one message."""
    lane, news = outbox_items.lane(personal_news), []
    if earlier := await outbox.first(db, game_id, lane):
        waiting = outbox_items.decode(earlier.payload)
        assert isinstance(waiting, PersonalNews)
        news = [each for each in waiting.news if each not in personal_news.news]
        await outbox.remove(db, earlier.id)
    merged = PersonalNews(personal_news.user_id, personal_news.name, [*news, *personal_news.news])
    when = (await clocks.availability(db, personal_news.user_id)).reachable(now)
    await outbox.add(db, game_id, outbox_items.encode(merged), when, lane)


async def _owe_all(poster: Poster, news: News | None, untold: Mapping[int, str]) -> None:
    if news and untold:
        async with poster.tables.writing() as (db, now):
            for user, name in untold.items():
                await _owe(db, poster.table.id, PersonalNews(user, name, [news]), now)


async def post_news(
    poster: Poster,
    screen: Screen,
    news: News | None,
    concerns: Mapping[int, str],
    awaited: Collection[int] = (),
    roles: Sequence[int] = (),
) -> discord.Message:
    """The screen has to mention them all. `awaited` are pinged for their turn in any case."""
    database = poster.tables.database
    async with database.reading() as db:
        in_channel = [user for user in concerns if not (await preferences.get(db, user)).by_dm]
    pinged = await poster.awake(dict.fromkeys([*awaited, *in_channel]))
    try:
        posted = await poster.post(screen, pinged, roles)
    except discord.NotFound as error:
        if is_gone(error) and not poster.table.row.status.open:  # The game will never be moved.
            await _owe_all(poster, news, {u: concerns[u] for u in concerns if u not in in_channel})
        raise
    await _owe_all(poster, news, {u: concerns[u] for u in concerns if u not in pinged})
    return posted


async def tell(poster: Poster, personal_news: PersonalNews) -> None:
    """If a direct message is refused, the channel will do."""
    table, user_id = poster.table, personal_news.user_id
    if not await poster.awake([user_id]):
        async with poster.tables.writing() as (db, now):
            await _owe(db, table.id, personal_news, now)
        return
    async with poster.tables.database.reading() as db:
        by_dm = (await preferences.get(db, user_id)).by_dm
    title = title_of(poster.tables.library, table.row)
    if by_dm:
        try:
            await poster.direct(user_id, personal_news_dm(table, personal_news, title))
        except (discord.HTTPException, discord.RateLimited) as error:
            log.info("game %d: a direct message failed (%r)", table.id, error)
        else:
            return
    await poster.post(personal_news_post(table, personal_news, title), [user_id])
