"""Hearts and potion tokens to hand out, and Heal."""

from collections.abc import Iterable
from itertools import combinations

from rules.core.engine.choices import Pick
from rules.dungeon.model import picks
from rules.dungeon.model.bound import C, MinorQuestion, Position, Run, Step
from rules.dungeon.model.choices import Cure
from rules.dungeon.model.dice import HEART, POTION
from rules.dungeon.model.events import PotionGained, Rolled
from rules.dungeon.model.stats import hearts_left, stats
from rules.dungeon.model.terms import Ability, Status
from rules.dungeon.model.world import Model, hero_tag, index_of
from rules.dungeon.play import orders
from rules.dungeon.play.combat.wounds import heal

STATUS_NEED = {Status.FIRE: 5, Status.POISON: 2.5, Status.KNOCKDOWN: 1.8, Status.BANE: 2}


def need(position: Position, cure: Cure) -> float:
    left = hearts_left(position, position.world.models[cure.model])
    return cure.wounds * 6 / max(1, left) + sum(STATUS_NEED.get(s, 1.2) for s in cure.statuses)


def cures(position: Position, models: Iterable[Model], most: int) -> list[Cure]:
    """Wounds or statuses, not a mix (SD-R37); the most needed first."""
    found = []
    for model in models:
        if model.wounds:
            found.append(Cure(model.id, min(most, model.wounds)))
        if statuses := [status for status in Status if status in model.statuses]:
            some = combinations(statuses, min(most, len(statuses)))
            found += (Cure(model.id, 0, chosen) for chosen in some)
    return sorted(found, key=lambda cure: -need(position, cure))


class Gift(MinorQuestion[C]):
    order = orders.GIFTS.key

    def recipient(self, choice: C) -> str:
        raise NotImplementedError

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        choices = self.choices(guess, seat)
        own = [choice for choice in choices if self.recipient(choice) == hero_tag(seat)]
        return (own if own and setting == orders.ME.key else choices)[0].key


class GiveHeart(Gift[Cure]):
    rule = "SD-050"

    def choices(self, position: Position, seat: int) -> list[Cure]:
        return cures(position, position.world.standing, 1)

    def recipient(self, choice: Cure) -> str:
        return choice.model

    def answer(self, run: Run, seat: int, choice: Cure) -> None:
        heal(run, run.world.models[choice.model], choice.wounds, choice.statuses)


class Heal(GiveHeart):
    """The recipient's choice."""

    rule = "SD-223"

    model: str
    most: int

    def choices(self, position: Position, seat: int) -> list[Cure]:
        model = position.world.models.get(self.model)
        return cures(position, [model], self.most) if model else []

    def assumed(self, position: Position, seat: int) -> Cure:
        return max(self.choices(position, seat), key=lambda cure: cure.wounds + len(cure.statuses))


class GivePotion(Gift[Pick]):
    rule = "SD-051"

    def choices(self, position: Position, seat: int) -> list[Pick]:
        held = [hero.potions for hero in position.world.heroes]
        able = [m for m in position.world.standing if held[m.seat] < stats(position, m).capacity]
        able.sort(key=lambda model: (held[model.seat], hearts_left(position, model)))
        return [Pick(model.id) for model in able]

    def recipient(self, choice: Pick) -> str:
        return choice.name

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        run.world.heroes[index_of(choice.name)].potions += 1
        run.emit(PotionGained(index_of(choice.name)))


class HeartOrPotion(Gift[Cure | Pick]):
    """A heart that a Hero with Alchemy has rolled."""

    rule = "SD-R79"

    def choices(self, position: Position, seat: int) -> list[Cure | Pick]:
        room = Pick(hero_tag(seat)) in GivePotion(seat).choices(position, seat)
        return [*GiveHeart(seat).choices(position, seat), *([picks.BREW] if room else [])]

    def recipient(self, choice: Cure | Pick) -> str:
        return choice.model if isinstance(choice, Cure) else hero_tag(self.seat)

    def answer(self, run: Run, seat: int, choice: Cure | Pick) -> None:
        if isinstance(choice, Cure):
            GiveHeart(seat).answer(run, seat, choice)
        else:
            GivePotion(seat).answer(run, seat, Pick(hero_tag(seat)))


def gifts(seat: int, hearts: int, potions: int = 0) -> list[Step]:
    return [*(GiveHeart(seat) for _ in range(hearts)), *(GivePotion(seat) for _ in range(potions))]


def winnings(position: Position, roller: Model, rolled: Rolled) -> list[Step]:
    """The hearts and potions of a roll that has beaten an enemy."""
    symbols = "".join(rolled.dice)
    heart = HeartOrPotion if Ability.ALCHEMY in stats(position, roller).abilities else GiveHeart
    kinds = [heart] * symbols.count(HEART) + [GivePotion] * symbols.count(POTION)
    return [kind(roller.seat) for kind in kinds]
