"""Hero and Consul turns, one after the other, each with its Power-Up."""

from itertools import permutations

from rules.core.engine.steps import Horizon
from rules.dungeon.model.bound import ListQuestion, Position, Run, Step
from rules.dungeon.model.choices import Pair
from rules.dungeon.model.events import HeroesBegan, MightRose, PairChosen, Spawned
from rules.dungeon.model.terms import MIGHT, MOST_LOOT, Deck, Status, Twist
from rules.dungeon.model.world import Tally
from rules.dungeon.play.combat.standing import bring
from rules.dungeon.play.consul.turn import ConsulUpkeep
from rules.dungeon.play.decks import draw, draw_treasure, stow
from rules.dungeon.play.heroes.activation import HeroActivation
from rules.dungeon.play.rewards import PayRewards, rest
from rules.dungeon.play.sharing import LateShare, Share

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
            run.then(LateShare(tuple(ChoosePair().seats(run))))


class HeroPowerUp(Step):
    def run(self, run: Run) -> None:
        world = run.world
        world.activation = None
        last = [seat for seat in world.pair if seat in world.living][-1:] or world.living
        run.then(
            PayRewards(), DrawSpoils(), Share(tuple(last)), Horizon(), Escalate(), BeginConsulTurn()
        )


class BeginConsulTurn(Step, tag="ConsulTurn"):
    def run(self, run: Run) -> None:
        run.frame(CONSUL)
        run.then(ConsulUpkeep(), ConsulPowerUp())


class ConsulPowerUp(Step):
    def run(self, run: Run) -> None:
        for tag in run.world.consul.disturbed if run.world.consul else ():
            rest(run, run.world.models[tag])
        run.then(PayRewards(), DrawSpoils(), Escalate(), HeroTurn())


class DrawSpoils(Step, tag="Spoils"):
    def run(self, run: Run) -> None:
        tally = run.world.tally
        stow(
            run,
            (draw(run, Deck.LOOT) for _ in range(min(tally.kills, MOST_LOOT) + tally.owed_loot)),
        )
        stow(run, (draw_treasure(run) for _ in range(tally.treasures)))


def _rise(run: Run) -> None:
    world = run.world
    if world.might <= len(MIGHT) and Twist.NO_MIGHT not in world.twists:
        world.might += 1
        if world.might > len(MIGHT):
            world.mighty_status = Status(run.roll([status.value for status in Status]))
        run.emit(MightRose(world.might, world.mighty_status))


class Escalate(Step):
    """Mighty Monsters, and then Boss Spawn."""

    def run(self, run: Run) -> None:
        world = run.world
        tally, world.tally = world.tally, Tally()
        for _ in range(tally.mini_bosses):
            _rise(run)
        last = 0 if world.points else len(tally.points)
        run.then(*(BossSpawn(at, n == last) for n, at in enumerate(tally.points, 1)))


class BossSpawn(Step):
    at: int
    last: bool

    def run(self, run: Run) -> None:
        world = run.world
        if self.last:
            tag = world.boss
        elif world.mini_bosses:
            world.mini_bosses.remove(tag := run.roll(list(world.mini_bosses)))
        else:
            _rise(run)
            return
        if bring(run, tag, world.roster[tag], 1 << self.at):
            run.emit(Spawned((tag,)))
