"""Looking back over a game: its history, its replay and its chart."""

from collections.abc import Sequence

from bot.table.history.recap import Chapter
from bot.table.transaction.table import Table
from bot.ui import buttons
from bot.ui.ids import Control, Verb
from bot.ui.markup import escape, isolated, paged
from bot.ui.pictures.renderer import Renderer
from bot.ui.posts import board_of, remarks
from bot.ui.screen import MOST_DESCRIPTION, Button, Embed, Picture, Screen
from render.kit.painter import Subject
from render.kit.replay import MAX_FRAMES, spaced
from rules.core.engine.events import seen_by

UPLOAD_LIMIT = 8 * 2**20
"""Discord's smallest limit is 10 MiB, and the final post has other pictures too."""


def _pages(table: Table, story: Sequence[Chapter], index: int, seat: int | None) -> list[str]:
    """A turn's whole account. Others' secrets are in it only once the game is over."""
    chapter, names = story[index], isolated(table.names)
    view = chapter.view(table, seat)
    records = chapter.records
    events = seen_by(records, seat) if table.running else [record.event for record in records]
    lines = [*remarks(chapter.moves, names), *table.game.words.events(view, events, names)]
    return paged(map(escape, lines), MOST_DESCRIPTION - 1)


async def history_screen(
    renderer: Renderer,
    table: Table,
    story: Sequence[Chapter],
    seat: int | None,
    index: int,
    page: int,
) -> Screen:
    last = len(story) - 1
    index = min(index, last)
    pages = _pages(table, story, index, seat)
    page %= len(pages)
    stops = [
        ("⏮ First", "First", 0),
        ("◀ Earlier", "Earlier", index - 1),
        ("Later ▶", "Later", index + 1),
        ("Latest ⏭", "Latest", last),
    ]
    steps = [
        Button(
            label,
            Control(Verb.HISTORY, table.id, key, turn=max(to, 0), page=0),
            enabled=0 <= to <= last and to != index,
        )
        for label, key, to in stops
    ]
    rest = [Button("Replay", Control(Verb.REPLAY, table.id)), buttons.more(table.id)]
    if len(pages) > 1:
        onward = Control(Verb.HISTORY, table.id, turn=index, page=page + 1)
        rest.insert(0, Button(f"Read on ({page + 1}/{len(pages)})", onward))
    headline = table.game.words.headline(story[index].view(table))
    return Screen(
        [f"**History: {index + 1} of {last + 1}**"],
        await board_of(renderer, table, story[index]),
        Embed(text=f"{pages[page]}\n-# Then: {escape(headline)}"),
        [steps, rest],
    )


async def replay(
    renderer: Renderer, table: Table, story: Sequence[Chapter], limit: int = UPLOAD_LIMIT
) -> list[Picture]:
    boards = (
        Subject(chapter.view(table), table.names, seen_by(chapter.records, None))
        for chapter in spaced(story, MAX_FRAMES)
    )
    alt = f"An animation of the game's {len(story)} boards. /history tells them in words."
    return await renderer.replay(table.game, boards, limit, alt)


async def chart(renderer: Renderer, table: Table, story: Sequence[Chapter]) -> list[Picture]:
    states = [(chapter.frame.format, chapter.frame.snapshot) for chapter in story]
    alt = "A chart of each player's score, turn by turn."
    return await renderer.chart(table.game, table.names, states, alt)
