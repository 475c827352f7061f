"""Where in a game's story each round begins."""

import asyncio
from collections.abc import Sequence
from functools import cache

from bot.table.history.recap import Chapter
from bot.table.transaction.table import Table


async def rounds_of(table: Table, story: Sequence[Chapter]) -> dict[int, str]:
    """Each round's name, by its first chapter. The set-up, which is chapter 0, is in none."""

    @cache
    def name(index: int) -> str:
        return table.game.words.round_name(story[index - 1].view(table))

    if len(story) < 2:
        return {}
    starts, spans = [1], [(1, len(story) - 1)]
    while spans:  # By halving, which leaves most of a long round's boards undecoded.
        first, last = spans.pop()
        if name(first) == name(last):
            continue
        if last == first + 1:
            starts.append(last)
        else:
            middle = (first + last) // 2
            spans += [(middle, last), (first, middle)]
        await asyncio.sleep(0)
    return {index: name(index) for index in starts}
