"""The dungeon and the Heroes, in words."""

from itertools import groupby

from rules.core.text.grammar import count, listed
from rules.core.text.words import Passage
from rules.dungeon.model.lookups import board_of, profile, rank, squares
from rules.dungeon.model.map.squares import each
from rules.dungeon.model.options import TWISTS
from rules.dungeon.model.stats import body, hearts_left, stats, uniques
from rules.dungeon.model.terms import Rank
from rules.dungeon.model.world import Model, Table, pet_tag
from rules.dungeon.play.combat.wrath import by_wrath
from rules.dungeon.text import cards, events, naming
from rules.dungeon.text.naming import called

ROLLS_PER_PASSAGE = 10


def state(table: Table, model: Model) -> str:
    hearts = f"{hearts_left(table, model)}/{body(table, model).hearts} hearts"
    return ", ".join([hearts, *(status.title() for status in model.statuses)])


def standing(table: Table, seat: int, name: str) -> str:
    hero, model = table.world.heroes[seat], table.world.hero(seat)
    title = f"{name} ({naming.hero(table, seat)})"
    if not model:
        return f"{title}: destroyed, until a princess coin is spent"
    top = " (the monsters' target)" * (by_wrath(table)[0] is model)
    potions = f", {count(hero.potions, 'potion')}" * bool(hero.potions)
    return f"{title}: {state(table, model)}{potions}, {hero.wrath} wrath{top}"


def goal(table: Table) -> str:
    world = table.world
    great = (m for m in world.monsters if rank(table, m) in (Rank.BOSS, Rank.MINI_BOSS))
    parts = [f"{count(len(world.points), 'spawning point')} left"] * bool(world.points)
    parts += (f"{called(table, model.id)}: {state(table, model)}" for model in great)
    parts += [count(world.coins, "princess coin")] * bool(world.coins)
    return " · ".join(parts + [count(world.keys, "key")] * bool(world.keys)) or "No foe is left"


def placed(table: Table, model: Model) -> str:
    hurt = f" ({state(table, model)})" if model.wounds or model.statuses else ""
    return f"{called(table, model.id)} {board_of(table).name(model.at)}{hurt}"


def sketch(table: Table) -> list[str]:
    world, board = table.world, board_of(table)
    foes = world.monsters + world.points
    counts = (sum(bool(squares(table, foe) & tile) for foe in foes) for tile in board.tiles)
    tiles = (f"Tile {n}: {count(foes, 'foe')}." for n, foes in enumerate(counts, 1))
    return [*(f"{placed(table, model)}." for model in world.party), *tiles]


def tiles(table: Table) -> list[str]:
    world, board, pack, lines = table.world, board_of(table), table.pack, []
    models = sorted(world.models.values(), key=lambda model: board.tile_of(model.at))
    there = {t: list(group) for t, group in groupby(models, key=lambda m: board.tile_of(m.at))}
    things = [*world.chests.items(), *((tag, token.at) for tag, token in world.tokens.items())]
    things += ((tag, at) for tag, trap in world.traps.items() for at in trap.squares)
    for tile, laid in enumerate(world.laid):
        parts = [placed(table, model) for model in there.get(tile, ())]
        parts += (
            f"{called(table, tag)} {board.name(at)}"
            for tag, at in things
            if board.tile_of(at) == tile
        )
        parts += (pack.name(card) for on, card in world.lasting if on == tile)
        for terrain in pack.terrain.values():
            if found := [
                board.name(at)[1:] for at in each(board.marked(terrain.sign) & board.tiles[tile])
            ]:
                parts.append(f"{terrain.name} {' '.join(found)}")
        doors = listed(
            [str(door.beyond + 1) for door in board.doorways[tile] if door.beyond is not None]
        )
        new = ", unexplored" * (tile not in world.explored)
        lines.append(
            f"Tile {tile + 1}, {pack.name(laid.tile)}{new}, joined to {doors}: {'; '.join(parts)}."
        )
    return lines


def hero_card(table: Table, seat: int) -> list[Passage]:
    world, pack = table.world, table.pack
    hero, model = world.heroes[seat], world.hero(seat)
    worn = [
        Passage(pack.name(card), cards.gear_text(pack, pack.gear[card]))
        for card in hero.gear.values()
    ]
    if not model:
        return [
            Passage(naming.hero(table, seat), "Destroyed. A princess coin brings you back."),
            *worn,
        ]
    own, printed = stats(table, model), profile(table, model)
    lines = [
        f"{state(table, model)}; {hero.wrath} wrath; {hero.potions}/{own.body.capacity} potions.",
        f"{own.actions} AP, movement {own.move}. "
        + ", ".join(f"{a.name} {p}" for a, p in own.pools.items()),
        f"Range: {', '.join(f'{kind} {steps}' for kind, steps in printed.attacks.items())}.",
        *(f"{cards.ability_name(a)}: {cards.ABILITIES[a]}." for a in sorted(own.abilities)),
        *(f"{status.title()}: {cards.STATUSES[status]}." for status in model.statuses),
    ]
    passages = [Passage(called(table, model.id), "\n".join(lines))]
    passages += (
        Passage(f"{pack.name(key)}, {pack.actions[key].cost} AP", cards.action_text(pack, key))
        for key in uniques(table, model)
    )
    passages += (
        Passage(f"Potion: {pack.name(key)}", cards.action_text(pack, key))
        for key in printed.potions
    )
    if hero.pet:
        away = " (off the map)" * (pet_tag(seat) not in world.models)
        passages.append(
            Passage(pack.name(hero.pet) + away, cards.profile_text(pack, pack.models[hero.pet]))
        )
    return passages + worn


def details(table: Table) -> list[Passage]:
    world, pack, passages = table.world, table.pack, []
    rolls = [events.roll_line(table, rolled) for rolled in world.rolls]
    for at in range(0, len(rolls), ROLLS_PER_PASSAGE):
        title = "The Consul's last turn, roll by roll" if not at else f"From roll {at + 1}"
        passages.append(Passage(title, "\n".join(rolls[at : at + ROLLS_PER_PASSAGE])))
    held = [
        count(world.coins, "princess coin"),
        count(world.keys, "key"),
        *map(pack.name, world.backpack),
    ]
    gear = (
        f"{naming.hero(table, seat)}: {', '.join(map(pack.name, hero.gear.values())) or 'nothing'}."
        for seat, hero in enumerate(world.heroes)
    )
    might = ", ".join(events.MIGHT[: world.might]) or "nothing yet"
    coming = listed([pack.name(world.roster[tag]) for tag in (*world.mini_bosses, world.boss)])
    twists = [TWISTS[twist][0] for twist in world.twists]
    consul = (
        f"Mighty Monsters: {might}. Bosses: {coming}."
        + f" Options: {', '.join(twists)}." * bool(twists)
    )
    return [
        *passages,
        Passage("Backpack", ", ".join(held)),
        Passage("Equipment", "\n".join(gear)),
        Passage("The Consul", consul),
    ]
