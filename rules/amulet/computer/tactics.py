"""The few layouts that a computer player weighs, for a fight or the quest."""

from rules.amulet.deeds import sworn
from rules.amulet.powers import potions
from rules.amulet.puzzle.advice import Weights, best_by
from rules.amulet.puzzle.layouts import YES, Layout, own_weapons
from rules.amulet.puzzle.tokens import Kind, Puzzle
from rules.amulet.reckoning import reckon
from rules.amulet.terms import Brew, Deed
from rules.amulet.world import Table

BALANCED = Weights(wound=8, loot=3, spending=4, wear=6, gem=7, breadth=4)
CAUTIOUS = Weights(wound=40, loot=1, spending=4, wear=2, gem=7, breadth=8)
LOW_HEALTH = 1


def _with_potions(table: Table, puzzle: Puzzle, layout: Layout) -> Layout:
    """As a careful player would drink them."""
    seat = puzzle.seat
    for _ in potions(table, seat, Brew.HEALTH)[:3]:
        if reckon(table, puzzle, layout._replace(faint=YES)).health <= LOW_HEALTH:
            layout = layout._replace(health=str(layout.draughts + 1))
    if potions(table, seat, Brew.RICHES) and reckon(table, puzzle, layout).coins > 1:
        layout = layout._replace(riches=YES)
    if potions(table, seat, Brew.DURABILITY) and (weapons := own_weapons(puzzle, layout)):
        layout = layout._replace(keep=weapons[0])
    return layout


def _sworn_unscathed(table: Table, seat: int) -> bool:
    deeds = (table.pack.oaths[oath].deed for oath in sworn(table, seat))
    return not table.world.players[seat].kept and Deed.FLAWLESS in deeds


def fight_layouts(table: Table, puzzle: Puzzle) -> list[Layout]:
    """The solver is slow, so it looks for a dearer layout only where one may be needed."""
    free = best_by(puzzle, BALANCED, free=True)
    found = [free]
    stocked = any(t.kind in (Kind.SPELL, Kind.AGILE, Kind.LOAN) for t in puzzle.tokens.values())
    if stocked or free is None:
        found.append(best_by(puzzle, BALANCED))
    sums = [reckon(table, puzzle, layout) for layout in found if layout]
    standing = any(each.result.standing for each in sums)
    nearly = any(0 < each.wounds <= 2 for each in sums) and _sworn_unscathed(table, puzzle.seat)
    if sums and (nearly or not standing):
        found.insert(0, best_by(puzzle, CAUTIOUS))
    if not standing:
        found.insert(1, best_by(puzzle, CAUTIOUS, win=False, free=bool(sums)))
    return [_with_potions(table, puzzle, layout) for layout in found if layout]


def quest_layouts(puzzle: Puzzle) -> list[Layout]:
    found = best_by(puzzle, BALANCED, free=True), best_by(puzzle, BALANCED)
    return [layout for layout in found if layout]
