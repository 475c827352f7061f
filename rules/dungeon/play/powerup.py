"""Power-Up, after every turn."""

from rules.core.engine.steps import Step
from rules.dungeon.model.events import Drew, MightRose, Spawned
from rules.dungeon.model.terms import MIGHTY_STEPS, MOST_LOOT, Status, Twist
from rules.dungeon.model.world import Play, Tally
from rules.dungeon.play.combat.exploring import draw_loot
from rules.dungeon.play.combat.placing import arrive
from rules.dungeon.play.decks import draw_treasure


class Spoils(Step):
    def run(self, run: Play) -> None:
        world = run.world
        draw_loot(run, min(world.tally.kills, MOST_LOOT))
        if drawn := tuple(filter(None, (draw_treasure(run) for _ in range(world.tally.treasures)))):
            world.backpack += drawn
            run.emit(Drew(drawn))


def _rise(run: Play) -> None:
    world = run.world
    if world.might < MIGHTY_STEPS and Twist.NO_MIGHT not in world.twists:
        world.might += 1
        if world.might == MIGHTY_STEPS:
            world.mighty_status = Status(run.roll([status.value for status in Status]))
        run.emit(MightRose(world.might, world.mighty_status))


class Escalate(Step):
    """Mighty Monsters, and then Boss Spawn."""

    def run(self, run: Play) -> None:
        world = run.world
        tally, world.tally = world.tally, Tally()
        for _ in range(tally.mini_bosses):
            _rise(run)
        for fallen, at in enumerate(tally.points, 1):
            if fallen == len(tally.points) and not world.points:
                tag = world.boss
            elif world.mini_bosses:
                world.mini_bosses.remove(tag := run.roll(list(world.mini_bosses)))
            else:
                _rise(run)
                continue
            if arrive(run, tag, world.roster[tag], 1 << at):
                run.emit(Spawned((tag,)))
