"""How a game ends, and who has won."""

from rules.core.engine.outcome import Outcome, Score
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position, Run
from rules.gargoyles.model.ids import COLDSTONE
from rules.gargoyles.model.scenarios import LOSSES, goals
from rules.gargoyles.model.terms import Ending, RuleSet
from rules.gargoyles.model.world import World

REASONS = {
    Ending.VICTORY: "heroes won",
    Ending.HERO_FELL: "a hero fell",
    Ending.DISKS_LOST: "disks lost",
    Ending.POLICE_FELL: "police building fell",
}


def _ending(position: Position) -> Ending | None:
    """A loss outranks a win (GA-36, GA-R36)."""
    world, pack = position.world, position.pack
    if any(hero.life == 0 for hero in world.heroes()):
        return Ending.HERO_FELL
    if pack.rule_set(world) is RuleSet.REAWAKENING:  # GA-79. A pack may spawn further villains.
        won = world.figures[COLDSTONE].turned and not any(map(pack.is_villain, world.enemies()))
        return Ending.VICTORY if won else None
    aims = goals(position)
    for goal in aims:
        if goal.feared and goal.met:
            return LOSSES[goal.objective]
    return Ending.VICTORY if all(goal.met or goal.feared for goal in aims) else None


def check_end(run: Run) -> None:
    """After each single effect."""
    if not run.world.ending and (ending := _ending(run)):
        run.world.ending = ending
        run.emit(ev.Ended(ending))
        run.finish()


def teams(world: World) -> tuple[tuple[int, ...], ...]:
    heroes = tuple(world.hero_seats(0))
    return (heroes,) if world.villain_seat is None else (heroes, (world.villain_seat,))


def outcome(world: World) -> Outcome:
    """The game has no points, and a side wins or loses as one."""
    heroes, *villain = sides = teams(world)
    winners = heroes if world.ending is Ending.VICTORY else next(iter(villain), ())
    seats = sorted(range(len(world.players)), key=lambda seat: seat not in winners)
    scores = tuple(Score(seat, ()) for seat in seats)
    return Outcome(winners, scores, sides, REASONS[world.ending] if world.ending else "")
