"""/games: a person's own games, then what this server has to offer."""

from collections.abc import Sequence

from bot.table.transaction.game_library import GameLibrary
from bot.table.transaction.tables import Request
from bot.ui import buttons
from bot.ui.ids import Control, Verb
from bot.ui.markup import chunks, escape, when
from bot.ui.screen import MOST_ITEMS, Button, Embed, Menu, MenuItem, Screen
from rules.core.text.grammar import count
from storage.rows import GameRow, Status

PER_PAGE = 15
WAITING, MINE, LOBBIES, VACANT, OTHERS = SECTIONS = (
    "Waiting for you",
    "Your other games",
    "Open lobbies",
    "Vacant seats",
    "Games to watch",
)


def title_of(library: GameLibrary, row: GameRow) -> str:
    return library.kinds[row.kind].title if row.kind in library.kinds else row.kind


def summary(library: GameLibrary, row: GameRow) -> str:
    """Plain text that tells games apart in a menu."""
    return f"{title_of(library, row)} {row.id}: {', '.join(seat.name for seat in row.seats)}"


def _entry(row: GameRow, user_id: int) -> tuple[str, float, str]:
    """The game's section, its place in it, and a few words on it."""
    if row.table_state.channel_lost:
        return MINE if user_id in row.players else OTHERS, 0, "I cannot post there"
    for seat, wait in row.waits.items():
        if row.seats[seat].user_id == user_id:
            due = f"due {when(wait.deadline)}" if wait.deadline else f"since {when(wait.since)}"
            return WAITING, wait.deadline or float("inf"), due
    if row.status is Status.LOBBY:
        return MINE if user_id in row.players else LOBBIES, 0, f"lobby, {len(row.seats)} seated"
    vacant = sum(seat.vacant for seat in row.seats)
    awaited = ", ".join(row.seats[seat].name for seat in row.waits) or "a computer"
    state = "paused" if row.table_state.paused else f"waiting for {escape(awaited)}"
    if user_id in row.players:
        return MINE, 0, state
    return (VACANT, 0, f"{count(vacant, 'seat')} free") if vacant else (OTHERS, 0, state)


def games_screen(
    library: GameLibrary, rows: Sequence[GameRow], asked: Request, allowed: Sequence[int], page: int
) -> Screen:
    user_id, guild_id = asked.person.id, asked.place.guild_id
    entries = sorted(
        ((*_entry(row, user_id), row) for row in rows),
        key=lambda entry: (SECTIONS.index(entry[0]), entry[1]),
    )
    pages = chunks(entries, PER_PAGE) or [[]]
    page %= len(pages)
    lines = []
    for section, _, words, row in pages[page]:
        if (heading := f"**{section}**") not in lines:
            lines.append(heading)
        link = f"[{title_of(library, row)}]({buttons.link(row)})"
        lines.append(f"{link} in <#{row.place.channel_id}>: {words}")
    where = f" in {' '.join(f'<#{channel}>' for channel in allowed)}" if allowed else ""
    screen = Screen(
        [f"{'' if entries else 'No games are open. '}Open one with `/game new`{where}."],
        embed=Embed(text="\n".join(lines)) if lines else None,
    )
    own = (row for row in rows if user_id in row.players and row.place.guild_id == guild_id)
    if lost := [row for row in own if row.table_state.channel_lost][:MOST_ITEMS]:
        items = [MenuItem(str(row.id), summary(library, row)) for row in lost]
        placeholder = "Move a stranded game to this channel"
        screen.rows.append(Menu(placeholder, Control(Verb.MOVE_HERE), items))
    if len(pages) > 1:
        onward = Control(Verb.GAMES, page=(page + 1) % len(pages))
        screen.rows.append([Button(f"Next page ({page + 1}/{len(pages)})", onward)])
    return screen
