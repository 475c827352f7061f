"""Hearts and potion tokens to hand out, and Heal."""

from collections.abc import Sequence
from itertools import combinations
from typing import ClassVar

from rules.core.engine.choices import Choice, Pick
from rules.core.engine.questions import SeatQuestion
from rules.dungeon.model.events import PotionGained
from rules.dungeon.model.stats import body, hearts_left
from rules.dungeon.model.terms import Status
from rules.dungeon.model.world import Model, Play, Table, hero_tag
from rules.dungeon.play import orders
from rules.dungeon.play.combat.wounds import heal

STATUS_NEED = {Status.FIRE: 5, Status.POISON: 2.5, Status.KNOCKDOWN: 1.8, Status.BANE: 2}


class Cure(Choice, frozen=True):
    model: str
    wounds: int = 0
    statuses: tuple[Status, ...] = ()

    @property
    def key(self) -> str:
        return f"{self.model}:{'+'.join(self.statuses) or 'wound'}"


def need(table: Table, cure: Cure) -> float:
    left = hearts_left(table, table.world.models[cure.model])
    return cure.wounds * 6 / max(1, left) + sum(STATUS_NEED.get(s, 1.2) for s in cure.statuses)


def cures(model: Model, most: int) -> list[Cure]:
    """Wounds or statuses, not a mix (SD-R37)."""
    statuses = [status for status in Status if status in model.statuses]
    some = combinations(statuses, min(most, len(statuses))) if statuses else ()
    wounds = [Cure(model.id, min(most, model.wounds))] * bool(model.wounds)
    return wounds + [Cure(model.id, 0, chosen) for chosen in some]


class Gift(SeatQuestion):
    order: ClassVar = orders.GIFTS.key
    undoable: ClassVar = True
    branching: ClassVar = False

    def by_order(self, guess: Play, seat: int, setting: str) -> str:
        keys = [choice.key for choice in self.choices(guess, seat)]
        own = (key for key in keys if setting == "me" and key.startswith(hero_tag(seat)))
        return next(own, keys[0])

    def worth_telling(self, key: str) -> bool:
        return False


class GiveHeart(Gift):
    rule: ClassVar = "SD-050"

    def choices(self, position: Table, seat: int) -> Sequence[Cure]:
        heroes = (position.world.models[hero_tag(each)] for each in position.world.living)
        found = [cure for hero in heroes for cure in cures(hero, 1)]
        return sorted(found, key=lambda cure: -need(position, cure))

    def answer(self, run: Play, seat: int, choice: Cure) -> None:
        heal(run, run.world.models[choice.model], choice.wounds, choice.statuses)


class Heal(GiveHeart):
    """The recipient's choice."""

    rule: ClassVar = "SD-223"

    model: str
    most: int

    def choices(self, position: Table, seat: int) -> Sequence[Cure]:
        model = position.world.models.get(self.model)
        return sorted(cures(model, self.most), key=lambda c: -need(position, c)) if model else []


class GivePotion(Gift):
    rule: ClassVar = "SD-051"

    def choices(self, position: Table, seat: int) -> Sequence[Pick]:
        world = position.world
        heroes = (world.models[hero_tag(each)] for each in world.living)
        able = [m for m in heroes if world.heroes[m.seat].potions < body(position, m).capacity]
        able.sort(
            key=lambda model: (world.heroes[model.seat].potions, hearts_left(position, model))
        )
        return [Pick(model.id) for model in able]

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        owner = run.world.models[choice.name].seat
        run.world.heroes[owner].potions += 1
        run.emit(PotionGained(owner))
