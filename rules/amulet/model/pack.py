"""A whole pack, and what it has to satisfy. A single entry checks itself, in `content`."""

from functools import cached_property

from rules.amulet.model import content, terms
from rules.amulet.model.terms import MOST_PLAYERS, Letter, Place
from rules.core.packs.entries import BasePack, Id
from rules.core.packs.faults import known, require
from rules.core.packs.limits import check_deck

MOST_WEAPONS = 6


class Pack(BasePack, frozen=True):
    """The sections of the file."""

    places: dict[Place, content.Location]
    """All ten places."""
    characters: dict[Id, content.Character]
    """The characters to pick from: 5 at least."""
    tiles: dict[Id, content.Tile]
    """The ability tiles."""
    weapons: dict[content.TokenId, content.Token]
    """The weapon tokens."""
    allies: dict[content.TokenId, content.Ally]
    """The helpers' tokens."""
    spells: dict[content.TokenId, content.Spell]
    """The spell tokens."""
    potions: dict[Id, content.Potion]
    """The potion cards."""
    monsters: dict[content.MonsterId, content.Monster]
    """The monster cards."""
    legends: dict[content.MonsterId, content.Legend]
    """The legend cards: one at least."""
    quests: dict[Id, content.Quest]
    """The quest cards: one at least."""
    omens: dict[Id, content.Omen]
    """The nine Omens."""
    oaths: dict[Id, content.Oath]
    """The Oaths: 10 at least."""
    stories: dict[Id, content.Story]
    """The stories: one at least."""

    def __post_init__(self) -> None:
        super().__post_init__()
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
    def tokens(self) -> dict[str, content.Token]:
        return {**self.weapons, **self.allies, **self.spells}

    @cached_property
    def foes(self) -> dict[str, content.Monster | content.Legend]:
        return {**self.monsters, **self.legends}

    @cached_property
    def backs(self) -> dict[str, content.Back]:
        return {monster.back.id: monster.back for monster in self.monsters.values()}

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
    both = {(place, upgraded) for place in terms.HAUNTS for upgraded in (False, True)}
    require(sides == both, "the lair and the estate each need an ally and its upgrade")
    for price, needed in zip(terms.SPELL_PRICES, terms.SPELL_STOCK[MOST_PLAYERS], strict=True):
        copies = sum(spell.copies for spell in pack.spells.values() if spell.price == price)
        require(copies >= needed, f"there must be {needed} spells at {price} coins")
    for players, rounds in terms.ROUNDS.items():
        used = sum(monster.players <= players for monster in pack.monsters.values())
        needed = rounds * sum(terms.DAWN_DEAL[players])
        require(used == needed, f"{players} players need {needed} monsters, not {used}")


def _check_tree(pack: Pack, where: str, key: str, character: content.Character) -> None:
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
