"""Attacks in a few words: any blast, then the blow itself, then what else came of it."""

from collections.abc import Iterator, Sequence

from rules.core.engine.events import Event
from rules.core.text.grammar import listed
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.scenarios import TOKENS_TO_FREE
from rules.gargoyles.model.terms import Does, Prize
from rules.gargoyles.text.cards import dice
from rules.gargoyles.text.happenings import Blow, Happening
from rules.gargoyles.text.results import Moment, results
from rules.gargoyles.text.sentences import Clause, each_of, sum_text

_DEFENCES = {Does.WEAKEN: "the attack rolls {dice} fewer", Does.BLOCK: "blocks {count}"}
_HOPES: dict[Prize | None, str] = {
    Prize.TURN_COLDSTONE: "win him over",
    Prize.ADD_TOKEN: "help free it",
}
_IN_THE_BLOW = (ev.Stunned, ev.Turned, ev.Marked, ev.Intercepted, ev.Unharmed)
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
    return _defended(position, blow, steps) or any(map(_blasts, steps))


def _damage(blow: Blow) -> int:
    return blow.wound.amount if isinstance(blow.wound, ev.Damaged) else 0


def _defence(blow: Blow, steps: Steps, *, blasted: bool) -> Iterator[Clause]:
    """An attack on a hero, the cards that were played against it, and what was left of it."""
    first = steps[0].lead
    target = first.target if isinstance(first, ev.Declared) else blow.target
    yield Clause(blow.attacker, "also attacked {}" if blasted else "attacked {}", [target])
    for reaction in _reactions(steps):
        notes = [
            _DEFENCES[effect.does].format(dice=dice(effect.count), count=effect.count)
            for effect in reaction.effects
            if effect.does in _DEFENCES and not (blow.landed and effect.does is Does.BLOCK)
        ]
        steps_in = ev.Intercepted(reaction.actor) in reaction.results
        text = "stepped in with {}" if steps_in else "played {}"
        yield Clause(
            reaction.actor, text, [reaction.source], f" ({listed(notes)})" if notes else ""
        )
    fatal = any(isinstance(event, ev.Defeated) for step in steps for event in step.results)
    if blow.landed or blow.wound or (blow.rolled and not fatal):
        amount = f"{_damage(blow) or 'no'}{' more' if blasted else ''}"
        yield Clause(blow.target, f"took {amount} damage", aside=sum_text(blow.landed))


def _outcome(blows: Sequence[Blow], events: Sequence[Event], *, blasted: bool) -> tuple[str, str]:
    """The words before and after those for the cards."""
    last, damage, number = blows[-1], sum(map(_damage, blows)), len(blows)
    times = {1: "", 2: " twice"}.get(number, f" {number} times")
    attacked, stunned = f"attacked {{}}{times}", ev.Stunned(last.target) in events
    marks = [event.marks for event in events if isinstance(event, ev.Marked)]
    if damage:
        hit = "hit and stunned" if stunned and ev.Defeated(last.target) not in events else "hit"
        return f"{hit} {{}} for {damage}{f' in {number} attacks' if times else ''}", ""
    stun = "attacked and stunned {}" if stunned else attacked
    if any(isinstance(event, ev.Turned) for event in events):
        return stun, " and won him over with a lucky roll"
    if marks:
        return stun, f" and earned token {marks[-1]} of the {TOKENS_TO_FREE} that free it"
    if stunned:
        return "stunned {}", ""
    dropped = any(isinstance(event, ev.ItemMoved) for event in events) and not blasted
    if not last.rolled or dropped or ev.Defeated(last.target) in events:
        return attacked, ""
    if last.prize in _HOPES:
        return attacked, f" but failed the roll to {_HOPES[last.prize]}"
    if any(isinstance(blow.wound, ev.Unharmed) for blow in blows):
        return "attacked the immune {}" + times, " in vain"
    return (attacked, " but missed") if blasted else (f"missed {{}}{times}", "")


def _plain(blows: Sequence[Blow], steps: Steps, *, blasted: bool) -> Clause:
    """One figure's attacks in a row on one target, added up, with the cards that went into them."""
    last = blows[-1]
    cards = {blow.card: last.attacker for blow in blows if blow.card}
    cards |= {reaction.source: reaction.actor for reaction in _reactions(steps)}
    own = [card for card, owner in cards.items() if owner == last.attacker]
    helpers = list(dict.fromkeys(owner for owner in cards.values() if owner != last.attacker))
    events = [event for step in steps for event in step.results]
    text, end = _outcome(blows, events, blasted=blasted)
    means = f" {'using' if len(blows) > 1 else 'with'} {each_of(own)}" if own else ""
    means += f" (helped by {each_of(helpers)})" if helpers else ""
    named = [last.target, *own, *helpers]
    return Clause(last.attacker, f"{'also ' if blasted else ''}{text}{means}{end}", named)


def attack_moments(position: Position, steps: Steps) -> Iterator[Moment]:
    """In the order in which life is lost."""
    blows = list(dict.fromkeys(step.blow for step in steps if step.blow))
    last, blasts = blows[-1], [step for step in steps if _blasts(step)]
    defended, wounds = _defended(position, last, steps), [blow.wound for blow in blows]
    for step in blasts:
        yield Moment([*results(position, step, step.results)], step.events, step.actor)
    if defended:
        clauses = [*_defence(last, steps, blasted=bool(blasts))]
    else:
        clauses = [_plain(blows, steps, blasted=bool(blasts))]
    events, later = list[Event](), list[Moment]()
    for step in (step for step in steps if step not in blasts):
        rest = [
            event
            for event in step.results
            if not any(event is wound for wound in wounds)
            and not (isinstance(event, _IN_THE_BLOW) and event.figure == last.target)
        ]
        told = [*results(position, step, rest)]
        if step.source and told and len(rest) == len(step.results):
            later.append(Moment(told, step.events, step.actor))
        else:
            clauses += told
            events += step.events
    yield Moment(clauses, events, last.attacker, last.target)
    yield from later
