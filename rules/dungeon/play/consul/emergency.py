"""Emergency potions: once an attack's target is known, and between attacks (SD-R44)."""

from msgspec.structs import replace

from rules.core.engine.choices import Pick
from rules.core.engine.steps import Horizon
from rules.dungeon.model import picks
from rules.dungeon.model.bound import Position, Run, Step
from rules.dungeon.model.choices import ActionChoice, Aim
from rules.dungeon.model.dice import chance_of
from rules.dungeon.model.stats import defense, hearts_left, stats
from rules.dungeon.model.terms import Ability, Status
from rules.dungeon.model.world import Boon, Model, hero_tag
from rules.dungeon.play import orders
from rules.dungeon.play.heroes.actions import potions_for
from rules.dungeon.play.heroes.impacts import ActionQuestion
from rules.dungeon.play.heroes.using import carry_out

HURT = 2


def drinkable(position: Position, seat: int, *, rerolling: bool = False) -> list[ActionChoice]:
    turn, model = position.world.consul_turn, position.world.hero(seat)
    if not model or seat in turn.drank or Status.KNOCKDOWN in model.statuses:
        return []
    return [
        ActionChoice(key, model.at, Aim(model.id), owner)
        for owner, key in potions_for(position, seat, rerolling=rerolling)
        if position.pack.actions[key].emergency and (owner == seat or owner not in turn.refused)
    ]


class EarlyPotion(ActionQuestion[ActionChoice | Pick]):
    """Between the monsters' deeds."""

    rule = "SD-105"
    order = orders.EARLY_POTION.key
    undoable = True

    def choices(self, position: Position, seat: int) -> list[ActionChoice | Pick]:
        potions = [] if seat in position.world.consul_turn.passed else drinkable(position, seat)
        return [picks.NOT_YET, *potions, picks.NOT_THIS_TURN] if potions else []

    def assumed(self, position: Position, seat: int) -> Pick:
        return picks.NOT_YET

    def worth_telling(self, key: str) -> bool:
        return False

    def answer(self, run: Run, seat: int, choice: ActionChoice | Pick) -> None:
        run.then(Horizon())
        if isinstance(choice, ActionChoice):
            run.then(carry_out(run.world.models[hero_tag(seat)], choice), EarlyPotion(seat))
        elif choice == picks.NOT_THIS_TURN:
            run.world.consul_turn.passed.append(seat)


def early_potions(run: Run) -> list[Step]:
    """A moment at which those who ask for it may drink."""
    return [*map(EarlyPotion, run.asking(orders.EARLY_POTION.key))]


class EmergencyPotion(ActionQuestion[ActionChoice | Pick], tag="Brace"):
    rule = "SD-105"
    order = orders.EMERGENCY.key

    attacker: str
    strength: int
    wounds: int

    def choices(self, position: Position, seat: int) -> list[ActionChoice | Pick]:
        return [picks.NO, *drinkable(position, seat)]

    def assumed(self, position: Position, seat: int) -> Pick:
        return picks.NO

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        model = guess.world.models[hero_tag(seat)]
        fatal = hearts_left(guess, model) <= self.wounds
        hurt = fatal or model.wounds >= HURT
        wanted = {orders.FATAL: fatal, orders.HURT: hurt, orders.FIRST: True}
        if not (self.wounds and wanted.get(orders.EMERGENCY.find(setting))):
            return picks.NO.key
        potions = [c for c in self.choices(guess, seat) if isinstance(c, ActionChoice)]
        return next((p for p in potions if self._helps(guess, model, p.action)), picks.NO).key

    def _helps(self, position: Position, model: Model, potion: str) -> bool:
        """Against this attack: it betters the defense, adds hearts, or lets the Hero hit back."""
        action = position.pack.actions[potion]
        if action.heal and model.wounds:
            return True
        if not action.boon:
            return False
        boosted = replace(model, boons=(*model.boons, Boon(potion, model.id)))
        before, after = (
            chance_of(position.pack.faces, defense(position, each, self.strength), self.strength)
            for each in (model, boosted)
        )
        gained = stats(position, boosted).abilities - stats(position, model).abilities
        return (
            after > before
            or (before < 1 and hearts_left(position, boosted) > hearts_left(position, model))
            or (after > 0 and Ability.BACKLASH in gained)
        )

    def worth_telling(self, key: str) -> bool:
        return key != picks.NO.key

    def answer(self, run: Run, seat: int, choice: ActionChoice | Pick) -> None:
        if isinstance(choice, ActionChoice):
            # If the potion's owner refuses, there may be another.
            again = type(self)(seat, self.attacker, self.strength, self.wounds)
            run.then(carry_out(run.world.models[hero_tag(seat)], choice), again)
