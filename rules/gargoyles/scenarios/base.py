"""Where a scenario can depart from the common rules, and what it says about itself."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import ClassVar, NamedTuple

from rules.core.engine.choices import Choice
from rules.core.geometry.grid import Square
from rules.gargoyles.model.pursuit import Pursuer
from rules.gargoyles.model.terms import Ending, Face
from rules.gargoyles.model.world import Attack, Figure, Play, Table
from rules.gargoyles.play import hands
from rules.gargoyles.play.action_finder import Planner, ScenarioAction
from rules.gargoyles.play.enemies import Mission, WhoIsNext
from rules.gargoyles.play.villain_cards import resolve_card


class Goal(NamedTuple):
    """One of the heroes' aims, and how far along it is."""

    label: str
    done: int
    total: int
    feared: bool = False
    """It is the heroes' loss that is this far along."""


def harm_done(table: Table, villain: str) -> Goal:
    full = table.pack.scenarios[table.world.scenario].life[villain]
    figure = table.world.figures.get(villain)
    left = figure.life or 0 if figure else 0
    return Goal(f"Defeat {table.pack.name(villain)}", full - left, full)


class Scenario(ABC):
    aim: ClassVar[str]
    """How to win and lose, in a sentence or two."""
    special_rules: ClassVar[tuple[str, ...]]
    needs: ClassVar[tuple[str, ...]] = ()
    """The figures and items that its rules name, which an overview has to put in play."""
    unhurt: ClassVar[tuple[str, ...]] = ()
    """Those of them that have to stay in play, and so may be given no life."""
    lines: ClassVar[Mapping[str, str]] = {}
    """The names that `perform` knows, each with its text; {count} is the line's count."""

    @abstractmethod
    def verdict(self, table: Table) -> Ending | None:
        """Any ending but a hero's defeat."""

    @abstractmethod
    def goals(self, table: Table) -> list[Goal]: ...

    def countdown(self, table: Table) -> Goal | None:
        """What it counts beside the moons."""
        return None

    def marks_needed(self, figure: Figure) -> int:
        """How many tokens a figure can take in place of damage; 0 if it takes none."""
        return 0

    def focus(self, table: Table) -> list[Square]:
        """Where a hero is of most use just now."""
        return [e.square for e in table.world.enemies() if self.worth_attacking(table, e)]

    def headway(self, table: Table) -> float:
        """Progress that `goals` is too coarse to show, in points of damage."""
        return 0

    def night(self, run: Play) -> None:
        """GA-49, GA-R15"""
        foe = run.world.foe
        if not foe.deck:
            hands.shuffle_in(run, foe, foe.discards)
        if foe.deck:
            resolve_card(run, run.draw(foe.deck))

    def activate(self, run: Play, roster: list[str], mission: Mission) -> None:
        run.then(WhoIsNext(run.world.arbiter, roster, mission))

    def quarry(self, table: Table, figure: Figure) -> list[Figure]:
        """Whom it heads for; several if they tie."""
        return Pursuer(table, figure).nearest(table.world.heroes())

    def perform(self, run: Play, line: str, count: int) -> None:
        raise NotImplementedError(line)

    def shields(self, table: Table, figure: Figure) -> bool:
        """Whether a figure that has life takes no damage just now."""
        return False

    def worth_attacking(self, table: Table, figure: Figure) -> bool:
        return figure.life is not None and not self.shields(table, figure)

    def prize(self, table: Table, attack: Attack) -> tuple[Face | None, str] | None:
        """What this attack wins apart from damage, and the face that it needs, if any."""
        return None

    def declare(self, run: Play, attack: Attack) -> None:
        """May add skills to the attack."""
        return

    def rolled(self, run: Play, attack: Attack) -> None:
        return

    def mark(self, run: Play, figure: Figure) -> None:
        return

    def defeat(self, run: Play, figure: Figure) -> None:
        """A minion goes back to the stack; a villain is out for good."""
        del run.world.figures[figure.id]
        if run.pack.enemies[figure.kind].villain:
            run.world.gone.append(figure.kind)

    def errands(self, plan: Planner) -> Iterable[Choice]:
        """Its own basic actions, by purpose."""
        return ()

    def extras(self, plan: Planner) -> Iterable[Choice]:
        """The rest of them, by exact square."""
        return ()

    def act(self, run: Play, seat: int, action: ScenarioAction) -> None:
        raise NotImplementedError(action)
