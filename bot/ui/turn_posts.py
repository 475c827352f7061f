"""The posts that tell finished turns: in the game's channel, and to those who follow it."""

from collections.abc import Mapping, Sequence

from bot.table.history.recap import Chapter
from bot.table.transaction.outbox_items import News, Notice, TurnEnded, WatcherPost
from bot.table.transaction.table import Table
from bot.ui import buttons, story
from bot.ui.ids import Control, Verb
from bot.ui.markup import bold, escape, isolated, latest, length, people, small
from bot.ui.notice_text import notice_lines
from bot.ui.screen import MOST_CONTENT, Button, Embed, Screen
from bot.ui.waiting import onlookers_lines
from rules.core.engine.events import Record
from rules.core.engine.outcome import Outcome
from rules.core.text.grammar import points, signed
from rules.core.text.words import Passage
from storage.values import BY_DM

MOST_TURNS_TOLD = 20
"""In a digest, which may cover a whole game and has room for its last few turns."""
MOST_NOTICES_TOLD = 8


def score_sheet(outcome: Outcome, names: Sequence[str]) -> Embed:
    """Those who all played as one team are listed by seat, since nobody beat anybody."""
    sheets, together = [], len(outcome.teams) == 1 and len(outcome.scores) > 1
    ranked = sorted(outcome.scores, key=lambda score: score.seat not in outcome.winners)
    for score in sorted(ranked, key=lambda score: score.seat) if together else ranked:
        trophy = "🏆 " if score.seat in outcome.winners else ""
        lines = "\n".join(f"{signed(line.points)} {line.label}" for line in score.lines)
        sheets.append(Passage(f"{trophy}{names[score.seat]}: {points(score.total)}", lines))
    return Embed(
        "Final score (one team, not ranked)" if together else "Final score", passages=sheets
    )


def _told(
    table: Table, chapters: Sequence[Chapter], whole_game: Sequence[Record], closing: Sequence[str]
) -> Screen:
    """The story, then where the game stood on the last board."""
    game, state, embed = table.game, chapters[-1].state(table), None
    view, names = chapters[-1].view(table), isolated(table.names_at(chapters[-1].frame.move))
    if outcome := game.outcome(state):
        finishers = story.finishers(table)
        verdict, *why = game.words.ending(view, outcome, whole_game, finishers)
        heading = [f"## Game over: {escape(verdict)}", *map(escape, why)]
        scored = any(score.lines for score in outcome.scores)
        embed = score_sheet(outcome, finishers) if scored else None
    else:
        heading = [bold(game.words.headline(view))]
    ending = [*heading, *map(small, game.words.standings(view, names)), *closing]
    room, told = MOST_CONTENT - length("\n".join(ending)) - 2, chapters[-MOST_TURNS_TOLD:]
    lines = story.highlights(table, told)
    return Screen(
        [*latest(lines, room, whole=len(told) == len(chapters)), "", *ending], embed=embed
    )


def _with_details(table: Table, item: TurnEnded, row: Sequence[Button]) -> list[Button]:
    return [*row[:-1], buttons.details(table.id, item), row[-1]]


def turn_post(
    table: Table, chapters: Sequence[Chapter], item: TurnEnded, waiting: Sequence[str]
) -> Screen:
    screen = _told(table, chapters, (), waiting)
    row = [buttons.more(table.id)] if table.row.only_computers else buttons.turn_row(table.id)
    screen.rows = [_with_details(table, item, row)]
    return screen


def final_post(
    table: Table,
    chapters: Sequence[Chapter],
    item: TurnEnded,
    whole_game: Sequence[Record],
    entrants: Mapping[int, str],
) -> Screen:
    """It names the `entrants`: everyone who has played in the game."""
    closing = [f"Well played, {people(entrants)}."] if entrants else []
    screen = _told(table, chapters, whole_game, closing)
    onward, looking_back = buttons.ending_rows(table)
    screen.rows = [onward, _with_details(table, item, looking_back)]
    return screen


def _in_a_line(table: Table, notice: Notice) -> str:
    title, *text = notice_lines(table, notice)
    return f"{bold(f'{title}:')} {escape(' '.join(text if notice.news is News.OVER else text[:1]))}"


def watcher_post(
    table: Table, chapters: Sequence[Chapter], relay: WatcherPost, whole_game: Sequence[Record]
) -> Screen:
    """It has no control that changes the game. `whole_game` is needed only if it is played out."""
    latest_news = relay.through >= table.row.announced
    over = latest_news and not table.running
    closing = [_in_a_line(table, notice) for notice in relay.notices[-MOST_NOTICES_TOLD:]]
    last_news = relay.notices[-1].news if relay.notices else None
    if latest_news and not whole_game and last_news not in (News.OVER, News.PAUSED):
        closing += onlookers_lines(table)
    closing.append(f"-# {escape(table.game.title)} in <#{table.row.place.channel_id}>")
    screen = _told(table, chapters, whole_game, closing) if chapters else Screen(closing)
    row = [buttons.go_to(table.row, "Go to the game")]
    if over:
        row += [*buttons.review(table), *buttons.looking_back(table)]
    elif relay.channel_id == BY_DM and table.running:
        row.append(Button("Stop following", Control(Verb.UNFOLLOW, table.id)))
    screen.rows = [row]
    return screen
