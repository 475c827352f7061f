"""Joining, starting and leaving games."""

from bot.commands import posting
from bot.commands.playing import show_panel
from bot.commands.visit import Reply, Visit
from bot.permissions import require_entry, require_permissions
from bot.table import lobby, lobby_options, seating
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
from bot.ui.more import more_screen
from bot.ui.panel import Focus
from bot.ui.screen import Button, Screen, Style
from rules.core.effort import Strength
from storage.rows import Status

SEATED = "Press Start once everyone is in."


async def join(visit: Visit, *, extra: bool = False) -> None:
    await require_entry(visit.interaction)
    table = visit.committed(await lobby.join(visit.tables, visit.request, extra=extra))
    if table.running:
        await show_panel(visit, table, Focus(note="You have a seat."), with_hand=True)
    else:
        await visit.confirm(f"You have a seat. {SEATED}")


async def rematch(visit: Visit) -> None:
    await require_entry(visit.interaction)
    last = await visit.tables.get(visit.request)
    table = visit.committed(await lobby.rematch(visit.tables, visit.request))
    waiting = "You have a seat. The rematch starts once the others are back, or on Start."
    if not set(last.row.players) - {visit.person.id}:
        waiting = f"You have a seat. {SEATED}"
    await posting.confirm(visit, "The rematch has begun." if table.running else waiting)


async def leave(visit: Visit) -> None:
    table = await visit.table()
    if not table.running:
        visit.committed(await lobby.leave(visit.tables, visit.request))
        await visit.confirm("You have left the lobby.")
        return
    table.require_seats(visit.person)
    alone = len(table.row.players) == 1
    after = "That ends the game." if alone else "A stand-in plays on, and it counts as a loss."
    resign = Button("Resign", Control(Verb.RESIGN, table.id), Style.danger)
    await visit.show(Screen([f"Give up your seat? {after}"], rows=[[resign]]))


async def resign(visit: Visit) -> None:
    table = visit.committed(await seating.resign(visit.tables, visit.request))
    rows = [[buttons.take_seat(table.id)]] if table.running else []
    await visit.show(Screen(["You have resigned."], rows=[*rows]))


async def start(visit: Visit) -> None:
    await require_entry(visit.interaction)
    visit.committed(await lobby.start(visit.tables, visit.request))
    await posting.confirm(visit, "The game has begun.")


async def set_option(visit: Visit, picked: str) -> None:
    require_permissions(visit.interaction)
    if picked == MORE_OPTIONS:
        await visit.show(options_screen(await visit.table()))
        return
    key, _, setting = picked.partition("=")
    if key == PACK:
        table = await lobby_options.choose_pack(
            visit.tables, visit.request, int(setting) if setting else None
        )
    else:
        table = await lobby_options.set_option(visit.tables, visit.request, key, setting)
    visit.committed(table)
    if visit.reply is Reply.IN_PLACE:
        await visit.show(options_screen(table, "The option is set."))


async def seat_computers(visit: Visit, picked: str) -> None:
    require_permissions(visit.interaction)
    if picked == REMOVE:
        visit.committed(await lobby.remove_computer(visit.tables, visit.request))
        await visit.confirm("The computer's seat is free.")
    elif picked == ONLY_WATCH:
        visit.committed(await lobby.only_watch(visit.tables, visit.request))
        await visit.confirm("The computers have begun.")
    else:
        visit.committed(await lobby.add_computer(visit.tables, visit.request, Strength(picked)))
        await visit.confirm("A computer has a seat.")


async def pick_role(visit: Visit, role: str) -> None:
    require_permissions(visit.interaction)
    visit.committed(await lobby_options.pick_role(visit.tables, visit.request, role))
    await visit.confirm("The hero is yours.")


async def status(visit: Visit, page: int = 0) -> None:
    table = await visit.table()
    if table.row.status is Status.LOBBY:
        await visit.show(lobby_screen(table))
    else:
        await visit.show(more_screen(table, visit.person, visit.tables.clock(), page))
