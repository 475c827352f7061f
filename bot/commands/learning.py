"""Lessons, and the first game after one."""

from bot.commands import membership, new_game, playing
from bot.commands.context import InteractionContext
from bot.table.lobby import computer_seats, table_options
from bot.table.private import private_tables
from bot.table.transaction.table import Table
from bot.ui.markup import escape
from bot.ui.play import lesson_screens
from bot.ui.play.panel import Focus
from bot.ui.screen import Screen
from rules.core.lessons.playing import learners_role
from storage.rows import Purpose, Status


async def learn(ctx: InteractionContext, game: str | None = None) -> None:
    """Go on with the person's lesson, if they are in the middle of one."""
    if not game:
        await ctx.show(lesson_screens.menu_screen(ctx.tables.library.kinds.values()))
        return
    table = await private_tables.find(ctx.tables, ctx.person, game, Purpose.LESSON)
    if table and table.running and any(seat.acted for seat in table.row.seats):
        await playing.show_panel(ctx, table, Focus())
    else:
        await playing.begin_lesson(ctx, game)


def _in_thread(here: Table | None) -> bool | None:
    """True if this channel is taken; or else None, which leaves it to the server's default."""
    return True if here and here.row.holds_channel else None


async def play_people(ctx: InteractionContext, game: str) -> None:
    """Back to the lobby or the game that the person came from; or else a new lobby."""
    here = await ctx.tables.find(ctx.request)
    if here and here.row.kind == game and here.row.status is Status.LOBBY:
        await membership.status(ctx)
    elif here and here.row.kind == game and here.running and here.seats_of(ctx.person):
        await playing.turn(ctx)
    else:
        await new_game.new(ctx, game, _in_thread(here))


async def play_computer(ctx: InteractionContext, game: str) -> None:
    here = await ctx.tables.find(ctx.request)
    table = await new_game.open_lobby(ctx, game, _in_thread(here))
    ctx.game_id, ctx.cleared = table.id, True
    if role := learners_role(type(table.game), table.game.roles(table.options)):
        await table_options.pick_role(ctx.tables, ctx.request, role)
    await computer_seats.start_with_computers(ctx.tables, ctx.request)
    begun = f"Your game has begun in <#{table.row.place.channel_id}>."
    advice = await ctx.post_failure() or "When I ping you there, press Take turn."
    await ctx.show(Screen([f"{begun} {escape(advice)}"]))
