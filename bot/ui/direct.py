"""Direct messages about one game. Whatever they ask can be answered right there."""

from bot.table.seats import seat_rights, terms
from bot.table.transaction.table import Table
from bot.ui import buttons
from bot.ui.ids import Control, Verb
from bot.ui.markup import escape
from bot.ui.options import easing_in_words, terms_in_words
from bot.ui.posts import aim_of, awaited_seat, cost_of_ending, due, seat_warnings, vote_line
from bot.ui.screen import MOST_ROWS, Button, Screen, Style
from storage.rows import Motion, Status


def _add_votes(screen: Screen, table: Table, user_id: int, *, giving_up: bool) -> None:
    asking = [vote for vote in table.row.table_state.votes if user_id not in vote.ballots]
    for vote in asking[: MOST_ROWS - 1]:
        screen.lines.append(f"🗳️ {vote_line(table, vote)}")
        if vote.motion is Motion.END:
            screen.lines += cost_of_ending(table, giving_up=giving_up)
        aim = aim_of(table, vote) if len(asking) > 1 else ""
        screen.rows.append(buttons.ballot_row(table.id, vote.number, aim))


def _add_terms(screen: Screen, table: Table) -> None:
    present = terms.present(table)
    screen.lines += map(escape, [*easing_in_words(table, present), terms_in_words(present)])
    screen.rows.append(buttons.accept_row(table.id, terms.to_key(present)))


def _onward(table: Table, user_id: int) -> list[Button]:
    if awaited_seat(table, user_id) is not None:
        return [buttons.take_turn(table.id), buttons.snooze(table.id)]
    if table.row.status is Status.LOBBY:
        return [Button("See the lobby", Control(Verb.MORE, table.id))]
    if table.row.shelved:
        return [buttons.take_up(table.id)]
    if table.running and seat_rights.can_reclaim(table.row, user_id):
        return [Button("Take back my seat", Control(Verb.RECLAIM, table.id), Style.success)]
    if table.running and user_id in table.row.players:
        return [buttons.more(table.id)]
    return buttons.review(table) if table.row.status is Status.FINISHED else []


def direct_message(table: Table, user_id: int, where: str, news: str, *, giving_up: bool) -> Screen:
    """The news, if any, and all that the game asks of the person. `where` may be empty."""
    seat, screen = awaited_seat(table, user_id), Screen([f"{where}: {news}"] if news else [])
    unnamed = bool(where) and not news
    if seat is not None:
        wait, lead = table.row.waits[seat], f"{where}:" if unnamed else "It is"
        screen.lines += [f"⏰ {lead} {due(table, seat, wait)}", *seat_warnings(table, seat, wait)]
    elif unnamed:
        screen.lines.append(where)
    if user_id in table.row.players and table.running:
        _add_votes(screen, table, user_id, giving_up=giving_up)
    elif user_id in table.row.players and table.row.status is Status.LOBBY:
        _add_terms(screen, table)
    onward = [*_onward(table, user_id), *buttons.of_league(table.row)]
    screen.rows.append([*onward, buttons.go_to(table.row, "Go to the game")])
    return screen
