"""Laying the tiles and populating them, until the party likes what it sees."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress, product

from rules.core.engine.choices import Pick
from rules.dungeon.model import picks, terms
from rules.dungeon.model.bound import ListQuestion, Position, Run, Step
from rules.dungeon.model.dice import BLANK, COLOURS, GREEN, HEART, POTION, stars_on
from rules.dungeon.model.events import DungeonBuilt
from rules.dungeon.model.lookups import board_of, occupied, squares
from rules.dungeon.model.map.board import Board, Gait
from rules.dungeon.model.map.routes import Obstacles, Reach
from rules.dungeon.model.map.squares import BASES, base, each, first, inside, mask_of, touching
from rules.dungeon.model.world import Laid, Model, Piece, hero_tag, pet_tag, piece_of
from rules.dungeon.play.combat.placing import arrive, in_pool, printed_gait, spawn
from rules.dungeon.play.turns import HeroTurn

LINE = tuple((column, 0) for column in range(5))
CLUSTER = ((0, 0), (1, 0), (1, 1), (0, 1), (2, 1))


def _pick_square(run: Run, mask: int) -> int:
    return int(run.roll([str(at) for at in each(mask)]))


def _lay_tiles(run: Run) -> tuple[Laid, ...]:
    """Each tile after the first turns by a green die, or is flipped by it (SD-018, SD-R13)."""
    left, laid = list(run.pack.tiles), list[Laid]()
    for column, row in (CLUSTER if run.world.cluster else LINE)[: len(run.world.heroes)]:
        left.remove(tile := run.roll(list(left)))
        flipped = run.roll(("front", "back")) == "back"
        face = run.roll(run.pack.faces[COLOURS.index(GREEN)]) if laid else BLANK
        flipped ^= face == HEART + POTION
        laid.append(Laid(tile, flipped, stars_on(face) % 4, column, row))
    return tuple(laid)


def _clear_ground(board: Board) -> int:
    """Where a Hero may start: on the first tile, and away from its spawn square (SD-R19)."""
    return board.tiles[0] & ~board.within(1 << board.spawns[0], terms.START_CLEARANCE - 1)


def _gather(board: Board, start: int, gaits: Sequence[Gait], taken: int = 0) -> list[int] | None:
    """An anchor for each, on or next to the marker, if they all fit."""
    if not gaits:
        return []
    size = gaits[0].size
    spots = touching(board.within(1 << start, 1), size) & board.footing(gaits[0])
    spots &= inside(_clear_ground(board) & ~taken, size)
    for at in sorted(each(spots), key=lambda at: not inside(board.open, size) >> at & 1):
        if (rest := _gather(board, start, gaits[1:], taken | base(at, size))) is not None:
            return [at, *rest]
    return None


def _start_squares(run: Run, board: Board) -> Iterator[int]:
    """Near an unmatched doorway: the roomiest and farthest from the spawn square first, by lot."""
    doors = sum(door.squares for door in board.doorways[0] if door.beyond is None)
    left = board.within(doors, terms.START_RANGE) & board.open & _clear_ground(board)

    def merit(at: int) -> tuple[int, int]:
        roomy = (board.within(1 << at, 2) & board.open & board.tiles[0]).bit_count()
        return min(roomy, 20), min(board.distance(1 << board.spawns[0], 1 << at), 6)

    merits = {at: merit(at) for at in each(left)}
    while merits:
        best = max(merits.values())
        yield (at := _pick_square(run, mask_of(at for at in merits if merits[at] == best)))
        del merits[at]


def _place_party(run: Run, board: Board) -> None:
    """Only four large bases can touch the marker, so a fifth stands a little further off."""
    world = run.world
    gaits = [printed_gait(run, hero.kind) for hero in world.heroes]
    seats = sorted(range(len(gaits)), key=lambda seat: -gaits[seat].size)
    all_large = sum(gait.size > 1 for gait in gaits) == terms.MOST_HEROES
    most = len(seats) - 1 if all_large else len(seats)
    for near in (seats[:count] for count in range(most, 0, -1)):
        near_gaits = [gaits[seat] for seat in near]
        tried = ((at, _gather(board, at, near_gaits)) for at in _start_squares(run, board))
        if found := next(((at, anchors) for at, anchors in tried if anchors), None):
            world.start = found[0]
            for seat, at in zip(near, found[1], strict=True):
                world.models[hero_tag(seat)] = Model(hero_tag(seat), world.heroes[seat].kind, at)
            break
    ground = _clear_ground(board)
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


def halves(position: Position, kind: str) -> list[list[str]]:
    """A pair's monsters, by kind, split as evenly as whole gangs allow (SD-R22)."""
    listed, models = position.pack.models[kind].spawns, position.pack.models
    gangs = Counter[str]()
    for key, count in listed.items():
        gangs[models[key].gang or key] += count

    def imbalance(sides: tuple[int, ...]) -> int:
        return abs(gangs.total() - 2 * sum(compress(gangs.values(), sides)))

    sides = dict(zip(gangs, min(product((0, 1), repeat=len(gangs)), key=imbalance), strict=True))
    return [[key for key in listed if sides[models[key].gang or key] == side] for side in (0, 1)]


def _populate(run: Run, board: Board) -> None:
    world, kinds = run.world, run.pack.models
    tiles = list(range(len(world.laid)))
    points = [tag for tag in world.roster if piece_of(tag) is Piece.POINT]
    # With fewer points than tiles, it is the party's own that stays empty.
    for tag, tile in zip(points, tiles[-len(points) :], strict=True):
        world.models[tag] = Model(tag, world.roster[tag], board.spawns[tile])
    for tile in tiles:
        if (at := _chest_square(run, board, tile)) is not None:
            world.chests[Piece.CHEST.tag(tile)] = at
    placed: Counter[str] = Counter()
    for point in world.points:
        listed = kinds[point.kind].spawns
        own = list(listed)
        if kinds[point.kind].paired:
            own = halves(run, point.kind)[placed[point.kind] % 2]
        placed[point.kind] += 1
        spawn(run, [tag for kind in own for tag in in_pool(run, kind)[: listed[kind]]], point.at)


class Build(Step):
    def run(self, run: Run) -> None:
        world = run.world
        world.laid, world.models, world.chests, world.explored = _lay_tiles(run), {}, {}, [0]
        board = board_of(run)
        _place_party(run, board)
        _populate(run, board)
        run.emit(DungeonBuilt())
        run.then(Survey())


class Survey(ListQuestion[Pick]):
    rule = "SD-017"
    moment = "survey"
    fixed_choices = picks.ENTER, picks.REROLL

    def seats(self, position: Position) -> Sequence[int]:
        return range(len(position.world.heroes))

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        run.then(HeroTurn() if choice == picks.ENTER else Build())
