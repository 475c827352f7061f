"""Dawn, Morning, Evening and Night."""

from rules.amulet.attacks import Onslaught
from rules.amulet.events import Dawned, LegendCame, LegendsWarning, PhaseBegan
from rules.amulet.gems import SettleGems
from rules.amulet.holds import AllDone, OwnBusiness, RewardsTaken
from rules.amulet.night import BloodWindow, NightPowers
from rules.amulet.omens import Review, end, estate_must_be_clear
from rules.amulet.quests import abandon_if_hopeless, post_quest
from rules.amulet.terms import DAWN_DEAL, HAUNTS, Ending, Letter, Phase, Place, Power
from rules.amulet.travel import TakeTurn
from rules.amulet.world import Lurker, Play
from rules.core.engine.steps import Horizon, Step


def _refill(run: Play) -> None:
    world = run.world
    if world.legends and not world.dungeon:
        world.dungeon.cards.append(world.legends.cards.pop())
        run.emit(LegendCame())
    post_quest(run)


def _begin(run: Play, phase: Phase) -> None:
    run.world.phase, run.world.active = phase, None
    run.emit(PhaseBegan(phase))
    lasting = () if phase is Phase.NIGHT else (Power.BLOOD_SEAL,)
    for player in run.world.players:
        player.spent = [power for power in player.spent if power in lasting]


class Dawn(Step):
    def run(self, run: Play) -> None:
        world = run.world
        world.round += 1
        world.phase, dealt = Phase.MORNING, []
        for player in world.players:
            player.spent.clear()
        for place, cards in zip(HAUNTS, DAWN_DEAL[len(world.players)], strict=True):
            dealt += [
                Lurker(place, run.draw(next(filter(None, world.decks)))) for _ in range(cards)
            ]
        world.lurkers += dealt
        run.emit(Dawned(world.round, tuple(lurker.back for lurker in dealt)))
        abandon_if_hopeless(run)
        _refill(run)
        if world.legends and world.threatens(Letter.B):
            if world.round == world.rounds:
                end(run, Ending.LEGENDS_LEFT)
            elif world.round == world.rounds - 1:
                run.emit(LegendsWarning(len(world.legends)))
        # With nobody to overlap it, a Morning fight is over before Evening is announced.
        alone = [AllDone()] * (len(world.players) == 1)
        run.then(*map(Turn, world.turn_order), *alone, Evening())


class Turn(Step):
    seat: int

    def run(self, run: Play) -> None:
        run.world.active = self.seat
        run.then(OwnBusiness(self.seat), SettleGems(self.seat), Move(self.seat))


class Move(Step):
    seat: int

    def run(self, run: Play) -> None:
        run.then(TakeTurn(self.seat), Horizon(), RewardsTaken())


class Evening(Step):
    def run(self, run: Play) -> None:
        _begin(run, Phase.EVENING)
        if run.world.cooperative:
            _refill(run)
        run.then(*map(Turn, run.world.turn_order), Dusk())


class Dusk(Step):
    def run(self, run: Play) -> None:
        world = run.world
        world.active = None
        # A gem that is still to be placed could lift the Omen in time.
        dire = estate_must_be_clear(run) and world.lurking(Place.ESTATE)
        run.then(AllDone(), *(SettleGems(seat) for seat in world.turn_order if dire), Night())


class Night(Step):
    def run(self, run: Play) -> None:
        world = run.world
        if estate_must_be_clear(run) and world.lurking(Place.ESTATE):
            end(run, Ending.ESTATE)
            return
        _begin(run, Phase.NIGHT)
        powers = map(NightPowers, world.turn_order)
        run.then(BloodWindow(), *powers, Onslaught(), BloodWindow(), AllDone(), RoundEnd())


class RoundEnd(Step):
    def run(self, run: Play) -> None:
        world = run.world
        if world.round < world.rounds:
            world.leader = (world.leader + 1) % len(world.players)
            run.then(Dawn())
        else:
            run.then(*map(SettleGems, world.turn_order), Review(last=True), TimeUp())


class TimeUp(Step):
    def run(self, run: Play) -> None:
        end(run, Ending.OUT_OF_TIME if run.world.cooperative else Ending.SCORED)
