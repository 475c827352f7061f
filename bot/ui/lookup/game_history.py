"""Looking back over a game: its history, its replay and its chart."""

from bisect import bisect_left
from collections.abc import Sequence

from msgspec.structs import replace

from bot.table.history.recap import Chapter
from bot.table.history.rounds import rounds_of
from bot.table.transaction.table import Table
from bot.ui import buttons
from bot.ui.ids import Control, Verb
from bot.ui.lookup import glossary
from bot.ui.lookup.jump_menu import jump_menu
from bot.ui.markup import escape, paged
from bot.ui.pictures.renderer import Renderer
from bot.ui.pictures.turns import picture_of, turn_of
from bot.ui.screen import MOST_DESCRIPTION, Button, Embed, Picture, Screen
from bot.ui.story import in_full
from render.kit.animation import MOST_REPLAYED, spaced
from rules.core.text.grammar import listed

UPLOAD_LIMIT = 8 * 2**20
"""Discord's smallest limit is 10 MiB."""


def _pages(
    table: Table, chapters: Sequence[Chapter], seat: int | None, *, last: bool = False
) -> list[str]:
    """Those turns' whole account. Others' secrets are in it only once the game is over."""
    told = (in_full(table, each, seat, secrets=not table.running, last=last) for each in chapters)
    return paged((escape(line) for lines in told for line in lines), MOST_DESCRIPTION - 1)


def details_screen(
    table: Table, chapters: Sequence[Chapter], seat: int | None, pressed: Control
) -> Screen:
    """All that happened in the turns of one post."""
    pages = _pages(table, chapters, seat)
    page, row = (pressed.page or 0) % len(pages), [buttons.more(table.id)]
    if len(pages) > 1:
        onward = replace(pressed, page=page + 1)
        row.insert(0, Button(f"Read on ({page + 1}/{len(pages)})", onward))
    screen = Screen(["**Step by step**"], embed=Embed(text=pages[page]), rows=[row])
    return glossary.with_menu(screen, table, seat)


def _marks(story: Sequence[Chapter], turning_points: Sequence[int]) -> dict[int, str]:
    ranks: dict[int, list[str]] = {}
    for rank, move in enumerate(turning_points, 1):
        chapter = bisect_left(story, move, key=lambda each: each.frame.move)
        ranks.setdefault(min(chapter, len(story) - 1), []).append(str(rank))
    return {
        chapter: f"Turning point{'s' if len(each) > 1 else ''} {listed(each)}"
        for chapter, each in ranks.items()
    }


async def history_screen(
    renderer: Renderer,
    table: Table,
    story: Sequence[Chapter],
    seat: int | None,
    index: int,
    page: int,
    way_out: Button,
    turning_points: Sequence[int] = (),
) -> Screen:
    """`turning_points` are moves."""
    last = len(story) - 1
    index = max(min(index, last), 0)
    pages = _pages(table, [story[index]], seat, last=index == last)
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
    rest = [*buttons.looking_back(table), way_out]
    if last_game := table.row.table_state.rematch_of:
        rest.insert(-1, Button("Last game", Control(Verb.HISTORY, last_game)))
    if len(pages) > 1:
        onward = Control(Verb.HISTORY, table.id, turn=index, page=page + 1)
        rest.insert(0, Button(f"Read on ({page + 1}/{len(pages)})", onward))
    rounds = await rounds_of(table, story)
    jumps = [jump_menu(table.id, rounds, index, _marks(story, turning_points))] if rounds else []
    headline = table.game.words.headline(story[index].view(table))
    screen = Screen(
        [f"**History: {index + 1} of {last + 1}** · {escape(table.game.title)} {table.id}"],
        await picture_of(renderer, table, [story[index]]),
        Embed(text=f"{pages[page]}\nThen: {escape(headline)}"),
        [steps, *jumps, rest],
    )
    return glossary.with_menu_of_text(screen, table)


async def replay(
    renderer: Renderer, table: Table, story: Sequence[Chapter], limit: int = UPLOAD_LIMIT
) -> Picture | None:
    turns = (turn_of(table, chapter) for chapter in spaced(story, MOST_REPLAYED))
    alt = f"An animation of the game's {len(story)} turns. /history tells them in words."
    return await renderer.replay(table.game, turns, limit, alt)


async def chart(renderer: Renderer, table: Table, story: Sequence[Chapter]) -> Picture | None:
    states = [(chapter.frame.format, chapter.frame.snapshot) for chapter in story]
    alt = f"A chart of the players' {table.game.tally_name.lower()}, turn by turn."
    return await renderer.chart(table.game, table.names, states, alt)
