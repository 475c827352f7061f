"""How a turn looks in motion: cards and heroes strike, and cards are claimed and arrive."""

import math
from collections import Counter
from collections.abc import Hashable, Sequence
from functools import lru_cache

from render.kingdom.board.layout import CENTRE
from render.kingdom.board.stage import Stage
from render.kingdom.cards.rooms import halo
from render.kingdom.cards.signs import KIND_STYLES, badge, card_art, change_chip, token_sign
from render.kingdom.theme import PLATE, ROOM
from render.kit.arrows import Stroke
from render.kit.boxes import box_sprite
from render.kit.colours import GOLD, INK, PAPER, WHITE, readable_on
from render.kit.painter import Turn
from render.kit.scene import Scene
from render.kit.seats import seat_colour, token
from render.kit.sprites import Point, Sprite, bearing
from rules.core.engine.events import Event, SeatEvent
from rules.kingdom.model import events as ev
from rules.kingdom.model.bound import Position
from rules.kingdom.model.content import DungeonCard, Pack
from rules.kingdom.model.terms import BETWEEN_HEROES, IN_RING, Token, Trigger
from rules.kingdom.model.world import Placed, World
from rules.kingdom.play.happenings import Effect, Happening, by_turn, happenings
from rules.kingdom.text.events import EventWriter

_UNSHOWN = (ev.Discarded, ev.Reshuffled, ev.DayEnded)
_SIGN = 96
_PEEK_ARROW, _PEEK_ARROW_CLEARANCE = Stroke(WHITE, INK, 12, 26, dots=26), 64
_CHIP_REACH, _CHIP_CLEARANCE = PLATE[0] / 2 + 26, 96


@lru_cache(maxsize=32)
def _miniature(card: DungeonCard) -> Sprite:
    colour = KIND_STYLES[card.kind].colour
    art = card_art(card, _SIGN - 28, readable_on(colour))
    return bearing(box_sprite((_SIGN, _SIGN), colour, PAPER, 4), art)


