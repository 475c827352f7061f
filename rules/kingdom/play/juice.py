"""Cards that are discarded to heal (AK-75, AK-R38, AK-R39)."""

from collections.abc import Sequence

from rules.core.engine.choices import Pick
from rules.kingdom.model.bound import Position, Run
from rules.kingdom.model.powers import HealHalf
from rules.kingdom.play.causes import by_power
from rules.kingdom.play.claiming import lose_card
from rules.kingdom.play.impacts import ScoredQuestion
from rules.kingdom.play.orders import BEST, JUICE
from rules.kingdom.play.scoring import final_totals
from rules.kingdom.play.tokens import change_wounds

ABSTAIN = Pick("keep:")
"""The colon keeps it apart from every card id."""


def drinks(position: Position, seat: int) -> list[Pick]:
    hero = position.world.heroes[seat]
    if not hero.wounds:
        return []
    return [Pick(card) for card in sorted(position.pack.granting[HealHalf].intersection(hero.pile))]


def healed_by_drink(wounds: int) -> int:
    return (wounds + 1) // 2


def drink(run: Run, seat: int, card: str) -> None:
    with by_power(run, card, seat):
        lose_card(run, seat, card)
        change_wounds(run, seat, -healed_by_drink(run.world.heroes[seat].wounds))


class MayDrink(ScoredQuestion[Pick], tag="Sip"):
    """On offer until the player plays their card."""

    rule = "AK-R39"

    def choices(self, position: Position, seat: int) -> Sequence[Pick]:
        return drinks(position, seat)

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        drink(run, seat, choice.name)
        if drinks(run, seat):
            run.offer(MayDrink(seat))


class LastDrink(ScoredQuestion[Pick]):
    rule = "AK-R39"
    order = JUICE.key
    moment = "scoring"

    def choices(self, position: Position, seat: int) -> Sequence[Pick]:
        return [ABSTAIN, *drinks(position, seat)]

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        if setting != BEST.key:
            return ABSTAIN.key
        choices = self.choices(guess, seat)
        return max(choices, key=lambda choice: final_totals(self.tried(guess, choice))[seat]).key

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        if choice != ABSTAIN:
            drink(run, seat, choice.name)
            run.then(LastDrink(seat))
