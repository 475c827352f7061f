"""Awesome points, in the order of AK-R43."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from rules.core.engine.outcome import Score, ScoreLine
from rules.core.text.grammar import count, repeated
from rules.kingdom.model.powers import HalveRivalCoins, MostCoins, MostOfKind, ShrugWounds, Underdog
from rules.kingdom.model.world import Table
from rules.kingdom.play.worth import appraise, reckoning

NOTHING = ScoreLine("No cards, coins or wounds", 0)


class Award(NamedTuple):
    """Points that come of comparing the players, from a location or a card."""

    seat: int
    source: str
    line: ScoreLine


def halved(table: Table, seat: int) -> tuple[str, int]:
    """The rival's card that halves the seat's coins, if any, and the points that this costs."""
    world, coins = table.world, table.world.heroes[seat].coins
    for rival in world.rivals_of(seat):
        for source, _ in table.pack.powers(world.heroes[rival], HalveRivalCoins):
            return source, coins // 2 - coins
    return "", 0


def shrugged(table: Table, seat: int) -> tuple[str, int]:
    """What lets the seat shrug off wounds, if anything, and the points that this saves."""
    hero = table.world.heroes[seat]
    if powers := table.pack.powers(hero, ShrugWounds):
        return powers[0][0], min(hero.wounds, sum(power.count for _, power in powers))
    return "", 0


def _card_lines(table: Table, seat: int) -> list[ScoreLine]:
    pack, lines = table.pack, []
    for worth, copies in Counter(appraise(table, seat)).items():
        label = repeated(pack.name(worth.card), copies)
        if worth.adjustments:
            label += f" ({'each ' * (copies > 1)}{reckoning(pack, worth)})"
        lines.append(ScoreLine(label, worth.value * copies))
    return sorted(lines, key=lambda line: -line.points)


def _token_lines(table: Table, seat: int) -> list[ScoreLine]:
    pack, hero, lines = table.pack, table.world.heroes[seat], []
    if hero.coins:
        lines.append(ScoreLine("Coins", hero.coins))
        pouch, lost = halved(table, seat)
        if lost:
            lines.append(ScoreLine(f"Coins halved by {pack.name(pouch)}", lost))
    if hero.wounds:
        lines.append(ScoreLine("Wounds", -hero.wounds))
        shrugger, saved = shrugged(table, seat)
        if saved:
            lines.append(ScoreLine(f"Wounds shrugged off by {pack.name(shrugger)}", saved))
    return lines


def running_score(table: Table, seat: int) -> int:
    """Cards, coins and wounds: all but the awards that compare players at the end."""
    cards = sum(worth.value for worth in appraise(table, seat))
    return cards + sum(line.points for line in _token_lines(table, seat))


def _location_awards(table: Table) -> list[Award]:
    world, pack = table.world, table.pack
    won = []
    for place, rule in pack.location_rules(world.dungeon):
        if isinstance(rule, MostCoins):
            tallies, most = [hero.coins for hero in world.heroes], "coins"
        elif isinstance(rule, MostOfKind):
            kinds = ([pack.cards[card].kind for card in hero.pile] for hero in world.heroes)
            tallies, most = [pile.count(rule.kind) for pile in kinds], f"{rule.kind.title()} cards"
        else:
            continue
        line = ScoreLine(f"{pack.name(place)}: most {most}", rule.points)
        best = max(tallies)
        won += [Award(seat, place, line) for seat, tally in enumerate(tallies) if tally == best]
    return won


def _totals(table: Table, won: Iterable[Award]) -> list[int]:
    totals = [running_score(table, seat) for seat in range(len(table.world.heroes))]
    for award in won:
        totals[award.seat] += award.line.points
    return totals


def awards(table: Table) -> list[Award]:
    pack, won = table.pack, _location_awards(table)
    violins = [pack.powers(hero, Underdog) for hero in table.world.heroes]
    if not any(violins):
        return won
    without = _totals(table, won)  # AK-R41
    for seat, held in enumerate(violins):
        if held:
            without[seat] -= sum(w.value for w in appraise(table, seat) if w.card in dict(held))
    for seat, held in enumerate(violins):
        for source, power in held:
            ahead = sum(total > without[seat] for total in without)
            label = f"{pack.name(source)}: {count(ahead, 'rival')} ahead"
            won.append(Award(seat, source, ScoreLine(label, power.points * ahead)))
    return won


def final_totals(table: Table) -> list[int]:
    """By seat. Much cheaper than `final_scores`, which puts every card's worth into words."""
    return _totals(table, awards(table))


def final_scores(table: Table) -> list[Score]:
    """By seat."""
    lines = [
        _card_lines(table, seat) + _token_lines(table, seat) or [NOTHING]
        for seat in range(len(table.world.heroes))
    ]
    for award in awards(table):
        lines[award.seat].append(award.line)
    return [Score(seat, tuple(own)) for seat, own in enumerate(lines)]
