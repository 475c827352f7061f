"""The choices in a Hero's upkeep: princess coins, and a change of form."""

from rules.core.engine.choices import Pick
from rules.dungeon.model import picks
from rules.dungeon.model.bound import Position, Run, SeatQuestion, Step
from rules.dungeon.model.events import CoinsKept, CoinSpent, FormKept
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.stats import hearts_left
from rules.dungeon.model.terms import Status
from rules.dungeon.model.world import hero_tag, index_of
from rules.dungeon.play import orders
from rules.dungeon.play.combat.exploring import Discover
from rules.dungeon.play.combat.placing import footprint
from rules.dungeon.play.combat.standing import bring, shapeshift
from rules.dungeon.play.combat.wounds import Aftermath, heal
from rules.dungeon.play.rewards import coins_jammed

BADLY_HURT = 2
"""Hearts left."""


def hearts_to_spare(position: Position, seat: int) -> int:
    """Less what Fire is about to take; -1 if it is destroyed."""
    if not (model := position.world.hero(seat)):
        return -1
    return hearts_left(position, model) - (1 if Status.FIRE in model.statuses else 0)


def ailing(position: Position) -> list[int]:
    """The worst off first."""
    heroes = enumerate(map(position.world.hero, range(len(position.world.heroes))))
    seats = (seat for seat, model in heroes if not model or model.wounds or model.statuses)
    return sorted(seats, key=lambda seat: hearts_to_spare(position, seat))


def _has_coin(position: Position) -> bool:
    return bool(position.world.coins) and not coins_jammed(position)


def coin_question(position: Position, seat: int) -> Step:
    hurt = (hearts_to_spare(position, each) <= BADLY_HURT for each in ailing(position))
    return (SpendCoin if _has_coin(position) and any(hurt) else SpareCoin)(seat)


class SpendCoin(SeatQuestion[Pick]):
    rule = "SD-124"

    def choices(self, position: Position, seat: int) -> list[Pick]:
        able = _has_coin(position) and position.world.hero(seat)
        return [*(Pick(hero_tag(each)) for each in ailing(position) if able), picks.KEEP_COINS]

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        if choice == picks.KEEP_COINS:
            if not isinstance(self, SpareCoin):
                run.emit(CoinsKept(seat))
            return
        world, patient = run.world, index_of(choice.name)
        world.coins -= 1
        run.emit(CoinSpent(patient, revived=choice.name not in world.models))
        if model := world.hero(patient):
            heal(run, model, model.wounds, list(model.statuses))
            run.then(coin_question(run, seat))
        else:
            beside = board_of(run).within(1 << world.start, 1) & ~(1 << world.start)
            run.then(NextCoin(seat))
            bring(run, choice.name, world.heroes[patient].kind, beside)
            world.tokens = {tag: t for tag, t in world.tokens.items() if t.seat != patient}


class NextCoin(Step):
    seat: int

    def run(self, run: Run) -> None:
        run.then(coin_question(run, self.seat))


class SpareCoin(SpendCoin):
    """The same question while nobody is badly hurt."""

    order = orders.HOARD.key
    undoable = True

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        return picks.KEEP_COINS.key

    def worth_telling(self, key: str) -> bool:
        return False


class Shapeshift(SeatQuestion[Pick]):
    rule = "SD-287"

    def choices(self, position: Position, seat: int) -> list[Pick]:
        model = position.world.hero(seat)
        return [picks.STAY, picks.SHIFT] if model and footprint(position, model) is not None else []

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        if choice == picks.SHIFT:
            placing = shapeshift(run, run.world.models[hero_tag(seat)]) or ()
            run.then(*placing, Aftermath(), Discover())
        else:
            run.emit(FormKept(hero_tag(seat)))
