"""What a rematch's lobby keeps for the last game's players: their seats and their heroes."""

from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.people import Person
from bot.table.transaction.table import Table
from storage.rows import GameRow


def last_pick(table: Table, last: GameRow, person: Person) -> str | None:
    """For the seat that the person has just taken, if that hero is still on offer."""
    picks = [seat.role for seat in last.seats if seat.user_id == person.id]
    pick = next(iter(picks[len(table.seats_of(person)) - 1 :]), None)
    taken = {seat.role for seat in table.row.seats if table.game.unique_roles}
    return pick if pick in {role.key for role in table.game.roles(table.options)} - taken else None


def missing(table: Table, last: GameRow) -> list[int]:
    """The last game's players who are not back for its rematch."""
    return [user for user in last.players if user not in table.row.players]


def spare_seats(table: Table, last: GameRow) -> int:
    """Those left for others, with one kept for each missing player. Computers give way."""
    taken = sum(seat.attended for seat in table.row.seats)
    return table.most_seats - taken - len(missing(table, last))


def require_unkept(table: Table, last: GameRow, person: Person, now: float) -> None:
    if now >= (table.row.table_state.kept_until or 0) or person.id in missing(table, last):
        return
    if spare_seats(table, last) < 1:
        raise Denied(Why.SEATS_KEPT)
