"""What a seat's holdings should score by the end, and what each card would add to that."""

from functools import lru_cache
from math import sqrt, tanh
from typing import NamedTuple, assert_never

from msgspec.structs import replace

from rules.kingdom.computer.evaluation import per_turn, turns_left
from rules.kingdom.model import effects as fx
from rules.kingdom.model import powers as pw
from rules.kingdom.model.bound import Position
from rules.kingdom.model.content import DungeonCard
from rules.kingdom.model.terms import DAYS, Kind, Trigger, Who
from rules.kingdom.play.effects import wounds_dealt
from rules.kingdom.play.movement import stops
from rules.kingdom.play.scoring import running_score

CLAIMS_PER_TURN = {Kind.MONSTER: 0.38, Kind.TREASURE: 0.36, Kind.MAGIC: 0.2, Kind.TRAP: 0.13}
WOUNDS_PER_TURN, COINS_PER_TURN, PASSES_PER_TURN = 0.8, 0.7, 0.35
LIKELY_BEST = 5
"""The least that a rival's best card is likely to be worth by the end."""
SHARE_OF_A_SET = 0.02
"""For each turn left: the chance of claiming any one copy that nobody has yet."""


def _majorities(position: Position, seat: int, turns: int) -> float:
    """A narrow lead is worth little while there is time to lose it."""
    world, pack, points = position.world, position.pack, 0.0
    for _, rule in pack.location_rules(world.dungeon):
        if isinstance(rule, pw.MostCoins):
            held, swing = [hero.coins for hero in world.heroes], 2.0
        elif isinstance(rule, pw.MostOfKind):
            piles = (hero.pile for hero in world.heroes)
            held, swing = [sum(pack.cards[c].kind is rule.kind for c in p) for p in piles], 0.8
        else:
            continue
        lead = held.pop(seat) - max(held)
        points += rule.points * (1 + tanh(lead / (swing * sqrt(turns + 0.3)))) / 2
    return points


def _drinks(position: Position, seat: int, turns: int) -> float:
    hero, pack, points = position.world.heroes[seat], position.pack, 0.0
    shrugged = sum(power.count for _, power in pack.powers_of(hero, pw.ShrugWounds))
    wounds = hero.wounds + WOUNDS_PER_TURN * turns
    for card, _ in pack.powers_of(hero, pw.HealHalf):
        healed = min(wounds / 2 + 0.25, max(0, wounds - shrugged))
        points += max(0, healed - pack.cards[card].value)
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


def _swing(position: Position, seat: int, card: str) -> float:
    """What swapping this card for a rival's best adds to the lead."""
    world, cards = position.world, position.pack.cards
    theirs = (cards[each].value for r in world.rivals_of(seat) for each in world.heroes[r].pile)
    best = max([LIKELY_BEST if world.day < DAYS else 0, *theirs])
    return max(0, best - cards[card].value) * len(world.heroes) / (len(world.heroes) - 1)


def _odd_swaps(turns: int) -> float:
    """A card that can be swapped back pays only if it changes hands an odd number of times."""
    return (1 - (1 - 2 * PASSES_PER_TURN) ** turns) / 2


@lru_cache(1024)
def _swaps(face: DungeonCard) -> bool:
    return any(isinstance(e, fx.SwapForCard) for ability in face.abilities for e in ability.do)


def prospects(position: Position, seat: int) -> float:
    """The score, and what the pile should yet add. An underdog's points decide any close game."""
    hero, pack, turns = position.world.heroes[seat], position.pack, turns_left(position, seat)
    income = 0.0
    points = running_score(position, seat) + _majorities(position, seat, turns)
    for card in hero.pile:
        if _swaps(pack.cards[card]):
            points += _odd_swaps(turns) * _swing(position, seat, card)
        else:
            income += per_turn(pack.cards[card])
        for power in pack.powers.get(card, ()):
            if isinstance(power, pw.KindBonus):
                income += power.points * CLAIMS_PER_TURN[power.kind]
            elif isinstance(power, pw.HalveRivalCoins):
                income += COINS_PER_TURN / 2
            elif isinstance(power, pw.Underdog):
                points += power.points
    return points + turns * income + _drinks(position, seat, turns) + _sets(position, seat, turns)


class Room(NamedTuple):
    """A card in the ring, by what it adds to one hero's lead."""

    kind: Kind
    stop: bool
    claim: float
    land: float
    """On top of the claim."""
    passing: float
    beside: float


