"""The daily summary: all of a person's games that wait for them or have news, in one message."""

from collections.abc import Mapping, Sequence

from bot.table.deadlines import clocks
from bot.table.seats.seat_rights import can_reclaim
from bot.table.summaries import Entry
from bot.table.transaction.game_library import GameLibrary
from bot.table.transaction.outbox_items import News
from bot.ui import buttons
from bot.ui.ids import Control, Verb
from bot.ui.lookup.game_list import heading, in_brief, way_back
from bot.ui.markup import chunks, escape, length, when
from bot.ui.notice_text import vote_aim
from bot.ui.personal_news import in_words
from bot.ui.screen import MOST_BUTTONS, MOST_DESCRIPTION, MOST_ROWS, Button, Embed, Screen
from rules.core.text.grammar import count, listed
from storage.facts import Who

ROOM = MOST_DESCRIPTION - 100
SEAT_AT_STAKE = "⚠️ Missing this deadline frees your seat."


def _news(entry: Entry) -> list[News]:
    """A vote that is still open has a line of its own."""
    return [news for news in entry.news if not (news is News.VOTE_OPENED and entry.votes)]


def _turn_lines(entry: Entry, user_id: int) -> list[str]:
    if (wait := entry.wait) is None:
        return []
    if wait.deadline is None:
        return [f"⏰ Your turn began {when(wait.since)}."]
    if wait.overdue:
        return [f"⏰ Your turn. Your time ran out {when(wait.deadline)}."]
    at_stake = any(clocks.on_last_chance(entry.row, seat) for seat in entry.row.held_by(user_id))
    warning = [SEAT_AT_STAKE] if at_stake else []
    return [f"⏰ Your turn, due {when(wait.deadline)}.", *warning]


def _paragraph(library: GameLibrary, entry: Entry, user_id: int, server: str) -> str:
    lines = [heading(library, entry.row, server)]
    if news := _news(entry):
        lines.append(in_words(news))
    lines += _turn_lines(entry, user_id)
    for vote in entry.votes:
        seat = None if vote.seat is None else entry.row.seats[vote.seat]
        aim = vote_aim(vote.motion, Who(seat.user_id, seat.name) if seat else None, vote.pace)
        lines.append(f"🗳️ A vote to {escape(aim)} closes {when(vote.due_at)}.")
    return "\n".join(lines)


def _button(library: GameLibrary, entry: Entry, user_id: int) -> list[Button]:
    """For what Take turn does not reach."""
    row = entry.row
    name = in_brief(library, row)
    if entry.votes:
        return [Button(f"Vote: {name}", Control(Verb.ASKED, row.id))]
    if row.shelved or can_reclaim(row, user_id):
        return [way_back(library, row)]
    if row.version and not row.status.open:
        return [Button(f"Result: {name}", Control(Verb.PAST_GAME, row.id))]
    return []


def _title(entries: Sequence[Entry]) -> str:
    """It is all that a phone's notification shows."""
    turns, votes = sum(bool(e.wait) for e in entries), sum(len(e.votes) for e in entries)
    parts = [f"{count(turns, 'turn')} to take"] if turns else []
    if votes:
        parts.append(f"{count(votes, 'vote')} to answer")
    if with_news := sum(bool(_news(entry)) for entry in entries):
        parts.append(f"news from {count(with_news, 'game')}")
    return f"📬 **Your daily summary:** {listed(parts)}." if parts else ""


def summary_screen(
    library: GameLibrary, user_id: int, entries: Sequence[Entry], servers: Mapping[int, str]
) -> tuple[Screen, int]:
    """`servers` has each server's name, by game. Also returns how many entries found room."""
    paragraphs: list[str] = []
    for entry in entries:
        paragraph = _paragraph(library, entry, user_id, servers[entry.row.id])
        if length("\n\n".join([*paragraphs, paragraph])) > ROOM:
            break
        paragraphs.append(paragraph)
    fitted = len(paragraphs)
    if left := len(entries) - fitted:
        paragraphs.append(f"…and {count(left, 'more game')}, under **All games**.")
    play = [buttons.next_game("Take turn")] if any(entry.wait for entry in entries) else []
    others = [button for entry in entries[:fitted] for button in _button(library, entry, user_id)]
    rows = [[*play, buttons.all_games()], *chunks(others, MOST_BUTTONS)][:MOST_ROWS]
    embed = Embed(text="\n\n".join(paragraphs))
    return Screen([_title(entries)], embed=embed, rows=[*rows]), fitted
