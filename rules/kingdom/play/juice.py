"""Cards that are discarded to heal (AK-75, AK-R38, AK-R39)."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from rules.core.engine.choices import Choice, Pick
from rules.core.engine.questions import SeatQuestion
from rules.core.forecast.foresight import trial
from rules.kingdom.model.events import Boxed
from rules.kingdom.model.powers import HealHalf
from rules.kingdom.model.world import Play, Table
from rules.kingdom.play.orders import BEST, JUICE
from rules.kingdom.play.scoring import final_totals
from rules.kingdom.play.tokens import change_wounds

ABSTAIN = Pick("keep:")
"""The colon keeps it apart from every card id."""


def drinks(table: Table, seat: int) -> list[Pick]:
    hero = table.world.heroes[seat]
    if not hero.wounds:
        return []
    cards = {card for card, _ in table.pack.powers(hero, HealHalf) if card != hero.id}
    return [Pick(card) for card in sorted(cards)]


def drink(run: Play, seat: int, card: str) -> None:
    hero = run.world.heroes[seat]
    hero.pile.remove(card)
    run.world.boxed.append(card)
    run.emit(Boxed(seat, card, card))
    change_wounds(run, seat, -((hero.wounds + 1) // 2), card)


class Sip(SeatQuestion):
    """On offer until the player plays their card."""

    rule: ClassVar = "AK-R39"

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        return drinks(position, seat)

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        drink(run, seat, choice.name)
        if drinks(run, seat):
            run.offer(Sip(seat))


class LastDrink(SeatQuestion):
    rule: ClassVar = "AK-R39"
    order: ClassVar = JUICE.key
    moment: ClassVar = "scoring"

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        return [ABSTAIN, *drinks(position, seat)]

    def by_order(self, guess: Play, seat: int, setting: str) -> str:
        def total(choice: Choice) -> int:
            after: Table = guess
            if choice != ABSTAIN:
                after, _ = trial(guess, partial(drink, seat=seat, card=choice.key))
            return final_totals(after)[seat]

        return max(self.choices(guess, seat), key=total).key if setting == BEST.key else ABSTAIN.key

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        if choice != ABSTAIN:
            drink(run, seat, choice.name)
            run.then(LastDrink(seat))