class Prices:
    """What things add to one seat's lead, with everyone's coins, wounds and piles as they stand."""

    def __init__(self, position: Position, seat: int) -> None:
        self.position, self.seat = position, seat
        self.hero = position.world.heroes[seat]
        self.rivals = position.world.rivals_of(seat)
        self.prospects = prospects(position, seat)
        self._claims: dict[str, float] = {}

    def _with_pile(self, pile: list[str]) -> float:
        world = self.position.world
        heroes = [replace(h, pile=pile) if h is self.hero else h for h in world.heroes]
        changed = Position(replace(world, heroes=heroes), self.position.pack)
        return prospects(changed, self.seat) - self.prospects

    def _wounds(self, seat: int, change: int) -> float:
        hero, pack = self.position.world.heroes[seat], self.position.pack
        if hero.wounds + change <= sum(p.count for _, p in pack.powers_of(hero, pw.ShrugWounds)):
            shrugs = pack.has_power(hero, pw.ShrugWounds)
            return 0 if shrugs else hero.wounds
        return -change * 0.5 ** len(pack.powers_of(hero, pw.HealHalf))

    def _in_ring(self, kind: Kind) -> list[str]:
        cards = (placed.card for placed in self.position.world.cards())
        return [card for card in cards if self.position.pack.cards[card].kind is kind]

    def _of_cards(self, effect: fx.LoseBest | fx.ClaimOne | fx.ClaimAll) -> float:
        cards, pile = self.position.pack.cards, list(self.hero.pile)
        if isinstance(effect, fx.LoseBest):
            if held := [card for card in pile if cards[card].kind is effect.kind]:
                pile.remove(max(held, key=lambda card: cards[card].value))
            return self._with_pile(pile)
        claims = [self.claim(card) for card in self._in_ring(effect.kind)]
        return sum(claims) if isinstance(effect, fx.ClaimAll) else max(claims, default=0)

    def _gain(self, effect: fx.AnyEffect, seat: int, other: int) -> float:
        """For the seat that it befalls."""
        heroes, pack, share = self.position.world.heroes, self.position.pack, 1 / len(self.rivals)
        match effect:
            case fx.GainCoins():
                return effect.count
            case fx.LoseCoins() | fx.LeaveCoins():
                return -min(effect.count, heroes[seat].coins)
            case fx.Wound():
                return self._wounds(seat, max(effect.count, wounds_dealt(self.position, effect)))
            case fx.Heal():
                return self._wounds(seat, -effect.count)
            case fx.Steal():
                return (1 + share) * min(effect.count, heroes[other].coins)
            case fx.GiveWounds():
                given = min(effect.count, heroes[seat].wounds)
                return self._wounds(seat, -given) - share * self._wounds(other, given)
            case fx.LoseBest() | fx.ClaimOne() | fx.ClaimAll():
                return self._of_cards(effect) if seat == self.seat else 0
            case fx.SwapForCard():
                cards = filter(lambda card: _swaps(pack.cards[card]), heroes[seat].pile)
                swing = max((_swing(self.position, seat, card) for card in cards), default=0)
                return swing * (1 - 2 * _odd_swaps(turns_left(self.position, seat)))
            case fx.CollectCoins() | fx.Escape() | fx.PeekAndTrade():
                return 0
            case fx.Draw() | fx.ExtraTurn():
                return effect.count if isinstance(effect, fx.Draw) else 1
            case _:
                assert_never(effect)

    def effect(self, effect: fx.AnyEffect) -> float:
        """The other hero in it is an average rival."""
        if effect.who is Who.YOU:
            return sum(self._gain(effect, self.seat, r) for r in self.rivals) / len(self.rivals)
        theirs = sum(self._gain(effect, r, self.seat) for r in self.rivals) / len(self.rivals)
        return -theirs if effect.who is Who.RIVALS else -theirs / len(self.rivals)

    def fired(self, abilities: tuple[fx.Ability, ...], *triggers: Trigger) -> float:
        fired = (ability for ability in abilities if any(t in ability.on for t in triggers))
        return sum(self.effect(effect) for ability in fired for effect in ability.do)

    def held(self) -> tuple[fx.Ability, ...]:
        abilities = self.position.pack.abilities
        return tuple(each for key in (self.hero.id, *self.hero.pile) for each in abilities[key])

    def claim(self, card: str) -> float:
        if card not in self._claims:
            self._claims[card] = self._with_pile([*self.hero.pile, card])
            kind = self.position.pack.cards[card].kind
            rewards = tuple(ability for ability in self.held() if ability.kind in (None, kind))
            self._claims[card] += self.fired(rewards, Trigger.CLAIM)
        return self._claims[card]

    def room(self, card: str, coins: int = 0) -> Room:
        """`coins` lie on the card."""
        face, claim = self.position.pack.cards[card], self.claim(card)
        landing = (e for each in face.abilities if Trigger.LAND in each.on for e in each.do)
        lost = claim if any(isinstance(effect, fx.Escape) for effect in landing) else 0
        return Room(
            face.kind,
            stops(self.position, self.seat, card),
            claim,
            self.fired(face.abilities, Trigger.LAND) + coins - lost,
            self.fired(face.abilities, Trigger.PASS),
            self.fired(face.abilities, Trigger.ADJACENT),
        )
