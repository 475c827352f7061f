"""Gargoyles: Awakening behind the painter's interface."""

from PIL.Image import Image

from render.gargoyles.board.figures import draw_counters, draw_pieces
from render.gargoyles.board.heading import draw_heading
from render.gargoyles.board.highlights import Highlights, draw_letters, draw_reach, highlights_in
from render.gargoyles.board.layout import cells_of
from render.gargoyles.board.plates import draw_plates
from render.gargoyles.board.scenery import scenery
from render.gargoyles.board.trail import blows_in, draw_hits, draw_moves, draw_shots
from render.gargoyles.cards.hand import draw_hand
from render.kit.colours import WHITE
from render.kit.grid import ring_squares
from render.kit.painter import Painter, Subject
from render.kit.signs import FLAG
from rules.gargoyles.model.pack import Pack
from rules.gargoyles.model.world import World


class GargoylesPainter(Painter[World, Pack]):
    def _city(self, subject: Subject[World], highlights: Highlights) -> Image:
        """The whole table, layer by layer."""
        position = self.game.position(subject.view)
        world, cells = position.world, cells_of(self.pack.city)
        canvas = scenery(self.pack, len(world.players))
        draw_heading(canvas, position, highlights.energy)
        draw_plates(canvas, position, subject, self.winners(subject))
        draw_reach(canvas, cells, self.pack.city, highlights)
        choosing = highlights.squares or highlights.targets or highlights.letters
        trail = () if choosing else world.trail  # Old arrows would read as choices.
        blows = blows_in(world, trail)
        ring_squares(canvas, cells, sorted(highlights.targets), FLAG)
        awaited = (world.figures.get(world.players[seat].role) for seat in subject.view.awaited)
        ring_squares(canvas, cells, [figure.square for figure in awaited if figure], WHITE)
        draw_moves(canvas, cells, world, trail)
        draw_shots(canvas, cells, world, blows)
        draw_pieces(canvas, cells, position)
        draw_hits(canvas, cells, world, blows)
        lying = {square for _, square in world.lying()}
        draw_letters(canvas, cells, highlights, world.taken() | lying)
        draw_counters(canvas, cells, position, highlights.letters)
        return canvas

    def board(self, subject: Subject[World]) -> Image:
        return self._city(subject, Highlights({}, set(), {}, None))

    def panel(self, subject: Subject[World]) -> Image:
        return self._city(subject, highlights_in(self.game.position(subject.view), subject))

    def hand(self, subject: Subject[World]) -> Image:
        assert subject.view.seat is not None
        return draw_hand(self.game.position(subject.view), subject.view.seat)
