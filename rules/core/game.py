"""The contract between a game and everything that hosts, draws, tests or plays it."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, ClassVar, Self

import msgspec

from rules.core.effort import EFFORTS, Effort, ReviewEffort, Strength
from rules.core.engine.base import BaseGame
from rules.core.engine.chance import Chance
from rules.core.engine.choices import Choice
from rules.core.engine.events import Event
from rules.core.engine.formats import Upgrade
from rules.core.engine.milestones import TURN, Milestone, TookTurn
from rules.core.engine.options import Option, Setting, complete
from rules.core.engine.orders import Orders
from rules.core.engine.outcome import Outcome
from rules.core.engine.prompts import SUPPOSED, Answer, Prompt
from rules.core.engine.questions import AnyQuestion, ListQuestion, Question
from rules.core.engine.refusals import BadSetup, RoleUnavailable, WrongSeatCount
from rules.core.engine.runner import Runner
from rules.core.engine.state import State, Transition, View
from rules.core.engine.steps import P, Position, Step, W
from rules.core.engine.zones import redeal
from rules.core.features import Features
from rules.core.forecast.danger import Threat
from rules.core.forecast.forecaster import Forecaster
from rules.core.forecast.forecasts import Forecast
from rules.core.forecast.foresight import Foresight
from rules.core.forecast.planning import Planning
from rules.core.packs.loading import read_pack
from rules.core.text.rulebook import Rule, parse_rules
from rules.core.text.words import Words

SAMPLED_DRAFTS = 24


class Game(BaseGame[W, P], ABC):
    """One game's rules, bound to a pack. `W` is its world and `P` its pack.

    A game sets the attributes that have no value here or in `BaseGame`, and writes `begin` and
    `result`. The methods from there to `folder` are hooks, and the rest are the same for all.
    """

    id: ClassVar[str]
    title: ClassVar[str]
    pitch: ClassVar[str]
    pack_type: ClassVar[type]
    words_type: ClassVar[type[Words[Any, Any]]]
    seat_counts: ClassVar[range]
    seats_per_person: ClassVar[int] = 1
    unique_roles: ClassVar[bool] = True
    """No two seats may pick the same one."""
    tally_name: ClassVar[str] = "Scores"
    """What `tallies` counts, as the title of its chart."""
    format: ClassVar[int] = 1
    """The version of its saved states, records and packs."""
    upgrades: ClassVar[Mapping[int, Upgrade]] = {}
    """For each earlier format, the step to the next."""
    efforts: ClassVar[Mapping[Strength, Effort]] = EFFORTS
    """The computer players' budgets, sized so that a strong decision takes a second at most."""
    orders_in_company: ClassVar[Mapping[str, str]] = {}
    """By standing order: a person's default, unless they hold every seat. It keeps their things."""
    review_effort: ClassVar[ReviewEffort] = ReviewEffort()
    strengths: ClassVar[Sequence[Strength]] = (Strength.QUICK, Strength.STRONG)
    """Those that a lobby offers. Two are worth having only if one clearly beats the other."""
    threat: ClassVar[Threat[Any, Any] | None] = None
    """For a game in which an enemy has turns of its own."""
    planning: ClassVar[Planning[Any, Any] | None] = None
    """For a game in which a waiting player can set a plan."""

    def __init__(self, pack: P) -> None:
        super().__init__(pack)
        self.words: Words[W, P] = self.words_type(pack)

    @cached_property
    def _packed(self) -> bytes:
        """Compressed, since it goes down a pipe with every job."""
        return zlib.compress(msgspec.json.encode(self.pack))

    def __reduce__(self) -> tuple[object, ...]:
        """Pickled as its pack, so that a worker process builds it once for many jobs."""
        return _with_pack, (type(self), self._packed)

    @abstractmethod
    def begin(
        self, roles: Sequence[str | None], options: Mapping[str, str], chance: Chance
    ) -> tuple[W, Step[W, P]]:
        """The world before play, and the step that starts it."""

    @abstractmethod
    def result(self, world: W) -> Outcome:
        """Winners and scores, if the game ended with this world."""

    def options(self) -> Sequence[Option]:
        """The table options, the most telling one first."""
        return ()

    def beginner_options(self) -> Mapping[str, str]:
        """By option: the setting for a table with a newcomer, where that is not the default.

        None of them may change the seats or the roles on offer.
        """
        return {}

    def shared_setup_options(self) -> Mapping[str, str]:
        """By option: the setting that keeps a league's table to the set-up that it is given."""
        return {}

    def seats_for(self, options: Mapping[str, str]) -> range:
        """The player counts that these options allow; one that is left out has its default."""
        return self.seat_counts

    def roles(self, options: Mapping[str, str]) -> Sequence[Setting]:
        """The heroes or sides that players may pick in the lobby; none if they are dealt."""
        return ()

    def cast(
        self, roles: Sequence[str | None], owners: Sequence[int], options: Mapping[str, str]
    ) -> list[str | None]:
        """The roles to set up with, so that seats with one owner are allies; or else BadSetup."""
        return list(roles)

    def role_name(self, view: View[W], seat: int) -> str:
        """The name of the seat's hero or side, if the game has any."""
        return ""

    def teams(self, view: View[W]) -> tuple[tuple[int, ...], ...]:
        """The seats of each side; none if everyone plays for themselves."""
        return ()

    def tallies(self, view: View[W]) -> list[int]:
        """By seat: the present public score, and the final one once the game is over.

        Teams that score no points may chart something else.
        """
        scores = sorted(self.result(view.world).scores, key=lambda score: score.seat)
        return [score.total for score in scores]

    def orders_for(self, view: View[W]) -> Sequence[Option]:
        """The standing orders that can matter to the viewing seat in this game."""
        return self.standing_orders

    def featured(self, view: View[W], prompt: Prompt) -> Sequence[Choice]:
        """The few choices worth taking, best first, with no two that come to the same.

        A panel leads with these and keeps the rest in menus. With none, it has no favourites.
        """
        return ()

    def evaluate(self, world: W, seat: int) -> float:
        """How well the seat stands, for computer players; by default its score.

        The world is a guess, perhaps in the middle of a turn, so cards that the seat cannot see
        add only noise.
        """
        return next(score.total for score in self.result(world).scores if score.seat == seat)

    def shortlist(
        self, position: Position[W, P], question: AnyQuestion, seat: int, chance: Chance
    ) -> Sequence[str]:
        """The answers that a computer player needs to weigh, the likeliest first."""
        if isinstance(question, ListQuestion):
            return [choice.key for choice in question.choices(position, seat)]
        return [question.sample(position, seat, chance) for _ in range(SAMPLED_DRAFTS)]

    def effort(self, view: View[W], strength: Strength) -> Effort:
        """The budget for a decision at this table."""
        return self.efforts[strength]

    def win_features(self, state: State[W]) -> Features:
        """For the review: what each side's chance of winning depends on, in any state."""
        outcome = self.result(state.world)
        seats = [team[0] for team in outcome.teams] or range(len(outcome.scores))
        sides = [{"base": 1, "standing": self.evaluate(state.world, seat)} for seat in seats]
        return Features("standing", sides, rivals=len(sides) > 1)

    def usable(self, world: W) -> Mapping[str, str]:
        """For simulation: the cards, abilities and goals that a game set up like this could use.

        By the id that the rules give to `Run.use`: a name that is the same in every game.
        """
        return {}

    def milestones(
        self, world: W, question: AnyQuestion, seat: int, events: Sequence[Event]
    ) -> Iterator[Milestone]:
        """The turns and falls, in order, that came of an answer in this world."""
        if question.moment == TURN:
            yield TookTurn(seat)

    @classmethod
    def folder(cls) -> Traversable:
        return files(cls.__module__.rpartition(".")[0])

    @classmethod
    @cache
    def builtin(cls) -> Self:
        """The game with the pack that ships with it."""
        return cls(read_pack(cls.pack_type, cls.folder() / "pack"))

    @classmethod
    @cache
    def rulebook(cls) -> Mapping[str, Rule]:
        return parse_rules((cls.folder() / "rules.md").read_text(encoding="utf-8"))

    def require_seats(self, players: int, options: Mapping[str, str]) -> None:
        if players not in (allowed := self.seats_for(options)):
            raise BadSetup(WrongSeatCount(self.title, players, allowed, options))

    def setup(
        self, roles: Sequence[str | None], options: Mapping[str, str], seed: int
    ) -> Transition[W]:
        """Start a game with one seat per role; a seat whose role is None is dealt one."""
        options = complete(self.options(), options)
        self.require_seats(len(roles), options)
        free = {role.key for role in self.roles(options)}
        for role in filter(None, roles):
            if role not in free:
                raise BadSetup(RoleUnavailable(role))
            if self.unique_roles:
                free.remove(role)
        chance = Chance.seeded(seed)
        world, first = self.begin(roles, options, chance)
        runner = Runner(self, self.codec.new(world, chance), {})
        runner.then(first)
        runner.advance()
        return runner.transition

    def tasks(self, view: View[W], names: Sequence[str]) -> dict[int, str]:
        """By awaited seat: what it has to do first, in words."""
        tasks: dict[int, str] = {}
        for question in view.masked.awaited_questions():
            task = self.words.task(view, question, names)
            for seat in question.waiting(self.position(view)):
                tasks.setdefault(seat, task)
        return tasks

    def apply(
        self, state: State[W], seat: int, answer: Answer, orders: Orders | None = None
    ) -> Transition[W]:
        """Play on a copy of `state`, or raise a Refusal."""
        runner = Runner(self, self.codec.copy(state), orders or {})
        runner.play(seat, answer)
        return runner.transition

    def restore(self, earlier: State[W], present: State[W], seed: int | None = None) -> State[W]:
        """A copy of `earlier` to go on from, in which no press made since then fits again.

        A rewind gives a `seed`, as players have seen what chance had in store: the chance is then
        fresh, and so is the order of the cards that nobody sees.
        """
        state = self.codec.copy(earlier)
        state.serial = max(earlier.serial, present.serial)
        still_open = present.open_questions()
        untouched = [question for question in earlier.open_questions() if question in still_open]
        for step in [*reversed(state.agenda), *state.asides]:
            if isinstance(step, Question) and step.serial and step not in untouched:
                state.serial += 1
                step.serial = state.serial
        if seed is not None:
            state.chance = Chance.seeded(seed, state.serial)
            redeal(state.world, state.chance)
        return state

    def forecasts(self, view: View[W], prompt: Prompt, keys: Sequence[str]) -> list[Forecast[W]]:
        """What each of these answers would do, as far as its seat can know; or else Illegal."""
        guess = self.guess(view, None)
        return [Forecaster(self, view, guess, prompt, key).forecast() for key in keys]

    def suppose(self, view: View[W], orders: Orders | None = None) -> tuple[View[W], Prompt] | None:
        """A waiting seat's next main decision, as if it came up with the table as it stands.

        A seat counts as waiting at a question that others may answer too.
        Forecasts and words take the view and the prompt as they take real ones.
        Public `orders` answer nothing here, but may rule out choices.
        """
        seat, planning = view.seat, self.planning
        if seat is None or view.over or planning is None:
            return None
        for question in view.masked.awaited_questions():
            position = self.position(view)
            if seat in question.waiting(position) and not question.shared(position):
                return None
        if (step := planning.early_step(view, seat)) is None:
            return None
        state = self.guess(view, 0)
        state.agenda, state.asides = [], []
        ahead = Foresight(self, state, seat)
        if orders and self.public_orders:
            ahead.orders = orders
        ahead.see(lambda run: run.then(step))
        if ahead.asked is None:
            return None
        ahead.asked.serial, state.asides = SUPPOSED, []
        prompt = next((prompt for prompt in self.prompts(state) if prompt.seat == seat), None)
        if prompt is None or not planning.answers(self.position(state), prompt):
            return None
        return self.view(state, seat), prompt

    def outcome(self, state: State[W]) -> Outcome | None:
        return self.result(state.world) if state.over else None


AnyGame = Game[Any, Any]


@lru_cache(maxsize=16)
def _with_pack(kind: type[AnyGame], packed: bytes) -> AnyGame:
    return kind(msgspec.json.decode(zlib.decompress(packed), type=kind.pack_type))
