"""The few layouts that a computer player weighs, for a fight or the quest."""

from rules.amulet.model.abilities import potions, usable_tile
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import Ability, Brew, Deed
from rules.amulet.play.oaths import open_oaths
from rules.amulet.play.puzzle.advice import Weights, best_by
from rules.amulet.play.puzzle.layouts import YES, Layout, own_weapons
from rules.amulet.play.puzzle.outcomes import fight_outcome
from rules.amulet.play.puzzle.tokens import Puzzle, TokenKind

BALANCED = Weights(wound=8, loot=3, spending=4, wear=6, gem=7, breadth=4)
CAUTIOUS = Weights(wound=40, loot=1, spending=4, wear=2, gem=7, breadth=8)
GREEDY = BALANCED._replace(wound=0)
LOW_HEALTH = 1


def with_potions(position: Position, puzzle: Puzzle, layout: Layout) -> Layout:
    """As a careful player would drink them."""
    seat = puzzle.seat
    for _ in potions(position, seat, Brew.HEALTH)[:3]:
        if fight_outcome(position, puzzle, layout._replace(faint=YES)).health <= LOW_HEALTH:
            layout = layout._replace(health=str(layout.health_potions + 1))
    if potions(position, seat, Brew.RICHES) and fight_outcome(position, puzzle, layout).coins > 1:
        layout = layout._replace(riches=YES)
    if potions(position, seat, Brew.DURABILITY) and (weapons := own_weapons(puzzle, layout)):
        layout = layout._replace(keep=weapons[0])
    return layout


def fight_layouts(position: Position, puzzle: Puzzle) -> list[Layout]:
    """The solver is slow, so it looks for a dearer layout only where one may be needed."""
    free = best_by(puzzle, BALANCED, free=True)
    found = [free]
    kinds = {token.kind for token in puzzle.tokens.values()}
    stocked = kinds & {TokenKind.SPELL, TokenKind.AGILE, TokenKind.LOAN}
    if stocked or free is None:
        found.append(best_by(puzzle, BALANCED))
    if usable_tile(position, puzzle.seat, Ability.WOUND_LIMIT):
        found.append(best_by(puzzle, GREEDY, free=True))
    if TokenKind.SPELL in kinds and usable_tile(position, puzzle.seat, Ability.KEEP_SPELL):
        found.insert(0, best_by(puzzle, BALANCED._replace(spending=1)))
    outcomes = [fight_outcome(position, puzzle, layout) for layout in found if layout]
    standing = any(each.result.standing for each in outcomes)
    deeds = [oath.deed for oath in open_oaths(position, puzzle.seat).values()]
    clean = Deed.FLAWLESS in deeds or usable_tile(position, puzzle.seat, Ability.CLEAN_VICTORY)
    nearly = clean and any(0 < each.wounds <= 2 for each in outcomes)
    if outcomes and (nearly or not standing):
        found.insert(0, best_by(puzzle, CAUTIOUS))
    if not standing:
        found.insert(1, best_by(puzzle, CAUTIOUS, win=False, free=bool(outcomes)))
    return [with_potions(position, puzzle, layout) for layout in found if layout]


def quest_layouts(puzzle: Puzzle) -> list[Layout]:
    found = best_by(puzzle, BALANCED, free=True), best_by(puzzle, BALANCED)
    return [layout for layout in found if layout]
