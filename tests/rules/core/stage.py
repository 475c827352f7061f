"""A game with no rules of its own: a test lays out its agenda from the steps here."""

from collections import Counter
from typing import ClassVar

from msgspec import Struct

from rules.core.engine.chance import Chance
from rules.core.engine.choices import Pick
from rules.core.engine.codec import Codec
from rules.core.engine.dice import LikeDice
from rules.core.engine.events import Event, Impact, seen_by
from rules.core.engine.options import Setting
from rules.core.engine.orders import standing_order
from rules.core.engine.outcome import Outcome
from rules.core.engine.prompts import Answer
from rules.core.engine.questions import Hold, ListQuestion
from rules.core.engine.runner import Runner
from rules.core.engine.steps import Step
from rules.core.engine.zones import Zone
from rules.core.game import Game

REPLY = standing_order("reply", "Replying", Setting("no", "No"), Setting("yes", "Yes"))


class World(Struct):
    hands: list[Zone]
    deck: Zone
    said: list[str] = []


class Said(Event, frozen=True):
    text: str


class Say(Step):
    text: str

    def run(self, run):
        run.world.said.append(self.text)
        run.emit(Said(self.text))


class Draw(Step):
    seat: int | None = None

    def run(self, run):
        run.draw(run.world.deck, None if self.seat is None else run.world.hands[self.seat])


class Reveal(Step):
    seat: int

    def run(self, run):
        run.reveal(run.world.hands[self.seat])


class Look(Step):
    seat: int
    at: int

    def run(self, run):
        run.look(run.world.hands[self.at], self.seat)


class Roll(Step):
    def run(self, run):
        Say(run.roll(("hit", "miss", "miss", "miss"))).run(run)


class Throw(Step):
    dice: int = 1

    def run(self, run):
        for face in run.throw(LikeDice(("hit", "miss", "miss", "miss"), self.dice)):
            Say(face).run(run)


class ThrowAtOnce(Throw):
    def run(self, run):
        run.about_to_throw(self)
        super().run(run)


class DrawUnlessSupposed(Step):
    def run(self, run):
        if not run.dice_supposed:
            Draw().run(run)


class Because(Step):
    source: str

    def run(self, run):
        with run.because(self.source, actor="imp"):
            run.then(Say("pushed"), Choose(either(1)))
        run.use(self.source)
        Say("outside").run(run)


class Times(Impact, frozen=True):
    """How often this was said."""

    text: str


class Snap(Step):
    label: str

    def run(self, run):
        run.frame(self.label)


class Delegated(Step):
    def run(self, run):
        run.delegate(self)


class Loop(Step):
    def run(self, run):
        run.then(self)


class Choose(ListQuestion):
    """For any one of the seats in `keys`. An answer is said aloud, as "seat:key"."""

    rule: ClassVar = "XX-1"

    keys: dict[int, list[str]]

    def seats(self, position):
        return list(self.keys)

    def choices(self, position, seat):
        return [Pick(key) for key in self.keys[seat]]

    def by_order(self, guess, seat, setting):
        return setting

    def answer(self, run, seat, choice):
        Say(f"{seat}:{choice.key}").run(run)

    def impacts(self, before, seat, choice, events, after):
        return Counter(Times(event.text) for event in events if isinstance(event, Said))


class Assumed(Choose):
    secret: ClassVar = True

    def assumed(self, position, seat):
        return Pick("no")


class SealedAssumed(Assumed):
    each: ClassVar = True


class Secret(Choose):
    secret: ClassVar = True


class Sealed(Choose):
    each: ClassVar = True


class Moment(Choose):
    moment: ClassVar = "moment"


class Reply(Choose):
    order: ClassVar = REPLY.key


class SealedReply(Reply):
    each: ClassVar = True


class Incidental(Reply):
    incidental: ClassVar = True

    def answer(self, run, seat, choice):
        run.emit(Said(choice.key), seat)


class Interruption(Choose):
    def answer(self, run, seat, choice):
        run.frame("interrupted")
        run.then(Choose({seat: ["a", "b"]}))


class Errand(Reply):
    """Play goes on without it, but its seat is awaited."""

    pressing: ClassVar = True
    undoable: ClassVar = True

    @property
    def detached(self):
        return True


class Gather(Hold):
    seat: int

    def waits_for(self, ask):
        return self.seat in ask.keys


class Probe(Step):
    seat: int
    cards: list[str]

    def run(self, run):
        Say(str(run.holds_any(run.world.hands[self.seat], self.cards))).run(run)


class Offer(Step):
    keys: dict[int, list[str]]
    interrupts: bool = False

    def run(self, run):
        run.offer((Interruption if self.interrupts else Choose)(self.keys))


class Withdraw(Step):
    def run(self, run):
        run.withdraw(Choose)


class Stage(Game[World, None]):
    id = title = "stage"
    seat_counts = range(3, 4)
    turn_rule = "XX-2"
    standing_orders = (REPLY,)
    words_type = type  # It says nothing.
    codec = Codec(World, __name__)

    def begin(self, roles, options, chance):
        hands = [Zone("card", [card], [seat]) for seat, card in enumerate("abc")]
        return World(hands, Zone("card", list("ddef"))), Say("begun")

    def resolve_step(self, run, step):
        run.then(Say(type(step).__name__))

    def result(self, world):
        return Outcome((), ())

    def tallies(self, view):
        return [0] * len(view.world.hands)


GAME = Stage(None)


def either(*seats):
    """The keys of a question that asks these seats yes or no."""
    return {seat: ["yes", "no"] for seat in seats}


def start(*steps, orders=None, seed=0):
    """Run these steps, with hands a, b and c and the deck d, d, e, f, until one has to wait."""
    chance = Chance.seeded(seed)
    run = Runner(GAME, GAME.codec.new(GAME.begin((), {}, chance)[0], chance), orders or {})
    run.then(*steps)
    run.advance()
    return run.transition


def prompt_of(state, seat):
    return next(prompt for prompt in GAME.prompts(state) if prompt.seat == seat)


def answer(state, seat, key, orders=None):
    return GAME.apply(state, seat, Answer(prompt_of(state, seat).id, key), orders)


def foresee(state, seat, key):
    return GAME.forecasts(GAME.view(state, seat), prompt_of(state, seat), [key])[0]


def seen(transition, seat):
    return seen_by(transition.records, seat)
