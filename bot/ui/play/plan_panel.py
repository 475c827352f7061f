"""The parts of a panel that set a plan, and that show one."""

from collections.abc import Sequence
from typing import Any

from bot.input.lettering import best_to_plan, lettered, tags
from bot.table import plans
from bot.table.transaction.table import Table
from bot.ui import plan_text
from bot.ui.ids import Control, Verb
from bot.ui.markup import clip, escape, small
from bot.ui.play.decisions import Intent
from bot.ui.screen import Button, Style
from rules.core.engine.prompts import SUPPOSED, Prompt
from rules.core.engine.state import View
from rules.core.plans import MOST_CHOICES

TITLES = (
    "Plan your next turn: pick up to three, your favourite first.",
    "Pick a second choice, or press Done.",
    "Pick a third choice, or press Done.",
)


def to_choose_from(table: Table, seat: int) -> tuple[View[Any], Prompt] | None:
    """None once the plan is full, or holds every choice."""
    picked, early = len(plans.open_plan(table, seat)), plans.next_turn(table, seat)
    return early if early and picked < min(MOST_CHOICES, len(early[1].choices)) else None


def title(table: Table, seat: int) -> str:
    return TITLES[len(plans.open_plan(table, seat))]


def _whose(table: Table, seats: Sequence[int], seat: int) -> str:
    """Only someone with several seats needs telling."""
    return f" for {table.game.role_name(table.view(seat), seat)}" if len(seats) > 1 else ""


def lines(table: Table, seats: Sequence[int]) -> list[str]:
    """The plans of a person's seats."""
    told = []
    for seat in seats:
        if plan := table.row.seats[seat].plan:
            choices = "; ".join(plan_text.labels(table, seat, plan).values())
            heading = f"Your plan{_whose(table, seats, seat)}" + (
                ", in order" if plan.keys[1:] else ""
            )
            told.append(escape(f"📝 {heading}: {choices}."))
    return told


def waiting_lines(table: Table, seats: Sequence[int]) -> list[str]:
    """The same, with what will happen. One person's seats are all on one side."""
    told = lines(table, seats)
    return [*told, small(plan_text.what_happens(table, table.view(seats[0])))] if told else []


def choosing_lines(table: Table, view: View[Any]) -> list[str]:
    """Below the choices."""
    seat = view.own_seat
    told = lines(table, [seat])
    if told and not plans.open_plan(table, seat):
        told[-1] += " A pick here replaces it."
    return [*told, small(plan_text.what_happens(table, view))]


def best_button(table: Table, view: View[Any], prompt: Prompt) -> list[Button]:
    if plans.open_plan(table, prompt.seat):
        return []
    leading = lettered(table.game, view, prompt)
    tagged = tags(table, prompt, leading)
    if not (best := [tagged[key] for key in best_to_plan(table.game, view, leading)]):
        return []
    control = Control(Verb.PLAN_BEST, table.id, seat=prompt.seat, version=table.row.version)
    return [Button(f"Plan the best: {', '.join(best)}", control, Style.primary)]


def leave_button(table: Table, seat: int) -> Button:
    done = bool(plans.open_plan(table, seat))
    style = Style.success if done else Style.secondary
    return Button("Done" if done else "Back", Control(Verb.TURN, table.id), style)


def finishing_button(table: Table, seats: Sequence[int]) -> list[Button]:
    own, planned = table.row.seats[seats[0]], any(table.row.seats[seat].plan for seat in seats)
    if not (planned and table.game.words.plan(table.view(seats[0])).closing):
        return []
    label = "Let me finish my turn" if own.plans_finish else "Finish my turn for me"
    switch = Control(Verb.PLANS_FINISH, table.id, seat=seats[0], aye=not own.plans_finish)
    return [Button(label, switch)]


def buttons(table: Table, seats: Sequence[int]) -> list[Button]:
    """For each of a person's seats: to begin a plan, or to cancel the one that it has."""
    row = []
    for seat in seats:
        own, whose = table.row.seats[seat], _whose(table, seats, seat)
        if own.plan:
            row.append(
                Button(clip(f"Cancel plan{whose}", 40), Control(Verb.UNPLAN, table.id, seat=seat))
            )
        elif plans.next_turn(table, seat):
            control = Control(Verb.FOCUS, table.id, Intent.PLAN, seat=seat, prompt=SUPPOSED, page=0)
            row.append(Button(clip(f"Plan{whose or ' my turn'}", 40), control))
    return row
