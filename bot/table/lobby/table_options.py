"""What a lobby chooses: its options, its pack and its heroes."""

from bot.table.house_rules import HOUSE_RULES
from bot.table.lobby.editing import begin_edit
from bot.table.seats import terms
from bot.table.transaction.change import Change
from bot.table.transaction.errors import About, Denied, Why
from bot.table.transaction.table import Table
from bot.table.transaction.tables import operation
from rules.core.engine.options import SEATING, find_option


@operation
async def set_option(change: Change, key: str, setting: str) -> None:
    """Picks that the new options rule out are dropped."""
    table, row = await begin_edit(change), change.row
    option = find_option([*table.game.options(), *HOUSE_RULES], key)
    chosen = row.table_state.rules if option in HOUSE_RULES else row.options
    before, chosen[option.key] = option.chosen(chosen | table.eased).key, option.find(setting).key
    if option in terms.OPTIONS:
        terms.accept(row, change.by.id, {option.key: chosen[option.key]})
    elif chosen is row.options and option.key != SEATING.key and chosen[option.key] != before:
        _excuse_the_others(change)
    _drop_lapsed_picks(table)


def _excuse_the_others(change: Change) -> None:
    """It is no longer the game that they joined, so they may leave it without a loss."""
    for seat in change.row.seats:
        if seat.attended and seat.user_id != change.by.id:
            seat.excused = True


def _drop_lapsed_picks(table: Table) -> None:
    row = table.row
    offered = {(o.key, setting.key) for o in table.game.options() for setting in o.settings}
    row.options = {key: chosen for key, chosen in row.options.items() if (key, chosen) in offered}
    allowed = {role.key for role in table.game.roles(table.options)}
    for seat in row.seats:
        seat.role = seat.role if seat.role in allowed else None


@operation
async def choose_pack(change: Change, number: int | None) -> None:
    """One of the server's, or with None the built-in one. The table keeps it as it is now."""
    table, row = await begin_edit(change), change.row
    pack = next((pack for pack in table.server_packs if pack.id == number), None)
    if pack is None and number is not None:
        raise Denied(Why.PACK_GONE)
    row.pack_hash, row.table_state.pack = (pack.digest, pack.name) if pack else (None, None)
    table.game = await change.library.load(change.db, row.kind, row.pack_hash)
    _excuse_the_others(change)
    _drop_lapsed_picks(table)


@operation
async def pick_role(change: Change, role: str) -> None:
    """For the person's first seat without a role, or else their last seat."""
    table = await begin_edit(change)
    mine = [table.row.seats[seat] for seat in table.seats_of(change.by)]
    if role not in {offered.key for offered in table.game.roles(table.options)}:
        raise Denied(Why.ROLE_NOT_OFFERED)
    for holder in table.row.seats if table.game.unique_roles else ():
        if holder.role == role:
            raise Denied(About(Why.ROLE_TAKEN, holder.name))
    next((seat for seat in mine if seat.role is None), mine[-1]).role = role
