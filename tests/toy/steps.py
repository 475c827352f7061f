"""The toy's rounds and turns."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from rules.core.engine.choices import Choice, Pick
from rules.core.engine.options import Setting
from rules.core.engine.orders import standing_order
from rules.core.engine.questions import ListQuestion, SeatQuestion
from rules.core.engine.steps import Step
from tests.toy.chest import PackChest
from tests.toy.world import (
    Cheered,
    Drew,
    Led,
    Parried,
    Play,
    Rolled,
    Showed,
    Struck,
    Table,
    Voted,
    Worked,
    gain,
    grid,
    wound,
)

ALWAYS, NEVER = Setting("always", "Always"), Setting("never", "Never")
PARRY = standing_order("parry", "Parrying for an ally", ALWAYS, NEVER)
PASS = Pick("pass")
DEEDS = ("dig", "blast", "search")
HAND_SIZE = 2


def deal(run: Play, seat: int) -> None:
    run.emit(Drew(seat, run.draw(run.world.deck, run.world.hands[seat])), seat)


class Begin(Step):
    def run(self, run: Play) -> None:
        for seat in run.world.seats_from(0):
            for _ in range(HAND_SIZE):
                deal(run, seat)
            run.offer(Cheer(seat))
        run.then(NextRound())


class Cheer(SeatQuestion):
    rule: ClassVar = "TY-6"

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        return [Pick("cheer")]

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        run.emit(Cheered(seat))
        gain(run, 1)


class NextRound(Step):
    def run(self, run: Play) -> None:
        if run.world.round < run.world.rounds:
            run.world.round += 1
            run.then(Lead(), Vote(), NextRound())
        else:
            run.withdraw(Cheer)
            run.then(PackChest(), ShowHands())


class Lead(ListQuestion):
    rule: ClassVar = "TY-1"
    moment: ClassVar = "round"

    def seats(self, position: Table) -> Sequence[int]:
        return position.world.seats_from(0)

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        return [Pick("lead")]

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        run.world.leader = seat
        run.emit(Led(seat))
        for raider in reversed(run.world.seats_from(seat)):
            run.then(Work(raider), GuardTurn(raider))


class Job(Choice, frozen=True):
    deed: str
    square: str

    @property
    def key(self) -> str:
        return f"{self.deed}:{self.square}"


class Work(SeatQuestion):
    rule: ClassVar = "TY-2"
    moment: ClassVar = "turn"

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        vault = position.pack.vault
        free = [
            spot for spot in grid(vault.columns, vault.rows) if spot not in position.world.worked
        ]
        return [Job(deed, spot) for deed in DEEDS for spot in free]

    def answer(self, run: Play, seat: int, choice: Job) -> None:
        run.world.worked.append(choice.square)
        run.emit(Worked(seat, choice.deed, choice.square))
        if choice.deed == "search":
            deal(run, seat)
        elif choice.deed == "blast":
            face = run.roll([str(gold) for gold in run.pack.vault.die])
            run.emit(Rolled(face))
            gain(run, int(face))
        elif choice.square in run.pack.vault.seams:
            run.then(Seam(seat))
        else:
            gain(run, 1)


class Seam(SeatQuestion):
    rule: ClassVar = "TY-3"

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        return Pick("careful"), Pick("greedy")

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        gain(run, 4 if choice.name == "greedy" else 2)
        if choice.name == "greedy":
            wound(run, seat)


class GuardTurn(Step):
    target: int

    def run(self, run: Play) -> None:
        run.horizon()
        run.frame("raider")
        run.emit(Struck(self.target))
        run.then(Window(self.target, run.world.seats_from(self.target)[1:]))


class Window(Step):
    """Ask the allies one by one. Only a public fact, an empty hand, skips one."""

    target: int
    allies: list[int]

    def run(self, run: Play) -> None:
        if able := [seat for seat in self.allies if run.world.hands[seat].cards]:
            run.then(Parry(able[0], Window(self.target, able[1:])))
            return
        face = run.roll(("hit", "hit", "miss") if run.world.alert else ("hit", "miss", "miss"))
        run.emit(Rolled(face))
        if face == "hit":
            wound(run, self.target)


class Parry(SeatQuestion):
    rule: ClassVar = "TY-4"
    secret: ClassVar = True
    order: ClassVar = PARRY.key

    otherwise: Window

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        held = sorted(set(position.world.hands[seat].cards))
        return [PASS, *(Pick(card) for card in held if position.pack.cards[card].parries)]

    def by_order(self, guess: Play, seat: int, setting: str) -> str:
        return self.choices(guess, seat)[-1 if setting == ALWAYS.key else 0].key

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        if choice == PASS:
            run.then(self.otherwise)
            return
        run.world.hands[seat].cards.remove(choice.name)
        run.world.discards.append(choice.name)
        run.emit(Parried(seat, choice.name))


class Vote(ListQuestion):
    rule: ClassVar = "TY-5"
    each: ClassVar = True
    moment: ClassVar = "vote"

    def seats(self, position: Table) -> Sequence[int]:
        return position.world.seats_from(0)

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        return Pick("north"), Pick("south")

    def settle(self, run: Play, answers: Mapping[int, Pick]) -> None:
        doors = tuple(choice.name for choice in answers.values())
        run.emit(Voted(doors))
        if len(set(doors)) == 1:
            gain(run, 2)


class ShowHands(Step):
    def run(self, run: Play) -> None:
        for seat, hand in enumerate(run.world.hands):
            cards = sorted(run.reveal(hand))
            hand.cards.clear()
            run.world.discards += cards
            run.emit(Showed(seat, tuple(cards)))
            gain(run, sum(run.pack.cards[card].gold for card in cards))
