"""One monster performing a command, and whom it aims at."""

from itertools import islice

from rules.core.engine.steps import Horizon
from rules.dungeon.model.bound import ModelStep, Position, Run, Step
from rules.dungeon.model.choices import Aim, Spot, Victims
from rules.dungeon.model.dice import to_beat
from rules.dungeon.model.events import Invaded, Used
from rules.dungeon.model.lookups import board_of, by_nearness, profile, rank
from rules.dungeon.model.map.squares import each
from rules.dungeon.model.stats import CachedPosition, stats, uniques
from rules.dungeon.model.terms import Ability, Affects, Basic, Rank, Status, Twist, Usage, Verb
from rules.dungeon.model.world import Model, Piece
from rules.dungeon.play import orders
from rules.dungeon.play.combat.blows import blow_by
from rules.dungeon.play.combat.control import EndMove
from rules.dungeon.play.combat.targeting import Targeting
from rules.dungeon.play.combat.walking import Walk
from rules.dungeon.play.combat.wounds import Aftermath, heal, stand_up, start_aura
from rules.dungeon.play.combat.wrath import by_wrath
from rules.dungeon.play.consul.emergency import EmergencyPotion, early_potions
from rules.dungeon.play.consul.pursuit import pursue
from rules.dungeon.play.consul.second_chance import Assault
from rules.dungeon.play.deciding import RecurringQuestion, deciders

PREYS_ON = {Ability.VIRULENT: Status.POISON, Ability.PILE_ON: Status.KNOCKDOWN}


def _changes(position: Position, key: str, model: Model) -> bool:
    """Whether this support action would do anything to the model (SD-205, SD-206)."""
    action, immune = position.pack.actions[key], stats(position, model).immune
    afflicts = any(s not in model.statuses and s not in immune for s in action.inflicts)
    boosts = action.boon and all(boon.action != key for boon in model.boons)
    mends = ((action.mend or action.heal) and model.wounds) or (action.remedy and model.statuses)
    binds = action.binds and not model.bound
    return bool(afflicts or binds or boosts or mends or action.control or action.strips)


def _over_heroes(use: Targeting, heroes: list[Model]) -> list[Aim]:
    """Those that SD-244 allows, each for other victims, in the order of SD-R66."""
    reached = {aim: use.affected(aim, use.user.at) for aim in use.aims(*heroes)}

    def merit(aim: Aim) -> tuple[int, int, int]:
        hit = [model for model in reached[aim] if model.piece is Piece.HERO]
        first = min(map(heroes.index, hit), default=len(heroes))
        return -first, len(hit), sum(use.position.world.heroes[model.seat].wrath for model in hit)

    ranked = sorted(reached, key=merit, reverse=True)
    distinct: dict[tuple[str, ...], Aim] = {}
    for aim in ranked:
        if merit(aim)[:2] == merit(ranked[0])[:2] and any(m.in_party for m in reached[aim]):
            distinct.setdefault(tuple(m.id for m in reached[aim] if m.in_party), aim)
    return list(distinct.values())


def _aims(use: Targeting, key: str) -> list[Aim]:
    position, action = use.position, use.action
    if action.affects not in (Affects.ENEMIES, Affects.BOTH):
        friends = by_nearness(position, use.user, position.world.monsters)
        targets = [friend for friend in friends if _changes(position, key, friend)]
    elif action.area:
        return _over_heroes(use, by_wrath(position))
    else:
        targets = [m for m in by_wrath(position) if action.offensive or _changes(position, key, m)]
    return use.aims(*targets)[:1]


def strength_against(position: Position, user: Model, key: str, victim: Model) -> int:
    """Of this action of a monster's."""
    own = stats(position, user)
    stars = own.strength + position.pack.actions[key].strength
    stars += sum(each in own.abilities and s in victim.statuses for each, s in PREYS_ON.items())
    if Ability.HUBRIS in own.abilities and key == Basic.MELEE and victim.piece is Piece.HERO:
        stars += len(position.world.heroes[victim.seat].gear)
    return stars


def _advance(run: Run, model: Model, movement: int) -> Step | None:
    seats, name = deciders(run, orders.TIES), board_of(run).name
    routes = pursue(run, model, movement, ties=bool(seats))
    if len(routes) > 1:
        return EndMove(seats, model.id, [Spot(r[-1][0], name(r[-1][0]), r) for r in routes])
    return Walk(model.id, routes[0]) if routes else None


def _surge(run: Run, model: Model, key: str) -> None:
    attack = Targeting(CachedPosition(run), model, run.pack.actions[Basic.MELEE])
    if model.bound or any(map(attack.reaches, run.world.standing)):
        return
    if walk := _advance(run, model, run.pack.actions[key].surge):
        run.use(Usage.MONSTER_ACTION.of(key))
        run.then(*early_potions(run))
        with run.because(key, model.id):
            run.emit(Used(model.id, key))
            run.then(walk)


