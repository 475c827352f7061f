"""Pings that fall due together, as when quiet hours end, become one message for each person."""

from collections import Counter

from bot.table.deadlines.availability import availability
from bot.table.transaction import outbox_items
from bot.table.transaction.change import Change
from bot.table.transaction.outbox_items import News, PersonalNews, Reminder, VoteOpened
from storage import outbox
from storage.database import Session
from storage.rows import GameRow


async def take_news(db: Session, game_id: int, user_id: int) -> list[News]:
    """Out of the outbox: whatever waits for this person."""
    item = await outbox.first(db, game_id, outbox_items.news_lane(user_id))
    if item is None:
        return []
    waiting = outbox_items.decode(item.payload)
    assert isinstance(waiting, PersonalNews)
    await outbox.remove(db, item.id)
    return waiting.news


def about_to_ping(row: GameRow, user_id: int, now: float) -> bool:
    """Whether a timer is due that will take this person's news along."""
    times = [(seat, wait.remind_at) for seat, wait in row.waits.items()]
    times += [due for vote in row.table_state.votes for due in vote.unasked.items()]
    return any(at and at <= now and row.seats[seat].user_id == user_id for seat, at in times)


async def post_pings(change: Change, reminders: list[Reminder], votes: list[VoteOpened]) -> None:
    table, merged = change.table, set()
    asked = [user for vote in votes for user in table.users(vote.seats or ())]
    reminded = table.users(reminder.seat for reminder in reminders)
    for user, pings in Counter([*reminded, *asked]).items():
        if (await availability(change.db, user)).summarised(table.row):
            continue  # Their news and votes wait for the summary.
        news = await take_news(change.db, table.id, user)
        if news or pings > 1:
            if user in asked and News.VOTE_OPENED not in news:
                news.append(News.VOTE_OPENED)
            merged.add(user)
            await change.post(PersonalNews(user, table.row.named([user])[user], news, calls=True))
    for reminder in reminders:
        if table.row.seats[reminder.seat].user_id not in merged:
            await change.post(reminder)
    for vote in votes:
        if seats := [n for n in vote.seats or () if table.row.seats[n].user_id not in merged]:
            await change.post(VoteOpened(vote.number, seats))
