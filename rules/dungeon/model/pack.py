"""A pack, and what it has to satisfy as a whole. A single entry checks itself, in `content`."""

from functools import cached_property

from rules.core.packs.entries import BasePack, Id, sections_of
from rules.core.packs.faults import known, require
from rules.core.packs.limits import check_deck, check_pieces
from rules.dungeon.model import content, terms
from rules.dungeon.model.content import Perks, Profile
from rules.dungeon.model.dice import Faces, read_pool
from rules.dungeon.model.map.tiles import DOORS, OPEN, SPAWN, Side, read_side
from rules.dungeon.model.terms import Basic, Deck, Ground, Rank

MOST_DICE = 8
"""In one pool as it is written."""

PerksId = tuple[str, str]
"""An entry's id, and the name of the field that holds the perks."""


class Pack(BasePack, frozen=True, eq=False):
    """The sections of the file."""

    dice: content.DiceFaces
    """The faces of the dice."""
    terrain: dict[Id, content.Terrain]
    """The kinds of square."""
    tiles: dict[Id, content.Tile]
    """The dungeon tiles: 5 at least."""
    models: dict[Id, Profile]
    """The Heroes, pets, monsters and spawning points."""
    actions: dict[Id, content.Action]
    """Basic and unique actions, potions, and what traps do."""
    gear: dict[Id, content.Gear]
    """The loot and treasure cards."""
    explore: dict[Id, content.Explore]
    """The explore cards."""
    commands: dict[Id, content.Command]
    """The command cards: 2 at least, with copies."""

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_counts(self)
        _check_names(self)
        signs: set[str] = set()
        for key, terrain in self.terrain.items():
            require(terrain.sign not in signs, "another terrain has it", f"terrain.{key}.sign")
            signs.add(terrain.sign)

    def check_playable(self) -> None:
        _check_pools(self)
        for key, tile in self.tiles.items():
            _check_side(self, f"tiles.{key}.front", read_side(tile.front))
            _check_side(self, f"tiles.{key}.back", read_side(tile.back))
        _check_sizes(self)

    def ranked(self, rank: Rank) -> dict[str, Profile]:
        """Those that can be picked, which an alternate form cannot."""
        return {key: m for key, m in self.models.items() if m.rank is rank and not m.alternate}

    @cached_property
    def faces(self) -> Faces:
        return self.dice.blue, self.dice.red, self.dice.green

    @cached_property
    def grounds(self) -> dict[str, Ground]:
        return {terrain.sign: terrain.ground for terrain in self.terrain.values()}

    @cached_property
    def perks(self) -> dict[PerksId, Perks]:
        found: dict[PerksId, Perks | None] = {}
        for key, entry in self.entries.items():
            found |= {(key, name): getattr(entry, name) for name in entry.__struct_fields__}
        for key, model in self.models.items():
            found[key, "emanates"] = model.emanates.perks if model.emanates else None
        return {key: perks for key, perks in found.items() if isinstance(perks, Perks)}

    @cached_property
    def booties(self) -> dict[str, Profile]:
        return {key: model for key, model in self.models.items() if model.booty}

    def deck_of(self, card: str) -> Deck:
        """For equipment, a wonder or a boo booty."""
        return Deck.LOOT if card in self.gear and not self.gear[card].treasure else Deck.TREASURE


def _check_pools(pack: Pack) -> None:
    pools = [(f"actions.{key}.bonus", action.bonus) for key, action in pack.actions.items()]
    for (key, _), perks in pack.perks.items():
        pools += ((_place(pack, key), text) for text in perks.dice.values())
    for where, text in pools:
        few = len(read_pool(text).dice) <= MOST_DICE
        require(few, f"a pool has {MOST_DICE} dice at most, and {text} has more", where)


def _check_sizes(pack: Pack) -> None:
    loot = sum(gear.copies for gear in pack.gear.values() if not gear.treasure)
    treasure = sum(gear.copies for gear in pack.gear.values() if gear.treasure)
    booty = sum(model.copies for model in pack.booties.values())
    check_deck("gear", loot, "the loot deck")
    check_deck("gear", treasure + booty, "the treasure deck")
    check_deck("explore", sum(card.copies for card in pack.explore.values()))
    check_deck("commands", sum(card.copies for card in pack.commands.values()))
    check_pieces("models", booty, "boo booties")
    for key, point in pack.ranked(Rank.POINT).items():
        check_pieces(f"models.{key}.spawns", sum(point.spawns.values()), "monsters")


