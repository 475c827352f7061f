"""Choosing the monsters and building the decks."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

from rules.core.engine.chance import Chance
from rules.core.engine.zones import Zone
from rules.dungeon.model import options as setting
from rules.dungeon.model import terms
from rules.dungeon.model.content import Command, Explore, Gear, Profile
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.terms import Deck, Group, Rank, Status, Twist
from rules.dungeon.model.world import Hero, Piece, Pile, Plan, World

Shuffled = Callable[[Iterable[str]], list[str]]
MOST_CARDS = {
    Group.BOSS: 1,
    Group.TREASURES: terms.MODEL_TREASURES,
    Group.BOOTY: terms.BOOTIES,
    Group.WONDERS: terms.WONDERS,
}


def _copies(entries: Mapping[str, Gear | Explore | Command | Profile]) -> list[str]:
    return [key for key, entry in entries.items() for _ in range(entry.copies)]


def _bosses(plan: Plan) -> list[str]:
    return [*plan.cards[Group.BOSS], *plan.cards[Group.MINI_BOSSES]]


def _in_box(pack: Pack, plan: Plan, group: Group) -> list[str]:
    match group:
        case Group.BOSS:
            return list(pack.ranked(Rank.BOSS))
        case Group.MINI_BOSSES:
            return list(pack.ranked(Rank.MINI_BOSS))
        case Group.POINTS:
            return list(pack.ranked(Rank.POINT))
        case Group.CREEPS:
            return _copies(pack.ranked(Rank.CREEP))
        case Group.TREASURES:
            owners = _bosses(plan)
            return _copies({k: g for k, g in pack.gear.items() if g.treasure and g.owner in owners})
        case Group.BOOTY:
            return _copies(pack.booties)
        case Group.WONDERS:
            return [key for key, model in pack.models.items() if model.wonder]


def unpicked(pack: Pack, plan: Plan, group: Group) -> Counter[str]:
    """A kind of spawning point can be picked any number of times."""
    picked = () if group is Group.POINTS else plan.cards[group]
    return Counter(_in_box(pack, plan, group)) - Counter(picked)


def _draw_points(pack: Pack, plan: Plan, shuffled: Shuffled) -> None:
    """A pair leads, as each twin has half a list (SD-R91). Kinds repeat only once all are in."""
    kinds, points = pack.ranked(Rank.POINT), plan.cards[Group.POINTS]
    queue = [key for key in shuffled(kinds) if key not in points]
    if not points:
        pairs = [key for key in queue if kinds[key].paired]
        queue.sort(key=lambda key: key not in pairs[:1])
    while len(points) < plan.points:
        key, *queue = queue or shuffled(kinds)
        placed = [key, key] if kinds[key].paired else [key]
        if len(points) + len(placed) <= plan.points:
            points += placed


def _draw_creeps(pack: Pack, plan: Plan, shuffled: Shuffled) -> None:
    """Two whole kinds if none was picked; and more while they are too few."""
    creeps, left = plan.cards[Group.CREEPS], unpicked(pack, plan, Group.CREEPS)
    kinds = 0 if creeps else 2
    for taken, key in enumerate(shuffled(left)):
        if len(creeps) < terms.FEWEST_CREEPS or taken < kinds:
            creeps += [key] * left[key]


def draw_cards(pack: Pack, plan: Plan, group: Group, shuffled: Shuffled) -> None:
    """Make up a group of cards at random (SD-012)."""
    if group is Group.POINTS:
        _draw_points(pack, plan, shuffled)
    elif group is Group.CREEPS:
        _draw_creeps(pack, plan, shuffled)
    else:
        picked, left = plan.cards[group], [*unpicked(pack, plan, group).elements()]
        wanted = MOST_CARDS.get(group, plan.mini_bosses) - len(picked)
        if group is Group.BOOTY and len(left) <= wanted:
            picked += left
        elif wanted > 0:
            picked += shuffled(left)[:wanted]


def _pool(pack: Pack, points: list[str]) -> list[str]:
    """A pair's list is the total for both (SD-014)."""
    kinds = []
    for key in dict.fromkeys(points):
        cards = points.count(key) // 2 if pack.models[key].paired else points.count(key)
        kinds += [kind for kind, n in pack.models[key].spawns.items() for _ in range(n * cards)]
    return kinds


