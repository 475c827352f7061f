"""Taking turns, by panel or by typing."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

import discord
from discord import app_commands

from bot.commands.context import InteractionContext, request_of
from bot.commands.suggestions import SUGGESTED_MOVE, stamped, unstamped
from bot.discord_api.permissions import obstacle, require_permissions, shortfall
from bot.input import typed_moves
from bot.table.transaction.errors import Denied
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from bot.table.turns import hints, moves, proposals, undo
from bot.ui import buttons
from bot.ui.markup import clip, small
from bot.ui.play.hand_and_board import board_screen, hand_screen
from bot.ui.play.hint import hint_screen
from bot.ui.play.panel import Focus, panel_screen
from bot.ui.refusals import explain
from bot.ui.screen import MOST_ITEMS
from rules.core.engine.prompts import Answer


async def show_panel(
    ctx: InteractionContext, table: Table, focus: Focus, *, with_hand: bool = False
) -> None:
    renderer, person = ctx.renderer, ctx.person
    focus = replace(focus, warning=focus.warning or shortfall(ctx.interaction))
    if table.row.table_state.channel_lost and not focus.warning:
        focus = replace(focus, warning=await obstacle(ctx.interaction))
    screen = await panel_screen(ctx.tables, renderer, table, person, focus, ctx.showing)
    if with_hand and screen.embed is None:
        hand = await hand_screen(renderer, table, person, table.seats_of(person)[-1])
        screen.pictures, screen.embed = hand.pictures, hand.embed
    await ctx.show(screen)


async def turn(ctx: InteractionContext, focus: Focus | None = None) -> None:
    table = await ctx.table()
    if table.seats_of(ctx.person):
        await show_panel(ctx, table, focus or Focus())
        return
    screen = await board_screen(ctx.renderer, table, ctx.person)
    screen.lines.append(small("You have no seat in this game, so you are watching."))
    if table.running and any(seat.vacant for seat in table.row.seats):
        screen.rows.append([buttons.take_seat(table.id)])
    await ctx.show(screen)


async def _attempt(
    ctx: InteractionContext, change: Callable[[], Awaitable[Table]], focus: Focus
) -> None:
    """Show the panel that follows the change; or the present one, with the reason against it."""
    try:
        require_permissions(ctx.interaction)
        table = ctx.committed(await change())
    except Denied as denied:
        table = await ctx.table()
        if not table.seats_of(ctx.person):
            raise
        focus = Focus(focus.seat, focus.prompt, warning=explain(denied))
    await show_panel(ctx, table, focus)


async def pick(ctx: InteractionContext, seat: int, prompt: int, key: str) -> None:
    await _attempt(
        ctx,
        lambda: moves.play(ctx.tables, ctx.request, seat, Answer(prompt, key)),
        Focus(seat, prompt, moved=True),
    )


async def edit(ctx: InteractionContext, seat: int, prompt: int, revision: int, key: str) -> None:
    await _attempt(
        ctx,
        lambda: moves.edit_draft(ctx.tables, ctx.request, seat, prompt, revision, key),
        Focus(seat, prompt),
    )


async def finish(ctx: InteractionContext, seat: int, prompt: int, revision: int) -> None:
    await _attempt(
        ctx,
        lambda: moves.finish_draft(ctx.tables, ctx.request, seat, prompt, revision),
        Focus(seat, prompt, moved=True),
    )


async def hint(ctx: InteractionContext, seat: int, prompt: int) -> None:
    advice = await ctx.adviser.advise(ctx.request, seat, prompt)
    await ctx.show(await hint_screen(ctx.renderer, *advice))


async def follow_hint(ctx: InteractionContext, seat: int, prompt: int) -> None:
    await _attempt(
        ctx,
        lambda: hints.follow(ctx.tables, ctx.request, seat, prompt),
        Focus(seat, prompt, moved=True),
    )


async def take_back(ctx: InteractionContext, number: int | None = None) -> None:
    focus = Focus(note="Your last step is taken back.")
    await _attempt(ctx, lambda: undo.undo(ctx.tables, ctx.request, number), focus)


async def queue(ctx: InteractionContext, seat: int, version: int, key: str) -> None:
    await _attempt(
        ctx, lambda: moves.queue(ctx.tables, ctx.request, seat, version, key), Focus(seat)
    )


async def unqueue(ctx: InteractionContext, seat: int) -> None:
    await _attempt(ctx, lambda: moves.unqueue(ctx.tables, ctx.request, seat), Focus(seat))


async def propose(ctx: InteractionContext, seat: int, prompt: int, key: str) -> None:
    await _attempt(
        ctx,
        lambda: proposals.post(ctx.tables, ctx.request, seat, prompt, key),
        Focus(seat, prompt, note="Your proposal is on its way. Nothing has been played."),
    )


async def play_typed(ctx: InteractionContext, text: str) -> None:
    table, text = await ctx.table(), unstamped(text, ctx.tables.era, SUGGESTED_MOVE)
    prompts = moves.require_prompts(table, ctx.person)
    try:
        offer = typed_moves.resolve(table, prompts, text)
    except Denied as denied:
        await show_panel(ctx, table, Focus(warning=explain(denied)))
        return
    await pick(ctx, offer.prompt.seat, offer.prompt.id, offer.key)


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