def _check_side(pack: Pack, where: str, side: Side) -> None:
    strange = set(side.signs.values()) - {OPEN, SPAWN, *pack.grounds}
    require(not strange, f"no terrain has the sign '{min(strange or '?')}'", where)
    barred = Ground.CHASM, Ground.STRUCTURE
    floor = {at for at, sign in side.signs.items() if pack.grounds.get(sign) not in barred}
    reached = [at for at, sign in side.signs.items() if sign == SPAWN]
    for x, y in reached:
        for near in floor & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}:
            if not side.walls & {((x, y), near), (near, (x, y))}:
                floor.remove(near)
                reached.append(near)
    require(floor.isdisjoint(DOORS), "each doorway needs a way to the spawn square on foot", where)


def _check_counts(pack: Pack) -> None:
    require(len(pack.tiles) >= terms.MOST_HEROES, f"there must be {terms.MOST_HEROES} tiles")
    require(pack.ranked(Rank.HERO) and pack.ranked(Rank.BOSS), "there must be a Hero and a boss")
    enough = len(pack.ranked(Rank.MINI_BOSS)) >= terms.FEWEST_MINI_BOSSES
    require(enough, f"there must be {terms.FEWEST_MINI_BOSSES} mini-bosses")
    single = any(not point.paired for point in pack.ranked(Rank.POINT).values())
    require(single, "there must be a spawning point that is not paired")
    creeps = sum(creep.copies for creep in pack.ranked(Rank.CREEP).values())
    require(creeps >= terms.FEWEST_CREEPS, f"there must be {terms.FEWEST_CREEPS} creeps")
    require(sum(card.copies for card in pack.commands.values()) > 1, "too few command cards")


def _place(pack: Pack, entry: str) -> str:
    return next(f"{name}.{entry}" for name, table in sections_of(pack).items() if entry in table)


def _check_names(pack: Pack) -> None:
    invaders = any(model.invades for model in pack.models.values())
    for basic in (basic for basic in Basic if invaders or basic is not Basic.SWAT):
        require(basic in pack.actions, f"the basic action '{basic}' is missing", "actions")
    for (key, _), perks in pack.perks.items():
        known(_place(pack, key), perks.uniques, pack.actions, "unique action")
    for key, action in pack.actions.items():
        known(f"actions.{key}.overcharge", [action.overcharge], pack.actions, "action")
    for key, model in pack.models.items():
        _check_model(pack, f"models.{key}", model)
    for key, gear in pack.gear.items():
        known(f"gear.{key}.owner", [gear.owner], pack.models, "model")
    for key, card in pack.explore.items():
        known(f"explore.{key}.owner", [card.owner], pack.models, "model")
        if card.trap:
            known(f"explore.{key}.trap.action", [card.trap.action], pack.actions, "action")


def _check_model(pack: Pack, where: str, model: Profile) -> None:
    known(f"{where}.potions", model.potions, pack.actions, "action")
    known(f"{where}.shifts", [model.shifts], pack.models, "model")
    known(f"{where}.pet", [model.pet], pack.ranked(Rank.PET), "pet")
    troops = [key for key, other in pack.models.items() if other.rank in terms.RANK_AND_FILE]
    known(f"{where}.spawns", model.spawns, troops, "elite or minion")
    if model.gang:
        gangs = (other.gang for other in pack.models.values() if other.gang)
        first = next(gang for gang in gangs if gang.casefold() == model.gang.casefold())
        require(model.gang == first, f"write it as '{first}' everywhere", f"{where}.gang")
    if model.rank in (Rank.HERO, Rank.PET):
        icons = (attack.value for attack in model.attacks)
        for key in (*icons, *model.perks.uniques, *model.potions):
            _check_reach(pack, key, model)
    if model.shifts:
        other = pack.models[model.shifts].rank
        problem = f"both forms need the same rank, not {model.rank} and {other}"
        require(other is model.rank, problem, f"{where}.shifts")


def _check_reach(pack: Pack, key: str, user: Profile) -> None:
    """Without a range of its own, an attack has that of its user's matching icon."""
    action = pack.actions[key]
    if action.offensive and action.area is None:
        icon = terms.ICONS.get(action.rolls) if action.rolls else None
        reach = user.attacks.get(icon, 0) if icon and action.range is None else action.range
        problem = f"{user.name} has no range for this attack; give it one of 1 or more"
        require(reach, problem, f"actions.{key}.range")
