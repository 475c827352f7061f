"""Gargoyles: Awakening behind the game contract."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from rules.core.effort import Effort, Look, Rollouts, Strength
from rules.core.engine.chance import Chance
from rules.core.engine.choices import Choice
from rules.core.engine.codec import Codec
from rules.core.engine.events import Event
from rules.core.engine.milestones import Fell, Milestone, TookTurn
from rules.core.engine.options import SEATING, Option, Setting
from rules.core.engine.outcome import Outcome
from rules.core.engine.prompts import Prompt
from rules.core.engine.questions import AnyQuestion
from rules.core.engine.state import State, View
from rules.core.features import Features
from rules.core.game import Game
from rules.gargoyles.computer.evaluation import heroes_standing
from rules.gargoyles.computer.featured import featured
from rules.gargoyles.computer.habits import habits
from rules.gargoyles.computer.odds import win_features
from rules.gargoyles.computer.shortlists import shortlist
from rules.gargoyles.computer.worth import outlook
from rules.gargoyles.model.bound import Position, Step
from rules.gargoyles.model.events import Defeated
from rules.gargoyles.model.pack import Pack
from rules.gargoyles.model.terms import MOST_PLAYERS, Ability, RuleSet, Window
from rules.gargoyles.model.upgrades import target_the_nearest
from rules.gargoyles.model.world import World
from rules.gargoyles.play import orders, scoring, setup
from rules.gargoyles.play.actions import FirstAct
from rules.gargoyles.play.danger import VillainThreat
from rules.gargoyles.play.planning import GargoylesPlanning
from rules.gargoyles.play.villain_cards import PlayVillainCard
from rules.gargoyles.text.cards import hero_summary
from rules.gargoyles.text.scenarios import AIMS
from rules.gargoyles.text.words import GargoylesWords

COMPUTER_ORDERS = {orders.LEND.key: orders.UNASKED.key}
ROLLOUTS = Rollouts(habits, outlook, usual=3, favourites=0, guesses=6, turns=2, margin=0.15)


class Gargoyles(Game[World, Pack]):
    id = "gargoyles"
    title = "Gargoyles: Awakening"
    pitch = (
        "Glide over the rooftops and beat the villains together. One person can run several heroes."
    )
    seat_counts = range(2, MOST_PLAYERS + 1)
    seats_per_person = MOST_PLAYERS
    turn_rule = "GA-11"
    tally_name = "Life"
    format = 2
    upgrades: ClassVar = {1: target_the_nearest}
    standing_orders = orders.ALL
    efforts: ClassVar = {
        Strength.QUICK: Effort(Look(iterations=120, samples=5), orders=COMPUTER_ORDERS),
        Strength.STRONG: Effort(
            Look(iterations=120, samples=5, rollouts=ROLLOUTS), orders=COMPUTER_ORDERS
        ),
    }
    threat = VillainThreat()
    planning = GargoylesPlanning()
    pack_type = Pack
    words_type = GargoylesWords
    codec = Codec(World, __package__)

    def options(self) -> Sequence[Option]:
        scenarios = tuple(
            Setting(key, scenario.name, AIMS[RuleSet(scenario.rules)])
            for key, scenario in self.pack.scenarios.items()
        )
        first = Option(setup.SCENARIO, "Scenario", scenarios)
        return first, setup.DIFFICULTY, SEATING, setup.SQUARES, setup.CLIMBING, setup.GAINS

    def beginner_options(self) -> Mapping[str, str]:
        return {setup.DIFFICULTY.key: setup.EASIER.key}

    def roles(self, options: Mapping[str, str]) -> Sequence[Setting]:
        extra = setup.EXTRA_LIFE.get(options.get(setup.DIFFICULTY.key, ""), 0)
        roles = [
            Setting(key, hero.name, hero_summary(hero, extra))
            for key, hero in self.pack.heroes.items()
        ]
        if villain := self.pack.scenarios[options[setup.SCENARIO]].villain_player:
            alone = Setting(villain, self.pack.name(villain), "Alone against all the heroes.")
            return [alone, *roles]
        return roles

    def cast(
        self, roles: Sequence[str | None], owners: Sequence[int], options: Mapping[str, str]
    ) -> list[str | None]:
        villain = self.pack.scenarios[options[setup.SCENARIO]].villain_player
        return setup.cast_villain(roles, owners, villain) if villain else list(roles)

    def teams(self, view: View[World]) -> tuple[tuple[int, ...], ...]:
        return scoring.teams(view.world)

    def orders_for(self, view: View[World]) -> Sequence[Option]:
        world = view.world
        assert view.seat is not None
        if view.seat == world.villain_seat:
            return [orders.TIES]
        deck = self.pack.heroes[world.players[view.seat].role].cards
        windows = {w for card in deck if (r := self.pack.cards[card].reaction) for w in r.on}
        matters = {
            orders.DEFEND: bool(windows - {Window.HERO_ATTACKS}),
            orders.ASSIST: Window.HERO_ATTACKS in windows or len(world.hero_seats()) > 1,
            orders.LEND: len(world.hero_seats()) > 1,
            orders.TIDY: True,
            orders.TIES: world.villain_seat is None,
            orders.SPECIALS: True,
        }
        return [order for order, relevant in matters.items() if relevant]

    def begin(
        self, roles: Sequence[str | None], options: Mapping[str, str], chance: Chance
    ) -> tuple[World, Step]:
        return setup.lay_out(self.pack, roles, options, chance)

    def result(self, world: World) -> Outcome:
        return scoring.outcome(world)

    def tallies(self, view: View[World]) -> list[int]:
        """With no points to chart, the life of each seat's figure."""
        return [view.world.life_of(player.role) for player in view.world.players]

    def role_name(self, view: View[World], seat: int) -> str:
        return self.pack.name(view.world.players[seat].role)

    def featured(self, view: View[World], prompt: Prompt) -> Sequence[Choice]:
        return featured(self.position(view), prompt)

    def evaluate(self, world: World, seat: int) -> float:
        standing = heroes_standing(Position(world, self.pack))
        return -standing if seat == world.villain_seat else standing

    def shortlist(
        self, position: Position, question: AnyQuestion, seat: int, chance: Chance
    ) -> list[str]:
        return [choice.key for choice in shortlist(position, question, seat)]

    def milestones(
        self, world: World, question: AnyQuestion, seat: int, events: Sequence[Event]
    ) -> Iterator[Milestone]:
        if isinstance(question, FirstAct | PlayVillainCard):
            yield TookTurn(seat)
        heroes = {world.players[each].role for each in world.hero_seats()}
        yield from (Fell() for e in events if isinstance(e, Defeated) and e.figure in heroes)

    def win_features(self, state: State[World]) -> Features:
        return win_features(self.position(state))

    def usable(self, world: World) -> dict[str, str]:
        pack, scenario = self.pack, self.pack.scenarios[world.scenario]
        heroes = [world.players[seat].role for seat in world.hero_seats()]
        cards = [*scenario.cards, *(card for hero in heroes for card in pack.heroes[hero].cards)]
        abilities = [(hero, ability) for hero in heroes for ability in Ability]
        abilities += [(card, Ability.SPECIAL) for card in cards if pack.specials(card)]
        names = {thing: pack.name(thing) for thing in (*cards, *scenario.items)}
        return names | {ability.of(key): ability.of(pack.name(key)) for key, ability in abilities}