def _strike(run: Run, user: Model, key: str, victims: list[Model], area: int = 0) -> None:
    action, potions, hits = run.pack.actions[key], [], []
    if action.once:
        user.spent += (key,)
    start_aura(run, user, key)
    position, contested = CachedPosition(run), action.offensive or action.rolls
    for victim in victims:
        stars = strength_against(position, user, key, victim) if contested else None
        hits.append((blow := blow_by(position, user, key, stars), victim.id))
        if stars is not None and victim.piece is Piece.HERO:
            potions.append(EmergencyPotion(victim.seat, user.id, stars, blow.wounds))
    run.then(*early_potions(run))
    with run.because(key, user.id):
        run.emit(Used(user.id, key, tuple(victim.id for victim in victims), tuple(each(area))))
        run.then(*potions, Assault(tuple(hits)), Aftermath(), Horizon())


def _strike_aimed(run: Run, use: Targeting, key: str, aim: Aim) -> None:
    _strike(run, use.user, key, use.affected(aim, use.user.at), use.covered(aim, use.user.at))


class AimArea(RecurringQuestion[Victims]):
    rule = "SD-244"
    order = orders.TIES.key

    model: str
    action: str
    aims: list[Aim]

    def _use(self, position: Position) -> Targeting:
        user, action = position.world.models[self.model], position.pack.actions[self.action]
        return Targeting(CachedPosition(position), user, action)

    def options(self, position: Position) -> list[Victims]:
        use = self._use(position)
        hit = ((aim, use.affected(aim, use.user.at)) for aim in self.aims)
        return [Victims(tuple(m.id for m in models if m.in_party), aim) for aim, models in hit]

    def decide(self, run: Run, choice: Victims) -> None:
        _strike_aimed(run, self._use(run), self.action, choice.aim)


def _invade(run: Run, model: Model, hero: Model) -> None:
    del run.world.models[model.id]
    run.world.consul_turn.disturbed.remove(model.id)
    hero.invaders += (model.id,)
    run.emit(Invaded(model.id, hero.id))
    run.then(Aftermath(), *early_potions(run))


class UseUnique(ModelStep):
    """`action` is as printed; it is overcharged if the monster is ganged when its turn comes."""

    action: str

    def act(self, run: Run, model: Model) -> None:
        versions = self.action, run.pack.actions[self.action].overcharge
        if not (key := next((key for key in uniques(run, model) if key in versions), None)):
            return
        if run.pack.actions[key].surge:
            _surge(run, model, key)
            return
        use = Targeting(CachedPosition(run), model, run.pack.actions[key])
        if aims := _aims(use, key):
            run.use(Usage.MONSTER_ACTION.of(key))
            if len(aims) > 1 and (seats := deciders(run, orders.TIES)):
                run.then(AimArea(seats, model.id, key, aims))
            else:
                _strike_aimed(run, use, key, aims[0])


class BasicAttack(ModelStep):
    def act(self, run: Run, model: Model) -> None:
        use = Targeting(CachedPosition(run), model, run.pack.actions[Basic.MELEE])
        heroes = filter(use.reaches, by_wrath(run))
        if victims := list(heroes if Twist.FRENZY in run.world.twists else islice(heroes, 1)):
            run.use(Usage.MONSTER_ATTACK.of(model.kind))
            if profile(run, model).invades:
                _invade(run, model, victims[0])
            else:
                _strike(run, model, Basic.MELEE.value, victims)


class BasicAttacks(ModelStep):
    """Its action points are counted after any signature action (SD-R62)."""

    def act(self, run: Run, model: Model) -> None:
        run.then(*(BasicAttack(model.id) for _ in range(stats(run, model).actions)))


class Obey(ModelStep):
    verb: Verb

    def act(self, run: Run, model: Model) -> None:
        turn = run.world.consul_turn
        moving = self.verb in (Verb.MOVE, Verb.RUN)
        if Status.KNOCKDOWN in model.statuses:
            if moving:
                stand_up(run, model)
        elif moving:
            movement = stats(run, model).move * (2 if self.verb is Verb.RUN else 1)
            walk = _advance(run, model, movement)
            turn.moved.append(model.id)
            if walk:
                run.then(walk, *early_potions(run))
        elif self.verb is Verb.VIGOR:
            if stats(run, model).armour >= to_beat(len(model.statuses)):
                heal(run, model, statuses=[s for s in Status if s in model.statuses][:1])
        elif rank(run, model) is not Rank.MINION:
            self._attack(run, model, turn.card)

    def _attack(self, run: Run, model: Model, card: str | None) -> None:
        keys, actions = stats(run, model).uniques, run.pack.actions
        if self.verb is Verb.UNIQUE:
            run.then(*(UseUnique(model.id, key) for key in keys))
            return
        commanded = card and Verb.UNIQUE in dict(run.pack.commands[card].commands)
        signatures = (key for key in keys if actions[key].signature and not commanded)
        run.then(*(UseUnique(model.id, key) for key in signatures), BasicAttacks(model.id))
