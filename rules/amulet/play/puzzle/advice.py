"""The solver's layouts: for computer players, and for tables that allow suggestions."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from rules.amulet.model.shapes import Card, Spot, fits
from rules.amulet.model.terms import Ability, Bonus
from rules.amulet.play.puzzle.layouts import Layout
from rules.amulet.play.puzzle.solver import Piece, Problem, solve
from rules.amulet.play.puzzle.tokens import Puzzle, PuzzleToken, TokenKind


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
    gem: int = 3
    """In coins."""
    breadth: int = 0
    """If set, only a token's likeliest fits are tried: far quicker, but not always the best."""


WEIGHTS = {
    Aim.WOUNDS: Weights(wound=600, loot=1, spending=12, wear=0),
    Aim.LOOT: Weights(wound=14, loot=12, spending=6, wear=1),
    Aim.THRIFT: Weights(wound=14, loot=2, spending=300, wear=1),
}
ANYHOW = Weights(wound=0, loot=0, spending=0, wear=0)
QUEST_WEAK_SPOT = 700
COMPULSORY = 10_000
"""More than anything else, since a quest action has to lay a weapon (AM-82)."""


def _cost(token: PuzzleToken) -> int:
    """In coins."""
    if token.kind is TokenKind.SPELL:
        return len(token.shape) + 1
    return {TokenKind.AGILE: 4, TokenKind.LOAN: 3, TokenKind.SEAL: 2}.get(token.kind, 0)


def _bonus(token: PuzzleToken, weights: Weights, goal: Goal) -> int:
    icons = {Bonus.COIN: 1, Bonus.XP: 2, Bonus.GEM: weights.gem, Bonus.HEART: 0, None: 0}
    worth = icons[token.bonus] * weights.loot - _cost(token) * weights.spending
    if token.bonus is Bonus.HEART:
        worth += weights.wound
    if token.ability is Ability.BLOOD_SEAL:
        worth -= 2 * weights.wound
    if goal is Goal.QUEST and token.kind is TokenKind.WEAPON:
        worth += COMPULSORY
    return worth - weights.wear if token.weapon else worth


def _values(card: Card, weights: Weights, goal: Goal, *, gem: bool) -> dict[int, int]:
    values = {card.coins: 0 if goal is Goal.RETREAT else -weights.loot}
    if gem:
        values[card.gem] = -weights.loot * weights.gem
    if goal is Goal.QUEST:
        return values | {card.weak: QUEST_WEAK_SPOT}
    return values | {card.single: weights.wound, card.double: 2 * weights.wound}


@lru_cache(8192)
def _likeliest(
    token: PuzzleToken, card: Card, taken: int, weights: Weights, goal: Goal, gem: bool
) -> list[int]:
    """The fits worth most by themselves, for each set of weak spots that the token can cover."""
    values = _values(card, weights, goal, gem=gem).items()

    def loss(mask: int) -> tuple[int, int]:
        worth = sum(value * (mask & squares).bit_count() for squares, value in values)
        return -worth, (mask & card.area).bit_count()

    by_weak_spots: dict[int, list[int]] = {}
    for mask in sorted(Puzzle(card, taken).fits(token).values(), key=loss):
        by_weak_spots.setdefault(mask & card.weak, []).append(mask)
    return [
        mask
        for weak, masks in by_weak_spots.items()
        for mask in masks[: weights.breadth * (1 if weak else 2)]
    ]


def _problem(puzzle: Puzzle, tokens: list[PuzzleToken], weights: Weights, goal: Goal) -> Problem:
    card, limits = puzzle.card, {token.group: token.limit for token in tokens}
    claims = list(dict.fromkeys(token.weapon or token.id for token in tokens))
    gem = any(token.bonus is Bonus.GEM for token in tokens)
    pieces = [
        Piece(
            list(limits).index(token.group),
            _bonus(token, weights, goal),
            _likeliest(token, card, puzzle.taken, weights, goal, gem)
            if weights.breadth
            else list(puzzle.fits(token).values()),
            0 if token.kind is TokenKind.SPELL else 1 << claims.index(token.weapon or token.id),
        )
        for token in tokens
    ]
    values, required = _values(card, weights, goal, gem=gem), card.weak if goal is Goal.WIN else 0
    return Problem(pieces, list(limits.values()), values, required, puzzle.taken)


@lru_cache(16384)
def solved(
    card: Card, taken: int, offered: tuple[PuzzleToken, ...], weights: Weights, goal: Goal
) -> dict[str, Spot] | None:
    # Copies of a spell are one piece, which the limit of its group lets be laid several times.
    copies: dict[str, list[str]] = {}
    for token in offered:
        piece = token.item if token.kind is TokenKind.SPELL else token.id
        copies.setdefault(piece, []).append(token.id)
    tokens = [token for token in offered if token.id in copies]
    if not (solution := solve(_problem(Puzzle(card, taken), tokens, weights, goal))):
        missed = weights.breadth and solved(card, taken, offered, ANYHOW, goal) is not None
        return solved(card, taken, offered, weights._replace(breadth=0), goal) if missed else None
    spots = {}
    for index, mask in solution.laid:
        token = tokens[index]
        ways = fits(token.shape, card, token.pierces).items()
        spots[copies[token.id].pop(0)] = next(spot for spot, each in ways if each == mask)
    return spots


def best_by(
    puzzle: Puzzle, weights: Weights, *, win: bool = True, free: bool = False
) -> Layout | None:
    """None if the fight cannot be won. With `free`, it spends nothing but weapons."""
    tokens = tuple(t for t in puzzle.tokens.values() if not (free and _cost(t)))
    fight_goal = Goal.WIN if win else Goal.RETREAT
    goal = fight_goal if puzzle.fight else Goal.QUEST
    spots = solved(puzzle.card, puzzle.taken, tokens, weights, goal)
    return None if spots is None else Layout(spots)


def best(puzzle: Puzzle, aim: Aim, *, win: bool = True, free: bool = False) -> Layout | None:
    return best_by(puzzle, WEIGHTS[aim], win=win, free=free)


def winnable(puzzle: Puzzle, *, free: bool = False) -> bool:
    """Whether every weak spot can be covered, which is far quicker to tell than how best to."""
    return best_by(puzzle, ANYHOW._replace(breadth=3), free=free) is not None


def suggestions(puzzle: Puzzle) -> dict[Aim, Layout]:
    """A winning layout for each aim, or else the best retreat; one that repeats is left out."""
    found: dict[Aim, Layout] = {}
    for aim in Aim:
        layout = best(puzzle, aim) or best(puzzle, aim, win=False)
        if layout and layout not in found.values():
            found[aim] = layout
    return found
