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
        count(len(sections), "charged section"): sum(section.points for section in sections),
        "abilities": sum(renown(position, seat).values()),
        count(player.coins, "coin"): player.coins // terms.COINS_PER_POINT,
        count(ready, "ready weapon"): ready,
        "unused spells and potions": items,
        count(gems, "loose gem"): gems,
        f"{marks} XP on the top tier": marks // terms.MARKS_PER_POINT,
        count(player.knockouts, "knockout"): -terms.KNOCKOUT_COST * player.knockouts,
    }
    return Score(seat, tuple(ScoreLine(label, points) for label, points in lines.items() if points))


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


def outcome(position: Position) -> Outcome:
    world, seats = position.world, tuple(range(len(position.world.players)))
    scores = [score(position, seat) for seat in seats]
    scores.sort(key=lambda own: standing(position, own), reverse=True)
    reason = (world.ending or Ending.SCORED).replace("-", " ")
    if not world.cooperative:
        return Outcome((scores[0].seat,), tuple(scores), reason=reason)
    winners = tuple(s for s in seats if world.ending is Ending.WON and world.players[s].kept)
    scores.sort(key=lambda own: own.seat not in winners)
    return Outcome(winners, tuple(scores), () if world.mode is Mode.HIDDEN else (seats,), reason)
