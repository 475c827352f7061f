"""The screen behind More: where the game stands, and all that a turn post leaves out."""

from collections.abc import Sequence

from bot.table.house_rules import HOUSE_RULES, PACE
from bot.table.management import seating, votes
from bot.table.seats import seat_rights
from bot.table.transaction.people import Person
from bot.table.transaction.table import Table
from bot.table.turns import hints
from bot.table.turns.proposals import open_to_proposals
from bot.ui import buttons
from bot.ui.ids import Control, Verb
from bot.ui.lookup import glossary
from bot.ui.markup import escape, isolated, length, small, when
from bot.ui.options import in_a_line
from bot.ui.play import rotation_screen
from bot.ui.play.decisions import Intent
from bot.ui.play.side_screens import back_to_turn, status_lines
from bot.ui.posts import aim_of, vote_line
from bot.ui.screen import MOST_BUTTONS, MOST_ITEMS, Button, Embed, Menu, MenuItem, Screen
from rules.core.text.words import Passage
from storage.rows import Motion
from storage.values import Mode

FOLLOWING: dict[str, str] = {
    Mode.TURNS: "Every turn",
    Mode.DAILY: "A daily digest",
    Mode.END: "Only the end",
}
STOP = "stop"
PAGE = 5000
"""Characters of details, which leaves an embed room to spare."""


def _actions(table: Table, person: Person, now: float) -> list[MenuItem]:
    """Each entry's value is the id of a control, which picking it presses."""
    row, names, actions = table.row, table.names, []

    def offer(label: str, about: str, verb: Verb, key: str = "", **numbers: int) -> None:
        actions.append(MenuItem(str(Control(verb, table.id, key, era="", **numbers)), label, about))

    offer("History", "Page through the turns.", Verb.HISTORY)
    offer("Replay", "The game so far as an animation.", Verb.REPLAY)
    if not table.running:
        offer("Review", "Where the game was won and lost.", Verb.REVIEW, page=0)
        if table.seats_of(person):
            offer("Export", "Download the whole game as a file.", Verb.EXPORT)
        return actions
    offer("Watch", "Follow this game by direct message.", Verb.WATCH)
    if not (mine := table.seats_of(person)):
        if any(seat.vacant for seat in row.seats):
            offer("Take the vacant seat", "Play on from the stand-in.", Verb.JOIN)
        if row.only_computers:
            offer("Stop the computers", "Ends the game, and frees the channel.", Verb.ASK_TO_END)
        return actions
    for vote in row.table_state.votes:
        what, about = aim_of(table, vote), "Your answer to the open vote."
        offer(f"Yes, {what}", about, Verb.BALLOT, vote=vote.number, aye=True)
        offer(f"No, do not {what}", about, Verb.BALLOT, vote=vote.number, aye=False)
    offer("Standing orders", "Settle what comes up out of turn.", Verb.ORDERS)
    actions += rotation_screen.menu_entry(table)
    if prompt := next(iter(open_to_proposals(table, person)), None):
        about = "Post a choice's preview for discussion."
        asked = {"seat": prompt.seat, "prompt": prompt.id}
        offer("Propose a move", about, Verb.FOCUS, Intent.PROPOSE, page=0, **asked)
    if hints.allowed(table) and (prompt := next(iter(table.prompts_of(person)), None)):
        offer("Hint", "What the computer would do.", Verb.HINT, seat=prompt.seat, prompt=prompt.id)
    for seat in seating.late_rivals(table, person):
        offer(f"Call a stand-in for {names[seat]}", "For this turn only.", Verb.STAND_IN, seat=seat)
    for seat in votes.holding_up(table, now):
        if seat not in mine:
            label = f"Vote to free {names[seat]}'s seat"
            about = "A stand-in or substitute plays on."
            offer(label, about, Verb.MOTION, Motion.VACATE, about_seat=seat)
    motion = Motion.RESUME if row.table_state.paused else Motion.PAUSE
    if not row.table_state.paused_by_moderator:
        offer(f"Vote to {motion}", "While paused, no clock runs.", Verb.MOTION, key=motion)
    offer("Vote to change the pace", f"Now: {PACE.chosen(row.table_state.rules).label}.", Verb.PACE)
    offer("Vote to end the game", "Nobody wins.", Verb.ASK_TO_END)
    offer("Resign", "A stand-in takes your seat.", Verb.LEAVE)
    return actions


