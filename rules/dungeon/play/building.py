"""Laying the tiles and populating them, as the bot does: whole, or from where the party stopped."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, product

from msgspec.structs import replace

from rules.core.engine.choices import Pick
from rules.dungeon.model import picks, terms
from rules.dungeon.model.bound import ListQuestion, Position, Run, Step
from rules.dungeon.model.choices import Joint, Split
from rules.dungeon.model.dice import BLANK, COLOURS, GREEN, HEART, POTION, stars_on
from rules.dungeon.model.events import DungeonBuilt
from rules.dungeon.model.lookups import board_of, occupied, squares
from rules.dungeon.model.map.board import Board, Gait
from rules.dungeon.model.map.routes import Obstacles, Reach
from rules.dungeon.model.map.squares import BASES, base, each, first, inside, mask_of, touching
from rules.dungeon.model.map.tiles import Cell
from rules.dungeon.model.world import Laid, Model, Piece, World, hero_tag, pet_tag, piece_of
from rules.dungeon.play.combat.placing import arrive, in_pool, printed_gait, spawn
from rules.dungeon.play.turns import HeroTurn

BESIDE = (1, 0), (0, 1), (-1, 0), (0, -1)
LINE = tuple((column, 0) for column in range(5))
CLUSTER = ((0, 0), (1, 0), (1, 1), (0, 1), (2, 1))
ROOMY = 12
"""Enough open squares within 2 of the start marker."""
HEAD_START = {3: 11, 4: 13, 5: 15}
"""By Heroes: the steps from the start marker to the nearest spawning point.

A larger party takes longer to give everyone a turn.
"""
APART = {3: 9, 4: 17, 5: 17}
"""By Heroes: the fewest steps from the first tile's spawn square to any other."""
LAYINGS = 8
"""Tries at that, as a pack's tiles may not allow it."""


def _pick_square(run: Run, mask: int) -> int:
    return int(run.roll([str(at) for at in each(mask)]))


def spare_tiles(position: Position) -> list[str]:
    laid = {each.tile for each in position.world.laid}
    return [tile for tile in position.pack.tiles if tile not in laid]


def _layout(world: World) -> Sequence[Cell]:
    tiles = len(world.heroes)
    if world.forks:
        return *LINE[: tiles - 1], (tiles - 3, 1)
    return CLUSTER if world.cluster else LINE


def joints(world: World) -> list[Joint]:
    """Where the next tile could go. The place that the table's layout gives it is first."""
    taken, found = {(each.column, each.row) for each in world.laid}, dict[Cell, Joint]()
    for (tile, laid), (across, down) in product(enumerate(world.laid), BESIDE):
        if (place := (laid.column + across, laid.row + down)) not in taken:
            found.setdefault(place, Joint(*place, tile))
    usual = [place for place in _layout(world) if place in found]
    return [found[place] for place in dict.fromkeys([*usual[:1], *found])] or [Joint(0, 0, 0)]


def lay_tile(run: Run, tile: str, joint: Joint, *, flipped: bool) -> None:
    """Each tile after the first turns by a green die, or is flipped by it (SD-018, SD-R13)."""
    world = run.world
    face = run.roll(run.pack.faces[COLOURS.index(GREEN)]) if world.laid else BLANK
    flipped ^= face == HEART + POTION
    laid = *world.laid, Laid(tile, flipped, stars_on(face) % 4, joint.column, joint.row)
    # Squares are counted from the top left, so no tile may lie beyond it.
    west, north = min(joint.column, 0), min(joint.row, 0)
    world.laid = tuple(replace(t, column=t.column - west, row=t.row - north) for t in laid)


def lay_tiles(run: Run) -> None:
    """The first is face up, as a front has the way in (SD-R91)."""
    world = run.world
    while len(world.laid) < len(world.heroes):
        tile = run.roll(spare_tiles(run))
        flipped = bool(world.laid) and run.roll(("front", "back")) == "back"
        lay_tile(run, tile, joints(world)[0], flipped=flipped)


def near_entrance(board: Board, tile: int) -> int:
    """The squares of a tile that are close enough to an unmatched doorway to start on (SD-025)."""
    doors = sum(door.squares for door in board.doorways[tile] if door.beyond is None)
    return board.within(doors, terms.START_RANGE) & board.tiles[tile]


def _clear_ground(board: Board, tile: int) -> int:
    """Where the bot starts a Hero: away from the tile's spawn square (SD-R19)."""
    return board.tiles[tile] & ~board.within(1 << board.spawns[tile], terms.START_CLEARANCE - 1)


