"""What `/game find` shows: a person's wishes, other people's, and where a wish has led."""

from collections import Counter
from collections.abc import Mapping, Sequence

from bot.table.house_rules import MINUTE, PACE
from bot.table.seats import terms
from bot.table.transaction.game_library import GameLibrary
from bot.table.transaction.table import Table
from bot.table.wishes.matching import TAKES_WISHES_AFTER, Obstacle
from bot.ui import buttons
from bot.ui.ids import Control, Verb
from bot.ui.lookup.game_list import named
from bot.ui.markup import bold, escape, isolated, people, small, when
from bot.ui.options import terms_in_words
from bot.ui.screen import MOST_ITEMS, Button, Menu, MenuItem, Screen, Style
from rules.core.text.grammar import count, listed
from storage.values import StoredWish, Wanted, Wish

OBSTACLES = {
    Obstacle.NO_PLACE: (
        "Enough people want this, but I have nowhere to open it. Use /game find in a channel "
        "with no game, or ask a server manager to give me Create Public Threads."
    ),
    Obstacle.TOO_FEW_ABLE: (
        "Others want this too, but they are away, or cannot see a channel where I could open it."
    ),
    Obstacle.NO_OPENER: (
        "Enough people want this, but none of you has a role that may open games in this server."
    ),
}


def to_key(wanted: Wanted) -> str:
    return f"{wanted.kind or ''}.{wanted.players or ''}.{wanted.pace or ''}"


def from_key(key: str) -> Wanted:
    kind, players, pace = key.split(".")
    return Wanted(kind or None, int(players) if players else None, pace or None)


def described(library: GameLibrary, wanted: Wanted) -> str:
    game = library.kinds.get(wanted.kind or "")
    words = game.title if game else wanted.kind or "Any game"
    if wanted.players:
        words += f" for {wanted.players}"
    return f"{words} ({PACE.find(wanted.pace).label})" if wanted.pace else words


def _own_lines(
    library: GameLibrary, own: Sequence[StoredWish], obstacles: Mapping[int, Obstacle]
) -> list[str]:
    lines = ["You are looking for:"]
    for number, stored in enumerate(own, 1):
        wanted = bold(described(library, stored.wish.wanted))
        lines.append(f"{number}. {wanted}. I stop looking {when(stored.expires_at)}.")
        if obstacle := obstacles.get(stored.id):
            lines.append(f"⚠️ {escape(OBSTACLES[obstacle])}")
    lines.append("I will seat you and ping you once a lobby fits, or enough people want the same.")
    accepted = terms_in_words(own[-1].wish.terms)
    return [*lines, small(f"{accepted} You are asked before a game starts on harsher terms.")]


def _others_menu(library: GameLibrary, others: Sequence[Wanted]) -> Menu:
    items = [
        MenuItem(to_key(wanted), described(library, wanted), f"{number} waiting")
        for wanted, number in Counter(others).most_common(MOST_ITEMS)
    ]
    return Menu("Look for what others here want", Control(Verb.WISH, menu=0), items)


def wishes_screen(
    library: GameLibrary,
    user_id: int,
    standing: Sequence[StoredWish],
    obstacles: Mapping[int, Obstacle],
    note: str = "",
) -> Screen:
    """`standing` are the whole server's. Other people's are shown with no name or channel."""
    own = [stored for stored in standing if stored.user_id == user_id]
    wanted = [stored.wish.wanted for stored in own]
    lines = _own_lines(library, own, obstacles) if own else ["You are not looking for a game."]
    screen = Screen([escape(note), *lines])
    if own:
        labels = [f"Withdraw {n}" for n in range(1, len(own) + 1)] if own[1:] else ["Withdraw"]
        controls = (Control(Verb.WITHDRAW, key=str(stored.id)) for stored in own)
        screen.rows.append([*map(Button, labels, controls)])
    if others := [s.wish.wanted for s in standing if s.wish.wanted not in wanted]:
        screen.rows.append(_others_menu(library, others))
    if Wanted() not in wanted:
        screen.rows.append([Button("Any game will do", Control(Verb.WISH, key=to_key(Wanted())))])
    return screen


def _company(table: Table, user_id: int) -> str:
    others = [seat.name for seat in table.row.seats if seat.user_id != user_id]
    return escape(f" with {listed(isolated([*dict.fromkeys(others)]))}") if others else ""


def seated_screen(table: Table, user_id: int) -> Screen:
    row = table.row
    seat = f"You have a seat at {bold(named(row, table.game.title))}{_company(table, user_id)}"
    rules = small(terms_in_words(row.table_state.rules))
    if row.place.awaits_thread:
        return Screen([f"{seat}. I will ping you once I have opened its thread.", rules])
    lines = [f"{seat} in <#{row.place.channel_id}>.", rules]
    return Screen(lines, rows=[[buttons.go_to(row, "Go to the game")]])


def wishers_line(number: int) -> str:
    """For someone who has just opened a lobby."""
    who = "Someone is" if number == 1 else f"{number} people are"
    quiet = count(TAKES_WISHES_AFTER // MINUTE, "minute")
    then = f"If it still fits after {quiet} with no change, I will seat them."
    return f"{who} looking for a game like this. {then}"


def other_lobby(table: Table, user_id: int, own_lobby: int | None) -> Screen:
    """Offered to someone who has opened, or tried to open, a lobby for the same game."""
    row, present = table.row, terms.present(table)
    title = bold(named(row, table.game.title))
    lobby = f"A lobby for {title}{_company(table, user_id)}"
    lines = [
        f"{lobby} is already waiting for players in <#{row.place.channel_id}>.",
        small(terms_in_words(present)),
    ]
    control = Control(Verb.JOIN_INSTEAD, table.id, terms.to_key(present), instead_of=own_lobby)
    return Screen(lines, rows=[[Button("Join it instead", control, Style.success)]])


def expired_post(library: GameLibrary, wish: Wish, *, direct: bool) -> Screen:
    ended = f"I have stopped looking for a table for you: {bold(described(library, wish.wanted))}."
    if direct:
        return Screen([f"{ended} To go on, use `/game find` in <#{wish.place.channel_id}>."])
    again = Button("Look again", Control(Verb.WISH, key=to_key(wish.wanted)), Style.primary)
    return Screen([f"{people({wish.who.user_id: wish.who.name})}, {ended}"], rows=[[again]])
