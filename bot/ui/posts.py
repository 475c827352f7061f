"""What the whole channel is sent between the turns' posts: notices, reminders and votes."""

from collections.abc import Sequence

from bot.table.deadlines import clocks, time_bank
from bot.table.lobby import lobby_timers
from bot.table.management import votes
from bot.table.seats import terms
from bot.table.transaction.notices import VoteEnded
from bot.table.transaction.outbox_items import OF_LEAGUES, News, Notice
from bot.table.transaction.table import Table
from bot.ui import buttons
from bot.ui.ids import Control, Verb
from bot.ui.markup import bold, escape, isolated, people, small, when
from bot.ui.notice_text import notice_lines, vote_aim, vote_result
from bot.ui.options import terms_in_words
from bot.ui.screen import ActionRow, Button, Screen
from bot.ui.waiting import call_lines, status_post, wait_lines, wait_rows
from rules.core.text.grammar import count
from storage.rows import Motion, Status, Vote, Wait

MAJORITY = "The majority of those who answer decides"
EVERYONE = "A faster pace needs a Yes from every player"
GIVING_UP = "Ending the game is giving up: it counts as a loss for those in favour."
NO_LEAGUE_POINTS = "Whoever is in favour scores 0 in the league for this game."


def _needs_wait(table: Table, notice: Notice) -> bool:
    """Not if the next post gives it, or the notice itself."""
    paused = notice.news is News.PAUSED and table.row.table_state.paused
    shelved = notice.news is News.SHELVED and table.row.shelved
    return table.running and not (notice.followed or paused or shelved)


def notice_post(table: Table, notice: Notice) -> Screen:
    title, *text = notice_lines(table, notice)
    lines, rows = [bold(title), *map(escape, text)], list[ActionRow]()
    waiting, called = call_lines(table, notice.call), notice.call.seats if notice.call else []
    if _needs_wait(table, notice):
        waiting, called, rows = wait_lines(table), [*table.row.waits], wait_rows(table)
    if table.row.table_state.shelved_at and notice.news is not News.SHELVED:
        title = table.game.title if table.readable else "game"
        lines.append(small(f"This is about {title} {table.id}, which was shelved here."))
    if table.row.shelved:
        rows.append([buttons.take_up(table.id)])
    if notice.vacancy:
        rows.append([buttons.take_seat(table.id)])
    if notice.terms is not None and table.row.status is Status.LOBBY:
        joining = notice.news is not News.TERMS and not lobby_timers.is_full(table)
        join = [buttons.join(table.id, notice.terms)] if joining else []
        rows.append([*buttons.accept_row(table.id, notice.terms), *join])
    elif notice.news is News.INVITED and table.row.status is Status.LOBBY:
        present = terms.present(table)
        lines.append(small(terms_in_words(present)))
        rows.append([buttons.join(table.id, terms.to_key(present))])
    elif notice.news is News.SEATED and table.row.status is Status.LOBBY:
        rows.append([buttons.leave(table.id)])
    if notice.news in OF_LEAGUES:
        lines.insert(1, small(table.row.table_state.name))
        rows.append(buttons.of_league(table.row))
    if notice.news is News.OVER and table.intact:
        lines += map(small, table.game.words.standings(table.view(None), isolated(table.names)))
        rows += buttons.ending_rows(table)
    named = table.users(called)
    if others := {user: name for user, name in notice.concerns.items() if user not in named}:
        lines.append(f"-# This concerns {people(others)}.")
    return Screen([*lines, *waiting], rows=rows)


def moved_away_post(table: Table, title: str) -> Screen:
    line = f"{bold(title)} has moved to <#{table.row.place.channel_id}>. This channel is free."
    return Screen([line], rows=[[buttons.go_to(table.row, "Go to the game")]])


def thread_refused_post(table: Table, title: str, cause: str) -> Screen:
    players = people(table.row.named(table.row.players))
    lines = [
        f"{bold(title)} is ready for {players}, but I could not open its thread: {cause}.",
        "No clock runs, and I will keep trying. To play elsewhere, use `/games` in a free channel.",
    ]
    return Screen(lines)


def due(table: Table, seat: int, wait: Wait) -> str:
    task = escape(table.game.tasks(table.view(None), table.names)[seat])
    tense = "Your time ran out" if wait.overdue else "Due"
    return f"your turn to {task}." + (f" {tense} {when(wait.deadline)}." if wait.deadline else "")


