"""What models, things and dice are called."""

from collections.abc import Iterable

from rules.core.text.grammar import capital
from rules.dungeon.model.bound import Position
from rules.dungeon.model.dice import BLUE, GREEN, HEART, POTION, RED
from rules.dungeon.model.terms import Find
from rules.dungeon.model.world import Piece, index_of, piece_of

FINDS = {Find.COIN: "princess coin", Find.KEY: "dungeon key", Find.SKULL: "skull"}
SIGNS = {BLUE: "🟦", RED: "🟥", GREEN: "🟩", HEART: "♥", POTION: "⚗"}


def sentence(parts: Iterable[str], joint: str = ", ") -> str:
    return f"{capital(joint.join(parts))}."


def die(rolled: str) -> str:
    return "".join(SIGNS.get(letter, letter) for letter in rolled)


def hero(position: Position, seat: int) -> str:
    """With the seat's number if there are two of a kind."""
    kinds = [each.kind for each in position.world.heroes]
    name = position.pack.name(kinds[seat])
    return f"{name} {seat + 1}" if kinds.count(kinds[seat]) > 1 else name


def called(position: Position, tag: str) -> str:
    """Also of what has left the map; and a card or a status goes by its name."""
    world, pack = position.world, position.pack
    if tag in world.roster:
        kind = world.models[tag].kind if tag in world.models else world.roster[tag]
        return f"{tag} {pack.name(kind)}"
    if tag in world.tokens:
        token = world.tokens[tag]
        whose = "the" if token.seat is None else f"{hero(position, token.seat)}'s"
        return f"{whose} {FINDS[token.find]} {tag}"
    if tag in world.traps:
        return f"{tag} {pack.name(world.traps[tag].card)}"
    match piece_of(tag):
        case None:
            return pack.name(tag) if tag in pack.entries else tag.title()
        case Piece.HERO:
            return hero(position, index_of(tag))
        case Piece.PET:
            pet = world.heroes[index_of(tag)].pet
            return f"{tag} {pack.name(pet) if pet else 'pet'}"
        case piece:
            return f"{piece.name.lower()} {tag}"


def as_target(position: Position, tag: str) -> str:
    """After an action's name, which for a chest already says what it is."""
    return tag if piece_of(tag) is Piece.CHEST else called(position, tag)
