"""Answering a control from before the database was restored from a backup."""

from collections.abc import Sequence

from bot.commands.context import InteractionContext, Reply
from bot.commands.playing import show_panel
from bot.ui import buttons
from bot.ui.markup import escape
from bot.ui.play.panel import Focus
from bot.ui.refusals import BEFORE_RESTORE
from bot.ui.screen import Screen
from bot.ui.setup.lobby import lobby_screen
from storage.rows import Status


async def refuse(ctx: InteractionContext, typed: Sequence[str]) -> None:
    """With the present controls in its place, and whatever was typed into a form."""
    here = ctx.game_id and ctx.interaction.guild_id
    table = await ctx.tables.find(ctx.request) if here else None
    screen = Screen([f"⚠️ {BEFORE_RESTORE}", *(escape(f"You wrote: {text}") for text in typed)])
    if table is None:
        screen.lines.append("Use the command again; `/games` lists the games that there are.")
    elif table.row.status is Status.LOBBY:
        lobby = lobby_screen(table)
        screen = Screen([*screen.lines, *lobby.lines], rows=lobby.rows)
    elif not table.running:
        screen.rows = [buttons.ending_row(table.id)]
    elif ctx.reply is Reply.IN_PLACE and table.seats_of(ctx.person):
        await show_panel(ctx, table, Focus(warning=BEFORE_RESTORE))
        return
    else:
        screen.rows = [buttons.turn_row(table.id)]
    await ctx.show(screen)
