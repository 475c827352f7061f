"""The whole table in one picture."""

from PIL import Image

from render.kingdom.board.corridor import draw_numbers, draw_trail
from render.kingdom.board.flags import draw_flags, flagged_tiles
from render.kingdom.board.news import news_of
from render.kingdom.board.pieces import Pieces
from render.kingdom.cards.rooms import halo
from render.kingdom.cards.signs import badge, score_chip
from render.kingdom.theme import HEADER, HERB, MARGIN, PLATE, ROOM, TITLE
from render.kit.colours import GOLD, INK, WHITE
from render.kit.painter import Painter, Subject
from render.kit.seats import token
from render.kit.sprites import WIDTH, stamp
from render.kit.text import Style, caption_lines, label
from rules.core.engine.choices import Choice
from rules.kingdom.model.content import Pack
from rules.kingdom.model.terms import DAYS
from rules.kingdom.model.world import World
from rules.kingdom.play.actions import CardPlay
from rules.kingdom.play.claiming import RingCard
from rules.kingdom.play.movement import Gift
from rules.kingdom.play.scoring import shown_scores

_HEADLINE, _LONG_HEADLINE = Style(size=50), Style(size=44)
_HEADLINE_Y = 40
_DAY = Style(TITLE.face, 38)


def _names_a_tile(choice: Choice) -> bool:
    switches = isinstance(choice, CardPlay) and choice.target is not None
    return switches or isinstance(choice, RingCard | Gift)


class Board:
    """One picture in the making. With `chooser`, it shows the ring as that seat will meet it."""

    def __init__(
        self, painter: Painter[World, Pack], subject: Subject[World], chooser: int | None
    ) -> None:
        self.subject, self.winners = subject, painter.winners(subject)
        self.position = painter.game.position(subject.view)
        self.world = self.position.world
        self.pieces = Pieces(self.position, subject.names, chooser)
        self.layout, self.canvas = self.pieces.layout, self.pieces.backdrop()
        self.news = news_of(self.position, subject.events, self.pieces.names)

    def draw(self) -> Image.Image:
        canvas, world, layout = self.canvas, self.world, self.layout
        self._header()
        for seat, score in enumerate(shown_scores(self.position, over=self.subject.view.over)):
            won = seat in self.winners
            stamp(canvas, *self.pieces.plate(seat, world.heroes[seat], score, won=won))
        for tile in range(layout.tiles):
            stamp(canvas, *self.pieces.room(tile))
        flags = flagged_tiles(self.subject, self.position)
        # The last path would read as one of the choices, unless it is the move being decided.
        if not flags or world.turn.action is not None:
            draw_trail(canvas, layout, world)
        if not world.dealt or any(map(_names_a_tile, self.subject.choices)):
            draw_numbers(canvas, layout)
        for seat, hero in enumerate(world.heroes):
            if hero.tile is not None:
                self._hero(seat, hero.tile)
            elif seat in self.subject.view.awaited:
                stamp(canvas, halo(PLATE, WHITE), layout.plate(seat))
        if not flags:
            self._mark_new_cards()
        for tile, tags in flags.items():
            draw_flags(canvas, layout.rooms[tile], tags)
        return canvas

    def _header(self) -> None:
        world = self.world
        if self.news.mover is not None and not self.subject.view.over:
            self._headline(self.news.mover, self.news.deed, WIDTH - 2 * MARGIN - 12)
            return
        day = f"Day {world.day} of {DAYS}" if world.dealt else "Set-up"
        when = label("Game over" if self.subject.view.over else day, GOLD, _DAY)
        stamp(self.canvas, when, (WIDTH - MARGIN - 6, _HEADLINE_Y), "rm")
        room = WIDTH - when.width - 2 * MARGIN - 40
        if self.winners:
            self._headline(self.winners[0], "wins!", room)
        else:
            title = label(self.position.pack.dungeons[world.dungeon].name, GOLD, TITLE, room)
            stamp(self.canvas, title, (MARGIN + 6, _HEADLINE_Y), "lm")

    def _headline(self, seat: int, deed: str, room: int) -> None:
        """One that needs a second line takes the place of the key."""
        sign = token(seat, 64, self.position.pack.heroes[self.world.heroes[seat].id].icon)
        stamp(self.canvas, sign, (MARGIN + 6, _HEADLINE_Y), "lm")
        text, left, room = f"{self.pieces.names[seat]} {deed}", MARGIN + 82, room - 76
        style = _HEADLINE if _HEADLINE.width(text) <= room else _LONG_HEADLINE
        lines = caption_lines(text, style, room)
        if lines[1:]:
            self.canvas.paste(INK, (0, _HEADLINE_Y + 34, WIDTH, HEADER))
        for index, line in enumerate(lines):
            words = label(line, WHITE, style, room)
            stamp(self.canvas, words, (left, _HEADLINE_Y + 52 * index), "lm")

    def _hero(self, seat: int, tile: int) -> None:
        canvas, layout = self.canvas, self.layout
        won, awaited = seat in self.winners, seat in self.subject.view.awaited
        if won or awaited:
            stamp(canvas, halo(ROOM, GOLD if won else WHITE), layout.rooms[tile])
        stamp(canvas, self.pieces.figure(seat), layout.stand(tile))
        for scorer, old, new in self.news.scores:
            if scorer == seat and not self.winners and not self.world.ring[tile]:
                stamp(canvas, score_chip(new - old), layout.last_line(tile))
        if won or awaited:
            word = badge("WON", GOLD) if won else badge("NEXT", WHITE)
            stamp(canvas, word, layout.corner(tile), "lt")

    def _mark_new_cards(self) -> None:
        trail = self.world.trail
        for tile, placed in enumerate(self.world.ring):
            if placed and trail and placed.number > trail.dealt:
                stamp(self.canvas, badge("NEW", HERB), self.layout.corner(tile), "lt")
