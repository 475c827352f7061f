"""What happened, in plain text and in the names of those who played at the time."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import groupby

from bot.table.history.recap import Chapter, MovePart, Stretch
from bot.table.transaction.table import Table
from bot.ui.markup import isolated
from rules.core.engine.events import Record, known_to
from storage.values import Author

Teller = Callable[[list[Record], list[str]], Sequence[str]]
"""Words for some records, given the names of their time."""

REMARKS = {Author.STAND_IN: "A stand-in played for {}.", Author.UNDO: "{} took back a move."}


def _remarks(parts: Iterable[MovePart], names: Sequence[str]) -> list[str]:
    """What the game's own events cannot say: who moved, if it was not the player."""
    said = (
        REMARKS[move.author].format(names[move.seat])
        for part in parts
        if (move := part.move) and move.author in REMARKS and move.seat is not None
    )
    return list(dict.fromkeys(said))


def _hand_overs(table: Table, since: int, before: int) -> list[str]:
    """Those between two moves."""
    changes, lines = table.row.table_state.seat_changes, []
    for index, change in enumerate(changes):
        if since <= change.after < before:
            heirs = (later.before for later in changes[index + 1 :] if later.seat == change.seat)
            heir = next(heirs, table.row.seats[change.seat])
            lines.append("{} took over from {}.".format(*isolated([heir.name, change.before.name])))
    return list(dict.fromkeys(lines))


def account(
    table: Table,
    stretch: Stretch,
    tell: Teller,
    *,
    up_to_now: bool = False,
    just_told: Sequence[MovePart] = (),
) -> list[str]:
    """With `up_to_now`, it ends on any hand-over since the last move."""
    lines, since = list[str](), stretch.since
    for names, run in groupby(stretch.parts, lambda part: isolated(table.names_at(part.number))):
        parts = list(run)
        lines += _hand_overs(table, since, parts[-1].number)
        lines += [new for new in _remarks(parts, names) if new not in _remarks(just_told, names)]
        lines += tell([record for part in parts for record in part.records], names)
        since = parts[-1].number
    if up_to_now:
        lines += _hand_overs(table, since, table.row.version + 1)
    return lines


def _public_highlights(
    table: Table, chapter: Chapter, records: list[Record], names: list[str]
) -> list[str]:
    return table.game.words.highlights(chapter.view(table), known_to(records, None), names)


def highlights(table: Table, chapters: Sequence[Chapter]) -> list[str]:
    """As far as the last chapter's board, and no further."""
    lines, just_told = list[str](), list[MovePart]()
    for chapter in chapters:
        tell = partial(_public_highlights, table, chapter)
        lines += account(table, chapter, tell, just_told=just_told)
        just_told = chapter.parts
    return lines


def in_full(
    table: Table, chapter: Chapter, seat: int | None, *, secrets: bool, last: bool = False
) -> list[str]:
    """`secrets` are other seats'. The `last` chapter of a history goes on past its board."""
    words = table.game.words
    view = table.view(seat) if last and chapter.later else chapter.view(table, seat)

    def tell(records: list[Record], names: list[str]) -> list[str]:
        return words.events(view, records if secrets else known_to(records, seat), names)

    stretch = Stretch(chapter.since, [*chapter.parts, *chapter.later]) if last else chapter
    return account(table, stretch, tell, up_to_now=last)


def finishers(table: Table) -> list[str]:
    """By seat: who played it to the end."""
    seats = zip(isolated(table.names), table.row.seats, strict=True)
    return [f"{name}'s stand-in" if seat.vacant else name for name, seat in seats]


def for_export(table: Table, chapters: Sequence[Chapter]) -> list[str]:
    words, lines = table.game.words, []
    for chapter in chapters:
        lines += in_full(table, chapter, None, secrets=False, last=chapter is chapters[-1])
        lines.append(words.headline(chapter.view(table)))
    view, names = table.view(None), isolated(table.names)
    if outcome := table.game.outcome(table.state):
        records = [record for chapter in chapters for record in chapter.records]
        lines += words.ending(view, outcome, records, finishers(table))
    return [*lines, *words.standings(view, names)]
