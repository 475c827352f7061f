"""Placing and firing traps."""

from collections.abc import Sequence
from typing import ClassVar

from rules.core.engine.choices import Choice
from rules.core.engine.questions import SeatQuestion
from rules.core.engine.steps import Step
from rules.dungeon.model.events import TrapFired
from rules.dungeon.model.lookups import board_of, squares
from rules.dungeon.model.map.squares import EAST, QUARTERS, SOUTH, each, mask_of
from rules.dungeon.model.terms import SCATTER_GAP, SCATTER_SQUARES, Ground, Template
from rules.dungeon.model.world import Play, Table, Trap, hero_tag
from rules.dungeon.play import orders
from rules.dungeon.play.combat import blows
from rules.dungeon.play.combat.obstacles import trap_zone
from rules.dungeon.play.combat.wounds import Aftermath

LINE = 4
SHAPES: dict[Template, list[tuple[int, ...]]] = {
    Template.AREA: [QUARTERS],
    Template.LINE: [tuple(step * n for n in range(LINE)) for step in (EAST, SOUTH)],
    Template.SCATTER: [(0,)],
}


class Spring(Step):
    trap: str
    model: str

    def run(self, run: Play) -> None:
        world = run.world
        rules = run.pack.explore[card := world.traps[self.trap].card].trap
        assert rules
        if world.activation:
            world.activation.sprung.append(f"{self.trap}:{self.model}")
        zone, action = trap_zone(run, world.traps[self.trap]), run.pack.actions[rules.action]
        caught = tuple(m.id for m in world.party + world.monsters if zone & squares(run, m))
        stars, wounds = (rules.strength, action.wounds) if action.offensive else (None, 0)
        blow = blows.Blow(card, rules.action, stars, wounds, action.inflicts, spread=True)
        run.emit(TrapFired(self.trap, card, caught))
        run.then(blows.Volley(tuple((blow, tag) for tag in caught)), Aftermath())


class Placement(Choice, frozen=True):
    squares: tuple[int, ...]
    name: str

    @property
    def key(self) -> str:
        return self.name.lower()


class PlaceTrap(SeatQuestion):
    rule: ClassVar = "SD-302"
    order: ClassVar = orders.TRAPS.key
    branching: ClassVar = False

    card: str
    tile: int

    def _ground(self, position: Table) -> int:
        board = board_of(position)
        return (
            board.tiles[self.tile] & ~board.ground[Ground.STRUCTURE] & ~board.ground[Ground.CHASM]
        )

    def choices(self, position: Table, seat: int) -> Sequence[Placement]:
        """Those that hit the fewest of the party, and then the most monsters, come first."""
        board, rules, hero = (
            board_of(position),
            position.pack.explore[self.card].trap,
            position.world.hero(seat),
        )
        if not (rules and hero):
            return []
        own, ground, found = squares(position, hero), self._ground(position), []
        beside = board.within(own, 1) & ~own
        for shape in SHAPES[rules.template]:
            for corner in sorted(
                {at - part for at in each(beside) for part in shape if at >= part}
            ):
                laid = tuple(corner + part for part in shape)
                cut = any(
                    at in board.walls[d] and at + d in laid for at in laid for d in (EAST, SOUTH)
                )
                if not (cut or mask_of(laid) & ~ground):
                    ends = dict.fromkeys(map(board.name, (laid[0], laid[-1])))
                    found.append(Placement(laid, "-".join(ends)))

        def harm(placement: Placement) -> list[int]:
            zone = trap_zone(position, Trap(self.card, placement.squares))
            sides = (position.world.party, 1), (position.world.monsters, -1)
            return [sum(sign for m in side if zone & squares(position, m)) for side, sign in sides]

        return sorted(found, key=harm)

    def by_order(self, guess: Play, seat: int, setting: str) -> str:
        return self.choices(guess, seat)[0].key

    def worth_telling(self, key: str) -> bool:
        return False

    def _scattered(self, position: Table, first: int) -> tuple[int, ...]:
        """Each further square as far as can be from those before it."""
        board, laid = board_of(position), [first]
        for _ in range(SCATTER_SQUARES - 1):
            rings = [*board.rings(mask_of(laid))][SCATTER_GAP:]
            if far := [found for ring in rings if (found := ring & self._ground(position))]:
                laid.append(next(each(far[-1])))
        return tuple(laid)

    def answer(self, run: Play, seat: int, choice: Placement) -> None:
        laid = (
            choice.squares if len(choice.squares) > 1 else self._scattered(run, choice.squares[0])
        )
        run.world.traps[tag := run.world.new_tag("X")] = Trap(self.card, laid)
        run.then(Spring(tag, hero_tag(seat)))
