"""Putting XP on the ability tree."""

from collections.abc import Sequence
from typing import ClassVar

from rules.amulet.computer.tastes import study_merit
from rules.amulet.events import Studied
from rules.amulet.extras import Extra, trades
from rules.amulet.gems import ChooseGem, Reward
from rules.amulet.terms import Power, Wear
from rules.amulet.world import Play, Table
from rules.core.engine.choices import Choice


class Study(Choice, frozen=True):
    tile: str
    xp: int

    @property
    def key(self) -> str:
        return f"{self.tile}+{self.xp}"


def lacking(table: Table, seat: int, tile: str) -> int:
    """The XP that a tile still needs; none once it is unlocked."""
    player = table.world.players[seat]
    return 0 if tile in player.tiles else table.pack.tiles[tile].cost - player.marks.get(tile, 0)


def open_tiles(table: Table, seat: int) -> list[str]:
    """Those that accept XP (AM-39), which an unlocked one of the top tier still does (AM-R37)."""
    player, tiles = table.world.players[seat], table.pack.tiles
    reached = {above for tile in player.tiles for above in tiles[tile].leads}
    return [
        tile
        for tile in table.pack.characters[player.character].tiles
        if tile in reached and (tile not in player.tiles or not tiles[tile].leads)
    ]


def studies(table: Table, seat: int) -> list[Study]:
    """As much as each tile can use, and a single point for those who want to split it."""
    if not (xp := table.world.players[seat].xp):
        return []
    most = [Study(t, min(xp, lacking(table, seat, t) or xp)) for t in open_tiles(table, seat)]
    return most + [Study(study.tile, 1) for study in most if study.xp > 1]


class Learn(Reward):
    rule: ClassVar = "AM-37"

    aside: bool = False
    """The XP came from a fight, so the turn has already passed (AM-42)."""

    @property
    def detached(self) -> bool:
        return self.aside

    def choices(self, position: Table, seat: int) -> Sequence[Study | Extra]:
        own = studies(position, seat)
        return [*own, *trades(position, seat)] if own and not self.aside else own

    def shortlist(self, position: Table, seat: int) -> Sequence[Study]:
        def merit(study: Study) -> float:
            return study_merit(position, seat, study.tile, lacking(position, seat, study.tile))

        return [max(studies(position, seat), key=merit)]

    def answer(self, run: Play, seat: int, choice: Study | Extra) -> None:
        run.then(Learn(seat, self.aside))
        if isinstance(choice, Extra):
            choice.use(run, seat)
            return
        player, tile = run.world.players[seat], run.pack.tiles[choice.tile]
        unlocks = choice.xp == lacking(run, seat, choice.tile)
        player.xp -= choice.xp
        player.marks[choice.tile] = player.marks.get(choice.tile, 0) + choice.xp
        run.emit(Studied(seat, choice.tile, choice.xp, unlocks))
        if unlocks:
            del player.marks[choice.tile]
            player.tiles.append(choice.tile)
            if tile.weapon:
                player.weapons[tile.weapon] = Wear.READY
            if tile.power is Power.ANY_GEM:
                run.then(ChooseGem(seat, choice.tile, tile.amount, self.aside))
