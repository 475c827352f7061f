"""How a turn looks in motion: the hero walks, cards strike, are claimed and arrive."""

import math
from collections import Counter
from collections.abc import Hashable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from render.kingdom.board.corridor import Leg, leg_piece, route
from render.kingdom.board.layout import CENTRE, Piece
from render.kingdom.board.pieces import Pieces
from render.kingdom.cards.rooms import halo
from render.kingdom.cards.signs import KIND_STYLES, change_chip, token_sign
from render.kingdom.theme import PLATE, ROOM
from render.kit.boxes import box_sprite
from render.kit.colours import GOLD, PAPER, WHITE, readable_on
from render.kit.icons import icon
from render.kit.painter import Turn
from render.kit.scene import Scene
from render.kit.seats import seat_colour, token
from render.kit.sprites import Point, Sprite, bearing
from rules.core.engine.events import Event, SeatEvent
from rules.kingdom.model import events as ev
from rules.kingdom.model.bound import Position
from rules.kingdom.model.content import DungeonCard, Pack
from rules.kingdom.model.terms import BETWEEN_HEROES, IN_RING, Token, Trigger, Way
from rules.kingdom.model.world import Placed, World
from rules.kingdom.play.happenings import Effect, Happening, Holdings, by_turn, happenings
from rules.kingdom.text.events import EventWriter

_UNSHOWN = (ev.Discarded, ev.Reshuffled, ev.DayEnded)
_SIGN = 96
_CHIP_REACH, _CHIP_CLEARANCE = PLATE[0] / 2 + 26, 96
_FLYING = "card in flight"


@lru_cache(maxsize=32)
def _miniature(card: DungeonCard) -> Sprite:
    colour = KIND_STYLES[card.kind].colour
    art = icon(card.icon, _SIGN - 28, readable_on(colour))
    return bearing(box_sprite((_SIGN, _SIGN), colour, PAPER, 4), art)


