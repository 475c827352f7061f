"""A league's public posts: its sign-up, each round, and its close."""

from collections.abc import Mapping

from bot.table.leagues import league_options
from bot.table.leagues.standings import Team, teams_of
from bot.ui import buttons
from bot.ui.ids import Control, Verb
from bot.ui.leagues import league_buttons, league_text
from bot.ui.leagues.league_text import named, title
from bot.ui.markup import escape, isolated, when
from bot.ui.screen import Button, Embed, Screen, Style
from rules.core.game import AnyGame
from rules.core.text.grammar import count, listed
from storage.league_rows import League, Stage
from storage.rows import NOBODY

MOST_ENTRANTS_NAMED = 40
MOST_TABLES_LISTED = 8


def sign_up(league: League, game: AnyGame) -> Screen:
    """Later it keeps the terms, for anyone who looks back."""
    heading, terms = f"## {escape(isolated([league.name])[0])}", league_text.terms(league, game)
    if league.stage is not Stage.SIGN_UP:
        rows = [[buttons.standings(league.id)]] if league.rounds or not league.ending else []
        return Screen([heading, "Sign-up is closed.", *terms], rows=[*rows])
    assert league.ends_at
    joined, most = league.active, league_options.most_players(league)
    short = league_options.fewest_players(league, game) - len(joined)
    organiser = escape(isolated([league.organiser.name])[0])
    if league.organiser.user_id == NOBODY:
        organiser = "Its organiser has left, so a moderator"
    status = f"Press **Join** to accept these terms and play. {organiser} starts it"
    status += f" once it has {count(short, 'more player')}." if short > 0 else "."
    status += f" Sign-up lapses {when(league.ends_at)}."
    start = Button("Start", Control(Verb.START_LEAGUE, league=league.id), Style.primary)
    row = [league_buttons.join(league), start, league_buttons.leave(league)]
    row += [league_buttons.organise(league), buttons.how_to_play(league.kind)]
    players = named(league, joined[::-1], MOST_ENTRANTS_NAMED) if joined else "Nobody yet."
    embed = Embed(f"{len(joined)} of at most {most} players", players)
    return Screen([heading, "A league, open for sign-up.", *terms, status], embed=embed, rows=[row])


def _team_line(league: League, team: Team) -> str:
    lost = "lost" if team.table.played_out else "did not finish"
    result = f"won, with a score of {team.score}" if team.won else lost
    return f"**{team.place}.** {named(league, team.table.players)}: {result}"


def _team_results(league: League, number: int) -> list[str]:
    teams = teams_of(league.rounds[number - 1]) if league.cooperative and number else []
    lines = [_team_line(league, team) for team in teams[:MOST_TABLES_LISTED]]
    if rest := len(teams) - len(lines):
        lines.append(f"…and {count(rest, 'more team')}.")
    return [f"**Round {number}'s teams**", *lines] if teams else []


def _tables(league: League, threads: Mapping[int, int]) -> list[str]:
    tables = league.rounds[-1].tables
    if len(tables) > MOST_TABLES_LISTED:
        return []
    return [
        (f"<#{threads[table.game_id]}>\n" if table.game_id in threads else "")
        + f"Table {number}: {named(league, table.players)}"
        for number, table in enumerate(tables, start=1)
    ]


def _rounds_of_byes(league: League) -> list[str]:
    """Those since the last that had a game. They pass at once, with no post of their own."""
    skipped: list[str] = []
    for number, played in enumerate(league.rounds, start=1):
        if not played.tables:
            skipped.append(str(number))
        elif number < len(league.rounds):
            skipped.clear()
    rounds = "rounds" if skipped[1:] else "round"
    return [f"Drop-outs left only byes in {rounds} {listed(skipped)}."] if skipped else []


def _round(league: League, threads: Mapping[int, int]) -> Screen:
    row = [buttons.standings(league.id), league_buttons.organise(league)]
    if not (league.rounds and league.ends_at):
        return Screen([f"{title(league)} is about to begin."], rows=[row])
    number, playing = len(league.rounds), league.rounds[-1]
    begun = f"round {number} of {league_options.round_count(league)} has begun"
    lines = [
        f"{title(league)}: {begun}, at {count(len(playing.tables), 'table')}.",
        f"It ends {when(league.ends_at)} at the latest.",
    ]
    lines += _rounds_of_byes(league)
    if playing.byes:
        lines.append(f"A bye for {named(league, playing.byes)}.")
    if out := [n for n in range(len(league.players)) if n not in league.active]:
        lines.append(f"Not playing: {named(league, out)}.")
    lines.append("-# Standings has the way to your table, and lets you drop out or come back.")
    parts = [
        "\n".join(part) for part in (_tables(league, threads), _team_results(league, number - 1))
    ]
    text = "\n\n".join(filter(None, parts))
    return Screen(lines, embed=Embed(text=text) if text else None, rows=[row])


def _closing(league: League) -> Screen:
    lines = [f"{title(league)} is over. {league_text.verdict(league)}"]
    if not league.rounds:
        return Screen(lines)
    if not league.rounds[-1].tables:
        lines += _rounds_of_byes(league)
    if any(table.game_id for table in league.rounds[-1].unfinished):
        lines.append("Games under way go on, but no longer count.")
    lines.append(f"-# {escape(league_text.scoring(league))}")
    teams = "\n".join(_team_results(league, len(league.rounds)))
    row = [buttons.standings(league.id), buttons.standings_file(league.id)]
    return Screen(lines, embed=Embed(text=teams) if teams else None, rows=[row])


def post(league: League, game: AnyGame, threads: Mapping[int, int]) -> Screen:
    """`threads` has each game's channel, by its id."""
    if league.stage is Stage.SIGN_UP:
        return sign_up(league, game)
    return _round(league, threads) if league.stage is Stage.RUNNING else _closing(league)
