"""What a still board says of the turn that led to it."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from rules.core.engine.events import Event, Record
from rules.core.text.grammar import count, listed, repeated
from rules.kingdom.model import events as ev
from rules.kingdom.model.bound import Position
from rules.kingdom.model.terms import BETWEEN_HEROES
from rules.kingdom.play.happenings import Happening, happenings

_MOST_LETTERS, _NAME_LETTERS = 44, 10
"""Of a deed and its doer's name, which share one line; and of the name, once it is cut short."""


class News(NamedTuple):
    mover: int | None = None
    deed: str = ""
    """To follow the mover's name."""
    scores: tuple[tuple[int, int, int], ...] = ()
    """Each seat whose score has changed since the play, a day's end included: old, then new."""


def _within_turn(happening: Happening) -> bool:
    """A day's end and the next player's drink are not the mover's doing."""
    first = happening.events[0]
    if isinstance(first, ev.Boxed) and first.card == first.source:
        return first.seat == happening.mover
    return not isinstance(first, ev.DayEnded)


def _done_to(happening: Happening, rival: int) -> str:
    """The verb for a change in a rival's score."""
    for event in happening.events:
        match event:
            case ev.Wounds(seat, change) if seat == rival:
                return "wounded" if change > 0 else "healed"
            case ev.Coins(seat, change) if seat == rival and change < 0:
                return "robbed" if happening.trigger in BETWEEN_HEROES else "set back"
            case ev.Took():
                return "swapped with"
            case ev.Gave(to=to) if to == rival:
                return "gave a card to"
    return "helped" if happening.points[rival] > 0 else "set back"


def _deed(turn: Sequence[Happening], played: ev.Played, names: Sequence[str]) -> str:
    """It accounts for every rival's change of score, and names as much as there is room for."""
    name, claims = turn[0].after.position.pack.name, Counter[str]()
    verbs: dict[int, set[str]] = {}
    own = f"played {name(played.action)}"
    room = _MOST_LETTERS - len(names[played.seat][:_NAME_LETTERS])
    pairs = enumerate(zip(turn[0].before.scores, turn[-1].after.scores, strict=True))
    changed = {seat for seat, (old, new) in pairs if new != old and seat != played.seat}
    for happening in turn:
        match happening.events[0]:
            case ev.Claimed(played.seat, card):
                claims[name(card)] += 1
            case ev.Switched(other=other):
                own = f"changed places with {names[other]}"
            case ev.Shoved(other=other, card=str(card)) if changed <= {other}:
                deed = f"shoved {names[other]} onto {name(card)}"
                return deed if len(deed) <= room else "shoved a rival onto a card"
            case ev.Shoved(other=other, card=None) if other not in changed:
                verbs[other] = {"knocked back"}
        for seat in happening.points:
            if seat in changed:
                verbs.setdefault(seat, set()).add(_done_to(happening, seat))
    rivals: dict[str, dict[int, str]] = {}
    for seat, (verb, *others) in verbs.items():
        lost = sum(happening.points.get(seat, 0) for happening in turn) < 0
        in_all = "set back" if lost else "helped"
        rivals.setdefault(in_all if others else verb, {})[seat] = names[seat]
    owns = [own]
    if claims:
        cards = listed([repeated(card, copies) for card, copies in claims.items()])
        owns = [f"claimed {cards}", f"claimed {count(claims.total(), 'card')}"]
    named = [f"{verb} {listed([*hit.values()])}" for verb, hit in rivals.items()]
    counted = [f"{verb} {count(len(hit), 'rival')}" for verb, hit in rivals.items()]
    deeds = [", ".join([*done, own]) for done in (named, counted) for own in owns]
    last_resort = ", ".join(counted) or owns[-1]
    return next((deed for deed in deeds if len(deed) <= room), last_resort)


def news_of(position: Position, events: Sequence[Event], names: Sequence[str]) -> News:
    """Of the last card that was played."""
    plays = [(index, event) for index, event in enumerate(events) if isinstance(event, ev.Played)]
    if not plays:
        return News()
    start, played = plays[-1]
    since = happenings(position, [Record(event) for event in events[start:]])
    turn = list(takewhile(_within_turn, since))
    pairs = enumerate(zip(turn[0].before.scores, since[-1].after.scores, strict=True))
    scores = tuple((seat, old, new) for seat, (old, new) in pairs if new != old)
    return News(played.seat, _deed(turn, played, names), scores)
