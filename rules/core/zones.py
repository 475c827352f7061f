"""Decks and hands: the only places where a game may keep a hidden card.

The core finds every zone in a game's world by itself, so no game writes its own secrecy.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import astuple

from rules.core.chance import Chance

HIDDEN = "?"
_PLAIN = frozenset({str, int, bool, type(None)})
"""Most of a world is these, so the search for zones passes them over first."""


class Zone(Struct):
    """Face-down cards, the top one last."""

    pool: str
    """Cards with the same back. A guess deals them afresh among the zones of their pool."""
    cards: list[str] = []
    seen_by: list[int] = []

    def __len__(self) -> int:
        return len(self.cards)


def zones_in(value: object) -> Iterator[Zone]:
    pending = [value]
    while pending:
        part = pending.pop()
        if type(part) in _PLAIN:
            continue
        if isinstance(part, list | tuple):
            pending += reversed(part)
        elif isinstance(part, Zone):
            yield part
        elif isinstance(part, Struct):
            pending += reversed(astuple(part))
        elif isinstance(part, dict):
            pending += reversed(part.values())


def mask(world: object, seat: int | None) -> dict[str, list[str]]:
    """Blank every card that `seat` cannot see, and return those cards, sorted, by pool."""
    unseen: dict[str, list[str]] = defaultdict(list)
    for zone in zones_in(world):
        if seat not in zone.seen_by:
            unseen[zone.pool] += zone.cards
            zone.cards = [HIDDEN] * len(zone)
    return {pool: sorted(cards) for pool, cards in unseen.items()}


def unmask(world: object, unseen: Mapping[str, Sequence[str]], chance: Chance) -> None:
    """Deal the unseen cards at random onto the blanks that `mask` left."""
    pools = {pool: list(cards) for pool, cards in unseen.items()}
    for cards in pools.values():
        chance.shuffle(cards)
    for zone in zones_in(world):
        zone.cards = [pools[zone.pool].pop() if card == HIDDEN else card for card in zone.cards]


def redeal(world: object, chance: Chance) -> None:
    """Deal afresh, pool by pool, the zones that nobody sees."""
    pools: dict[str, list[Zone]] = defaultdict(list)
    for zone in zones_in(world):
        if not zone.seen_by:
            pools[zone.pool].append(zone)
    for zones in pools.values():
        cards = sorted(card for zone in zones for card in zone.cards)
        chance.shuffle(cards)
        for zone in zones:
            zone.cards = [cards.pop() for _ in zone.cards]
