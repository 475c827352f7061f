"""Choosing the monsters and building the decks."""

from collections.abc import Mapping, Sequence

from rules.core.engine.chance import Chance
from rules.core.engine.zones import Zone
from rules.dungeon.model import options as setting
from rules.dungeon.model import terms
from rules.dungeon.model.content import Command, Explore, Gear, Profile
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.terms import Deck, Rank, Status, Twist
from rules.dungeon.model.world import Hero, Piece, Pile, World


def _picked(options: Mapping[str, str], *keys: str) -> list[str]:
    return [options[key] for key in keys if options[key] != setting.DRAWN.key]


def _copies(entries: Mapping[str, Gear | Explore | Command | Profile]) -> list[str]:
    return [key for key, entry in entries.items() for _ in range(entry.copies)]


def _points(pack: Pack, wanted: int, picked: list[str], chance: Chance) -> list[str]:
    """A paired point is listed twice. Kinds repeat only once all that fit have come up."""
    kinds, points = pack.ranked(Rank.POINT), list[str]()
    queue = [*picked, *(key for key in chance.shuffled(kinds) if key not in picked)]
    while len(points) < wanted:
        key, *queue = queue or chance.shuffled(kinds)
        placed = [key, key] if kinds[key].paired else [key]
        if len(points) + len(placed) <= wanted:
            points += placed
    return points


def _pool(pack: Pack, points: list[str]) -> list[str]:
    """A pair's list is the total for both (SD-014)."""
    kinds = []
    for key in dict.fromkeys(points):
        cards = points.count(key) // 2 if pack.models[key].paired else points.count(key)
        kinds += [kind for kind, n in pack.models[key].spawns.items() for _ in range(n * cards)]
    return kinds


def _treasure(pack: Pack, present: list[str], first: str, chance: Chance) -> list[str]:
    treasures = {key: gear for key, gear in pack.gear.items() if gear.treasure}
    owned = chance.shuffled(_copies({k: g for k, g in treasures.items() if g.owner in present}))
    owned.sort(key=lambda card: pack.models[treasures[card].owner or ""].rank != first)
    wonders = chance.shuffled(key for key, model in pack.models.items() if model.wonder)
    base = _copies({key: gear for key, gear in treasures.items() if not gear.owner})
    brought = [*owned[: terms.MODEL_TREASURES], *_copies(pack.booties)]
    return [*base, *brought, *wonders[: terms.WONDERS]]


def _piles(pack: Pack, present: list[str], first: str, chance: Chance) -> dict[Deck, Pile]:
    usable = (None, *present)
    loot = {key: g for key, g in pack.gear.items() if not g.treasure and g.owner in usable}
    explore = {key: card for key, card in pack.explore.items() if card.owner in usable}
    decks = {
        Deck.LOOT: _copies(loot),
        Deck.TREASURE: _treasure(pack, present, first, chance),
        Deck.EXPLORE: _copies(explore),
        Deck.COMMAND: _copies(pack.commands),
    }
    return {deck: Pile(Zone(deck.value, chance.shuffled(cards))) for deck, cards in decks.items()}


def _creeps(pack: Pack, picked: list[str], chance: Chance) -> list[str]:
    """The kind that was picked, or else two at random; and more if they are too few."""
    kinds, creeps = pack.ranked(Rank.CREEP), list[str]()
    for taken, key in enumerate(dict.fromkeys([*picked, *chance.shuffled(kinds)])):
        if len(creeps) < terms.FEWEST_CREEPS or (not picked and taken < 2):
            creeps += [key] * kinds[key].copies
    return creeps


def lay_out(
    pack: Pack, roles: Sequence[str | None], options: Mapping[str, str], chance: Chance
) -> World:
    size, twists = len(roles), setting.twists_of(options)
    everyone = list(pack.ranked(Rank.HERO))
    spare = chance.shuffled(key for key in everyone if key not in roles)
    heroes = [role or (spare.pop() if spare else chance.pick(everyone)) for role in roles]
    boss = (_picked(options, setting.BOSS) or chance.shuffled(pack.ranked(Rank.BOSS)))[0]
    most = setting.MINI_BOSSES.chosen(options) is setting.MOST
    drawn = chance.shuffled(pack.ranked(Rank.MINI_BOSS))
    minis = list(dict.fromkeys([*_picked(options, *setting.MINI_PICKS), *drawn]))
    del minis[terms.MOST_MINI_BOSSES[size] if most else terms.FEWEST_MINI_BOSSES :]
    wanted = size - 1 if Twist.FEWER_POINTS in twists else size
    points = _points(pack, wanted, _picked(options, *setting.POINT_PICKS), chance)
    creeps = _creeps(pack, _picked(options, setting.CREEPS), chance)
    monsters = [*_pool(pack, points), *creeps, *_copies(pack.booties), *minis, boss]
    roster = {Piece.MONSTER.tag(n): kind for n, kind in enumerate(monsters)}
    named = options[Twist.AFFLICTION]
    affliction = Status(named) if named in tuple(Status) else Status.FIRE
    return World(
        heroes=[Hero(kind, pet=pack.models[kind].pet) for kind in heroes],
        twists=twists,
        affliction=[affliction] if Twist.AFFLICTION in twists else [],
        cluster=setting.LAYOUT.chosen(options) is setting.CLUSTER,
        boss=list(roster)[-1],
        mini_bosses=[tag for tag, kind in roster.items() if kind in minis],
        roster=roster | {Piece.POINT.tag(n): kind for n, kind in enumerate(points)},
        piles=_piles(pack, [boss, *minis], options[setting.TREASURE], chance),
        coins=1 if Twist.FREE_COIN in twists or Twist.LAST_COIN in twists else 0,
    )
