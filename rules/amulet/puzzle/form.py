"""The question that fights and quests share: lay your tokens."""

from collections.abc import Sequence
from typing import ClassVar

from rules.amulet.puzzle.advice import suggestions
from rules.amulet.puzzle.editor import HINTS, Editor
from rules.amulet.puzzle.layouts import Layout, parse, salvage, used
from rules.amulet.puzzle.tokens import Kind, Puzzle
from rules.amulet.world import Table
from rules.core.engine.chance import Chance
from rules.core.engine.choices import Choice
from rules.core.engine.forms import Form, FormRow
from rules.core.engine.refusals import Illegal


class Arrangement(Choice, frozen=True):
    layout: Layout


class PuzzleForm(Form):
    rule: ClassVar = "AM-65"

    seat: int

    def puzzle(self, position: Table) -> Puzzle:
        raise NotImplementedError

    def seats(self, position: Table) -> Sequence[int]:
        return (self.seat,)

    def editor(self, position: Table, draft: str) -> Editor:
        return Editor(position, self.puzzle(position), draft)

    def hints(self, editor: Editor) -> dict[str, Layout]:
        wanted = editor.table.world.suggest and editor.layout.page == HINTS
        return (
            {aim.value: hint for aim, hint in suggestions(editor.puzzle).items()} if wanted else {}
        )

    def rows(self, position: Table, seat: int, draft: str) -> Sequence[FormRow]:
        editor = self.editor(position, draft)
        return editor.rows({aim: str(hint) for aim, hint in self.hints(editor).items()})

    def read(self, position: Table, seat: int, key: str) -> Arrangement:
        puzzle = self.puzzle(position)
        layout, objections = salvage(position, puzzle, parse(key))
        if objections:
            raise objections[0]
        if not (puzzle.fight or used(puzzle, layout, Kind.WEAPON)):
            raise Illegal("Lay one of your weapons on the quest.", "AM-82")
        return Arrangement(layout)

    def sample(self, position: Table, seat: int, chance: Chance) -> str:
        """Most of the free tokens and some of the others, often on weak spots."""
        puzzle, spots, taken = self.puzzle(position), {}, 0
        room, spent = dict(puzzle.limits), set[str | None]()
        tokens = list(puzzle.tokens.values())
        start = chance.below(len(tokens)) if tokens else 0
        for token in sorted(
            tokens[start:] + tokens[:start], key=lambda t: t.kind is not Kind.WEAPON
        ):
            free = token.kind in (Kind.WEAPON, Kind.ALLY)
            if not room[token.group] or token.weapon in spent or not (free or chance.below(2)):
                continue
            if fits := puzzle.fits(token, taken):
                aimed = [spot for spot, mask in fits.items() if mask & puzzle.card.weak]
                spots[token.id] = spot = chance.pick(aimed or list(fits))
                taken |= fits[spot]
                room[token.group] -= 1
                spent |= {token.weapon} - {None}
        return str(Layout(spots))
