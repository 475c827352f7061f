"""Placing and firing traps."""

from collections.abc import Sequence
from typing import ClassVar

from rules.core.prompts import Choice
from rules.core.steps import SeatAsk, Step
from rules.dungeon import orders
from rules.dungeon.combat import blows
from rules.dungeon.combat.going import trap_zone
from rules.dungeon.combat.wounds import Aftermath
from rules.dungeon.events import TrapFired
from rules.dungeon.lookups import board_of, squares
from rules.dungeon.map.squares import EAST, QUARTERS, SOUTH, each, mask_of
from rules.dungeon.terms import SCATTER_GAP, SCATTER_SQUARES, Ground, Template
from rules.dungeon.world import Play, Table, Trap, hero_tag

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


class PlaceTrap(SeatAsk):
    rule: ClassVar = "SD-302"
    order: ClassVar = orders.TRAPS.key
    branching: ClassVar = False

    card: str
    tile: int

    def _ground(self, scene: Table) -> int:
        board = board_of(scene)
        return (
            board.tiles[self.tile] & ~board.ground[Ground.STRUCTURE] & ~board.ground[Ground.CHASM]
        )

    def choices(self, scene: Table, seat: int) -> Sequence[Placement]:
        """Those that hit the fewest of the party, and then the most monsters, come first."""
        board, rules, hero = (
            board_of(scene),
            scene.pack.explore[self.card].trap,
            scene.world.hero(seat),
        )
        if not (rules and hero):
            return []
        own, ground, found = squares(scene, hero), self._ground(scene), []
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
            zone = trap_zone(scene, Trap(self.card, placement.squares))
            sides = (scene.world.party, 1), (scene.world.monsters, -1)
            return [sum(sign for m in side if zone & squares(scene, m)) for side, sign in sides]

        return sorted(found, key=harm)

    def by_order(self, guess: Play, seat: int, setting: str) -> str:
        return self.choices(guess, seat)[0].key

    def worth_telling(self, key: str) -> bool:
        return False

    def _scattered(self, scene: Table, first: int) -> tuple[int, ...]:
        """Each further square as far as can be from those before it."""
        board, laid = board_of(scene), [first]
        for _ in range(SCATTER_SQUARES - 1):
            rings = [*board.rings(mask_of(laid))][SCATTER_GAP:]
            if far := [found for ring in rings if (found := ring & self._ground(scene))]:
                laid.append(next(each(far[-1])))
        return tuple(laid)

    def answer(self, run: Play, seat: int, choice: Placement) -> None:
        laid = (
            choice.squares if len(choice.squares) > 1 else self._scattered(run, choice.squares[0])
        )
        run.world.traps[tag := run.world.new_tag("X")] = Trap(self.card, laid)
        run.then(Spring(tag, hero_tag(seat)))
