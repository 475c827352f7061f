"""/games: a person's own games, what this server has to offer, and the games that are over."""

from collections.abc import Sequence

from msgspec import Struct

from bot.table.awaiting import wait_for
from bot.table.history.past_games import PastGame
from bot.table.lobby import admission
from bot.table.seats.seat_rights import can_reclaim
from bot.table.transaction.game_library import GameLibrary
from bot.table.transaction.people import clean_name
from bot.ui import buttons
from bot.ui.ids import KEEP, Control, Verb
from bot.ui.lookup import past_game
from bot.ui.markup import bold, escape, isolated, small, when
from bot.ui.screen import (
    MOST_BUTTONS,
    MOST_ITEMS,
    MOST_ROWS,
    Button,
    Embed,
    Menu,
    MenuItem,
    Screen,
    Style,
)
from rules.core.text.grammar import count
from storage.facts import StandInPlayed
from storage.rows import GameRow, Status

PER_PAGE = 15
WAITING, LOST, MINE, SHELVED, LOBBIES, VACANT, OTHERS = SECTIONS = (
    "Waiting for you",
    "Seats that you can take back",
    "Your other games",
    "Shelved",
    "Open lobbies",
    "Vacant seats",
    "Games to watch",
)
MINE_OVER, OTHERS_OVER = "Your finished games", "Other finished games"

Line = tuple[str, str]
"""Its section, and its markup."""


class Listing(Struct):
    """All that one person is shown."""

    user_id: int
    rows: list[GameRow]
    """All the open games."""
    past: list[PastGame]
    """It begins with the first on this page or after it."""
    page: int
    guild_id: int | None = None
    """Where they ask; None in a direct message."""
    allowed: Sequence[int] = ()
    """The channels there in which games may be opened."""
    servers: dict[int, str] = {}
    """The other servers' names."""
    shut: int = 0
    """Their own open games that are left out, as they cannot be reached."""
    practice: Sequence[GameRow] = ()


def title_of(library: GameLibrary, row: GameRow) -> str:
    return library.kinds[row.kind].title if row.kind in library.kinds else row.kind


def named(row: GameRow, title: str) -> str:
    """With the table's own name, if it has one."""
    return f"{title}: {isolated([row.table_state.name])[0]}" if row.table_state.name else title


def heading(library: GameLibrary, row: GameRow, server: str) -> str:
    """Which game, table and server this is, for a reader who is somewhere else."""
    title = bold(named(row, title_of(library, row)))
    return f"{title} {whereabouts(row, server)}"


def whereabouts(row: GameRow, server: str | None) -> str:
    on_server = f"on {escape(isolated([clean_name(server)])[0])}, " if server else ""
    return f"{on_server}in <#{row.place.channel_id}>"


def numbered(library: GameLibrary, row: GameRow) -> str:
    return f"{title_of(library, row)} {row.id}"


def in_brief(library: GameLibrary, row: GameRow) -> str:
    """For a button."""
    return row.table_state.name or numbered(library, row)


def summary(library: GameLibrary, row: GameRow) -> str:
    """Plain text that tells games apart in a menu."""
    return f"{numbered(library, row)}: {', '.join(seat.name for seat in row.seats)}"


def _stand_in_note(row: GameRow, user_id: int) -> str:
    own = (seat.news for seat in row.seats if seat.user_id == user_id)
    played = any(isinstance(news, StandInPlayed) for news in own)
    return "; a stand-in played your last turn" if played else ""


def _entry(row: GameRow, user_id: int) -> tuple[str, float, str]:
    """The game's section, its place in it, and a few words on it."""
    if row.shelved:
        return SHELVED, 0, f"set aside {when(row.table_state.shelved_at or 0)}"
    if row.table_state.channel_lost:
        return MINE if user_id in row.players else OTHERS, 0, "I cannot post there"
    if wait := wait_for(row, user_id):
        due = f"due {when(wait.deadline)}" if wait.deadline else f"since {when(wait.since)}"
        return WAITING, wait.deadline or float("inf"), due + _stand_in_note(row, user_id)
    if row.status is Status.LOBBY:
        kind = "lobby by invitation" if row.table_state.by_invitation else "lobby"
        own = user_id in row.players or admission.organises(row, user_id)
        return MINE if own else LOBBIES, 0, f"{kind}, {len(row.seats)} seated"
    vacant = sum(seat.vacant for seat in row.seats)
    awaited = ", ".join(row.seats[seat].name for seat in row.waits) or "a computer"
    state = "paused" if row.table_state.paused else f"waiting for {escape(awaited)}"
    if user_id in row.players:
        return MINE, 0, state + _stand_in_note(row, user_id)
    if can_reclaim(row, user_id):
        return LOST, 0, "a stand-in is playing for you"
    return (VACANT, 0, f"{count(vacant, 'seat')} free") if vacant else (OTHERS, 0, state)


def _in_order(rows: Sequence[GameRow], user_id: int) -> list[GameRow]:
    def rank(row: GameRow) -> tuple[int, float]:
        section, place, _ = _entry(row, user_id)
        return SECTIONS.index(section), place

    return sorted(rows, key=rank)


def _open_line(library: GameLibrary, row: GameRow, listing: Listing) -> Line:
    section, _, words = _entry(row, listing.user_id)
    link = f"[{title_of(library, row)}]({buttons.link(row)}){escape(named(row, ''))}"
    return section, f"{link} {whereabouts(row, listing.servers.get(row.place.guild_id))}: {words}"


