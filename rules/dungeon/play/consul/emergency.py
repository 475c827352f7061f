"""Emergency potions, once an attack's target is known (SD-R44)."""

from msgspec.structs import replace

from rules.core.engine.choices import Pick
from rules.dungeon.model import picks
from rules.dungeon.model.bound import Position, Run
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


class EmergencyPotion(ActionQuestion[ActionChoice | Pick], tag="Brace"):
    rule = "SD-105"
    order = orders.EMERGENCY.key

    attacker: str
    strength: int
    wounds: int

    def choices(self, position: Position, seat: int) -> list[ActionChoice | Pick]:
        turn, model = position.world.consul_turn, position.world.hero(seat)
        if not model or seat in turn.drank or Status.KNOCKDOWN in model.statuses:
            return []
        found: list[ActionChoice | Pick] = [picks.NO]
        for owner, key in potions_for(position, seat):
            if position.pack.actions[key].emergency and (
                owner == seat or owner not in turn.refused
            ):
                found.append(ActionChoice(key, model.at, Aim(model.id), owner))
        return found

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
            again = EmergencyPotion(seat, self.attacker, self.strength, self.wounds)
            run.then(carry_out(run.world.models[hero_tag(seat)], choice), again)
