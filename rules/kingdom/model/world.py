"""Everything on the table."""

from zlib import crc32

from msgspec import Struct

from rules.core.engine.zones import Zone
from rules.kingdom.model.terms import Way


class Hero(Struct, gc=False):
    id: str
    hand: Zone
    tile: int | None = None
    """While the hero moves, still the tile that the move began on."""
    pile: list[str] = []
    coins: int = 0
    wounds: int = 0

    @property
    def on_tile(self) -> int:
        """For use after setup, when every hero has a tile."""
        assert self.tile is not None
        return self.tile


class Placed(Struct, gc=False):
    """A Dungeon card in the ring."""

    card: str
    number: int
    """Counts the cards dealt, which tells two copies apart."""
    coins: int = 0


class Turn(Struct, gc=False):
    seat: int
    action: str | None = None
    claims: int = 0
    spent: list[str] = []
    """The "or" abilities that have fired (AK-28)."""
    passed: list[int] = []
    """Cards passed, by number."""
    landing: list[int] = []
    """Cards whose LAND ON has begun, by number."""
    raising: int | None = None
    """Which of the Action card's numbers is raised."""
    again: bool = False
    """The hero has earned another turn."""


class Shift(Struct, frozen=True, gc=False):
    """A rival who was sent to another tile."""

    seat: int
    start: int
    end: int
    way: Way


class Trail(Struct, gc=False):
    """The last turn's traces, for the picture."""

    seat: int
    tiles: list[int]
    """The start, then every tile crossed or entered."""
    way: Way | None
    dealt: int
    """Cards with a higher number came into the ring after it."""
    shift: Shift | None = None


class World(Struct):
    dungeon: str
    heroes: list[Hero]
    ring: list[Placed | None]
    deck: Zone
    actions: Zone
    first: int
    turn: Turn
    day: int = 1
    turns_taken: int = 0
    dealt: int = 0
    discards: list[str] = []
    boxed: list[str] = []
    """Dungeon cards that have left the game."""
    trail: Trail | None = None
    duel: list[int] = []
    """The seats that have lost at rock-paper-scissors, in order."""
    earned: tuple[int, ...] = ()
    """A seat for each extra Action card that it has earned today."""
    owed: tuple[int, ...] = ()
    """The same, for those not drawn yet."""

    def holdings_checksum(self) -> int:
        """Of all that the scores depend on."""
        held = [(hero.coins, hero.wounds, sorted(hero.pile)) for hero in self.heroes]
        return crc32(repr(held).encode())

    def goes_again(self) -> bool:
        """The mover has earned another turn, and will have a card for it."""
        seat = self.turn.seat
        return self.turn.again and (seat in self.owed or bool(self.heroes[seat].hand.cards))

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.heroes)

    def seats_from(self, seat: int) -> list[int]:
        return [(seat + offset) % len(self.heroes) for offset in range(len(self.heroes))]

    def rivals_of(self, seat: int) -> list[int]:
        return self.seats_from(seat)[1:]

    def hero_at(self, tile: int) -> int | None:
        for seat, hero in enumerate(self.heroes):
            if hero.tile == tile:
                return seat
        return None

    def next_tile(self, tile: int, way: Way) -> int:
        return (tile + way.step) % len(self.ring)

    def tiles_from(self, tile: int) -> list[int]:
        """Every other tile, clockwise."""
        return [*range(tile + 1, len(self.ring)), *range(tile)]

    def cards(self) -> list[Placed]:
        return [placed for placed in self.ring if placed]

    def gaps(self) -> list[int]:
        """The tiles with no card and no hero."""
        taken = {hero.tile for hero in self.heroes}
        return [tile for tile, placed in enumerate(self.ring) if not placed and tile not in taken]

    def deck_falls_short(self) -> bool:
        return len(self.gaps()) > len(self.deck)

    def find(self, number: int) -> Placed | None:
        for placed in self.ring:
            if placed and placed.number == number:
                return placed
        return None

    def adjacent(self, tile: int) -> list[int]:
        """The nearest tile each way with a card or a hero on it (AK-26, AK-R17)."""
        heroes = [hero.tile for hero in self.heroes]
        filled = [other for other in self.tiles_from(tile) if self.ring[other] or other in heroes]
        return filled if len(filled) < 2 else [filled[0], filled[-1]]
