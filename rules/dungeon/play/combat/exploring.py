"""Explore cards, and the traps and creeps that they bring."""

from rules.dungeon.model import terms
from rules.dungeon.model.bound import Position, Run, SeatQuestion, Step
from rules.dungeon.model.choices import Placement
from rules.dungeon.model.events import Dropped, Explored, TrapFired
from rules.dungeon.model.lookups import board_of, squares, standing_on
from rules.dungeon.model.map.board import Board, Gait
from rules.dungeon.model.map.squares import EAST, QUARTERS, SOUTH, crow_flight, each, first, mask_of
from rules.dungeon.model.terms import Deck, Find, Ground, Rank, Template, Twist, Usage
from rules.dungeon.model.world import Piece, Token, Trap, hero_tag, index_of
from rules.dungeon.play import orders
from rules.dungeon.play.combat.blows import Blow, Landing
from rules.dungeon.play.combat.gifts import gifts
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
        caught = [model for model in world.party + world.monsters if zone & squares(run, model)]
        action = run.pack.actions[rules.action]
        stars, wounds = (rules.strength, action.wounds) if action.offensive else (None, 0)
        blow = Blow(card, rules.action, stars, wounds, action.inflicts, spread=True)
        run.use(Usage.TRAP.of(card))
        with run.because(card, self.trap):
            run.emit(TrapFired(self.trap, card, tuple(model.id for model in caught)))
            run.then(*(Landing.of(run, blow, model) for model in caught), Aftermath())


class PlaceTrap(SeatQuestion[Placement]):
    rule = "SD-302"
    order = orders.TRAPS.key

    card: str
    tile: int

    def _ground(self, board: Board) -> int:
        barred = board.ground[Ground.STRUCTURE] | board.ground[Ground.CHASM]
        return board.tiles[self.tile] & ~barred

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
                if set(walled).isdisjoint(laid) and not mask_of(laid) & ~self._ground(board):
                    ends = dict.fromkeys(map(board.name, (laid[0], laid[-1])))
                    found.append(Placement(laid, "-".join(ends)))

        def harm(placement: Placement) -> tuple[int, int]:
            caught = standing_on(position, trap_zone(position, placement.squares))
            return sum(m.in_party for m in caught), -sum(m.piece is Piece.MONSTER for m in caught)

        return sorted(found, key=harm)

    def worth_telling(self, key: str) -> bool:
        return False

    def _scattered(self, board: Board, start: int) -> tuple[int, ...]:
        """Each further square as far as can be from those before it."""
        laid = [start]
        for _ in range(terms.SCATTER_SQUARES - 1):
            rings = [*board.rings(mask_of(laid))][terms.SCATTER_GAP :]
            if far := [found for ring in rings if (found := ring & self._ground(board))]:
                laid.append(first(far[-1]))
        return tuple(laid)

    def answer(self, run: Run, seat: int, choice: Placement) -> None:
        laid = choice.squares
        if len(laid) == 1:
            laid = self._scattered(board_of(run), laid[0])
        run.world.traps[tag := run.world.new_tag(Piece.TRAP)] = Trap(self.card, laid)
        run.then(Spring(tag, hero_tag(seat)))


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
