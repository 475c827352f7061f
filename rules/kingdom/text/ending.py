"""A finished game: who won, why, and what stood out."""

from collections.abc import Sequence

from rules.core.engine.events import Record
from rules.core.text.grammar import count, listed, points, signed
from rules.core.text.words import Names
from rules.kingdom.model import events as ev
from rules.kingdom.model.bound import Position
from rules.kingdom.play.ending import placings
from rules.kingdom.play.happenings import by_turn, happenings
from rules.kingdom.play.scoring import awards, final_totals, pile_worths
from rules.kingdom.text.scores import award_reason


def _margin(position: Position, winner: int, second: int, names: Names) -> str:
    totals, heroes = final_totals(position), position.world.heroes
    first, other, total = heroes[winner], heroes[second], points(totals[winner])
    if lead := totals[winner] - totals[second]:
        return f"{count(totals[winner], 'point')}, {lead} more than {names[second]}."
    if first.coins != other.coins:
        return f"Level on {total}; more coins, {first.coins} to {other.coins}."
    if first.wounds != other.wounds:
        return f"Level on {total} and on coins; fewer wounds, {first.wounds} to {other.wounds}."
    return f"Level on {total}, on coins and on wounds; won at rock-paper-scissors."


def _bonuses(position: Position, names: Names) -> list[str]:
    """They are why the final scores differ from the last turn's."""
    earners: dict[str, list[str]] = {}
    for award in awards(position):
        if award.points:
            bonus = f"{signed(award.points)} for {award_reason(position.pack, award)}"
            if award.source in position.pack.cards:
                bonus += f" ({position.pack.name(award.source)})"
            earners.setdefault(bonus, []).append(names[award.seat])
    told = "; ".join(f"{listed(who)} {bonus}" for bonus, who in earners.items())
    return [f"End bonus: {told}."] if told else []


def _best_card(position: Position, seat: int, names: Names) -> list[str]:
    best = max(pile_worths(position, seat), key=lambda worth: worth.value, default=None)
    if best is None or best.value <= 0:
        return []
    return [f"{names[seat]}'s best card: {position.pack.name(best.card)} ({signed(best.value)})."]


def _best_turn(position: Position, records: Sequence[Record], names: Names) -> list[str]:
    most, told = 0, []
    for turn in by_turn(happenings(position, records)):
        if isinstance(played := turn[0].events[0], ev.Played):
            gain = turn[-1].after.scores[played.seat] - turn[0].before.scores[played.seat]
            if gain > most:
                card = position.pack.name(played.action)
                told = [f"Best turn: {names[played.seat]}'s {card}, for {signed(gain)}."]
                most = gain
    return told


def ending(position: Position, records: Sequence[Record], names: Names) -> list[str]:
    winner, second, *_ = placings(position)
    return [
        f"{names[winner]} wins!",
        _margin(position, winner, second, names),
        *_bonuses(position, names),
        *_best_card(position, winner, names),
        *_best_turn(position, records, names),
    ]
