"""Attacks in a few words: any blast, then the blow itself, then what else came of it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.core.engine.events import Event
from rules.core.text.grammar import listed
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.scenarios import TOKENS_TO_FREE, can_be_hurt
from rules.gargoyles.model.terms import Does, Face, Prize
from rules.gargoyles.text.cards import dice
from rules.gargoyles.text.happenings import Blow, Happening
from rules.gargoyles.text.results import Moment, results
from rules.gargoyles.text.sentences import Clause

_HOPES: dict[Prize | None, str] = {Prize.TURN_COLDSTONE: "win over", Prize.ADD_TOKEN: "free"}
_IN_THE_BLOW = (ev.Stunned, ev.Turned, ev.Marked, ev.Freed, ev.Intercepted, ev.Unharmed)
"""The blow's own clause tells these, if they befall its target."""

Steps = Sequence[Happening]


def _reactions(steps: Steps) -> list[Happening]:
    return [step for step in steps if isinstance(step.lead, ev.Played)]


def _blasts(step: Happening) -> bool:
    hurts = any(isinstance(event, ev.Damaged) for event in step.results)
    return hurts and any(effect.does in (Does.BLAST, Does.STORM) for effect in step.effects)


def _defended(position: Position, blow: Blow, steps: Steps) -> bool:
    return blow.target in position.pack.heroes and bool(_reactions(steps))


def stands_alone(position: Position, blow: Blow, steps: Steps) -> bool:
    """It has too much in it to be added up with the attacks before and after."""
    return blow.resumed or _defended(position, blow, steps) or any(map(_blasts, steps))


def _damage(blow: Blow) -> int:
    return blow.wound.amount if isinstance(blow.wound, ev.Damaged) else 0


def _defenders(position: Position, target: str, steps: Steps) -> Iterator[Clause]:
    """First any hero who stepped in, and then each defender once."""
    played = [(step.actor, step.source) for step in _reactions(steps)]
    for step in steps:
        if ev.Intercepted(step.actor) in step.results and step.actor != target:
            card = f" with {position.pack.name(step.source)}" if step.source else ""
            yield Clause(step.actor, "took the attack in {}'s place", [target], aside=card)
            played = [each for each in played if each != (step.actor, step.source)]
            target = step.actor
    for hero in dict.fromkeys(actor for actor, _ in played):
        cards = listed([position.pack.name(card) for actor, card in played if actor == hero])
        text = "defended" if hero == target else "helped defend"
        yield Clause(hero, text, aside=f" by playing {cards}")


def _defence(position: Position, blow: Blow, steps: Steps, *, blasted: bool) -> Iterator[Clause]:
    """An attack on a hero, the cards that were played against it, and what was left of it."""
    first = steps[0].lead
    target = first.target if isinstance(first, ev.Declared) else blow.target
    if blasted:
        yield Clause(blow.attacker, "then went for {}", [target])
    else:
        yield Clause(blow.attacker, "attacked {}", [target])
    yield from _defenders(position, target, steps)
    fatal = any(isinstance(event, ev.Defeated) for step in steps for event in step.results)
    if blow.landed or blow.wound or (blow.rolled and not fatal and not blow.under_way):
        amount = f"{_damage(blow) or 'no'}{' more' if blasted else ''}"
        yield Clause(blow.target, f"took {amount} damage")


def _destroyed(position: Position, blow: Blow) -> bool:
    """A numbered minion fell to the dice, which needs no sentence of its own."""
    fatal = isinstance(blow.wound, ev.Damaged) and not blow.wound.left
    return fatal and blow.target not in position.pack.entries


class _Outcome(NamedTuple):
    text: str
    end: str = ""
    """It follows the words for the card."""
    failed: bool = False


def _failure(blows: Sequence[Blow]) -> str:
    faces = [face for blow in blows for face in blow.faces]
    if faces and Face.SPECIAL not in faces:
        return f" but rolled no special on {dice(len(faces))}"
    return " but failed"


