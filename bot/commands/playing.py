"""Taking turns, by panel or by typing."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

import discord
from discord import app_commands

from bot.commands.context import InteractionContext, request_of
from bot.commands.suggestions import SUGGESTED_MOVE, stamped, unstamped
from bot.input import typed_moves
from bot.permissions import obstacle, require_permissions, shortfall
from bot.table.transaction.errors import Denied
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from bot.table.turns import hints, moves, proposals, undo
from bot.ui import buttons
from bot.ui.hint import hint_screen
from bot.ui.markup import clip, small
from bot.ui.panel import Focus, panel_screen
from bot.ui.screen import MOST_ITEMS
from bot.ui.views import board_screen, hand_screen
from rules.core.engine.prompts import Answer


async def show_panel(
    visit: InteractionContext, table: Table, focus: Focus, *, with_hand: bool = False
) -> None:
    artist, person = visit.artist, visit.person
    focus = replace(focus, warning=focus.warning or shortfall(visit.interaction))
    if table.row.table_state.channel_lost and not focus.warning:
        focus = replace(focus, warning=await obstacle(visit.interaction))
    screen = await panel_screen(visit.tables, artist, table, person, focus, visit.showing)
    if with_hand and screen.box is None:
        hand = await hand_screen(artist, table, person, table.seats_of(person)[-1])
        screen.pictures, screen.box = hand.pictures, hand.box
    await visit.show(screen)


async def turn(visit: InteractionContext, focus: Focus | None = None) -> None:
    table = await visit.table()
    if table.seats_of(visit.person):
        await show_panel(visit, table, focus or Focus())
        return
    screen = await board_screen(visit.artist, table, visit.person)
    screen.lines.append(small("You have no seat in this game, so you are watching."))
    if table.running and any(seat.vacant for seat in table.row.seats):
        screen.rows.append([buttons.take_seat(table.id)])
    await visit.show(screen)


async def _attempt(
    visit: InteractionContext, change: Callable[[], Awaitable[Table]], focus: Focus
) -> None:
    """Show the panel that follows the change; or the present one, with the reason against it."""
    try:
        require_permissions(visit.interaction)
        table = visit.committed(await change())
    except Denied as denied:
        table = await visit.table()
        if not table.seats_of(visit.person):
            raise
        focus = Focus(focus.seat, focus.prompt, warning=str(denied))
    await show_panel(visit, table, focus)


async def pick(visit: InteractionContext, seat: int, prompt: int, key: str) -> None:
    await _attempt(
        visit,
        lambda: moves.play(visit.tables, visit.request, seat, Answer(prompt, key)),
        Focus(seat, prompt, moved=True),
    )


async def edit(visit: InteractionContext, seat: int, prompt: int, revision: int, key: str) -> None:
    await _attempt(
        visit,
        lambda: moves.edit_draft(visit.tables, visit.request, seat, prompt, revision, key),
        Focus(seat, prompt),
    )


async def finish(visit: InteractionContext, seat: int, prompt: int, revision: int) -> None:
    await _attempt(
        visit,
        lambda: moves.finish_draft(visit.tables, visit.request, seat, prompt, revision),
        Focus(seat, prompt, moved=True),
    )


async def hint(visit: InteractionContext, seat: int, prompt: int) -> None:
    advice = await visit.adviser.advise(visit.request, seat, prompt)
    await visit.show(await hint_screen(visit.artist, *advice))


async def follow_hint(visit: InteractionContext, seat: int, prompt: int) -> None:
    await _attempt(
        visit,
        lambda: hints.follow(visit.tables, visit.request, seat, prompt),
        Focus(seat, prompt, moved=True),
    )


async def take_back(visit: InteractionContext, number: int | None = None) -> None:
    focus = Focus(note="Your last step is taken back.")
    await _attempt(visit, lambda: undo.undo(visit.tables, visit.request, number), focus)


async def queue(visit: InteractionContext, seat: int, version: int, key: str) -> None:
    await _attempt(
        visit, lambda: moves.queue(visit.tables, visit.request, seat, version, key), Focus(seat)
    )


async def unqueue(visit: InteractionContext, seat: int) -> None:
    await _attempt(visit, lambda: moves.unqueue(visit.tables, visit.request, seat), Focus(seat))


async def propose(visit: InteractionContext, seat: int, prompt: int, key: str) -> None:
    await _attempt(
        visit,
        lambda: proposals.post(visit.tables, visit.request, seat, prompt, key),
        Focus(seat, prompt, note="Your proposal is on its way. Nothing has been played."),
    )


async def play_typed(visit: InteractionContext, text: str) -> None:
    table, text = await visit.table(), unstamped(text, visit.tables.era, SUGGESTED_MOVE)
    prompts = moves.require_prompts(table, visit.person)
    try:
        offer = typed_moves.resolve(table, prompts, text)
    except Denied as denied:
        await show_panel(visit, table, Focus(warning=str(denied)))
        return
    await pick(visit, offer.prompt.seat, offer.prompt.id, offer.key)


async def suggest(
    tables: Tables, interaction: discord.Interaction, text: str
) -> list[app_commands.Choice[str]]:
    request = request_of(interaction)
    table = await tables.get(request)
    shown = typed_moves.completions(table, table.prompts_of(request.person), text)
    suggestions = []
    for offer in shown[:MOST_ITEMS]:
        view = table.view(offer.prompt.seat)
        (forecast,) = table.game.forecasts(view, offer.prompt, [offer.key])
        outlook = table.game.words.forecast(view, forecast, table.names)
        name = f"{offer.label} {typed_moves.ARROW} {outlook}" if outlook else offer.label
        value = stamped(offer.value, tables.era)
        suggestions.append(app_commands.Choice(name=clip(name, 100), value=value))
    return suggestions
