"""Joining, starting and leaving games."""

from bot.commands import posting
from bot.commands.context import InteractionContext, Reply
from bot.commands.playing import show_panel
from bot.permissions import require_entry, require_permissions
from bot.table.lobby import kept_seats, lobbies, rematches, table_options
from bot.table.management import seating
from bot.table.seats import terms
from bot.table.seats.terms import Terms
from bot.table.transaction.table import Table
from bot.ui import buttons
from bot.ui.ids import Control, Verb
from bot.ui.lobby import (
    MORE_OPTIONS,
    ONLY_WATCH,
    PACK,
    REMOVE,
    lobby_screen,
    options_screen,
)
from bot.ui.markup import escape
from bot.ui.more import more_screen
from bot.ui.panel import Focus
from bot.ui.screen import Button, Screen, Style
from rules.core.computer.effort import Strength
from rules.core.text.grammar import listed
from storage.rows import Status

SEATED = "Press Start once everyone is in."


async def join(
    visit: InteractionContext, shown: Terms | None = None, *, extra: bool = False
) -> None:
    await require_entry(visit.interaction)
    table = visit.committed(await lobbies.join(visit.tables, visit.request, shown, extra=extra))
    if table.running:
        await show_panel(visit, table, Focus(note="You have a seat."), with_hand=True)
    else:
        await visit.confirm(
            f"You have a seat. {terms.in_words(table.row.table_state.rules)} {SEATED}"
        )


async def rematch(visit: InteractionContext) -> None:
    await require_entry(visit.interaction)
    last = (await visit.tables.get(visit.request)).row
    table = visit.committed(await rematches.join(visit.tables, visit.request))
    missing = kept_seats.missing(table, last)
    if table.running:
        await posting.confirm(visit, "The rematch has begun.")
    elif last.players and not missing and terms.to_be_asked(table.row, visit.tables.clock()):
        await _show_who_must_accept(visit, table)
    elif missing and kept_seats.spare_seats(table, last) >= 0:
        names = listed(list(last.named(missing).values()))
        waiting = f"The rematch starts once it has {names} back, or on Start."
        await posting.confirm(visit, f"You have a seat. {waiting}")
    else:
        await posting.confirm(visit, f"You have a seat. {SEATED}")


async def leave(visit: InteractionContext) -> None:
    table = await visit.table()
    if not table.running:
        visit.committed(await lobbies.leave(visit.tables, visit.request))
        await visit.confirm("You have left the lobby.")
        return
    seat = table.row.seats[table.require_seats(visit.person)[0]]
    after = "That ends the game" if len(table.row.players) == 1 else "A stand-in plays on"
    cost = "since you have not moved it is no loss" if seat.excused else "it counts as a loss"
    resign = Button("Resign", Control(Verb.RESIGN, table.id), Style.danger)
    await visit.show(Screen([f"Give up your seat? {after}, and {cost}."], rows=[[resign]]))


async def resign(visit: InteractionContext) -> None:
    table = visit.committed(await seating.resign(visit.tables, visit.request))
    rows = [[buttons.take_seat(table.id)]] if table.running else []
    await visit.show(Screen(["You have resigned."], rows=[*rows]))


async def _show_who_must_accept(visit: InteractionContext, table: Table) -> None:
    waiting, rules = terms.to_be_asked(table.row, visit.tables.clock()), table.row.table_state.rules
    if visit.person.id in table.users(waiting):
        lines = [escape(line) for line in terms.question(table.row)]
        row = buttons.accept_row(table.id, terms.to_key(terms.of(rules)))
        await visit.show(Screen(lines, rows=[row]))
    else:
        names = listed([table.names[seat] for seat in waiting])
        await visit.tell(f"I have asked {names} to confirm. The game starts once they do.")


async def start(visit: InteractionContext, shown: Terms | None = None) -> None:
    await require_entry(visit.interaction)
    table = visit.committed(await lobbies.start(visit.tables, visit.request, shown))
    if table.row.status is Status.LOBBY:
        await _show_who_must_accept(visit, table)
        return
    await posting.confirm(visit, "The game has begun.")


async def set_option(visit: InteractionContext, picked: str) -> None:
    require_permissions(visit.interaction)
    if picked == MORE_OPTIONS:
        await visit.show(options_screen(await visit.table()))
        return
    key, _, setting = picked.partition("=")
    if key == PACK:
        table = await table_options.choose_pack(
            visit.tables, visit.request, int(setting) if setting else None
        )
    else:
        table = await table_options.set_option(visit.tables, visit.request, key, setting)
    visit.committed(table)
    if visit.reply is Reply.IN_PLACE:
        await visit.show(options_screen(table, "The option is set."))


async def seat_computers(visit: InteractionContext, picked: str) -> None:
    require_permissions(visit.interaction)
    if picked == REMOVE:
        visit.committed(await lobbies.remove_computer(visit.tables, visit.request))
        await visit.confirm("The computer's seat is free.")
    elif picked == ONLY_WATCH:
        visit.committed(await lobbies.only_watch(visit.tables, visit.request))
        await visit.confirm("The computers have begun.")
    else:
        visit.committed(await lobbies.add_computer(visit.tables, visit.request, Strength(picked)))
        await visit.confirm("A computer has a seat.")


async def pick_role(visit: InteractionContext, role: str) -> None:
    require_permissions(visit.interaction)
    visit.committed(await table_options.pick_role(visit.tables, visit.request, role))
    await visit.confirm("The hero is yours.")


async def status(visit: InteractionContext, page: int = 0) -> None:
    table = await visit.table()
    if table.row.status is Status.LOBBY:
        await visit.show(lobby_screen(table))
    else:
        await visit.show(more_screen(table, visit.person, visit.tables.clock(), page))
