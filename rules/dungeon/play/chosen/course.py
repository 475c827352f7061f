"""The set-up's steps in order, up to the party's last look at what it has built."""

from rules.core.engine.choices import Pick
from rules.dungeon.model import picks
from rules.dungeon.model.bound import Run, Step
from rules.dungeon.model.events import DungeonBuilt
from rules.dungeon.model.terms import Group
from rules.dungeon.model.world import Plan
from rules.dungeon.play.building import Survey, clear_map
from rules.dungeon.play.chosen.cards import DealCards, PickCards
from rules.dungeon.play.chosen.places import FirstSpawn, PickStartTile, PlaceChest, PlacePoint
from rules.dungeon.play.chosen.tiles import PickTile

SET_UP = "set-up"
"""The label of the frame that opens such a game."""


def _map_steps(run: Run) -> list[Step]:
    chests = map(PlaceChest, range(len(run.world.heroes)))
    return [PickTile(), PickStartTile(), PlacePoint(), *chests, FirstSpawn(), EndSetUp()]


class BeginSetUp(Step):
    def run(self, run: Run) -> None:
        run.then(*map(PickCards, Group), DealCards(), *_map_steps(run))
        run.frame(SET_UP)


class EndSetUp(Step):
    def run(self, run: Run) -> None:
        run.world.plan = None
        run.emit(DungeonBuilt())
        run.then(OwnSurvey())


class OwnSurvey(Survey):
    """Of a dungeon that the party built. It may build another, with the same cards."""

    fixed_choices = picks.ENTER, picks.REBUILD

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        if choice != picks.REBUILD:
            return super().answer(run, seat, choice)
        run.horizon()
        world = run.world
        world.plan = Plan(len(world.points), len(world.mini_bosses), leader=seat)
        clear_map(world)
        return run.then(*_map_steps(run))
