"""Awesome points, in the order of AK-R43."""

from collections import Counter

from rules.core.outcome import Score, ScoreLine
from rules.core.words import count
from rules.kingdom.powers import (
    FamilyRevalues,
    FlipNegatives,
    HalveRivalCoins,
    KindBonus,
    LowestOnly,
    MostCoins,
    MostOfKind,
    ShrugWounds,
    Underdog,
    WorthItsNumber,
)
from rules.kingdom.terms import Kind
from rules.kingdom.world import Table


def revalued_kinds(table: Table) -> dict[Kind, int]:
    """The kinds whose value a location replaces, as the piles stand (AK-49)."""
    world, pack = table.world, table.pack
    return {
        rule.kind: rule.value
        for _, rule in pack.location_rules(world.dungeon)
        if isinstance(rule, FamilyRevalues)
        and any(
            sum(pack.cards[card].family == rule.family for card in hero.pile) >= rule.needed
            for hero in world.heroes
        )
    }


def card_values(table: Table, seat: int) -> list[int]:
    """What each card of the seat's pile is worth."""
    pack, hero = table.pack, table.world.heroes[seat]
    flips = bool(pack.powers(hero, FlipNegatives))
    revalued = revalued_kinds(table)
    bonuses = [power for _, power in pack.powers(hero, KindBonus)]
    sets = Counter(card for card, _ in pack.powers(hero, WorthItsNumber))
    values = []
    for card in hero.pile:
        face = pack.cards[card]
        value = revalued.get(face.kind, abs(face.value) if flips else face.value)
        value = sets.get(card, value)
        values.append(value + sum(bonus.points for bonus in bonuses if bonus.kind is face.kind))
    groups: dict[str, list[int]] = {}
    exclusive = {card for card, _ in pack.powers(hero, LowestOnly)}
    for index, card in enumerate(hero.pile):
        if card in exclusive:
            groups.setdefault(pack.cards[card].family or card, []).append(index)
    for group in groups.values():  # AK-84, AK-R44
        for index in sorted(group, key=values.__getitem__)[1:]:
            values[index] = 0
    return values


def _held_lines(table: Table, seat: int) -> list[ScoreLine]:
    world, pack, hero = table.world, table.pack, table.world.heroes[seat]
    worth: dict[str, list[int]] = {}
    for card, value in zip(hero.pile, card_values(table, seat), strict=True):
        worth.setdefault(card, []).append(value)
    lines = [
        ScoreLine(pack.name(card) + (f" ×{len(values)}" if len(values) > 1 else ""), sum(values))
        for card, values in worth.items()
    ]
    lines.sort(key=lambda line: -line.points)
    lines.append(ScoreLine(count(hero.coins, "coin"), hero.coins))
    rivals = (world.heroes[rival] for rival in world.rivals_of(seat))
    pouches = [source for rival in rivals for source, _ in pack.powers(rival, HalveRivalCoins)]
    if pouches and hero.coins:
        halved = f"Coins halved by {pack.name(pouches[0])}"
        lines.append(ScoreLine(halved, hero.coins // 2 - hero.coins))
    lines.append(ScoreLine(count(hero.wounds, "wound"), -hero.wounds))
    if shrugged := min(hero.wounds, sum(p.count for _, p in pack.powers(hero, ShrugWounds))):
        lines.append(ScoreLine("Wounds shrugged off", shrugged))
    return lines


def running_score(table: Table, seat: int) -> int:
    """Cards, coins and wounds: all but the awards that compare players at the end."""
    return sum(line.points for line in _held_lines(table, seat))


def _location_awards(table: Table) -> list[tuple[int, ScoreLine]]:
    world, pack = table.world, table.pack
    awards = []
    for place, rule in pack.location_rules(world.dungeon):
        if isinstance(rule, MostCoins):
            tallies, most = [hero.coins for hero in world.heroes], "coins"
        elif isinstance(rule, MostOfKind):
            kinds = ([pack.cards[card].kind for card in hero.pile] for hero in world.heroes)
            tallies, most = [pile.count(rule.kind) for pile in kinds], f"{rule.kind.title()} cards"
        else:
            continue
        line = ScoreLine(f"{pack.name(place)}: most {most}", rule.points)
        awards += [(seat, line) for seat, tally in enumerate(tallies) if tally == max(tallies)]
    return awards


def final_scores(table: Table) -> list[Score]:
    """By seat."""
    heroes, pack = table.world.heroes, table.pack
    lines = [_held_lines(table, seat) for seat in range(len(heroes))]
    for seat, award in _location_awards(table):
        lines[seat].append(award)
    violins = [pack.powers(hero, Underdog) for hero in heroes]
    without = [sum(line.points for line in own) for own in lines]  # AK-R41
    for seat, held in enumerate(violins):
        if held:
            values = zip(heroes[seat].pile, card_values(table, seat), strict=True)
            without[seat] -= sum(value for card, value in values if card in dict(held))
    for seat, held in enumerate(violins):
        ahead = sum(total > without[seat] for total in without)
        lines[seat] += (
            ScoreLine(f"{pack.name(source)}: {count(ahead, 'rival')} ahead", power.points * ahead)
            for source, power in held
        )
    return [Score(seat, tuple(own)) for seat, own in enumerate(lines)]
