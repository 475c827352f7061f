"""The table during an animation: where its figures and cards are, and how they get there."""

from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from render.kingdom.board.corridor import Leg, head_piece, leg_piece, route
from render.kingdom.board.layout import CENTRE, Piece
from render.kingdom.board.pieces import Pieces
from render.kit.scene import Scene
from render.kit.seats import seat_colour
from render.kit.sprites import Point
from rules.core.engine.events import Event, SeatEvent
from rules.kingdom.model import events as ev
from rules.kingdom.model.bound import Position
from rules.kingdom.model.content import Pack
from rules.kingdom.model.terms import Way
from rules.kingdom.model.world import World
from rules.kingdom.play.happenings import Happening, Holdings
from rules.kingdom.text.summary import by_score

_FLYING, _ARROWHEAD = "card in flight", "arrowhead"


class Stage:
    """Follows the events on a copy of the earlier world, and keeps the scene's pieces in step."""

    def __init__(self, pack: Pack, before: World, names: Sequence[str]) -> None:
        heroes = [replace(hero) for hero in before.heroes]
        self.world = replace(before, heroes=heroes, ring=list(before.ring))
        self.pieces = Pieces(Position(self.world, pack), names, chooser=None)
        self.layout, self.scene = self.pieces.layout, Scene(self.pieces.backdrop(small=True))
        self.way = (before.trail and before.trail.way) or Way.CLOCKWISE
        self.tiles = {seat: hero.tile for seat, hero in enumerate(heroes) if hero.tile is not None}
        """Where each figure is shown, which in the middle of a move is not its hero's tile."""
        self.walking: set[int] = set()
        """The seats whose figures are in the corridor."""
        self.jumping: dict[int, int] = {}
        """For a figure in the middle of a step, the tile of the rival whom it has reached."""
        self.shown: dict[Hashable, Piece] = {}

    def _put(self, key: Hashable, piece: Piece) -> bool:
        """Only if it looks different, so that a frame holds no more than has changed."""
        if (shown := self.shown.get(key)) and shown[0] is piece[0] and shown[1] == piece[1]:
            return False
        self.shown[key] = piece
        self.scene.put(key, *piece)
        return True

    def show(self, holdings: Holdings) -> None:
        for place, seat in enumerate(by_score(holdings.scores)):
            hero = holdings.position.world.heroes[seat]
            self.world.heroes[seat].pile = hero.pile  # Some change what the ring's cards deal.
            plate = self.pieces.plate(seat, hero, holdings.scores[seat])
            self._put(("plate", seat), (plate, self.layout.plate(place)))
        self.show_ring()

    def plate(self, seat: int) -> Point:
        return self.scene.place_of(("plate", seat))

    def show_ring(self) -> None:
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

    def move(self, event: Event) -> None:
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
                if seat in self.walking:
                    self.scene.put(_ARROWHEAD, *head_piece(self.layout, tile, seat_colour(seat)))
                    self.scene.put(("hero", seat), self.pieces.walker(seat))
            case ev.HeroPlaced(seat, tile):
                heroes[seat].tile = self.tiles[seat] = tile
                self.scene.arrive(
                    ("hero", seat), self.pieces.figure(seat), CENTRE, self.layout.stand(tile)
                )
            case ev.Switched(seat, other, tile):
                self._leap(seat, {seat: tile, other: self.tiles[seat]})
            case ev.Shoved(_, other, tile, way):
                self.way = way  # The mover has no steps left to take.
                self._walk(other, tile)
                heroes[other].tile = tile
                self.scene.put(
                    (_ARROWHEAD, other), *head_piece(self.layout, tile, seat_colour(other))
                )
                self.scene.put(("hero", other), self.pieces.walker(other))
            case ev.Tumbled(seat, _, tile):
                ring = self.world.ring
                ring[self.tiles[seat]], ring[tile] = ring[tile], None
                self._leap(seat, {seat: tile})

    def _advance(self, seat: int, end: int) -> None:
        self.world.heroes[seat].tile = None
        self.show_ring()
        rest = Leg(self.jumping.pop(seat, self.tiles[seat]), end, self.way.step)
        self.scene.walk({("hero", seat): route(self.layout, rest)})

    def reach_rival(self, happening: Happening) -> None:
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
        self.show_ring()
        self.scene.walk({("hero", seat): [self.layout.node(end)] for seat, end in ends.items()})
        self.scene.remove(_ARROWHEAD)
        leg = Leg(self.tiles[mover], ends[mover], 0)
        self.scene.put(leg, *leg_piece(self.layout, leg, seat_colour(mover)))
        for seat, end in ends.items():
            self.world.heroes[seat].tile = self.tiles[seat] = end

    def lift(self, tile: int) -> Point:
        self.world.ring[tile] = None
        self.show_ring()
        return self.layout.rooms[tile]

    def fly(self, card: str, start: Point, end: Point) -> None:
        self.scene.arrive(_FLYING, self.pieces.card(card).reduce(2), start, end)
        self.scene.remove(_FLYING)
