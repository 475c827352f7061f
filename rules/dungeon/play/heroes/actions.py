"""The actions that the activating model can use, each from the best square for it."""

from collections.abc import Iterator
from itertools import islice

from rules.dungeon.model.content import Action
from rules.dungeon.model.lookups import board_of, profile, rank, squares, under
from rules.dungeon.model.map.squares import base, each, first, mask_of, touching
from rules.dungeon.model.stats import stats, uniques
from rules.dungeon.model.terms import (
    ATTACKS,
    CHEST_ACTIONS,
    Affects,
    Area,
    Basic,
    Rank,
    Status,
    Twist,
)
from rules.dungeon.model.world import Model, Table, hero_tag, pet_tag
from rules.dungeon.play.combat.targeting import (
    Aim,
    affected,
    aims,
    concerns,
    covered,
    range_against,
    range_of,
    soaring,
    targeted,
)
from rules.dungeon.play.heroes.choices import Deed
from rules.dungeon.play.heroes.movement import Outlook

SPOTS_TRIED = 24
"""For an area: the cheapest squares near its victims that are compared."""


def actions_left(table: Table, model: Model) -> int:
    turn = table.world.activation
    assert turn
    return 0 if turn.running else max(0, stats(table, model).actions - turn.acted)


def can_run(table: Table, model: Model) -> bool:
    turn = table.world.activation
    assert turn
    return not (turn.acted or turn.running or turn.grounded or Status.KNOCKDOWN in model.statuses)


def potions_for(table: Table, seat: int) -> Iterator[tuple[int, str]]:
    """Each owner and potion that this Hero could drink, its own first."""
    world, actions = table.world, table.pack.actions
    for owner in sorted(world.living, key=lambda each: each != seat):
        hero = world.heroes[owner]
        for key in profile(table, world.models[hero_tag(owner)]).potions:
            private = owner != seat and actions[key].offensive and Twist.STINGY in world.twists
            if hero.potions >= actions[key].cost and not private and key not in hero.spent:
                yield owner, key


def _at_models(view: Outlook, action: Action) -> Iterator[tuple[int, Aim]]:
    table, user = view.table, view.model
    if not (steps := range_of(table, user, action)):
        yield user.at, Aim(user.id, user.at * (action.area is Area.BURST))
        return
    for target in view.around(steps):
        if not concerns(action, user, target):
            continue
        if action.area and (here := aims(table, user, action, target)):
            yield from ((user.at, aim) for aim in here)
            continue
        reach = range_against(table, user, action, target)
        soars, mask = soaring(table, user, target), squares(table, target)
        for part in [1 << at for at in each(mask)] if action.area else [mask]:
            at = view.beside(part, reach, soars=soars, sight=not action.hookshot)
            if at is not None:
                yield at, Aim(target.id, first(part) if action.area else 0)
                break


def _over_areas(view: Outlook, action: Action) -> Iterator[tuple[int, Aim]]:
    """Every way that affects anyone from here, and the best from elsewhere if that is better."""
    table, user = view.table, view.model
    ways, most = aims(table, user, action), 0
    for aim in ways:
        if hit := affected(table, user, action, aim):
            most = max(most, len(hit))
            yield user.at, aim
    if not action.area or action.affects is Affects.FRIENDS:
        return
    foes = table.world.enemies
    anyone = under(table, foes)
    near = touching(view.board.within(anyone, action.size), view.size) & view.ends
    if not near & view.safe.all:
        return
    large = [squares(table, foe) for foe in foes if profile(table, foe).size > 1]
    small = anyone & ~sum(large)
    spots = (at for layer in view.safe.layers.values() for at in each(layer & near))

    def count(way: tuple[int, Aim]) -> int:
        area = covered(table, user, action, way[1], way[0]) & anyone
        return area and (area & small).bit_count() + len([foe for foe in large if foe & area])

    best = max(
        ((at, aim) for at in islice(spots, SPOTS_TRIED) for aim in ways), key=count, default=None
    )
    if best and len(affected(table, user, action, best[1], best[0])) > most:
        yield best


def _uses(view: Outlook, key: str, owner: int | None = None) -> Iterator[Deed]:
    action = view.table.pack.actions[key]
    ways = _at_models(view, action) if targeted(action) else _over_areas(view, action)
    return (Deed(key, at, aim, owner) for at, aim in ways)


def thing(table: Table, tag: str) -> int:
    """The squares of a model, a chest, a token or a trap."""
    world = table.world
    if tag in world.models:
        return squares(table, world.models[tag])
    if tag in world.traps:
        return mask_of(world.traps[tag].squares)
    return 1 << (world.chests[tag] if tag in world.chests else world.tokens[tag].at)


def conjuring_squares(table: Table, master: Model) -> int:
    steps = range_of(table, master, table.pack.actions[Basic.CONJURE])
    return board_of(table).vantage(squares(table, master), steps)


def _basic_supports(view: Outlook) -> Iterator[Deed]:
    table, user, world = view.table, view.model, view.table.world
    hero = world.heroes[user.seat]
    wounded = [m.id for m in world.party if m.wounds and rank(table, m) is Rank.HERO]
    subjects = {
        Basic.SCAVENGE: [*world.tokens],
        Basic.BANDAGE: wounded,
        Basic.DISARM: [*world.traps],
    }
    subjects |= {key: [*world.chests] for key in CHEST_ACTIONS if world.keys or key != Basic.UNLOCK}
    for key, tags in subjects.items():
        for tag in tags:
            at = view.beside(thing(table, tag), range_of(table, user, table.pack.actions[key]))
            if at is not None:
                yield Deed(key.value, at, Aim(tag))
    yield from (
        Deed(Basic.VIGOR.value, user.at, Aim(s.value)) for s in Status if s in user.statuses
    )
    if hero.pet and pet_tag(user.seat) not in world.models:
        yield Deed(Basic.CONJURE.value, user.at)
    for tile in view.board.tiles_under(base(user.at, view.size)):
        if tile not in world.searched:
            yield Deed(Basic.EXPLORE.value, user.at, Aim(str(tile + 1)))


def deeds(view: Outlook, only: str | None = None) -> list[Deed]:
    """`only` spares the work on other attacks, uniques and potions."""
    table, user, turn = view.table, view.model, view.table.world.activation
    assert turn
    left, actions, hero = (
        actions_left(table, user),
        table.pack.actions,
        rank(table, user) is Rank.HERO,
    )
    keys = [
        *(key.value for key in ATTACKS if key in profile(table, user).attacks),
        *uniques(table, user),
    ]
    affordable = (key for key in keys if actions[key].cost <= left and only in (None, key))
    found = [deed for key in affordable for deed in _uses(view, key)]
    if hero and left:
        found += (deed for deed in _basic_supports(view) if actions[deed.action].cost <= left)
    for owner, key in potions_for(table, user.seat) if hero and not turn.drank else ():
        if owner not in turn.refused and only in (None, key):
            found += _uses(view, key, owner)
    return found + [Deed(Basic.RUN.value, user.at)] * can_run(table, user)
