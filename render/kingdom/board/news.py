"""What a still board says of the turn that led to it."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core.engine.events import Event, Record
from rules.core.text.grammar import listed
from rules.kingdom.model.bound import Position
from rules.kingdom.model.events import Claimed, Played
from rules.kingdom.play.happenings import happenings


class News(NamedTuple):
    mover: int | None = None
    deed: str = ""
    """To follow the mover's name."""
    points: tuple[tuple[int, int], ...] = ()
    """Each seat whose score has changed, and by how much."""


def news_of(position: Position, events: Sequence[Event]) -> News:
    """Since the last card that was played."""
    plays = [(index, event) for index, event in enumerate(events) if isinstance(event, Played)]
    if not plays:
        return News()
    (start, played), name = plays[-1], position.pack.name
    since = happenings(position, [Record(event) for event in events[start:]])
    scores = enumerate(zip(since[0].before.scores, since[-1].after.scores, strict=True))
    points = tuple((seat, new - old) for seat, (old, new) in scores if new != old)
    claims = [
        name(event.card)
        for event in events[start:]
        if isinstance(event, Claimed) and event.seat == played.seat
    ]
    if not claims:
        return News(played.seat, f"played {name(played.action)}", points)
    cards = listed(claims) if len(listed(claims)) < 30 or not claims[1:] else f"{len(claims)} cards"
    return News(played.seat, f"claimed {cards}", points)
