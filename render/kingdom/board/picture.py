"""The whole table in one picture."""

from PIL import Image

from render.kingdom.board.corridor import draw_numbers, draw_trail
from render.kingdom.board.flags import draw_flags, draw_seat_flag, flagged_seats, flagged_tiles
from render.kingdom.board.news import news_of
from render.kingdom.board.pieces import Pieces
from render.kingdom.cards.rooms import EMBLEM, halo
from render.kingdom.cards.signs import badge, score_chip
from render.kingdom.theme import HERB, MARGIN, PLATE, ROOM, TITLE
from render.kit.colours import GOLD, WHITE
from render.kit.page import WIDTH, finished
from render.kit.painter import Painter, Subject
from render.kit.seats import token
from render.kit.sprites import corner_of, stamp
from render.kit.text import Style, label, sentence, shortened
from rules.core.engine.choices import Choice
from rules.kingdom.model.content import Pack
from rules.kingdom.model.terms import DAYS
from rules.kingdom.model.world import World
from rules.kingdom.play.actions import CardPlay
from rules.kingdom.play.claiming import RingCard
from rules.kingdom.play.movement import Gift
from rules.kingdom.text.summary import ranked_scores

_HEADLINE = Style(size=42)
_LEFT, _HEADLINE_Y = MARGIN + 6, 40
_LONGEST_NAME = 190
_NEW_LIFT = 8
"""Clears the sign of its kind on a card whose words leave little art."""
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
        self.layout, self.canvas = self.pieces.layout, self.pieces.backdrop(small=subject.small)
        self.news = news_of(self.position, subject.events, self.pieces.names)

    def draw(self) -> Image.Image:
        canvas, world, layout = self.canvas, self.world, self.layout
        self._header()
        scores = ranked_scores(self.position, over=self.subject.view.over)
        places = {seat: layout.plate(place) for place, seat in enumerate(scores)}
        plates = (
            (
                self.pieces.plate(seat, world.heroes[seat], scores[seat], won=seat in self.winners),
                at,
            )
            for seat, at in places.items()
        )
        for sprite, at in (*plates, *map(self.pieces.room, range(layout.tiles))):
            canvas.paste(sprite, corner_of(sprite, at))
        flags = flagged_tiles(self.subject, self.position)
        # The last path would read as one of the choices, unless it is the move being decided.
        if not flags or world.turn.action is not None:
            draw_trail(canvas, layout, world)
        if not world.dealt or any(map(_names_a_tile, self.subject.choices)):
            draw_numbers(canvas, layout)
        for seat, hero in enumerate(world.heroes):
            if hero.tile is not None:
                self._hero(seat, hero.tile, flagged=hero.tile in flags)
            elif seat in self.subject.view.awaited:
                stamp(canvas, halo(PLATE, WHITE), places[seat])
        if not flags:
            self._mark_new_cards()
        for tile, tags in flags.items():
            draw_flags(canvas, layout.rooms[tile], tags)
        for seat, tag in flagged_seats(self.subject).items():
            draw_seat_flag(canvas, layout.plate(seat), tag)
        return finished(canvas)

    def _header(self) -> None:
        world = self.world
        if self.news.mover is not None and not self.subject.view.over:
            # A post may tell several turns, and its board shows only the last.
            lead = label("Last turn:", GOLD, _HEADLINE)
            stamp(self.canvas, lead, (_LEFT, _HEADLINE_Y), "lm")
            self._headline(self.news.mover, self.news.deed, _LEFT + lead.width + 14, WIDTH - _LEFT)
            return
        day = f"Day {world.day} of {DAYS}" if world.dealt else "Set-up"
        when = label("Game over" if self.subject.view.over else day, GOLD, _DAY)
        stamp(self.canvas, when, (WIDTH - _LEFT, _HEADLINE_Y), "rm")
        room = WIDTH - when.width - 2 * MARGIN - 40
        if self.winners:
            self._headline(self.winners[0], "wins!", _LEFT, _LEFT + room)
        else:
            title = label(self.position.pack.dungeons[world.dungeon].name, GOLD, TITLE, room)
            stamp(self.canvas, title, (_LEFT, _HEADLINE_Y), "lm")

    def _headline(self, seat: int, deed: str, left: int, right: int) -> None:
        sign = token(seat, EMBLEM, self.position.pack.heroes[self.world.heroes[seat].id].icon)
        stamp(self.canvas, sign, (left, _HEADLINE_Y), "lm")
        left += EMBLEM + 10
        name = shortened(self.pieces.names[seat], _HEADLINE, _LONGEST_NAME)
        words = sentence(f"{name} {deed}", WHITE, _HEADLINE, right - left)
        stamp(self.canvas, words, (left, _HEADLINE_Y), "lm")

    def _hero(self, seat: int, tile: int, *, flagged: bool) -> None:
        """Flags take the place of the highlight and its badge."""
        canvas, layout, view = self.canvas, self.layout, self.subject.view
        won, awaited = seat in self.winners, seat in view.awaited and not flagged
        if won or awaited:
            stamp(canvas, halo(ROOM, GOLD if won else WHITE), layout.rooms[tile])
        if flagged and self.world.ring[tile]:  # On the card, the flags would hide the figure.
            stamp(canvas, self.pieces.walker(seat), layout.node(tile))
        else:
            stamp(canvas, self.pieces.figure(seat), layout.stand(tile))
        for scorer, old, new in self.news.scores:
            if scorer == seat and not self.winners and not self.world.ring[tile]:
                stamp(canvas, score_chip(new - old), layout.last_line(tile))
        if won or awaited:
            word = "WON" if won else "YOU" if seat == view.seat else "NEXT"
            stamp(canvas, badge(word, GOLD if won else WHITE), layout.corner(tile), "lt")

    def _mark_new_cards(self) -> None:
        trail = self.world.trail
        for tile, placed in enumerate(self.world.ring):
            if placed and trail and placed.number > trail.dealt:
                x, y = self.layout.corner(tile)
                stamp(self.canvas, badge("NEW", HERB), (x, y - _NEW_LIFT), "lt")
