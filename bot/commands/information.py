"""Hands, boards, standing orders, rules and help."""

import discord
from discord import app_commands

from bot.commands.context import InteractionContext, request_of
from bot.table.management.seating import set_order
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Request, Tables
from bot.ui.ids import Press
from bot.ui.lookup import reference
from bot.ui.play.hand_and_board import board_screen, hand_screen
from bot.ui.play.orders import orders_screen
from bot.ui.screen import MOST_ITEMS
from rules.core.game import AnyGame


def _own_seat(ctx: InteractionContext, table: Table, seat: int | None) -> int:
    table.require_seats(ctx.person)
    seat = table.active_seat(ctx.person) if seat is None else seat
    assert seat is not None
    table.require_seat(ctx.person, seat)
    return seat


async def hand(ctx: InteractionContext, seat: int | None = None) -> None:
    table = await ctx.table()
    seat = _own_seat(ctx, table, seat)
    await ctx.show(await hand_screen(ctx.renderer, table, ctx.person, seat))


async def board(ctx: InteractionContext) -> None:
    await ctx.show(await board_screen(ctx.renderer, await ctx.table(), ctx.person))


async def card(ctx: InteractionContext, name: str) -> None:
    await ctx.show(reference.card_screen((await ctx.table()).game, name))


async def orders(ctx: InteractionContext, seat: int | None = None, page: int = 0) -> None:
    table = await ctx.table()
    table.require_running()
    await ctx.show(orders_screen(table, ctx.person, _own_seat(ctx, table, seat), page))


async def change_order(ctx: InteractionContext, press: Press) -> None:
    table = ctx.committed(
        await set_order(ctx.tables, ctx.request, press.seat, press.key, press.value)
    )
    await ctx.show(orders_screen(table, ctx.person, press.seat, press.page or 0))


async def _games(tables: Tables, request: Request) -> list[AnyGame]:
    """Every game, this channel's first and with the pack that it is being played with."""
    games = {kind: tables.library.builtin(kind) for kind in tables.library.kinds}
    table = await tables.find(request)
    if table and table.readable:
        del games[table.row.kind]
        return [table.game, *games.values()]
    return list(games.values())


async def show_help(ctx: InteractionContext, kind: str | None) -> None:
    games = await _games(ctx.tables, ctx.request)
    wanted = ctx.tables.library.kind(kind).id if kind else games[0].id
    game = next(game for game in games if game.id == wanted)
    await ctx.show(reference.help_screen(game, [g for g in games if g.id != game.id]))


async def rules(ctx: InteractionContext, query: str | None) -> None:
    if query and query.strip():
        await ctx.show(reference.search_screen(await _games(ctx.tables, ctx.request), query))
    else:
        await show_help(ctx, None)


async def topic(ctx: InteractionContext, press: Press) -> None:
    """A menu's key is the game, and a button's is `game:topic`."""
    kind, _, name = press.key.partition(":")
    game = ctx.tables.library.builtin(kind)
    await ctx.show(reference.topic_screen(game, name or press.value, press.page or 0))


async def suggest(
    tables: Tables, interaction: discord.Interaction, text: str
) -> list[app_commands.Choice[str]]:
    found = reference.search(
        reference.articles(await _games(tables, request_of(interaction))), text
    )
    return [app_commands.Choice(name=a.suggestion, value=a.value) for a in found[:MOST_ITEMS]]
