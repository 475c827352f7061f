"""An enemy's activation when no player commands it: chase, then attack."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec import Struct

from rules.core.engine.choices import Choice
from rules.core.engine.steps import Step
from rules.core.geometry.grid import Square, distance
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.choices import Spot, Tie, Whom, spots
from rules.gargoyles.model.pursuit import Pursuer, room_at
from rules.gargoyles.model.world import Attack, Figure, Play, Skill, Table
from rules.gargoyles.play import board
from rules.gargoyles.play.attacks import Declare


class Mission(Struct, frozen=True):
    """What one activation allows."""

    move: int = 0
    strength: int | None = None
    """None if it makes no attack."""
    range: int = 1
    specials: tuple[Skill, ...] = ()
    certain: tuple[Skill, ...] = ()

    def attack(self, attacker: str, target: str) -> Declare:
        dice = self.strength or 0
        return Declare(Attack(attacker, target, dice, [*self.specials], [*self.certain]))


def tile_mission(table: Table, kind: str) -> Mission:
    tile = table.pack.enemies[kind]
    return Mission(tile.move, tile.strength, tile.range)


def ready(run: Play, figure: Figure) -> bool:
    """A stunned figure spends its activation getting up (GA-33)."""
    if not figure.stunned:
        return True
    figure.stunned = False
    run.emit(ev.Recovered(figure.id))
    return False


def by_preference(table: Table, targets: Sequence[Figure]) -> list[Whom]:
    """Heroes would have their sturdiest attacked; anyone else, the weakest target."""
    spare = table.world.villain_seat is None and all(t.seat is not None for t in targets)
    return [Whom(t.id) for t in sorted(targets, key=lambda t: t.life or 0, reverse=spare)]


def advance(run: Play, figure: Figure, square: Square) -> None:
    board.move(run, figure, Pursuer(run, figure).routes.path(square), ev.Motion.MOVE)


class Activate(Step):
    figure: str
    mission: Mission

    def run(self, run: Play) -> None:
        figure = run.world.figures.get(self.figure)
        if figure and not run.world.turn.lull and ready(run, figure):
            seat = run.world.arbiter
            if self.mission.move:
                run.then(WhomToChase(seat, self.figure, self.mission))
            else:
                run.then(WhomToAttack(seat, self.figure, self.mission))


class WhomToChase(Tie):
    figure: str
    mission: Mission

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        figure = position.world.figures[self.figure]
        quarry = position.pack.rules(position.world).quarry(position, figure)
        return by_preference(position, quarry)

    def answer(self, run: Play, seat: int, choice: Whom) -> None:
        run.then(
            WhichRoute(seat, self.figure, choice.figure, self.mission.move),
            WhomToAttack(seat, self.figure, self.mission, choice.figure),
        )


class WhichRoute(Tie):
    figure: str
    quarry: str
    steps: int

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        pursuer = Pursuer(position, position.world.figures[self.figure])
        quarry = position.world.figures[self.quarry]
        berths, after_hero = pursuer.berths(quarry.square), quarry.seat is not None  # GA-R38
        return spots(pursuer.ends(quarry.square, berths, self.steps, halts=after_hero))

    def answer(self, run: Play, seat: int, choice: Spot) -> None:
        advance(run, run.world.figures[self.figure], choice.square)


class WhomToAttack(Tie):
    """Its quarry if in range, or else the nearest hero who is (GA-64, GA-65, GA-R49)."""

    figure: str
    mission: Mission
    quarry: str | None = None

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        world, figure = position.world, position.world.figures[self.figure]
        if self.mission.strength is None:
            return ()
        quarry = world.figures.get(self.quarry or "")
        if quarry and distance(quarry.square, figure.square) <= self.mission.range:
            return [Whom(quarry.id)]
        near = [] if figure.turned else world.opponents(figure, self.mission.range)
        gaps = [distance(hero.square, figure.square) for hero in near]
        return by_preference(
            position, [h for h, gap in zip(near, gaps, strict=True) if gap == min(gaps)]
        )

    def answer(self, run: Play, seat: int, choice: Whom) -> None:
        run.then(self.mission.attack(self.figure, choice.figure))


class WhoIsNext(Tie):
    """Each of a group moves and attacks before the next (GA-R40)."""

    rule: ClassVar = "GA-R40"

    waiting_figures: list[str]
    mission: Mission

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        world = position.world
        left = [world.figures[name] for name in self.waiting_figures if name in world.figures]
        heroes = [hero.square for hero in world.heroes()]
        left.sort(key=lambda figure: min(distance(figure.square, hero) for hero in heroes))
        return [] if world.turn.lull else [Whom(figure.id) for figure in left]

    def answer(self, run: Play, seat: int, choice: Whom) -> None:
        rest = [name for name in self.waiting_figures if name != choice.figure]
        run.then(Activate(choice.figure, self.mission), WhoIsNext(seat, rest, self.mission))


class WhereToPut(Tie):
    """A figure goes to a named place, however far (GA-60, GA-61)."""

    rule: ClassVar = "GA-61"

    figure: str
    place: str

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        figure = position.world.figures[self.figure]
        return spots(room_at(position, position.pack.enemies[figure.kind].gait, self.place, figure))

    def answer(self, run: Play, seat: int, choice: Spot) -> None:
        figure = run.world.figures[self.figure]
        board.move(run, figure, (figure.square, choice.square), ev.Motion.PLACE)


def spare_number(table: Table, kind: str) -> int | None:
    """The lowest tile of this kind in the stack (GA-40, GA-56)."""
    used = {figure.number for figure in table.world.enemies() if figure.kind == kind}
    return next((n for n in range(1, table.pack.enemies[kind].tiles + 1) if n not in used), None)


def enter(run: Play, kind: str, square: Square) -> None:
    number = spare_number(run, kind) or 0
    several = run.pack.enemies[kind].tiles > 1
    figure = Figure(f"{kind}-{number}" if several else kind, kind, square, None, number=number)
    figure.life = run.pack.full_life(run.world, figure) or None
    board.arrive(run, figure)


class WhereToSpawn(Tie):
    rule: ClassVar = "GA-R41"

    kind: str
    place: str

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        if spare_number(position, self.kind) is None:
            return ()
        return spots(room_at(position, position.pack.enemies[self.kind].gait, self.place))

    def answer(self, run: Play, seat: int, choice: Spot) -> None:
        enter(run, self.kind, choice.square)
        board.check_end(run)
