"""The toy's rules: each round is a Lead, a Work and a GuardTurn for each seat, and a Vote."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto

from rules.core.engine import steps
from rules.core.engine.chance import Chance
from rules.core.engine.choices import Choice, Pick
from rules.core.engine.dice import LikeDice
from rules.core.engine.events import Event, Impact
from rules.core.engine.forms import Edit, Form, FormRow
from rules.core.engine.options import Setting
from rules.core.engine.orders import standing_order
from rules.core.engine.questions import ListQuestion, SeatQuestion
from rules.core.engine.refusals import Illegal
from tests.toy.model import Acted, Drew, Gained, Gold, Pack, Struck, Voted, World

Position = steps.Position[World, Pack]
Run = steps.Run[World, Pack]
Step = steps.Step[World, Pack]

PARRY = standing_order("parry", "Parrying", Setting("always", "Always"), Setting("never", "Never"))
PASS = Pick("pass")
TRAYS = 2


def gain(run: Run, gold: int = 0, wounds: int = 0) -> None:
    run.world.gold += gold
    run.world.wounds += wounds
    run.emit(Gained(gold, wounds))


def deal(run: Run, seat: int) -> None:
    run.emit(Drew(seat, run.draw(run.world.deck, run.world.hands[seat])), seat)


class Begin(Step):
    def run(self, run: Run) -> None:
        for seat in run.world.seats_from(0):
            deal(run, seat)
            deal(run, seat)
            run.offer(Cheer(seat))
        run.then(NextRound())


class Cheer(SeatQuestion[World, Pack, Pick]):
    """Optional: play does not wait for it."""

    fixed_choices = (Pick("cheer"),)

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        run.emit(Acted(seat, choice.key))
        gain(run, 1)


class NextRound(Step):
    def run(self, run: Run) -> None:
        if run.world.round < run.world.rounds:
            run.world.round += 1
            run.then(Lead(), Vote(), NextRound())
        else:
            run.withdraw(Cheer)
            run.then(PackChest())


class Lead(ListQuestion[World, Pack, Pick]):
    """Any one seat answers."""

    moment = "round"
    fixed_choices = (Pick("lead"),)

    def seats(self, position: Position) -> list[int]:
        return position.world.seats_from(0)

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        run.world.leader = seat
        run.emit(Acted(seat, choice.key))
        for raider in reversed(run.world.seats_from(seat)):
            run.then(Work(raider), GuardTurn(raider))


class Job(Choice, frozen=True):
    tool: str
    square: str


class Work(SeatQuestion[World, Pack, Job]):
    rule = "TY-02"
    moment = "turn"

    def choices(self, position: Position, seat: int) -> list[Job]:
        free = [at for at in position.pack.vault.squares if at not in position.world.worked]
        return [Job(tool, square) for tool in ("dig", "blast", "search") for square in free]

    def answer(self, run: Run, seat: int, choice: Job) -> None:
        run.world.worked.append(choice.square)
        run.emit(Acted(seat, choice.key))
        if choice.tool == "search":
            deal(run, seat)
        elif choice.tool == "blast":
            (face,) = run.throw(LikeDice(tuple(map(str, run.pack.vault.die))))
            gain(run, int(face))
        elif choice.square in run.pack.vault.seams:
            run.then(Seam(seat))
        else:
            gain(run, 1)

    def impacts(
        self, before: Position, seat: int, choice: Job, events: Sequence[Event], after: Position
    ) -> dict[Impact, int]:
        return {Gold(): after.world.gold - before.world.gold}


class Seam(SeatQuestion[World, Pack, Pick]):
    fixed_choices = Pick("careful"), Pick("greedy")

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        gold, wounds = (4, 1) if choice.name == "greedy" else (2, 0)
        gain(run, gold, wounds)


class GuardTurn(Step):
    target: int

    def run(self, run: Run) -> None:
        run.horizon()
        run.frame("raider")
        run.emit(Struck(self.target))
        run.then(Parry(run.world.seats_from(self.target)[1]))


class Parry(SeatQuestion[World, Pack, Pick]):
    """Out of turn, so a standing order can answer."""

    secret = True
    order = PARRY.key

    def choices(self, position: Position, seat: int) -> list[Pick]:
        held = sorted(set(position.world.hands[seat].cards))
        return [PASS, *(Pick(card) for card in held if position.pack.cards[card].parries)]

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        return self.choices(guess, seat)[-1 if setting == "always" else 0].key

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        if choice == PASS:
            with run.because(actor="guard"):
                gain(run, wounds=int(run.roll(("1", "0", "0"))))
        else:
            run.world.hands[seat].cards.remove(choice.name)
            run.world.discards.append(choice.name)
            run.emit(Acted(seat, choice.key))


class Vote(Lead):
    """Every seat answers, sealed."""

    each = True
    fixed_choices = Pick("north"), Pick("south")

    def settle(self, run: Run, answers: Mapping[int, Pick]) -> None:
        run.emit(Voted(tuple(choice.name for choice in answers.values())))
        if len(set(answers.values())) == 1:
            gain(run, 2)


class BadChest(Enum):
    WRONG_TRAYS = auto()


class PackChest(Form[World, Pack, Pick]):
    """A draft lists the trays packed: "top side"."""

    rule = "TY-07"
    moment = "chest"

    def seats(self, position: Position) -> list[int]:
        return [position.world.leader]

    def rows(self, position: Position, seat: int, draft: str) -> list[FormRow]:
        kept = draft.split()[: TRAYS - 1]
        trays = (Edit(t, " ".join([*kept, t])) for t in position.pack.vault.chest if t not in kept)
        empty = Edit("empty", "" if draft else None)
        return [FormRow("pack", tuple(trays), menu=True), FormRow("undo", (empty,))]

    def read(self, position: Position, seat: int, key: str) -> Pick:
        if not len(key.split()) == len(position.pack.vault.chest.keys() & key.split()) == TRAYS:
            raise Illegal(BadChest.WRONG_TRAYS, self.rule)
        return Pick(key)

    def sample(self, position: Position, seat: int, chance: Chance) -> str:
        return " ".join(chance.shuffled(position.pack.vault.chest)[:TRAYS])

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        gain(run, sum(run.pack.vault.chest[tray] for tray in choice.name.split()))
        shown = [card for hand in run.world.hands for card in run.reveal(hand)]
        gain(run, sum(run.pack.cards[card].gold for card in shown))