def _own_menu(library: GameLibrary, rows: Sequence[GameRow], listing: Listing) -> Menu:
    items = []
    for row in rows:
        verb = Verb.MORE if row.status is Status.LOBBY else Verb.TURN
        state = "Your turn" if wait_for(row, listing.user_id) else ""
        server = clean_name(name) if (name := listing.servers.get(row.place.guild_id)) else ""
        about = " · ".join(filter(None, [state, row.table_state.name, server]))
        items.append(MenuItem(str(Control(verb, row.id)), summary(library, row), about))
    return Menu("Open one of your games", Control(Verb.ACTION, key="own"), items)


def _past_line(library: GameLibrary, past: PastGame, user_id: int) -> Line:
    row = past.table.row
    played = any(seat.user_id == user_id for seat in row.seats)
    return MINE_OVER if played else OTHERS_OVER, past_game.line(past, numbered(library, row))


def _past_menu(library: GameLibrary, past: Sequence[PastGame], page: int) -> Menu:
    items = [
        MenuItem(
            str(Control(Verb.PAST_GAME, each.table.id, page=page)),
            summary(library, each.table.row),
            past_game.verdict(each.table),
        )
        for each in past
    ]
    return Menu("Open a finished game", Control(Verb.ACTION), items)


def way_back(library: GameLibrary, row: GameRow) -> Button:
    """Into a shelved game, or else into a vacated seat."""
    name = in_brief(library, row)
    if row.shelved:
        return Button(f"Take up: {name}", Control(Verb.TAKE_UP, row.id, KEEP))
    return Button(f"Take back: {name}", Control(Verb.RECLAIM, row.id), Style.success)


def _page_buttons(page: int, open_games: int, *, more: bool, any_past: bool) -> list[Button]:
    row = [Button("Previous page", Control(Verb.GAMES, page=page - 1))] if page else []
    if more:
        row.append(Button("Next page", Control(Verb.GAMES, page=page + 1)))
    if any_past and (first_past := open_games // PER_PAGE) > page:
        row.append(Button("Finished games", Control(Verb.GAMES, key="over", page=first_past)))
    return row


def _practice_row(library: GameLibrary, rows: Sequence[GameRow]) -> list[Button]:
    return [
        buttons.back_to_practice(row.id, f"Your practice: {title_of(library, row)}")
        for row in rows[:MOST_BUTTONS]
    ]


def _lead(listing: Listing) -> list[str]:
    if listing.guild_id is None:
        lead = "Your games, in every server." if listing.rows else "You have no open games."
        lines = [f"{lead} To open one, use `/game new` in a server."]
    else:
        channels = " ".join(f"<#{channel}>" for channel in listing.allowed)
        lead = "" if listing.rows else "No games are open. "
        lines = [f"{lead}Open one with `/game new`{f' in {channels}' if channels else ''}."]
    if listing.shut:
        left_out = f"Not shown: {count(listing.shut, 'game')} of yours"
        lines.append(small(f"{left_out} in a server or channel that is closed to you just now."))
    return lines


def games_screen(library: GameLibrary, listing: Listing) -> Screen:
    user_id, rows, past, page = listing.user_id, listing.rows, listing.past, listing.page
    ahead = _in_order(rows, user_id)[page * PER_PAGE :]
    shown = past[: max(PER_PAGE - len(ahead), 0)]
    entries = [_open_line(library, row, listing) for row in ahead[:PER_PAGE]]
    lines = []
    for section, line in [*entries, *(_past_line(library, p, user_id) for p in shown)]:
        if (title := f"**{section}**") not in lines:
            lines.append(title)
        lines.append(line)
    screen = Screen(_lead(listing), embed=Embed(text="\n".join(lines)) if lines else None)
    own = (row for row in rows if user_id in row.players and row.place.guild_id == listing.guild_id)
    if lost := [row for row in own if row.table_state.channel_lost][:MOST_ITEMS]:
        items = [MenuItem(str(row.id), summary(library, row)) for row in lost]
        placeholder = "Move a stranded game to this channel"
        screen.rows.append(Menu(placeholder, Control(Verb.MOVE_HERE), items))
    if left := [row for row in ahead[:PER_PAGE] if _entry(row, user_id)[0] in (LOST, SHELVED)]:
        screen.rows.append([way_back(library, row) for row in left[:MOST_BUTTONS]])
    if shown:
        screen.rows.append(_past_menu(library, shown, page))
    play = [buttons.next_game("Take turn")] if any(wait_for(row, user_id) for row in rows) else []
    more = len(ahead) + len(past) > PER_PAGE
    if last := [*play, *_page_buttons(page, len(rows), more=more, any_past=bool(past))]:
        screen.rows.append(last)
    if listing.practice:
        screen.rows.append(_practice_row(library, listing.practice))
    mine = [row for row in ahead[:PER_PAGE] if _entry(row, user_id)[0] in (WAITING, MINE, SHELVED)]
    mine = [row for row in mine if row.shelved or not row.table_state.channel_lost]
    if mine and len(screen.rows) < MOST_ROWS:
        menus = sum(isinstance(row, Menu) for row in screen.rows)
        screen.rows.insert(menus if listing.guild_id else 0, _own_menu(library, mine, listing))
    return screen
