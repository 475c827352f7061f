"""Awesome points, and why anything scores other than as printed, in the order of AK-R43."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules.kingdom.model import powers
from rules.kingdom.model.bound import Position, Run
from rules.kingdom.model.terms import Kind, Modifier
from rules.kingdom.play.causes import power_id, use_powers


class Adjustment(NamedTuple):
    modifier: Modifier
    source: str
    """The hero, card or location that causes it."""
    change: int


class Worth(Struct, frozen=True):
    card: str
    base: int
    """The printed value, or what a set, a location or a flip has put in its place."""
    value: int
    adjustments: tuple[Adjustment, ...] = ()

    def adjusted(self, change: int, modifier: Modifier, source: str) -> "Worth":
        if not change:
            return self
        adjustments = (*self.adjustments, Adjustment(modifier, source, change))
        return Worth(self.card, self.base, self.value + change, adjustments)

    def rebased(self, base: int, modifier: Modifier, source: str) -> "Worth":
        return replace(self.adjusted(base - self.base, modifier, source), base=base)


def _revaluations(position: Position) -> dict[Kind, tuple[str, int]]:
    """By kind of card: the location that replaces its value as the piles stand, and the value."""
    world, pack = position.world, position.pack
    return {
        rule.kind: (location, rule.value)
        for location, rule in pack.location_rules(world.dungeon)
        if isinstance(rule, powers.FamilyRevalues)  # AK-49
        and any(
            sum(pack.cards[card].family == rule.family for card in hero.pile) >= rule.needed
            for hero in world.heroes
        )
    }


def pile_worths(position: Position, seat: int) -> list[Worth]:
    """The seat's pile, card by card."""
    pack, hero = position.pack, position.world.heroes[seat]
    flips = pack.powers_of(hero, powers.FlipNegatives)
    bonuses = pack.powers_of(hero, powers.KindBonus)
    revalued = _revaluations(position)
    sets, lowest = pack.granting[powers.WorthItsNumber], pack.granting[powers.LowestOnly]
    pile: list[Worth] = []
    families: dict[str, list[int]] = {}
    for card in hero.pile:
        face = pack.cards[card]
        worth = Worth(card, face.value, face.value)
        if card in sets:
            worth = worth.rebased(hero.pile.count(card), Modifier.SET, card)
        elif face.kind in revalued:
            location, value = revalued[face.kind]
            worth = worth.rebased(value, Modifier.REVALUED, location)
        elif flips:
            worth = worth.rebased(abs(face.value), Modifier.FLIPPED, flips[0][0])
        for source, bonus in bonuses:
            if bonus.kind is face.kind:
                worth = worth.adjusted(bonus.points, Modifier.BONUS, source)
        if card in lowest:
            families.setdefault(face.family or card, []).append(len(pile))
        pile.append(worth)
    for family in families.values():  # AK-84, AK-R44
        for index in sorted(family, key=lambda index: pile[index].value)[1:]:
            worth = pile[index]
            pile[index] = worth.adjusted(-worth.value, Modifier.NOT_LOWEST, worth.card)
    return pile


class Award(NamedTuple):
    """Points that come of comparing the players, from a location or a card."""

    seat: int
    source: str
    points: int
    rivals_ahead: int = 0


def token_adjustments(position: Position, seat: int) -> list[Adjustment]:
    """Why the seat's wounds and coins do not score −1 and +1 each."""
    world, pack, hero = position.world, position.pack, position.world.heroes[seat]
    found = []
    if hero.wounds and (shrugs := pack.powers_of(hero, powers.ShrugWounds)):
        free = min(hero.wounds, sum(power.count for _, power in shrugs))
        found.append(Adjustment(Modifier.SHRUGGED, shrugs[0][0], free))
    for rival in world.rivals_of(seat):
        if hero.coins and (halvers := pack.powers_of(world.heroes[rival], powers.HalveRivalCoins)):
            found.append(Adjustment(Modifier.HALVED, halvers[0][0], hero.coins // 2 - hero.coins))
            break
    return found


def running_score(position: Position, seat: int) -> int:
    """Cards, coins and wounds: all but the awards that compare players at the end."""
    hero = position.world.heroes[seat]
    cards = sum(worth.value for worth in pile_worths(position, seat))
    adjusted = sum(adjustment.change for adjustment in token_adjustments(position, seat))
    return cards + hero.coins - hero.wounds + adjusted


def _location_awards(position: Position) -> list[Award]:
    world, pack = position.world, position.pack
    won = []
    for location, rule in pack.location_rules(world.dungeon):
        if isinstance(rule, powers.MostCoins):
            held = [hero.coins for hero in world.heroes]
        elif isinstance(rule, powers.MostOfKind):
            kinds = ([pack.cards[card].kind for card in hero.pile] for hero in world.heroes)
            held = [pile.count(rule.kind) for pile in kinds]
        else:
            continue
        won += [Award(seat, location, rule.points) for seat, n in enumerate(held) if n == max(held)]
    return won


def _totals(position: Position, won: list[Award]) -> list[int]:
    totals = [running_score(position, seat) for seat in range(len(position.world.heroes))]
    for award in won:
        totals[award.seat] += award.points
    return totals


def awards(position: Position) -> list[Award]:
    won = _location_awards(position)
    holdings = (position.pack.powers_of(hero, powers.Underdog) for hero in position.world.heroes)
    underdogs = [(seat, held) for seat, held in enumerate(holdings) if held]
    if not underdogs:
        return won
    without = _totals(position, won)  # AK-R41
    for seat, held in underdogs:
        cards = dict(held)
        without[seat] -= sum(w.value for w in pile_worths(position, seat) if w.card in cards)
    for seat, held in underdogs:
        ahead = sum(total > without[seat] for total in without)
        won += [Award(seat, source, power.points * ahead, ahead) for source, power in held]
    return won


def final_totals(position: Position) -> list[int]:
    """By seat."""
    return _totals(position, awards(position))


def shown_scores(position: Position, *, over: bool) -> list[int]:
    """By seat: what the standings and the picture give."""
    return final_totals(position) if over else _totals(position, [])


def report_use(run: Run) -> None:
    """For simulation: the locations and powers that have changed a final score."""
    sources = [award.source for award in awards(run) if award.points]
    for seat in range(len(run.world.heroes)):
        adjustments = [each for worth in pile_worths(run, seat) for each in worth.adjustments]
        sources += [each.source for each in (*adjustments, *token_adjustments(run, seat))]
        if any(each.modifier is Modifier.NOT_LOWEST for each in adjustments):
            use_powers(run, seat, powers.LowestOnly)
    run.use(*(source if source in run.pack.locations else power_id(source) for source in sources))
