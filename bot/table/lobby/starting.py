"""Turning a lobby into a game."""

from bot.table.house_rules import ALLOWED, HINTS
from bot.table.seats import terms
from bot.table.transaction.change import Change
from bot.table.transaction.errors import Denied, TooFewPlayers, Why
from bot.table.transaction.notices import Happened
from bot.table.transaction.outbox_items import News, Notice
from bot.table.transaction.table import Table
from rules.core.engine.chance import Chance
from rules.core.engine.options import SEATING, SHUFFLED
from rules.core.engine.runner import Runaway
from rules.core.shared_setup import setup_alike
from storage.rows import Status
from storage.values import Author


def _require_enough(table: Table) -> None:
    if not table.row.players:
        raise Denied(Why.NOBODY_SEATED)
    if (short := table.game.seat_counts[0] - len(table.row.seats)) > 0:
        raise Denied(TooFewPlayers(table.game.title, short))


async def start_game(change: Change, layout: int | None = None) -> None:
    """A refusal leaves the lobby as it was. Games with one `layout` are set up alike."""
    game, row = change.table.game, change.row
    options, seats = change.table.options, [*row.seats]
    if options.get(SEATING.key) == SHUFFLED.key:
        Chance.seeded(change.seed()).shuffle(seats)
    try:
        picks = [seat.role for seat in seats]
        owners = [~n if seat.computer else seat.user_id for n, seat in enumerate(seats)]
        roles = game.cast(picks, owners, options)
        if layout is None:
            opening = game.setup(roles, options, change.seed())
        else:
            opening = setup_alike(game, roles, options, layout, change.seed())
    except Runaway as error:
        raise Denied(Why.ENDLESS_SETUP) from error
    row.options, row.seats, row.status = options, seats, Status.RUNNING
    advised = HINTS.chosen(row.table_state.rules) is ALLOWED and len(row.players) > 1
    row.table_state.rated = not (advised or any(seat.computer for seat in row.seats))
    for seat in row.seats:
        seat.accepted, seat.asked, seat.present_at, seat.newcomer = {}, None, 0, False
        seat.wished_players = None
    # Stored again, an older pack would gain today's fields, and so a hash unlike its upload's.
    row.pack_hash = row.pack_hash or await change.library.store(change.db, game)
    await change.record(opening, Author.SETUP)


async def start_or_ask(change: Change) -> None:
    """Whoever joined under other terms is asked first, and once only."""
    row = change.row
    _require_enough(change.table)
    if not (waiting := terms.to_be_asked(change.table, change.now)):
        await start_game(change)
        return
    key = terms.to_key(terms.present(change.table))
    others = [n for n in waiting if row.seats[n].user_id != change.by.id]
    if unasked := [n for n in others if row.seats[n].asked != key]:
        for number in unasked:
            row.seats[number].asked = key
        change.tell(Notice(Happened(terms.why_asked(change.table)), News.TERMS, terms=key), unasked)
