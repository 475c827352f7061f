"""Gaining gems, and putting them on the Amulet."""

from collections import Counter
from collections.abc import Sequence

from rules.amulet.model.abilities import potions
from rules.amulet.model.amulets import amulet_of, open_slots
from rules.amulet.model.bound import C, Position, Run, Step
from rules.amulet.model.events import GemGained, GemPlaced
from rules.amulet.model.terms import Brew, Gem, Phase
from rules.amulet.play import orders
from rules.amulet.play.belongings import acting, announce, drink
from rules.amulet.play.omens import Review
from rules.amulet.play.questions import DRINK, PASS, Decision
from rules.core.engine.choices import Choice, Pick


def gain_gem(run: Run, seat: int, gem: Gem, cause: str, given: Gem | None = None) -> None:
    """From the bank."""
    world = run.world
    world.players[seat].fresh.append(gem)
    world.gems_taken += 1
    announce(run, GemGained(seat, gem, cause, given))
    others = (s for s in world.turn_order if s != seat and potions(run, s, Brew.ALCHEMY))
    run.then(OfferSlots(seat), *(CopyGem(other, gem, world.gems_taken) for other in others))


class Placing(Choice, frozen=True):
    gem: Gem
    slot: int | None

    @property
    def key(self) -> str:
        return f"{self.gem}-{self.slot or 'loose'}"


def _scoring_next(position: Position) -> bool:
    """In the last Evening and Night, gems wait for the window before scoring (AM-R35)."""
    world = position.world
    late = world.round == world.rounds and world.phase is not Phase.MORNING
    return late and not world.cooperative


def _worthwhile(position: Position, seat: int) -> frozenset[int]:
    """The slots that the fresh gems score most in, against a point each for staying loose."""
    player, amulet = position.world.players[seat], amulet_of(position, seat)
    filled, fresh = set(player.slotted), Counter(player.fresh)
    plans = {frozenset[int]()}
    for section in amulet.sections:
        wider = {plan | (section.slots - filled) for plan in plans}
        plans |= {plan for plan in wider if Counter(amulet.slots[n].gem for n in plan) <= fresh}

    def points(plan: frozenset[int]) -> int:
        return amulet.points(filled | plan) - len(plan)

    return max(sorted(plans, key=sorted), key=points)


class PlaceGem(Decision[Placing]):
    """Asked as the owner's turn opens, and before anything that the Amulet could decide."""

    rule = "AM-50"
    order = orders.GEMS.key
    undoable = True

    def choices(self, position: Position, seat: int) -> Sequence[Placing]:
        return [
            Placing(gem, slot)
            for gem in dict.fromkeys(position.world.players[seat].fresh)
            for slot in (*open_slots(position, seat, gem), None)
        ]

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        best = self.choices(guess, seat)[0]
        slot = None if setting == orders.LOOSE.key else best.slot
        if slot and _scoring_next(guess) and guess.world.phase is Phase.NIGHT:
            fitting = open_slots(guess, seat, best.gem)
            slot = next((n for n in _worthwhile(guess, seat) if n in fitting), None)
        return Placing(best.gem, slot).key

    def worth_telling(self, key: str) -> bool:
        return False

    def answer(self, run: Run, seat: int, choice: Placing) -> None:
        player, amulet = run.world.players[seat], amulet_of(run, seat)
        before = amulet.points(player.slotted)
        player.fresh.remove(choice.gem)
        if choice.slot:
            player.slotted.append(choice.slot)
        else:
            player.loose.append(choice.gem)
        run.emit(GemPlaced(seat, choice.gem, choice.slot, amulet.points(player.slotted) - before))
        run.then(Review(), OfferSlots(seat) if self.detached else PlaceGem(seat))


class PlaceGemEarly(PlaceGem):
    """The same question as the gem is gained, when nobody has to wait for it (AM-49)."""

    detached = True


class OfferSlots(Step):
    seat: int

    def run(self, run: Run) -> None:
        offered = run.offered(PlaceGemEarly)
        if all(question.seat != self.seat for question in offered) and not _scoring_next(run):
            run.then(PlaceGemEarly(self.seat))


class SettleGems(Step):
    seat: int

    def run(self, run: Run) -> None:
        run.withdraw(PlaceGemEarly, self.seat)
        run.then(PlaceGem(self.seat))


class Reward(Decision[C], kw_only=True):
    """A question that follows from an action. It never interrupts another player's turn."""

    pressing = True

    aside: bool = False
    """It came from a fight, so the turn has already passed (AM-42)."""

    @property
    def detached(self) -> bool:
        return self.aside


class ChooseGem(Reward[Pick]):
    rule = "AM-75"

    cause: str
    left: int = 1

    def choices(self, position: Position, seat: int) -> Sequence[Pick]:
        return [Pick(gem.value) for gem in Gem] if self.left else []

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        run.then(ChooseGem(seat, self.cause, self.left - 1, aside=self.aside))
        gain_gem(run, seat, Gem(choice.name), self.cause)


class CopyGem(Decision[Pick]):
    rule = "AM-123"
    order = orders.ALCHEMY.key
    pressing = True
    detached = True

    gem: Gem
    number: int
    """Tells apart the questions about two gems of one colour."""

    def choices(self, position: Position, seat: int) -> Sequence[Pick]:
        return [DRINK, PASS] if potions(position, seat, Brew.ALCHEMY) else [PASS]

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        waiting = guess.world.players[seat].fresh.count(self.gem)
        useful = setting == orders.USEFUL.key and len(open_slots(guess, seat, self.gem)) > waiting
        return (DRINK if useful or setting == orders.ALWAYS.key else PASS).key

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        if choice == DRINK:
            drink(run, seat, potion := potions(run, seat, Brew.ALCHEMY)[0])
            if not potions(run, seat, Brew.ALCHEMY):
                run.withdraw(CopyGem, seat)
            with acting(run, seat, potion):
                gain_gem(run, seat, self.gem, potion)
