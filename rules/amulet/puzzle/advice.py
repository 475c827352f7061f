"""The solver at the table: layouts for stand-ins, and for tables that allow suggestions."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from rules.amulet.puzzle.layouts import Layout
from rules.amulet.puzzle.shapes import Card, Spot
from rules.amulet.puzzle.solver import Piece, Problem, solve
from rules.amulet.puzzle.tokens import Kind, Puzzle, Usable
from rules.amulet.terms import Bonus, Power


class Aim(StrEnum):
    WOUNDS = "wounds"
    LOOT = "loot"
    THRIFT = "thrift"


class Goal(StrEnum):
    """Whether weak spots are required, worthless, or only worth much."""

    WIN = "win"
    RETREAT = "retreat"
    QUEST = "quest"


class Weights(NamedTuple):
    wound: int
    loot: int
    """For each coin's worth."""
    spending: int
    """For each coin's worth of spells, potions and abilities."""
    wear: int
    """For each weapon damaged."""


WEIGHTS = {
    Aim.WOUNDS: Weights(wound=600, loot=1, spending=12, wear=0),
    Aim.LOOT: Weights(wound=14, loot=12, spending=6, wear=1),
    Aim.THRIFT: Weights(wound=14, loot=2, spending=300, wear=1),
}
WORTH = {Bonus.COIN: 1, Bonus.XP: 2, Bonus.GEM: 3}
"""In coins."""
QUEST_WEAK_SPOT = 700
COMPULSORY = 10_000
"""More than anything else, since a quest action has to lay a weapon (AM-82)."""


def _cost(token: Usable) -> int:
    """In coins."""
    if token.kind is Kind.SPELL:
        return len(token.shape) + 1
    return {Kind.AGILE: 4, Kind.LOAN: 3, Kind.SEAL: 2}.get(token.kind, 0)


def _bonus(token: Usable, weights: Weights, goal: Goal) -> int:
    hearts = (token.bonus is Bonus.HEART) - 2 * (token.power is Power.BLOOD_SEAL)
    loot = WORTH.get(token.bonus, 0) if token.bonus else 0
    gains = hearts * weights.wound + loot * weights.loot
    if goal is Goal.QUEST and token.kind is Kind.WEAPON:
        gains += COMPULSORY
    return gains - _cost(token) * weights.spending - bool(token.weapon) * weights.wear


def _problem(puzzle: Puzzle, tokens: list[Usable], weights: Weights, goal: Goal) -> Problem:
    card, groups = puzzle.card, list(dict.fromkeys(token.group for token in tokens))
    claims = list(dict.fromkeys(token.weapon or token.id for token in tokens))
    pieces = [
        Piece(
            groups.index(token.group),
            _bonus(token, weights, goal),
            list(puzzle.fits(token).values()),
            0 if token.kind is Kind.SPELL else 1 << claims.index(token.weapon or token.id),
        )
        for token in tokens
    ]
    values = {card.coins: -weights.loot * (goal is not Goal.RETREAT)}
    if any(token.bonus is Bonus.GEM for token in tokens):
        values[card.gem] = -weights.loot * WORTH[Bonus.GEM]
    if goal is Goal.QUEST:
        values[card.weak] = QUEST_WEAK_SPOT
    else:
        values |= {card.single: weights.wound, card.double: 2 * weights.wound}
    required = card.weak if goal is Goal.WIN else 0
    return Problem(
        pieces, [puzzle.limits[group] for group in groups], values, required, puzzle.taken
    )


class _Known(NamedTuple):
    """All that a puzzle's solution depends on."""

    card: Card
    taken: int
    tokens: tuple[Usable, ...]
    limits: tuple[tuple[str, int], ...]


@lru_cache(2048)
def solved(known: _Known, weights: Weights, goal: Goal) -> dict[str, Spot] | None:
    puzzle = Puzzle(known.card, known.taken, limits=dict(known.limits))
    # Copies of a spell are one piece, which the limit of its group lets be laid several times.
    copies: dict[str, list[str]] = {}
    for token in known.tokens:
        copies.setdefault(token.item if token.kind is Kind.SPELL else token.id, []).append(token.id)
    tokens = [token for token in known.tokens if token.id in copies]
    if not (solution := solve(_problem(puzzle, tokens, weights, goal))):
        return None
    spots = {}
    for index, mask in solution.laid:
        spot = next(spot for spot, each in puzzle.fits(tokens[index]).items() if each == mask)
        spots[copies[tokens[index].id].pop(0)] = spot
    return spots


def best(puzzle: Puzzle, aim: Aim, *, win: bool = True, free: bool = False) -> Layout | None:
    """None if the fight cannot be won. With `free`, it spends nothing but weapons."""
    tokens = tuple(token for token in puzzle.tokens.values() if not (free and _cost(token)))
    limits = tuple((token.group, puzzle.limits[token.group]) for token in tokens)
    known = _Known(puzzle.card, puzzle.taken, tokens, limits)
    goal = Goal.QUEST if not puzzle.fight else Goal.WIN if win else Goal.RETREAT
    spots = solved(known, WEIGHTS[aim], goal)
    return None if spots is None else Layout(spots)


def suggestions(puzzle: Puzzle) -> dict[Aim, Layout]:
    """A winning layout for each aim, or else the best retreat; one that repeats is left out."""
    found: dict[Aim, Layout] = {}
    for aim in Aim:
        layout = best(puzzle, aim) or best(puzzle, aim, win=False)
        if layout and layout not in found.values():
            found[aim] = layout
    return found
