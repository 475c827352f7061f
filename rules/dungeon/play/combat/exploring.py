"""Explore cards, and the traps and creeps that they bring."""

from rules.dungeon.model import terms
from rules.dungeon.model.bound import Position, Run, SeatQuestion, Step
from rules.dungeon.model.choices import Placement, Spot
from rules.dungeon.model.events import Dropped, Explored, TrapFired
from rules.dungeon.model.lookups import board_of, squares, standing_on
from rules.dungeon.model.map.board import Board, Gait
from rules.dungeon.model.map.squares import EAST, QUARTERS, SOUTH, crow_flight, each, mask_of
from rules.dungeon.model.terms import Deck, Find, Ground, Rank, Template, Twist, Usage
from rules.dungeon.model.world import Piece, Token, Trap, hero_tag, index_of
from rules.dungeon.play import orders
from rules.dungeon.play.combat.blows import Blow, Landing
from rules.dungeon.play.combat.gifts import gifts
from rules.dungeon.play.combat.guarding import guarded
from rules.dungeon.play.combat.placing import in_pool, trap_zone, unexplored
from rules.dungeon.play.combat.standing import Spawn
from rules.dungeon.play.combat.wounds import Aftermath
from rules.dungeon.play.decks import draw, stow

LINE = 4
SHAPES: dict[Template, list[tuple[int, ...]]] = {
    Template.AREA: [QUARTERS],
    Template.LINE: [tuple(step * n for n in range(LINE)) for step in (EAST, SOUTH)],
    Template.SCATTER: [(0,)],
}


class Spring(Step):
    trap: str
    model: str

    def run(self, run: Run) -> None:
        world = run.world
        rules = run.pack.explore[card := world.traps[self.trap].card].trap
        assert rules
        if world.activation:
            world.activation.sprung.append(f"{self.trap}:{self.model}")
        zone = trap_zone(run, world.traps[self.trap].squares)
        caught = [model for model in world.party + world.enemies if zone & squares(run, model)]
        action = run.pack.actions[rules.action]
        stars, wounds = (rules.strength, action.wounds) if action.offensive else (None, 0)
        blow = Blow(card, rules.action, stars, wounds, action.inflicts, spread=True)
        run.use(Usage.TRAP.of(card))
        with run.because(card, self.trap):
            run.emit(TrapFired(self.trap, card, tuple(model.id for model in caught)))
            run.then(*guarded(run, (Landing.of(run, blow, m) for m in caught)), Aftermath())


def _ground(board: Board, tile: int) -> int:
    return board.tiles[tile] & ~(board.ground[Ground.STRUCTURE] | board.ground[Ground.CHASM])


class ScatterTrap(SeatQuestion[Spot]):
    """One further square of a scatter. The farthest from those laid come first."""

    rule = "SD-303"
    order = orders.TRAPS.key
    undoable = True

    trap: str

    def choices(self, position: Position, seat: int) -> list[Spot]:
        board, laid = board_of(position), position.world.traps[self.trap].squares
        ground = _ground(board, board.tile_of(laid[0]))
        rings = [*board.rings(mask_of(laid))][terms.SCATTER_GAP :]
        return [Spot(at, board.name(at)) for ring in reversed(rings) for at in each(ring & ground)]

    def assumed(self, position: Position, seat: int) -> Spot:
        return self.choices(position, seat)[0]

    def worth_telling(self, key: str) -> bool:
        return False

    def answer(self, run: Run, seat: int, choice: Spot) -> None:
        trap = run.world.traps[self.trap]
        run.world.traps[self.trap] = Trap(trap.card, (*trap.squares, choice.at))


