"""A strong player's view of the table: what each seat should score by the end of the game.

The rates are rough averages from computers' duels with the built-in cards.
"""

from functools import lru_cache
from math import sqrt, tanh
from statistics import fmean

from rules.kingdom.computer.evaluation import per_turn, turns_left
from rules.kingdom.computer.extras import extras_lead
from rules.kingdom.model import powers as pw
from rules.kingdom.model.bound import Position
from rules.kingdom.model.content import DungeonCard
from rules.kingdom.model.effects import SwapForCard
from rules.kingdom.model.terms import DAYS, Kind
from rules.kingdom.play.juice import healed_by_drink
from rules.kingdom.play.scoring import final_totals, running_score

CLAIMS_PER_TURN = {Kind.MONSTER: 0.32, Kind.TREASURE: 0.31, Kind.MAGIC: 0.22, Kind.TRAP: 0.2}
WOUNDS_PER_TURN, COINS_PER_TURN, PASSES_PER_TURN = 0.5, 0.65, 0.35
PER_RANK = 0.8
"""What an Action card gains when it is played, for each rank."""
USUAL_RANK = 2.3
"""Ranks count from here, so that merely holding more cards is no gain."""
UNDRUNK = 0.9
"""The share of a drink's gain that counts in advance. Below 1, so that the last one is drunk."""
LIKELY_BEST = 5
"""The least that a rival's best card is likely to be worth by the end."""
SHARE_OF_A_SET = 0.02
"""For each turn left: the chance of claiming any one copy that nobody has yet."""
COIN_DRIFT, CLAIM_DRIFT = 2.0, 0.8
"""How far a lead in coins, or in cards of one type, may move in a round."""
SCORE_DRIFT = 3.5
"""The same for a lead in points."""
WIN = 4
"""What being surely ahead is worth on top of the lead itself, so that it plays to win."""


def _majorities(position: Position, seat: int, turns: int) -> float:
    """A narrow lead is worth little while there is time to lose it."""
    world, pack, points = position.world, position.pack, 0.0
    for _, rule in pack.location_rules(world.dungeon):
        if isinstance(rule, pw.MostCoins):
            held, drift = [hero.coins for hero in world.heroes], COIN_DRIFT
        elif isinstance(rule, pw.MostOfKind):
            piles = (hero.pile for hero in world.heroes)
            held = [sum(pack.cards[card].kind is rule.kind for card in pile) for pile in piles]
            drift = CLAIM_DRIFT
        else:
            continue
        lead = held.pop(seat) - max(held)
        points += rule.points * (1 + tanh(lead / (drift * sqrt(turns + 0.3)))) / 2
    return points


def _drinks(position: Position, seat: int, turns: int) -> float:
    """They are drunk last, on all the wounds that have come by then."""
    hero, pack, points = position.world.heroes[seat], position.pack, 0.0
    free = sum(power.count for _, power in pack.powers_of(hero, pw.ShrugWounds))
    wounds = hero.wounds + round(WOUNDS_PER_TURN * turns)
    for card, _ in pack.powers_of(hero, pw.HealHalf):
        healed = min(healed_by_drink(wounds), max(0, wounds - free))
        points += UNDRUNK * max(0, healed - pack.cards[card].value)
        wounds -= healed
    return points


def _sets(position: Position, seat: int, turns: int) -> float:
    """Each further copy adds 2 for each copy that is held already."""
    world, pack, points = position.world, position.pack, 0.0
    for card, _ in pack.powers_of(world.heroes[seat], pw.WorthItsNumber):
        copies = sum(pack.decks[deck].get(card, 0) for deck in pack.dungeons[world.dungeon].cards)
        unclaimed = copies - sum(hero.pile.count(card) for hero in world.heroes)
        points += 2 * SHARE_OF_A_SET * turns * unclaimed
    return points


def _swap(position: Position, seat: int, card: str, turns: int) -> float:
    """It can be swapped back, so it pays only if it changes hands an odd number of times."""
    world, cards = position.world, position.pack.cards
    theirs = (cards[each].value for r in world.rivals_of(seat) for each in world.heroes[r].pile)
    best = max([LIKELY_BEST if world.day < DAYS else 0, *theirs])
    swing = max(0, best - cards[card].value) * len(world.heroes) / (len(world.heroes) - 1)
    return swing * (1 - (1 - 2 * PASSES_PER_TURN) ** turns) / 2


@lru_cache(1024)
def _swaps(face: DungeonCard) -> bool:
    return any(isinstance(e, SwapForCard) for ability in face.abilities for e in ability.do)


def _lasting(position: Position, seat: int, card: str, turns: int) -> float:
    """What a claimed card should yet add. An underdog's points decide any close game."""
    face = position.pack.cards[card]
    points = _swap(position, seat, card, turns) if _swaps(face) else turns * per_turn(face)
    for power in face.powers:
        if isinstance(power, pw.KindBonus):
            points += turns * power.points * CLAIMS_PER_TURN[power.kind]
        elif isinstance(power, pw.HalveRivalCoins):
            points += turns * COINS_PER_TURN / 2
        elif isinstance(power, pw.Underdog):
            points += power.points
    return points


def prospects(position: Position, seat: int) -> float:
    """The score that the seat should end on, before any card that it has yet to claim."""
    turns, pile = turns_left(position, seat), position.world.heroes[seat].pile
    points = running_score(position, seat) + _majorities(position, seat, turns)
    points += sum(_lasting(position, seat, card, turns) for card in pile)
    return points + _drinks(position, seat, turns) + _sets(position, seat, turns)


def likely_lead(position: Position, seat: int) -> float:
    """Over the rivals, of whom the best counts most. A close game counts for more than a rout."""
    world, seats = position.world, range(len(position.world.heroes))
    rounds = fmean(turns_left(position, each) for each in seats)
    if rounds:
        rivals = [prospects(position, each) for each in seats]
    else:
        totals = final_totals(position)
        rivals = [totals[each] + _drinks(position, each, 0) for each in seats]
    ranks = (position.pack.actions[card].rank for card in world.heroes[seat].hand.cards)
    own = rivals.pop(seat) + PER_RANK * sum(rank - USUAL_RANK for rank in ranks)
    lead = own - (max(rivals) + fmean(rivals)) / 2 + extras_lead(world, seat)
    return lead + WIN * tanh((own - max(rivals)) / (1 + SCORE_DRIFT * sqrt(rounds)))
