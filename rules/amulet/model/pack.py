"""A whole pack, and what it has to satisfy. A single entry checks itself, in `content`."""

from functools import cached_property

from rules.amulet.model.content import (
    Ally,
    Back,
    Character,
    Legend,
    Location,
    Monster,
    MonsterId,
    Oath,
    Omen,
    Potion,
    Quest,
    Spell,
    Story,
    Tile,
    Token,
    TokenId,
)
from rules.amulet.model.terms import (
    DAWN_DEAL,
    HAUNTS,
    MOST_PLAYERS,
    ROUNDS,
    SPELL_PRICES,
    SPELL_STOCK,
    Letter,
    Place,
)
from rules.core.packs import Content, Entry, Id, known, require, unique_ids
from rules.core.packs.limits import check_deck

MOST_WEAPONS = 6


class Pack(Content, frozen=True, dict=True):
    places: dict[Place, Location]
    characters: dict[Id, Character]
    tiles: dict[Id, Tile]
    weapons: dict[TokenId, Token]
    allies: dict[TokenId, Ally]
    spells: dict[TokenId, Spell]
    potions: dict[Id, Potion]
    monsters: dict[MonsterId, Monster]
    legends: dict[MonsterId, Legend]
    quests: dict[Id, Quest]
    omens: dict[Id, Omen]
    oaths: dict[Id, Oath]
    stories: dict[Id, Story]

    def __post_init__(self) -> None:
        unique_ids(self, self.__struct_fields__)
        _check_counts(self)
        owners: dict[str, str] = {}
        for key, character in self.characters.items():
            _check_tree(self, f"characters.{key}", key, character)
            for weapon in self.arsenal(key):
                problem = f"each weapon belongs to one character, and '{weapon}' is listed twice"
                require(weapon not in owners, problem, f"characters.{key}.weapons")
                owners[weapon] = key

    def check_playable(self) -> None:
        check_deck("potions", sum(potion.copies for potion in self.potions.values()))
        check_deck("spells", sum(spell.copies for spell in self.spells.values()))

    def arsenal(self, character: str) -> list[str]:
        """Its starting weapons, then those that tiles unlock."""
        own = self.characters[character]
        return [*own.weapons, *filter(None, (self.tiles[tile].weapon for tile in own.tiles))]

    @cached_property
    def entries(self) -> dict[str, Entry]:
        return {k: v for name in self.__struct_fields__ for k, v in getattr(self, name).items()}

    @cached_property
    def tokens(self) -> dict[str, Token]:
        return {**self.weapons, **self.allies, **self.spells}

    @cached_property
    def foes(self) -> dict[str, Monster | Legend]:
        return {**self.monsters, **self.legends}

    @cached_property
    def backs(self) -> dict[str, Back]:
        return {monster.back.id: monster.back for monster in self.monsters.values()}

    def name(self, key: str) -> str:
        return self.entries[key].name

    def ally(self, place: Place, *, upgraded: bool) -> str:
        return next(k for k, a in self.allies.items() if (a.place, a.upgraded) == (place, upgraded))

    def omen(self, letter: Letter, rating: int) -> str:
        return next(k for k, o in self.omens.items() if (o.letter, o.rating) == (letter, rating))


def _check_counts(pack: Pack) -> None:
    require(len(pack.places) == len(Place), f"places needs all of {', '.join(Place)}")
    require(len(pack.characters) >= MOST_PLAYERS, f"there must be {MOST_PLAYERS} characters")
    require(len(pack.oaths) >= 2 * MOST_PLAYERS, f"there must be {2 * MOST_PLAYERS} oaths")
    require(pack.quests and pack.legends and pack.stories, "a deck is empty")
    omens = {(omen.letter, omen.rating) for omen in pack.omens.values()}
    require(len(omens) == len(pack.omens) == 9, "each Omen letter needs ratings 0, 1 and 2")
    sides = {(ally.place, ally.upgraded) for ally in pack.allies.values()}
    both = {(place, upgraded) for place in HAUNTS for upgraded in (False, True)}
    require(sides == both, "the lair and the estate each need an ally and its upgrade")
    for price, needed in zip(SPELL_PRICES, SPELL_STOCK[MOST_PLAYERS], strict=True):
        copies = sum(spell.copies for spell in pack.spells.values() if spell.price == price)
        require(copies >= needed, f"there must be {needed} spells at {price} coins")
    for players, rounds in ROUNDS.items():
        used = sum(monster.players <= players for monster in pack.monsters.values())
        needed = rounds * sum(DAWN_DEAL[players])
        require(used == needed, f"{players} players need {needed} monsters, not {used}")


def _check_tree(pack: Pack, where: str, key: str, character: Character) -> None:
    known(f"{where}.tiles", character.tiles, pack.tiles, "tile")
    known(f"{where}.weapons", character.weapons, pack.weapons, "weapon")
    for at, name in enumerate(character.tiles):
        tile = pack.tiles[name]
        known(f"tiles.{name}.leads", tile.leads, pack.tiles, "tile")
        known(f"tiles.{name}.weapon", [tile.weapon], pack.weapons, "weapon")
        later = set(tile.leads) <= set(character.tiles[at + 1 :])
        require(later, f"'{name}' may lead only to tiles listed after it", f"{where}.tiles")
        problem = f"of {key}'s tiles the first is free, and no other"
        require(bool(at) == bool(tile.cost), problem, f"tiles.{name}.cost")
    first = character.tiles[0]
    require(pack.tiles[first].leads, "a first tile has to lead on", f"tiles.{first}.leads")
    few = len(pack.arsenal(key)) <= MOST_WEAPONS
    require(few, f"{MOST_WEAPONS} weapons at most, with those of tiles", f"{where}.weapons")
