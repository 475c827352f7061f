"""Wounds, statuses, destruction, and the end of the game."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.dungeon.model import events as ev
from rules.dungeon.model.bound import Position, Run, Step
from rules.dungeon.model.lookups import (
    apart,
    board_of,
    by_nearness,
    can_part,
    profile,
    rank,
    ranked,
    squares,
)
from rules.dungeon.model.map.board import Gait
from rules.dungeon.model.stats import gang_mates, hearts_left, stats
from rules.dungeon.model.terms import FEEDING_RANGE, Ability, Area, Find, Rank, Status, Twist
from rules.dungeon.model.world import Model, Piece, index_of, pet_tag, piece_of
from rules.dungeon.play.combat.placing import relocate
from rules.dungeon.play.combat.standing import DropKey, drop, nearest_first, shapeshift
from rules.dungeon.play.combat.wrath import Earn
from rules.dungeon.play.decks import discard

KILL_WRATH = {Rank.ELITE: 1, Rank.MINION: 1, Rank.MINI_BOSS: 2, Rank.POINT: 2}


class WoundSource(NamedTuple):
    name: str
    """As in the event `Wounded`."""
    seat: int | None = None
    """Who earns any wrath."""
    loot: bool = True


def expendable(position: Position, model: Model) -> Model:
    """Who takes a wound meant for this model (SD-164, SD-R61)."""
    minions = [mate for mate in gang_mates(position, model) if rank(position, mate) is Rank.MINION]

    def turn(minion: Model) -> tuple[int, int, int]:
        return apart(position, model, minion), -minion.wounds, index_of(minion.id)

    return min(minions, key=turn, default=model)


def wound(
    run: Run, model: Model, wounds: int, source: WoundSource, *, spread: bool = False
) -> Model:
    """Returns who took it. With `spread`, as for an area or a trap, no minion is expended."""
    victim = model if spread else expendable(run, model)
    victim.wounds += wounds
    run.emit(ev.Wounded(victim.id, wounds, source.name, None if victim is model else model.id))
    if hearts_left(run, victim) <= 0:
        destroy(run, victim, source)
    return victim


def afflict(run: Run, model: Model, statuses: Iterable[Status]) -> None:
    for status in statuses:
        if status not in model.statuses and status not in stats(run, model).immune:
            model.statuses += (status,)
            run.emit(ev.Afflicted(model.id, status))


def heal(run: Run, model: Model, wounds: int = 0, statuses: Iterable[Status] = ()) -> None:
    wounds, cleared = min(wounds, model.wounds), tuple(s for s in statuses if s in model.statuses)
    if wounds or cleared:
        model.wounds -= wounds
        model.statuses = tuple(status for status in model.statuses if status not in cleared)
        run.emit(ev.Healed(model.id, wounds, cleared))


def stand_up(run: Run, model: Model) -> None:
    model.statuses = tuple(status for status in model.statuses if status != Status.KNOCKDOWN)
    run.emit(ev.StoodUp(model.id))


def toughen(run: Run, model: Model) -> None:
    if model.wounds and Ability.TOUGH in stats(run, model).abilities:
        with run.because(Ability.TOUGH, model.id):
            heal(run, model, 1)


def feed(run: Run, model: Model) -> None:
    if not (model.wounds and Ability.FEED_ME in stats(run, model).abilities):
        return
    nearest = by_nearness(run, model, ranked(run, Rank.MINION))
    if nearest and apart(run, model, nearest[0]) <= FEEDING_RANGE:
        with run.because(Ability.FEED_ME, model.id):
            run.emit(ev.Fed(model.id, nearest[0].id))
            destroy(run, nearest[0], WoundSource(model.id))
            heal(run, model, 1)


def burn(run: Run, model: Model) -> None:
    if Status.FIRE in model.statuses:
        with run.because(Status.FIRE):
            wound(run, model, 1, WoundSource(Status.FIRE))


def start_aura(run: Run, user: Model, key: str) -> None:
    if run.pack.actions[key].area is Area.AURA and key not in user.auras:
        user.auras += (key,)


def end_boons(run: Run, user: str) -> None:
    for model in run.world.models.values():
        model.boons = tuple(boon for boon in model.boons if boon.user != user)
        if model.id == user:
            model.auras = ()
    if piece_of(user) is Piece.HERO:
        borrowed = run.world.heroes[index_of(user)].borrowed
        discard(run, borrowed)
        borrowed.clear()


def bind(run: Run, model: Model) -> None:
    if stats(run, model).move:
        model.bound = True
        run.emit(ev.Bound(model.id))


def unbind(run: Run, activated: Iterable[str]) -> None:
    for model in filter(None, map(run.world.models.get, activated)):
        model.bound = False


def _drop(run: Run, find: Find, model: Model, seat: int | None = None) -> None:
    drop(run, find, nearest_first(run, squares(run, model))[0], seat)


def _fall(run: Run, model: Model) -> None:
    world, hero = run.world, run.world.heroes[model.seat]
    hero.wrath = 0
    _drop(run, Find.SKULL, model, model.seat)
    world.models.pop(pet_tag(model.seat), None)
    if hero.pet and can_part(run, model.seat, hero.pet) and hero.pet not in world.backpack:
        world.backpack.append(hero.pet)


def _count_kill(run: Run, model: Model, source: WoundSource, *, significant: bool) -> None:
    world, own = run.world, profile(run, model)
    drops_loot = own.rank is Rank.ELITE or Twist.ELITE_LOOT not in world.twists
    if own.rank is Rank.POINT:
        world.tally.points.append(model.at)
        if Twist.LAST_COIN not in world.twists:
            _drop(run, Find.COIN, model)
    elif own.rank is Rank.MINI_BOSS:
        world.tally.mini_bosses += 1
        world.tally.treasures += 1
    elif own.booty:
        world.tally.treasures += 1
    elif drops_loot and significant and source.loot and not world.consul:
        world.tally.kills += 1
    if source.seat is not None:
        run.then(Earn(source.seat, KILL_WRATH.get(own.rank, 0)))
    if own.rank is Rank.MINI_BOSS:
        run.then(DropKey(nearest_first(run, squares(run, model))))


def destroy(run: Run, model: Model, source: WoundSource) -> None:
    world, abilities = run.world, stats(run, model).abilities
    if Ability.FORCED_SHIFT in abilities and (placing := shapeshift(run, model)) is not None:
        model.wounds = 0
        run.then(*placing)
        return
    run.emit(ev.Destroyed(model.id, model.kind, model.at))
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
        _count_kill(run, model, source, significant=Ability.INSIGNIFICANT not in abilities)


def _end(run: Run, *, won: bool) -> None:
    if run.world.won is None:
        run.world.won = won
        run.emit(ev.Ended(won))
        run.finish()


def _can_stand(position: Position, model: Model) -> bool:
    board = board_of(position)
    if board.footing(Gait(profile(position, model).size)) >> model.at & 1:
        return True
    return bool(board.footing(stats(position, model).gait) >> model.at & 1)


def reconcile(run: Run, model: Model) -> None:
    """After its card has changed: what it can no longer suffer, carry, survive or stand on.

    Perks only add, so its stats are not worked out where the printed card is enough.
    """
    printed = profile(run, model)
    if model.statuses:
        immune = stats(run, model).immune
        heal(run, model, statuses=[status for status in model.statuses if status in immune])
    if model.piece is Piece.HERO:
        hero = run.world.heroes[model.seat]
        if hero.potions > printed.perks.capacity:
            hero.potions = min(hero.potions, stats(run, model).capacity)
    if model.wounds >= printed.hearts and hearts_left(run, model) <= 0:
        destroy(run, model, WoundSource(model.id))
    elif not _can_stand(run, model):
        relocate(run, model)


def reconcile_all(run: Run) -> None:
    """An unharmed monster on open squares has nothing to lose."""
    world, board = run.world, board_of(run)
    rough = board.floor & ~board.open
    monsters = [m for m in world.monsters if m.wounds or m.statuses or squares(run, m) & rough]
    for model in world.party + monsters:
        if model.id in world.models:
            reconcile(run, model)


class Aftermath(Step):
    """After each action or effect (SD-R26)."""

    def run(self, run: Run) -> None:
        reconcile_all(run)
        if not run.world.living:
            _end(run, won=False)
