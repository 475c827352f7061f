"""What a still board says of the turn that led to it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rules.core.engine.events import Event, Record
from rules.core.text.grammar import listed, repeated
from rules.kingdom.model.bound import Position
from rules.kingdom.model.events import Claimed, Played, Switched
from rules.kingdom.play.happenings import happenings

_MOST_LETTERS = 32
"""Of the names of several cards, which share one line with their claimer's."""


class News(NamedTuple):
    mover: int | None = None
    deed: str = ""
    """To follow the mover's name."""
    scores: tuple[tuple[int, int, int], ...] = ()
    """Each seat whose score has changed, with the old score and the new."""


def news_of(position: Position, events: Sequence[Event], names: Sequence[str]) -> News:
    """Since the last card that was played."""
    plays = [(index, event) for index, event in enumerate(events) if isinstance(event, Played)]
    if not plays:
        return News()
    (start, played), name = plays[-1], position.pack.name
    since = happenings(position, [Record(event) for event in events[start:]])
    pairs = enumerate(zip(since[0].before.scores, since[-1].after.scores, strict=True))
    scores = tuple((seat, old, new) for seat, (old, new) in pairs if new != old)
    claims: Counter[str] = Counter()
    deed = f"played {name(played.action)}"
    for event in events[start:]:
        if isinstance(event, Claimed) and event.seat == played.seat:
            claims[name(event.card)] += 1
        elif isinstance(event, Switched):
            deed = f"changed places with {names[event.other]}"
    cards = listed([repeated(card, copies) for card, copies in claims.items()])
    if claims.total() > 1 and len(cards) > _MOST_LETTERS:
        cards = f"{claims.total()} cards"
    return News(played.seat, f"claimed {cards}" if claims else deed, scores)
