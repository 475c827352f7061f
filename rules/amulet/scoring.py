"""Power points, and who has won."""

from rules.amulet.amulets import charged
from rules.amulet.powers import total
from rules.amulet.terms import (
    COINS_PER_POINT,
    KNOCKOUT_COST,
    MARKS_PER_POINT,
    Ending,
    Mode,
    Power,
    Wear,
)
from rules.amulet.world import Table
from rules.core.engine.outcome import Outcome, Score, ScoreLine
from rules.core.text.grammar import count


def score(table: Table, seat: int) -> Score:
    player, pack = table.world.players[seat], table.pack
    sections, ready = charged(table, seat), len(player.having(Wear.READY))
    items, gems = len(player.spells) + len(player.potions), len(player.spare_gems)
    marks = sum(xp for tile, xp in player.marks.items() if not pack.tiles[tile].leads)
    renown = total(table, seat, Power.TROPHY_RENOWN) * len(player.trophies)
    renown += total(table, seat, Power.AMULET_RENOWN) * len(sections)
    trophies = f"{len(player.trophies)} {'trophy' if len(player.trophies) == 1 else 'trophies'}"
    lines = {
        trophies: sum(pack.foes[trophy].points for trophy in player.trophies),
        count(len(sections), "charged section"): sum(section.points for section in sections),
        "abilities": renown,
        count(player.coins, "coin"): player.coins // COINS_PER_POINT,
        count(ready, "ready weapon"): ready,
        "unused spells and potions": items,
        count(gems, "loose gem"): gems,
        f"{marks} XP on the top tier": marks // MARKS_PER_POINT,
        count(player.knockouts, "knockout"): -KNOCKOUT_COST * player.knockouts,
    }
    return Score(seat, tuple(ScoreLine(label, points) for label, points in lines.items() if points))


def _standing(table: Table, own: Score) -> tuple[int, ...]:
    """AM-162."""
    player = table.world.players[own.seat]
    gems = len(player.slotted) + len(player.spare_gems)
    return own.total, gems, player.coins, -table.pack.characters[player.character].rank


def outcome(table: Table) -> Outcome:
    world, seats = table.world, tuple(range(len(table.world.players)))
    scores = sorted(
        (score(table, s) for s in seats), key=lambda s: _standing(table, s), reverse=True
    )
    if not world.cooperative:
        return Outcome((scores[0].seat,), tuple(scores))
    winners = tuple(
        seat for seat in seats if world.ending is Ending.WON and world.players[seat].kept
    )
    scores.sort(key=lambda own: own.seat not in winners)
    return Outcome(winners, tuple(scores), (seats,) if world.mode is not Mode.HIDDEN else ())
