"""Playing the moves that were queued in advance."""

from typing import Any

from bot.table.transaction.change import Change
from bot.table.transaction.errors import Denied
from bot.table.transaction.table import Table
from rules.core.engine.prompts import Prompt
from rules.core.engine.state import View
from storage.history import Author


def outlook(table: Table, view: View[Any], prompt: Prompt, key: str) -> str:
    """What a choice's preview says, whatever the players call themselves."""
    (forecast,) = table.game.forecasts(view, prompt, [key])
    return table.game.words.forecast(view, forecast, [f"{n}" for n in range(len(table.row.seats))])


async def _play_queued(change: Change, prompt: Prompt) -> bool:
    table, seat = change.table, change.row.seats[prompt.seat]
    queued = seat.queued
    if queued is None or queued.question != type(prompt.question).__name__:
        return False
    seat.queued = None
    offered = any(choice.key == queued.key for choice in prompt.choices)
    if offered and outlook(table, table.view(prompt.seat), prompt, queued.key) == queued.outlook:
        try:
            await change.answer(prompt, queued.key, Author.QUEUE)
        except Denied:  # It must not take down the move that brought it up.
            seat.news = f"Your queued move, {queued.label}, lapsed: its effects would never stop."
            return False
        seat.news = f"Your queued move was played: {queued.label}."
        return True
    why = "it would no longer do what its preview said" if offered else "you can no longer play it"
    seat.news = f"Your queued move, {queued.label}, lapsed: {why}."
    return False


async def play_on(change: Change) -> None:
    """One queued move can bring up the turn of another."""
    while any(seat.queued for seat in change.row.seats):
        for prompt in change.table.blocking():
            if await _play_queued(change, prompt):
                break
        else:
            return
