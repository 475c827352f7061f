"""Wounds, statuses, destruction, and the end of the game."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rules.core.engine.steps import Step
from rules.dungeon.model.events import (
    Afflicted,
    Destroyed,
    Dropped,
    Ended,
    Healed,
    StoodUp,
    Wounded,
)
from rules.dungeon.model.influences import gang_mates
from rules.dungeon.model.lookups import BOARDS, board_of, can_part, profile, rank, squares
from rules.dungeon.model.map.board import Board, Gait
from rules.dungeon.model.map.squares import BASES, LARGE, crow_flight, each, inside
from rules.dungeon.model.stats import body, hearts_left, stats
from rules.dungeon.model.terms import Ability, Area, Find, Rank, Status, Twist
from rules.dungeon.model.world import Model, Play, Table, Token, number, pet_tag
from rules.dungeon.play.combat.placing import change_form, relocate
from rules.dungeon.play.combat.wrath import Earn

KILL_WRATH = {Rank.ELITE: 1, Rank.MINION: 1, Rank.MINI_BOSS: 2, Rank.POINT: 2}
ON_FOOT = {size: Gait(size) for size in BASES}


class Cause(NamedTuple):
    name: str
    """As in the event `Wounded`."""
    seat: int | None = None
    """Who earns any wrath."""
    loot: bool = True


def expendable(table: Table, model: Model) -> Model:
    """Who takes a wound meant for this model (SD-164, SD-R61)."""
    minions = [mate for mate in gang_mates(table, model) if rank(table, mate) is Rank.MINION]

    def turn(minion: Model) -> tuple[int, int, int]:
        away = board_of(table).distance(squares(table, model), squares(table, minion))
        return away, -minion.wounds, number(minion.id)

    return min(minions, key=turn, default=model)


def wound(run: Play, model: Model, wounds: int, cause: Cause, *, spread: bool = False) -> Model:
    """Returns who took it. With `spread`, as for an area or a trap, no minion is expended."""
    victim = model if spread else expendable(run, model)
    victim.wounds += wounds
    run.emit(Wounded(victim.id, wounds, cause.name, None if victim is model else model.id))
    if hearts_left(run, victim) <= 0:
        destroy(run, victim, cause)
    return victim


def afflict(run: Play, model: Model, statuses: Iterable[Status]) -> None:
    for status in statuses:
        if status not in model.statuses and status not in body(run, model).immune:
            model.statuses += (status,)
            run.emit(Afflicted(model.id, status))


def heal(run: Play, model: Model, wounds: int = 0, statuses: Iterable[Status] = ()) -> None:
    wounds, cleared = (
        min(int(wounds), model.wounds),
        tuple(s for s in statuses if s in model.statuses),
    )
    if wounds or cleared:
        model.wounds -= wounds
        model.statuses = tuple(status for status in model.statuses if status not in cleared)
        run.emit(Healed(model.id, wounds, cleared))


def stand_up(run: Play, model: Model) -> None:
    model.statuses = tuple(status for status in model.statuses if status != Status.KNOCKDOWN)
    run.emit(StoodUp(model.id))


def burn(run: Play, model: Model) -> None:
    if Status.FIRE in model.statuses:
        wound(run, model, 1, Cause(Status.FIRE))


def start_aura(run: Play, user: Model, key: str) -> None:
    if run.pack.actions[key].area is Area.AURA and key not in user.auras:
        user.auras += (key,)


def end_boons(run: Play, user: str) -> None:
    for model in run.world.models.values():
        if model.boons:
            model.boons = tuple(boon for boon in model.boons if boon.user != user)
        if model.id == user:
            model.auras = ()


def _drop(run: Play, find: Find, model: Model, seat: int | None = None) -> None:
    world = run.world
    actor = world.activation and world.models.get(world.activation.model)
    at = min(each(squares(run, model)), key=lambda at: crow_flight(at, actor.at if actor else 0))
    world.tokens[world.new_tag("T")] = Token(find, at, seat)
    run.emit(Dropped(find, at))


def _fall(run: Play, model: Model) -> None:
    world, hero = run.world, run.world.heroes[model.seat]
    hero.wrath = 0
    _drop(run, Find.SKULL, model, model.seat)
    world.models.pop(pet_tag(model.seat), None)
    if hero.pet and can_part(run, model.seat, hero.pet) and hero.pet not in world.backpack:
        world.backpack.append(hero.pet)


def _count_kill(run: Play, model: Model, cause: Cause, *, significant: bool) -> None:
    world, own = run.world, profile(run, model)
    if own.rank is Rank.POINT:
        world.tally.points.append(model.at)
        if Twist.LAST_COIN not in world.twists:
            _drop(run, Find.COIN, model)
    elif own.rank is Rank.MINI_BOSS:
        world.tally.mini_bosses += 1
        world.tally.treasures += 1
        _drop(run, Find.KEY, model)
    elif own.booty:
        world.tally.treasures += 1
    elif own.rank is Rank.ELITE or Twist.ELITE_LOOT not in world.twists:
        world.tally.kills += significant and cause.loot and not world.consul
    if cause.seat is not None:
        run.then(Earn(cause.seat, KILL_WRATH.get(own.rank, 0)))


def destroy(run: Play, model: Model, cause: Cause) -> None:
    world, abilities = run.world, stats(run, model).abilities
    if Ability.FORCED_SHIFT in abilities and change_form(run, model):
        model.wounds = 0
        return
    run.emit(Destroyed(model.id, model.kind, model.at))
    del world.models[model.id]
    if model.in_party:
        end_boons(run, model.id)
    if world.consul and model.id in world.consul.disturbed:
        world.consul.disturbed.remove(model.id)
    if rank(run, model) is Rank.BOSS:
        _end(run, won=True)
    elif rank(run, model) is Rank.HERO:
        _fall(run, model)
    elif not model.in_party:
        _count_kill(run, model, cause, significant=Ability.INSIGNIFICANT not in abilities)


def _end(run: Play, *, won: bool) -> None:
    if run.world.won is None:
        run.world.won = won
        run.emit(Ended(won))
        run.finish()


def reconcile(run: Play, model: Model) -> None:
    """After its card has changed: what it can no longer suffer, carry, survive or stand on."""
    own = body(run, model)
    if own.immune:
        heal(run, model, statuses=[status for status in model.statuses if status in own.immune])
    if model.id[0] == "H":
        hero = run.world.heroes[model.seat]
        hero.potions = min(hero.potions, own.capacity)
    if model.wounds >= own.hearts:
        destroy(run, model, Cause(model.id))
    elif not board_of(run).footing(own.gait) >> model.at & 1:
        relocate(run, model)


def _sound(table: Table, board: Board, model: Model) -> bool:
    """Whether a party model would do with its printed card alone, which perks only add to."""
    own = profile(table, model)
    potions = table.world.heroes[model.seat].potions if model.id[0] == "H" else 0
    if model.statuses or model.wounds >= own.hearts or potions > own.perks.capacity:
        return False
    return bool(board.footing(ON_FOOT[own.size]) >> model.at & 1)


@lru_cache(BOARDS)
def _rough(board: Board) -> frozenset[int]:
    """The anchors at which a large base would not be wholly on open squares."""
    return frozenset(each(board.floor & ~inside(board.open, LARGE)))


def reconcile_all(run: Play) -> None:
    """A monster with no status, on open squares, has nothing that could change."""
    world, board = run.world, board_of(run)
    rough = _rough(board)
    for model in world.party:
        if model.id in world.models and not _sound(run, board, model):
            reconcile(run, model)
    for model in world.monsters:
        doubtful = model.statuses or (model.at in rough and squares(run, model) & ~board.open)
        if doubtful and model.id in world.models:
            reconcile(run, model)


class Aftermath(Step):
    """After each action or effect (SD-R26)."""

    def run(self, run: Play) -> None:
        reconcile_all(run)
        if not run.world.living:
            _end(run, won=False)
