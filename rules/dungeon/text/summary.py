"""The dungeon and the Heroes, in words."""

from collections.abc import Iterator
from functools import lru_cache

from rules.core.text.grammar import capital, count, listed
from rules.core.text.words import Names, Passage
from rules.dungeon.model.bound import Position
from rules.dungeon.model.events import Rolled
from rules.dungeon.model.lookups import BOARDS, board_of, profile, squares
from rules.dungeon.model.map.board import Board
from rules.dungeon.model.map.squares import each, name_on_tile
from rules.dungeon.model.options import TWISTS
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.stats import CachedPosition, hearts_left, stats, uniques
from rules.dungeon.model.terms import Basic
from rules.dungeon.model.world import Model, pet_tag
from rules.dungeon.play.combat.wrath import by_wrath
from rules.dungeon.text import cards, naming
from rules.dungeon.text.dice import roll_text
from rules.dungeon.text.fallen import way_back
from rules.dungeon.text.glossary import ABILITIES, AILMENTS, STATUSES, ability_name
from rules.dungeon.text.naming import called
from rules.dungeon.text.teller import MIGHT_GAINS

ROLLS_PER_PASSAGE = 10


def state(position: Position, model: Model) -> str:
    hearts = f"{hearts_left(position, model)}/{stats(position, model).hearts} hearts"
    carried = (f"carrying {name}" for name in naming.several(position, model.invaders))
    pinned = ["pinned"] if model.bound else []
    return ", ".join([hearts, *(status.title() for status in model.statuses), *pinned, *carried])


def _health(position: Position, model: Model, unit: str = "") -> str:
    states = [AILMENTS[status].state for status in model.statuses]
    clinging = [f"{count(len(model.invaders), 'monster')} clinging on"] if model.invaders else []
    ailments = ", ".join([*states, *clinging])
    hearts = f"{hearts_left(position, model)}/{stats(position, model).hearts}{unit}"
    return f"{hearts} ({ailments})" if ailments else hearts


def standings(position: Position, names: Names) -> list[str]:
    world = position.world
    parts = (
        [f"{count(len(world.points), 'spawning point')} left to destroy"] if world.points else []
    )
    if boss := world.models.get(world.boss):
        parts.append(f"boss {called(position, boss.id)} {_health(position, boss, ' hearts')}")
    elif not world.points and world.won is None:
        parts.append("goal: destroy the boss, who is coming")
    if world.won is None and world.activations and world.living:
        parts.append(f"monsters now hunt {names[by_wrath(position)[0].seat]}")
    party = ((name, world.hero(seat)) for seat, name in enumerate(names))
    health = ", ".join(f"{name} {_health(position, m) if m else 'fallen'}" for name, m in party)
    return [f"Hearts: {health}", *([capital(" · ".join(parts))] if parts else [])]


def _party(position: Position, names: Names) -> Iterator[str]:
    world = position.world
    for seat, hero in enumerate(world.heroes):
        held = f"{count(hero.potions, 'potion')}, {hero.wrath} wrath"
        yield f"{naming.player(position, seat, names)}: {held if world.hero(seat) else 'fallen'}."
    coins, keys = count(world.coins, "princess coin"), count(world.keys, "dungeon key")
    yield f"The party has {coins} and {keys}."


def placed(position: Position, model: Model) -> str:
    marked = model.wounds or model.statuses or model.invaders or model.bound
    hurt = f" ({state(position, model)})" if marked else ""
    return f"{naming.marked(position, model.id)} at {board_of(position).name(model.at)}{hurt}"


def _by_tile(position: Position) -> list[list[Model]]:
    board = board_of(position)
    found: list[list[Model]] = [[] for _ in board.tiles]
    for model in position.world.models.values():
        found[board.tile_of(model.at)].append(model)
    return found


@lru_cache(BOARDS)
def _terrain(pack: Pack, board: Board) -> list[list[str]]:
    """By tile."""
    return [
        [
            f"{terrain.name} {' '.join(map(name_on_tile, each(found)))}"
            for terrain in pack.terrain.values()
            if (found := board.marked(terrain.sign) & tile)
        ]
        for tile in board.tiles
    ]


def tiles(position: Position) -> Iterator[str]:
    world, board, pack = position.world, board_of(position), position.pack
    contents = [[placed(position, model) for model in models] for models in _by_tile(position)]
    things = [*world.chests.items(), *((tag, token.at) for tag, token in world.tokens.items())]
    things += ((tag, at) for tag, trap in world.traps.items() for at in trap.squares)
    named = naming.things(position)
    for tag, at in things:
        contents[board.tile_of(at)].append(f"{named[tag]} at {board.name(at)}")
    for tile, card in world.lasting:
        contents[tile].append(pack.name(card))
    for tile, ground in enumerate(_terrain(pack, board)):
        doors = listed([str(d.beyond + 1) for d in board.doorways[tile] if d.beyond is not None])
        name = pack.name(world.laid[tile].tile) + ("" if tile in world.explored else ", unexplored")
        joined = f", joined to {doors}" if doors else ""
        yield f"Tile {tile + 1}, {name}{joined}: {'; '.join(contents[tile] + ground)}."