def _gather(board: Board, start: int, gaits: Sequence[Gait], taken: int = 0) -> list[int] | None:
    """An anchor for each, on or next to the marker, if they all fit."""
    if not gaits:
        return []
    size = gaits[0].size
    spots = touching(board.within(1 << start, 1), size) & board.footing(gaits[0])
    spots &= inside(_clear_ground(board, board.tile_of(start)) & ~taken, size)
    for at in sorted(each(spots), key=lambda at: not inside(board.open, size) >> at & 1):
        if (rest := _gather(board, start, gaits[1:], taken | base(at, size))) is not None:
            return [at, *rest]
    return None


def _start_squares(run: Run, board: Board, tile: int) -> Iterator[int]:
    """Near an unmatched doorway: those with room and a fair head start first, by lot."""
    left = near_entrance(board, tile) & board.open & _clear_ground(board, tile)
    spawns = mask_of(board.spawns[held] for held in _tiles_for_points(run))
    head_start = HEAD_START[len(run.world.heroes)]

    def merit(at: int) -> tuple[int, int]:
        roomy = (board.within(1 << at, 2) & board.open & board.tiles[tile]).bit_count()
        return min(roomy, ROOMY), -abs(board.distance(spawns, 1 << at) - head_start)

    merits = {at: merit(at) for at in each(left)}
    while merits:
        best = max(merits.values())
        yield (at := _pick_square(run, mask_of(at for at in merits if merits[at] == best)))
        del merits[at]


def place_party(run: Run, tile: int) -> None:
    """Only four large bases can touch the marker, so a fifth stands a little further off."""
    world, board = run.world, board_of(run)
    world.explored = [tile]
    gaits = [printed_gait(run, hero.kind) for hero in world.heroes]
    seats = sorted(range(len(gaits)), key=lambda seat: -gaits[seat].size)
    all_large = sum(gait.size > 1 for gait in gaits) == terms.MOST_HEROES
    most = len(seats) - 1 if all_large else len(seats)
    for near in (seats[:count] for count in range(most, 0, -1)):
        near_gaits = [gaits[seat] for seat in near]
        tried = ((at, _gather(board, at, near_gaits)) for at in _start_squares(run, board, tile))
        if found := next(((at, anchors) for at, anchors in tried if anchors), None):
            world.start = found[0]
            for seat, at in zip(near, found[1], strict=True):
                world.models[hero_tag(seat)] = Model(hero_tag(seat), world.heroes[seat].kind, at)
            break
    ground = _clear_ground(board, tile)
    for seat, hero in enumerate(world.heroes):
        if not world.hero(seat):
            arrive(run, hero_tag(seat), hero.kind, 1 << world.start, ground)
        if hero.pet:
            arrive(run, pet_tag(seat), hero.pet, squares(run, world.models[hero_tag(seat)]), ground)


def _joined(board: Board, tile: int, blocked: int, size: int) -> int:
    """How many of the tile's doorways such a base can reach from the first."""
    doors = [touching(door.squares, size) for door in board.doorways[tile]]
    way = Obstacles(Gait(size), blocked | board.floor & ~board.tiles[tile])
    starts = doors[0] & board.room(way.gait, way.blocked)
    reached = Reach(board, way, first(starts)).all if starts else 0
    return sum(bool(reached & door) for door in doors)


def _cuts(board: Board, tile: int, chest: int) -> bool:
    """Whether a chest on this square would part two doorways, for either size of base."""
    point = 1 << board.spawns[tile]
    for size in BASES:
        after = _joined(board, tile, point | 1 << chest, size)
        if after < len(board.doorways[tile]) and after != _joined(board, tile, point, size):
            return True
    return False


def _chest_square(run: Run, board: Board, tile: int) -> int | None:
    """Out of the way of spawning, of doorways and of any sole route (SD-R20)."""
    point, doors = 1 << board.spawns[tile], sum(door.squares for door in board.doorways[tile])
    left = board.within(point, terms.CHEST_RANGE) & board.tiles[tile] & board.open & ~occupied(run)
    left &= ~board.within(point, terms.SPAWN_RANGE) & ~board.within(doors | 1 << run.world.start, 1)
    while left:
        left ^= 1 << (at := _pick_square(run, left))
        if not _cuts(board, tile, at):
            return at
    return None


def place_chests(run: Run) -> None:
    world, board = run.world, board_of(run)
    for tile in range(len(world.laid)):
        tag = Piece.CHEST.tag(tile)
        if tag not in world.chests and (at := _chest_square(run, board, tile)) is not None:
            world.chests[tag] = at


