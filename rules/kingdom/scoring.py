"""Awesome points, in the order of AK-R43."""

from collections import Counter

from rules.core.outcome import Score, ScoreLine
from rules.core.words import count
from rules.kingdom.powers import HalveRivalCoins, MostCoins, MostOfKind, ShrugWounds, Underdog
from rules.kingdom.world import Table
from rules.kingdom.worth import appraise, reckoning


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


def _held_lines(table: Table, seat: int) -> list[ScoreLine]:
    pack, hero = table.pack, table.world.heroes[seat]
    lines = []
    for worth, copies in Counter(appraise(table, seat)).items():
        label = pack.name(worth.card) + f" ×{copies}" * (copies > 1)
        if worth.adjustments:
            label += f" ({'each ' * (copies > 1)}{reckoning(pack, worth)})"
        lines.append(ScoreLine(label, worth.value * copies))
    lines.sort(key=lambda line: -line.points)
    (pouch, lost), (shrugger, saved) = halved(table, seat), shrugged(table, seat)
    if hero.coins:
        lines.append(ScoreLine("Coins", hero.coins))
    if lost:
        lines.append(ScoreLine(f"Coins halved by {pack.name(pouch)}", lost))
    if hero.wounds:
        lines.append(ScoreLine("Wounds", -hero.wounds))
    if saved:
        lines.append(ScoreLine(f"Wounds shrugged off by {pack.name(shrugger)}", saved))
    return lines or [ScoreLine("No cards, coins or wounds", 0)]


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
            without[seat] -= sum(w.value for w in appraise(table, seat) if w.card in dict(held))
    for seat, held in enumerate(violins):
        ahead = sum(total > without[seat] for total in without)
        lines[seat] += (
            ScoreLine(f"{pack.name(source)}: {count(ahead, 'rival')} ahead", power.points * ahead)
            for source, power in held
        )
    return [Score(seat, tuple(own)) for seat, own in enumerate(lines)]