def _decks(pack: Pack, plan: Plan) -> dict[Deck, list[str]]:
    usable = (None, *_bosses(plan))
    loot = {key: g for key, g in pack.gear.items() if not g.treasure and g.owner in usable}
    explore = {key: card for key, card in pack.explore.items() if card.owner in usable}
    treasure = _copies({key: g for key, g in pack.gear.items() if g.treasure and not g.owner})
    for group in (Group.TREASURES, Group.BOOTY, Group.WONDERS):
        treasure += plan.cards[group]
    return {
        Deck.LOOT: _copies(loot),
        Deck.TREASURE: treasure,
        Deck.EXPLORE: _copies(explore),
        Deck.COMMAND: _copies(pack.commands),
    }


def deal(world: World, pack: Pack, plan: Plan, shuffle: Callable[[Zone], None]) -> None:
    """Make the spawning pool and the decks, of the cards that were picked."""
    cards = plan.cards
    points, minis = cards[Group.POINTS], cards[Group.MINI_BOSSES]
    lurkers = [*cards[Group.CREEPS], *cards[Group.BOOTY]]
    monsters = [*_pool(pack, points), *lurkers, *minis, *cards[Group.BOSS]]
    roster = {Piece.MONSTER.tag(n): kind for n, kind in enumerate(monsters)}
    world.boss = list(roster)[-1]
    world.mini_bosses = [tag for tag, kind in roster.items() if kind in minis]
    world.roster = roster | {Piece.POINT.tag(n): kind for n, kind in enumerate(points)}
    for deck, contents in _decks(pack, plan).items():
        world.piles[deck].deck.cards = contents
        shuffle(world.piles[deck].deck)


def _plan(size: int, options: Mapping[str, str]) -> Plan:
    fewer = Twist.FEWER_POINTS in setting.twists_of(options)
    cut = setting.CUTS.get(options[Twist.FEWER_POINTS], 1) if fewer else 0
    most = setting.MINI_BOSSES.chosen(options) is setting.MOST
    minis = terms.MOST_MINI_BOSSES[size] if most else terms.FEWEST_MINI_BOSSES
    plan = Plan(max(1, size - cut), minis, {group: [] for group in Group})
    if options[setting.BOSS] != setting.DRAWN.key:
        plan.cards[Group.BOSS].append(options[setting.BOSS])
    return plan


def lay_out(
    pack: Pack, roles: Sequence[str | None], options: Mapping[str, str], chance: Chance
) -> World:
    """With its cards drawn; or with a `plan`, if the party is to choose them."""
    plan, twists = _plan(len(roles), options), setting.twists_of(options)
    everyone = list(pack.ranked(Rank.HERO))
    spare = chance.shuffled(key for key in everyone if key not in roles)
    heroes = [role or (spare.pop() if spare else chance.pick(everyone)) for role in roles]
    named = options[Twist.AFFLICTION]
    affliction = Status(named) if named in tuple(Status) else Status.FIRE
    # Three Heroes meet the fewest monsters each, so only their dungeon forks (SD-017).
    smallest_full = plan.points == len(roles) == terms.FEWEST_HEROES
    world = World(
        heroes=[Hero(kind, pet=pack.models[kind].pet) for kind in heroes],
        twists=twists,
        affliction=[affliction] if Twist.AFFLICTION in twists else [],
        cluster=setting.LAYOUT.chosen(options) is setting.CLUSTER,
        forks=smallest_full and setting.LAYOUT.chosen(options) is setting.FORK,
        boss="",
        mini_bosses=[],
        roster={},
        piles={deck: Pile(Zone(deck.value)) for deck in Deck},
        coins=1 if Twist.FREE_COIN in twists or Twist.LAST_COIN in twists else 0,
    )
    if setting.SET_UP.chosen(options) is setting.CHOSEN:
        world.plan = plan
        return world
    for group in Group:
        draw_cards(pack, plan, group, chance.shuffled)
    deal(world, pack, plan, lambda deck: chance.shuffle(deck.cards))
    return world
