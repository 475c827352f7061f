"""Hands, boards, standing orders, rules and help."""

import discord
from discord import app_commands

from bot.commands.context import InteractionContext, request_of
from bot.table.management.seating import set_order
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Request, Tables
from bot.ui import reference
from bot.ui.orders import orders_screen
from bot.ui.screen import MOST_ITEMS
from bot.ui.views import board_screen, hand_screen
from rules.core.game import AnyGame


def _own_seat(visit: InteractionContext, table: Table, seat: int | None) -> int:
    table.require_seats(visit.person)
    seat = table.active_seat(visit.person) if seat is None else seat
    assert seat is not None
    table.require_seat(visit.person, seat)
    return seat


async def hand(visit: InteractionContext, seat: int | None = None) -> None:
    table = await visit.table()
    seat = _own_seat(visit, table, seat)
    await visit.show(await hand_screen(visit.artist, table, visit.person, seat))


async def board(visit: InteractionContext) -> None:
    await visit.show(await board_screen(visit.artist, await visit.table(), visit.person))


async def card(visit: InteractionContext, name: str) -> None:
    await visit.show(reference.card_screen((await visit.table()).game, name))


async def orders(visit: InteractionContext, seat: int | None = None, page: int = 0) -> None:
    table = await visit.table()
    table.require_running()
    await visit.show(orders_screen(table, visit.person, _own_seat(visit, table, seat), page))


async def change_order(
    visit: InteractionContext, seat: int, page: int, key: str, setting: str
) -> None:
    table = visit.committed(await set_order(visit.tables, visit.request, seat, key, setting))
    await visit.show(orders_screen(table, visit.person, seat, page))


async def _games(tables: Tables, request: Request) -> list[AnyGame]:
    """Every game, this channel's first and with the pack that it is being played with."""
    games = {kind: tables.library.builtin(kind) for kind in tables.library.kinds}
    table = await tables.find(request)
    if table and table.readable:
        del games[table.row.kind]
        return [table.game, *games.values()]
    return list(games.values())


async def show_help(visit: InteractionContext, kind: str | None) -> None:
    games = await _games(visit.tables, visit.request)
    wanted = visit.tables.library.kind(kind).id if kind else games[0].id
    game = next(game for game in games if game.id == wanted)
    await visit.show(reference.help_screen(game, [g for g in games if g.id != game.id]))


async def rules(visit: InteractionContext, query: str | None) -> None:
    if query and query.strip():
        await visit.show(reference.search_screen(await _games(visit.tables, visit.request), query))
    else:
        await show_help(visit, None)


async def topic(visit: InteractionContext, key: str, picked: str, page: int = 0) -> None:
    """A menu's key is the game, and a button's is `game:topic`."""
    kind, _, name = key.partition(":")
    game = visit.tables.library.builtin(kind)
    await visit.show(reference.topic_screen(game, name or picked, page))


async def suggest(
    tables: Tables, interaction: discord.Interaction, text: str
) -> list[app_commands.Choice[str]]:
    found = reference.search(
        reference.articles(await _games(tables, request_of(interaction))), text
    )
    return [app_commands.Choice(name=a.suggestion, value=a.value) for a in found[:MOST_ITEMS]]
