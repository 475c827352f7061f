"""Where the party starts, and where the spawning points, chests and monsters stand."""

from collections.abc import Iterable, Sequence

from rules.core.engine.choices import Choice, Pick
from rules.dungeon.model import terms
from rules.dungeon.model.bound import Position, Run, Step
from rules.dungeon.model.choices import Split, Spot
from rules.dungeon.model.lookups import board_of, squares
from rules.dungeon.model.map.board import Gait
from rules.dungeon.model.map.squares import each, mask_of, touching
from rules.dungeon.model.world import Model, Piece, hero_tag, index_of, pet_tag, piece_of
from rules.dungeon.play import building
from rules.dungeon.play.chosen.decision import SetUpQuestion, plan_of
from rules.dungeon.play.combat.placing import (
    arrive,
    printed_gait,
    room,
    spawn,
    spawn_anchors,
    spawn_order,
)


def _spots(position: Position, anchors: int) -> list[Spot]:
    return [Spot(at, board_of(position).name(at)) for at in each(anchors)]


def _tiles(tiles: Iterable[int]) -> list[Pick]:
    return [Pick(Piece.TILE.tag(tile)) for tile in tiles]


def _spawn_squares(position: Position) -> int:
    """They are kept free for the points."""
    return mask_of(board_of(position).spawns)


class PickStartTile(SetUpQuestion):
    rule = "SD-025"

    def options(self, position: Position) -> Sequence[Choice]:
        return _tiles(building.entrance_tiles(board_of(position)))

    def take(self, run: Run, choice: Choice) -> None:
        run.then(PlaceStart(index_of(choice.key)))

    def by_bot(self, run: Run) -> None:
        PlaceStart(building.entrance_tiles(board_of(run))[0]).by_bot(run)


class PlaceStart(SetUpQuestion):
    rule = "SD-025"

    tile: int

    def options(self, position: Position) -> Sequence[Choice]:
        board, party = board_of(position), len(position.world.heroes)
        free = room(position, Gait()) & ~_spawn_squares(position)
        near = each(building.near_entrance(board, self.tile) & free)
        roomy = (at for at in near if (board.within(1 << at, 1) & free).bit_count() >= party)
        return _spots(position, mask_of(roomy))

    def take(self, run: Run, choice: Choice) -> None:
        """Large bases go first, while there is room for them."""
        assert isinstance(choice, Spot)
        world, kinds = run.world, run.pack.models
        world.start, world.explored, plan_of(run).started = choice.at, [self.tile], True
        heroes = sorted(enumerate(world.heroes), key=lambda each: -kinds[each[1].kind].size)
        run.then(
            *(PlaceFriend(hero_tag(seat), hero.kind) for seat, hero in heroes),
            *(PlaceFriend(pet_tag(seat), hero.pet) for seat, hero in heroes if hero.pet),
        )

    def by_bot(self, run: Run) -> None:
        plan_of(run).started = True
        building.place_party(run, self.tile)


class PlaceFriend(SetUpQuestion):
    """A Hero by the start marker, or its pet by it."""

    rule = "SD-026"

    model: str
    kind: str

    def owner(self) -> int:
        return index_of(self.model)

    def _around(self, position: Position) -> tuple[int, int]:
        """What it stands near, and how near."""
        master = position.world.hero(self.owner())
        if master and piece_of(self.model) is Piece.PET:
            return squares(position, master), terms.PET_RANGE
        return 1 << position.world.start, 1

    def options(self, position: Position) -> Sequence[Choice]:
        gait = printed_gait(position, self.kind)
        near = board_of(position).within(*self._around(position))
        free = room(position, gait) & ~touching(_spawn_squares(position), gait.size)
        return _spots(position, free & touching(near, gait.size))

    def take(self, run: Run, choice: Choice) -> None:
        assert isinstance(choice, Spot)
        run.world.models[self.model] = Model(self.model, self.kind, choice.at)

    def by_bot(self, run: Run) -> None:
        ground = board_of(run).floor & ~_spawn_squares(run)
        arrive(run, self.model, self.kind, self._around(run)[0], ground)


class PlacePoint(SetUpQuestion):
    rule = "SD-027"

    def point(self, position: Position) -> str:
        return building.unplaced_points(position.world)[0]

    def settled(self, position: Position) -> bool:
        return not building.unplaced_points(position.world)

    def options(self, position: Position) -> Sequence[Choice]:
        world, tiles = position.world, building.tiles_without_point(position)
        kinds = [world.roster[tag] for tag in building.unplaced_points(world)]
        all_alike = kinds == [kinds[0]] * len(tiles)
        return () if all_alike else _tiles(tiles)

    def take(self, run: Run, choice: Choice) -> None:
        building.place_point(run, self.point(run), index_of(choice.key))
        self.again(run)

    def by_bot(self, run: Run) -> None:
        building.place_points(run)


class PlaceChest(SetUpQuestion):
    rule = "SD-028"

    tile: int

    def settled(self, position: Position) -> bool:
        return Piece.CHEST.tag(self.tile) in position.world.chests

    def options(self, position: Position) -> Sequence[Choice]:
        board = board_of(position)
        near = board.within(1 << board.spawns[self.tile], terms.CHEST_RANGE)
        free = room(position, Gait()) & ~_spawn_squares(position)
        return _spots(position, near & free & board.tiles[self.tile])

    def take(self, run: Run, choice: Choice) -> None:
        assert isinstance(choice, Spot)
        run.world.chests[Piece.CHEST.tag(self.tile)] = choice.at

    def by_bot(self, run: Run) -> None:
        building.place_chests(run)


class FirstSpawn(Step):
    def run(self, run: Run) -> None:
        steps: list[Step] = []
        for point, *twin in building.sharers(run):
            listed = tuple(run.pack.models[point.kind].spawns)
            steps.append(SplitGangs((point.id, twin[0].id)) if twin else Muster(point.id, listed))
        run.then(*steps)


class SplitGangs(SetUpQuestion):
    rule = "SD-032"

    twins: tuple[str, str]

    def options(self, position: Position) -> Sequence[Choice]:
        return building.splits(position, position.world.roster[self.twins[0]])

    def take(self, run: Run, choice: Choice) -> None:
        assert isinstance(choice, Split)
        run.then(*map(Muster, self.twins, choice.halves))

    def by_bot(self, run: Run) -> None:
        self.take(run, self.options(run)[0])


class Muster(Step):
    """One point's first monsters."""

    point: str
    kinds: tuple[str, ...]

    def run(self, run: Run) -> None:
        monsters = building.first_monsters(run, run.world.models[self.point], self.kinds)
        run.then(PlaceFirstMonster(self.point, tuple(spawn_order(run, monsters))))


class PlaceFirstMonster(SetUpQuestion):
    rule = "SD-030"

    point: str
    monsters: tuple[str, ...]
    """Those still to place, this one first."""

    def settled(self, position: Position) -> bool:
        return not self.monsters

    def options(self, position: Position) -> Sequence[Choice]:
        world = position.world
        kind, point = world.roster[self.monsters[0]], world.models[self.point]
        return _spots(position, spawn_anchors(position, kind, point.at))

    def take(self, run: Run, choice: Choice) -> None:
        assert isinstance(choice, Spot)
        tag = self.monsters[0]
        run.world.models[tag] = Model(tag, run.world.roster[tag], choice.at)
        run.then(PlaceFirstMonster(self.point, self.monsters[1:]))

    def by_bot(self, run: Run) -> None:
        spawn(run, list(self.monsters), run.world.models[self.point].at)
