"""Battle with the Steel Clan: one player commands Xanatos and his robots (GA-119 to GA-135)."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from rules.core.engine.choices import Choice, Pick
from rules.core.engine.questions import SeatQuestion
from rules.core.engine.steps import Step
from rules.core.geometry.grid import Square
from rules.gargoyles.model.choices import Spot, Whom, spots
from rules.gargoyles.model.terms import Ending
from rules.gargoyles.model.world import Figure, Play, Table
from rules.gargoyles.play import hands
from rules.gargoyles.play.enemies import Activate, Mission, advance, by_preference, ready
from rules.gargoyles.play.villain_cards import resolve_card
from rules.gargoyles.scenarios.base import Goal, Scenario, harm_done

XANATOS = "xanatos"
WRECKERS = 2
"""Enemies on the police building that destroy it."""
ALARM = 7
"""An enemy fewer steps than this from the police building is two moves from it at most."""

ALL_CHARGE, ALL_MARCH, ALL_HOLD = Pick("all:charge"), Pick("all:march"), Pick("all:hold")
SPARE = Pick("spare:")


class Sortie(Choice, frozen=True):
    """One figure goes to a square and attacks the target, if there is one."""

    figure: str
    square: Square
    target: str | None = None

    @property
    def key(self) -> str:
        return f"{self.figure}:{self.target or 'march'}:{self.square.name.lower()}"


class ByHand(Choice, frozen=True):
    """Choose this figure's square and target a step at a time."""

    figure: str

    @property
    def key(self) -> str:
        return f"move:{self.figure}"


def _home_gap(table: Table, square: Square) -> tuple[int, int]:
    return table.pack.city.gap(table.pack.table.home, square)


def _reach(table: Table, figure: Figure, mission: Mission) -> list[Square]:
    """The free squares that it can end on, the nearest to the police building first."""
    pack, taken = table.pack, table.world.taken(figure)
    gait = pack.enemies[figure.kind].gait
    squares = pack.city.approach(gait, figure.square, mission.move, pack.table.home)
    return [square for square in squares if square not in taken]


def _march(table: Table, figure: Figure, reach: Sequence[Square]) -> Square:
    return min(figure.square, reach[0], key=lambda square: _home_gap(table, square))


class PlayVillainCard(SeatQuestion):
    rule: ClassVar = "GA-124"
    secret: ClassVar = True
    moment: ClassVar = "villain"

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        return [Pick(card) for card in sorted(set(position.world.foe.hand.cards))]

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        run.world.trail.clear()
        run.world.foe.hand.cards.remove(choice.name)
        resolve_card(run, choice.name)


class DrawVillainCard(Step):
    seat: int

    def run(self, run: Play) -> None:
        run.horizon()
        hands.draw(run, self.seat, 1)


class Command(SeatQuestion):
    """The villain player gives the next order to any figure that has yet to act (GA-127)."""

    rule: ClassVar = "GA-127"

    roster: list[str]
    mission: Mission

    def figures(self, table: Table) -> list[Figure]:
        return [table.world.figures[name] for name in self.roster if name in table.world.figures]

    def _sorties(self, table: Table, figure: Figure) -> Iterator[Sortie]:
        reach = _reach(table, figure, self.mission)
        for hero in table.world.heroes() if self.mission.strength is not None else ():
            near = table.pack.city.grid.within(hero.square, self.mission.range)
            if square := next(filter(near.__contains__, reach), None):
                yield Sortie(figure.id, square, hero.id)
        if (square := _march(table, figure, reach)) != figure.square:
            yield Sortie(figure.id, square)

    def _orders(self, table: Table, detailed: Sequence[Figure]) -> Iterator[Choice]:
        """Those for all the figures at once, and those for each of the `detailed` ones."""
        count = len(self.figures(table))
        yield from [ALL_CHARGE, ALL_MARCH] * (count > 1)
        yield from (sortie for figure in detailed for sortie in self._sorties(table, figure))
        yield from [ALL_HOLD] * (count > 0)
        yield from (ByHand(figure.id) for figure in detailed)

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        return list(self._orders(position, self.figures(position)))

    def shortlist(self, position: Table, seat: int) -> Sequence[Choice]:
        """Only the foremost figures are weighed singly; the others' turn comes after theirs."""
        figures = sorted(
            self.figures(position), key=lambda figure: _home_gap(position, figure.square)
        )
        return [c for c in self._orders(position, figures[:WRECKERS]) if not isinstance(c, ByHand)]

    def read(self, position: Table, seat: int, key: str) -> Choice:
        named = [figure for figure in self.figures(position) if figure.id in key.split(":")]
        found = next((c for c in self._orders(position, named) if c.key == key), None)
        return found or super().read(position, seat, key)

    def answer(self, run: Play, seat: int, choice: Choice) -> None:
        if isinstance(choice, Sortie | ByHand):
            rest = [name for name in self.roster if name != choice.figure]
            run.then(NextOrder(Command(seat, rest, self.mission)))
        if isinstance(choice, ByHand):
            run.then(Manoeuvre(seat, choice.figure, self.mission))
        elif isinstance(choice, Sortie):
            if choice.target:
                run.then(self.mission.attack(choice.figure, choice.target))
            advance(run, run.world.figures[choice.figure], choice.square)
        elif choice == ALL_CHARGE:
            run.then(*(Activate(figure.id, self.mission) for figure in self.figures(run)))
        elif choice == ALL_MARCH:
            run.then(*(March(figure.id, self.mission) for figure in self.figures(run)))


