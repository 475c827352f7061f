"""The whole table in one picture."""

from collections.abc import Sequence

from PIL import Image

from render.kingdom.board.corridor import draw_corridor
from render.kingdom.board.flags import OVER_ART, draw_flags, tags_by_tile
from render.kingdom.board.heading import draw_heading
from render.kingdom.board.layout import BAND, LINES, ROOM, TEXT_LEFT, TEXT_WIDTH, layout_for
from render.kingdom.board.plates import draw_plates
from render.kingdom.board.scenery import mood_of, scenery
from render.kingdom.cards.rooms import HALO, card_room, empty_room, halo, hero_room
from render.kingdom.cards.shorthand import clauses
from render.kingdom.cards.signs import HERB, kind_sign, tag
from render.kit.colours import GOLD, PAPER, WHITE, mix
from render.kit.painter import Subject
from render.kit.seats import seat_colour, token
from render.kit.spelling import player_name
from render.kit.sprites import Point, Sprite, row, stamp
from render.kit.text import BOLD, PLAIN, Style, label
from rules.core.engine.events import Event
from rules.core.text.grammar import count
from rules.kingdom.model.events import Claimed, Played
from rules.kingdom.model.world import Placed, Table, World
from rules.kingdom.play.movement import stops

_NEW = Style(size=28)
_WORDS = TEXT_WIDTH - 4


def _last_claims(events: Sequence[Event], seat: int) -> list[str]:
    claims: list[str] = []
    for event in events:
        if isinstance(event, Played):
            claims = []
        elif isinstance(event, Claimed) and event.seat == seat:
            claims.append(event.card)
    return claims


class Board:
    """One picture in the making. With `chooser`, it shows the ring as that seat will meet it."""

    def __init__(
        self, table: Table, subject: Subject[World], winners: Sequence[int], chooser: int | None
    ) -> None:
        self.table, self.subject, self.winners, self.chooser = table, subject, winners, chooser
        self.world = world = table.world
        self.names = [player_name(name, seat) for seat, name in enumerate(subject.names)]
        self.layout = layout_for(len(world.ring), len(world.heroes))
        self.mood = mood_of(world.dungeon)
        # Every answer to a trade leaves the move the same, so its letters would point at nothing.
        trading = any(ask.incidental for ask in subject.view.masked.open_questions())
        self.tags = tags_by_tile(() if trading else subject.marks, table)
        dungeon = table.pack.dungeons[world.dungeon]
        self.canvas = scenery(self.layout, self.mood, dungeon).convert("RGB")

    def draw(self) -> Image.Image:
        canvas, view = self.canvas, self.subject.view
        draw_heading(canvas, view)
        draw_plates(canvas, self.layout, self.table, view, self.names, self.winners)
        for tile, placed in enumerate(self.world.ring):
            corner, seat = self.layout.room(tile), self.world.hero_at(tile)
            tags = self.tags.get(tile, [])
            if placed:
                self._card(corner, placed, seat, len(tags))
            elif seat is not None:
                self._hero(corner, seat, flagged=bool(tags))
            else:
                stamp(canvas, empty_room(self.mood.floor), corner, "lt")
            if tags:
                draw_flags(canvas, corner, tags, on_card=bool(placed) or seat is None)
        self._tag_new_cards()
        # The last path would read as one of the choices, unless it is the move being decided.
        trail = not self.tags or self.world.turn.action is not None
        draw_corridor(canvas, self.layout, self.world, trail=trail)
        return canvas

    def _tag_new_cards(self) -> None:
        """After all the rooms, since a tag reaches into the gap where highlights go."""
        trail = self.world.trail
        for tile, placed in enumerate(self.world.ring):
            if placed and trail and placed.number > trail.dealt:
                left, top = self.layout.room(tile)
                stamp(self.canvas, tag("NEW", HERB, _NEW), (left + ROOM[0] - 6, top), "rm")

    def _card(self, corner: Point, placed: Placed, visitor: int | None, flags: int) -> None:
        (left, top), table = corner, self.table
        card = table.pack.cards[placed.card]
        stop = card.stop if self.chooser is None else stops(table, self.chooser, placed.card)
        triggers = clauses(table, card, stop=stop) if flags <= OVER_ART else None
        room = card_room(card, triggers, placed.coins, art=visitor is None and not flags)
        stamp(self.canvas, room, corner, "lt")
        if visitor is not None:
            emblem = table.pack.heroes[self.world.heroes[visitor].id].icon
            stamp(self.canvas, halo(ROOM, seat_colour(visitor)), (left - HALO, top - HALO), "lt")
            stamp(self.canvas, token(visitor, 72, emblem), (left + BAND / 2 + 2, top + 38))

    def _hero(self, corner: Point, seat: int, *, flagged: bool) -> None:
        left, top = corner
        hero = self.table.pack.heroes[self.world.heroes[seat].id]
        stamp(self.canvas, hero_room(seat, hero), corner, "lt")
        news = None if flagged else self._news(seat)
        x, y = left + TEXT_LEFT + 4, top + (34 if news or flagged else 56)
        stamp(self.canvas, label(self.names[seat], WHITE, BOLD, _WORDS), (x, y), "lm")
        tint = mix(seat_colour(seat), WHITE, 0.75)
        stamp(self.canvas, label(hero.name, tint, PLAIN, _WORDS), (x, y + 41), "lm")
        won = seat in self.winners
        if won or seat in self.subject.view.awaited:
            stamp(self.canvas, halo(ROOM, GOLD if won else WHITE), (left - HALO, top - HALO), "lt")
        if news:
            stamp(self.canvas, news, (x, top + LINES[2]), "lm")

    def _news(self, seat: int) -> Sprite | None:
        if seat in self.winners:
            return tag("WINNER", GOLD)
        if seat in self.subject.view.awaited:
            return tag("TO PLAY", WHITE)
        claims = _last_claims(self.subject.events, seat)
        if len(claims) > 1:
            return label(f"took {count(len(claims), 'card')}", PAPER, PLAIN)
        if claims:
            card = self.table.pack.cards[claims[0]]
            name = label(f"+ {card.name}", PAPER, PLAIN, _WORDS)
            sign = kind_sign(card.kind, 36, rim=WHITE)
            return row([name, sign], 6) if name.width + 42 <= _WORDS else name
        return None
