"""Telling a person whether the post that they asked for has appeared."""

from bot.commands.context import InteractionContext
from bot.discord_api.errors import cause_of, explanation_for


async def trouble(ctx: InteractionContext) -> str:
    """Sentences on why the context's game is not being posted; empty if it is, or soon will be."""
    error = await ctx.services.sender.failure(ctx.game_id or 0)
    if error is None:
        return ""
    cause = cause_of(error) or "something went wrong on my side"
    remedy = reason.remedy if (reason := explanation_for(error)) else "I will keep trying."
    return f"I could not post in the game's channel: {cause}. {remedy}"


async def confirm(ctx: InteractionContext, done: str, *, posted: str = "") -> None:
    """`posted`, if given, is said instead of `done` when nothing kept the post back."""
    if problem := await trouble(ctx):
        await ctx.tell(f"{done} {problem}")
    else:
        await ctx.confirm(posted or done)
