"""Moves that a card gives, which take no movement points."""

from rules.dungeon.model.bound import MinorQuestion, Position, Run
from rules.dungeon.model.choices import Spot
from rules.dungeon.model.lookups import board_of, profile, squares, under
from rules.dungeon.model.map.squares import crow_flight, each, touching
from rules.dungeon.model.stats import hearts_left, stats
from rules.dungeon.model.terms import TELEPORT_RANGE, Leap, Status
from rules.dungeon.model.world import Model
from rules.dungeon.play import orders
from rules.dungeon.play.combat.placing import room
from rules.dungeon.play.combat.walking import Walk
from rules.dungeon.play.heroes.movement import MovementRange
from rules.dungeon.play.heroes.upkeep import BADLY_HURT


def landings(position: Position, model: Model, leap: Leap, target: str = "") -> int:
    """The anchors at which it could come down."""
    world, board, gait = position.world, board_of(position), stats(position, model).gait
    if model.bound:
        return 0
    if leap is Leap.TELEPORT:
        near = board.vantage(squares(position, model), TELEPORT_RANGE, gait.flies)
    elif leap is Leap.JOIN:
        near = board.within(under(position, world.standing, model), 1)
    else:
        near = board.within(squares(position, world.models[target]), 1)
    return touching(near, gait.size) & room(position, gait, model)


def _best_first(position: Position, model: Model, anchors: int, risky: int) -> list[int]:
    """The safe ones; of those, the nearest to having a foe in range; and then the nearest."""
    own, stages = profile(position, model), dict[int, int]()
    reach, unplaced = max(own.attacks.values(), default=1), anchors
    if hearts_left(position, model) > BADLY_HURT and position.world.enemies:
        foes = under(position, position.world.enemies)
        for steps, ring in enumerate(board_of(position).rings(foes)):
            stages |= dict.fromkeys(each(touching(ring, own.size) & unplaced), max(steps, reach))
            if not (unplaced := unplaced & ~touching(ring, own.size)):
                break
    risky, far = risky & ~(1 << model.at), max(stages.values(), default=0) + 1
    return sorted(
        each(anchors),
        key=lambda at: (risky >> at & 1, stages.get(at, far), crow_flight(at, model.at)),
    )


class FreeMove(MinorQuestion[Spot]):
    rule = "SD-R82"

    model: str

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        spots = self.choices(guess, seat)
        still = [spot for spot in spots if not spot.route and setting == orders.STILL.key]
        return (still or spots)[0].key

    def answer(self, run: Run, seat: int, choice: Spot) -> None:
        if choice.route:
            run.then(Walk(self.model, choice.route, forced=True, willing=True))


class Jump(FreeMove):
    leap: Leap
    target: str

    def choices(self, position: Position, seat: int) -> list[Spot]:
        model, board = position.world.models[self.model], board_of(position)
        standing = MovementRange(position, model, 0)
        anchors = landings(position, model, self.leap, self.target)
        best = _best_first(position, model, anchors, touching(standing.danger, standing.size))
        return [Spot(at, board.name(at), () if at == model.at else ((at, 0),)) for at in best]


class Pounce(Jump):
    order = orders.FOOTWORK.key


class Dash(FreeMove):
    most: int

    def choices(self, position: Position, seat: int) -> list[Spot]:
        model = position.world.models.get(self.model)
        if not model or model.bound or Status.KNOCKDOWN in model.statuses:
            return []
        reach = MovementRange(position, model, self.most)
        best = _best_first(position, model, reach.ends, ~reach.safe.all)
        return [Spot(at, reach.board.name(at), reach.route(at)) for at in best]


class DashAlong(Dash):
    """In another Hero's activation."""

    order = orders.FOOTWORK.key
