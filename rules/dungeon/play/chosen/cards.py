"""Picking the monsters and the treasure deck's cards."""

from collections.abc import Iterable, Sequence
from functools import partial

from rules.core.engine.choices import Choice
from rules.dungeon.model import picks, terms
from rules.dungeon.model.bound import Position, Run, Step
from rules.dungeon.model.choices import Cards
from rules.dungeon.model.terms import Group
from rules.dungeon.play.chosen.decision import SetUpQuestion, plan_of
from rules.dungeon.play.setup import MOST_CARDS, deal, draw_cards, unpicked


def _by_lot(run: Run, cards: Iterable[str]) -> list[str]:
    left, drawn = list(cards), []
    while left:
        drawn.append(run.roll(list(left)))
        left.remove(drawn[-1])
    return drawn


class PickCards(SetUpQuestion):
    rule = "SD-011"

    group: Group

    def limits(self, position: Position) -> tuple[int, int | None]:
        """The fewest cards of the group, and the most."""
        match self.group:
            case Group.BOSS:
                return 1, 1
            case Group.MINI_BOSSES:
                return terms.FEWEST_MINI_BOSSES, terms.MOST_MINI_BOSSES[len(position.world.heroes)]
            case Group.POINTS:
                return plan_of(position).points, plan_of(position).points
            case Group.CREEPS:
                return terms.FEWEST_CREEPS, None
        return 0, MOST_CARDS[self.group]

    def cards(self, position: Position) -> list[Cards]:
        """Those that can still be added. Creeps come singly, or a whole kind at once."""
        pack, plan, (_, most) = position.pack, plan_of(position), self.limits(position)
        left = unpicked(pack, plan, self.group)
        if most is None:
            return [Cards(key, n) for key in left for n in dict.fromkeys((left[key], 1))]
        twins = {key for key in left if self.group is Group.POINTS and pack.models[key].paired}
        offered = (Cards(key, 2 if key in twins else 1) for key in left)
        return [each for each in offered if len(plan.cards[self.group]) + each.copies <= most]

    def settled(self, position: Position) -> bool:
        return not self.cards(position)

    def options(self, position: Position) -> Sequence[Choice]:
        enough = len(plan_of(position).cards[self.group]) >= self.limits(position)[0]
        return [*self.cards(position), *([picks.ENOUGH] if enough else [])]

    def take(self, run: Run, choice: Choice) -> None:
        if isinstance(choice, Cards):
            plan_of(run).cards[self.group] += [choice.card] * choice.copies
            self.again(run)

    def by_bot(self, run: Run) -> None:
        draw_cards(run.pack, plan_of(run), self.group, partial(_by_lot, run))


class DealCards(Step):
    def run(self, run: Run) -> None:
        deal(run.world, run.pack, plan_of(run), run.shuffle)
