"""Telling a person whether the post that they asked for has appeared."""

from bot.commands.context import InteractionContext
from bot.commands.errors import cause_of, reason_for


async def trouble(visit: InteractionContext) -> str:
    """Sentences on why the visit's game is not being posted; empty if it is, or soon will be."""
    error = await visit.courier.failure(visit.game_id or 0)
    if error is None:
        return ""
    cause = cause_of(error) or "something went wrong on my side"
    remedy = reason.remedy if (reason := reason_for(error)) else "I will keep trying."
    return f"I could not post in the game's channel: {cause}. {remedy}"


async def confirm(visit: InteractionContext, done: str, *, posted: str = "") -> None:
    """`posted`, if given, is said instead of `done` when nothing kept the post back."""
    if problem := await trouble(visit):
        await visit.tell(f"{done} {problem}")
    else:
        await visit.confirm(posted or done)
