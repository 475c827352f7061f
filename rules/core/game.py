"""The contract between a game and everything that hosts, draws, tests or plays it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, ClassVar, Generic, Self, TypeVar

from rules.core.chance import Chance
from rules.core.codec import Codec
from rules.core.effort import EFFORTS, Effort, Strength
from rules.core.events import Event
from rules.core.formats import Upgrade
from rules.core.forms import Form
from rules.core.options import Option, Setting, complete, find_option
from rules.core.orders import Orders
from rules.core.outcome import Outcome
from rules.core.packs import read_pack
from rules.core.previews import Preview, lead_up, preview
from rules.core.prompts import SUPPOSED, Answer, Prompt
from rules.core.refusal import BadSetup
from rules.core.rulebook import Rule, parse_rules
from rules.core.run import Run, Scene
from rules.core.state import State, Transition, View
from rules.core.steps import Ask, Step
from rules.core.words import Words
from rules.core.zones import HIDDEN, mask, redeal, unmask

W = TypeVar("W")
P = TypeVar("P")


class Game(ABC, Generic[W, P]):
    """One game's rules, bound to a pack. `W` is its world and `P` its pack.

    A game supplies the attributes and the abstract methods; the rest is the same for all.
    """

    id: ClassVar[str]
    title: ClassVar[str]
    pitch: ClassVar[str]
    seat_counts: ClassVar[range]
    seats_per_person: ClassVar[int] = 1
    unique_roles: ClassVar[bool] = True
    """No two seats may pick the same one."""
    format: ClassVar[int] = 1
    """The version of its saved states, records and packs."""
    upgrades: ClassVar[Mapping[int, Upgrade]] = {}
    """For each earlier format, the step to the next."""
    turn_rule: ClassVar[str | None] = None
    """Quoted to someone who acts out of turn."""
    standing_orders: ClassVar[tuple[Option, ...]] = ()
    public_orders: ClassVar[bool] = False
    """They only read, and only public facts, so they are spared the cost of a guess."""
    efforts: ClassVar[Mapping[Strength, Effort]] = EFFORTS
    """The computer players' budgets, sized so that a strong decision takes a second at most."""
    pack_type: ClassVar[type]
    codec: Codec[W]
    words: Words[W, P]

    def __init__(self, pack: P) -> None:
        self.pack = pack

    @abstractmethod
    def options(self) -> Sequence[Option]:
        """The table options, the most telling one first."""

    @abstractmethod
    def begin(
        self, roles: Sequence[str | None], options: Mapping[str, str], chance: Chance
    ) -> tuple[W, Step]:
        """The world before play, and the step that starts it."""

    @abstractmethod
    def result(self, world: W) -> Outcome:
        """Winners and scores of a world whose game is over."""

    @abstractmethod
    def pieces(self, world: W) -> Counter[str]:
        """Every component, wherever it is. No move may change this."""

    @abstractmethod
    def evaluate(self, world: W, seat: int) -> float:
        """How well the seat stands, for computer players; higher is better.

        The world is a guess, perhaps in the middle of a turn, so cards that the seat cannot see
        add only noise.
        """

    @abstractmethod
    def tallies(self, view: View[W]) -> list[int]:
        """By seat: the present public score, and the final one once the game is over."""

    def effort(self, view: View[W], strength: Strength) -> Effort:
        """The budget for a decision at this table."""
        return self.efforts[strength]

    def usable(self, world: W) -> Iterable[str]:
        """For simulation: the cards, abilities and goals that a game set up like this could use.

        Each has a label that a person can read, the same in every game.
        """
        return ()

    def used(self, before: W, events: Sequence[Event], after: W) -> Iterable[str]:
        """Those of them that one move played, fired, claimed or fulfilled."""
        return ()

    def ending(self, world: W) -> str:
        """For simulation: in a word or two, why a finished game ended."""
        return "played out"

    def seats_for(self, options: Mapping[str, str]) -> range:
        """The player counts that these options allow; one that is left out has its default."""
        return self.seat_counts

    def require_seats(self, players: int, options: Mapping[str, str]) -> None:
        if players not in (allowed := self.seats_for(options)):
            low, high = allowed[0], allowed[-1]
            raise BadSetup(f"{self.title} takes {low} to {high} players, not {players}.")

    def role_name(self, view: View[W], seat: int) -> str:
        """The name of the seat's hero or side, if the game has any."""
        return ""

    def early_step(self, view: View[W], seat: int) -> Step | None:
        """The step that begins this waiting seat's next turn, if it may choose early just now."""
        return None

    def roles(self, options: Mapping[str, str]) -> Sequence[Setting]:
        """The heroes or sides that players may pick in the lobby; none if they are dealt."""
        return ()

    def cast(
        self, roles: Sequence[str | None], owners: Sequence[int], options: Mapping[str, str]
    ) -> list[str | None]:
        """The roles to set up with, so that seats with one owner are allies; or else BadSetup."""
        return list(roles)

    def teams(self, view: View[W]) -> tuple[tuple[int, ...], ...]:
        """The seats of each side; none if everyone plays for themselves."""
        return ()

    def orders_for(self, view: View[W]) -> Sequence[Option]:
        """The standing orders that can matter to the viewing seat in this game."""
        return self.standing_orders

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

    def order(self, key: str) -> Option:
        return find_option(self.standing_orders, key)

    def setup(
        self, roles: Sequence[str | None], options: Mapping[str, str], seed: int
    ) -> Transition[W]:
        """Start a game with one seat per role; a seat whose role is None is dealt one."""
        options = complete(self.options(), options)
        self.require_seats(len(roles), options)
        free = {role.key for role in self.roles(options)}
        for role in filter(None, roles):
            if role not in free:
                raise BadSetup(f"'{role}' is taken, or cannot be picked at this table.")
            free -= {role} if self.unique_roles else set()
        chance = Chance.seeded(seed)
        world, first = self.begin(roles, options, chance)
        run = Run(self, self.codec.new(world, chance), {})
        run.then(first)
        run.advance()
        return Transition(run.state, run.records, run.frames)

    def prompts(self, state: State[W]) -> list[Prompt]:
        """The open questions, those that block first. Each is for its own seat's eyes only."""
        scene, prompts = Scene(state.world, self.pack), []
        for ask in state.awaited_asks():
            prompts += self.put(scene, ask, blocks=True)
        for ask in state.asides:
            prompts += [] if ask.pressing else self.put(scene, ask, blocks=False)
        return prompts

    def put(self, scene: Scene[W, P], ask: Ask, *, blocks: bool) -> list[Prompt]:
        """One question, as each of its seats gets it."""
        prompts = []
        for seat in ask.waiting(scene):
            if isinstance(ask, Form):
                default = ask.sample(scene, seat, Chance(b""))
                prompts.append(Prompt(ask.serial, ask, seat, blocks, (), default))
            elif choices := tuple(ask.choices(scene, seat)):
                prompts.append(Prompt(ask.serial, ask, seat, blocks, choices, choices[0].key))
        return prompts

    def awaited(self, state: State[W]) -> tuple[int, ...]:
        scene = Scene(state.world, self.pack)
        seats = (seat for ask in state.awaited_asks() for seat in ask.waiting(scene))
        return tuple(dict.fromkeys(seats))

    def tasks(self, view: View[W], names: Sequence[str]) -> dict[int, str]:
        """By awaited seat: what it has to do first, in words."""
        tasks: dict[int, str] = {}
        for ask in view.masked.awaited_asks():
            task = (
                self.words.waiting(view, names)
                if ask is view.masked.agenda[-1]
                else self.words.overlapping(view, ask, names)
            )
            for seat in ask.waiting(self.scene(view)):
                tasks.setdefault(seat, task)
        return tasks

    def apply(
        self, state: State[W], seat: int, answer: Answer, orders: Orders | None = None
    ) -> Transition[W]:
        """Play on a copy of `state`, or raise a Refusal."""
        run = Run(self, self.codec.copy(state), orders or {})
        run.play(seat, answer)
        return Transition(run.state, run.records, run.frames)

    def restore(self, earlier: State[W], present: State[W], seed: int | None = None) -> State[W]:
        """A copy of `earlier` to go on from, in which no press made since then fits again.

        A rewind gives a `seed`, as players have seen what chance had in store: the chance is then
        fresh, and so is the order of the cards that nobody sees.
        """
        state = self.codec.copy(earlier)
        state.serial = max(earlier.serial, present.serial)
        untouched = [ask for ask in earlier.open_asks() if ask in present.open_asks()]
        for ask in [*reversed(state.agenda), *state.asides]:
            if isinstance(ask, Ask) and ask.serial and ask not in untouched:
                state.serial += 1
                ask.serial = state.serial
        if seed is not None:
            state.chance = Chance.seeded(seed, state.serial)
            redeal(state.world, state.chance)
        return state

    def view(self, state: State[W], seat: int | None) -> View[W]:
        return self.into_view(self.codec.copy(state), seat)

    def into_view(self, masked: State[W], seat: int | None) -> View[W]:
        """Blank what the seat cannot see, in a state that has no other use."""
        awaited, masked.chance = self.awaited(masked), Chance(b"")
        for ask in masked.sealed_asks():
            ask.sealed = {s: key if s == seat else HIDDEN for s, key in sorted(ask.sealed.items())}
        return View(seat, masked, mask(masked.world, seat), awaited)

    def scene(self, view: View[W]) -> Scene[W, P]:
        return Scene(view.world, self.pack)

    def guess(self, view: View[W], seed: int) -> State[W]:
        """A state that agrees with the view, with the hidden parts dealt at random."""
        state = self.codec.copy(view.masked)
        state.chance = Chance.seeded(seed)
        unmask(state.world, view.unseen, state.chance)
        scene = Scene(state.world, self.pack)
        for ask in state.sealed_asks():
            for seat in [seat for seat, key in ask.sealed.items() if key == HIDDEN]:
                ask.sealed[seat] = any_answer(scene, ask, seat, state.chance)
        return state

    def previews(self, view: View[W], prompt: int, keys: Sequence[str]) -> list[Preview[W]]:
        """What each of these answers by the viewing seat would do, as far as it can know."""
        assert view.seat is not None
        guess = self.guess(view, 0)
        return [
            preview(self, guess, view.seat, view.seat, Answer(prompt, key), deep=True)
            for key in keys
        ]

    def suppose(self, view: View[W]) -> tuple[View[W], Prompt] | None:
        """A waiting seat's next main decision, as if it came up with the table as it stands.

        Previews and words take the view and the prompt as they take real ones.
        """
        seat = view.seat
        if seat is None or view.over or seat in view.awaited:
            return None
        if (step := self.early_step(view, seat)) is None:
            return None
        state = self.guess(view, 0)
        if (ask := lead_up(self, state, seat, step)) is None:
            return None
        ask.serial, state.asides = SUPPOSED, []
        prompt = next((prompt for prompt in self.prompts(state) if prompt.seat == seat), None)
        return None if prompt is None else (self.view(state, seat), prompt)

    def outcome(self, state: State[W]) -> Outcome | None:
        return self.result(state.world) if state.over else None


AnyGame = Game[Any, Any]


def any_answer(scene: Scene[Any, Any], ask: Ask, seat: int, chance: Chance) -> str:
    """A legal answer, picked at random."""
    if isinstance(ask, Form):
        return ask.sample(scene, seat, chance)
    return chance.pick(ask.choices(scene, seat)).key
