"""Controls that appear on several screens."""

from msgspec.structs import replace

from bot.table.transaction.outbox_items import TurnEnded
from bot.table.transaction.table import Table
from bot.ui.ids import Control, Verb
from bot.ui.screen import Button, Style
from storage.rows import GameRow


def take_turn(game_id: int) -> Button:
    return Button("Take turn", Control(Verb.TURN, game_id), Style.primary)


def next_game(label: str = "Next game") -> Button:
    return Button(label, Control(Verb.NEXT_GAME), Style.primary)


def all_games(page: int = 0) -> Button:
    return Button("All games", Control(Verb.GAMES, page=page))


def my_hand(game_id: int, seat: int | None = None) -> Button:
    return Button("My hand", Control(Verb.HAND, game_id, about_seat=seat))


def more(game_id: int) -> Button:
    return Button("More", Control(Verb.MORE, game_id))


def how_to_play(kind: str) -> Button:
    return Button("How to play", Control(Verb.HELP, key=kind))


def learn(kind: str) -> Button:
    return Button("Learn to play", Control(Verb.LEARN, key=kind))


def turn_row(game_id: int) -> list[Button]:
    return [take_turn(game_id), my_hand(game_id), more(game_id)]


def details(game_id: int, told: TurnEnded) -> Button:
    moves = {"since": told.since, "through": told.through, "first": told.first, "last": told.last}
    return Button("Details", replace(Control(Verb.DETAILS, game_id, page=0), **moves))


def replay(game_id: int) -> Button:
    return Button("Replay", Control(Verb.REPLAY, game_id))


def chart(table: Table) -> Button:
    charted = table.game.tally_name.removesuffix("s") if table.readable else "Score"
    return Button(f"{charted} chart", Control(Verb.SCORES, table.id))


def looking_back(table: Table) -> list[Button]:
    return [replay(table.id), chart(table)]


def review(table: Table) -> list[Button]:
    """Empty for a game that is known to have no review."""
    if table.row.is_private or table.row.version < 2:
        return []
    return [Button("Review", Control(Verb.REVIEW, table.id, page=0), Style.primary)]


def back_to_practice(game_id: int, label: str = "Back to your practice game") -> Button:
    return Button(label, Control(Verb.TURN, game_id), Style.success)


def ending_rows(table: Table) -> list[list[Button]]:
    rematch = Button("Rematch", Control(Verb.REMATCH, table.id), Style.primary)
    first, rest = of_league(table.row) or [rematch], [*looking_back(table), more(table.id)]
    return [rest] if table.row.is_private else [[*first, *review(table)], rest]


def take_seat(game_id: int) -> Button:
    return Button("Take the seat", Control(Verb.JOIN, game_id), Style.success)


def take_up(game_id: int) -> Button:
    return Button("Take it up again", Control(Verb.TAKE_UP, game_id), Style.success)


def join(game_id: int, terms: str) -> Button:
    return Button("Join", Control(Verb.JOIN, game_id, key=terms), Style.success)


def leave(game_id: int) -> Button:
    return Button("Leave", Control(Verb.LEAVE, game_id))


def accept_row(game_id: int, terms: str) -> list[Button]:
    accept = Button("Accept and start", Control(Verb.START, game_id, key=terms), Style.primary)
    return [accept, leave(game_id)]


def ballot_row(game_id: int, vote: int, aim: str = "") -> list[Button]:
    """The `aim` tells apart the votes of one message."""
    yes, no = (Control(Verb.BALLOT, game_id, vote=vote, aye=aye) for aye in (1, 0))
    return [Button(f"Yes, {aim}" if aim else "Yes", yes, Style.success), Button("No", no)]


def standings(league_id: int) -> Button:
    return Button("Standings", Control(Verb.STANDINGS, league=league_id, page=0), Style.primary)


def standings_file(league_id: int) -> Button:
    return Button("Download CSV", Control(Verb.STANDINGS_FILE, league=league_id))


def of_league(row: GameRow) -> list[Button]:
    """None, unless the game is a league's."""
    return [standings(row.table_state.league)] if row.table_state.league else []


def snooze(game_id: int) -> Button:
    return Button("Snooze", Control(Verb.SNOOZE, game_id))


def link(row: GameRow) -> str:
    """To the game's latest board, or else its lobby."""
    parts = (row.place.guild_id, row.place.channel_id, row.post_id or row.lobby_message_id)
    return "https://discord.com/channels/" + "/".join(str(part) for part in parts if part)


def go_to(row: GameRow, label: str) -> Button:
    return Button(label, link(row))
