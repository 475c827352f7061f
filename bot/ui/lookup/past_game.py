"""A game that is over: its line in /games, and its own screen."""

from bot.table.history.past_games import PastGame
from bot.table.transaction.people import Person
from bot.table.transaction.table import Table
from bot.ui import buttons
from bot.ui.ids import Control, Verb
from bot.ui.markup import bold, clip, escape, isolated, small, when
from bot.ui.screen import Button, Screen, Style
from bot.ui.story import finishers
from rules.core.text.grammar import listed
from storage.rows import Status


def verdict(table: Table) -> str:
    if table.row.status is Status.ENDED:
        return "Ended early"
    outcome = table.game.outcome(table.state) if table.intact else None
    if outcome is None:
        return "Its result cannot be read"
    names = finishers(table)
    if outcome.winners:
        return f"{listed([names[seat] for seat in outcome.winners])} won"
    return "The players lost" if len(outcome.teams) == 1 else "Nobody won"


def line(past: PastGame, name: str) -> str:
    """Short enough for a page of them to fit an embed, whatever the players are called."""
    players = clip(escape(", ".join(isolated(past.table.names))), 110)
    result = clip(escape(verdict(past.table)), 80)
    return f"{escape(name)}, {when(past.ended_at)}: {players}. {result}."


def past_game_screen(past: PastGame, name: str, person: Person, page: int) -> Screen:
    """`page` is that of /games to go back to."""
    table, names = past.table, isolated(past.table.names)
    lines = [
        bold(f"{name}: {verdict(table)}"),
        f"Played by {escape(listed(names))} in <#{table.row.place.channel_id}>.",
        f"It ended on {when(past.ended_at, exact=True)}.",
    ]
    screen = Screen(lines, rows=[])
    if table.intact:
        lines += map(small, table.game.words.standings(table.view(None), names))
        history = Button("History", Control(Verb.HISTORY, table.id), Style.primary)
        screen.rows.append([history, *buttons.review(table), *buttons.looking_back(table)])
    export = [Button("Export", Control(Verb.EXPORT, table.id))] if table.seats_of(person) else []
    screen.rows.append([buttons.all_games(page), *export])
    return screen
