"""Reawakening: two villains to defeat, and Coldstone to win over (GA-78 to GA-87)."""

from typing import ClassVar

from rules.gargoyles.model.events import Turned
from rules.gargoyles.model.pursuit import Pursuer
from rules.gargoyles.model.terms import Ending, Face
from rules.gargoyles.model.world import Attack, Figure, Play, Table
from rules.gargoyles.play import board
from rules.gargoyles.play.enemies import tile_mission
from rules.gargoyles.scenarios.base import Goal, Scenario, harm_done

COLDSTONE = "coldstone"
DAWN = "coldstone-at-day"


def _villains(table: Table) -> list[Figure]:
    return [enemy for enemy in table.world.enemies() if table.pack.enemies[enemy.kind].villain]


def _turn(run: Play, *, friendly: bool) -> None:
    run.world.figures[COLDSTONE].turned = friendly
    run.emit(Turned(COLDSTONE, friendly))
    board.check_end(run)


class Reawakening(Scenario):
    aim: ClassVar = "Defeat Xanatos and Demona, and have Coldstone on your side (blue)."
    unhurt: ClassVar = (COLDSTONE,)
    needs: ClassVar = (COLDSTONE,)
    special_rules: ClassVar = (
        "Coldstone cannot be hurt. A special face in any attack on him turns him blue.",
        "Red, he hunts the nearest hero. Blue, he hunts the nearer villain.",
    )
    lines: ClassVar = {DAWN: "A red Coldstone activates; a blue one turns red."}

    def verdict(self, table: Table) -> Ending | None:
        won = table.world.figures[COLDSTONE].turned and not _villains(table)
        return Ending.VICTORY if won else None

    def goals(self, table: Table) -> list[Goal]:
        villains = table.pack.scenarios[table.world.scenario].life
        turned = Goal("Turn Coldstone", int(table.world.figures[COLDSTONE].turned), 1)
        return [*(harm_done(table, villain) for villain in villains), turned]

    def headway(self, table: Table) -> float:
        return 3 * table.world.figures[COLDSTONE].turned

    def quarry(self, table: Table, figure: Figure) -> list[Figure]:
        if figure.turned:
            return Pursuer(table, figure).nearest(_villains(table))
        return super().quarry(table, figure)

    def perform(self, run: Play, line: str, count: int) -> None:
        if run.world.figures[COLDSTONE].turned:
            _turn(run, friendly=False)
        else:
            self.activate(run, [COLDSTONE], tile_mission(run, COLDSTONE))

    def worth_attacking(self, table: Table, figure: Figure) -> bool:
        return not figure.turned

    def prize(self, table: Table, attack: Attack) -> tuple[Face | None, str] | None:
        hostile = attack.target == COLDSTONE and not table.world.figures[COLDSTONE].turned
        return (Face.SPECIAL, "turn him") if hostile else None

    def rolled(self, run: Play, attack: Attack) -> None:
        if attack.stars and self.prize(run, attack):  # GA-R45
            _turn(run, friendly=True)
