"""Changing figures and items: each change with its event."""

from collections.abc import Sequence

from rules.core.geometry.grid import Square
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position, Run
from rules.gargoyles.model.choices import Spot
from rules.gargoyles.model.ids import COLDSTONE, XANATOS
from rules.gargoyles.model.pursuit import room_at
from rules.gargoyles.model.scenarios import can_be_hurt
from rules.gargoyles.model.terms import RuleSet
from rules.gargoyles.model.world import Figure, Item, Trace
from rules.gargoyles.play.questions import Tie
from rules.gargoyles.play.scoring import check_end


def move(run: Run, figure: Figure, path: Sequence[Square], motion: ev.Motion) -> None:
    """`path` begins where the figure stands."""
    if path[-1] == figure.square:
        return
    figure.square = path[-1]
    run.world.trail.append(Trace(figure.id, tuple(path)))
    run.emit(ev.Moved(figure.id, tuple(path), motion))
    check_end(run)


def arrive(run: Run, figure: Figure) -> None:
    run.world.figures[figure.id] = figure
    run.emit(ev.Moved(figure.id, (figure.square,), ev.Motion.PLACE))


def put_item(run: Run, item: Item, square: Square) -> None:
    run.emit(ev.ItemMoved(item.id, item.square, square))
    if item.square:
        run.use(item.kind)
        run.world.trail.append(Trace(item.id, (item.square, square)))
    item.square, item.holder = square, None
    check_end(run)


def take_item(run: Run, figure: Figure, item: Item) -> None:
    item.square, item.holder = None, figure.id
    run.emit(ev.Took(figure.id, item.id))


def turn_coldstone(run: Run, *, friendly: bool) -> None:
    run.world.figures[COLDSTONE].turned = friendly
    run.emit(ev.Turned(COLDSTONE, friendly))
    check_end(run)


def heal(run: Run, figure: Figure, amount: int) -> None:
    """GA-38, GA-R25"""
    full = run.pack.full_life(run.world, figure.kind)
    if figure.life and (amount := min(amount, full - figure.life)):
        _restore(run, figure, amount)


def _restore(run: Run, figure: Figure, amount: int) -> None:
    figure.life = (figure.life or 0) + amount
    squares = figure.square, figure.square
    run.world.trail.append(Trace(figure.id, squares, -amount, figure.id, aimed=False))
    run.emit(ev.Healed(figure.id, amount, figure.life))


def can_be_stunned(position: Position, figure: Figure) -> bool:
    """GA-33, GA-34"""
    return not (figure.is_hero or figure.stunned or position.pack.is_villain(figure))


def stun(run: Run, figure: Figure) -> None:
    if can_be_stunned(run, figure):
        figure.stunned = True
        run.emit(ev.Stunned(figure.id))


def strike(run: Run, attacker: Figure, figure: Figure, amount: int, *, aimed: bool = True) -> None:
    """Leaves the check for the game's end to the caller, so that one effect can hit several."""
    shown = amount if can_be_hurt(run, figure) else 0
    squares = attacker.square, figure.square
    run.world.trail.append(Trace(attacker.id, squares, shown, figure.id, aimed))
    if amount <= 0 or figure.life == 0:
        return
    if figure.life is None or not can_be_hurt(run, figure):
        run.emit(ev.Unharmed(figure.id))
        return
    figure.life = max(0, figure.life - amount)
    run.emit(ev.Damaged(figure.id, amount, figure.life))
    if figure.is_hero:  # GA-77
        for item in run.world.held_by(figure.id):
            item.square, item.holder = figure.square, None
            run.emit(ev.ItemMoved(item.id, None, figure.square))
    if figure.life == 0:
        _defeat(run, figure)


def _defeat(run: Run, figure: Figure) -> None:
    world = run.world
    run.emit(ev.Defeated(figure.id))
    if world.attack:
        world.attack.fallen.append(figure.id)
    if figure.id == XANATOS and run.pack.rule_set(world) is RuleSet.INFORMATION:  # GA-113, GA-R57
        _restore(run, figure, run.pack.full_life(world, XANATOS))
        world.turn.lull = True
        run.then(WhereToPut(world.turn.seat, XANATOS, run.pack.table.lair))
    elif not figure.is_hero:
        del world.figures[figure.id]
        if run.pack.is_villain(figure):  # A minion goes back to the stack instead.
            world.gone.append(figure.kind)


class WhereToPut(Tie[Spot]):
    """A figure goes to a named place, however far (GA-60, GA-61)."""

    rule = "GA-61"

    figure: str
    place: str

    def choices(self, position: Position, seat: int) -> list[Spot]:
        figure = position.world.figures[self.figure]
        gait = position.pack.enemies[figure.kind].gait
        return [*map(Spot, room_at(position, gait, self.place, figure))]

    def answer(self, run: Run, seat: int, choice: Spot) -> None:
        figure = run.world.figures[self.figure]
        move(run, figure, (figure.square, choice.square), ev.Motion.PLACE)