def _outcome(blows: Sequence[Blow], events: Sequence[Event], *, blasted: bool) -> _Outcome:
    last, damage, number = blows[-1], sum(map(_damage, blows)), len(blows)
    times = {1: "", 2: " twice", 3: " three times"}.get(number, " again and again")
    attacked = "went for {}" if blasted else f"attacked {{}}{times}"
    stunned = ev.Stunned(last.target) in events
    marks = [event.marks for event in events if isinstance(event, ev.Marked)]
    if damage:
        hit = "hit and stunned" if stunned and ev.Defeated(last.target) not in events else "hit"
        return _Outcome(f"{hit} {{}} for {damage}")
    also = "stunned and " if stunned else ""
    if any(isinstance(event, ev.Turned) for event in events):
        return _Outcome(f"{also}won over {{}}", " as an ally until daybreak")
    if ev.Freed(last.target) in events:
        spent = " (the last step: the book is spent, and Demona can now be hurt)"
        return _Outcome("freed {}", spent)
    if marks:
        return _Outcome(f"{also}partly freed {{}}", f" (step {marks[-1]} of {TOKENS_TO_FREE})")
    if stunned:
        return _Outcome("stunned {}")
    dropped = any(isinstance(event, ev.ItemMoved) for event in events) and not blasted
    if not last.rolled or last.under_way or dropped or ev.Defeated(last.target) in events:
        return _Outcome(attacked)
    if last.resumed:
        return _Outcome("did no damage to {}", failed=True)
    if last.prize in _HOPES:
        return _Outcome(f"tried{times} to {_HOPES[last.prize]} {{}}", _failure(blows), failed=True)
    if any(isinstance(blow.wound, ev.Unharmed) for blow in blows):
        return _Outcome("attacked the immune {}" + times, " in vain", failed=True)
    return _Outcome(f"missed {{}}{times}", failed=True)


def _plain(position: Position, blows: Sequence[Blow], steps: Steps, *, blasted: bool) -> Clause:
    """One figure's attacks in a row on one target, added up. A lone one names its card."""
    last = blows[-1]
    card = [last.card] if last.card and len(blows) == 1 and last.prize not in _HOPES else []
    events = [event for step in steps for event in step.results]
    text, end, failed = _outcome(blows, events, blasted=blasted)
    text = "defeated {}" if _destroyed(position, last) else text
    means = " with {}" if card else ""
    named = [last.target, *card]
    then = "then " if blasted else ""
    return Clause(last.attacker, f"{then}{text}{means}{end}", named, failed=failed)


def _told_already(position: Position, blow: Blow, steps: Steps) -> bool:
    """All that is left of it is that an immune target took no damage."""
    target = position.world.figures.get(blow.target)
    immune = isinstance(blow.wound, ev.Unharmed) or (target and not can_be_hurt(position, target))
    events = (event for step in steps for event in step.results)
    news = any(isinstance(event, ev.Damaged | ev.Stunned | ev.Marked) for event in events)
    return blow.resumed and bool(immune) and not news


def attack_moments(position: Position, steps: Steps) -> Iterator[Moment]:
    """In the order in which life is lost."""
    blows = list(dict.fromkeys(step.blow for step in steps if step.blow))
    last, blasts = blows[-1], [step for step in steps if _blasts(step)]
    defended, wounds = _defended(position, last, steps), [blow.wound for blow in blows]
    for step in blasts:
        yield Moment([*results(position, step, step.results)], step.events, step.actor)
    if defended:
        clauses = [*_defence(position, last, steps, blasted=bool(blasts))]
    elif _told_already(position, last, steps):
        clauses = []
    else:
        clauses = [_plain(position, blows, steps, blasted=bool(blasts))]
    in_the_blow = (*_IN_THE_BLOW, ev.Defeated) if _destroyed(position, last) else _IN_THE_BLOW
    events, later = list[Event](), list[Moment]()
    for step in (step for step in steps if step not in blasts):
        rest = [
            event
            for event in step.results
            if not any(event is wound for wound in wounds)
            and not (isinstance(event, in_the_blow) and event.figure == last.target)
        ]
        told = [*results(position, step, rest)]
        if step.source and told and len(rest) == len(step.results):
            later.append(Moment(told, step.events, step.actor))
        else:
            clauses += told
            events += step.events
    yield Moment(clauses, events, last.attacker, last.target)
    yield from later
