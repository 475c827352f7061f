"""The terms under which a seat can be lost, in words."""

from collections.abc import Mapping

from bot.table.house_rules import LATENESS, PACE, SECONDS
from bot.table.seats.terms import can_forfeit

FORFEIT = "Miss two deadlines running, and you lose your seat."
BY_VOTE = "Only a vote can free the seat of someone who holds up the game."


def risk(rules: Mapping[str, str]) -> str:
    return FORFEIT if can_forfeit(rules) else BY_VOTE


def in_words(rules: Mapping[str, str]) -> str:
    pace = PACE.chosen(rules)
    words = [f"{PACE.label}: {pace.label}.", pace.about]
    if SECONDS[pace.key]:
        words.append(f"{LATENESS.label}: {LATENESS.chosen(rules).label}.")
    return " ".join(filter(None, [*words, risk(rules)]))
