"""Emergency potions, once an attack's target is known (SD-R44)."""

from collections.abc import Sequence
from typing import ClassVar

from rules.core.prompts import Choice
from rules.core.steps import SeatAsk
from rules.dungeon import orders
from rules.dungeon.combat.targeting import Aim
from rules.dungeon.heroes.deeds import potions_for
from rules.dungeon.heroes.plans import Deed
from rules.dungeon.heroes.using import NO, carry_out
from rules.dungeon.stats import hearts_left
from rules.dungeon.terms import Status
from rules.dungeon.world import Play, Table, hero_tag

HURT = 2


class Brace(SeatAsk):
    rule: ClassVar = "SD-105"
    order: ClassVar = orders.EMERGENCY.key

    attacker: str
    strength: int
    wounds: int

    def choices(self, scene: Table, seat: int) -> Sequence[Choice]:
        world, model = scene.world, scene.world.hero(seat)
        assert world.consul
        if not model or seat in world.consul.drank or Status.KNOCKDOWN in model.statuses:
            return []
        return [
            NO,
            *(
                Deed(key, model.at, Aim(model.id), owner)
                for owner, key in potions_for(scene, seat)
                if scene.pack.actions[key].emergency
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
        active = [boon.action for boon in model.boons]
        fresh = (
            c for c in self.choices(guess, seat) if isinstance(c, Deed) and c.action not in active
        )
        return (
            next(fresh, NO) if self.wounds and wanted.get(orders.EMERGENCY.find(setting)) else NO
        ).key

    def worth_telling(self, key: str) -> bool:
        return key != NO.key

    def answer(self, run: Play, seat: int, choice: Choice) -> None:
        if isinstance(choice, Deed):
            # If the potion's owner refuses, there may be another.
            again = Brace(seat, self.attacker, self.strength, self.wounds)
            run.then(carry_out(run.world.models[hero_tag(seat)], choice), again)
