"""Beats on a fight's or a quest's card: its tokens, one at a time, and what they leave showing."""

from collections.abc import Sequence
from functools import lru_cache

from render.amulet.board.finished import draw_showcase, showcase
from render.amulet.cards.tokens import style_of
from render.amulet.theme import BLOOD, PINE
from render.kit.captions import CAPTION_HEIGHT
from render.kit.colours import WHITE, Colour
from render.kit.page import WIDTH
from render.kit.pen import Pen
from render.kit.scene import Scene
from render.kit.sprites import Sprite, middle_of
from rules.amulet.model.bound import Position
from rules.amulet.model.events import Fought, QuestWorked
from rules.amulet.model.shapes import squares_in
from rules.amulet.model.terms import Bonus, Result
from rules.amulet.model.world import SEAL, Laid
from rules.amulet.play.puzzle.tokens import squares_under
from rules.amulet.text.events import GEM_RATE
from rules.amulet.text.symbols import covering
from rules.core.text.grammar import count

_EARNINGS = {Bonus.COIN: "1 coin", Bonus.XP: "1 XP", Bonus.HEART: "1 health", Bonus.GEM: "1 gem"}


@lru_cache(maxsize=4)
def _frame(side: int, colour: Colour) -> Sprite:
    pen = Pen((side, side), zoom=2)
    pen.frame((0, 0, side, side), WHITE, 14, 16)
    pen.frame((3, 3, side - 3, side - 3), colour, 12, 10)
    return pen.sprite()


class CardStage:
    def __init__(
        self,
        position: Position,
        event: Fought | QuestWorked,
        earlier: Sequence[Laid],
        names: Sequence[str],
        sign: Sprite,
    ) -> None:
        self._pack, self._event, self._laid = position.pack, event, [*earlier, *event.laid]
        self._name, self._sign = names[event.seat], sign
        key = event.monster if isinstance(event, Fought) else event.quest
        self._shown = showcase(position, key, self._laid, names)
        self._card = self._shown.mat.face.card
        self._showing = ~squares_under(self._pack, self._laid)
        caption_top = round(middle_of(self._shown.banner)[1] - CAPTION_HEIGHT / 2)
        self.scene = Scene(draw_showcase(self._shown, len(earlier)), caption_top)

    def play(self) -> None:
        if isinstance(event := self._event, Fought):
            spots = count(self._card.weak.bit_count(), "weak spot")
            with self.scene.beat(f"To win, {self._name} must cover {spots}", self._sign):
                pass
        for at in range(len(self._laid) - len(event.laid), len(self._laid)):
            sprite, end = self._shown.mat.laid(self._shown.pieces[at])
            with self.scene.beat(self._caption(self._laid[at]), self._sign):
                self.scene.arrive(at, sprite, (WIDTH - sprite.width / 2, end[1]), end)
        if isinstance(event, Fought):
            self._show_rest(event)

    def _whose(self, item: str) -> str:
        if item == SEAL:
            return f"{self._name}'s seal"
        if item in self._pack.allies:
            return f"A local {self._pack.name(item)}"
        kind = "spell " if item in self._pack.spells else ""
        return f"{self._name}'s {kind}{self._pack.name(item)}"

    def _paid(self, bonus: Bonus) -> bool:
        if isinstance(event := self._event, Fought):
            return event.gems > 0 if bonus is Bonus.GEM else event.result.standing
        return bonus is not Bonus.GEM or bool(self._card.gem & self._showing)

    def _caption(self, token: Laid) -> str:
        covers = covering(self._card, squares_under(self._pack, [token]))
        bonus = style_of(self._pack, token.item).bonus
        earns = f", earns {_EARNINGS[bonus]}" if bonus and self._paid(bonus) else ""
        if earns and bonus is Bonus.GEM and self._card.gem and isinstance(self._event, Fought):
            earns = ", has a gem icon"  # The gems are counted once, with what is left uncovered.
        return f"{self._whose(token.item)} {covers}{earns}"

    def _ring(self, squares: int, colour: Colour) -> None:
        mat = self._shown.mat
        for x, y in squares_in(squares & self._showing):
            self.scene.mark(_frame(mat.cell, colour), mat.at(x + 0.5, y + 0.5))

    def _show_rest(self, fought: Fought) -> None:
        """What no token covers. A coin or a gem that shows and is not won needs a word."""
        card, showing = self._card, self._showing
        coins = card.coins & showing if fought.result is Result.VICTORY else 0
        gem = card.gem & showing
        kinds = (
            ((card.weak & showing).bit_count(), "weak spot", ""),
            (card.wounds(showing), "wound", " to suffer"),
            (coins.bit_count(), "coin", " to keep"),
        )
        left = [count(number, noun) + fate for number, noun, fate in kinds if number]
        if not fought.result.standing:
            left.append(f"so {self._name} is knocked out")
        if left:
            with self.scene.beat(f"Left uncovered: {', '.join(left)}", self._sign):
                self._ring(card.weak | card.single | card.double, BLOOD)
                self._ring(coins, PINE)
        if gem and fought.gems:
            won = f"The gem is uncovered, so {self._name} wins {count(fought.gems, 'gem')}"
            with self.scene.beat(f"{won}: {GEM_RATE}", self._sign):
                self._ring(gem, PINE)
        if card.coins & showing and not coins:
            why = "a knockout forfeits them" if fought.result.slain else "only a kill pays them"
            with self.scene.beat(f"The uncovered coins are not won: {why}", self._sign):
                self._ring(card.coins, BLOOD)
        if gem and fought.result.standing and not fought.gems:
            with self.scene.beat("No gem: no gem icon was laid", self._sign):
                self._ring(gem, BLOOD)
        monster = self._pack.monsters.get(fought.monster)
        if monster and monster.level and fought.result.slain:
            with self.scene.beat(f"The kill itself earns {monster.level} XP", self._sign):
                pass