class NextOrder(Step):
    command: Command

    def run(self, run: Play) -> None:
        run.horizon()
        run.then(self.command)


class March(Step):
    """Toward the police building, attacking the weakest hero in range on arrival."""

    figure: str
    mission: Mission

    def run(self, run: Play) -> None:
        if figure := run.world.figures.get(self.figure):
            advance(run, figure, _march(run, figure, _reach(run, figure, self.mission)))
            near = by_preference(run, run.world.opponents(figure, self.mission.range))
            if near and self.mission.strength is not None:
                run.then(self.mission.attack(self.figure, near[0].figure))


class Manoeuvre(SeatQuestion):
    rule: ClassVar = "GA-128"

    figure: str
    mission: Mission

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        figure = position.world.figures[self.figure]
        reach = _reach(position, figure, self.mission)
        return spots(sorted(reach, key=lambda square: (square != figure.square, square)))

    def answer(self, run: Play, seat: int, choice: Spot) -> None:
        run.then(Assail(seat, self.figure, self.mission))
        advance(run, run.world.figures[self.figure], choice.square)


class Assail(SeatQuestion):
    rule: ClassVar = "GA-129"

    figure: str
    mission: Mission

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        near = position.world.opponents(position.world.figures[self.figure], self.mission.range)
        return [*by_preference(position, near if self.mission.strength is not None else []), SPARE]

    def answer(self, run: Play, seat: int, choice: Choice) -> None:
        if isinstance(choice, Whom):
            run.then(self.mission.attack(self.figure, choice.figure))


class Battle(Scenario):
    aim: ClassVar = (
        "The heroes win by defeating Xanatos. He wins by getting two of his figures onto the "
        "police building."
    )
    needs: ClassVar = (XANATOS,)
    special_rules: ClassVar = (
        (
            "After each hero's actions, the Xanatos player plays one of two cards, "
            "and moves and attacks freely with the figures that it names."
        ),
    )

    def verdict(self, table: Table) -> Ending | None:
        if self.goals(table)[1].done >= WRECKERS:
            return Ending.POLICE_FELL
        return Ending.VICTORY if XANATOS in table.world.gone else None

    def goals(self, table: Table) -> list[Goal]:
        where = [table.pack.city.building.get(enemy.square) for enemy in table.world.enemies()]
        intruders = where.count(table.pack.table.home)
        return [harm_done(table, XANATOS), Goal("Foes on the police", intruders, WRECKERS, True)]

    def focus(self, table: Table) -> list[Square]:
        """The minions that are closing in on the police building; or else any enemy."""
        minions = (enemy.square for enemy in table.world.enemies() if enemy.id != XANATOS)
        return [s for s in minions if _home_gap(table, s)[0] < ALARM] or super().focus(table)

    def headway(self, table: Table) -> float:
        """The enemies' threat to the building, which is less from a hurt or stunned minion."""
        threat = 0.0
        for enemy in table.world.enemies():
            if nearness := max(0, ALARM - _home_gap(table, enemy.square)[0]):
                weak = enemy.id != XANATOS and (enemy.stunned or enemy.life == 1)
                threat += nearness * (0.6 if weak else 1)
        return -threat

    def night(self, run: Play) -> None:
        seat = run.world.arbiter
        run.then(*[PlayVillainCard(seat)] * bool(run.world.foe.hand), DrawVillainCard(seat))

    def activate(self, run: Play, roster: list[str], mission: Mission) -> None:
        awake = [name for name in roster if ready(run, run.world.figures[name])]
        run.then(Command(run.world.arbiter, awake, mission))
