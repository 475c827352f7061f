"""Hands, boards, standing orders, rules and help."""

from collections.abc import Iterator

import discord

from bot.commands import game_lookup
from bot.commands.context import InteractionContext
from bot.commands.suggestions import Suggestions, Text
from bot.table.management.seating import set_order
from bot.table.transaction.table import Table
from bot.ui.ids import Press
from bot.ui.lookup import glossary, reference
from bot.ui.play import panel_recap
from bot.ui.play.side_screens import board_screen, hand_screen, orders_screen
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


def _texts(message: discord.Message | None) -> Iterator[str]:
    if message is None:
        return
    yield message.content
    for embed in message.embeds:
        yield f"{embed.title}\n{embed.description}"
        yield from (f"{field.name}\n{field.value}" for field in embed.fields)
    for item in discord.ui.View.from_message(message, timeout=None).children:
        if isinstance(item, discord.ui.Select) and item.placeholder != glossary.TITLE:
            yield from (f"{option.label}\n{option.description}" for option in item.options)
    yield from (picture.description or "" for picture in message.attachments)


async def card(ctx: InteractionContext, value: str) -> None:
    table = await game_lookup.to_look_back_on(ctx)  # History has this menu, in any channel.
    if value == glossary.TERM:
        texts = _texts(ctx.interaction.message)
        seat = table.active_seat(ctx.person)
        await ctx.show(glossary.index_screen(table, seat, texts))
    else:
        await ctx.show(glossary.meaning_screen(table, value))


async def recap(ctx: InteractionContext, seat: int, since: int) -> None:
    table = await ctx.table()
    missed = await panel_recap.missed_by(ctx.tables, table, _own_seat(ctx, table, seat), since)
    await ctx.show(glossary.with_menu_of_text(panel_recap.recap_screen(table, seat, missed), table))


async def orders(ctx: InteractionContext, seat: int | None = None, page: int = 0) -> None:
    table = await ctx.table()
    table.require_running()
    await ctx.show(orders_screen(table, ctx.person, _own_seat(ctx, table, seat), page))


async def change_order(ctx: InteractionContext, press: Press) -> None:
    table = await set_order(ctx.tables, ctx.request, press.seat, press.key, press.value)
    await ctx.show(orders_screen(table, ctx.person, press.seat, press.page or 0))


async def _games(ctx: InteractionContext) -> tuple[list[AnyGame], str]:
    """Every game, this channel's first and with the pack that it is played with; and its id."""
    games = {kind: ctx.tables.library.builtin(kind) for kind in ctx.tables.library.kinds}
    table = await ctx.tables.find(ctx.request_anywhere)
    if table and table.readable:
        del games[table.row.kind]
        return [table.game, *games.values()], table.game.id
    return list(games.values()), ""


async def show_help(ctx: InteractionContext, game: str | None = None) -> None:
    every, _ = await _games(ctx)
    games = {each.id: each for each in every}
    wanted = games.pop(ctx.tables.library.kind(game).id if game else next(iter(games)))
    await ctx.show(reference.help_screen(wanted, list(games.values())))


async def rules(ctx: InteractionContext, query: Text | None = None) -> None:
    if query and query.strip():
        await ctx.show(reference.search_screen(*await _games(ctx), query))
    else:
        await show_help(ctx)


async def topic(ctx: InteractionContext, press: Press) -> None:
    """A menu's key is the game, and a button's is `game:topic`."""
    kind, _, name = press.key.partition(":")
    game = ctx.tables.library.builtin(kind)
    await ctx.show(reference.topic_screen(game, name or press.value, press.page or 0))


async def suggest(ctx: InteractionContext, text: str) -> Suggestions:
    found = reference.search(reference.articles(*await _games(ctx)), text)
    return [(article.suggestion, article.value) for article in found]
