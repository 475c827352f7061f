"""Dawn, Morning, Evening and Night."""

from rules.amulet.model.bound import Hold, Run, Step
from rules.amulet.model.events import Dawned, LegendCame, LegendsWarning, PhaseBegan
from rules.amulet.model.terms import DAWN_DEAL, HAUNTS, Ability, Ending, Letter, Phase
from rules.amulet.model.world import Lurker
from rules.amulet.play import orders
from rules.amulet.play.attacks import MonstersAttack
from rules.amulet.play.belongings import acting
from rules.amulet.play.gems import CopyGem, Reward, SettleGems
from rules.amulet.play.locations.fights import FightForm
from rules.amulet.play.locations.quests import abandon_if_hopeless, post_quest
from rules.amulet.play.locations.travel import TakeTurn
from rules.amulet.play.night import AllDone, BloodWindow, NightPowers
from rules.amulet.play.omens import Review, end, estate_to_clear, legends_overdue
from rules.amulet.play.scoring import renown
from rules.core.engine.questions import AnyQuestion
from rules.core.engine.steps import Horizon


def _refill(run: Run) -> None:
    world = run.world
    if world.legends and not world.dungeon:
        world.dungeon.cards.append(world.legends.cards.pop())
        run.emit(LegendCame())
    post_quest(run)


def _begin(run: Run, phase: Phase) -> None:
    run.world.phase, run.world.active = phase, None
    run.emit(PhaseBegan(phase))
    lasting = () if phase is Phase.NIGHT else (Ability.BLOOD_SEAL,)
    for player in run.world.players:
        player.spent = [power for power in player.spent if power in lasting]


class Dawn(Step):
    def run(self, run: Run) -> None:
        world = run.world
        world.round += 1
        world.phase, dealt = Phase.MORNING, list[Lurker]()
        for player in world.players:
            player.spent.clear()
        for place, cards in zip(HAUNTS, DAWN_DEAL[len(world.players)], strict=True):
            backs = [run.draw(next(filter(None, world.decks))) for _ in range(cards)]
            dealt += (Lurker(place, back) for back in backs)
        world.lurkers += dealt
        run.emit(Dawned(world.round, tuple(lurker.back for lurker in dealt)))
        if world.legends and world.threatens(Letter.B) and world.round == world.rounds:
            end(run, Ending.LEGENDS_LEFT)
            return
        abandon_if_hopeless(run)
        _refill(run)
        if legends_overdue(run):
            run.emit(LegendsWarning(len(world.legends)))
        # With nobody to overlap it, a Morning fight is over before Evening is announced.
        alone = [AllDone()] if len(world.players) == 1 else []
        run.then(*map(Turn, world.turn_order), *alone, Evening())


class OwnQuestionsDone(Hold, tag="OwnBusiness"):
    """A turn waits for its player's own fight and rewards (AM-R5)."""

    seat: int

    def waits_for(self, question: AnyQuestion) -> bool:
        return isinstance(question, FightForm | Reward | CopyGem) and question.seat == self.seat


class TradersFightsDone(Hold):
    """A teammate stays for those who asked to trade after their fights (AM-R67)."""

    traders: tuple[int, ...]

    def waits_for(self, question: AnyQuestion) -> bool:
        return isinstance(question, FightForm) and question.seat in self.traders


def _traders_fighting_by(run: Run, seat: int) -> tuple[int, ...]:
    players = run.world.players
    asking = run.asking(orders.TRADES.key) if run.world.cooperative else ()
    here = (other for other in asking if players[other].place is players[seat].place)
    return tuple(other for other in here if other != seat and players[other].fight)


class RewardsTaken(Hold):
    """At the end of a turn (AM-42)."""

    def waits_for(self, question: AnyQuestion) -> bool:
        return isinstance(question, Reward)


class Turn(Step):
    seat: int

    def run(self, run: Run) -> None:
        run.world.active = self.seat
        with acting(run, self.seat):
            run.then(OwnQuestionsDone(self.seat), SettleGems(self.seat), Move(self.seat))
            if traders := _traders_fighting_by(run, self.seat):
                run.then(TradersFightsDone(traders))


class Move(Step):
    seat: int

    def run(self, run: Run) -> None:
        run.then(TakeTurn(self.seat), Horizon(), RewardsTaken())


class Evening(Step):
    def run(self, run: Run) -> None:
        _begin(run, Phase.EVENING)
        if run.world.cooperative:
            _refill(run)
        run.then(*map(Turn, run.world.turn_order), Dusk())


class Dusk(Step):
    def run(self, run: Run) -> None:
        world = run.world
        world.active = None
        # A gem that is still to be placed could lift the Omen in time.
        settling = world.turn_order if estate_to_clear(run) else []
        run.then(AllDone(), *map(SettleGems, settling), Night())


class Night(Step):
    def run(self, run: Run) -> None:
        world = run.world
        if estate_to_clear(run):
            end(run, Ending.ESTATE)
            return
        _begin(run, Phase.NIGHT)
        powers = map(NightPowers, world.turn_order)
        run.then(BloodWindow(), *powers, MonstersAttack(), BloodWindow(), AllDone(), RoundEnd())


class RoundEnd(Step):
    def run(self, run: Run) -> None:
        world = run.world
        if world.round < world.rounds:
            world.leader = (world.leader + 1) % len(world.players)
            run.then(Dawn())
        else:
            run.then(*map(SettleGems, world.turn_order), Review(last=True), TimeUp())


class TimeUp(Step):
    def run(self, run: Run) -> None:
        end(run, Ending.OUT_OF_TIME if run.world.cooperative else Ending.SCORED)
        if run.world.ending is Ending.SCORED:
            run.use(*(tile for seat in run.world.turn_order for tile in renown(run, seat)))
