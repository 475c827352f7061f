"""Joining, starting and leaving games."""

from bot.commands import game_lookup, lobby_host
from bot.commands.context import InteractionContext, Reply
from bot.commands.playing import show_panel
from bot.discord_api.permissions import require_entry, require_permissions
from bot.table.lobby import computer_seats, kept_seats, lobbies, rematches, table_options
from bot.table.management import seating
from bot.table.seats import seat_rights, terms
from bot.table.seats.terms import Terms
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.table import Table
from bot.ui import buttons, notice_text
from bot.ui.ids import Control, Verb
from bot.ui.markup import escape
from bot.ui.options import easing_in_words, terms_in_words
from bot.ui.play.more import more_screen
from bot.ui.play.panel import Focus
from bot.ui.screen import Button, Screen, Style
from bot.ui.setup.lobby import (
    HOSTING,
    MORE_OPTIONS,
    ONLY_WATCH,
    PACK,
    REMOVE,
    lobby_screen,
    options_screen,
)
from rules.core.effort import Strength
from rules.core.text.grammar import listed
from storage.rows import Status

SEATED = "Press Start once everyone is in."


async def join(ctx: InteractionContext, shown: Terms | None = None, *, extra: bool = False) -> None:
    await require_entry(ctx.interaction)
    table = await lobbies.join(ctx.tables, ctx.request, shown, extra=extra)
    if table.running:
        await show_panel(ctx, table, Focus(note="You have a seat."), with_hand=True)
    else:
        present = terms.present(table)
        told = [*easing_in_words(table, present), terms_in_words(present)]
        await ctx.confirm(" ".join(["You have a seat.", *told, SEATED]))


async def reclaim(ctx: InteractionContext) -> None:
    """The panel that follows tells what the stand-in did."""
    row = await game_lookup.select_game(ctx, str(ctx.game_id))
    if not seat_rights.can_reclaim(row, ctx.person.id):
        raise Denied("That seat is no longer waiting for you. /games shows how things stand.")
    table = await lobbies.join(ctx.tables, ctx.request)
    await show_panel(ctx, table, Focus(note="You have your seat again."))


async def rematch(ctx: InteractionContext) -> None:
    await require_entry(ctx.interaction)
    last = (await ctx.tables.get(ctx.request)).row
    table = await rematches.join(ctx.tables, ctx.request)
    missing = kept_seats.missing(table, last)
    if table.running:
        await ctx.confirm_post("The rematch has begun.")
    elif last.players and not missing and terms.to_be_asked(table, ctx.tables.clock()):
        await _show_who_must_accept(ctx, table)
    elif missing and kept_seats.spare_seats(table, last) >= 0:
        names = listed(list(last.named(missing).values()))
        waiting = f"The rematch starts once it has {names} back, or on Start."
        await ctx.confirm_post(f"You have a seat. {waiting}")
    else:
        await ctx.confirm_post(f"You have a seat. {SEATED}")


async def leave(ctx: InteractionContext) -> None:
    table = await ctx.table()
    if not table.running:
        await lobbies.leave(ctx.tables, ctx.request)
        await ctx.confirm("You have left the lobby.")
        return
    if table.row.shelved:
        raise Denied(Why.SHELVED)
    seat = table.row.seats[table.require_seats(ctx.person)[0]]
    after = "That ends the game" if len(table.row.players) == 1 else "A stand-in plays on"
    cost = "since you have not moved it is no loss" if seat.excused else "it counts as a loss"
    if table.row.table_state.league:
        cost += " and scores 0 in the league"
    resign = Button("Resign", Control(Verb.RESIGN, table.id), Style.danger)
    await ctx.show(Screen([f"Give up your seat? {after}, and {cost}."], rows=[[resign]]))


async def resign(ctx: InteractionContext) -> None:
    table = await seating.resign(ctx.tables, ctx.request)
    rows = [[buttons.take_seat(table.id)]] if table.running else []
    await ctx.show(Screen(["You have resigned."], rows=[*rows]))


async def _show_who_must_accept(ctx: InteractionContext, table: Table) -> None:
    waiting, present = terms.to_be_asked(table, ctx.tables.clock()), terms.present(table)
    if ctx.person.id in table.users(waiting):
        why = notice_text.SENTENCES[terms.why_asked(table)]
        lines = [*map(escape, [why, *easing_in_words(table, present), terms_in_words(present)])]
        row = buttons.accept_row(table.id, terms.to_key(present))
        await ctx.show(Screen(lines, rows=[row]))
    else:
        names = listed([table.names[seat] for seat in waiting])
        await ctx.tell(f"I have asked {names} to confirm. The game starts once they do.")


async def start(ctx: InteractionContext, shown: Terms | None = None) -> None:
    await require_entry(ctx.interaction)
    table = await lobbies.start(ctx.tables, ctx.request, shown)
    if table.row.status is Status.LOBBY:
        await _show_who_must_accept(ctx, table)
        return
    await ctx.confirm_post("The game has begun.")


async def set_option(ctx: InteractionContext, picked: str) -> None:
    require_permissions(ctx.interaction)
    if picked == MORE_OPTIONS:
        await ctx.show(options_screen(await ctx.table()))
        return
    if picked == HOSTING.value:
        await lobby_host.show(ctx)
        return
    key, _, setting = picked.partition("=")
    if key == PACK:
        table = await table_options.choose_pack(
            ctx.tables, ctx.request, int(setting) if setting else None
        )
    else:
        table = await table_options.set_option(ctx.tables, ctx.request, key, setting)
    if ctx.reply is Reply.IN_PLACE:
        await ctx.show(options_screen(table, "The option is set."))


async def change_seats(ctx: InteractionContext, picked: str) -> None:
    require_permissions(ctx.interaction)
    if picked == REMOVE:
        await computer_seats.remove_computer(ctx.tables, ctx.request)
        await ctx.confirm("The computer's seat is free.")
    elif picked == ONLY_WATCH:
        await computer_seats.only_watch(ctx.tables, ctx.request)
        await ctx.confirm("The computers have begun.")
    elif picked in list(Strength):
        await computer_seats.add_computer(ctx.tables, ctx.request, Strength(picked))
        await ctx.confirm("A computer has a seat.")
    else:  # A lobby's message may be older than the host's own screen.
        await lobby_host.edit(ctx, picked)


async def pick_role(ctx: InteractionContext, role: str) -> None:
    require_permissions(ctx.interaction)
    await table_options.pick_role(ctx.tables, ctx.request, role)
    await ctx.confirm("The hero is yours.")


async def status(ctx: InteractionContext, page: int = 0) -> None:
    table = await ctx.table()
    if table.row.status is Status.LOBBY:
        await ctx.show(lobby_screen(table))
    else:
        await ctx.show(more_screen(table, ctx.person, ctx.tables.clock(), page))