def seat_warnings(table: Table, seat: int, wait: Wait) -> list[str]:
    own, lines = table.row.seats[seat], []
    if clocks.on_last_chance(table.row, own) and not wait.overdue:
        lines.append(small("You missed your last deadline. Missing this one too frees your seat."))
    elif own.bank_drawn and wait.overdue and clocks.seat_at_stake(table.row) and not own.missed:
        left = count(int(time_bank.size(table.row) - own.bank_drawn), "more missed deadline")
        lines.append(small(f"Your time bank keeps your seat safe, and can pay for {left}."))
    return lines


def _warnings(table: Table, seat: int, wait: Wait) -> list[str]:
    user_id = table.row.seats[seat].user_id
    return [*seat_warnings(table, seat, wait), *unanswered_votes(table, user_id)]


def awaited_seat(table: Table, user_id: int) -> int | None:
    return next((n for n in table.row.waits if table.row.seats[n].user_id == user_id), None)


def awaiting(table: Table, user_id: int) -> list[str]:
    """All that the game asks of this person."""
    if (seat := awaited_seat(table, user_id)) is None:
        return unanswered_votes(table, user_id)
    wait = table.row.waits[seat]
    return [f"⏰ It is {due(table, seat, wait)}", *_warnings(table, seat, wait)]


def reminder_post(table: Table, seat: int, others: Sequence[int]) -> Screen:
    """The `others` may call a stand-in."""
    if (wait := table.row.waits.get(seat)) is None:
        return status_post(table)
    lines = [f"⏰ {people(table.row.named(table.users([seat])))}, {due(table, seat, wait)}"]
    row = [buttons.take_turn(table.id), buttons.snooze(table.id)]
    lines += _warnings(table, seat, wait)
    if others:
        names = people(table.row.named(others))
        lines.append(f"{names}: you can wait, or have a stand-in play this one turn.")
        row.append(Button("Call a stand-in", Control(Verb.STAND_IN, table.id, seat=seat)))
    return Screen([*lines, *wait_lines(table, besides=seat)], rows=[row])


def aim_of(table: Table, vote: Vote) -> str:
    return vote_aim(vote.motion, None if vote.seat is None else table.people[vote.seat], vote.pace)


def vote_line(table: Table, vote: Vote) -> str:
    return f"A vote to {escape(aim_of(table, vote))} closes {when(vote.due_at)}."


def unanswered_votes(table: Table, user_id: int) -> list[str]:
    asking = [vote for vote in table.row.table_state.votes if user_id not in vote.ballots]
    return [f"{vote_line(table, vote)} Answer it under **More**." for vote in asking]


def cost_of_ending(table: Table, *, giving_up: bool) -> list[str]:
    """To those who vote for it."""
    lines = [GIVING_UP] if giving_up else []
    return [*lines, NO_LEAGUE_POINTS] if table.row.table_state.league else lines


def vote_post(table: Table, vote: Vote, *, giving_up: bool) -> Screen:
    named = table.row.named
    asked = named(user for user in table.row.players if user not in vote.ballots)
    ayes = named(user for user, aye in vote.ballots.items() if aye)
    decider = EVERYONE if votes.needs_everyone(table.row, vote) else MAJORITY
    lines = [bold(f"Vote: {aim_of(table, vote)}?")]
    if vote.motion is Motion.END:
        lines += cost_of_ending(table, giving_up=giving_up)
    if vote.seat is not None:
        lines.append(escape(f"{table.names[vote.seat]} keeps the seat by making a move."))
    lines += [
        f"In favour: {people(ayes) or 'nobody'}."
        + (f" Your answer, {people(asked)}?" if asked else ""),
        f"-# {decider}, {when(vote.due_at)} at the latest.",
    ]
    if vote.motion is Motion.END:
        lines.append(small("Playing on without answering counts as No."))
    if vote.unasked:
        lines.append(small("It waits for those who are away or in their quiet hours."))
    return Screen([*lines, *wait_lines(table)], rows=[buttons.ballot_row(table.id, vote.number)])


def closed_vote_post(outcome: VoteEnded) -> Screen:
    aim = vote_aim(outcome.motion, outcome.holder, outcome.pace)
    return Screen([bold(f"Vote closed: {aim}?"), escape(vote_result(outcome))])


def closed_terms_post(table: Table) -> Screen:
    """In place of "Ready to start?"."""
    return Screen(["The game has begun." if table.row.snapshot else "The lobby is closed."])


def moved_post(table: Table) -> Screen:
    """In place of a lobby or a vote, in the channel that the game has left."""
    return Screen([f"This has moved to <#{table.row.place.channel_id}>, with its game."])
