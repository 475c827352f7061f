"""An action reaching one model: its defense, the wound, and the effects."""

from collections.abc import Iterator
from typing import Self

from msgspec import Struct

from rules.core.engine.choices import Pick
from rules.dungeon.model.bound import Position, Run, SeatQuestion, Step
from rules.dungeon.model.content import Action
from rules.dungeon.model.dice import Odds, Roll, to_beat
from rules.dungeon.model.events import Discarded, Hit, Plundered, Purpose, Rolled
from rules.dungeon.model.stats import defense, stats
from rules.dungeon.model.terms import Ability, Area, Status
from rules.dungeon.model.world import Boon, Model, Piece
from rules.dungeon.play import orders
from rules.dungeon.play.combat.gifts import Heal
from rules.dungeon.play.combat.wounds import WoundSource, afflict, bind, heal, wound
from rules.dungeon.play.decks import discard
from rules.dungeon.play.worth import loss, worth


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
    pulls: int = 0
    grinds: bool = False
    binds: bool = False


def blow_by(position: Position, user: Model, key: str, stars: int | None) -> Blow:
    action, own = position.pack.actions[key], stats(position, user)
    wounds, statuses = 0, action.inflicts
    if action.offensive:
        wounds = max(action.wounds, 2 if Ability.MASSIVE in own.abilities else 1)
        statuses += own.inflicts
    seat = user.seat if user.in_party else None
    binds = action.binds or (action.offensive and Ability.BINDING in own.abilities)
    pulls, grinds = (own.pulls, Ability.GRIND in own.abilities) if wounds else (0, False)
    spread = bool(action.area)
    return Blow(
        user.id, key, stars, wounds, statuses, spread, seat, pulls=pulls, grinds=grinds, binds=binds
    )


def roll(run: Run, model: str, dice: Roll, purpose: Purpose, action: str, foe: str = "") -> Rolled:
    """A party model's. `foe` is the attacker or the trap's card, in a defense."""
    # A forecast tells that a trap fires, and has no use for what its dice then do.
    stars, faces, twice = dice.throw(run.roll) if foe in run.pack.explore else run.throw(dice)
    rolled = Rolled(model, purpose, faces, stars, min(dice.thresholds), action, foe, rerolled=twice)
    roller, actions = run.world.models[model], run.pack.actions
    roller.boons = tuple(boon for boon in roller.boons if not actions[boon.action].fleeting)
    return record(run, rolled)


def record(run: Run, rolled: Rolled) -> Rolled:
    run.emit(rolled)
    if run.world.consul:
        run.world.rolls.append(rolled)
    return rolled


class Landing(Step):
    """A blow, with how its target stood before any blow of that action landed (SD-239)."""

    blow: Blow
    model: str
    armour: int
    odds: Odds | None
    """A party model's defense."""
    backlash: bool
    immune: tuple[Status, ...]

    @classmethod
    def of(cls, position: Position, blow: Blow, model: Model) -> Self:
        own, action, odds = stats(position, model), position.pack.actions[blow.action], None
        if model.in_party and blow.stars is not None:
            named = None if action.offensive or blow.seat is not None else action.rolls
            odds = defense(position, model, blow.stars, named)
        backlash = Ability.BACKLASH in own.abilities
        return cls(blow, model.id, own.armour, odds, backlash, tuple(sorted(own.immune)))

    def _holds(self, run: Run) -> bool:
        blow = self.blow
        if blow.stars is None:
            return False
        if self.odds is None:
            return blow.stars < to_beat(self.armour)
        dice = Roll(run.pack.faces, self.odds, [blow.stars])
        return roll(run, self.model, dice, Purpose.DEFENSE, blow.action, blow.user).won

    def run(self, run: Run) -> None:
        if model := run.world.models.get(self.model):
            self.resolve(run, model, held=self._holds(run))

    def _wound(self, run: Run, model: Model) -> Model:
        """Returns who took it."""
        blow, tally = self.blow, run.world.tally
        kills, source = tally.kills, WoundSource(blow.user, blow.seat)
        victim = wound(run, model, blow.wounds, source, spread=blow.spread)
        taken = blow.seat is not None and not model.in_party and tally.kills == kills
        if taken and run.pack.actions[blow.action].plunders:
            tally.kills += 1
            run.emit(Plundered(victim.id))
        return victim

    def resolve(self, run: Run, model: Model, *, held: bool) -> None:
        blow, models = self.blow, run.world.models
        if not held:
            run.emit(Hit(model.id))
            if blow.wounds:
                model = self._wound(run, model)
                if run.pack.actions[blow.action].drains and blow.user in models:
                    heal(run, models[blow.user], 1)
            if model.id in models:
                spared = self.immune if model.id == self.model else ()
                afflict(run, model, (status for status in blow.statuses if status not in spared))
                run.then(*self.effects(run, run.pack.actions[blow.action], model))
        elif blow.wounds and blow.user in models and self.backlash:
            seat = model.seat if model.in_party else None
            with run.because(Ability.BACKLASH, model.id):
                wound(run, models[blow.user], 1, WoundSource(Ability.BACKLASH, seat, loot=False))

    def effects(self, run: Run, action: Action, model: Model) -> Iterator[Step]:
        """Apply those that need no choice, and give the steps for the rest."""
        if action.boon and action.area is not Area.AURA:
            others = [boon for boon in model.boons if boon.action != self.blow.action]
            model.boons = (*others, Boon(self.blow.action, self.blow.user))
        if self.blow.binds:
            bind(run, model)
        if model.piece is Piece.MONSTER:
            worst = [status for status in Status if status in model.statuses][: action.remedy]
            heal(run, model, action.mend + action.heal, worst)
        if action.heal and model.in_party:
            yield Heal(model.seat, model.id, action.heal)
        if (action.strips or self.blow.grinds) and model.piece is Piece.HERO:
            yield Strip(model.seat)


class Strip(SeatQuestion[Pick]):
    rule = "SD-R46"
    order = orders.STRIP.key

    def choices(self, position: Position, seat: int) -> list[Pick]:
        pack, hero = position.pack, position.world.heroes[seat]
        cards = [card for card in hero.gear.values() if not pack.gear[card].cursed]
        cards.sort(key=lambda c: (loss(position, seat, [c]).fatal, worth(pack, hero.kind, c)))
        return [Pick(card) for card in cards]

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        del run.world.heroes[seat].gear[run.pack.gear[choice.name].slot]
        discard(run, [choice.name])
        run.emit(Discarded((choice.name,), seat))
