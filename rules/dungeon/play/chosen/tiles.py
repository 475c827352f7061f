"""Building the dungeon, tile by tile."""

from collections.abc import Sequence

from rules.core.engine.choices import Choice
from rules.dungeon.model.bound import Position, Run
from rules.dungeon.model.choices import Joint, TileSide
from rules.dungeon.play.building import joints, lay_tile, lay_tiles, spare_tiles
from rules.dungeon.play.chosen.decision import SetUpQuestion


class PickTile(SetUpQuestion):
    rule = "SD-017"

    def settled(self, position: Position) -> bool:
        return len(position.world.laid) == len(position.world.heroes)

    def options(self, position: Position) -> Sequence[Choice]:
        return [TileSide(tile, back) for tile in spare_tiles(position) for back in (False, True)]

    def take(self, run: Run, choice: Choice) -> None:
        assert isinstance(choice, TileSide)
        run.then(JoinTile(choice.tile, choice.flipped), PickTile())

    def by_bot(self, run: Run) -> None:
        lay_tiles(run)


class JoinTile(SetUpQuestion):
    rule = "SD-017"

    tile: str
    flipped: bool

    def options(self, position: Position) -> Sequence[Choice]:
        return joints(position.world)

    def take(self, run: Run, choice: Choice) -> None:
        assert isinstance(choice, Joint)
        lay_tile(run, self.tile, choice, flipped=self.flipped)

    def by_bot(self, run: Run) -> None:
        self.take(run, joints(run.world)[0])
