"""Beats on a fight's or a quest's card: its tokens, one at a time, and what they leave showing."""

from collections.abc import Sequence
from functools import lru_cache

from render.amulet.board.finished import draw_showcase, showcase
from render.amulet.theme import BLOOD
from render.kit.colours import WHITE
from render.kit.pen import Pen
from render.kit.scene import CAPTION_HEIGHT, Scene
from render.kit.sprites import Sprite, middle_of
from rules.amulet.model.bound import Position
from rules.amulet.model.events import Fought
from rules.amulet.model.shapes import squares_in
from rules.amulet.model.world import SEAL, Laid
from rules.amulet.play.puzzle.tokens import squares_under
from rules.amulet.text.symbols import covering
from rules.core.text.grammar import count


@lru_cache(maxsize=4)
def _frame(side: int) -> Sprite:
    pen = Pen((side, side), zoom=2)
    pen.frame((0, 0, side, side), WHITE, 14, 14)
    pen.frame((3, 3, side - 3, side - 3), BLOOD, 12, 8)
    return pen.sprite()


class CardStage:
    def __init__(
        self,
        position: Position,
        card: str,
        earlier: Sequence[Laid],
        laid: Sequence[Laid],
        fought: Fought | None = None,
    ) -> None:
        self._pack, self._laid, self._first = position.pack, [*earlier, *laid], len(earlier)
        self._shown = showcase(position, card, self._laid, fought)
        caption_top = round(middle_of(self._shown.banner)[1] - CAPTION_HEIGHT / 2)
        self.scene = Scene(draw_showcase(self._shown, self._first), caption_top)

    def show_aim(self, name: str, sign: Sprite) -> None:
        spots = count(self._shown.mat.face.card.weak.bit_count(), "weak spot")
        with self.scene.beat(f"To win, {name} must cover {spots}", sign):
            pass

    def _whose(self, name: str, item: str) -> str:
        if item == SEAL:
            return f"{name}'s seal"
        kind = (
            "ally " if item in self._pack.allies else "spell " if item in self._pack.spells else ""
        )
        return f"{name}'s {kind}{self._pack.name(item)}"

    def lay(self, name: str, sign: Sprite) -> None:
        shown, card = self._shown, self._shown.mat.face.card
        for at in range(self._first, len(self._laid)):
            token, (sprite, end) = self._laid[at], shown.mat.laid(shown.pieces[at])
            covers = covering(card, squares_under(self._pack, [token]))
            with self.scene.beat(f"{self._whose(name, token.item)} {covers}", sign):
                self.scene.arrive(at, sprite, (shown.tray[0], end[1]), end)

    def show_rest(self, fought: Fought, sign: Sprite) -> None:
        """What no token covers."""
        mat, showing = self._shown.mat, ~squares_under(self._pack, self._laid)
        card = mat.face.card
        coins = card.coins & showing if fought.coins > 0 else 0
        kinds = (
            ((card.weak & showing).bit_count(), "weak spot", ""),
            (card.wounds(showing), "wound", " to suffer"),
            (coins.bit_count(), "coin", " to keep"),
        )
        if left := [count(number, noun) + fate for number, noun, fate in kinds if number]:
            with self.scene.beat(f"Left uncovered: {', '.join(left)}", sign):
                for x, y in squares_in((card.weak | card.single | card.double | coins) & showing):
                    self.scene.mark(_frame(mat.cell), mat.at(x + 0.5, y + 0.5))

    def show_missed_gem(self, fought: Fought, sign: Sprite) -> None:
        """Coins left showing are won, so a gem left showing looks won too."""
        mat = self._shown.mat
        gem = mat.face.card.gem & ~squares_under(self._pack, self._laid)
        if gem and fought.result.standing and not fought.gems:
            with self.scene.beat("No gem: that takes a weapon or ally with a gem sign", sign):
                for x, y in squares_in(gem):
                    self.scene.mark(_frame(mat.cell), mat.at(x + 0.5, y + 0.5))
