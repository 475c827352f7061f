"""A reply that shows how slow work is going, and then turns into its result."""

from collections.abc import Awaitable, Callable
from functools import partial

from msgspec import Struct

from bot.commands.context import InteractionContext
from bot.ui.screen import Screen

EDIT_GAP = 3
"""Seconds between edits, which is well within Discord's rate."""
EDITABLE_FOR = 14 * 60
"""Seconds. Discord lets a reply be edited for 15 minutes."""
EXPIRED = "-# This message no longer updates itself. Press Refresh."


class SlowWork(Struct, frozen=True):
    ends_within: Callable[[float], Awaitable[bool]]
    """Waits for the work, for so many seconds at most."""
    meanwhile: Callable[[], Awaitable[Screen]]
    """It must have no control but Refresh, or a later edit could replace some other screen."""
    then: Callable[[], Awaitable[None]]
    """Shows the result."""


async def _keep_up_to_date(work: SlowWork, shown: Screen, ctx: InteractionContext) -> None:
    newest, key = ctx.services.live_replies, (ctx.interaction.user.id, ctx.game_id)
    newest[key], expiry = ctx.interaction.id, ctx.began_at + EDITABLE_FOR
    try:
        while True:
            ended = await work.ends_within(EDIT_GAP)
            if newest.get(key) != ctx.interaction.id:
                return
            if ended:
                await work.then()
                return
            screen = await work.meanwhile()
            if ctx.tables.clock() >= expiry:
                screen.lines.append(EXPIRED)
                await ctx.show(screen)
                return
            if screen != shown:
                await ctx.show(shown := screen)
    finally:
        if newest.get(key) == ctx.interaction.id:
            del newest[key]


async def show_live(ctx: InteractionContext, work: SlowWork) -> None:
    """It returns at once, so the person's other commands do not wait behind this one.

    Only their newest such reply about a game is kept up to date.
    """
    await ctx.show(screen := await work.meanwhile())
    ctx.services.background.start(ctx.guarded(partial(_keep_up_to_date, work, screen)))
