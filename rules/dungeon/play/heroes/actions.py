"""The actions that the activating model can use, each from the best square for it."""

from collections.abc import Iterator
from itertools import islice

from rules.dungeon.model.bound import Position
from rules.dungeon.model.choices import ActionChoice, Aim
from rules.dungeon.model.lookups import profile, squares, squares_of, standing_on
from rules.dungeon.model.map.squares import base, each, first, touching, union
from rules.dungeon.model.stats import actions_left, can_drink, can_run, concerns, stats, uniques
from rules.dungeon.model.terms import (
    ATTACKS,
    CHEST_ACTIONS,
    Ability,
    Affects,
    Area,
    Basic,
    Status,
    Twist,
)
from rules.dungeon.model.world import Model, Piece, hero_tag, pet_tag
from rules.dungeon.play.combat.targeting import Targeting, soaring
from rules.dungeon.play.heroes.leaps import landings
from rules.dungeon.play.heroes.movement import MovementRange, takeable

SPOTS_TRIED = 24
"""For an area: the cheapest squares near its victims that are compared."""


def potions_for(
    position: Position, seat: int, *, rerolling: bool = False
) -> Iterator[tuple[int, str]]:
    """Each owner and potion that this Hero could drink, its own first."""
    world = position.world
    if (drinker := world.hero(seat)) and Ability.CHOKING in stats(position, drinker).abilities:
        return
    for owner in sorted(world.living, key=lambda each: each != seat):
        hero = world.heroes[owner]
        for key in profile(position, world.models[hero_tag(owner)]).potions:
            potion = position.pack.actions[key]
            private = potion.private or (potion.offensive and Twist.STINGY in world.twists)
            allowed = (owner == seat or not private) and potion.rerolls == rerolling
            if allowed and hero.potions >= potion.cost and key not in hero.spent:
                yield owner, key


def _master_can_attack(position: Position, pet: Model) -> bool:
    master, actions = position.world.hero(pet.seat), position.pack.actions
    if not master or master is pet or Status.KNOCKDOWN in master.statuses:
        return False
    attacks = (
        Targeting(position, master, actions[key]) for key in profile(position, master).attacks
    )
    return any(attack.reaches(foe) for attack in attacks for foe in position.world.enemies)


def _at_models(reach: MovementRange, use: Targeting) -> Iterator[tuple[int, Aim]]:
    position, user, action = reach.position, reach.model, use.action
    if not use.range:
        yield user.at, Aim(user.id, user.at if action.area is Area.BURST else 0)
        return
    at_best = reach.board.within(reach.ends, use.range + reach.size - 1, soaring=True)
    for target in standing_on(position, at_best):
        if not concerns(action, user, target):
            continue
        if action.area and (here := use.aims(target)):
            yield from ((user.at, aim) for aim in here)
            continue
        soars, mask = soaring(position, user, target), squares(position, target)
        for part in [1 << at for at in each(mask)] if action.area else [mask]:
            at = reach.beside(part, use.range_against(target), soars, sight=not action.hookshot)
            if at is not None:
                yield at, Aim(target.id, first(part) if action.area else 0)
                break


def _over_areas(reach: MovementRange, use: Targeting) -> Iterator[tuple[int, Aim]]:
    """Every way that affects anyone from here, and the best from elsewhere if that is better."""
    position, user, action = reach.position, reach.model, use.action
    from_here = {aim: len(use.affected(aim, user.at)) for aim in use.aims()}
    yield from ((user.at, aim) for aim, hit in from_here.items() if hit)
    if not action.area or action.affects is Affects.FRIENDS:
        return
    foes = [squares(position, foe) for foe in position.world.enemies]
    near = touching(reach.board.within(union(foes), action.size), reach.size) & reach.ends
    spots = (at for layer in reach.safe.layers.values() for at in each(layer & near))
    areas = {(at, a): use.covered(a, at) for at in islice(spots, SPOTS_TRIED) for a in from_here}
    anywhere = union(areas.values())
    foes = [foe for foe in foes if foe & anywhere]
    covers = {way: len([foe for foe in foes if foe & area]) for way, area in areas.items()}
    if covers:
        at, aim = max(covers, key=covers.__getitem__)
        if len(use.affected(aim, at)) > max(from_here.values()):
            yield at, aim


def _uses(reach: MovementRange, key: str, owner: int | None = None) -> Iterator[ActionChoice]:
    use = Targeting(reach.position, reach.model, reach.position.pack.actions[key])
    ways = _at_models(reach, use) if use.at_one_model else _over_areas(reach, use)
    if use.action.urges and not _master_can_attack(reach.position, reach.model):
        return
    for at, aim in ways:
        if not (leap := use.action.leap) or landings(reach.position, reach.model, leap, aim.target):
            yield ActionChoice(key, at, aim, owner)


def _basic_supports(reach: MovementRange) -> Iterator[ActionChoice]:
    position, user, world = reach.position, reach.model, reach.position.world
    hero = world.heroes[user.seat]
    subjects = {Basic.SCAVENGE: takeable(position, user)}
    subjects[Basic.BANDAGE] = [m.id for m in world.party if m.wounds and m.piece is Piece.HERO]
    subjects[Basic.DISARM] = [*world.traps]
    subjects |= {key: [*world.chests] for key in CHEST_ACTIONS if world.keys or key != Basic.UNLOCK}
    for key, tags in subjects.items():
        if not tags:
            continue
        steps = Targeting(position, user, position.pack.actions[key]).range
        for tag in tags:
            if (at := reach.beside(squares_of(position, tag), steps)) is not None:
                yield ActionChoice(key.value, at, Aim(tag))
    for status in Status:
        if status in user.statuses:
            yield ActionChoice(Basic.VIGOR.value, user.at, Aim(status.value))
    for tag in {world.roster[tag]: tag for tag in user.invaders}.values():
        yield ActionChoice(Basic.SWAT.value, user.at, Aim(tag))
    if hero.pet and pet_tag(user.seat) not in world.models:
        yield ActionChoice(Basic.CONJURE.value, user.at)
    for tile in reach.board.tiles_under(base(user.at, reach.size)):
        if tile not in world.searched:
            yield ActionChoice(Basic.EXPLORE.value, user.at, Aim(Piece.TILE.tag(tile)))


def action_choices(reach: MovementRange, only: str | None = None) -> Iterator[ActionChoice]:
    """`only` spares the work on other attacks, uniques and potions."""
    position, user, turn = reach.position, reach.model, reach.position.world.turn
    left, actions = actions_left(position, user), position.pack.actions
    attacks = [key.value for key in ATTACKS if key in profile(position, user).attacks]
    for key in attacks if turn.urged else attacks + uniques(position, user):
        if actions[key].cost <= left and only in (None, key):
            yield from _uses(reach, key)
    if turn.urged:
        return
    if user.piece is Piece.HERO and left:
        yield from (basic for basic in _basic_supports(reach) if actions[basic.action].cost <= left)
    if can_drink(position, user):
        for owner, key in potions_for(position, user.seat):
            if owner not in turn.refused and only in (None, key):
                yield from _uses(reach, key, owner)
    if can_run(position, user):
        yield ActionChoice(Basic.RUN.value, user.at)
