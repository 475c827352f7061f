"""What a fight's layout comes to."""

from collections import Counter
from typing import NamedTuple

from rules.amulet.powers import ability, burdens, full_health, potions, total
from rules.amulet.puzzle.layouts import Layout, cover, own_weapons, used
from rules.amulet.puzzle.tokens import Kind, Puzzle
from rules.amulet.terms import Bonus, Brew, Harm, Power, Result
from rules.amulet.world import Table


class Reckoning(NamedTuple):
    result: Result
    wounds: int
    health: int
    fee: int
    """Coins paid for a seal."""
    coins: int
    xp: int
    gems: int
    potions: list[str]
    """Those drunk."""
    damaged: list[str]
    mended: str | None


def icons(puzzle: Puzzle, layout: Layout) -> Counter[Bonus | None]:
    return Counter(token.bonus for token in used(puzzle, layout))


def draughts(table: Table, puzzle: Puzzle, layout: Layout) -> list[str]:
    """The potions that the layout's tokens and healing take, on a quest as in a fight."""
    wanted = {
        Brew.HEALTH: layout.draughts,
        Brew.AGILITY: len(used(puzzle, layout, Kind.AGILE)),
        Brew.RESOURCEFULNESS: len(used(puzzle, layout, Kind.LOAN)),
    }
    return [p for brew, n in wanted.items() for p in potions(table, puzzle.seat, brew)[:n]]


def _seal_price(table: Table, puzzle: Puzzle, layout: Layout, power: Power) -> int:
    assert puzzle.fight
    paid = any(token.power is power for token in used(puzzle, layout))
    return total(table, puzzle.seat, power, phase=puzzle.fight.phase) * paid


def _wear(table: Table, puzzle: Puzzle, layout: Layout) -> tuple[list[str], str | None]:
    assert puzzle.fight
    worn = [weapon for weapon in own_weapons(puzzle, layout) if weapon != layout.keep]
    mended = None
    if worn and ability(table, puzzle.seat, Power.MEND, puzzle.fight.phase):
        mended = layout.mend or max(worn, key=lambda w: len(table.pack.weapons[w].shape))
    sealing = [token.weapon for token in used(puzzle, layout, Kind.SEAL) if token.weapon]
    return worn + sealing, mended


def reckon(table: Table, puzzle: Puzzle, layout: Layout) -> Reckoning:
    seat, fight, card, pack = puzzle.seat, puzzle.fight, puzzle.card, table.pack
    assert fight
    showing, shown = ~cover(puzzle, layout), icons(puzzle, layout)
    drunk, monster = draughts(table, puzzle, layout), pack.monsters.get(fight.monster)

    wounds = max(0, card.wounds(showing) - total(table, seat, Power.ARMOUR, phase=fight.phase))
    wounds += _seal_price(table, puzzle, layout, Power.BLOOD_SEAL)
    healing = shown[Bonus.HEART] + sum(pack.potions[potion].heals for potion in drunk)
    healing *= not burdens(table, seat, Harm.NO_HEALING)
    health = min(full_health(table, seat), table.world.players[seat].health - wounds + healing)
    if health <= 0 and not layout.faint and (awake := potions(table, seat, Brew.CONSCIOUSNESS)):
        health, drunk = 1, [*drunk, awake[0]]

    if card.weak & showing:
        result = Result.RETREAT if health > 0 else Result.DEFEAT
    else:
        result = Result.VICTORY if health > 0 else Result.ERADICATION
    coins, xp = shown[Bonus.COIN] * result.standing, shown[Bonus.XP] * result.standing
    if result is Result.VICTORY:
        coins += (card.coins & showing).bit_count()
    if coins and layout.riches:
        coins, drunk = 2 * coins, [*drunk, potions(table, seat, Brew.RICHES)[0]]
    if result is Result.VICTORY:
        coins += total(table, seat, Power.BOUNTY, phase=fight.phase)
    xp += monster.level if monster and result.slain else 0
    paying = result.standing and card.gem & showing if monster else result is Result.VICTORY
    drunk += potions(table, seat, Brew.DURABILITY)[: bool(layout.keep)]
    fee = _seal_price(table, puzzle, layout, Power.COIN_SEAL)
    gems = shown[Bonus.GEM] * bool(paying)
    return Reckoning(
        result, wounds, max(health, 0), fee, coins, xp, gems, drunk, *_wear(table, puzzle, layout)
    )
