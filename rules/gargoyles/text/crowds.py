"""Numbered minions who act one after another are told together, by whom they hit."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position
from rules.gargoyles.text.results import Moment
from rules.gargoyles.text.sentences import Clause, each_of


def _damage(moment: Moment) -> int:
    return sum(event.amount for event in moment.events if isinstance(event, ev.Damaged))


def _plain(position: Position, moment: Moment) -> bool:
    """A minion's walk, or an attack of one that is over and had nothing more to it."""
    if not moment.actor or moment.actor in position.pack.entries or len(moment.clauses) != 1:
        return False
    if moment.target:
        return any(isinstance(event, ev.Rolled) for event in moment.events)
    return all(isinstance(event, ev.Moved) and len(event.path) > 1 for event in moment.events)


def _volley(attacks: Sequence[Moment]) -> Moment:
    """All hit one hero, or all missed. Their walks are left out."""
    first, damage = attacks[0], sum(map(_damage, attacks))
    attackers = sorted({attack.actor for attack in attacks})
    targets = list(dict.fromkeys(attack.target for attack in attacks))
    text = f"hit {{}} for {damage} in all" if damage else f"missed {each_of(targets)}"
    clause = Clause("", f"{each_of(attackers)} {text}.", [*attackers, *targets])
    events = [e for attack in attacks for e in attack.events if not isinstance(e, ev.Moved)]
    clauses = [clause] if len(attacks) > 1 else first.clauses
    return Moment(clauses, events, first.actor, first.target)


def _together(crowd: Sequence[Moment]) -> Iterator[Moment]:
    """All walk at once, as the first blow falls."""
    by_victim: dict[str, list[Moment]] = {}
    for attack in (moment for moment in crowd if moment.target):
        by_victim.setdefault(attack.target if _damage(attack) else "", []).append(attack)
    walks = [event for moment in crowd for event in moment.events if isinstance(event, ev.Moved)]
    first, *rest = (_volley(by_victim[hero]) for hero in sorted(by_victim, key=lambda k: not k))
    yield first._replace(events=[*walks, *first.events])
    yield from rest


def in_crowds(position: Position, moments: Iterable[Moment]) -> Iterator[Moment]:
    for plain, group in groupby(moments, lambda moment: _plain(position, moment)):
        run = list(group)
        crowd = plain and sum(bool(moment.target) for moment in run) > 1
        yield from _together(run) if crowd else run
