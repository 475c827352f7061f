"""Events in groups: something done, and all that came of it.

The groups follow from the events alone, since a stored record may have no cause.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from rules.core.engine.events import Barrier, Cause, Event, Ordered, Record
from rules.dungeon.model import events as ev
from rules.dungeon.model.terms import Ability, Status, Verb
from rules.dungeon.model.world import PARTY, Piece, hero_tag, piece_of

EFFECTS = (
    ev.Rolled,
    ev.Hit,
    ev.Wounded,
    ev.Healed,
    ev.Afflicted,
    ev.Bound,
    ev.Plundered,
    ev.Borrowed,
    ev.Destroyed,
    ev.Dropped,
    ev.Scavenged,
    ev.Swatted,
    ev.TrapDisarmed,
    ev.PotionGained,
    ev.WrathGained,
)
HARMS = (ev.Wounded, ev.Afflicted, ev.Bound, ev.Moved, ev.Discarded, ev.Healed)


@dataclass(eq=False)
class Episode:
    opening: Event | None
    """None for effects that no deed led to, such as Fire's."""
    records: list[Record] = field(default_factory=list)
    gifts: list[Event] = field(default_factory=list)
    """What the hearts and potions on an attack's dice gave."""
    resumed: bool = False
    """It is the rest of an action that something else broke into."""

    @property
    def effects(self) -> list[Event]:
        return [record.event for record in self.records]

    @property
    def used(self) -> ev.Used | None:
        return self.opening if isinstance(self.opening, ev.Used) else None

    @property
    def author(self) -> str:
        """A model's tag, or a trap's card."""
        match self.opening:
            case ev.Used(model=author) | ev.TrapFired(card=author):
                return author
        return ""


def _is_effect(event: Event, current: Episode) -> bool:
    match event:
        case ev.Moved():
            return event.forced
        case ev.Discarded():
            return event.seat is not None
        case ev.Shifted():
            last = current.records[-1].event if current.records else None
            return isinstance(last, ev.Wounded) and last.model == event.model
    return isinstance(event, EFFECTS)


def _is_gift(event: Event, current: Episode) -> bool:
    """Those are handed out between the roll and its first blow."""
    last = current.records[-1].event if current.records else None
    attacked = isinstance(last, ev.Rolled) and last.purpose is ev.Purpose.OFFENSE
    return attacked and isinstance(event, ev.Healed | ev.PotionGained)


def _stands_alone(event: Event, cause: Cause) -> bool:
    if isinstance(event, ev.Wounded):
        return event.cause == Status.FIRE
    by_point = piece_of(cause.actor) is Piece.POINT
    return isinstance(event, ev.Healed) and (by_point or cause.source == Ability.TOUGH)


def _resumption(event: Event, found: Sequence[Episode]) -> Episode | None:
    """For a roll or a wound that belongs to another action than the latest."""
    match event:
        case ev.Rolled(purpose=ev.Purpose.DEFENSE, foe=author):
            unseen: Event | None = ev.Used(author, event.action, (event.model,))
        case ev.Rolled(purpose=ev.Purpose.OFFENSE, model=author):
            unseen = ev.Used(author, event.action)
        case ev.Wounded(cause=author) if author not in (Ability.BACKLASH, Verb.SPAWN):
            unseen = None
        case _:
            return None
    if author == found[-1].author:
        return None
    earlier = (episode.opening for episode in reversed(found) if episode.author == author)
    return Episode(next(earlier, unseen), resumed=True)


def episodes(records: Sequence[Record]) -> list[Episode]:
    found = [Episode(None)]
    for record in records:
        event = record.event
        if isinstance(event, Barrier | Ordered):
            continue
        if not _is_effect(event, found[-1]):
            found.append(Episode(event))
            continue
        if isinstance(event, ev.WrathGained):
            deeds = (episode for episode in reversed(found) if episode.used)
            next(deeds, found[-1]).records.append(record)
            continue
        if _stands_alone(event, record.cause):
            found.append(Episode(None))
        elif resumed := _resumption(event, found):
            found.append(resumed)
        if _is_gift(event, found[-1]):
            found[-1].gifts.append(event)
        else:
            found[-1].records.append(record)
    return [episode for episode in found if episode.opening or episode.records]


def cancelled(found: Sequence[Episode]) -> Iterator[Episode]:
    """Self-healing, and the Fire that at once undid it."""
    for one, other in pairwise(found):
        match one.opening, one.effects, other.effects:
            case None, [ev.Healed() as cure], [ev.Wounded(cause=Status.FIRE) as burn]:
                if (cure.model, cure.wounds) == (burn.model, burn.wounds):
                    yield from (one, other)


def by_side(
    found: Sequence[Episode], *, ends_in_consul: bool
) -> Iterator[tuple[bool, list[Episode]]]:
    """Each turn's episodes, and whether it is the monsters'."""
    starts = [e.opening for e in found if isinstance(e.opening, ev.ConsulBegan | ev.HeroesBegan)]
    consul = isinstance(starts[0], ev.HeroesBegan) if starts else ends_in_consul
    turn: list[Episode] = []
    for episode in found:
        if isinstance(episode.opening, ev.ConsulBegan | ev.HeroesBegan):
            yield consul, turn
            consul, turn = isinstance(episode.opening, ev.ConsulBegan), []
        turn.append(episode)
    yield consul, turn


def effects_of(group: Sequence[Episode]) -> list[Event]:
    return [event for episode in group for event in episode.effects]


def _victim(event: Event) -> str | None:
    """The party model that an effect befell."""
    if isinstance(event, ev.Discarded) and event.seat is not None:
        return hero_tag(event.seat)
    if isinstance(event, ev.ModelEvent) and piece_of(event.model) in PARTY:
        return event.model
    return None


def victims(episode: Episode) -> list[str]:
    harmed = (_victim(event) for event in episode.effects if isinstance(event, HARMS))
    return [*dict.fromkeys(filter(None, harmed))]


def felt_by(episode: Episode, victim: str | None) -> Episode:
    """With only the effects on one party model, or with None those on no party model."""
    return Episode(episode.opening, [r for r in episode.records if _victim(r.event) == victim])
