"""What `/league standings` shows: the round, the reader's place and table, and a page."""

from collections.abc import Mapping

from bot.table.leagues import league_options
from bot.table.leagues.organising import may_organise
from bot.table.leagues.standings import Standing, standings
from bot.table.transaction.people import Person
from bot.ui import buttons
from bot.ui.ids import Control, Verb
from bot.ui.leagues import league_buttons, league_text
from bot.ui.leagues.standings_picture import standings_picture
from bot.ui.markup import chunks, small, when
from bot.ui.pictures.renderer import Renderer
from bot.ui.screen import Button, Screen
from render.kit.standings import ROWS
from rules.core.text.grammar import count
from storage.league_rows import League, Presence, Stage


def _own_round(league: League, index: int, threads: Mapping[int, int]) -> str:
    playing = league.rounds[-1]
    table = next((table for table in playing.tables if index in table.players), None)
    if table and table.game_id in threads:
        return f"Your game is {'over, ' if table.placings else ''}in <#{threads[table.game_id]}>."
    if table and table.placings:
        return "Your game is over."
    if table and table.game_id:
        return "I cannot post at your table just now. `/games`, in a free channel, can move it."
    if table:
        return "Your table is about to open."
    return "You have a bye this round." if index in playing.byes else "You sit this round out."


def _own_lines(league: League, row: Standing, threads: Mapping[int, int]) -> list[str]:
    lines = []
    if row.games or row.byes:
        lines.append(f"You are in place {row.place}, with {count(row.points, 'point')}.")
    if league.stage is Stage.RUNNING:
        lines.append(_own_round(league, row.index, threads))
        if row.player.presence is not Presence.IN:
            lines.append("You are in no further round.")
    return [" ".join(lines)] if lines else []


def _status(league: League) -> str:
    if league.stage is Stage.CLOSED:
        return f"{league_text.title(league)} is over. {league_text.verdict(league)}"
    assert league.ends_at
    number, playing = len(league.rounds), league.rounds[-1]
    over = len(playing.tables) - len(playing.unfinished)
    return (
        f"{league_text.title(league)}, round {number} of {league_options.round_count(league)}: "
        f"{over} of {count(len(playing.tables), 'game')} over. "
        f"It ends {when(league.ends_at)} at the latest."
    )


def _paging(league: League, page: int, pages: int, own_page: int | None) -> list[Button]:
    def to(label: str, target: int) -> Button:
        control = Control(Verb.STANDINGS, key=label, league=league.id, page=max(target, 0))
        return Button(label, control, enabled=target != page and 0 <= target < pages)

    own = [to("My place", own_page)] if own_page is not None else []
    return [to("Higher", page - 1), to("Lower", page + 1), *own] if pages > 1 else []


async def standings_screen(
    renderer: Renderer, league: League, threads: Mapping[int, int], person: Person, page: int
) -> Screen:
    if not league.rounds:
        state = f"is over. {league_text.verdict(league)}" if league.ending else "is about to begin."
        return Screen([f"{league_text.title(league)} {state}"])
    rows, reader = standings(league), league.index_of(person.id)
    pages = len(chunks(rows, ROWS))
    page, own = min(page, pages - 1), next((r for r in rows if r.index == reader), None)
    lines = [_status(league), *(_own_lines(league, own, threads) if own else ())]
    picture = await standings_picture(renderer, league, page, reader)
    own_page = rows.index(own) // ROWS if own else None
    paging = _paging(league, page, pages, own_page) if picture else []
    controls = [buttons.standings_file(league.id), *league_buttons.own_entry(league, person.id)]
    if league.stage is Stage.RUNNING and may_organise(league, person):
        controls.append(league_buttons.organise(league))
    lines.append(small(league_text.scoring(league)))
    return Screen(lines, picture, rows=[row for row in (paging, controls) if row])
