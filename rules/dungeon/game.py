"""Super Dungeon Explore Arcade behind the game contract."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from rules.core.effort import Effort, Look, ReviewEffort, Rollouts, Strength
from rules.core.engine import questions
from rules.core.engine.chance import Chance
from rules.core.engine.choices import Choice
from rules.core.engine.codec import Codec
from rules.core.engine.events import Event
from rules.core.engine.milestones import Fell, Milestone, TookTurn
from rules.core.engine.options import Option, Setting
from rules.core.engine.outcome import Outcome
from rules.core.engine.prompts import Prompt
from rules.core.engine.questions import AnyQuestion
from rules.core.engine.state import State, View
from rules.core.features import Features
from rules.core.game import Game
from rules.dungeon.computer.evaluation import evaluate
from rules.dungeon.computer.featured import featured
from rules.dungeon.computer.habits import habits
from rules.dungeon.computer.odds import win_features
from rules.dungeon.computer.shortlists import shortlist
from rules.dungeon.model.bound import Position, Step
from rules.dungeon.model.events import Activated, Destroyed
from rules.dungeon.model.options import DIFFICULTY, GENTLE, NO_REROLL, SET_UP, table_options
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.terms import FEWEST_HEROES, MOST_HEROES, Rank
from rules.dungeon.model.world import World, hero_tag
from rules.dungeon.play import building, orders, setup
from rules.dungeon.play.chosen.course import BeginSetUp
from rules.dungeon.play.danger import ConsulThreat
from rules.dungeon.play.planning import DungeonPlanning
from rules.dungeon.play.scoring import outcome
from rules.dungeon.text.usable import usable
from rules.dungeon.text.words import DungeonWords

AT_A_GLANCE = Look(width=1, depth=0, samples=1)
REPLIES = Rollouts(habits, usual=2, favourites=0, guesses=6, turns=1, margin=0.4)
"""Through the rest of the Hero turn and the Consul's. The habits have rivals only for where to end
an activation in danger, as dice swamp the difference between two attacks."""
COMPUTER_ORDERS = {orders.LEND.key: orders.ALWAYS.key}
EFFORTS = {
    Strength.QUICK: Effort(AT_A_GLANCE, orders=COMPUTER_ORDERS),
    Strength.STRONG: Effort(
        replace(AT_A_GLANCE, rollouts=REPLIES),
        orders=COMPUTER_ORDERS | {orders.EMERGENCY.key: orders.HURT.key},
    ),
}
REVIEW_EFFORT = ReviewEffort(confirmed=5, repeats=16)
"""A Consul turn's dice can swamp a mistake, so telling one from luck takes more tries."""


class Dungeon(Game[World, Pack]):
    id = "dungeon"
    title = "Super Dungeon Explore"
    pitch = "Fight through a dungeon together, while the bot runs it. You can run several Heroes."
    seat_counts = range(FEWEST_HEROES, MOST_HEROES + 1)
    seats_per_person = MOST_HEROES
    unique_roles = False
    turn_rule = "SD-055"
    public_orders = True
    standing_orders = orders.ALL
    orders_in_company = orders.IN_COMPANY
    efforts = EFFORTS
    review_effort = REVIEW_EFFORT
    threat = ConsulThreat()
    planning = DungeonPlanning()
    pack_type = Pack
    words_type = DungeonWords
    codec = Codec(World, __package__)

    def options(self) -> Sequence[Option]:
        return table_options(self.pack)

    def beginner_options(self) -> Mapping[str, str]:
        return {DIFFICULTY.key: GENTLE.key}

    def shared_setup_options(self) -> Mapping[str, str]:
        return {SET_UP.key: NO_REROLL.key}

    def roles(self, options: Mapping[str, str]) -> Sequence[Setting]:
        return [Setting(key, m.name, m.about) for key, m in self.pack.ranked(Rank.HERO).items()]

    def teams(self, view: View[World]) -> tuple[tuple[int, ...], ...]:
        return (tuple(range(len(view.world.heroes))),)

    def begin(
        self, roles: Sequence[str | None], options: Mapping[str, str], chance: Chance
    ) -> tuple[World, Step]:
        world = setup.lay_out(self.pack, roles, options, chance)
        may_reroll = SET_UP.chosen(options) is not NO_REROLL
        return world, BeginSetUp() if world.plan else building.Build(may_reroll)

    def result(self, world: World) -> Outcome:
        return outcome(Position(world, self.pack))

    def role_name(self, view: View[World], seat: int) -> str:
        return self.pack.name(view.world.heroes[seat].kind)

    def featured(self, view: View[World], prompt: Prompt) -> Sequence[Choice]:
        return featured(self.position(view), prompt)

    def evaluate(self, world: World, seat: int) -> float:
        return evaluate(Position(world, self.pack))

    def shortlist(
        self, position: Position, question: AnyQuestion, seat: int, chance: Chance
    ) -> list[str]:
        if not isinstance(question, questions.ListQuestion):
            return [""]  # The suggested share-out.
        return [choice.key for choice in shortlist(position, question, seat)]

    def milestones(
        self, world: World, question: AnyQuestion, seat: int, events: Sequence[Event]
    ) -> Iterator[Milestone]:
        """A seat's turn is its Hero's activation, with its pet's."""
        seats = {hero_tag(each): each for each in range(len(world.heroes))}
        for event in events:
            if isinstance(event, Activated) and event.model in seats:
                yield TookTurn(seats[event.model])
            elif isinstance(event, Destroyed) and event.model in seats:
                yield Fell()

    def win_features(self, state: State[World]) -> Features:
        return win_features(self.position(state))

    def usable(self, world: World) -> Mapping[str, str]:
        return usable(Position(world, self.pack))
