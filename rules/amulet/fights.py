"""A fight, from the reveal to its rewards."""

from collections.abc import Sequence
from typing import ClassVar

from rules.amulet.belongings import drink, repair, restock
from rules.amulet.computer.tactics import fight_layouts
from rules.amulet.deeds import credit
from rules.amulet.events import Fought
from rules.amulet.gems import ChooseGem, gain_gem
from rules.amulet.health import knock_out
from rules.amulet.learning import Learn
from rules.amulet.omens import Review, end
from rules.amulet.puzzle.form import Arrangement, PuzzleForm
from rules.amulet.puzzle.layouts import Layout, as_laid, used
from rules.amulet.puzzle.tokens import Kind, Puzzle, fight_puzzle
from rules.amulet.reckoning import Reckoning, reckon
from rules.amulet.terms import Deed, Ending, Letter, Power, Result, Wear
from rules.amulet.world import Play, Table
from rules.core.engine.chance import Chance
from rules.core.engine.steps import Horizon

FOUGHT = "fight"
"""The label of the frame that shows a finished fight."""


class Strike(PuzzleForm):
    """The layout of a fight, which the next players do not wait for (AM-26)."""

    pressing: ClassVar = True

    @property
    def detached(self) -> bool:
        return True

    def puzzle(self, position: Table) -> Puzzle:
        fight = position.world.players[self.seat].fight
        assert fight
        return fight_puzzle(position, self.seat, fight)

    def candidates(self, position: Table, seat: int, chance: Chance) -> Sequence[str]:
        return [str(layout) for layout in fight_layouts(position, self.puzzle(position))]

    def answer(self, run: Play, seat: int, choice: Arrangement) -> None:
        puzzle, layout, player = self.puzzle(run), choice.layout, run.world.players[seat]
        assert player.fight
        monster, sums = player.fight.monster, reckon(run, puzzle, layout)
        run.emit(
            Fought(
                seat=seat,
                monster=monster,
                laid=as_laid(puzzle, layout),
                result=sums.result,
                wounds=sums.wounds,
                health_before=player.health,
                health=sums.health,
                coins=sums.coins - sums.fee,
                xp=sums.xp,
                gems=sums.gems,
            )
        )
        player.fight = None
        _spend(run, puzzle, layout, sums)
        run.then(Learn(seat, aside=True), Horizon())
        _reward(run, seat, monster, sums)
        if not sums.result.slain and monster in run.pack.legends and run.world.threatens(Letter.B):
            end(run, Ending.LEGEND_MISSED)
        if not sums.result.standing:
            knock_out(run, seat)
        run.frame(FOUGHT)
        run.then(Review())


def _spend(run: Play, puzzle: Puzzle, layout: Layout, sums: Reckoning) -> None:
    seat, player = puzzle.seat, run.world.players[puzzle.seat]
    player.health = sums.health
    player.coins -= sums.fee
    for potion in sums.potions:
        drink(run, seat, potion)
    for token in used(puzzle, layout):
        if token.kind is Kind.SPELL:
            restock(run, seat, token.item)
        if token.power is Power.BLOOD_SEAL:
            player.spent.append(token.power)
    player.weapons.update(dict.fromkeys(sums.damaged, Wear.DAMAGED))
    if sums.mended:
        repair(run, seat, [sums.mended])


def _reward(run: Play, seat: int, monster: str, sums: Reckoning) -> None:
    player, ordinary = run.world.players[seat], run.pack.monsters.get(monster)
    player.coins += sums.coins
    player.xp += sums.xp
    (player.trophies if sums.result.slain else run.world.gone).append(monster)
    if sums.result is Result.VICTORY and not sums.wounds:
        credit(run, seat, Deed.FLAWLESS)
    if sums.result.slain and ordinary and ordinary.level > 1:
        credit(run, seat, Deed.GREATER)
    if ordinary:
        for _ in range(sums.gems):
            gain_gem(run, seat, ordinary.gem, monster)
    else:
        run.then(ChooseGem(seat, monster, sums.gems, aside=True))
