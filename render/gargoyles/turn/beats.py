"""A turn cut into beats, each with a short caption."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rules.core.engine.events import Event
from rules.core.geometry.grid import distance
from rules.core.text.grammar import listed
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position
from rules.gargoyles.text.happenings import HARMS, Blow, Happening
from rules.gargoyles.text.highlights import clauses
from rules.gargoyles.text.sentences import Cast

SHORT_WAY = 4


class Beat(NamedTuple):
    caption: str
    """Empty if its events are routine, and only change the pieces."""
    events: Sequence[Event]
    actor: str = ""
    card: str = ""
    """The one whose icon goes with the caption, in place of the actor's piece."""
    targets: Sequence[str] = ()
    """Whom the actor strikes."""
    aimed: bool = True
    walk: bool = False
    """Figures move, and do no more."""


def _blasts(happening: Happening) -> bool:
    harms = any(effect.does in HARMS for effect in happening.effects)
    return harms and any(isinstance(event, ev.Damaged) for event in happening.results)


def _events(run: Sequence[Happening]) -> list[Event]:
    return [event for happening in run for event in happening.events]


def _told(position: Position, run: Sequence[Happening]) -> str:
    return Cast(position, ()).sentences(clauses(position, run)).removesuffix(".")


def _blast(position: Position, happening: Happening, events: Sequence[Event]) -> Beat:
    name, wounds = position.pack.name, [e for e in happening.results if isinstance(e, ev.Damaged)]
    hurt = [wound.figure for wound in wounds]
    blast = "A blast from " if isinstance(happening.lead, ev.Fired) else ""
    caption = (
        f"{blast}{name(happening.source)} hit {listed([*map(name, hurt)])} for {wounds[0].amount}"
    )
    return Beat(caption, events, happening.actor, targets=hurt, aimed=False)


def _outcome(position: Position, blow: Blow, events: Sequence[Event]) -> str:
    name = position.pack.name
    attacker, target = name(blow.attacker), name(blow.target)
    for event in events:
        match event:
            case ev.Defeated() if event.figure == blow.target:
                return f"{attacker} defeated {target}"
            case ev.Turned():
                return f"{attacker} won {target} over"
            case ev.Marked():
                freed = ev.Freed(event.figure) in events
                return f"{attacker} {'freed' if freed else 'put a token on'} the {target}"
            case ev.ItemMoved() if blow.target not in position.pack.heroes:
                return f"{attacker} made {target} drop the {name(event.item)}"
    if isinstance(blow.wound, ev.Damaged):
        blocked = f" ({blow.landed.blocked} blocked)" if blow.landed and blow.landed.blocked else ""
        return f"{attacker} hit {target} for {blow.wound.amount}{blocked}"
    if ev.Stunned(blow.target) in events:
        return f"{attacker} stunned {target}"
    if blow.wound:
        return f"{attacker} could not hurt {target}"
    if blow.landed and blow.landed.blocked and blow.landed.hits:
        return f"{target} blocked {attacker}'s attack"
    return f"{attacker} {'missed' if blow.rolled else 'attacked'} {target}"


def _attack(position: Position, blow: Blow, run: Sequence[Happening]) -> Iterator[Beat]:
    """Cards played in answer, blasts and the blow itself, in the order in which life is lost."""
    name, rest = position.pack.name, list[Event]()
    last = next((h for h in run if blow.landed in h.events or blow.wound in h.events), run[-1])
    main = _events([each for each in run if not _blasts(each)])
    for happening in run:
        if _blasts(happening):
            yield _blast(position, happening, [*rest, *happening.events])
            rest = []
        elif isinstance(happening.lead, ev.Played):
            card, foe = happening.source, blow.attacker
            foe = foe if blow.target in position.pack.heroes else blow.target
            caption = f"{name(happening.actor)} played {name(card)} against {name(foe)}"
            yield Beat(caption, [*rest, *happening.events], happening.actor, card)
            rest = []
        else:
            rest += happening.events
        if happening is last:
            yield Beat(_outcome(position, blow, main), rest, blow.attacker, targets=[blow.target])
            rest = []
    pushed = [event.figure for event in rest if isinstance(event, ev.Moved)]
    yield Beat(f"{name(pushed[0])} was moved" if pushed else "", rest, blow.attacker)


def _travel(position: Position, events: Sequence[Event]) -> Beat:
    moves = [event for event in events if isinstance(event, ev.Moved)]
    movers = list(dict.fromkeys(position.pack.name(move.figure) for move in moves))
    verb = "moved" if len(moves[0].path) > 1 else "appeared"
    where = f" {'to' if len(moves[0].path) > 1 else 'at'} {moves[-1].path[-1].name}"
    caption = f"{listed(movers)} {verb}" if len(movers) > 1 else f"{movers[0]} {verb}{where}"
    return Beat(caption, events, moves[0].figure, walk=len(moves[0].path) > 1)


def _other(position: Position, happening: Happening) -> Beat:
    name, events, actor = position.pack.name, happening.events, happening.actor
    match event := happening.lead:
        case _ if _blasts(happening):
            return _blast(position, happening, events)
        case ev.VillainCardPlayed():
            return Beat(f"Villain card: {name(event.card)}", events, card=event.card)
        case ev.Dawn():
            return Beat("Day breaks", events)
        case ev.Played() if position.pack.cards[event.card].attack:
            return Beat("", events)
        case ev.MoonRose():
            return Beat("", events)
    return Beat(_told(position, [happening]), events, actor)


def _kind(happening: Happening) -> object:
    """Equal for those in a row that share a beat."""
    match event := happening.lead:
        case _ if happening.blow:
            return happening.blow
        case ev.Moved():
            return event.figure if len(event.path) > 1 else ev.Motion.PLACE
        case ev.ItemMoved():
            return (event.item,)
    return happening


def _separate(position: Position, told: Sequence[Happening]) -> Iterator[Beat]:
    for _, group in groupby(told, _kind):
        first, *_ = run = list(group)
        if first.blow:
            yield from _attack(position, first.blow, run)
        elif isinstance(first.lead, ev.Moved):
            yield _travel(position, _events(run))
        else:
            yield _other(position, run[-1])._replace(events=_events(run))


def _leads_up_to(walk: Beat, beat: Beat) -> bool:
    """A long way has a beat of its own, so that the view can close in on what follows."""
    moves = [event for event in walk.events if isinstance(event, ev.Moved)]
    attackers = {event.attacker for event in beat.events if isinstance(event, ev.Declared)}
    short = distance(moves[0].path[0], moves[-1].path[-1]) <= SHORT_WAY
    return short and {move.figure for move in moves} <= {beat.actor, *attackers}


def beats(position: Position, told: Sequence[Happening]) -> list[Beat]:
    """A figure's way to its target is part of what it does there, and other walks share a beat."""
    merged: list[Beat] = []
    routine: list[Event] = []
    for beat in _separate(position, told):
        if not beat.caption:
            routine += beat.events
            continue
        events, routine = [*routine, *beat.events], []
        if merged and merged[-1].walk and _leads_up_to(merged[-1], beat):
            events = [*merged.pop().events, *events]
        merged.append(beat._replace(events=events))
    shared: list[Beat] = []
    for walk, group in groupby(merged, lambda beat: beat.walk):
        run = list(group)
        shared += [_travel(position, [e for each in run for e in each.events])] if walk else run
    return shared
