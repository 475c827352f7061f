"""A party model using an action or drinking a potion."""

from collections.abc import Sequence
from typing import ClassVar

from rules.core.engine.choices import Pick
from rules.core.engine.questions import SeatQuestion
from rules.core.engine.steps import Step
from rules.dungeon.model.dice import HEART, POTION
from rules.dungeon.model.events import PotionRefused, Purpose, Used
from rules.dungeon.model.lookups import board_of, under
from rules.dungeon.model.map.squares import each
from rules.dungeon.model.stats import stats
from rules.dungeon.model.terms import Status
from rules.dungeon.model.world import Model, Play, Table, number
from rules.dungeon.play import orders
from rules.dungeon.play.combat.blows import Volley, blow_by
from rules.dungeon.play.combat.exploring import explore
from rules.dungeon.play.combat.gifts import GiveHeart, GivePotion
from rules.dungeon.play.combat.rolling import roll
from rules.dungeon.play.combat.targeting import affected, covered
from rules.dungeon.play.combat.walking import Walk
from rules.dungeon.play.combat.wounds import Aftermath, start_aura
from rules.dungeon.play.combat.wrath import Earn
from rules.dungeon.play.heroes.actions import deeds
from rules.dungeon.play.heroes.basics import SUPPORTS, support
from rules.dungeon.play.heroes.choices import Deed
from rules.dungeon.play.heroes.movement import Outlook
from rules.dungeon.play.heroes.odds import offense, rolled_for

YES, NO = Pick("yes"), Pick("no")


def _pay(run: Play, user: Model, deed: Deed) -> None:
    world, action = run.world, run.pack.actions[deed.action]
    owner = world.heroes[user.seat if deed.owner is None else deed.owner]
    owner.spent += [deed.action] * action.once
    if deed.owner is not None:
        owner.potions -= action.cost
    if world.consul:
        world.consul.drank.append(user.seat)
    elif world.activation and deed.owner is not None:
        world.activation.drank = True
    elif world.activation:
        world.activation.acted += action.cost


def _resolve(run: Play, user: Model, deed: Deed) -> None:
    world, key, action = run.world, deed.action, run.pack.actions[deed.action]
    victims = affected(run, user, action, deed.aim)
    area = tuple(each(covered(run, user, action, deed.aim)))
    run.emit(Used(user.id, key, tuple(victim.id for victim in victims), area, deed.owner))
    foes = [victim for victim in victims if not victim.in_party]
    world.provoked = sorted({*world.provoked, *board_of(run).tiles_under(under(run, foes))})
    stars, won, gifts = None, True, list[Step]()
    if rolled_for(run, key):
        needed = min((stats(run, foe).armour for foe in foes), default=0) + 1
        rolled = roll(run, user, offense(run, user, key, victims), Purpose.OFFENSE, needed, key)
        stars, won = rolled.stars, rolled.won
        symbols = "".join(die[1:] for die in rolled.dice) if won and foes else ""
        gifts += (GiveHeart(user.seat) for _ in range(symbols.count(HEART)))
        gifts += (GivePotion(user.seat) for _ in range(symbols.count(POTION)))
    start_aura(run, user, key)
    blow = blow_by(run, user, key, stars)
    wrath = (deed.owner is not None) + bool(won and action.heal) or (won and not action.offensive)
    run.then(
        *gifts, Volley(tuple((blow, victim.id) for victim in victims)), Earn(user.seat, int(wrath))
    )
    if won and action.explores:
        explore(run, user.seat, board_of(run).tile_of(user.at))


class Use(Step):
    model: str
    deed: Deed

    def run(self, run: Play) -> None:
        user, deed = run.world.models[self.model], self.deed
        _pay(run, user, deed)
        run.then(Aftermath())
        if deed.action in SUPPORTS:
            run.emit(Used(user.id, deed.action, (deed.aim.target,) * bool(deed.aim.target)))
            support(run, user, deed)
        else:
            _resolve(run, user, deed)


class Carry(Step):
    """The move that a deed needs, and then the deed, unless anything happened on the way."""

    model: str
    deed: Deed

    def run(self, run: Play) -> None:
        user, deed = run.world.models[self.model], self.deed
        if deed.at == user.at:
            run.then(Use(user.id, deed))
            return
        view = Outlook(run, user)
        traps, tile, _ = view.hazards(deed.at)
        undisturbed = [Arrived(user.id, deed)] * (not traps and tile is None)
        run.then(Walk(user.id, view.route(deed.at)), *undisturbed)


class Arrived(Step):
    """What the model caught on the way may have cost it the action."""

    model: str
    deed: Deed

    def run(self, run: Play) -> None:
        user = run.world.models.get(self.model)
        if user and Status.KNOCKDOWN not in user.statuses:
            still = deeds(Outlook(run, user, 0), self.deed.action)
            run.then(*[Use(self.model, self.deed)] * (self.deed in still))


def carry_out(user: Model, deed: Deed) -> Step:
    """Another's potion needs its owner's consent (SD-R43)."""
    shared = deed.owner is not None and deed.owner != user.seat
    return Lend(deed.owner or 0, user.id, deed) if shared else Carry(user.id, deed)


class Lend(SeatQuestion):
    rule: ClassVar = "SD-107"
    order: ClassVar = orders.LEND.key
    undoable: ClassVar = True
    branching: ClassVar = False

    drinker: str
    deed: Deed

    def choices(self, position: Table, seat: int) -> Sequence[Pick]:
        return [YES, NO]

    def by_order(self, guess: Play, seat: int, setting: str) -> str:
        urgent = setting == orders.URGENT.key and guess.world.consul
        willing = urgent or setting == orders.ALWAYS.key
        return (YES if willing and not self._heals_nobody(guess) else NO).key

    def _heals_nobody(self, table: Table) -> bool:
        """The potion does nothing but heal, and nobody whom it reaches is hurt."""
        deed, action = self.deed, table.pack.actions[self.deed.action]
        more = action.offensive or action.boon or action.control or action.inflicts
        if not action.heal or more or action.explores:
            return False
        reached = affected(table, table.world.models[self.drinker], action, deed.aim, deed.at)
        return not any(model.wounds or model.statuses for model in reached)

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        if choice == YES:
            run.then(Carry(self.drinker, self.deed))
            return
        run.emit(PotionRefused(seat, number(self.drinker) - 1))
        if turn := run.world.consul or run.world.activation:
            turn.refused.append(seat)
