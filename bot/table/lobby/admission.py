"""Who runs a lobby, and who may sit down at its table."""

from bot.table.seats.seat_rights import person_hash
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.people import Person
from bot.table.transaction.table import Table
from storage.rows import GameRow


def organises(row: GameRow, user_id: int) -> bool:
    return row.table_state.organiser == person_hash(row, user_id)


def has_a_say(table: Table, person: Person) -> bool:
    """The organiser has, and so has anyone with a seat."""
    return organises(table.row, person.id) or bool(table.seats_of(person))


def require_a_say(table: Table, person: Person) -> None:
    if not has_a_say(table, person):
        table.require_seats(person)


def hosts(row: GameRow, user_id: int) -> bool:
    """Its organiser does; or without one, whoever has been in it longest."""
    return organises(row, user_id) if row.table_state.organiser else row.players[:1] == [user_id]


def invite(row: GameRow, user_ids: list[int]) -> None:
    hashes = (person_hash(row, user_id) for user_id in user_ids)
    row.table_state.invited = list(dict.fromkeys([*row.table_state.invited, *hashes]))


def awaits_guests(row: GameRow) -> bool:
    """Whether anyone whom it invited has yet to answer."""
    table_state, seated = row.table_state, (person_hash(row, user) for user in row.players)
    answered = {*seated, *table_state.left, *table_state.barred, table_state.organiser}
    return not answered.issuperset(table_state.invited)


def _needs_invitation(row: GameRow, user_id: int) -> bool:
    invited = person_hash(row, user_id) in row.table_state.invited or organises(row, user_id)
    return row.table_state.by_invitation and not invited


def welcomes(row: GameRow, user_id: int) -> bool:
    barred = person_hash(row, user_id) in row.table_state.barred
    return not (barred or _needs_invitation(row, user_id))


def require_invitation(row: GameRow, user_id: int) -> None:
    if _needs_invitation(row, user_id):
        raise Denied(Why.NOT_INVITED)


def require_welcome(row: GameRow, user_id: int) -> None:
    if person_hash(row, user_id) in row.table_state.barred:
        raise Denied(Why.TURNED_OUT)
    require_invitation(row, user_id)
