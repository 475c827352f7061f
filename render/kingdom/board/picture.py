"""The whole table in one picture."""

from collections.abc import Sequence

from PIL import Image

from render.kingdom import theme
from render.kingdom.board.corridor import draw_corridor
from render.kingdom.board.flags import OVER_ART, draw_flags, tags_by_tile
from render.kingdom.board.layout import layout_for
from render.kingdom.board.scenery import scenery
from render.kingdom.cards import signs
from render.kingdom.cards.rooms import banner, card_room, empty_room, hero_room, highlight
from render.kingdom.cards.shorthand import segments
from render.kingdom.theme import MARGIN, PLATE, ROOM, SIGN_WIDTH, TITLE
from render.kit.boxes import draw_box
from render.kit.colours import GOLD, INK, PAPER, WHITE, Colour, mix
from render.kit.icons import icon
from render.kit.painter import Painter, Subject
from render.kit.seats import seat_colour, token
from render.kit.sprites import WIDTH, Point, Size, Sprite, middle_of, row, stamp
from render.kit.text import BOLD, PLAIN, Style, label, number_label, player_name
from rules.core.engine.events import Event
from rules.core.text.grammar import count
from rules.kingdom.model.content import Pack
from rules.kingdom.model.events import Claimed, Played
from rules.kingdom.model.terms import DAYS
from rules.kingdom.model.world import Placed, World
from rules.kingdom.play.movement import stops
from rules.kingdom.play.scoring import shown_scores

