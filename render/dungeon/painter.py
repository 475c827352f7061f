"""Super Dungeon Explore behind the painter's interface."""

from collections.abc import Iterable

from PIL.Image import Image

from render.dungeon import alt_text
from render.dungeon.board.atlas import draw_atlas
from render.dungeon.board.closeup import draw_board
from render.dungeon.board.floors import both_sides
from render.dungeon.board.panel import box_of, draw_panel
from render.dungeon.cards.hand import draw_hand
from render.dungeon.cards.pick import cards_offered, draw_pick
from render.dungeon.cards.shareout import draw_shareout, draw_slots
from render.dungeon.motion.scenes import scenes_of
from render.dungeon.setting_up.page import describe_set_up, draw_set_up
from render.dungeon.theme import HEIGHT, PANEL_HEIGHT
from render.kit.painter import Painter, PictureKind, Subject, Turn
from render.kit.pen import Box
from render.kit.scene import Scene
from rules.core.engine.state import View
from rules.core.text.grammar import count, listed
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.stats import CachedPosition
from rules.dungeon.model.world import World
from rules.dungeon.play.power_up import DrawCards
from rules.dungeon.play.sharing import Consent, HandOut, written


def _share_draft(subject: Subject[World]) -> str | None:
    """One who is asked to swap a card sees the share-out that it is part of."""
    match subject.view.masked.agenda:
        case [*earlier, Consent(seat=seat, card=card)]:
            fates = next(step.fates for step in earlier if isinstance(step, HandOut))
            own = (item for item, fate in fates.items() if fate == seat)
            return written(fates, next(item for item in own if item.partition(".")[0] == card))
    return subject.draft if subject.view.world.backpack else None


def _cards_on_offer(subject: Subject[World]) -> str | None:
    match subject.view.masked.agenda:
        case [*_, DrawCards(deck=deck, cards=cards)]:
            return f"{count(cards, f'{deck} card')} to draw"
    return None


class DungeonPainter(Painter[World, Pack]):
    def board(self, subject: Subject[World]) -> Image:
        if subject.view.world.plan:
            return draw_set_up(self.game.position(subject.view), subject, HEIGHT)
        return draw_board(CachedPosition(self.game.position(subject.view)), subject)

    def overview(self, subject: Subject[World]) -> Image:
        if subject.view.world.plan:
            return draw_set_up(self.game.position(subject.view), subject, HEIGHT)
        return draw_atlas(self.game.position(subject.view), subject)

    def panel(self, subject: Subject[World]) -> Image:
        """Before play, the decision is about the whole dungeon."""
        position = self.game.position(subject.view)
        if position.world.plan:
            return draw_set_up(position, subject, PANEL_HEIGHT)
        if (draft := _share_draft(subject)) is not None:
            return draw_shareout(position, subject.names, draft)
        if cards := cards_offered(self.pack, subject):
            return draw_pick(self.pack, subject, cards)
        if caption := _cards_on_offer(subject):
            return draw_slots(position, subject.names, caption)
        if position.world.round:
            return draw_panel(CachedPosition(position), subject)
        return draw_atlas(position, subject)

    def locate(self, subject: Subject[World], thing: str) -> Box:
        return box_of(CachedPosition(self.game.position(subject.view)), subject, thing)

    def scenes(self, before: View[World], turn: Turn[World]) -> Iterable[Scene]:
        return scenes_of(self.game.position(before), turn)

    def describe(self, kind: PictureKind, subject: Subject[World]) -> str:
        position = self.game.position(subject.view)
        if kind == "hand":
            return super().describe(kind, subject)
        if position.world.plan:
            return describe_set_up(position, subject)
        if kind == "board":
            return (
                f"{self.game.words.headline(subject.view)}. {alt_text.of_board(position, subject)}"
            )
        if kind == "panel" and (draft := _share_draft(subject)) is not None:
            return alt_text.of_shareout(position, subject.names, draft)
        if kind == "panel" and (cards := cards_offered(self.pack, subject)):
            return f"The cards to pick from: {listed([*map(self.pack.name, cards)])}."
        if kind == "panel" and (caption := _cards_on_offer(subject)):
            return f"Each Hero's four equipment slots, with {caption}."
        if kind == "panel" and position.world.round:
            return alt_text.of_panel(position, subject)
        return alt_text.of_atlas(position)

    def illustration(self, key: str) -> Image | None:
        return both_sides(self.pack, key) if key in self.pack.tiles else None

    def hand(self, subject: Subject[World]) -> Image:
        seat = subject.view.seat
        assert seat is not None
        return draw_hand(self.game.position(subject.view), seat, subject.names[seat])
