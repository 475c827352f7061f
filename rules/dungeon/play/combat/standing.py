"""Letting the players say where a figure stands."""

from collections.abc import Sequence

from rules.core.engine.choices import Choice
from rules.dungeon.model.bound import Position, Run, Step
from rules.dungeon.model.choices import Spot
from rules.dungeon.model.events import Dropped, Spawned
from rules.dungeon.model.lookups import board_of, profile, squares
from rules.dungeon.model.map.squares import crow_flight, each, touching
from rules.dungeon.model.stats import stats
from rules.dungeon.model.terms import Find
from rules.dungeon.model.world import PARTY, Model, Piece, Token, piece_of
from rules.dungeon.play import orders
from rules.dungeon.play.combat import placing
from rules.dungeon.play.deciding import RecurringQuestion, deciders


class SquareQuestion(RecurringQuestion[Spot]):
    """Any whose answer is a square for one model. The panel's picture shows that model."""

    model: str


class Place(SquareQuestion):
    """The model is on the map, where the bot would have it, and may go to another of `anchors`."""

    rule = "SD-R55"
    order = orders.PLACING.key

    anchors: tuple[int, ...]

    def options(self, position: Position) -> list[Spot]:
        if not (model := position.world.models.get(self.model)):
            return []
        free = placing.room(position, stats(position, model).gait, model)
        others = (at for at in self.anchors if free >> at & 1 and at != model.at)
        return [Spot(at, board_of(position).name(at)) for at in (model.at, *others)]

    def choices(self, position: Position, seat: int) -> Sequence[Choice]:
        """A player's own figure is not among the rest that anyone can leave to the bot."""
        if piece_of(self.model) in PARTY:
            return self.options(position)
        return super().choices(position, seat)

    def decide(self, run: Run, choice: Spot) -> None:
        run.world.models[self.model].at = choice.at


def place(run: Run, model: Model, anchors: int) -> list[Step]:
    """The question, if anyone wants it. A Hero or a pet is placed only by its own player."""
    seats = deciders(run, orders.PLACING)
    if model.in_party:
        seats = (model.seat,) if model.seat in run.asking(orders.PLACING.key) else ()
    return [Place(seats, model.id, tuple(each(anchors)))] if seats else []


def bring(run: Run, tag: str, kind: str, origin: int, anchors: int = 0) -> bool:
    """As `arrive` does; the players may then pick a square as near, or one of `anchors`."""
    anchors |= placing.nearest_anchors(run, placing.printed_gait(run, kind), origin)
    if arrived := placing.arrive(run, tag, kind, origin):
        run.then(*place(run, run.world.models[tag], anchors))
    return arrived


def shapeshift(run: Run, model: Model) -> list[Step] | None:
    """None if it cannot; or else any question of where the new form stands (SD-284)."""
    before = squares(run, model)
    if not placing.change_form(run, model):
        return None
    return place(run, model, touching(before, profile(run, model).size))


class Spawn(Step):
    """Monsters coming onto the map one at a time, round the square `at`."""

    waiting: list[str]
    at: int
    point: str | None = None
    placed: tuple[str, ...] = ()

    def run(self, run: Run) -> None:
        world, placed = run.world, self.placed
        waiting = placing.spawn_order(run, self.waiting)
        while waiting:
            if anchors := placing.spawn_one(run, tag := waiting.pop(0), self.at):
                placed += (tag,)
                if question := place(run, world.models[tag], anchors):
                    run.then(*question, Spawn(waiting, self.at, self.point, placed))
                    return
        if placed or self.point:
            run.emit(Spawned(placed, self.point))
        if world.consul:
            world.consul.disturbed += placed


def drop(run: Run, find: Find, at: int, seat: int | None = None) -> None:
    run.world.tokens[run.world.new_tag(Piece.TOKEN)] = Token(find, at, seat)
    run.emit(Dropped(find, at))


def nearest_first(position: Position, anchors: int) -> list[int]:
    """To the model that is activating."""
    actor = position.world.actor
    return sorted(each(anchors), key=lambda at: crow_flight(at, actor.at if actor else 0))


class DropKey(Step):
    squares: list[int]

    def run(self, run: Run) -> None:
        PlaceKey(deciders(run, orders.PLACING), self.squares).put(run)


class PlaceKey(RecurringQuestion[Spot]):
    rule = "SD-122"
    order = orders.PLACING.key

    squares: list[int]

    def options(self, position: Position) -> list[Spot]:
        return [Spot(at, board_of(position).name(at)) for at in self.squares]

    def decide(self, run: Run, choice: Spot) -> None:
        drop(run, Find.KEY, choice.at)