_NEW = Style(size=28)
_WORDS = theme.TEXT_WIDTH - 4
_SCORE_WIDTH = 116
_NAME_LEFT = 104
_NAME_WIDTH = PLATE[0] - _NAME_LEFT - _SCORE_WIDTH - 24
_BRIGHT_BLOOD: Colour = (255, 92, 92)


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
        self, painter: Painter[World, Pack], subject: Subject[World], chooser: int | None
    ) -> None:
        self.subject, self.chooser, self.winners = subject, chooser, painter.winners(subject)
        self.position = position = painter.game.position(subject.view)
        self.world = world = position.world
        self.names = [player_name(name, seat) for seat, name in enumerate(subject.names)]
        self.layout = layout_for(len(world.ring), len(world.heroes))
        self.decor = theme.decor_of(world.dungeon)
        # Every answer to a trade leaves the move the same, so its letters would point at nothing.
        trading = any(question.incidental for question in subject.view.masked.open_questions())
        self.tags = tags_by_tile(() if trading else subject.marks, position)
        dungeon = position.pack.dungeons[world.dungeon]
        self.canvas = scenery(self.layout, self.decor, dungeon).convert("RGB")

    def draw(self) -> Image.Image:
        canvas, view = self.canvas, self.subject.view
        self._day()
        for seat, score in enumerate(shown_scores(self.position, over=view.over)):
            self._plate(seat, score)
        for tile, placed in enumerate(self.world.ring):
            corner, standing = self.layout.room(tile), self.world.hero_at(tile)
            tags = self.tags.get(tile, [])
            if placed:
                self._card(corner, placed, standing, len(tags))
            elif standing is not None:
                self._hero(corner, standing, flagged=bool(tags))
            else:
                stamp(canvas, empty_room(self.decor.floor), corner, "lt")
            if tags:
                draw_flags(canvas, corner, tags, on_card=bool(placed) or standing is None)
        self._mark_new_cards()
        # The last path would read as one of the choices, unless it is the move being decided.
        trail = not self.tags or self.world.turn.action is not None
        draw_corridor(canvas, self.layout, self.world, trail=trail)
        return canvas

    def _day(self) -> None:
        """Beside the top room: the day, and a sun for each one that has dawned."""
        world, x = self.world, WIDTH - MARGIN - SIGN_WIDTH / 2
        day = f"Day {world.day} of {DAYS}" if world.dealt else "Set-up"
        words = "Game over" if self.subject.view.over else day
        stamp(self.canvas, label(words, GOLD, TITLE, SIGN_WIDTH - 36), (x, MARGIN + 44))
        for number in range(1, DAYS + 1):
            sun = signs.sun(risen=world.dealt > 0 and number <= world.day)
            stamp(self.canvas, sun, (x + (number - (DAYS + 1) / 2) * 72, MARGIN + 101))

    def _plate(self, seat: int, score: int) -> None:
        """Below the ring: a player's score, coins, wounds and cards in hand."""
        canvas, hero, won = self.canvas, self.world.heroes[seat], seat in self.winners
        (left, top), face = self.layout.plate(seat), self.position.pack.heroes[hero.id]
        stamp(canvas, banner(seat, PLATE), (left, top), "lt")
        emblem = token(seat, 84, "crown" if won else face.icon)
        stamp(canvas, emblem, (left + 54, top + PLATE[1] / 2))
        self._highlight_seat(seat, (left, top), PLATE)
        right, ground = left + PLATE[0] - 12, GOLD if won else PAPER
        box = right - _SCORE_WIDTH, top + 12, right, top + PLATE[1] - 12
        draw_box(canvas, box, ground, ground, radius=8)
        stamp(canvas, number_label(score, INK, 72, _SCORE_WIDTH - 12), middle_of(box))
        x, y = left + _NAME_LEFT, top + 79
        stamp(canvas, label(self.names[seat], WHITE, BOLD, _NAME_WIDTH), (x, top + 33), "lm")
        if not self.world.dealt:  # Nothing to count yet, and a hero may not be in the ring.
            stamp(canvas, label(face.name, PAPER, PLAIN, _NAME_WIDTH), (x, y), "lm")
            return
        tokens = ((signs.coin(), hero.coins), (signs.wound(34, _BRIGHT_BLOOD), hero.wounds))
        for index, (sign, number) in enumerate(tokens):
            stamp(canvas, sign, (x + 16 + index * 96, y))
            stamp(canvas, number_label(number, WHITE, 40, 52), (x + 36 + index * 94, y), "lm")
        pitch = min(27, 54 / max(len(hero.hand) - 1, 1))
        for index in range(len(hero.hand)):
            stamp(canvas, signs.card_back(), (x + 202 + index * pitch, y))
        if won:
            stamp(canvas, icon("trophy", 40, GOLD), (x + 228, y))

    def _highlight_seat(self, seat: int, corner: Point, size: Size) -> None:
        if seat in self.winners or seat in self.subject.view.awaited:
            highlight(self.canvas, corner, size, GOLD if seat in self.winners else WHITE)

    def _mark_new_cards(self) -> None:
        """After all the rooms, since a badge reaches into the gap where highlights go."""
        trail = self.world.trail
        for tile, placed in enumerate(self.world.ring):
            if placed and trail and placed.number > trail.dealt:
                left, top = self.layout.room(tile)
                badge = signs.badge("NEW", theme.HERB, _NEW)
                stamp(self.canvas, badge, (left + ROOM[0] - 6, top), "rm")

    def _card(self, corner: Point, placed: Placed, visitor: int | None, flags: int) -> None:
        (left, top), position = corner, self.position
        card = position.pack.cards[placed.card]
        stop = card.stop if self.chooser is None else stops(position, self.chooser, placed.card)
        triggers = segments(position, card, stop=stop) if flags <= OVER_ART else None
        room = card_room(card, triggers, placed.coins, art=visitor is None and not flags)
        stamp(self.canvas, room, corner, "lt")
        if visitor is not None:
            emblem = position.pack.heroes[self.world.heroes[visitor].id].icon
            highlight(self.canvas, corner, ROOM, seat_colour(visitor))
            stamp(self.canvas, token(visitor, 72, emblem), (left + theme.BAND / 2 + 2, top + 38))

    def _hero(self, corner: Point, seat: int, *, flagged: bool) -> None:
        left, top = corner
        hero = self.position.pack.heroes[self.world.heroes[seat].id]
        stamp(self.canvas, hero_room(seat, hero), corner, "lt")
        news = None if flagged else self._news(seat)
        x, y = left + theme.TEXT_LEFT + 4, top + (34 if news or flagged else 56)
        stamp(self.canvas, label(self.names[seat], WHITE, BOLD, _WORDS), (x, y), "lm")
        tint = mix(seat_colour(seat), WHITE, 0.75)
        stamp(self.canvas, label(hero.name, tint, PLAIN, _WORDS), (x, y + 41), "lm")
        self._highlight_seat(seat, corner, ROOM)
        if news:
            stamp(self.canvas, news, (x, top + theme.LINES[2]), "lm")

    def _news(self, seat: int) -> Sprite | None:
        if seat in self.winners:
            return signs.badge("WINNER", GOLD)
        if seat in self.subject.view.awaited:
            return signs.badge("TO PLAY", WHITE)
        claims = _last_claims(self.subject.events, seat)
        if len(claims) > 1:
            return label(f"took {count(len(claims), 'card')}", PAPER, PLAIN)
        if claims:
            card = self.position.pack.cards[claims[0]]
            name = label(f"+ {card.name}", PAPER, PLAIN, _WORDS)
            sign = signs.kind_sign(card.kind, 36, rim=WHITE)
            return row([name, sign], 6) if name.width + 42 <= _WORDS else name
        return None
