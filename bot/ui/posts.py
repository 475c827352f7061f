"""What the whole channel, and those who follow a game, are sent."""

from collections.abc import Iterable, Mapping, Sequence

from bot.table.deadlines import clocks
from bot.table.history.recap import Chapter
from bot.table.transaction.outbox_items import News, Notice, TurnEnded, WaitingFor, WatcherPost
from bot.table.transaction.table import Table
from bot.ui import buttons
from bot.ui.ids import Control, Verb
from bot.ui.markup import bold, escape, isolated, latest, length, people, small, when
from bot.ui.notice_text import awaited_tasks, notice_lines, vote_aim
from bot.ui.pictures.renderer import Renderer
from bot.ui.pictures.turns import picture_of
from bot.ui.screen import MOST_CONTENT, ActionRow, Button, Embed, Screen, Style
from rules.core.engine.events import known_to
from rules.core.engine.outcome import Outcome
from rules.core.text.grammar import listed, points, signed
from rules.core.text.words import Passage
from storage.rows import Motion, Status, Vote, Wait
from storage.values import BY_DM, Author, MoveRow

MOST_TURNS_TOLD = 20
"""In a digest, which may cover a whole game and has room for its last few turns."""
GIVING_UP = "Ending the game is giving up: it counts as a loss for those in favour."


def call_lines(table: Table, call: WaitingFor | None) -> list[str]:
    """A post that was held up gives no stale deadline."""
    waits, lines = {} if table.row.table_state.channel_lost else table.row.waits, []
    for task, seats in awaited_tasks(table, call).items() if call else ():
        if users := table.users(seats):
            deadline = max((waits[s].deadline or 0 for s in seats if s in waits), default=0)
            due = f" Due {when(deadline)}." if deadline else ""
            lines.append(f"{people(table.row.named(users))}, your turn to {escape(task)}.{due}")
    return lines


def remarks(moves: Iterable[MoveRow], names: list[str]) -> list[str]:
    """What the game's own events cannot say: who moved, if it was not the player."""
    wording = {Author.STAND_IN: "A stand-in played for {}.", Author.UNDO: "{} took back a move."}
    said = (
        wording[move.author].format(names[move.seat])
        for move in moves
        if move.author in wording and move.seat is not None
    )
    return list(dict.fromkeys(said))


def _story(table: Table, chapters: Sequence[Chapter]) -> list[str]:
    names, lines = isolated(table.names), []
    for chapter in chapters:
        view = chapter.view(table)
        lines += remarks(chapter.moves, names)
        lines += table.game.words.highlights(view, known_to(chapter.records, None), names)
    return lines


def _score_sheet(outcome: Outcome, names: Sequence[str]) -> Embed:
    sheets = []
    for score in outcome.scores:
        trophy = "🏆 " if score.seat in outcome.winners else ""
        lines = "\n".join(f"{signed(line.points)} {line.label}" for line in score.lines)
        sheets.append(Passage(f"{trophy}{names[score.seat]}: {points(score.total)}", lines))
    return Embed("Final score", passages=sheets)


def _verdict(table: Table, outcome: Outcome) -> str:
    names = isolated(table.names)
    winners = [
        f"{names[seat]}'s stand-in" if table.row.seats[seat].vacant else names[seat]
        for seat in outcome.winners
    ]
    verdict = f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}!"
    return f"## Game over: {escape(verdict) if winners else 'nobody wins.'}"


def _told(table: Table, chapters: Sequence[Chapter], closing: Sequence[str]) -> Screen:
    """The story, then where the game stands."""
    game, names, state = table.game, isolated(table.names), chapters[-1].state(table)
    view, outcome = game.view(state, None), game.outcome(state)
    heading = _verdict(table, outcome) if outcome else bold(game.words.headline(view))
    ending = [heading, *map(small, game.words.summary(view, names).standings), *closing]
    room, told = MOST_CONTENT - length("\n".join(ending)) - 2, chapters[-MOST_TURNS_TOLD:]
    story = latest(_story(table, told), room, whole=len(told) == len(chapters))
    return Screen([*story, "", *ending], embed=_score_sheet(outcome, names) if outcome else None)


async def turn_post(
    renderer: Renderer,
    table: Table,
    chapters: Sequence[Chapter],
    item: TurnEnded,
    entrants: Mapping[int, str],
) -> Screen:
    """The last post names the `entrants`: everyone who has played in the game."""
    if chapters[-1].state(table).over:
        screen = _told(table, chapters, [f"Well played, {people(entrants)}."] if entrants else [])
        row = buttons.ending_row(table.id)
    else:
        screen = _told(table, chapters, call_lines(table, item.call))
        row = [buttons.more(table.id)] if table.row.only_computers else buttons.turn_row(table.id)
    screen.rows = [[*row[:-1], buttons.details(table.id, item), row[-1]]]
    screen.picture = await picture_of(renderer, table, chapters)
    return screen


