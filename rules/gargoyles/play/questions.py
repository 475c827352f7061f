"""What this game's questions share: how their impacts are counted, and how ties are settled."""

from collections import Counter
from collections.abc import Mapping, Sequence

from rules.core.engine.events import Event, Impact
from rules.gargoyles.model import bound, impacts
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import C, ListQuestion, Position, Run
from rules.gargoyles.model.choices import Strike, UseCard, Whom
from rules.gargoyles.model.ids import DEMONA
from rules.gargoyles.model.scenarios import can_be_hurt, worth_attacking
from rules.gargoyles.model.terms import Prize
from rules.gargoyles.model.world import Figure
from rules.gargoyles.play.orders import TIES
from rules.gargoyles.play.scoring import outcome

Aimed = Strike | UseCard | Whom
"""The choices that can settle an attack's target."""


def _wasted(position: Position, target: Figure, events: Sequence[Event]) -> bool:
    stunned = ev.Stunned(target.id) in events
    return target.turned or not (stunned or worth_attacking(position, target))


class Question(ListQuestion[C]):
    mixes_forks = False

    def impacts(
        self, before: Position, seat: int, choice: C, events: Sequence[Event], after: Position
    ) -> Counter[Impact]:
        counts: Counter[Impact] = Counter()
        for event in events:
            match event:
                case ev.Damaged():
                    counts[impacts.Damage(event.figure)] += event.amount
                case ev.Defeated():
                    counts[impacts.Defeat(event.figure)] += 1
                case ev.Stunned():
                    counts[impacts.Stun(event.figure)] += 1
                case ev.Turned(friendly=True):
                    counts[impacts.PrizeWon(Prize.TURN_COLDSTONE)] += 1
                case ev.ItemMoved(start=None) if before.world.items[event.item].holder == DEMONA:
                    counts[impacts.PrizeWon(Prize.DROP_GRIMORUM)] += 1
                case ev.Marked():
                    counts[impacts.PrizeWon(Prize.ADD_TOKEN)] += 1
                case ev.Rolled() if target := before.world.figures.get(event.target):
                    if not can_be_hurt(before, target):
                        counts[impacts.Immune(target.id)] = 1
                    if isinstance(choice, Aimed) and _wasted(before, target, events):
                        counts[impacts.WastedAttack()] = 1
                case ev.Ended() if seat not in outcome(after.world).winners:
                    counts[impacts.GameLost()] = 1
        return counts


class SeatQuestion(Question[C], bound.SeatQuestion[C]):
    """For one seat."""


class Tie(SeatQuestion[C]):
    """A choice that the rules leave open for an enemy. The first answer is the automatic one."""

    rule = "GA-55"
    order = TIES.key

    def worth_telling(self, key: str) -> bool:
        return False

    def settle(self, run: Run, answers: Mapping[int, C]) -> None:
        run.cause = self.caused_by  # What the enemy does is not the doing of whoever broke the tie.
        super().settle(run, answers)
