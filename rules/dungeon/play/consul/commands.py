"""One monster performing Move, Unique or Fight."""

from rules.core.engine.steps import Step
from rules.dungeon.model.events import Used
from rules.dungeon.model.lookups import rank, still
from rules.dungeon.model.map.squares import each
from rules.dungeon.model.stats import stats, uniques
from rules.dungeon.model.terms import Ability, Basic, Rank, Status, Twist, Verb
from rules.dungeon.model.world import Model, Play, Table
from rules.dungeon.play.combat.blows import Volley, blow_by
from rules.dungeon.play.combat.targeting import affected, can_target, covered
from rules.dungeon.play.combat.walking import Walk
from rules.dungeon.play.combat.wounds import Aftermath, heal, stand_up, start_aura
from rules.dungeon.play.combat.wrath import by_wrath
from rules.dungeon.play.consul.aiming import aim_for
from rules.dungeon.play.consul.emergency import Brace
from rules.dungeon.play.consul.pursuit import pursue


def strength_against(table: Table, user: Model, victim: Model) -> int:
    own = stats(table, user)
    return own.strength + (Ability.VIRULENT in own.abilities and Status.POISON in victim.statuses)


def _strike(run: Play, user: Model, key: str, victims: list[Model], area: int = 0) -> None:
    action, warnings, hits = run.pack.actions[key], [], []
    run.emit(Used(user.id, key, tuple(victim.id for victim in victims), tuple(each(area))))
    user.spent += (key,) * action.once
    start_aura(run, user, key)
    for victim in victims:
        stars = strength_against(run, user, victim) if action.offensive or action.rolls else None
        hits.append((blow := blow_by(run, user, key, stars), victim.id))
        if stars is not None and rank(run, victim) is Rank.HERO:
            warnings.append(Brace(victim.seat, user.id, stars or 0, blow.wounds))
    run.then(*warnings, Volley(tuple(hits)), Aftermath())


class UseUnique(Step):
    """`action` is as printed; it is overcharged if the monster is ganged when its turn comes."""

    model: str
    action: str

    def run(self, run: Play) -> None:
        if not (user := run.world.models.get(self.model)):
            return
        table = still(run)
        usable = {self.action, run.pack.actions[self.action].overcharge} & set(uniques(table, user))
        if usable and (aim := aim_for(table, user, key := str(usable.pop()))):
            action = run.pack.actions[key]
            victims = affected(table, user, action, aim)
            _strike(run, user, key, victims, covered(table, user, action, aim))


class BasicAttack(Step):
    model: str

    def run(self, run: Play) -> None:
        if not (user := run.world.models.get(self.model)):
            return
        table, action = still(run), run.pack.actions[Basic.MELEE]
        heroes = (hero for hero in by_wrath(table) if can_target(table, user, action, hero))
        victims = (
            list(heroes)
            if Twist.FRENZY in run.world.twists
            else [*filter(None, [next(heroes, None)])]
        )
        if victims:
            _strike(run, user, Basic.MELEE.value, victims)


class BasicAttacks(Step):
    """Its action points are counted after any signature action (SD-R62)."""

    model: str

    def run(self, run: Play) -> None:
        if user := run.world.models.get(self.model):
            run.then(*(BasicAttack(user.id) for _ in range(stats(run, user).actions)))


class Obey(Step):
    model: str
    verb: Verb

    def run(self, run: Play) -> None:
        turn, model = run.world.consul, run.world.models.get(self.model)
        if not (turn and model):
            return
        moving = self.verb in (Verb.MOVE, Verb.RUN)
        if Status.KNOCKDOWN in model.statuses:
            if moving:
                stand_up(run, model)
        elif moving:
            route = pursue(run, model, running=self.verb is Verb.RUN)
            turn.moved.append(model.id)
            run.then(*[Walk(model.id, route)] * bool(route))
        elif self.verb is Verb.VIGOR:
            worst = [status for status in Status if status in model.statuses][:1]
            heal(run, model, statuses=worst * (stats(run, model).armour > len(model.statuses)))
        elif rank(run, model) is not Rank.MINION:
            self._act(run, model, turn.card)

    def _act(self, run: Play, model: Model, card: str | None) -> None:
        keys, actions = stats(run, model).uniques, run.pack.actions
        if self.verb is Verb.UNIQUE:
            run.then(*(UseUnique(model.id, key) for key in keys))
            return
        commanded = card and any(
            verb is Verb.UNIQUE for verb, _ in run.pack.commands[card].commands
        )
        signatures = (key for key in keys if actions[key].signature and not commanded)
        run.then(*(UseUnique(model.id, key) for key in signatures), BasicAttacks(model.id))