def notice_post(table: Table, notice: Notice) -> Screen:
    title, *text = notice_lines(table, notice)
    lines = [bold(title), *map(escape, text)]
    rows: list[ActionRow] = [buttons.turn_row(table.id)] if notice.call else []
    if notice.vacancy:
        rows.append([buttons.take_seat(table.id)])
    if notice.terms is not None:
        rows.append(buttons.accept_row(table.id, notice.terms))
    if notice.news is News.OVER and table.intact:
        lines += map(
            small, table.game.words.summary(table.view(None), isolated(table.names)).standings
        )
        rows.append(buttons.ending_row(table.id))
    called = table.users(notice.call.seats if notice.call else ())
    if others := {user: name for user, name in notice.concerns.items() if user not in called}:
        lines.append(f"-# This concerns {people(others)}.")
    return Screen([*lines, *call_lines(table, notice.call)], rows=rows)


def moved_away_post(table: Table, title: str) -> Screen:
    line = f"{bold(title)} has moved to <#{table.row.place.channel_id}>. This channel is free."
    return Screen([line], rows=[[buttons.go_to(table.row, "Go to the game")]])


def _due(table: Table, seat: int, wait: Wait) -> str:
    task = escape(table.game.tasks(table.view(None), table.names)[seat])
    tense = "Your time ran out" if wait.overdue else "Due"
    return f"your turn to {task}." + (f" {tense} {when(wait.deadline)}." if wait.deadline else "")


def _warnings(table: Table, seat: int, wait: Wait) -> list[str]:
    own, lines = table.row.seats[seat], []
    if own.missed and not wait.overdue and clocks.seat_at_stake(table.row):
        lines.append(small("You missed your last deadline. Missing this one too frees your seat."))
    return lines + unanswered_votes(table, own.user_id)


def awaiting(table: Table, user_id: int) -> list[str]:
    """All that the game asks of this person."""
    for seat, wait in table.row.waits.items():
        if table.row.seats[seat].user_id == user_id:
            return [f"⏰ It is {_due(table, seat, wait)}", *_warnings(table, seat, wait)]
    return unanswered_votes(table, user_id)


def reminder_post(table: Table, seat: int, wait: Wait, others: Sequence[int]) -> Screen:
    lines = [f"⏰ {people(table.row.named(table.users([seat])))}, {_due(table, seat, wait)}"]
    row = [buttons.take_turn(table.id), buttons.snooze(table.id)]
    lines += _warnings(table, seat, wait)
    if others:
        names = people(table.row.named(others))
        lines.append(f"{names}: you can wait, or have a stand-in play this one turn.")
        row.append(Button("Call a stand-in", Control(Verb.STAND_IN, table.id, seat=seat)))
    return Screen(lines, rows=[row])


def reminder_dm(table: Table, seat: int, wait: Wait) -> Screen:
    where = f"{bold(table.game.title)} in <#{table.row.place.channel_id}>"
    row = [buttons.go_to(table.row, "Go to the game"), buttons.snooze(table.id)]
    return Screen(
        [f"⏰ {where}: {_due(table, seat, wait)}", *_warnings(table, seat, wait)], rows=[row]
    )


def aim_of(table: Table, vote: Vote) -> str:
    return vote_aim(vote.motion, None if vote.seat is None else table.people[vote.seat])


def vote_line(table: Table, vote: Vote) -> str:
    return f"A vote to {escape(aim_of(table, vote))} closes {when(vote.due_at)}."


def unanswered_votes(table: Table, user_id: int) -> list[str]:
    asking = [vote for vote in table.row.table_state.votes if user_id not in vote.ballots]
    return [f"{vote_line(table, vote)} Answer it under **More**." for vote in asking]


def vote_post(table: Table, vote: Vote, asked: Sequence[int], *, giving_up: bool) -> Screen:
    named = table.row.named
    ayes = named(user for user, aye in vote.ballots.items() if aye)
    lines = [bold(f"Vote: {aim_of(table, vote)}?")]
    if giving_up:
        lines.append(GIVING_UP)
    if vote.seat is not None:
        lines.append(escape(f"{table.names[vote.seat]} keeps the seat by making a move."))
    lines += [
        f"In favour: {people(ayes) or 'nobody'}. Your answer, {people(named(asked))}?",
        f"-# The majority of those who answer decides, {when(vote.due_at)} at the latest.",
    ]
    if vote.motion is Motion.END:
        lines.append(small("Playing on without answering counts as No."))
    if vote.unasked:
        lines.append(small("It waits for those who are away or in their quiet hours."))
    yes, no = (Control(Verb.BALLOT, table.id, vote=vote.number, aye=aye) for aye in (1, 0))
    return Screen(lines, rows=[[Button("Yes", yes, Style.success), Button("No", no)]])


async def watcher_post(
    renderer: Renderer, table: Table, chapters: Sequence[Chapter], relay: WatcherPost
) -> Screen:
    """Read-only: it has no control that reaches the game."""
    source = f"-# {escape(table.game.title)} in <#{table.row.place.channel_id}>"
    ended = table.row.status is Status.ENDED and relay.through == table.row.version
    closing = ["**Game over:** it was ended early.", source] if ended else [source]
    screen = _told(table, chapters, closing) if chapters else Screen(closing)
    screen.picture = await picture_of(renderer, table, chapters) if chapters else None
    row = [buttons.go_to(table.row, "Go to the game")]
    if relay.channel_id == BY_DM and table.running:
        row.append(Button("Stop following", Control(Verb.UNFOLLOW, table.id)))
    screen.rows = [row]
    return screen
