"""Emergency potions, once an attack's target is known (SD-R44)."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from rules.core.engine.choices import Choice
from rules.core.engine.questions import SeatQuestion
from rules.dungeon.model.dice import chance_of
from rules.dungeon.model.stats import defense, hearts_left, stats
from rules.dungeon.model.terms import Ability, Status
from rules.dungeon.model.world import Boon, Model, Play, Table, hero_tag
from rules.dungeon.play import orders
from rules.dungeon.play.combat.targeting import Aim
from rules.dungeon.play.heroes.actions import potions_for
from rules.dungeon.play.heroes.choices import Deed
from rules.dungeon.play.heroes.using import NO, carry_out

HURT = 2


class Brace(SeatQuestion):
    rule: ClassVar = "SD-105"
    order: ClassVar = orders.EMERGENCY.key

    attacker: str
    strength: int
    wounds: int

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        world, model = position.world, position.world.hero(seat)
        assert world.consul
        if not model or seat in world.consul.drank or Status.KNOCKDOWN in model.statuses:
            return []
        return [
            NO,
            *(
                Deed(key, model.at, Aim(model.id), owner)
                for owner, key in potions_for(position, seat)
                if position.pack.actions[key].emergency
                and (owner == seat or owner not in world.consul.refused)
            ),
        ]

    def by_order(self, guess: Play, seat: int, setting: str) -> str:
        model = guess.world.models[hero_tag(seat)]
        fatal = hearts_left(guess, model) <= self.wounds
        wanted = {
            orders.FATAL: fatal,
            orders.HURT: fatal or model.wounds >= HURT,
            orders.FIRST: True,
        }
        if not (self.wounds and wanted.get(orders.EMERGENCY.find(setting))):
            return NO.key
        potions = (choice for choice in self.choices(guess, seat) if isinstance(choice, Deed))
        return next((p for p in potions if self._helps(guess, model, p.action)), NO).key

    def _helps(self, table: Table, model: Model, potion: str) -> bool:
        """Against this attack: it betters the defense, adds hearts, or lets the Hero hit back."""
        action = table.pack.actions[potion]
        if action.heal and model.wounds:
            return True
        if not action.boon:
            return False
        boosted = replace(model, boons=(*model.boons, Boon(potion, model.id)))
        before, after = (
            chance_of(table.pack.faces, defense(table, each, self.strength), self.strength)
            for each in (model, boosted)
        )
        gained = stats(table, boosted).abilities - stats(table, model).abilities
        return (
            after > before
            or (before < 1 and hearts_left(table, boosted) > hearts_left(table, model))
            or (after > 0 and Ability.BACKLASH in gained)
        )

    def worth_telling(self, key: str) -> bool:
        return key != NO.key

    def answer(self, run: Play, seat: int, choice: Choice) -> None:
        if isinstance(choice, Deed):
            # If the potion's owner refuses, there may be another.
            again = Brace(seat, self.attacker, self.strength, self.wounds)
            run.then(carry_out(run.world.models[hero_tag(seat)], choice), again)
