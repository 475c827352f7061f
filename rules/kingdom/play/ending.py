"""The end of the game: last drinks, the ranking and its tie-breaks (AK-45 to AK-48)."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from rules.core.engine.choices import Choice, Pick
from rules.core.engine.outcome import Outcome
from rules.core.engine.questions import ListQuestion
from rules.core.engine.steps import Step
from rules.kingdom.model.events import Threw, Tied
from rules.kingdom.model.world import Play, Table
from rules.kingdom.play.juice import LastDrink
from rules.kingdom.play.orders import SIGNS, THROW
from rules.kingdom.play.scoring import final_scores, final_totals


def ranks(table: Table) -> list[tuple[int, int, int]]:
    """By seat: points, then coins, then fewer wounds. Higher is better."""
    return [
        (total, hero.coins, -hero.wounds)
        for total, hero in zip(final_totals(table), table.world.heroes, strict=True)
    ]


def outcome(table: Table) -> Outcome:
    rank, duel = ranks(table), table.world.duel
    lasted = [duel.index(seat) if seat in duel else len(duel) for seat in range(len(rank))]
    scores = sorted(final_scores(table), key=lambda s: (rank[s.seat], lasted[s.seat]), reverse=True)
    return Outcome((scores[0].seat,), tuple(scores))


class EndGame(Step):
    def run(self, run: Play) -> None:
        seats = run.world.seats_from(run.world.turn.seat)
        run.then(*(LastDrink(seat) for seat in seats), BreakTie())


class BreakTie(Step):
    def run(self, run: Play) -> None:
        rank = ranks(run)
        tied = tuple(seat for seat, own in enumerate(rank) if own == max(rank))
        if len(tied) > 1:
            run.emit(Tied(tied))
            run.then(Throw(tied))


def knocked_out(throws: Mapping[int, str]) -> list[int]:
    """Nobody is if all the signs are alike, or if all three are shown."""
    shown = set(throws.values())
    beaten = {SIGNS[SIGNS.index(sign) - 1] for sign in shown}
    return [seat for seat, sign in throws.items() if sign in beaten and len(shown) == 2]


class Throw(ListQuestion):
    rule: ClassVar = "AK-R59"
    each: ClassVar = True
    order: ClassVar = THROW.key
    moment: ClassVar = "tie"

    tied: tuple[int, ...]
    rethrow: bool = False

    def seats(self, position: Table) -> Sequence[int]:
        return self.tied

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        return [Pick(sign) for sign in SIGNS]

    def by_order(self, guess: Play, seat: int, setting: str) -> str:
        return setting if setting in SIGNS and not self.rethrow else guess.chance.pick(SIGNS)

    def settle(self, run: Play, answers: Mapping[int, Pick]) -> None:
        throws = {seat: choice.name for seat, choice in answers.items()}
        run.emit(Threw(tuple(throws.items())))
        run.world.duel += knocked_out(throws)
        left = tuple(seat for seat in self.tied if seat not in run.world.duel)
        if len(left) > 1:
            run.then(Throw(left, rethrow=True))
