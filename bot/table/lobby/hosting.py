"""What a lobby's host can do, and a moderator too: keep strangers out, and turn someone out."""

from bot.table.lobby import admission, editing, lobby_seats
from bot.table.seats.seat_rights import person_hash
from bot.table.transaction.change import Change
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.notices import Happened, What
from bot.table.transaction.outbox_items import News, Notice
from bot.table.transaction.tables import operation
from storage.facts import Who


async def _begin(change: Change) -> None:
    await editing.begin_edit(change)
    if not admission.hosts(change.row, change.by.id):
        raise Denied(Why.NOT_THE_HOST)


@operation
async def set_by_invitation(change: Change, *, only: bool) -> None:
    """Whoever is seated counts as invited."""
    await _begin(change)
    admission.invite(change.row, change.row.players)
    change.row.table_state.by_invitation = only


async def turn_out(change: Change, user_id: int, *, moderator: bool) -> None:
    """For good, or they could simply press Join again."""
    row = change.row
    if user_id not in row.players:
        raise Denied(Why.NOT_A_PLAYER)
    who = Who(user_id, row.named([user_id])[user_id])
    row.table_state.barred.append(person_hash(row, user_id))
    await lobby_seats.unseat(change, user_id)
    why = Happened(What.TURNED_OUT, change.by.who, [who], moderator)
    change.tell_people(Notice(why, News.TURNED_OUT), {user_id: who.name})


@operation
async def remove(change: Change, person: str) -> None:
    """By their hash, since seats are renumbered as people leave."""
    await _begin(change)
    others = (user for user in change.row.players if user != change.by.id)
    user_id = next((user for user in others if person_hash(change.row, user) == person), None)
    if user_id is None:
        raise Denied(Why.NOT_A_PLAYER)
    await turn_out(change, user_id, moderator=False)