class PlaceTrap(SeatQuestion[Placement]):
    rule = "SD-302"
    order = orders.TRAPS.key

    card: str
    tile: int

    def choices(self, position: Position, seat: int) -> list[Placement]:
        """Those that hit the fewest of the party, and then the most monsters, come first."""
        board, rules = board_of(position), position.pack.explore[self.card].trap
        if not (rules and (hero := position.world.hero(seat))):
            return []
        own, found = squares(position, hero), []
        beside = board.within(own, 1) & ~own
        for shape in SHAPES[rules.template]:
            corners = {at - part for at in each(beside) for part in shape if at >= part}
            for corner in sorted(corners):
                laid = tuple(corner + part for part in shape)
                walled = (at + d for at in laid for d in (EAST, SOUTH) if at in board.walls[d])
                if set(walled).isdisjoint(laid) and not mask_of(laid) & ~_ground(board, self.tile):
                    ends = dict.fromkeys(map(board.name, (laid[0], laid[-1])))
                    found.append(Placement(laid, "-".join(ends)))

        def harm(placement: Placement) -> tuple[int, int]:
            caught = standing_on(position, trap_zone(position, placement.squares))
            return sum(m.in_party for m in caught), -sum(not m.in_party for m in caught)

        return sorted(found, key=harm)

    def worth_telling(self, key: str) -> bool:
        return False

    def answer(self, run: Run, seat: int, choice: Placement) -> None:
        run.world.traps[tag := run.world.new_tag(Piece.TRAP)] = Trap(self.card, choice.squares)
        more = terms.SCATTER_SQUARES - 1 if len(choice.squares) == 1 else 0
        run.then(*(ScatterTrap(seat, tag) for _ in range(more)), Spring(tag, hero_tag(seat)))


def _spawn_creeps(run: Run, tile: int, creeps: int) -> None:
    pool = in_pool(run, *run.pack.ranked(Rank.CREEP))
    picked: list[str] = []
    while len(picked) < min(creeps, len(pool)):
        picked.append(run.roll([tag for tag in pool if tag not in picked]))
    if picked:
        run.then(Spawn(sorted(picked, key=index_of), board_of(run).spawns[tile]))


def _lay_stash(run: Run, tile: int, potions: int) -> None:
    """At the spawn square's corners, or beside it where a corner is no floor to stand on."""
    board, point = board_of(run), board_of(run).spawns[tile]
    round_it = board.within(1 << point, 1) & board.footing(Gait()) & ~(1 << point)
    for at in sorted(each(round_it), key=lambda at: -crow_flight(at, point))[:potions]:
        run.world.tokens[run.world.new_tag(Piece.TOKEN)] = Token(Find.POTION, at)
        run.emit(Dropped(Find.POTION, at))


def explore(run: Run, seat: int, tile: int) -> None:
    world = run.world
    if not (key := draw(run, Deck.EXPLORE)):
        return
    card = run.pack.explore[key]
    run.emit(Explored(tile, key))
    run.use(Usage.EXPLORE.of(key))
    if card.lasts:
        world.lasting.append((tile, key))
    else:
        world.piles[Deck.EXPLORE].discards.append(key)
    if Twist.LAST_COIN not in world.twists:
        world.coins += card.coins
    world.keys += card.keys
    with run.because(key):
        stow(run, (draw(run, Deck.LOOT) for _ in range(card.loot)))
        _lay_stash(run, tile, card.stash)
        if card.trap:
            run.then(PlaceTrap(seat, key, tile))
        run.then(*gifts(seat, card.hearts, card.potions))
        _spawn_creeps(run, tile, card.creeps)


class Enter(Step):
    """A Hero's first square on a new tile."""

    model: str
    tile: int

    def run(self, run: Run) -> None:
        if self.tile not in run.world.explored:
            run.world.explored.append(self.tile)
            explore(run, index_of(self.model), self.tile)


class Discover(Step):
    """After a change of form, which can put a Hero on a new tile without a move (SD-R49)."""

    def run(self, run: Run) -> None:
        for model in run.world.party:
            tiles = board_of(run).tiles_under(squares(run, model) & unexplored(run, model))
            run.then(*(Enter(model.id, tile) for tile in tiles))
