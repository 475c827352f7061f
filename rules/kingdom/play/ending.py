"""The end of the game: last drinks, the ranking and its tie-breaks (AK-45 to AK-48)."""

from collections.abc import Mapping, Sequence

from rules.core.engine.choices import Pick
from rules.kingdom.model.bound import ListQuestion, Position, Run, Step
from rules.kingdom.model.events import Threw, Tied
from rules.kingdom.play.juice import LastDrink
from rules.kingdom.play.orders import SIGNS, THROW
from rules.kingdom.play.scoring import final_totals, report_use


def ranks(position: Position) -> list[tuple[int, int, int]]:
    """By seat: points, then coins, then fewer wounds. Higher is better."""
    return [
        (total, hero.coins, -hero.wounds)
        for total, hero in zip(final_totals(position), position.world.heroes, strict=True)
    ]


def placings(position: Position) -> list[int]:
    """The seats, the winner first."""
    rank, duel = ranks(position), position.world.duel
    seats = range(len(rank))
    lasted = [duel.index(seat) if seat in duel else len(duel) for seat in seats]
    return sorted(seats, key=lambda seat: (rank[seat], lasted[seat]), reverse=True)


class EndGame(Step):
    def run(self, run: Run) -> None:
        seats = run.world.seats_from(run.world.turn.seat)
        run.then(*(LastDrink(seat) for seat in seats), BreakTie())


class BreakTie(Step):
    def run(self, run: Run) -> None:
        report_use(run)
        rank = ranks(run)
        tied = tuple(seat for seat, own in enumerate(rank) if own == max(rank))
        if len(tied) > 1:
            run.emit(Tied(tied))
            run.then(RockPaperScissors(tied))


def knocked_out(throws: Mapping[int, str]) -> list[int]:
    """Nobody is if all the signs are alike, or if all three are shown."""
    shown = set(throws.values())
    beaten = {SIGNS[SIGNS.index(sign) - 1] for sign in shown}
    return [seat for seat, sign in throws.items() if sign in beaten and len(shown) == 2]


class RockPaperScissors(ListQuestion[Pick], tag="Throw"):
    rule = "AK-R59"
    each = True
    order = THROW.key
    moment = "tie"
    fixed_choices = tuple(map(Pick, SIGNS))

    tied: tuple[int, ...]
    rethrow: bool = False

    def seats(self, position: Position) -> Sequence[int]:
        return self.tied

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        return setting if setting in SIGNS and not self.rethrow else guess.chance.pick(SIGNS)

    def settle(self, run: Run, answers: Mapping[int, Pick]) -> None:
        throws = {seat: choice.name for seat, choice in answers.items()}
        run.emit(Threw(tuple(throws.items())))
        run.world.duel += knocked_out(throws)
        left = tuple(seat for seat in self.tied if seat not in run.world.duel)
        if len(left) > 1:
            run.then(RockPaperScissors(left, rethrow=True))
