"""A league's whole standings as a CSV file, in which names stay text."""

import csv
from collections.abc import Sequence
from io import StringIO

from bot.table.leagues.standings import Standing, standings
from bot.ui.leagues import league_text
from bot.ui.screen import Picture
from storage.league_rows import League

TEXT_MARK = "'"
"""A spreadsheet reads no cell that begins with it as a formula, a number or a date."""
NOT_NAMES = ("true", "false")


def as_text(name: str) -> str:
    """Marked, unless it begins with a letter and could be neither a date nor a truth value."""
    plain = name[0].isalpha() and name.lower() not in NOT_NAMES and not any(map(str.isdigit, name))
    return name if plain else TEXT_MARK + name


def _cells(row: Standing, name: str) -> Sequence[object]:
    figures = row.points, row.wins, round(float(row.opposition), 2), row.score, row.games, row.byes
    return row.place, as_text(name), *figures, row.player.presence.value, *row.by_round


def standings_file(league: League) -> Picture:
    """With a byte-order mark, without which Excel misreads every other script."""
    text, names = StringIO(), league_text.names(league)
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    rounds = (f"Round {number + 1}" for number in range(len(league.rounds)))
    figures = "Points", "Wins", "Opponents' average", "Score", "Games", "Byes"
    writer.writerow(["Place", "Player", *figures, "Status", *rounds])
    writer.writerows(_cells(row, names[row.index]) for row in standings(league))
    return Picture("standings.csv", "The whole standings", text.getvalue().encode("utf-8-sig"))
