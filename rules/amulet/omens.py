"""Omens, and every way in which a game ends."""

from collections.abc import Sequence
from typing import ClassVar

from rules.amulet.amulets import team_sections
from rules.amulet.deeds import review_deeds
from rules.amulet.events import Ended, OathsShown, OmenLifted
from rules.amulet.terms import Ending, Letter, Mode, Phase
from rules.amulet.world import Play, Table
from rules.core.engine.choices import Pick
from rules.core.engine.forms import Form
from rules.core.engine.questions import Hold, ListQuestion, Question
from rules.core.engine.steps import Step

RELEASE = Pick("release")


def omen_number(table: Table, letter: Letter) -> int:
    return table.pack.omens[table.world.omens[letter]].number[len(table.world.players) - 1]


def progress(table: Table, letter: Letter) -> tuple[int, int]:
    """The sections charged, legends beaten or knockouts taken, and the number that decides."""
    world = table.world
    if letter is Letter.A:
        return team_sections(table), omen_number(table, letter)
    if letter is Letter.B:
        trophies = (trophy for player in world.players for trophy in player.trophies)
        return sum(trophy in table.pack.legends for trophy in trophies), world.legends_to_beat
    return sum(player.knockouts for player in world.players), omen_number(table, letter)


def estate_must_be_clear(table: Table) -> bool:
    return table.world.threatens(Letter.A) and table.world.mode is not Mode.SOLO


def turns_after(table: Table, seat: int) -> int:
    """Those left today, once this seat has played."""
    world = table.world
    later = len(world.players) - 1 - world.turn_order.index(seat)
    return later + len(world.players) * (world.phase is Phase.MORNING)


def _met(table: Table, letter: Letter) -> bool:
    reached, needed = progress(table, letter)
    return reached >= needed


def end(run: Play, ending: Ending) -> None:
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


def count_knockout(run: Play) -> None:
    if run.world.threatens(Letter.C) and _met(run, Letter.C):
        end(run, Ending.KNOCKOUTS)


def _lift(run: Play, letter: Letter) -> None:
    run.world.lifted.append(letter)
    run.emit(OmenLifted(letter))
    if letter is Letter.A:
        run.withdraw(ReleaseOmen)


class FightsDone(Hold):
    """A win waits for the open fights, so that it never turns on who is quicker (AM-R5)."""

    def waits_for(self, ask: Question) -> bool:
        return isinstance(ask, Form)


class Review(Step):
    """Discard the Oaths and Omens that are fulfilled."""

    last: bool = False
    """The last round is over, so a kept Omen A goes too (AM-R64)."""

    def run(self, run: Play) -> None:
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
            if all_kept or self.last or not world.keep_omen:
                _lift(run, Letter.A)
            elif not run.offered(ReleaseOmen):
                run.offer(ReleaseOmen())
        if world.threatens(Letter.B) and _met(run, Letter.B):
            _lift(run, Letter.B)
        if set(world.lifted) == {Letter.A, Letter.B}:
            _lift(run, Letter.C)
        if Letter.C in world.lifted and (all_kept or world.mode is Mode.HIDDEN):
            end(run, Ending.WON)


class ReleaseOmen(ListQuestion):
    rule: ClassVar = "AM-177"

    def seats(self, position: Table) -> Sequence[int]:
        return range(len(position.world.players))

    def choices(self, position: Table, seat: int) -> Sequence[Pick]:
        return [RELEASE]

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        _lift(run, Letter.A)
        run.then(Review())
