"""An action reaching one model: its defense, the wound, and the effects."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec import Struct

from rules.core.engine.choices import Pick
from rules.core.engine.questions import SeatQuestion
from rules.core.engine.steps import Step
from rules.dungeon.model.dice import Odds
from rules.dungeon.model.events import Discarded, Purpose
from rules.dungeon.model.lookups import rank, still
from rules.dungeon.model.stats import defense, stats
from rules.dungeon.model.terms import Ability, Area, Rank, Status
from rules.dungeon.model.world import Boon, Model, Play, Table
from rules.dungeon.play import orders
from rules.dungeon.play.combat import control
from rules.dungeon.play.combat.gifts import Heal
from rules.dungeon.play.combat.rolling import roll
from rules.dungeon.play.combat.wounds import Cause, afflict, heal, wound
from rules.dungeon.play.decks import discard
from rules.dungeon.play.worth import worth


class Blow(Struct, frozen=True):
    """Fixed as the action is used, so that an area hits everyone at once (SD-239)."""

    user: str
    """A model, or a trap's card."""
    action: str
    stars: int | None
    """The offense; None if there is no defense against it."""
    wounds: int = 0
    statuses: tuple[Status, ...] = ()
    spread: bool = False
    seat: int | None = None
    """Who earns any wrath."""


def blow_by(table: Table, user: Model, key: str, stars: int | None) -> Blow:
    action, own = table.pack.actions[key], stats(table, user)
    wounds = max(action.wounds, 1 + (Ability.MASSIVE in own.abilities)) * action.offensive
    statuses = (*action.inflicts, *(own.inflicts if action.offensive else ()))
    seat = user.seat if user.in_party else None
    return Blow(user.id, key, stars, wounds, statuses, bool(action.area), seat)


class Volley(Step):
    """All of an action's blows. How each model stands is noted before any lands (SD-239)."""

    hits: tuple[tuple[Blow, str], ...]

    def run(self, run: Play) -> None:
        table, landings = still(run), []
        for blow, tag in self.hits:
            if model := run.world.models.get(tag):
                own, action, odds = stats(table, model), run.pack.actions[blow.action], None
                if model.in_party and blow.stars is not None:
                    named = None if action.offensive or blow.seat is not None else action.rolls
                    odds = defense(table, model, blow.stars, named)
                backlash, immune = Ability.BACKLASH in own.abilities, tuple(sorted(own.body.immune))
                landings.append(Land(blow, tag, own.armour, odds, backlash, immune))
        run.then(*landings)


class Land(Step):
    blow: Blow
    model: str
    armour: int
    odds: Odds | None
    """A party model's defense."""
    backlash: bool
    immune: tuple[Status, ...]

    def _holds(self, run: Play, model: Model) -> bool:
        blow = self.blow
        if blow.stars is None or self.odds is None:
            return blow.stars is not None and blow.stars <= self.armour
        return roll(run, model, self.odds, Purpose.DEFENSE, blow.stars, blow.action, blow.user).won

    def run(self, run: Play) -> None:
        blow, models = self.blow, run.world.models
        if not (model := models.get(self.model)):
            return
        if not self._holds(run, model):
            if blow.wounds:
                cause = Cause(blow.user, blow.seat)
                model = wound(run, model, blow.wounds, cause, spread=blow.spread)
            if model.id in models:
                spared = self.immune if model.id == self.model else ()
                afflict(run, model, (status for status in blow.statuses if status not in spared))
                _effects(run, blow, model)
        elif blow.wounds and blow.user in models and self.backlash:
            seat = model.seat if model.in_party else None
            wound(run, models[blow.user], 1, Cause(Ability.BACKLASH, seat, loot=False))


def _effects(run: Play, blow: Blow, model: Model) -> None:
    action = run.pack.actions[blow.action]
    if action.boon and action.area is not Area.AURA:
        others = [boon for boon in model.boons if boon.action != blow.action]
        model.boons = (*others, Boon(blow.action, blow.user))
    if model.id[0] == "M":
        heal(run, model, action.mend + action.heal)
    steps: list[Step] = []
    if action.heal and model.in_party:
        steps.append(Heal(model.seat, model.id, action.heal))
    if action.strips and rank(run, model) is Rank.HERO:
        steps.append(Strip(model.seat))
    if action.control:
        steps.append(control.Force(blow.user, model.id, action.control, action.distance))
    run.then(*steps)


class Strip(SeatQuestion):
    rule: ClassVar = "SD-R46"
    order: ClassVar = orders.STRIP.key

    def choices(self, position: Table, seat: int) -> Sequence[Pick]:
        hero = position.world.heroes[seat]
        cards = [card for card in hero.gear.values() if not position.pack.gear[card].cursed]
        return [
            Pick(card) for card in sorted(cards, key=lambda c: worth(position.pack, hero.kind, c))
        ]

    def by_order(self, guess: Play, seat: int, setting: str) -> str:
        return self.choices(guess, seat)[0].key

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        del run.world.heroes[seat].gear[run.pack.gear[choice.name].slot]
        discard(run, [choice.name])
        run.emit(Discarded((choice.name,), seat))
