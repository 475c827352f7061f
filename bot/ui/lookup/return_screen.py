"""The one screen for someone who is back: what they missed, each thing a tap away."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from msgspec import Struct

from bot.table.awaiting import wait_for
from bot.table.seats.seat_rights import can_reclaim, is_theirs
from bot.table.transaction.game_library import GameLibrary
from bot.table.transaction.people import Person
from bot.table.transaction.table import Table
from bot.ui.ids import KEEP, Control, Verb
from bot.ui.lookup.game_list import in_brief, way_back, whereabouts
from bot.ui.lookup.past_game import verdict
from bot.ui.markup import chunks, clip, escape, isolated, when
from bot.ui.screen import MOST_BUTTONS, Button, Embed, Screen, Style
from rules.core.text.grammar import count
from storage.values import Unseen

MOST_GAMES = 15
"""Each has a line and a button. The rest are left to /games."""


class Section(StrEnum):
    VACANT = "Seats that you can take back"
    OVER = "Finished"
    PLAYED = "A stand-in played for you"
    SHELVED = "Shelved after a month without play"
    GONE = "Seats that are no longer yours"
    WAITING = "Waiting for you"


class MissedGame(Struct, frozen=True):
    table: Table
    section: Section
    words: str
    button: Button | None = None


def _due(table: Table, user_id: int) -> str:
    if (wait := wait_for(table.row, user_id)) is None:
        return ""
    tense = "was due" if wait.overdue else "is due"
    return f"your turn {tense} {when(wait.deadline)}" if wait.deadline else "it is your turn"


def missed_game(library: GameLibrary, table: Table, missed: Unseen) -> MissedGame | None:
    """As the game stands now. None if there is nothing left to tell."""
    row, user_id, name = table.row, missed.user_id, in_brief(library, table.row)
    if not table.running:
        ending = Button(f"Ending: {name}", Control(Verb.PAST_GAME, row.id, KEEP, page=0))
        return MissedGame(table, Section.OVER, clip(escape(verdict(table)), 80), ending)
    if row.shelved and is_theirs(row, user_id):
        return MissedGame(
            table, Section.SHELVED, "you can take it up again", way_back(library, row)
        )
    if not (seats := table.seats_of(Person(user_id, ""))):
        if can_reclaim(row, user_id):
            return MissedGame(
                table, Section.VACANT, "a stand-in is playing it", way_back(library, row)
            )
        return MissedGame(table, Section.GONE, "you can still watch")
    due = _due(table, user_id)
    if missed.stand_ins:
        recap = Control(Verb.RECAP, row.id, seat=seats[0], since=missed.last_move)
        words = "; ".join(filter(None, [count(missed.stand_ins, "turn"), due]))
        return MissedGame(table, Section.PLAYED, words, Button(f"Recap: {name}", recap))
    return MissedGame(table, Section.WAITING, due) if due else None


def return_screen(
    library: GameLibrary, items: Sequence[MissedGame], user_id: int, servers: Mapping[int, str]
) -> Screen:
    """`servers` are the names of all but the one in which it is shown."""
    shown = sorted(items, key=lambda item: [*Section].index(item.section))[:MOST_GAMES]
    lines: list[str] = []
    for item in shown:
        row = item.table.row
        if (title := f"**{item.section}**") not in lines:
            lines.append(title)
        (name,) = isolated([in_brief(library, row)])
        where = whereabouts(row, servers.get(row.place.guild_id))
        lines.append(f"{escape(name)} {where}: {item.words}")
    if left_out := len(items) - len(shown):
        lines.append(f"…and {count(left_out, 'more game')}, under All games.")
    last = [Button("All games", Control(Verb.GAMES, key=KEEP, page=0))]
    if any(wait_for(item.table.row, user_id) for item in items):
        last.insert(0, Button("Take turn", Control(Verb.NEXT_GAME, key=KEEP), Style.primary))
    rows = chunks([item.button for item in shown if item.button], MOST_BUTTONS)
    lead = ["**While you were away**"]
    if any(item.section in (Section.VACANT, Section.PLAYED) for item in items):
        lead.append("-# Before a break, `/settings away_until` holds your clocks.")
    return Screen(lead, embed=Embed(text="\n".join(lines)), rows=[*rows, last])