def _private_actions(table: Table) -> list[MenuItem]:
    verbs = {"History": Verb.HISTORY, "Replay": Verb.REPLAY}
    if table.running and not table.row.table_state.lesson:
        verbs["Standing orders"] = Verb.ORDERS
    return [MenuItem(str(Control(verb, table.id)), label) for label, verb in verbs.items()]


def _shelved_actions(table: Table) -> list[MenuItem]:
    verbs = {"Take it up again": Verb.TAKE_UP, "History": Verb.HISTORY, "Replay": Verb.REPLAY}
    return [MenuItem(str(Control(verb, table.id)), label) for label, verb in verbs.items()]


def _table_lines(table: Table, person: Person) -> list[str]:
    if table.row.is_private:
        return [small("Only you see this table, and it counts in no statistics.")]
    table_state, names = table.row.table_state, isolated(table.names)
    lines = [
        f"-# Due {when(wait.deadline)}." for wait in table.row.waits.values() if wait.deadline
    ][:1]
    lines += [
        small(f"A stand-in is playing {names[number]}'s vacant seat.")
        for number, seat in enumerate(table.row.seats)
        if seat.vacant and table.running
    ]
    lines += [vote_line(table, vote) for vote in table_state.votes]
    rules = [in_a_line(HOUSE_RULES, table_state.rules)]
    if not table_state.rated:
        rules.append("Unrated")
    elif seat_rights.person_hash(table.row, person.id) in table_state.aided:
        rules.append("A win will not raise your rating")
    return [*lines, small(" · ".join(rules))]


def _paged(passages: Sequence[Passage]) -> list[list[Passage]]:
    pages: list[list[Passage]] = [[]]
    for passage in passages:
        size = sum(length(escape(each.title + each.text)) for each in (*pages[-1], passage))
        if pages[-1] and (size > PAGE or len(pages[-1]) == MOST_ITEMS):
            pages.append([])
        pages[-1].append(passage)
    return pages


def more_screen(table: Table, person: Person, now: float, page: int = 0) -> Screen:
    view = table.view(table.active_seat(person))
    row = [*back_to_turn(table, person), Button("Board", Control(Verb.BOARD, table.id))]
    if view.seat is not None and table.running:
        # A button, since a menu whose pick opens a form cannot be reset.
        row += [buttons.my_hand(table.id), Button("My notes", Control(Verb.NOTES, table.id))]
    pages = _paged(table.game.words.details(view, isolated(table.names)))
    page %= len(pages)
    if len(pages) > 1:
        onward = Control(Verb.MORE, table.id, page=page + 1)
        row.append(Button(f"Next page ({page + 1}/{len(pages)})", onward))
    if table.row.is_private:
        actions = _private_actions(table)
    else:
        actions = _shelved_actions(table) if table.row.shelved else _actions(table, person, now)
    how_to_play = buttons.how_to_play(table.row.kind)
    if len(row) < MOST_BUTTONS:
        row.append(how_to_play)
    else:
        actions.append(MenuItem(str(how_to_play.control), how_to_play.label))
    screen = Screen(
        [*status_lines(table), *_table_lines(table, person)],
        embed=Embed(passages=pages[page]),
        rows=[
            Menu("History, orders, votes…", Control(Verb.ACTION), actions[:MOST_ITEMS]),
            row,
        ],
    )
    return glossary.with_menu(screen, table, view.seat)


def pace_screen(table: Table) -> Screen:
    present = PACE.chosen(table.row.table_state.rules)
    others = (pace for pace in PACE.settings if pace != present)
    row = [Button(pace.label, Control(Verb.PACE, table.id, pace.key)) for pace in others]
    lines = [f"The pace is now “{present.label}”. Which would you like?"]
    lines.append(small("A slower one needs a majority, and a faster one every player."))
    return Screen(lines, rows=[row])


def watch_screen(table: Table) -> Screen:
    items = [MenuItem(mode, label) for mode, label in FOLLOWING.items()]
    items.append(MenuItem(STOP, "Stop following"))
    menu = Menu("How often?", Control(Verb.FOLLOW, table.id), items)
    return Screen(["I can send you this game's public posts by direct message."], rows=[menu])
