"""What models and things are called."""

import re
from collections.abc import Iterable

from rules.core.text.grammar import capital, listed
from rules.core.text.words import Names, short_names
from rules.dungeon.model.bound import Position
from rules.dungeon.model.lookups import board_of, squares_of
from rules.dungeon.model.map.squares import first
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.terms import Find, Rank
from rules.dungeon.model.world import Piece, index_of, piece_of

FINDS = {
    Find.COIN: "princess coin",
    Find.KEY: "dungeon key",
    Find.SKULL: "skull",
    Find.POTION: "potion",
}
GOALS = {Rank.POINT: "spawning point", Rank.BOSS: "boss"}
MOST_NUMBERED = 3
"""More of a kind than this are counted."""


def sentence(parts: Iterable[str], joint: str = ", ") -> str:
    return f"{capital(joint.join(parts))}."


def times(number: int) -> str:
    """To follow a verb."""
    return {1: "", 2: " twice"}.get(number, f" {number} times")


def plural(name: str) -> str:
    for ending, instead in (("man", "men"), ("(?<![aeiou])y", "ies"), ("(s|x|ch|sh)", r"\1es")):
        if re.search(f"{ending}$", name):
            return re.sub(f"{ending}$", instead, name)
    return f"{name}s"


def action_name(pack: Pack, key: str) -> str:
    """An overcharged action goes by the name of its usual form."""
    return pack.name(next((k for k, each in pack.actions.items() if each.overcharge == key), key))


def hero(position: Position, seat: int) -> str:
    """In its present form, with the seat's number if there are two of a kind."""
    kinds = [each.kind for each in position.world.heroes]
    model = position.world.hero(seat)
    name = position.pack.name(model.kind if model else kinds[seat])
    return f"{name} {seat + 1}" if kinds.count(kinds[seat]) > 1 else name


def player(position: Position, seat: int, names: Names) -> str:
    """A second seat's name has brackets of its own: "Red (2)"."""
    name, figure = names[seat], hero(position, seat)
    return f"{name} as {figure}" if "(" in name else f"{name} ({figure})"


def _kind(position: Position, tag: str) -> str:
    """A monster's or a spawning point's, in its present form."""
    world = position.world
    return position.pack.name(world.models[tag].kind if tag in world.models else world.roster[tag])


def number_of(position: Position, tag: str) -> int | None:
    """It has one if the game has two of its kind, on the map or off, so that a name lasts."""
    kinds = position.world.roster
    return index_of(tag) + 1 if [*kinds.values()].count(kinds[tag]) > 1 else None


def things(position: Position) -> dict[str, str]:
    """The chests, tokens and traps on the map."""
    world = position.world
    named = dict.fromkeys(world.chests, "the chest")
    named |= {tag: f"the {position.pack.name(trap.card)}" for tag, trap in world.traps.items()}
    for tag, token in world.tokens.items():
        whose = "the" if token.seat is None else f"{hero(position, token.seat)}'s"
        named[tag] = f"{whose} {FINDS[token.find]}"
    return named


def square_of(position: Position, tag: str) -> str:
    return board_of(position).name(first(squares_of(position, tag)))


def _pet(position: Position, seat: int) -> str:
    pets = [each.pet for each in position.world.heroes]
    if not (pet := pets[seat]):
        return f"{hero(position, seat)}'s pet"
    return position.pack.name(pet) + (f" {seat + 1}" if pets.count(pet) > 1 else "")


def called(position: Position, tag: str) -> str:
    """Also of what has left the map; and a card or a status goes by its name."""
    if tag in position.world.roster:
        number = number_of(position, tag)
        return _kind(position, tag) + (f" {number}" if number else "")
    match piece_of(tag):
        case None:
            return position.pack.name(tag) if tag in position.pack.entries else tag.title()
        case Piece.HERO:
            return hero(position, index_of(tag))
        case Piece.PET:
            return _pet(position, index_of(tag))
        case Piece.TILE:
            return f"tile {tag}"
        case piece:
            named = things(position)
            if tag not in named:
                return f"a {piece.name.lower()}"
            alike = [*named.values()].count(named[tag]) > 1
            return f"{named[tag]} at {square_of(position, tag)}" if alike else named[tag]


def rank_of(position: Position, tag: str) -> Rank | None:
    """A monster's or a spawning point's."""
    kind = position.world.roster.get(tag)
    return position.pack.models[kind].rank if kind else None


def marked(position: Position, tag: str) -> str:
    """Its name, and what it is if the party is here to destroy it."""
    rank = rank_of(position, tag)
    return f"{called(position, tag)} ({GOALS[rank]})" if rank in GOALS else called(position, tag)


def several(position: Position, tags: Iterable[str], most: int = MOST_NUMBERED) -> list[str]:
    """Monsters of a kind share their name: "Wisps 8 and 9", or "5 Wisps"."""
    alike: dict[str, list[str]] = {}
    for tag in dict.fromkeys(tags):
        numbered = tag in position.world.roster and number_of(position, tag)
        alike.setdefault(_kind(position, tag) if numbered else tag, []).append(tag)
    names = []
    for kind, group in alike.items():
        if len(group) == 1:
            names.append(called(position, group[0]))
        elif len(group) > most:
            names.append(f"{len(group)} {plural(kind)}")
        else:
            numbers = sorted(index_of(tag) + 1 for tag in group)
            names.append(f"{plural(kind)} {listed([*map(str, numbers)])}")
    return names


def typed_as(position: Position, tag: str) -> list[str]:
    """The ways to pick it out in a typed move, the fullest first."""
    piece = piece_of(tag)
    if piece in (Piece.CHEST, Piece.TOKEN, Piece.TRAP):
        return [*short_names(things(position)[tag]), square_of(position, tag), tag]
    names = short_names(called(position, tag))
    if tag in position.world.roster and (number := number_of(position, tag)):
        names.append(str(number))
    return [*names, tag] if piece else names
