"""What the whole channel sees once a game is under way."""

from collections.abc import Sequence
from typing import Any

from bot.table.letters import Notice, TurnEnded
from bot.table.recap import Chapter
from bot.table.table import Table
from bot.ui import buttons
from bot.ui.artist import Artist
from bot.ui.markup import bold, escape, isolated, latest, length, mentions, small
from bot.ui.screen import MOST_CONTENT, Box, Screen
from render.kit.painter import Subject
from rules.core.outcome import Outcome
from rules.core.state import View
from rules.core.words import Passage, points, signed


def alt_text(table: Table, view: View[Any]) -> str:
    words = table.game.words
    return " ".join([f"{words.headline(view)}.", *words.sketch(view, table.names)])


def _call(awaited: Sequence[int], task: str) -> list[str]:
    return [f"{mentions(awaited)}, your turn to {escape(task)}."] if awaited else []


def _score_sheet(outcome: Outcome, names: Sequence[str]) -> Box:
    sheets = [
        Passage(
            f"{'🏆 ' * (score.seat in outcome.winners)}{names[score.seat]}: {points(score.total)}",
            "\n".join(f"{signed(line.points)} {line.label}" for line in score.lines),
        )
        for score in outcome.scores
    ]
    return Box("Final score", passages=sheets)


async def turn_post(
    artist: Artist, table: Table, post: TurnEnded, chapters: Sequence[Chapter]
) -> Screen:
    game, names = table.game, isolated(table.names)
    screen, story = Screen(), []
    views = [game.view(chapter.state, None) for chapter in chapters]
    for view, chapter in zip(views, chapters, strict=True):
        story += game.words.events(view, chapter.events, names)
        subject = Subject(view, table.names, chapter.events)
        screen.pictures += await artist.draw(game, "board", subject, alt_text(table, view))
    if outcome := game.outcome(chapters[-1].state):
        winners = mentions(table.users(outcome.winners))
        verdict = f"{winners} {'wins' if len(table.users(outcome.winners)) == 1 else 'win'}!"
        everyone = [u for u in table.users(range(len(names))) if f"<@{u}>" not in winners]
        closing = [
            f"## Game over: {verdict if winners else 'nobody wins.'}",
            f"Well played{''.join(f', <@{u}>' for u in everyone)}. Another? `/game new`",
        ]
        screen.box = _score_sheet(outcome, names)
        screen.rows = [[buttons.more(table.id)]]
    else:
        standings = map(small, game.words.standings(views[-1], names))
        closing = [
            bold(game.words.headline(views[-1])),
            *standings,
            *_call(post.awaited, post.task),
        ]
        screen.rows = [buttons.turn_row(table.id)]
    room = MOST_CONTENT - length("\n".join(closing)) - 2
    screen.lines = [*latest(story, room), "", *closing]
    return screen


def notice_post(table: Table, notice: Notice) -> Screen:
    lines = [bold(notice.title), *map(escape, notice.lines), *_call(notice.awaited, notice.task)]
    return Screen(lines, rows=[buttons.turn_row(table.id)] if notice.awaited else [])
