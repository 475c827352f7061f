"""How a game ends, and who has won."""

from rules.core.engine.outcome import Outcome, Score, ScoreLine
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position, Run
from rules.gargoyles.model.pack import Pack
from rules.gargoyles.model.scenarios import goals
from rules.gargoyles.model.terms import COLDSTONE, DEMONA, XANATOS, Ending, RuleSet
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
    match pack.rule_set(world):
        case RuleSet.REAWAKENING:
            won = world.figures[COLDSTONE].turned and not any(map(pack.is_villain, world.enemies()))
        case RuleSet.TEMPTATION:
            won = DEMONA in world.gone  # GA-R47
        case RuleSet.INFORMATION:
            home, lost = goals(position)
            if lost.met:
                return Ending.DISKS_LOST
            won = home.met
        case RuleSet.BATTLE:
            _, intruders = goals(position)
            if intruders.met:
                return Ending.POLICE_FELL
            won = XANATOS in world.gone
    return Ending.VICTORY if won else None


def check_end(run: Run) -> None:
    """After each single effect."""
    if not run.world.ending and (ending := _ending(run)):
        run.world.ending = ending
        run.emit(ev.Ended(ending))
        run.finish()


def teams(world: World) -> tuple[tuple[int, ...], ...]:
    heroes = tuple(world.hero_seats(0))
    return (heroes,) if world.villain_seat is None else (heroes, (world.villain_seat,))


def outcome(world: World, pack: Pack) -> Outcome:
    """The game has no points, so a score is the life that a seat's figure has left."""
    heroes, *villain = sides = teams(world)
    winners = heroes if world.ending is Ending.VICTORY else next(iter(villain), ())
    scores = [
        Score(seat, (ScoreLine(f"life left to {pack.name(p.role)}", world.life_of(p.role)),))
        for seat, p in enumerate(world.players)
    ]
    scores.sort(key=lambda score: (score.seat not in winners, -score.total))
    return Outcome(winners, tuple(scores), sides, REASONS[world.ending] if world.ending else "")