class TurnAnimator:
    """A beat for each thing that happened, with its caption and its marks."""

    def __init__(self, pack: Pack, before: World, turn: Turn[World]) -> None:
        self.stage, self.pack = Stage(pack, before, turn.after.names), pack
        self.world, self.layout, self.scene = self.stage.world, self.stage.layout, self.stage.scene
        self.after = turn.after.view.world
        after = Position(self.after, pack)
        self.happenings = happenings(after, turn.records)
        self.writer = EventWriter(after, self.stage.pieces.names, viewer=None)

    def play(self) -> Scene:
        waiting: list[Event] = []
        told = ((each, turn) for turn in by_turn(self.happenings) for each in turn)
        for happening, turn in told:
            waiting += happening.events
            caption = self.writer.caption(happening, turn)
            if not caption or isinstance(happening.events[0], _UNSHOWN):
                continue
            self.stage.show(happening.before)
            with self.scene.beat(caption, self._sign(happening)):
                for event in waiting:
                    self.stage.move(event)
                    self._fly_cards(event, happening)
                if happening.trigger is Trigger.JUMP:
                    self.stage.reach_rival(happening)
                if isinstance(happening.events[0], Effect):
                    self._strike(happening)
                elif isinstance(peek := happening.events[0], ev.Peeked):
                    self._show_peek(peek)
                self.stage.show(happening.after)
                self._mark_points(happening)
                self._mark_extras(happening)
            waiting = []
        return self.scene

    def _sign(self, happening: Happening) -> Sprite | None:
        first = happening.events[0]
        if isinstance(first, Effect) and first.source in self.pack.cards:
            return _miniature(self.pack.cards[first.source])
        if isinstance(first, ev.Refilled | ev.Escaped):
            return _miniature(self.pack.cards[first.card])
        if not isinstance(first, SeatEvent):
            return None
        # An effect's seat is whoever suffers it, and the sign is of whoever caused it.
        caused = isinstance(first, Effect) and happening.trigger in BETWEEN_HEROES
        seat = happening.mover if caused and happening.mover is not None else first.seat
        return token(seat, _SIGN, self.pack.heroes[self.world.heroes[seat].id].icon)

    def _show_peek(self, peek: ev.Peeked) -> None:
        if peek.seat in self.stage.tiles and peek.other in self.stage.tiles:
            self.scene.mark(halo(ROOM, WHITE), self.layout.rooms[self.stage.tiles[peek.seat]])
            self.scene.mark(halo(PLATE, WHITE), self.stage.plate(peek.other))
            ends = [self.scene.place_of(("hero", seat)) for seat in (peek.seat, peek.other)]
            if math.dist(*ends) > 2 * _PEEK_ARROW_CLEARANCE + _PEEK_ARROW.head:
                self.scene.aim(
                    ends[0], ends[1], _PEEK_ARROW, (_PEEK_ARROW_CLEARANCE, _PEEK_ARROW_CLEARANCE)
                )
            foot = self.layout.last_line(self.stage.tiles[peek.seat])
            self.scene.mark(badge("SEES HAND", seat_colour(peek.seat)), foot)

    def _nearest(self, card: str, seat: int | None) -> int | None:
        """Events name a card and not its copy; the one that acts is the closest to the mover."""
        ring, here = self.world.ring, 0 if seat is None else self.stage.tiles.get(seat, 0)
        tiles = (tile for tile, placed in enumerate(ring) if placed and placed.card == card)
        size = len(ring)
        return min(tiles, key=lambda t: min((t - here) % size, (here - t) % size), default=None)

    def _fly_cards(self, event: Event, happening: Happening) -> None:
        """Cards that leave the ring, change hands or arrive."""
        plate = self.stage.plate
        match event:
            case ev.Claimed(seat, card, tile):
                self.stage.fly(card, self.stage.lift(tile), plate(seat))
                if self.world.hero_at(tile) is None:  # Or the beat would end on a bare tile.
                    self.scene.mark(badge("CLAIMED", seat_colour(seat)), self.layout.rooms[tile])
            case ev.Gave(seat, card, to):
                source = None if happening.events[1:] else self._nearest(card, seat)
                self.stage.fly(
                    card, plate(seat) if source is None else self.stage.lift(source), plate(to)
                )
            case ev.Took(seat, card, victim):
                self.stage.fly(card, plate(victim), plate(seat))
            case ev.Escaped(card) if (source := self._nearest(card, happening.mover)) is not None:
                x, _ = start = self.stage.lift(source)
                self.stage.fly(card, start, (x, 0))
            case ev.Refilled(tile, card):
                if len(happening.events) <= len(self.world.heroes):  # Not the opening deal.
                    self.stage.fly(card, CENTRE, self.layout.rooms[tile])
                self.world.ring[tile] = Placed(card, 0)
                self.stage.show_ring()
                self.scene.mark(halo(ROOM, GOLD), self.layout.rooms[tile])

    def _strike(self, happening: Happening) -> None:
        """Coins and wounds fly between whatever deals them and the plates that count them."""
        changes: Counter[tuple[int, Token]] = Counter()
        for event in happening.events:
            if isinstance(event, ev.Coins | ev.Wounds) and event.seat in self.stage.tiles:
                kind = Token.COIN if isinstance(event, ev.Coins) else Token.WOUND
                changes[event.seat, kind] += event.change
        origin = self._origin(happening)
        if origin is not None:
            # An arrow at whoever loses coins would point against the way that the coins go.
            losers = (seat for seat, change in happening.points.items() if change < 0)
            self._lunge(origin, [seat for seat in losers if changes[seat, Token.COIN] >= 0])
        if origin is not None and happening.trigger in IN_RING:
            self.scene.mark(halo(ROOM, WHITE), self.layout.rooms[origin])
            now = self.after.ring[origin]
            if now and now.card == happening.source:  # Coins may have been left on it.
                self.world.ring[origin] = now
        ends: dict[Hashable, list[Point]] = {}
        for (seat, kind), change in changes.items():
            room = self.scene.place_of(("hero", seat))
            if origin is not None and happening.trigger in IN_RING:
                room = self.layout.rooms[origin]
            plate = self.stage.plate(seat)
            start, end = (room, plate) if change > 0 else (plate, room)
            self.scene.put((seat, kind), token_sign(kind), start)
            ends[seat, kind] = [end]
        self.scene.walk(ends)
        for key in ends:
            self.scene.remove(key)

    def _lunge(self, origin: int, hurt: Sequence[int]) -> None:
        """A hero on that tile, at those on others."""
        there = [seat for seat, tile in self.stage.tiles.items() if tile == origin]
        tiles = [self.stage.tiles[seat] for seat in hurt if self.stage.tiles[seat] != origin]
        if there and tiles:
            # From the corridor, an arrow at a room's middle would cross the card next to it.
            target = self.layout.doorway if there[0] in self.stage.walking else self.layout.interior
            self.scene.strike_boxes(("hero", there[0]), *map(target, tiles))

    def _origin(self, happening: Happening) -> int | None:
        """The tile of the card or hero whose ability it is."""
        if happening.trigger in IN_RING:
            return self._nearest(happening.source, happening.mover)
        if happening.trigger in BETWEEN_HEROES and happening.mover is not None:
            return self.stage.tiles.get(happening.mover)
        return None

    def _mark_points(self, happening: Happening) -> None:
        """In the corridor beside the score, or on the plate's other side if a figure is there."""
        figures = [self.scene.place_of(("hero", seat)) for seat in self.stage.walking]
        for seat, change in happening.points.items():
            x, y = self.stage.plate(seat)
            hides = any(math.dist(at, (x + _CHIP_REACH, y)) < _CHIP_CLEARANCE for at in figures)
            self.scene.mark(halo(PLATE, WHITE), (x, y))
            self.scene.mark(change_chip(change), (x - _CHIP_REACH if hides else x + _CHIP_REACH, y))

    def _mark_extras(self, happening: Happening) -> None:
        """Extra cards and turns score nothing, so they are named at the foot of the hero's tile."""
        words: dict[int, list[str]] = {}
        for event in happening.events:
            if isinstance(event, ev.EarnedCards) and event.count:
                words.setdefault(event.seat, []).append(f"DRAW {event.count}")
            elif isinstance(event, ev.EarnedTurn):
                words.setdefault(event.seat, []).append("GO AGAIN")
        for seat in words.keys() & self.stage.tiles.keys():
            x, y = self.layout.rooms[self.stage.tiles[seat]]
            for row, text in enumerate(reversed(words[seat])):
                sign = badge(text, seat_colour(seat))
                self.scene.mark(sign, (x, y + ROOM[1] / 2 - (row + 0.6) * sign.height))