class Script:
    """Follows the records on a copy of the earlier world, and keeps the scene's pieces in step."""

    def __init__(self, pack: Pack, before: World, turn: Turn[World]) -> None:
        heroes = [replace(hero) for hero in before.heroes]
        self.world, self.pack = replace(before, heroes=heroes, ring=list(before.ring)), pack
        self.pieces = Pieces(Position(self.world, pack), turn.after.names, chooser=None)
        self.layout, self.scene = self.pieces.layout, Scene(self.pieces.backdrop())
        self.after = turn.after.view.world
        after = Position(self.after, pack)
        self.happenings = happenings(after, turn.records)
        self.writer = EventWriter(after, self.pieces.names, viewer=None)
        self.way = (before.trail and before.trail.way) or Way.CLOCKWISE
        self.tiles = {seat: hero.tile for seat, hero in enumerate(heroes) if hero.tile is not None}
        """Where each figure is shown, which in the middle of a move is not its hero's tile."""
        self.walking: set[int] = set()
        """The seats whose figures are in the corridor."""
        self.jumping: dict[int, int] = {}
        """For a figure in the middle of a step, the tile of the rival whom it has reached."""
        self.shown: dict[Hashable, Sprite] = {}

    def play(self) -> Scene:
        waiting: list[Event] = []
        told = ((each, turn) for turn in by_turn(self.happenings) for each in turn)
        for happening, turn in told:
            waiting += happening.events
            caption = self.writer.caption(happening, turn)
            if not caption or isinstance(happening.events[0], _UNSHOWN):
                continue
            self._show(happening.before)
            with self.scene.beat(caption, self._sign(happening)):
                for event in waiting:
                    self._move(event)
                    self._carry(event, happening)
                if happening.trigger is Trigger.JUMP:
                    self._reach_rival(happening)
                if isinstance(happening.events[0], Effect):
                    self._strike(happening)
                elif isinstance(peek := happening.events[0], ev.Peeked):
                    self._look(peek)
                self._show(happening.after)
                self._mark_points(happening)
            waiting = []
        return self.scene

    def _put(self, key: Hashable, piece: Piece) -> bool:
        """Only if it looks different, so that a frame holds no more than has changed."""
        if self.shown.get(key) is piece[0]:
            return False
        self.shown[key] = piece[0]
        self.scene.put(key, *piece)
        return True

    def _show(self, holdings: Holdings) -> None:
        for seat, hero in enumerate(holdings.position.world.heroes):
            self.world.heroes[seat].pile = hero.pile  # Some change what the ring's cards deal.
            self._put(("plate", seat), self.pieces.plate(seat, hero, holdings.scores[seat]))
        self._show_ring()

    def _show_ring(self) -> None:
        fresh = {t for t in range(self.layout.tiles) if self._put(("room", t), self.pieces.room(t))}
        for seat, tile in self.tiles.items():
            settled = self.world.heroes[seat].tile == tile and not self.world.ring[tile]
            if settled and (tile in fresh or seat in self.walking):
                self.walking.discard(seat)
                self.jumping.pop(seat, None)
                self.scene.put(("hero", seat), self.pieces.figure(seat), self.layout.stand(tile))
            elif not settled and (fresh or seat not in self.walking):
                self.walking.add(seat)
                door = self.layout.node(self.jumping.get(seat, tile))
                self.scene.put(("hero", seat), self.pieces.walker(seat), door)

    def _sign(self, happening: Happening) -> Sprite | None:
        first = happening.events[0]
        if isinstance(first, Effect) and first.source in self.pack.cards:
            return _miniature(self.pack.cards[first.source])
        if isinstance(first, ev.Refilled | ev.Escaped):
            return _miniature(self.pack.cards[first.card])
        if not isinstance(first, SeatEvent):
            return None
        ids = [hero.id for hero in self.world.heroes]
        by_hero = isinstance(first, Effect) and first.source in ids
        seat = ids.index(happening.source) if by_hero else first.seat
        return token(seat, _SIGN, self.pack.heroes[ids[seat]].icon)

    def _move(self, event: Event) -> None:
        heroes = self.world.heroes
        match event:
            case ev.Played(way=Way() as way) | ev.Steered(way=way):
                self.way = way
            case ev.Entered(seat, tile):
                self._walk(seat, tile)
            case ev.Landed(seat, tile) | ev.Halted(seat, tile):
                if self.tiles.get(seat) != tile:
                    self._walk(seat, tile)
                heroes[seat].tile = tile
            case ev.HeroPlaced(seat, tile):
                heroes[seat].tile = self.tiles[seat] = tile
                self.scene.arrive(
                    ("hero", seat), self.pieces.figure(seat), CENTRE, self.layout.stand(tile)
                )
            case ev.Switched(seat, other, tile):
                self._leap(seat, {seat: tile, other: self.tiles[seat]})
            case ev.Tumbled(seat, _, tile):
                ring = self.world.ring
                ring[self.tiles[seat]], ring[tile] = ring[tile], None
                self._leap(seat, {seat: tile})

    def _advance(self, seat: int, end: int) -> None:
        self.world.heroes[seat].tile = None
        self._show_ring()
        rest = Leg(self.jumping.pop(seat, self.tiles[seat]), end, self.way.step)
        self.scene.walk({("hero", seat): [*route(self.layout, rest), self.layout.node(end)]})

    def _reach_rival(self, happening: Happening) -> None:
        """No event tells of a jump, but its effects name the rival."""
        mover = happening.mover
        seats = (event.seat for event in happening.events if isinstance(event, SeatEvent))
        rival = next((seat for seat in seats if seat != mover), None)
        if mover is None or rival is None or self.jumping.get(mover) == self.tiles[rival]:
            return
        tile = self.jumping.get(mover, self.tiles[mover])
        for _ in self.world.ring:
            tile = self.world.next_tile(tile, self.way)
            if self.world.ring[tile]:
                return
            if tile == self.tiles[rival]:
                self._advance(mover, tile)
                self.jumping[mover] = tile
                return

    def _walk(self, seat: int, end: int) -> None:
        self._advance(seat, end)
        leg = Leg(self.tiles[seat], end, self.way.step)
        self.tiles[seat] = end
        self.scene.put(leg, *leg_piece(self.layout, leg, seat_colour(seat)))
        self.scene.put(("hero", seat), self.pieces.walker(seat))  # Over its arrow.

    def _leap(self, mover: int, ends: dict[int, int]) -> None:
        for seat in ends:
            self.world.heroes[seat].tile = None
        self._show_ring()
        self.scene.walk({("hero", seat): [self.layout.node(end)] for seat, end in ends.items()})
        leg = Leg(self.tiles[mover], ends[mover], 0)
        self.scene.put(leg, *leg_piece(self.layout, leg, seat_colour(mover)))
        for seat, end in ends.items():
            self.world.heroes[seat].tile = self.tiles[seat] = end

    def _look(self, peek: ev.Peeked) -> None:
        if peek.seat in self.tiles and peek.other in self.tiles:
            self.scene.mark(halo(ROOM, WHITE), self.layout.rooms[self.tiles[peek.seat]])
            self.scene.mark(halo(PLATE, WHITE), self.layout.plate(peek.other))
            self._lunge(self.tiles[peek.seat], [peek.other])

    def _nearest(self, card: str, seat: int | None) -> int | None:
        """Events name a card and not its copy; the one that acts is the closest to the mover."""
        ring, here = self.world.ring, 0 if seat is None else self.tiles.get(seat, 0)
        tiles = (tile for tile, placed in enumerate(ring) if placed and placed.card == card)
        size = len(ring)
        return min(tiles, key=lambda t: min((t - here) % size, (here - t) % size), default=None)

    def _carry(self, event: Event, happening: Happening) -> None:
        """Cards that leave the ring, change hands or arrive."""
        plate = self.layout.plate
        match event:
            case ev.Claimed(seat, card, tile):
                self._fly(card, self._lift(tile), plate(seat))
            case ev.Gave(seat, card, to):
                source = None if happening.events[1:] else self._nearest(card, seat)
                self._fly(card, plate(seat) if source is None else self._lift(source), plate(to))
            case ev.Took(seat, card, victim):
                self._fly(card, plate(victim), plate(seat))
            case ev.Escaped(card) if (source := self._nearest(card, happening.mover)) is not None:
                x, _ = start = self._lift(source)
                self._fly(card, start, (x, 0))
            case ev.Refilled(tile, card):
                if len(happening.events) <= len(self.world.heroes):  # Not the opening deal.
                    self._fly(card, CENTRE, self.layout.rooms[tile])
                self.world.ring[tile] = Placed(card, 0)
                self._show_ring()
                self.scene.mark(halo(ROOM, GOLD), self.layout.rooms[tile])

    def _lift(self, tile: int) -> Point:
        self.world.ring[tile] = None
        self._show_ring()
        return self.layout.rooms[tile]

    def _fly(self, card: str, start: Point, end: Point) -> None:
        self.scene.arrive(_FLYING, self.pieces.card(card).reduce(2), start, end)
        self.scene.remove(_FLYING)

    def _strike(self, happening: Happening) -> None:
        """Coins and wounds fly between whatever deals them and the plates that count them."""
        changes: Counter[tuple[int, Token]] = Counter()
        for event in happening.events:
            if isinstance(event, ev.Coins | ev.Wounds) and event.seat in self.tiles:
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
            plate = self.layout.plate(seat)
            start, end = (room, plate) if change > 0 else (plate, room)
            self.scene.put((seat, kind), token_sign(kind), start)
            ends[seat, kind] = [end]
        self.scene.walk(ends)
        for key in ends:
            self.scene.remove(key)

    def _lunge(self, origin: int, hurt: Sequence[int]) -> None:
        """A hero on that tile, at those on others."""
        there = [("hero", seat) for seat, tile in self.tiles.items() if tile == origin]
        targets = [self.scene.place_of(("hero", s)) for s in hurt if self.tiles[s] != origin]
        if there and targets:
            self.scene.strike(there[0], *targets)

    def _origin(self, happening: Happening) -> int | None:
        """The tile of the card or hero whose ability it is."""
        if happening.trigger in IN_RING:
            return self._nearest(happening.source, happening.mover)
        if happening.trigger in BETWEEN_HEROES and happening.mover is not None:
            return self.tiles.get(happening.mover)
        return None

    def _mark_points(self, happening: Happening) -> None:
        """In the corridor beside the score, or on the plate's other side if a figure is there."""
        figures = [self.scene.place_of(("hero", seat)) for seat in self.walking]
        for seat, change in happening.points.items():
            x, y = self.layout.plate(seat)
            hides = any(math.dist(at, (x + _CHIP_REACH, y)) < _CHIP_CLEARANCE for at in figures)
            self.scene.mark(halo(PLATE, WHITE), (x, y))
            self.scene.mark(change_chip(change), (x - _CHIP_REACH if hides else x + _CHIP_REACH, y))
