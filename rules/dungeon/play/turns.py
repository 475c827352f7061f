"""Hero and Consul turns, one after the other, each with its Power-Up."""

from itertools import permutations

from rules.core.engine.steps import Horizon
from rules.dungeon.model.bound import ListQuestion, Position, Run, Step
from rules.dungeon.model.choices import Pair
from rules.dungeon.model.events import HeroesBegan, PairChosen
from rules.dungeon.play import orders
from rules.dungeon.play.combat.wounds import unbind
from rules.dungeon.play.consul.turn import ConsulUpkeep
from rules.dungeon.play.heroes.activation import HeroActivation, LatePet, PetTiming
from rules.dungeon.play.power_up import DrawSpoils, Escalate
from rules.dungeon.play.rewards import PayRewards, rest
from rules.dungeon.play.sharing import ConsultOrders, LateShare, Share

CONSUL = "consul"
"""The label of the frame that shows a finished Hero turn, as the Consul's begins."""


def pairs(position: Position) -> list[Pair]:
    """By SD-056 and SD-R24, with the longest idle first."""
    world = position.world
    idle = sorted(world.living, key=lambda seat: world.heroes[seat].activated)
    rested = {seat for seat in idle if world.heroes[seat].round < max(1, world.round - 1)}
    size = min(2, len(idle))
    due = min(size, len(rested))
    return [Pair(pair) for pair in permutations(idle, size) if len(rested & {*pair}) == due]


class ChoosePair(ListQuestion[Pair]):
    """Any Hero who may activate can start, or name another to."""

    rule = "SD-056"
    moment = "turn"
    branching = False

    def seats(self, position: Position) -> list[int]:
        return sorted({pair.seats[0] for pair in pairs(position)})

    def choices(self, position: Position, seat: int) -> list[Pair]:
        return sorted(pairs(position), key=lambda pair: pair.seats[0] != seat)

    def answer(self, run: Run, seat: int, choice: Pair) -> None:
        run.world.pair = list(choice.seats)
        run.emit(PairChosen(choice.seats))
        alone = len(choice.seats) == 1
        run.then(*(HeroActivation(s, second=bool(n) or alone) for n, s in enumerate(choice.seats)))
        asking = run.asking(orders.PET.key)
        run.then(*(PetTiming(s, early=True) for s in choice.seats if s in asking))


class HeroTurn(Step):
    def run(self, run: Run) -> None:
        run.horizon()
        world = run.world
        grown = world.consul is not None and len(world.backpack) > world.consul.carried
        world.round += 1
        world.consul, world.pair, world.unasked = None, [], []
        run.emit(HeroesBegan(world.round))
        run.then(ChoosePair(), HeroPowerUp())
        if grown:
            sharers = tuple(ChoosePair().seats(run))
            run.then(ConsultOrders(sharers), LateShare(sharers))


class HeroPowerUp(Step):
    def run(self, run: Run) -> None:
        world = run.world
        if world.pets_waiting:
            run.then(LatePet(world.pets_waiting.pop(0)), HeroPowerUp())
            return
        world.activation, world.pets_done = None, []
        unbind(run, (model.id for model in world.party if model.seat in world.pair))
        last = [seat for seat in world.pair if seat in world.living][-1:] or world.living
        sharing = ConsultOrders(tuple(last)), Share(tuple(last))
        run.then(PayRewards(), DrawSpoils(), *sharing, Horizon(), Escalate(), BeginConsulTurn())


class BeginConsulTurn(Step, tag="ConsulTurn"):
    def run(self, run: Run) -> None:
        run.frame(CONSUL)
        run.then(ConsulUpkeep(), ConsulPowerUp())


class ConsulPowerUp(Step):
    def run(self, run: Run) -> None:
        if consul := run.world.consul:
            unbind(run, consul.disturbed)
            for tag in consul.disturbed:
                rest(run, run.world.models[tag])
        run.then(PayRewards(), DrawSpoils(), Escalate(), HeroTurn())
