"""What a lobby's host can do: set its size, invite people, keep strangers out or turn one out."""

from collections.abc import Sequence

from bot.table.lobby import admission, editing, lobby_seats
from bot.table.seats.seat_rights import person_hash
from bot.table.transaction.change import Change
from bot.table.transaction.errors import About, Denied, Why
from bot.table.transaction.notices import Happened, What
from bot.table.transaction.outbox_items import News, Notice
from bot.table.transaction.table import Table
from bot.table.transaction.tables import operation
from storage.facts import Who

MOST_INVITED = 30


def require_host(table: Table, user_id: int) -> None:
    editing.require_lobby(table)
    if not admission.hosts(table.row, user_id):
        raise Denied(Why.NOT_THE_HOST)


def sizes(table: Table) -> list[int]:
    """Those that its options allow, and that leave everyone their seat."""
    allowed = table.game.seats_for(table.options)
    return [size for size in allowed if size >= len(table.row.seats)]


async def _begin(change: Change) -> None:
    await editing.begin_edit(change)
    require_host(change.table, change.by.id)


@operation
async def set_by_invitation(change: Change, *, only: bool) -> None:
    """Whoever is seated counts as invited."""
    await _begin(change)
    admission.invite(change.row, change.row.players)
    change.row.table_state.by_invitation = only


@operation
async def set_size(change: Change, size: int) -> None:
    await _begin(change)
    if size not in sizes(change.table):
        raise Denied(Why.SIZE_NOT_OFFERED)
    largest = size == change.table.game.seats_for(change.table.options)[-1]
    change.row.table_state.size = None if largest else size


@operation
async def invite(change: Change, guests: Sequence[Who]) -> None:
    """Nobody is pinged twice, and whoever was turned out stays out."""
    await _begin(change)
    row, table_state = change.row, change.row.table_state
    hashes = {person_hash(row, who.user_id): who for who in guests}
    new = [who for person, who in hashes.items() if person not in table_state.invited]
    if len(table_state.invited) + len(new) > MOST_INVITED:
        raise Denied(About(Why.TOO_MANY_INVITED, MOST_INVITED))
    if barred := [who for person, who in hashes.items() if person in table_state.barred]:
        raise Denied(About(Why.GUEST_TURNED_OUT, barred[0].name))
    admission.invite(row, [who.user_id for who in guests])
    if names := {who.user_id: who.name for who in new if who.user_id not in row.players}:
        change.tell_people(Notice(Happened(What.INVITED, change.by.who), News.INVITED), names)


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