def hero_card(position: Position, seat: int) -> list[Passage]:
    world, pack = position.world, position.pack
    hero, model = world.heroes[seat], world.hero(seat)
    gear = [pack.gear[card] for card in hero.gear.values()]
    worn = [Passage(card.name, card.flavoured(cards.gear_text(pack, card))) for card in gear]
    worn += (
        Passage(f"Borrowed: {pack.name(c)}", cards.card_in_brief(pack, c)) for c in hero.borrowed
    )
    if not model:
        fallen = Passage(naming.hero(position, seat), f"Fallen. {way_back(position)}.")
        return [fallen, *worn]
    own, printed = stats(position, model), profile(position, model)
    tokens = world.wrath_supply + sum(each.wrath for each in world.heroes)
    wrath = f"{hero.wrath} of the party's {tokens} wrath"
    lines = [
        f"{state(position, model)}; {wrath}; {hero.potions}/{own.capacity} potions.",
        f"{count(own.actions, 'action')} and {own.move} movement a turn.",
        f"{cards.pools_text(own.pools)}.",
        f"Range: {cards.ranges(printed)}.",
        *(f"{ability_name(a)}: {ABILITIES[a]}." for a in sorted(own.abilities)),
        *(f"{status.title()}: {STATUSES[status]}." for status in model.statuses),
    ]
    invaders = {
        pack.name(world.roster[tag]): pack.models[world.roster[tag]] for tag in model.invaders
    }
    lines += (f"{name}: {cards.invasion_text(pack, each)}." for name, each in invaders.items())
    passages = [Passage(called(position, model.id), printed.flavoured("\n".join(lines)))]
    costs = {key: count(pack.actions[key].cost, "action") for key in uniques(position, model)}
    titles = [(key, f"{pack.name(key)}, {cost}") for key, cost in costs.items()]
    titles += ((key, f"Potion: {pack.name(key)}") for key in printed.potions)
    passages += (
        Passage(title, pack.actions[key].flavoured(cards.action_text(pack, key)))
        for key, title in titles
    )
    if hero.pet:
        pet, away = pack.models[hero.pet], "" if pet_tag(seat) in world.models else " (off the map)"
        passages.append(Passage(pet.name + away, pet.flavoured(cards.profile_text(pack, pet))))
    return passages + worn


def _roll(position: Position, rolled: Rolled) -> str:
    foe = f" from {called(position, rolled.foe)}" if rolled.foe else ""
    action = "attack" if rolled.action == Basic.MELEE else position.pack.name(rolled.action)
    result = f"{roll_text(rolled)}: {'blocked' if rolled.won else 'hit'}"
    return f"{called(position, rolled.model)}, {action}{foe}: {result}"


def details(position: Position) -> Iterator[Passage]:
    world, pack = position.world, position.pack
    rolls = [_roll(position, rolled) for rolled in world.rolls]
    for at in range(0, len(rolls), ROLLS_PER_PASSAGE):
        title = "The Consul's last turn, roll by roll" if not at else f"From roll {at + 1}"
        yield Passage(title, "\n".join(rolls[at : at + ROLLS_PER_PASSAGE]))
    held = [count(world.coins, "princess coin"), count(world.keys, "dungeon key")]
    yield Passage("Backpack", ", ".join([*held, *map(pack.name, world.backpack)]))
    worn = (", ".join(map(pack.name, hero.gear.values())) or "nothing" for hero in world.heroes)
    gear = (f"{naming.hero(position, seat)}: {names}." for seat, names in enumerate(worn))
    yield Passage("Equipment", "\n".join(gear))
    might = ", ".join(MIGHT_GAINS[: world.might]) or "nothing yet"
    coming = listed([pack.name(world.roster[tag]) for tag in (*world.mini_bosses, world.boss)])
    consul = f"Mighty Monsters: {might}. Bosses: {coming}."
    if world.twists:
        consul += f" Options: {', '.join(TWISTS[twist][0] for twist in world.twists)}."
    yield Passage("The Consul", consul)


def in_sight(position: Position, seat: int | None) -> Iterator[str]:
    world, board = position.world, board_of(position)
    own = None if seat is None else world.hero(seat)
    origin = squares(position, own) if own else 1 << world.start
    yield from world.backpack
    yield from (world.roster[tag] for hero in world.standing for tag in hero.invaders)
    kinds: dict[str, int] = {}
    for model in world.models.values():
        kinds[model.kind] = kinds.get(model.kind, 0) | squares(position, model)
    yield from board.by_distance(origin, kinds)
    yield from (trap.card for trap in world.traps.values())
    yield from (card for _, card in world.lasting)
    yield from (key for key, terrain in position.pack.terrain.items() if board.marked(terrain.sign))
    yield from (card for hero in world.heroes for card in hero.gear.values())


def board(position: Position, names: Names) -> list[str]:
    position = CachedPosition(position)
    return [*_party(position, names), *tiles(position)]
