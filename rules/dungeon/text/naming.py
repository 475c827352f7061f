"""What models, things and dice are called."""

from rules.dungeon.model.dice import HEART, POTION
from rules.dungeon.model.terms import Find
from rules.dungeon.model.world import Table, number

FINDS = {Find.COIN: "princess coin", Find.KEY: "dungeon key", Find.SKULL: "skull"}
DICE = {"b": "🟦", "r": "🟥", "g": "🟩"}
SYMBOLS = {HEART: "♥", POTION: "⚗"}


def die(rolled: str) -> str:
    return DICE[rolled[0]] + "".join(SYMBOLS.get(sign, sign) for sign in rolled[1:])


def hero(table: Table, seat: int) -> str:
    """With the seat's number if there are two of a kind."""
    heroes = table.world.heroes
    twins = sum(other.kind == heroes[seat].kind for other in heroes) > 1
    return table.pack.name(heroes[seat].kind) + f" {seat + 1}" * twins


def called(table: Table, tag: str) -> str:
    """Also of what has left the map; and a card or a status goes by its name."""
    world, pack = table.world, table.pack
    if tag in world.roster:
        kind = world.models[tag].kind if tag in world.models else world.roster[tag]
        return f"{tag} {pack.name(kind)}"
    if tag in world.tokens:
        token = world.tokens[tag]
        whose = "the" if token.seat is None else f"{hero(table, token.seat)}'s"
        return f"{whose} {FINDS[token.find]} {tag}"
    if tag in world.traps:
        return f"{tag} {pack.name(world.traps[tag].card)}"
    if not tag[1:].isdigit():
        return pack.name(tag) if tag in pack.entries else tag.title()
    if tag[0] in "HP":
        pet = world.heroes[seat := number(tag) - 1].pet
        return hero(table, seat) if tag[0] == "H" else f"{tag} {pack.name(pet) if pet else 'pet'}"
    return f"{'chest' if tag[0] == 'C' else 'trap' if tag[0] == 'X' else 'token'} {tag}"
