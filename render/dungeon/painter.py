"""Super Dungeon Explore behind the painter's interface."""

from PIL.Image import Image

from render.dungeon.board.atlas import draw_atlas, draw_survey
from render.dungeon.board.closeup import board_window, draw_closeup
from render.dungeon.board.floors import both_sides
from render.dungeon.board.offers import offers_in, panel_window
from render.dungeon.cards.hand import draw_hand
from render.dungeon.cards.shareout import draw_shareout
from render.kit.painter import FINE, Painter, Subject
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.world import World


class DungeonPainter(Painter[World, Pack]):
    def board(self, subject: Subject[World]) -> Image:
        position = self.game.position(subject.view)
        if position.world.round:
            return draw_closeup(position, subject, board_window(position, subject))
        return draw_survey(position, subject)

    def overview(self, subject: Subject[World]) -> Image:
        return draw_atlas(self.game.position(subject.view), subject)

    def panel(self, subject: Subject[World]) -> Image:
        position = self.game.position(subject.view)
        if subject.draft is not None and position.world.backpack:
            return draw_shareout(position, subject.names, subject.draft)
        if position.world.round:
            offers = offers_in(position, subject)
            return draw_closeup(position, subject, panel_window(position, subject, offers), offers)
        survey = draw_survey(position, subject)
        survey.info[FINE] = True
        return survey

    def illustration(self, key: str) -> Image | None:
        return both_sides(self.pack, key) if key in self.pack.tiles else None

    def hand(self, subject: Subject[World]) -> Image:
        seat = subject.view.seat
        assert seat is not None
        return draw_hand(self.game.position(subject.view), seat, subject.names[seat])
