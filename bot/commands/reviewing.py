"""Reviewing a game that is over, and playing on from its turning points."""

from bot.commands import game_lookup, playing
from bot.commands.context import InteractionContext
from bot.commands.live_replies import SlowWork, show_live
from bot.commands.suggestions import Text
from bot.table.private import private_tables
from bot.table.review import practice, stored
from bot.table.review.stored import GameReview
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.table import Table
from bot.ui import buttons
from bot.ui.ids import Press
from bot.ui.play import practice_screens
from bot.ui.play.panel import Focus
from bot.ui.review import overview, progress
from bot.ui.review.turning_point import turning_point_screen
from bot.ui.screen import Screen
from storage.rows import Purpose

EARLIER_GAME = "-# This is the channel's last game. The one under way can be reviewed once it ends."


async def _look_up(ctx: InteractionContext, game: str | None = None) -> Table:
    table = await game_lookup.to_look_back_on(ctx, game, finished=True)
    stored.require_reviewable(table)
    return table


async def _practice_under_way(ctx: InteractionContext, table: Table) -> Table | None:
    found = await private_tables.find(ctx.tables, ctx.person, table.row.kind, Purpose.PRACTICE)
    return found if found and found.running else None


async def _screen(ctx: InteractionContext, table: Table, found: GameReview, page: int) -> Screen:
    """Page 0 is the chart, and the turning points follow."""
    if 0 < page <= len(found.moments):
        return await turning_point_screen(ctx.tables, ctx.renderer, table, found, page)
    screen = await overview.overview_screen(ctx.renderer, table, found)
    if under_way := await _practice_under_way(ctx, table):
        screen.rows.append([buttons.back_to_practice(under_way.id)])
    return screen


async def review(ctx: InteractionContext, game: Text | None = None, page: int = 0) -> None:
    here = await ctx.tables.find(ctx.request) if game is None and not ctx.game_id else None
    table = await _look_up(ctx, game)
    notes = [EARLIER_GAME] if here and here.running else []

    async def show(found: GameReview) -> None:
        screen = await _screen(ctx, table, found, page)
        screen.lines += notes
        await ctx.show(screen)

    if found := await stored.review_of(ctx.tables, table):
        await show(found)
        return
    pending = ctx.services.reviews.ask(table, ctx.interaction.user.id)

    async def meanwhile() -> Screen:
        return progress.progress_screen(table, pending.progress)

    async def then() -> None:
        nonlocal table
        table = await _look_up(ctx)  # Meanwhile the game may have been erased, or a name.
        if found := await stored.review_of(ctx.tables, table):
            await show(found)
        else:
            await ctx.show(progress.failure_screen(table, unreadable=pending.unreadable))

    await show_live(ctx, SlowWork(pending.ends_within, meanwhile, then))


async def try_from(ctx: InteractionContext, press: Press) -> None:
    table = await _look_up(ctx)
    if (found := await stored.review_of(ctx.tables, table)) is None:
        raise Denied(Why.NO_SUCH_TURNING_POINT)
    moment, under_way = found.moment_at(press.move), await _practice_under_way(ctx, table)
    begun = under_way and any(seat.acted for seat in under_way.row.seats)
    if under_way and begun and press.key != str(under_way.id):
        await ctx.show(practice_screens.replacing_screen(under_way, press))
        return
    opened = await practice.begin(ctx.tables, ctx.person, table, moment)
    ctx.at_private_table = True
    await playing.show_panel(ctx, opened, Focus(note=practice_screens.opening(opened)))
