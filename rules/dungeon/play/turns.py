"""Hero and Consul turns, one after the other."""

from rules.core.engine.steps import Horizon, Step
from rules.dungeon.model.events import HeroesBegan
from rules.dungeon.model.world import Play
from rules.dungeon.play.consul.turn import Stir
from rules.dungeon.play.heroes.pairs import ChoosePair
from rules.dungeon.play.powerup import Escalate, Spoils
from rules.dungeon.play.sharing import LateShare, Share

CONSUL = "consul"
"""The label of the frame that shows a finished Hero turn, as the Consul's begins."""


class HeroTurn(Step):
    def run(self, run: Play) -> None:
        world = run.world
        grown = world.consul is not None and len(world.backpack) > world.consul.carried
        world.round += 1
        world.consul, world.pair = None, []
        run.emit(HeroesBegan(world.round))
        late = [LateShare(tuple(ChoosePair().seats(run)))] * grown
        run.then(*late, ChoosePair(), HeroPowerUp())


class HeroPowerUp(Step):
    def run(self, run: Play) -> None:
        world = run.world
        world.activation = None
        last = [seat for seat in world.pair if seat in world.living][-1:] or world.living
        run.then(Spoils(), Share(tuple(last)), Horizon(), Escalate(), ConsulTurn())


class ConsulTurn(Step):
    def run(self, run: Play) -> None:
        run.frame(CONSUL)
        run.then(Stir(), ConsulPowerUp())


class ConsulPowerUp(Step):
    def run(self, run: Play) -> None:
        run.then(Spoils(), Escalate(), HeroTurn())
