"""Turning wishes into seats. Each wish is used up in the transaction that seats its maker."""

from collections.abc import Sequence

from bot.table.house_rules import PACE
from bot.table.lobby import arranged, game_limits, lobby_seats, lobby_timers
from bot.table.seats import terms
from bot.table.transaction.change import Change
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.notices import Happened, What
from bot.table.transaction.outbox_items import News, Notice
from bot.table.transaction.people import Person
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from bot.table.wishes import matching
from bot.table.wishes.matching import Agreement
from storage import games, wishes
from storage.rows import LobbyCall, Place, Status
from storage.values import StoredWish


async def open_lobbies(tables: Tables, guild_id: int) -> list[Table]:
    """The fullest first, and then the oldest."""
    db = tables.database.latest
    rows = [row for row in await games.open_in_guild(db, guild_id) if row.status is Status.LOBBY]
    rows.sort(key=lambda row: (-len(row.players), row.id))
    return [await tables.load(db, row) for row in rows]


async def _seat(change: Change, stored: StoredWish) -> None:
    """Under the wish's own terms, so harsher ones are put to its maker before the game starts."""
    wish = stored.wish
    if not await wishes.remove(change.db, stored.id, stored.user_id):
        raise Denied(Why.WISH_OUTDATED)
    await game_limits.require_room(change.db, stored.user_id)
    await lobby_seats.sit_down(change, Person(wish.who.user_id, wish.who.name), wish.terms)
    matching.keep_to_size(change.table, wish)
    seat = change.row.seats[-1]
    seat.excused, seat.present_at = True, wish.made_at
    seat.wished_players = wish.wanted.players


def _announce(change: Change, what: What, seated: Sequence[StoredWish]) -> None:
    """If the game could start now, this is also the call that says so."""
    table, row = change.table, change.row
    for stored in seated:  # The notice shows them whether it is on its beginner setting.
        terms.accept(row, stored.user_id, terms.easing(table))
    fact = Happened(what, to=[stored.wish.who for stored in seated])
    if len(row.seats) not in table.game.seats_for(table.options):
        change.tell_people(Notice(fact, News.SEATED), row.named(s.user_id for s in seated))
        return
    calls = [LobbyCall.ENOUGH]
    if lobby_timers.is_full(table) and lobby_timers.awaits_picks(table):
        calls.append(LobbyCall.PICK)
    row.table_state.called = [*dict.fromkeys([*row.table_state.called, *calls])]
    change.tell(Notice(fact, News.SEATED, terms=terms.to_key(terms.present(table))))


async def join(tables: Tables, lobby: Table, wishers: Sequence[StoredWish]) -> Table:
    """`lobby` is as it stood when they were found able to see it."""
    async with tables.system_change(lobby.id) as change:
        moved = change.row.place != lobby.row.place and not lobby.row.place.awaits_thread
        for stored in wishers:
            if moved or not matching.fits(stored.wish, change.table, change.now):
                raise Denied(Why.WISH_OUTDATED)
            await _seat(change, stored)
        _announce(change, What.WISH_SEATED, wishers)
    return change.table


async def open_table(
    tables: Tables, place: Place, agreed: Agreement, wishers: Sequence[StoredWish]
) -> Table:
    async with arranged.opening(tables, place, agreed.kind) as change:
        change.row.table_state.rules[PACE.key] = agreed.pace
        change.row.table_state.size = agreed.size
        for stored in wishers:
            await _seat(change, stored)
        _announce(change, What.WISHES_AGREED, wishers)
    return change.table
