"""A page of a league's standings as a picture, with its alt text."""

from bot.table.leagues import league_options
from bot.table.leagues.standings import standings
from bot.ui.leagues import league_text
from bot.ui.markup import chunks
from bot.ui.pictures.renderer import Renderer
from bot.ui.screen import Picture
from render.kit.standings import ROWS, Line, Sheet
from rules.core.text.grammar import count, points
from storage.league_rows import League, Presence, Stage


def _progress(league: League) -> str:
    if league.stage is Stage.CLOSED:
        return "Final"
    number, playing = len(league.rounds), league.rounds[-1]
    untouched = league.cooperative or len(playing.unfinished) == len(playing.tables)
    if playing.unfinished and untouched and not playing.byes and number > 1:
        return f"After round {number - 1}"
    return f"Round {number} of {league_options.round_count(league)}"


def _alt(sheet: Sheet) -> str:
    lines = (
        f"{line.place}. {line.name}{' (out)' if line.out else ''}: {', '.join(line.figures)}."
        for line in sheet.lines
    )
    return " ".join([f"{sheet.footer}. {', '.join(sheet.headings)}.", *lines])


async def standings_picture(
    renderer: Renderer, league: League, page: int = 0, reader: int | None = None
) -> Picture | None:
    """None until a game has counted. `reader` is the index of the player whose line stands out."""
    rows, names = standings(league), league_text.names(league)
    if not any(row.games for row in rows):
        return None
    lines = []
    for row in chunks(rows, ROWS)[page]:
        last = points(row.score) if league.cooperative else f"{float(row.opposition):.1f}"
        figures = str(row.points), str(row.wins), last
        out = row.player.presence is not Presence.IN
        lines.append(Line(row.place, names[row.index], figures, out, row.index == reader))
    first = page * ROWS
    part = f"{first + 1} to {first + len(lines)} of " if len(rows) > ROWS else ""
    headings = "Points", "Wins", "Score" if league.cooperative else "Opp."
    footer = f"{_progress(league)} · {part}{count(len(rows), 'player')}"
    sheet = Sheet(league.name, headings, lines, footer)
    return await renderer.standings(sheet, _alt(sheet))
