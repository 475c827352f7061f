"""Battle with the Steel Clan: one player commands Xanatos and his robots (GA-119 to GA-135)."""

from collections.abc import Iterator, Sequence

from rules.core.engine.choices import Pick
from rules.core.geometry.grid import Square
from rules.gargoyles.model import choices as ch
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position, Run, Step
from rules.gargoyles.model.world import Figure
from rules.gargoyles.play import board
from rules.gargoyles.play.enemies import Activate, Mission, by_preference
from rules.gargoyles.play.questions import SeatQuestion

Order = Pick | ch.Advance | ch.ByHand


def home_gap(position: Position, square: Square) -> tuple[int, int]:
    return position.pack.city.gap(position.pack.table.home, square)


def _reach(position: Position, figure: Figure, mission: Mission) -> list[Square]:
    """The free squares that it can end on, the nearest to the police building first."""
    gait = position.pack.enemies[figure.kind].gait
    squares = set(position.pack.city.reach(gait, figure.square, mission.move))
    return sorted(squares - position.world.taken(figure), key=lambda s: (home_gap(position, s), s))


def _advance(run: Run, figure: Figure, square: Square) -> None:
    """No hero stops it on the way (GA-128)."""
    routes = run.pack.city.enemy_routes(run.pack.enemies[figure.kind].gait, figure.square)
    board.move(run, figure, routes.path(square), ev.Motion.MOVE)


def _march_end(position: Position, figure: Figure, reach: Sequence[Square]) -> Square:
    return min(figure.square, reach[0], key=lambda square: home_gap(position, square))


def _targets(position: Position, figure: Figure, mission: Mission) -> list[ch.Whom]:
    near = [] if mission.strength is None else position.world.opponents(figure, mission.range)
    return by_preference(position, near)


class Command(SeatQuestion[Order]):
    """The villain player gives the next order to any figure that has yet to act (GA-127)."""

    rule = "GA-127"

    roster: list[str]
    mission: Mission

    def figures(self, position: Position) -> list[Figure]:
        figures = position.world.figures
        return [figures[name] for name in self.roster if name in figures]

    def _advances(self, position: Position, figure: Figure) -> Iterator[ch.Advance]:
        reach = _reach(position, figure, self.mission)
        for hero in position.world.heroes() if self.mission.strength is not None else ():
            near = position.pack.city.grid.within(hero.square, self.mission.range)
            if square := next((square for square in reach if square in near), None):
                yield ch.Advance(figure.id, square, hero.id)
        if (square := _march_end(position, figure, reach)) != figure.square:
            yield ch.Advance(figure.id, square)

    def orders(self, position: Position, singly: Sequence[Figure]) -> list[Order]:
        """Those for all the figures at once, and those for each of these."""
        together = [ch.ALL_CHARGE, ch.ALL_MARCH] if len(self.figures(position)) > 1 else []
        advances = (each for figure in singly for each in self._advances(position, figure))
        return [*together, *advances, ch.ALL_HOLD, *(ch.ByHand(figure.id) for figure in singly)]

    def choices(self, position: Position, seat: int) -> list[Order]:
        figures = self.figures(position)
        return self.orders(position, figures) if figures else []

    def answer(self, run: Run, seat: int, choice: Order) -> None:
        if isinstance(choice, Pick):
            if choice != ch.ALL_HOLD:
                step = Activate if choice == ch.ALL_CHARGE else March
                run.then(*(step(figure.id, self.mission) for figure in self.figures(run)))
            return
        rest = [name for name in self.roster if name != choice.figure]
        run.then(NextOrder(Command(seat, rest, self.mission, caused_by=run.cause)))
        with run.because(run.cause.source, choice.figure):
            if isinstance(choice, ch.ByHand):
                run.then(CommandSquare(seat, choice.figure, self.mission))
                return
            if choice.target:
                run.then(self.mission.attack(choice.figure, choice.target))
            _advance(run, run.world.figures[choice.figure], choice.square)


class NextOrder(Step):
    command: Command

    def run(self, run: Run) -> None:
        run.horizon()
        run.then(self.command)


class March(Step):
    """Toward the police building, attacking the weakest hero in range on arrival."""

    figure: str
    mission: Mission

    def run(self, run: Run) -> None:
        if figure := run.world.figures.get(self.figure):
            with run.because(run.cause.source, figure.id):
                _advance(run, figure, _march_end(run, figure, _reach(run, figure, self.mission)))
                if targets := _targets(run, figure, self.mission):
                    run.then(self.mission.attack(figure.id, targets[0].name))


class CommandSquare(SeatQuestion[ch.Spot], tag="Manoeuvre"):
    rule = "GA-128"

    figure: str
    mission: Mission

    def choices(self, position: Position, seat: int) -> list[ch.Spot]:
        figure = position.world.figures[self.figure]
        reach = _reach(position, figure, self.mission)
        return [*map(ch.Spot, sorted(reach, key=lambda square: (square != figure.square, square)))]

    def answer(self, run: Run, seat: int, choice: ch.Spot) -> None:
        run.then(CommandTarget(seat, self.figure, self.mission))
        _advance(run, run.world.figures[self.figure], choice.square)


class CommandTarget(SeatQuestion[Pick], tag="Assail"):
    rule = "GA-129"

    figure: str
    mission: Mission

    def choices(self, position: Position, seat: int) -> list[Pick]:
        return [
            *_targets(position, position.world.figures[self.figure], self.mission),
            ch.NO_ATTACK,
        ]

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        if choice != ch.NO_ATTACK:
            run.then(self.mission.attack(self.figure, choice.name))
