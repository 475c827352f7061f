"""A Hero's say in its own defense and healing, for a player who asks for it."""

from collections.abc import Iterable, Iterator

from rules.core.engine.choices import Pick
from rules.dungeon.model import picks
from rules.dungeon.model.bound import MinorQuestion, Position, Run, Step
from rules.dungeon.model.choices import Guard
from rules.dungeon.model.lookups import profile
from rules.dungeon.model.stats import defense, stats
from rules.dungeon.model.terms import Ability
from rules.dungeon.model.world import Piece
from rules.dungeon.play import orders
from rules.dungeon.play.combat.blows import Landing
from rules.dungeon.play.combat.wounds import toughen


class Defend(MinorQuestion[Guard]):
    """It lies on the agenda just above the blow that it is about."""

    rule = "SD-213"
    order = orders.DEFENSE.key

    strength: int
    guards: list[Guard]

    def choices(self, position: Position, seat: int) -> list[Guard]:
        return self.guards

    def answer(self, run: Run, seat: int, choice: Guard) -> None:
        landing = run.agenda[-1]
        assert isinstance(landing, Landing)
        landing.odds = choice.odds


def guarded(run: Run, landings: Iterable[Landing]) -> Iterator[Step]:
    """Each blow, after any question of how to defend against it."""
    asking = run.asking(orders.DEFENSE.key)
    for landing in landings:
        model, stars = run.world.models[landing.model], landing.blow.stars
        offensive = run.pack.actions[landing.blow.action].offensive
        if model.piece is Piece.HERO and model.seat in asking and offensive and stars is not None:
            guards = [Guard(a, defense(run, model, stars, a)) for a in profile(run, model).defends]
            yield Defend(model.seat, stars, sorted(guards, key=lambda g: g.odds != landing.odds))
        yield landing


class UseTough(MinorQuestion[Pick]):
    rule = "SD-235"
    order = orders.DEFENSE.key

    def choices(self, position: Position, seat: int) -> list[Pick]:
        model = position.world.actor
        able = model and model.wounds and Ability.TOUGH in stats(position, model).abilities
        return [picks.YES, picks.NO] if able else []

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        if choice == picks.YES and (model := run.world.actor):
            toughen(run, model)
