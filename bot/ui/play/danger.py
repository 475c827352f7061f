"""For choices that hand play to the enemy: the chance that a hero falls, in rounded words."""

import asyncio
from collections.abc import Sequence

from bot.table.transaction.table import Table
from rules.core.engine.orders import Orders
from rules.core.engine.prompts import Prompt
from rules.core.forecast.danger import Danger, estimates

ROUNDED = {0.1: "1 in 10", 0.25: "1 in 4", 0.5: "1 in 2", 0.75: "3 in 4", 0.9: "9 in 10"}


def in_words(danger: Danger, enemies: str) -> str:
    """Never "none" or "certain", which no sample can show."""
    if not (danger.falls or danger.close):
        return f"the {enemies} act, and the risk that a hero falls is low."
    share = danger.falls / danger.trials
    nearest = ROUNDED[min(ROUNDED, key=lambda rounded: abs(rounded - share))]
    chance = "very high" if share == 1 else f"about {nearest}"
    who = f"most likely {danger.likeliest}"
    return f"the {enemies}' turn comes next: the risk that a hero falls, {who}, is {chance}."


def known_orders(table: Table, seat: int) -> Orders:
    """Another person's private orders would show in the figure, so theirs are the defaults."""
    seats, public = table.row.seats, table.game.public_orders
    return {
        number: orders
        for number, orders in table.orders.items()
        if public or seats[number].user_id == seats[seat].user_id
    }


async def risks(table: Table, prompt: Prompt, keys: Sequence[str]) -> dict[str, str]:
    """In words, by key, for those of the answers that lead to the enemy's turn."""
    game, threat = table.game, table.game.threat
    if threat is None or not keys or not isinstance(prompt.question, threat.heroes_act):
        return {}
    view, orders = table.view(prompt.seat), known_orders(table, prompt.seat)
    found: dict[str, Danger] = {}
    for so_far in estimates(game, threat, view, prompt, keys, orders):
        found = so_far
        await asyncio.sleep(0)
    return {key: in_words(danger, threat.enemies) for key, danger in found.items()}
