"""Enemies that no player commands: how they enter, chase and attack."""

from collections.abc import Sequence

from msgspec import Struct

from rules.core.geometry.grid import Square, distance
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position, Run, Step
from rules.gargoyles.model.choices import Spot, Whom
from rules.gargoyles.model.ids import DEMONA, ENSLAVED
from rules.gargoyles.model.pursuit import Pursuer, least, room_at
from rules.gargoyles.model.terms import RuleSet
from rules.gargoyles.model.world import Attack, Figure, Skill
from rules.gargoyles.play import board
from rules.gargoyles.play.attacks import Declare
from rules.gargoyles.play.questions import Tie
from rules.gargoyles.play.scoring import check_end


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


def tile_mission(position: Position, kind: str) -> Mission:
    tile = position.pack.enemies[kind]
    return Mission(tile.move, tile.strength, tile.range)


def ready(run: Run, figure: Figure) -> bool:
    """A stunned figure spends its activation getting up (GA-33)."""
    if not figure.stunned:
        return True
    figure.stunned = False
    run.emit(ev.Recovered(figure.id))
    return False


def by_preference(position: Position, targets: Sequence[Figure]) -> list[Whom]:
    """Heroes would have their sturdiest attacked; anyone else, the weakest target."""
    spare = position.world.villain_seat is None and all(target.is_hero for target in targets)
    return [Whom(t.id) for t in sorted(targets, key=lambda t: t.life or 0, reverse=spare)]


def _quarry(position: Position, figure: Figure) -> list[Figure]:
    """Whom it heads for; several if they tie."""
    world, pack = position.world, position.pack
    if figure.turned:
        return Pursuer(position, figure).nearest([*filter(pack.is_villain, world.enemies())])
    if figure.kind == ENSLAVED and pack.rule_set(world) is RuleSet.TEMPTATION:
        demona = world.figures[DEMONA].square
        return least(world.heroes(), lambda hero: distance(hero.square, demona))
    return Pursuer(position, figure).nearest(world.heroes())


def pursue(run: Run, figure: Figure, square: Square) -> None:
    board.move(run, figure, Pursuer(run, figure).path(square), ev.Motion.MOVE)


class Activate(Step):
    figure: str
    mission: Mission

    def run(self, run: Run) -> None:
        figure = run.world.figures.get(self.figure)
        if figure is None or run.world.turn.lull:
            return
        with run.because(run.cause.source, figure.id):
            if ready(run, figure):
                first = WhomToChase if self.mission.move else WhomToAttack
                run.then(first(run.world.enemy_seat, figure.id, self.mission))


class WhomToChase(Tie[Whom]):
    figure: str
    mission: Mission

    def choices(self, position: Position, seat: int) -> list[Whom]:
        figure = position.world.figures[self.figure]
        return by_preference(position, _quarry(position, figure))

    def answer(self, run: Run, seat: int, choice: Whom) -> None:
        run.then(
            WhichRoute(seat, self.figure, choice.name, self.mission.move),
            WhomToAttack(seat, self.figure, self.mission, choice.name),
        )


class WhichRoute(Tie[Spot]):
    figure: str
    quarry: str
    steps: int

    def choices(self, position: Position, seat: int) -> list[Spot]:
        pursuer = Pursuer(position, position.world.figures[self.figure])
        quarry = position.world.figures[self.quarry]
        goals = pursuer.free_beside(quarry.square)
        return [*map(Spot, pursuer.ends(quarry.square, goals, self.steps))]

    def answer(self, run: Run, seat: int, choice: Spot) -> None:
        pursue(run, run.world.figures[self.figure], choice.square)


class WhomToAttack(Tie[Whom]):
    """Its quarry if in range, or else the nearest hero who is (GA-64, GA-65, GA-R49)."""

    figure: str
    mission: Mission
    quarry: str | None = None

    def choices(self, position: Position, seat: int) -> list[Whom]:
        world, figure = position.world, position.world.figures[self.figure]
        if self.mission.strength is None:
            return []
        quarry = world.figures.get(self.quarry or "")
        if quarry and distance(quarry.square, figure.square) <= self.mission.range:
            return [Whom(quarry.id)]
        near = [] if figure.turned else world.opponents(figure, self.mission.range)
        return by_preference(position, least(near, lambda h: distance(h.square, figure.square)))

    def answer(self, run: Run, seat: int, choice: Whom) -> None:
        run.then(self.mission.attack(self.figure, choice.name))


class WhoIsNext(Tie[Whom]):
    """Each of a group moves and attacks before the next (GA-R40)."""

    rule = "GA-R40"

    waiting_figures: list[str]
    mission: Mission

    def choices(self, position: Position, seat: int) -> list[Whom]:
        world = position.world
        left = [world.figures[name] for name in self.waiting_figures if name in world.figures]
        heroes = [hero.square for hero in world.heroes()]
        left.sort(key=lambda figure: min(distance(figure.square, hero) for hero in heroes))
        return [] if world.turn.lull else [Whom(figure.id) for figure in left]

    def answer(self, run: Run, seat: int, choice: Whom) -> None:
        rest = [name for name in self.waiting_figures if name != choice.name]
        run.then(Activate(choice.name, self.mission), WhoIsNext(seat, rest, self.mission))


def spare_number(position: Position, kind: str) -> int | None:
    """The lowest tile of this kind in the stack (GA-40, GA-56)."""
    used = {figure.number for figure in position.world.enemies() if figure.kind == kind}
    return next((n for n in range(1, position.pack.enemies[kind].tiles + 1) if n not in used), None)


def enter(run: Run, kind: str, square: Square) -> None:
    number = spare_number(run, kind) or 0
    name = f"{kind}-{number}" if run.pack.enemies[kind].tiles > 1 else kind
    life = run.pack.full_life(run.world, kind) or None
    board.arrive(run, Figure(name, kind, square, life, number=number))


class WhereToSpawn(Tie[Spot]):
    rule = "GA-R41"

    kind: str
    place: str

    def choices(self, position: Position, seat: int) -> list[Spot]:
        if spare_number(position, self.kind) is None:
            return []
        return [*map(Spot, room_at(position, position.pack.enemies[self.kind].gait, self.place))]

    def answer(self, run: Run, seat: int, choice: Spot) -> None:
        enter(run, self.kind, choice.square)
        check_end(run)
