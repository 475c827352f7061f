"""Choosing the monsters and building the decks."""

from collections.abc import Mapping, Sequence

from rules.core.engine.chance import Chance
from rules.core.engine.zones import Zone
from rules.dungeon.model import options as choices
from rules.dungeon.model.content import Command, Explore, Gear, Pack, Profile
from rules.dungeon.model.terms import (
    FEWEST_CREEPS,
    FEWEST_MINI_BOSSES,
    MODEL_TREASURES,
    MOST_MINI_BOSSES,
    WONDERS,
    Deck,
    Rank,
    Status,
    Twist,
)
from rules.dungeon.model.world import Hero, Pile, World


def _picked(options: Mapping[str, str], *keys: str) -> list[str]:
    return [options[key] for key in keys if options[key] != choices.DRAWN.key]


def _copies(entries: Mapping[str, Gear | Explore | Command | Profile]) -> list[str]:
    return [key for key, entry in entries.items() for _ in range(entry.copies)]


def _points(pack: Pack, wanted: int, picked: list[str], chance: Chance) -> list[str]:
    """A paired point is listed twice. Kinds repeat only once all that fit have come up."""
    kinds, points = pack.ranked(Rank.POINT), list[str]()
    queue = [*picked, *(key for key in chance.shuffled(kinds) if key not in picked)]
    while len(points) < wanted:
        key, *queue = queue or chance.shuffled(kinds)
        if len(points) + 1 + kinds[key].paired <= wanted:
            points += [key] * (1 + kinds[key].paired)
    return points


def _pool(pack: Pack, points: list[str]) -> list[str]:
    """A pair's list is the total for both (SD-014)."""
    kinds = []
    for key in dict.fromkeys(points):
        cards = points.count(key) // (1 + pack.models[key].paired)
        kinds += [kind for kind, n in pack.models[key].spawns.items() for _ in range(n * cards)]
    return kinds


def _treasure(pack: Pack, present: list[str], first: str, chance: Chance) -> list[str]:
    treasures = {key: gear for key, gear in pack.gear.items() if gear.treasure}
    owned = chance.shuffled(_copies({k: g for k, g in treasures.items() if g.owner in present}))
    owned.sort(key=lambda card: pack.models[treasures[card].owner or ""].rank != first)
    wonders = chance.shuffled(key for key, model in pack.models.items() if model.wonder)
    booty = _copies({key: model for key, model in pack.models.items() if model.booty})
    base = _copies({key: gear for key, gear in treasures.items() if not gear.owner})
    return [*base, *owned[:MODEL_TREASURES], *booty, *wonders[:WONDERS]]


def _piles(pack: Pack, present: list[str], first: str, chance: Chance) -> dict[Deck, Pile]:
    usable = (None, *present)
    decks = {
        Deck.LOOT: _copies(
            {k: g for k, g in pack.gear.items() if not g.treasure and g.owner in usable}
        ),
        Deck.TREASURE: _treasure(pack, present, first, chance),
        Deck.EXPLORE: _copies(
            {key: card for key, card in pack.explore.items() if card.owner in usable}
        ),
        Deck.COMMAND: _copies(pack.commands),
    }
    return {deck: Pile(Zone(deck.value, chance.shuffled(cards))) for deck, cards in decks.items()}


def _creeps(pack: Pack, picked: list[str], chance: Chance) -> list[str]:
    """The kind that was picked, or else two at random; and more if they are too few."""
    kinds, creeps = pack.ranked(Rank.CREEP), list[str]()
    for taken, key in enumerate(dict.fromkeys([*picked, *chance.shuffled(kinds)])):
        if len(creeps) < FEWEST_CREEPS or (not picked and taken < 2):
            creeps += [key] * kinds[key].copies
    return creeps


def lay_out(
    pack: Pack, roles: Sequence[str | None], options: Mapping[str, str], chance: Chance
) -> World:
    size, twists = len(roles), choices.twists_of(options)
    everyone = list(pack.ranked(Rank.HERO))
    spare = chance.shuffled(key for key in everyone if key not in roles)
    heroes = [role or (spare.pop() if spare else chance.pick(everyone)) for role in roles]
    boss = (_picked(options, choices.BOSS) or chance.shuffled(pack.ranked(Rank.BOSS)))[0]
    most = choices.MINI_BOSSES.chosen(options) is choices.MOST
    drawn = chance.shuffled(pack.ranked(Rank.MINI_BOSS))
    minis = list(dict.fromkeys([*_picked(options, *choices.MINI_BOSS_PICKS), *drawn]))
    del minis[MOST_MINI_BOSSES[size] if most else FEWEST_MINI_BOSSES :]
    wanted = size - (Twist.FEWER_POINTS in twists)
    points = _points(pack, wanted, _picked(options, *choices.POINT_PICKS), chance)
    booty = _copies({key: model for key, model in pack.models.items() if model.booty})
    creeps = _creeps(pack, _picked(options, choices.CREEPS), chance)
    monsters = [*_pool(pack, points), *creeps, *booty, *minis, boss]
    roster = {f"M{n}": kind for n, kind in enumerate(monsters, 1)}
    named = options[Twist.AFFLICTION]
    return World(
        heroes=[Hero(kind, pet=pack.models[kind].pet) for kind in heroes],
        twists=twists,
        affliction=[Status(named) if named in tuple(Status) else Status.FIRE]
        * (Twist.AFFLICTION in twists),
        cluster=choices.LAYOUT.chosen(options) is choices.CLUSTER,
        boss=f"M{len(monsters)}",
        mini_bosses=[tag for tag, kind in roster.items() if kind in minis],
        roster=roster | {f"S{n}": kind for n, kind in enumerate(points, 1)},
        piles=_piles(pack, [boss, *minis], options[choices.TREASURE], chance),
        coins=int(Twist.FREE_COIN in twists or Twist.LAST_COIN in twists),
    )
