"""What a pack has to satisfy as a whole. A single entry checks itself, in `content`."""

from typing import TYPE_CHECKING

from rules.amulet.terms import (
    DAWN_DEAL,
    HAUNTS,
    MOST_PLAYERS,
    ROUNDS,
    SPELL_PRICES,
    SPELL_STOCK,
    Place,
)
from rules.core.packs import known, require, unique_ids
from rules.core.packs.limits import check_deck

if TYPE_CHECKING:
    from rules.amulet.content import Character, Pack

MOST_WEAPONS = 6


def check_consistent(pack: "Pack") -> None:
    unique_ids(pack, pack.__struct_fields__)
    _check_counts(pack)
    owners: dict[str, str] = {}
    for key, character in pack.characters.items():
        _check_tree(pack, f"characters.{key}", key, character)
        for weapon in pack.arsenal(key):
            problem = f"each weapon belongs to one character, and '{weapon}' is listed twice"
            require(weapon not in owners, problem, f"characters.{key}.weapons")
            owners[weapon] = key


def check_playable(pack: "Pack") -> None:
    check_deck("potions", sum(potion.copies for potion in pack.potions.values()))
    check_deck("spells", sum(spell.copies for spell in pack.spells.values()))


def _check_counts(pack: "Pack") -> None:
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


def _check_tree(pack: "Pack", where: str, key: str, character: "Character") -> None:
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
