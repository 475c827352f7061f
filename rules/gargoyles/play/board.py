"""Changing figures and items: each change with its event, and the check for the game's end."""

from collections.abc import Sequence

from rules.core.geometry.grid import Square
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.terms import Ending
from rules.gargoyles.model.world import Figure, Item, Play, Trace


def check_end(run: Play) -> None:
    """After each single effect; a loss outranks a win (GA-36, GA-R36)."""
    world = run.world
    if world.ending:
        return
    fallen = any(hero.life == 0 for hero in world.heroes())
    world.ending = Ending.HERO_FELL if fallen else run.pack.rules(world).verdict(run)
    if world.ending:
        run.emit(ev.Ended(world.ending))
        run.finish()


def move(run: Play, figure: Figure, path: Sequence[Square], motion: ev.Motion) -> None:
    """`path` begins where the figure stands."""
    if path[-1] == figure.square:
        return
    figure.square = path[-1]
    run.world.trail.append(Trace(figure.id, tuple(path)))
    run.emit(ev.Moved(figure.id, tuple(path), motion))
    check_end(run)


def arrive(run: Play, figure: Figure) -> None:
    run.world.figures[figure.id] = figure
    run.emit(ev.Moved(figure.id, (figure.square,), ev.Motion.PLACE))


def put_item(run: Play, item: Item, square: Square) -> None:
    run.emit(ev.ItemMoved(item.id, item.square, square))
    if item.square:
        run.world.trail.append(Trace(item.id, (item.square, square)))
    item.square, item.holder = square, None
    check_end(run)


def take_item(run: Play, figure: Figure, item: Item) -> None:
    item.square, item.holder = None, figure.id
    run.emit(ev.Took(figure.id, item.id))


def heal(run: Play, figure: Figure, amount: int) -> None:
    """GA-38, GA-R25"""
    if figure.life and (amount := min(amount, run.pack.full_life(run.world, figure) - figure.life)):
        figure.life += amount
        run.emit(ev.Healed(figure.id, amount, figure.life))


def stun(run: Play, figure: Figure) -> None:
    """GA-33, GA-34"""
    if figure.seat is None and not run.pack.enemies[figure.kind].villain and not figure.stunned:
        figure.stunned = True
        run.emit(ev.Stunned(figure.id))


def hurt(run: Play, figure: Figure, amount: int) -> None:
    """Leaves the check for the game's end to the caller, so that one effect can hit several."""
    if amount <= 0 or figure.life == 0:
        return
    rules = run.pack.rules(run.world)
    if figure.life is None or rules.shields(run, figure):
        run.emit(ev.Unharmed(figure.id))
        return
    figure.life = max(0, figure.life - amount)
    run.emit(ev.Damaged(figure.id, amount, figure.life))
    if figure.seat is not None:  # GA-77. Only attacks and their skills ever hurt a hero.
        for item in run.world.held_by(figure.id):
            item.square, item.holder = figure.square, None
            run.emit(ev.ItemMoved(item.id, None, figure.square))
    if figure.life == 0:
        run.emit(ev.Defeated(figure.id))
        if run.world.attack:
            run.world.attack.fallen.append(figure.id)
        if figure.seat is None:
            rules.defeat(run, figure)
