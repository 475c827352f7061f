"""Omens, and every way in which a game ends."""

from collections.abc import Sequence

from rules.amulet.model.amulets import charged
from rules.amulet.model.bound import Hold, ListQuestion, Position, Run, Step
from rules.amulet.model.events import Ended, OathsShown, OmenKept, OmenLifted
from rules.amulet.model.terms import Ending, Letter, Mode, Place
from rules.amulet.play import orders
from rules.amulet.play.counting import Counted
from rules.amulet.play.oaths import review_deeds
from rules.amulet.play.questions import Decision
from rules.core.engine import forms
from rules.core.engine.choices import Pick
from rules.core.engine.questions import AnyQuestion

RELEASE, KEEP = Pick("release"), Pick("keep")


def omen_number(position: Position, letter: Letter) -> int:
    return position.pack.omens[position.world.omens[letter]].number[len(position.world.players) - 1]


def progress(position: Position, letter: Letter) -> tuple[int, int]:
    """The sections charged, legends beaten or knockouts taken, and the number that decides."""
    world = position.world
    if letter is Letter.A:
        sections = sum(len(charged(position, seat)) for seat in world.turn_order)
        return sections, omen_number(position, letter)
    if letter is Letter.B:
        trophies = (trophy for player in world.players for trophy in player.trophies)
        return sum(trophy in position.pack.legends for trophy in trophies), world.legends_to_beat
    return sum(player.knockouts for player in world.players), omen_number(position, letter)


def estate_to_clear(position: Position) -> int:
    """The monsters at the Estate that lose the game if they are there at Night (AM-181)."""
    return len(position.world.lurking(Place.ESTATE)) if estate_must_be_clear(position) else 0


def estate_must_be_clear(position: Position) -> bool:
    return position.world.threatens(Letter.A) and position.world.mode is not Mode.SOLO


def legend_must_be_slain(position: Position) -> bool:
    """Whether a legend that survives its fight loses the game."""
    return position.world.threatens(Letter.B)


def legends_overdue(position: Position) -> bool:
    """Whether the deck still holds a legend, with the last round two or fewer away (AM-R61)."""
    world = position.world
    return bool(world.legends) and world.threatens(Letter.B) and world.round >= world.rounds - 2


def _met(position: Position, letter: Letter) -> bool:
    reached, needed = progress(position, letter)
    return reached >= needed


def end(run: Run, ending: Ending) -> None:
    """The first ending stands, so a loss comes before a win in the same action (AM-R65)."""
    world = run.world
    if world.ending:
        return
    world.ending, world.active = ending, None
    run.emit(Ended(ending))
    run.finish()
    for seat, player in enumerate(world.players):
        if player.secret_oaths:
            player.oaths, player.secret_oaths.cards = run.reveal(player.secret_oaths), []
            run.emit(OathsShown(seat, tuple(player.oaths)))


def count_knockout(run: Run) -> None:
    if run.world.threatens(Letter.C) and _met(run, Letter.C):
        end(run, Ending.KNOCKOUTS)


def _lift(run: Run, letter: Letter) -> None:
    run.world.lifted.append(letter)
    run.emit(OmenLifted(letter))
    run.use(run.world.omens[letter])
    if letter is Letter.A:
        run.withdraw(ReleaseOmen)


class FightsDone(Hold):
    """A win waits for the open fights, so that it never turns on who is quicker (AM-R5)."""

    def waits_for(self, question: AnyQuestion) -> bool:
        return isinstance(question, forms.Form)


class Review(Step):
    """Discard the Oaths and Omens that are fulfilled."""

    last: bool = False
    """The last round is over, so a kept Omen A goes too (AM-R64)."""
    asked: bool = False
    """Every player has had the chance to keep Omen A."""

    def run(self, run: Run) -> None:
        world = run.world
        if not world.cooperative:
            return
        for seat in world.turn_order:
            review_deeds(run, seat)
        all_kept = all(player.kept for player in world.players)
        goals = all(letter in world.lifted or _met(run, letter) for letter in (Letter.A, Letter.B))
        winning = goals and (all_kept or world.mode is Mode.HIDDEN)
        if winning and any(player.fight for player in world.players):
            run.then(FightsDone(), self)
            return
        if world.threatens(Letter.A) and _met(run, Letter.A):
            forced = all_kept or self.last or world.mode is Mode.HIDDEN
            if forced or (self.asked and not world.keep_omen):
                _lift(run, Letter.A)
            elif world.keep_omen:
                if not run.offered(ReleaseOmen):
                    run.offer(ReleaseOmen())
            elif not any(isinstance(step, KeepOmen) for step in run.agenda):
                run.then(*map(KeepOmen, world.turn_order), Review(asked=True))
        if world.threatens(Letter.B) and _met(run, Letter.B):
            _lift(run, Letter.B)
        if set(world.lifted) == {Letter.A, Letter.B}:
            _lift(run, Letter.C)
        if Letter.C in world.lifted and (all_kept or world.mode is Mode.HIDDEN):
            end(run, Ending.WON)


class KeepOmen(Decision[Pick]):
    rule = "AM-177"
    order = orders.OMEN.key
    undoable = True

    def choices(self, position: Position, seat: int) -> Sequence[Pick]:
        world = position.world
        return [RELEASE, KEEP] if world.threatens(Letter.A) and not world.keep_omen else []

    def assumed(self, position: Position, seat: int) -> Pick:
        return RELEASE

    def worth_telling(self, key: str) -> bool:
        return False

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        if choice == KEEP:
            run.world.keep_omen = True
            run.emit(OmenKept(seat))


class ReleaseOmen(Counted[Pick], ListQuestion[Pick]):
    rule = "AM-177"
    fixed_choices = (RELEASE,)

    def seats(self, position: Position) -> Sequence[int]:
        return range(len(position.world.players))

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        _lift(run, Letter.A)
        run.then(Review())
