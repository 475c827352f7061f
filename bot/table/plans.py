"""Plans: setting one while waiting, and playing it when its turn comes."""

from collections.abc import Sequence
from typing import Any

from bot.table.deadlines import rotation
from bot.table.transaction.change import Change
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.table import Table
from bot.table.transaction.tables import operation
from rules.core.engine.prompts import Prompt
from rules.core.engine.state import View
from rules.core.plans import MOST_CHOICES, Follower, Lapse
from storage.facts import Plan, PlanReport
from storage.values import Author


def next_turn(table: Table, seat: int) -> tuple[View[Any], Prompt] | None:
    """As the table stands, if the seat may plan just now."""
    if not table.playing or table.row.table_state.lesson:
        return None
    if table.awaited_from(seat) and seat not in rotation.may_step_in(table):
        return None
    return table.game.suppose(table.view(seat), table.orders)


def open_plan(table: Table, seat: int) -> list[str]:
    """The keys that a further choice would follow: none if the table has moved on since."""
    plan = table.row.seats[seat].plan
    return plan.keys if plan and plan.version == table.row.version else []


def _set(change: Change, seat: int, version: int, keys: Sequence[str]) -> None:
    """`version` is the table's when the previews were shown: they are what the player agreed to."""
    table = change.table
    early = next_turn(table, seat) if version == table.row.version else None
    if not (early and keys and all(map(early[1].choice, keys))):
        raise Denied(Why.PREVIEW_OUTDATED)
    if len(distinct := [*dict.fromkeys(keys)]) > MOST_CHOICES:
        raise Denied(Why.PLAN_FULL)
    own = table.row.seats[seat]
    own.plan, own.news = Plan(distinct, table.saved_state(), version), None


@operation
async def add(change: Change, seat: int, version: int, key: str) -> None:
    change.table.require_seat(change.by, seat)
    change.table.require_playing()
    _set(change, seat, version, [*open_plan(change.table, seat), key])


@operation
async def replace(change: Change, seat: int, version: int, keys: Sequence[str]) -> None:
    change.table.require_seat(change.by, seat)
    change.table.require_playing()
    _set(change, seat, version, keys)


@operation
async def cancel(change: Change, seat: int) -> None:
    change.table.require_seat(change.by, seat)
    if not change.row.seats[seat].plan:
        raise Denied(Why.NO_PLAN)
    change.row.seats[seat].plan = None


@operation
async def set_finishing(change: Change, seat: int, *, finishes: bool) -> None:
    change.table.require_seat(change.by, seat)
    for own in change.table.seats_of(change.by):
        change.row.seats[own].plans_finish = finishes


def _follower(table: Table, seat: int, plan: Plan) -> Follower[Any, Any]:
    finishes = table.row.seats[seat].plans_finish
    return Follower(table.game, table.view_in(plan.set_in, seat), plan.keys, finishes=finishes)


def _report(change: Change, seat: int, plan: Plan, follower: Follower[Any, Any]) -> None:
    lapsed = {key: lapse.value for key, lapse in follower.lapsed.items()}
    change.row.seats[seat].news = PlanReport(plan, follower.played, lapsed)


async def _play(change: Change, prompt: Prompt, plan: Plan) -> None:
    """It stops at the first question that it has no answer to, whose seat is then called."""
    table, seat = change.table, prompt.seat
    follower, frames = _follower(table, seat, plan), change.frames
    asked: Prompt | None = prompt
    while asked and change.frames == frames:
        played = len(follower.played)
        if not (key := follower.answer(table.view(seat), asked)):
            break
        try:
            await change.answer(asked, key, Author.PLAN)
        except Denied:  # It must not take down the move that brought it up.
            if follower.played[played:]:
                follower.lapsed[follower.played.pop()] = Lapse.ENDLESS
            break
        asked = table.awaited_from(seat)
    _report(change, seat, plan, follower)


async def _has_the_call(change: Change, prompt: Prompt) -> bool:
    """Or would have, but that its player cannot be reached."""
    return prompt in (*rotation.open_to_several(change.table)[:1], *await rotation.called(change))


async def _go_first(change: Change, prompt: Prompt, plan: Plan, key: str) -> bool:
    """Only with a plan that would then play: otherwise who goes first is for its player to say."""
    table, follower = change.table, _follower(change.table, prompt.seat, plan)
    early = table.game.suppose(table.view(prompt.seat), table.orders)
    if early and follower.first_fit(*early):
        await change.answer(prompt, key, Author.PLAN)
        return True
    _report(change, prompt.seat, plan, follower)
    return False


async def _apply_plan(change: Change, prompt: Prompt) -> bool:
    """Whether the seat's plan had anything to do with this question."""
    table, seat = change.table, change.row.seats[prompt.seat]
    plan, planning = seat.plan, table.game.planning
    if not (plan and planning):
        return False
    position, kept = table.game.position(table.view(prompt.seat)), False
    try:
        if planning.answers(position, prompt):
            await _play(change, prompt, plan)
        elif (first := planning.opening(position, prompt)) and await _has_the_call(change, prompt):
            kept = await _go_first(change, prompt, plan, first.key)
        else:
            return False
    except Denied:  # The state that it was set in cannot be read, or its turn cannot begin.
        seat.news = PlanReport(plan, [], dict.fromkeys(plan.keys, Lapse.NOT_OFFERED.value))
    seat.plan = plan if kept else None
    return True


async def play_on(change: Change) -> None:
    """One plan can bring up the turn of another."""
    while any(seat.plan for seat in change.row.seats):
        for prompt in change.table.blocking():
            if await _apply_plan(change, prompt):
                break
        else:
            return
