"""Numbered minions who act one after another are told together, by whom they hit."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position
from rules.gargoyles.text.results import Moment
from rules.gargoyles.text.sentences import Clause

_NUMBERS = "Two", "Three", "Four", "Five", "Six", "Seven", "Eight"


def _several(number: int) -> str:
    """In a word, since a digit would be taken for a minion's own."""
    return dict(enumerate(_NUMBERS, 2)).get(number, "Many")


def crowd_did(position: Position, minions: Sequence[str], text: str, *named: str) -> Clause:
    """Counted and not listed: the picture shows which."""
    kinds = list({position.pack.kind_and_number(minion)[0] for minion in minions})
    who, kinds = ("{} minions", kinds) if len(kinds) == 1 else ("minions", [])
    return Clause("", f"{_several(len(set(minions)))} {who} {text}.", [*kinds, *named])


def _damage(moment: Moment) -> int:
    return sum(event.amount for event in moment.events if isinstance(event, ev.Damaged))


def _plain(position: Position, moment: Moment) -> bool:
    """A minion's walk, or an attack of one that is over and had nothing more to it."""
    if not moment.actor or moment.actor in position.pack.entries or len(moment.clauses) != 1:
        return False
    if moment.target:
        return any(isinstance(event, ev.Rolled) for event in moment.events)
    return all(isinstance(event, ev.Moved) and len(event.path) > 1 for event in moment.events)


def _volley(position: Position, attacks: Sequence[Moment], *, after_hits: bool) -> Moment:
    """All hit one hero, or all missed. Their walks are left out."""
    first, damage = attacks[0], sum(map(_damage, attacks))
    attackers = [attack.actor for attack in attacks]
    if len(set(attackers)) == 1:
        clauses = [clause for attack in attacks for clause in attack.clauses]
    elif after_hits:
        deed = f"hit {{}} for {damage}" if damage else "missed"
        named = [first.target] if damage else []
        clauses = [Clause("", f"{_several(len(set(attackers)))} others {deed}.", named)]
    elif damage:
        clauses = [crowd_did(position, attackers, f"hit {{}} for {damage}", first.target)]
    else:
        clauses = [crowd_did(position, attackers, "attacked and missed")]
    events = [e for attack in attacks for e in attack.events if not isinstance(e, ev.Moved)]
    return Moment(clauses, events, first.actor, first.target)


def _together(position: Position, crowd: Sequence[Moment]) -> Iterator[Moment]:
    """All walk first. A lone walker does so as the first blow falls."""
    by_victim: dict[str, list[Moment]] = {}
    for attack in (moment for moment in crowd if moment.target):
        by_victim.setdefault(attack.target if _damage(attack) else "", []).append(attack)
    walks = [event for moment in crowd for event in moment.events if isinstance(event, ev.Moved)]
    walkers = [walk.figure for walk in walks]
    first, *rest = (
        _volley(position, by_victim[hero], after_hits=place > 0)
        for place, hero in enumerate(sorted(by_victim, key=lambda hero: not hero))
    )
    if len(set(walkers)) > 1:
        moved = Clause("", f"{_several(len(set(walkers)))} minions moved.")
        yield Moment([moved], walks, walkers[0], caption_only=True)
        walks = []
    yield first._replace(events=[*walks, *first.events])
    yield from rest


def in_crowds(position: Position, moments: Iterable[Moment]) -> Iterator[Moment]:
    for plain, group in groupby(moments, lambda moment: _plain(position, moment)):
        run = list(group)
        crowd = plain and sum(bool(moment.target) for moment in run) > 1
        yield from _together(position, run) if crowd else run