def unplaced_points(world: World) -> list[str]:
    return [tag for tag in world.roster if piece_of(tag) is Piece.POINT and tag not in world.models]


def tiles_without_point(position: Position) -> list[int]:
    taken = {point.at for point in position.world.points}
    return [tile for tile, at in enumerate(board_of(position).spawns) if at not in taken]


def place_point(run: Run, tag: str, tile: int) -> None:
    run.world.models[tag] = Model(tag, run.world.roster[tag], board_of(run).spawns[tile])


def _tiles_for_points(position: Position) -> list[int]:
    """With fewer points than tiles, those beside the party's stay empty, and then its own.

    So the first fight wakes nobody next door (SD-R78).
    """
    world, free = position.world, tiles_without_point(position)
    (own,) = world.explored
    beside = {door.beyond for door in board_of(position).doorways[own]}
    spare = len(free) - len(unplaced_points(world))
    empty = sorted(free, key=lambda tile: (tile not in beside, tile != own))[:spare]
    return sorted((tile for tile in free if tile not in empty), key=lambda tile: tile != own)


def place_points(run: Run) -> None:
    for tag, tile in zip(unplaced_points(run.world), _tiles_for_points(run), strict=True):
        place_point(run, tag, tile)


def splits(position: Position, kind: str) -> list[Split]:
    """The ways to share a pair's monsters as evenly as whole gangs allow (SD-R22).

    The first leaves the frailest half to the first twin, which the bot puts nearer the party.
    """
    listed, models = position.pack.models[kind].spawns, position.pack.models
    gangs = Counter[str]()
    for key, count in listed.items():
        gangs[models[key].gang or key] += count

    def imbalance(sides: tuple[int, ...]) -> int:
        return abs(gangs.total() - 2 * sum(compress(gangs.values(), sides)))

    def split(sides: tuple[int, ...]) -> Split:
        twin = dict(zip(gangs, sides, strict=True))
        halves = (tuple(k for k in listed if twin[models[k].gang or k] == n) for n in (0, 1))
        return Split(sides, tuple(halves))

    ways = list(product((0, 1), repeat=len(gangs)))
    least = min(map(imbalance, ways))
    even = [split(sides) for sides in ways if imbalance(sides) == least]
    return sorted(even, key=lambda way: sum(models[k].hearts * listed[k] for k in way.halves[0]))


def sharers(position: Position) -> Iterator[tuple[Model, ...]]:
    """Each spawning point by itself, or with its twin, which has the next tag."""
    points = iter(position.world.points)
    for point in points:
        yield (point, next(points)) if position.pack.models[point.kind].paired else (point,)


def first_monsters(position: Position, point: Model, kinds: Iterable[str]) -> list[str]:
    """Those of these kinds that a point starts with."""
    listed = position.pack.models[point.kind].spawns
    return [tag for kind in kinds for tag in in_pool(position, kind)[: listed[kind]]]


def _place_monsters(run: Run) -> None:
    for points in sharers(run):
        card = run.pack.models[points[0].kind]
        shares = splits(run, points[0].kind)[0].halves if card.paired else [tuple(card.spawns)]
        for point, kinds in zip(points, shares, strict=True):
            spawn(run, first_monsters(run, point, kinds), point.at)


def entrance_tiles(board: Board) -> list[int]:
    return [tile for tile in range(len(board.tiles)) if near_entrance(board, tile)]


def clear_map(world: World) -> None:
    world.laid, world.models, world.chests, world.explored = (), {}, {}, []


def _lay_apart(run: Run) -> None:
    """So that the other tiles' monsters join the first fight late (SD-R91)."""
    for _ in range(LAYINGS):
        clear_map(run.world)
        lay_tiles(run)
        board = board_of(run)
        own, *others = board.spawns
        if board.distance(1 << own, mask_of(others)) >= APART[len(board.tiles)]:
            return


class Build(Step):
    may_reroll: bool = True

    def run(self, run: Run) -> None:
        _lay_apart(run)
        place_party(run, entrance_tiles(board_of(run))[0])
        place_points(run)
        place_chests(run)
        _place_monsters(run)
        run.emit(DungeonBuilt())
        run.then(Survey() if self.may_reroll else HeroTurn())


class Survey(ListQuestion[Pick]):
    rule = "SD-017"
    moment = "survey"
    fixed_choices = picks.ENTER, picks.REROLL

    def seats(self, position: Position) -> Sequence[int]:
        return range(len(position.world.heroes))

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        run.then(HeroTurn() if choice == picks.ENTER else Build())
