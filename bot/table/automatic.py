"""Moves that nobody presses a button for: the stand-in's, and those queued in advance."""

from collections.abc import Collection
from typing import Any

from bot.table.change import Change
from bot.table.table import Table
from rules.core import search
from rules.core.playout import MOST_DECISIONS
from rules.core.prompts import Prompt
from rules.core.state import View
from storage.history import Author


def outlook(table: Table, view: View[Any], prompt: Prompt, key: str) -> str:
    """What a choice's preview says, whatever the players call themselves."""
    (preview,) = table.game.previews(view, prompt.id, [key])
    return table.game.words.foreseen(view, preview, [f"{n}" for n in range(len(table.row.seats))])


async def _stand_in(change: Change, prompt: Prompt) -> None:
    table = change.table
    key = search.choose(table.game, table.view(prompt.seat), prompt, change.seed())
    await change.answer(prompt, key, Author.STAND_IN)


async def stand_in_for(change: Change, seats: Collection[int]) -> None:
    """Play each awaited seat's turn, unless an earlier one has settled what it was asked."""
    table = change.table
    for asked in [prompt for prompt in table.blocking() if prompt.seat in seats]:
        prompt, stops = table.awaited_from(asked.seat), change.stops
        if prompt is None or prompt.id != asked.id:
            continue
        seat = change.row.seats[asked.seat]
        seat.wait, seat.news = None, "A stand-in played your last turn."
        # What overlaps the next turn is still part of this one.
        while prompt and (change.stops == stops or prompt.ask.detached):
            await _stand_in(change, prompt)
            prompt = table.awaited_from(asked.seat)


async def _play_queued(change: Change, prompt: Prompt) -> bool:
    table, seat = change.table, change.row.seats[prompt.seat]
    queued = seat.queued
    if queued is None or queued.question != type(prompt.ask).__name__:
        return False
    seat.queued = None
    offered = any(choice.key == queued.key for choice in prompt.choices)
    if offered and outlook(table, table.view(prompt.seat), prompt, queued.key) == queued.outlook:
        await change.answer(prompt, queued.key, Author.QUEUE)
        seat.news = f"Your queued move was played: {queued.label}."
        return True
    why = "it would no longer do what its preview said" if offered else "you can no longer play it"
    seat.news = f"Your queued move, {queued.label}, lapsed: {why}."
    return False


async def _play_one(change: Change) -> bool:
    prompts = change.table.blocking()
    for prompt in prompts:
        if await _play_queued(change, prompt):
            return True
    vacant = [prompt for prompt in prompts if change.row.seats[prompt.seat].vacant]
    # A decision that anyone may take is left to the people, if there are any to take it.
    attended = {prompt.id for prompt in prompts if prompt not in vacant}
    for prompt in vacant:
        if prompt.ask.each or prompt.id not in attended:
            await _stand_in(change, prompt)
            return True
    return False


async def play_on(change: Change) -> None:
    """Until a person has to answer."""
    for _ in range(MOST_DECISIONS):
        if not await _play_one(change):
            return
    raise RuntimeError("the stand-in found no end to its moves")
