"""The question that fights and quests share: lay your tokens."""

from collections.abc import Sequence

from rules.amulet.model.abilities import tiles_with
from rules.amulet.model.bound import Position, Run
from rules.amulet.model.refusals import BadDraft, illegal
from rules.amulet.model.terms import Ability
from rules.amulet.model.world import SEAL
from rules.amulet.play.puzzle.editor import Editor
from rules.amulet.play.puzzle.layouts import Layout, cover, displaced, laid_tokens, legal_part
from rules.amulet.play.puzzle.tokens import Puzzle, TokenKind
from rules.amulet.play.questions import SeatForm
from rules.core.engine.chance import Chance
from rules.core.engine.choices import Choice
from rules.core.engine.forms import FormRow


class Arrangement(Choice, frozen=True):
    layout: Layout


class PuzzleForm(SeatForm[Arrangement]):
    rule = "AM-65"

    def puzzle(self, position: Position) -> Puzzle:
        raise NotImplementedError

    def editor(self, position: Position, draft: str) -> Editor:
        return Editor(position, self.puzzle(position), draft)

    def rows(self, position: Position, seat: int, draft: str) -> Sequence[FormRow]:
        return self.editor(position, draft).rows()

    def read(self, position: Position, seat: int, key: str) -> Arrangement:
        puzzle = self.puzzle(position)
        layout, refusals = legal_part(position, puzzle, key)
        if refusals:
            raise refusals[0]
        if not (puzzle.fight or laid_tokens(puzzle, layout, TokenKind.WEAPON)):
            raise illegal(BadDraft.NO_WEAPON_ON_QUEST)
        return Arrangement(layout)

    def sample(self, position: Position, seat: int, chance: Chance) -> str:
        """Most of the free tokens and some of the others, often on weak spots."""
        puzzle, layout = self.puzzle(position), Layout({})
        tokens = list(puzzle.tokens.values())
        start = chance.below(len(tokens)) if tokens else 0
        tokens = tokens[start:] + tokens[:start]
        for token in sorted(tokens, key=lambda token: token.kind is not TokenKind.WEAPON):
            if displaced(puzzle, layout, token) or not (token.kind.free or chance.below(2)):
                continue
            if fits := puzzle.fits(token, cover(puzzle, layout)):
                aimed = [spot for spot, mask in fits.items() if mask & puzzle.card.weak]
                layout = Layout(layout.spots | {token.id: chance.pick(aimed or list(fits))})
        return str(layout)


def use_layout(run: Run, puzzle: Puzzle, layout: Layout, abilities: Sequence[Ability]) -> None:
    """Report its tokens as used, with the tiles behind them and those with these abilities."""
    tokens, phase = laid_tokens(puzzle, layout), puzzle.fight.phase if puzzle.fight else None
    items = {token.item for token in tokens} - {SEAL}
    tiles = run.world.players[puzzle.seat].tiles
    run.use(*items, *(tile for tile in tiles if run.pack.tiles[tile].weapon in items))
    for ability in (*abilities, *(token.ability for token in tokens if token.ability)):
        run.use(*tiles_with(run, puzzle.seat, ability, phase=phase))
