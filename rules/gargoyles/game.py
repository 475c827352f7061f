"""Gargoyles: Awakening behind the game contract."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from rules.core.computer.effort import Effort, Look, Strength
from rules.core.engine.chance import Chance
from rules.core.engine.codec import Codec
from rules.core.engine.events import Event
from rules.core.engine.options import SEATING, Option, Setting
from rules.core.engine.outcome import Outcome, Score, ScoreLine
from rules.core.engine.refusals import BadSetup
from rules.core.engine.state import View
from rules.core.engine.steps import Position, Step
from rules.core.game import Game
from rules.gargoyles import usage
from rules.gargoyles.computer.evaluation import heroes_standing
from rules.gargoyles.model.content import MOST_PLAYERS, Pack
from rules.gargoyles.model.terms import Ending, Window
from rules.gargoyles.model.world import World
from rules.gargoyles.play import orders, setup
from rules.gargoyles.scenarios import SCENARIOS
from rules.gargoyles.text.cards import hero_summary
from rules.gargoyles.text.words import GargoylesWords


def _teams(world: World) -> tuple[tuple[int, ...], ...]:
    heroes = tuple(world.hero_seats(0))
    return (heroes,) if world.villain_seat is None else (heroes, (world.villain_seat,))


class Gargoyles(Game[World, Pack]):
    id = "gargoyles"
    title = "Gargoyles: Awakening"
    pitch = (
        "Glide over the rooftops and beat the villains together. One person can run several heroes."
    )
    seat_counts = range(2, MOST_PLAYERS + 1)
    seats_per_person = MOST_PLAYERS
    turn_rule = "GA-11"
    standing_orders = orders.ALL
    efforts: ClassVar = {
        Strength.QUICK: Effort(Look(iterations=120, samples=5)),
        Strength.STRONG: Effort(Look(iterations=800, samples=24)),
    }
    pack_type = Pack
    words_type = GargoylesWords
    codec = Codec(World, __package__)

    def options(self) -> Sequence[Option]:
        scenarios = tuple(
            Setting(key, scenario.name, SCENARIOS[scenario.rules].aim)
            for key, scenario in self.pack.scenarios.items()
        )
        first = Option(setup.SCENARIO, "Scenario", scenarios)
        return first, SEATING, setup.SQUARES, setup.CLIMBING, setup.GAINS

    def roles(self, options: Mapping[str, str]) -> Sequence[Setting]:
        roles = [
            Setting(key, hero.name, hero_summary(hero)) for key, hero in self.pack.heroes.items()
        ]
        if villain := self.pack.scenarios[options[setup.SCENARIO]].villain_player:
            roles.insert(
                0, Setting(villain, self.pack.name(villain), "Alone against all the heroes.")
            )
        return roles

    def cast(
        self, roles: Sequence[str | None], owners: Sequence[int], options: Mapping[str, str]
    ) -> list[str | None]:
        roles, villain = list(roles), self.pack.scenarios[options[setup.SCENARIO]].villain_player
        if villain is None:
            return roles
        single = [seat for seat, owner in enumerate(owners) if owners.count(owner) == 1]
        willing = [
            s for s in single if roles[s] == villain or (not roles[s] and villain not in roles)
        ]
        if not willing:
            name = self.pack.name(villain)
            raise BadSetup(
                f"Someone with no other seat has to pick {name}, or change the scenario."
            )
        roles[willing[-1]] = villain
        return roles

    def teams(self, view: View[World]) -> tuple[tuple[int, ...], ...]:
        return _teams(view.world)

    def orders_for(self, view: View[World]) -> Sequence[Option]:
        world = view.world
        assert view.seat is not None
        if view.seat == world.villain_seat:
            return [orders.TIES]
        deck = self.pack.heroes[world.players[view.seat].role].cards
        windows = {w for card in deck if (r := self.pack.cards[card].reaction) for w in r.on}
        matters = {
            orders.DEFEND: bool(windows - {Window.HERO_ATTACKS}),
            orders.ASSIST: Window.HERO_ATTACKS in windows,
            orders.LEND: len(world.hero_seats()) > 1,
            orders.TIDY: True,
            orders.TIES: world.villain_seat is None,
        }
        return [order for order, relevant in matters.items() if relevant]

    def begin(
        self, roles: Sequence[str | None], options: Mapping[str, str], chance: Chance
    ) -> tuple[World, Step]:
        return setup.lay_out(self.pack, roles, options, chance)

    def result(self, world: World) -> Outcome:
        """The game has no points, so a score is the life that a seat's figure has left."""
        heroes, *villain = teams = _teams(world)
        winners = heroes if world.ending is Ending.VICTORY else next(iter(villain), ())
        lives = self._lives(world)
        seats = sorted(range(len(lives)), key=lambda seat: (seat not in winners, -lives[seat]))
        names = [self.pack.name(player.role) for player in world.players]
        scores = (Score(s, (ScoreLine(f"life left to {names[s]}", lives[s]),)) for s in seats)
        return Outcome(winners, tuple(scores), teams)

    def _lives(self, world: World) -> list[int]:
        figures = (world.figures.get(player.role) for player in world.players)
        return [figure.life or 0 if figure else 0 for figure in figures]

    def tallies(self, view: View[World]) -> list[int]:
        return self._lives(view.world)

    def role_name(self, view: View[World], seat: int) -> str:
        return self.pack.name(view.world.players[seat].role)

    def evaluate(self, world: World, seat: int) -> float:
        return heroes_standing(Position(world, self.pack)) * (
            -1 if seat == world.villain_seat else 1
        )

    def usable(self, world: World) -> Iterable[str]:
        return usage.usable(Position(world, self.pack))

    def used(self, before: World, events: Sequence[Event], after: World) -> Iterable[str]:
        return usage.used(Position(before, self.pack), events)

    def ending(self, world: World) -> str:
        assert world.ending
        return usage.ENDINGS[world.ending]
