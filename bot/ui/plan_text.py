"""A plan in plain text: what it holds, what will be played, and what became of it."""

from collections import Counter
from typing import Any

from bot.table.transaction.errors import Unreadable
from bot.table.transaction.table import Table
from rules.core.engine.state import View
from rules.core.plans import Lapse
from storage.facts import Plan, PlanReport

LAPSES = {
    Lapse.NOT_OFFERED: "could no longer be played as previewed",
    Lapse.WORSE: "was no longer as good as its preview",
    Lapse.DANGER: "was held back, as your hero is now in danger",
    Lapse.ENDLESS: "would have had effects that never stop",
}
ONE_STEP = (
    "When your turn comes, I play the first that is still at least as good as its preview. "
    "If none is, or there is more to decide, I call you."
)
EACH_ACTION = (
    "For each action of your turn, I play the first that is still at least as good as its preview."
)
OTHERWISE = "If none is, or your hero has come into danger, I call you for the rest."


def labels(table: Table, seat: int, plan: Plan) -> dict[str, str]:
    """By key, as they read when they were chosen; or the key itself, if that is lost."""
    try:
        early = table.game.suppose(table.view_in(plan.set_in, seat))
    except Unreadable:
        early = None
    found = dict(zip(plan.keys, plan.keys, strict=True))
    if early:
        view, prompt = early
        names = [table.game.role_name(view, n) or f"seat {n + 1}" for n in range(len(table.names))]
        for choice in filter(None, map(prompt.choice, plan.keys)):
            found[choice.key] = table.game.words.label(view, prompt, choice, names).text
    return found


def what_happens(table: Table, view: View[Any]) -> str:
    text, finishes = table.game.words.plan(view), table.row.seats[view.own_seat].plans_finish
    steps = [EACH_ACTION, OTHERWISE, text.actions] if text.actions else [ONE_STEP]
    return " ".join([*steps, *([text.closing] if finishes and text.closing else [])])


def report(table: Table, seat: int, news: PlanReport) -> str:
    named = labels(table, seat, news.plan)
    played = [
        named[key] + (f" ({n} times)" if n > 1 else "") for key, n in Counter(news.played).items()
    ]
    lead = f"Played by your plan: {'; '.join(played)}." if played else "Your plan lapsed."
    reasons = [f"“{named[key]}” {LAPSES[Lapse(why)]}." for key, why in news.lapsed.items()]
    return " ".join([lead, *reasons])
