"""Power points, and who has won."""

from typing import NamedTuple

from rules.amulet.model import terms
from rules.amulet.model.abilities import tiles_with
from rules.amulet.model.amulets import charged
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import Ability, Ending, Mode, Wear
from rules.core.engine.outcome import Outcome, Score, ScoreLine
from rules.core.text.grammar import count


def renown(position: Position, seat: int) -> dict[str, int]:
    """By tile: the Power that it adds, if any."""
    counts = {
        Ability.TROPHY_RENOWN: len(position.world.players[seat].trophies),
        Ability.AMULET_RENOWN: len(charged(position, seat)),
    }
    return {
        key: tile.amount * number
        for ability, number in counts.items()
        for key, tile in tiles_with(position, seat, ability).items()
        if number
    }


def score(position: Position, seat: int) -> Score:
    player, pack = position.world.players[seat], position.pack
    sections, ready = charged(position, seat), len(player.having(Wear.READY))
    items, gems = len(player.spells) + len(player.potions), len(player.spare_gems)
    marks = sum(xp for tile, xp in player.marks.items() if not pack.tiles[tile].leads)
    trophies = f"{len(player.trophies)} {'trophy' if len(player.trophies) == 1 else 'trophies'}"
    lines = {
        trophies: sum(pack.foes[trophy].points for trophy in player.trophies),
        count(len(sections), "gem set"): sum(section.points for section in sections),
        "abilities": sum(renown(position, seat).values()),
        count(player.coins, "coin"): player.coins // terms.COINS_PER_POINT,
        count(ready, "ready weapon"): ready,
        "unused spells and potions": items,
        count(gems, "loose gem"): gems,
        f"{marks} XP on the top tier": marks // terms.MARKS_PER_POINT,
        count(player.knockouts, "knockout"): -terms.KNOCKOUT_COST * player.knockouts,
    }
    return Score(seat, tuple(ScoreLine(label, points) for label, points in lines.items() if points))


def earned(position: Position, seat: int) -> int:
    """The Power that only a trophy, a charged section or a knockout changes."""
    player = position.world.players[seat]
    trophies = sum(position.pack.foes[trophy].points for trophy in player.trophies)
    sections = sum(section.points for section in charged(position, seat))
    return trophies + sections - terms.KNOCKOUT_COST * player.knockouts


def shown_power(position: Position, seat: int) -> int:
    """Leftovers come and go with every move, so they wait for the final count."""
    return score(position, seat).total if position.world.ending else earned(position, seat)


class Standing(NamedTuple):
    """The greatest wins (AM-162)."""

    power: int
    gems: int
    coins: int
    precedence: int


def standing(position: Position, own: Score) -> Standing:
    player = position.world.players[own.seat]
    gems = len(player.slotted) + len(player.spare_gems)
    return Standing(own.total, gems, player.coins, -position.pack.characters[player.character].rank)


def _contribution(position: Position, seat: int) -> Score:
    """What one of a team has done towards its goals. Power decides nothing there (AM-163)."""
    player, sections = position.world.players[seat], len(charged(position, seat))
    legends = sum(trophy in position.pack.legends for trophy in player.trophies)
    lines = {
        "for gem sets": sections,
        "for legends slain": legends,
        "for an Oath fulfilled": int(player.kept),
    }
    return Score(seat, tuple(ScoreLine(label, points) for label, points in lines.items() if points))


def outcome(position: Position) -> Outcome:
    world, seats = position.world, tuple(range(len(position.world.players)))
    reason = (world.ending or Ending.SCORED).replace("-", " ")
    if not world.cooperative:
        scores = [score(position, seat) for seat in seats]
        scores.sort(key=lambda own: standing(position, own), reverse=True)
        return Outcome((scores[0].seat,), tuple(scores), reason=reason)
    winners = tuple(s for s in seats if world.ending is Ending.WON and world.players[s].kept)
    scores = [_contribution(position, seat) for seat in seats]
    scores.sort(key=lambda own: (own.seat not in winners, -own.total))
    return Outcome(winners, tuple(scores), () if world.mode is Mode.HIDDEN else (seats,), reason)
