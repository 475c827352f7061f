"""Putting XP on the ability tree."""

from collections.abc import Sequence

from rules.amulet.model.abilities import lacking, open_tiles
from rules.amulet.model.bound import Position, Run
from rules.amulet.model.events import Studied
from rules.amulet.model.terms import Ability, Wear
from rules.amulet.play.extras import Extra, trades
from rules.amulet.play.gems import ChooseGem, Reward
from rules.core.engine.choices import Choice


class Study(Choice, frozen=True):
    tile: str
    xp: int

    @property
    def key(self) -> str:
        return f"{self.tile}+{self.xp}"


def studies(position: Position, seat: int) -> list[Study]:
    """As much as each tile can use, and a single point for those who want to split it."""
    if not (xp := position.world.players[seat].xp):
        return []
    most = [Study(t, min(xp, lacking(position, seat, t) or xp)) for t in open_tiles(position, seat)]
    return most + [Study(study.tile, 1) for study in most if study.xp > 1]


class Learn(Reward[Study | Extra]):
    rule = "AM-37"

    def choices(self, position: Position, seat: int) -> Sequence[Study | Extra]:
        own = studies(position, seat)
        return [*own, *trades(position, seat)] if own and not self.aside else own

    def answer(self, run: Run, seat: int, choice: Study | Extra) -> None:
        run.then(Learn(seat, aside=self.aside))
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
            if tile.power is Ability.ANY_GEM:
                run.then(ChooseGem(seat, choice.tile, tile.amount, aside=self.aside))
