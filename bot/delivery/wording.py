"""Reading what a post has to say, both to send it and to edit it."""

from bot.delivery.poster import Poster
from bot.table import queries
from bot.table.transaction.outbox_items import Reminder, VoteOpened
from bot.table.transaction.table import Table
from bot.ui import posts
from bot.ui.screen import Screen
from storage.rows import Motion


def may_call_stand_in(table: Table, item: Reminder) -> list[int]:
    wait, late = table.row.waits.get(item.seat), table.row.seats[item.seat].user_id
    calling = item.call_others and wait is not None and wait.overdue
    return [user for user in table.row.players if user != late and calling]


async def vote_post(poster: Poster, item: VoteOpened) -> Screen | None:
    """None if the vote has closed."""
    if (vote := poster.table.row.table_state.vote(item.number)) is None:
        return None
    ending = vote.motion is Motion.END
    giving_up = ending and await queries.ending_is_giving_up(poster.tables, poster.table)
    return posts.vote_post(poster.table, vote, giving_up=giving_up)
