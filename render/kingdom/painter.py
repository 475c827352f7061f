"""Awesome Kingdom behind the painter's interface."""

from collections.abc import Iterable

from PIL.Image import Image

from render.kingdom.board.description import describe_board
from render.kingdom.board.layout import layout_for
from render.kingdom.board.picture import Board
from render.kingdom.board.scenes import TurnAnimator
from render.kingdom.cards.hand import draw_hand
from render.kingdom.theme import PLATE, ROOM, decor_of
from render.kit.painter import Painter, PictureKind, Subject, Turn
from render.kit.pen import Box
from render.kit.scene import Scene
from rules.core.engine.state import View
from rules.kingdom.model.content import Pack
from rules.kingdom.model.world import World


class KingdomPainter(Painter[World, Pack]):
    def board(self, subject: Subject[World]) -> Image:
        return Board(self, subject, chooser=None).draw()

    def panel(self, subject: Subject[World]) -> Image:
        view = subject.view
        return Board(self, subject, view.seat if view.seat == view.world.turn.seat else None).draw()

    def locate(self, subject: Subject[World], thing: str) -> Box:
        """A tile's number, or "scores"."""
        world = subject.view.world
        layout = layout_for(len(world.ring), len(world.heroes))
        if thing == "scores":
            (x, top), (_, bottom), size = layout.plate(0), layout.plate(layout.seats - 1), PLATE
        else:
            (x, top), size = layout.rooms[int(thing) - 1], ROOM
            bottom = top
        return x - size[0] / 2, top - size[1] / 2, x + size[0] / 2, bottom + size[1] / 2

    def scenes(self, before: View[World], turn: Turn[World]) -> Iterable[Scene]:
        scene = TurnAnimator(self.pack, before.world, turn).play()
        return [scene] if scene.shots else []

    def describe(self, kind: PictureKind, subject: Subject[World]) -> str:
        if kind == "hand":
            return super().describe(kind, subject)
        return describe_board(self.game, subject)

    def hand(self, subject: Subject[World]) -> Image:
        world, seat = subject.view.world, subject.view.seat
        assert seat is not None
        hero = world.heroes[seat]
        cards = [self.pack.actions[card] for card in sorted(hero.hand.cards)]
        return draw_hand(decor_of(world.dungeon), seat, self.pack.heroes[hero.id], cards)
