"""Decks and hands: the only places where a game may keep a hidden card.

The core finds every zone in a game's world by itself, so no game writes its own secrecy.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from types import NoneType
from typing import get_args, get_type_hints

from msgspec import Struct
from msgspec.structs import fields

from rules.core.engine.chance import Chance

HIDDEN = "?"


class Zone(Struct, gc=False):
    """Face-down cards, the top one last."""

    pool: str
    """Cards with the same back. A guess deals them afresh among the zones of their pool."""
    cards: list[str] = []
    seen_by: list[int] = []

    def __len__(self) -> int:
        return len(self.cards)


def _zoneless(declared: object, within: tuple[type, ...]) -> bool:
    """Whether a value of this type is sure to hold no zone."""
    if parts := get_args(declared):
        return all(part is ... or _zoneless(part, within) for part in parts)
    if not isinstance(declared, type) or declared in within:
        return False
    if issubclass(declared, Struct):
        return not (issubclass(declared, Zone) or _holders(declared, within))
    if issubclass(declared, tuple) and (hints := get_type_hints(declared)):  # A named tuple.
        return all(_zoneless(hint, within) for hint in hints.values())
    return issubclass(declared, str | int | float | NoneType)


@cache
def _holders(kind: type[Struct], within: tuple[type, ...] = ()) -> list[str]:
    """The fields worth searching, which in most of a world are none."""
    return [field.name for field in fields(kind) if not _zoneless(field.type, (*within, kind))]


def zones_in(value: object) -> Iterator[Zone]:
    pending = [value]
    while pending:
        part = pending.pop()
        if isinstance(part, Zone):
            yield part
        elif isinstance(part, Struct):
            pending += [getattr(part, name) for name in reversed(_holders(type(part)))]
        elif isinstance(part, dict):
            pending += reversed(part.values())
        elif isinstance(part, list | tuple):
            pending += reversed(part)


def unseen_of(world: object, pool: str, seat: int | None) -> list[str]:
    """The cards of one pool that `seat` cannot see."""
    zones = (zone for zone in zones_in(world) if zone.pool == pool and seat not in zone.seen_by)
    return sorted(card for zone in zones for card in zone.cards)


def _blank(zones: Iterable[Zone]) -> dict[str, list[str]]:
    unseen: dict[str, list[str]] = defaultdict(list)
    for zone in zones:
        unseen[zone.pool] += zone.cards
        zone.cards = [HIDDEN] * len(zone.cards)
    return {pool: sorted(cards) for pool, cards in unseen.items()}


def mask(world: object, seat: int | None) -> dict[str, list[str]]:
    """Blank every card that `seat` cannot see, and return those cards, sorted, by pool."""
    return _blank(zone for zone in zones_in(world) if seat not in zone.seen_by)


def unmask(world: object, unseen: Mapping[str, Sequence[str]], chance: Chance | None) -> None:
    """Deal the unseen cards onto the blanks that `mask` left: at random, or else in order."""
    pools = {pool: chance.shuffled(cards) if chance else [*cards] for pool, cards in unseen.items()}
    for zone in zones_in(world):
        zone.cards = [pools[zone.pool].pop() if card == HIDDEN else card for card in zone.cards]


def redeal(world: object, chance: Chance) -> None:
    """Deal afresh, pool by pool, the zones that nobody sees."""
    unmask(world, _blank(zone for zone in zones_in(world) if not zone.seen_by), chance)
