"""Playing the moves that were queued in advance."""

from typing import Any

from msgspec import json
from msgspec.structs import astuple

from bot.table.transaction.change import Change
from bot.table.transaction.errors import Denied
from rules.core.engine.prompts import Prompt
from rules.core.forecast.forecasts import Forecast
from storage.facts import Dequeued, Queued, QueueResult
from storage.values import Author


def tag_of(prompt: Prompt) -> str:
    return str(prompt.question.__struct_config__.tag)


def impacts_of(forecast: Forecast[Any]) -> dict[str, tuple[float, ...]]:
    return {json.encode(key).decode(): astuple(amount) for key, amount in forecast.impacts.items()}


async def _try(change: Change, prompt: Prompt, move: Queued) -> QueueResult:
    table = change.table
    if not prompt.choice(move.key):
        return QueueResult.NOT_OFFERED
    (forecast,) = table.game.forecasts(table.view(prompt.seat), prompt, [move.key])
    if impacts_of(forecast) != move.impacts:
        return QueueResult.CHANGED
    try:
        await change.answer(prompt, move.key, Author.QUEUE)
    except Denied:  # It must not take down the move that brought it up.
        return QueueResult.ENDLESS
    return QueueResult.PLAYED


async def _play_queued(change: Change, prompt: Prompt) -> bool:
    seat = change.row.seats[prompt.seat]
    if seat.queued is None or seat.queued.question != tag_of(prompt):
        return False
    result = await _try(change, prompt, seat.queued)
    seat.news, seat.queued = Dequeued(seat.queued, result), None
    return result is QueueResult.PLAYED


async def play_on(change: Change) -> None:
    """One queued move can bring up the turn of another."""
    while any(seat.queued for seat in change.row.seats):
        for prompt in change.table.blocking():
            if await _play_queued(change, prompt):
                break
        else:
            return
