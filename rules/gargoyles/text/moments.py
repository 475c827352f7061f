"""A turn cut into the moments that matter. A post's words and its captions both come from these."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from rules.core.engine.events import Event
from rules.core.geometry.grid import Square, distance
from rules.core.text.grammar import count, listed
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.terms import Does
from rules.gargoyles.text.blows import Steps, attack_moments, stands_alone
from rules.gargoyles.text.crowds import crowd_did, in_crowds
from rules.gargoyles.text.events import result
from rules.gargoyles.text.happenings import Happening
from rules.gargoyles.text.results import Moment, results
from rules.gargoyles.text.sentences import Clause, each_of, gain_text, motion_text

SHORT_WAY = 3
"""A figure's way to its target goes without saying, up to this many squares."""
_BOOKKEEPING = ev.TokenSpent, ev.TokenKept, ev.Gained, ev.Drew, ev.DrewCards, ev.Discarded


def _disk_way(position: Position, actor: str, slide: ev.ItemMoved, before: Sequence[Event]) -> str:
    """Whether it scores, or is taken back; and how near the villains have got it."""
    city, table = position.pack.city, position.pack.table
    steps = (e for e in before if isinstance(e, ev.ItemMoved) and e.item == slide.item)
    start, end = next(steps, slide).start or slide.end, slide.end
    goals = {table.home: "the police building", table.lair: "the villains' Eyrie"}
    left, reached = (goals.get(city.building.get(square, "")) for square in (start, end))
    if reached:
        return f"{'along' if left == reached else 'onto'} {reached}"
    way = f"back off {left} to {end.name}" if left else f"to {end.name}"
    if actor in position.pack.heroes:
        return way
    return f"{way}, {count(city.steps_to(table.lair, end), 'square')} from {goals[table.lair]}"


def _deed(position: Position, happening: Happening, before: Sequence[Event]) -> Clause | None:
    actor = happening.actor
    match event := happening.lead:
        case ev.Played():
            return Clause(actor, "played {}", [happening.source])
        case ev.ItemMoved():
            way = _disk_way(position, actor, event, before)
            if actor:
                return Clause(actor, f"slid {{}} {way}", [event.item])
            return Clause(event.item, f"was pulled {way}")
        case ev.Lull():
            return Clause("", "The villains lose their turn.")
        case ev.Recovered() if actor in happening.allies:
            return Clause(actor, "was too stunned to fight for the heroes")
        case ev.Recovered():
            return Clause(actor, "was too stunned to act")
        case ev.Took() | ev.Turned() | ev.HandShown():
            return result(position, event)
    return None


def _doing(
    position: Position,
    happening: Happening,
    before: Sequence[Event],
    on_turn: int,
    just_said: Sequence[Clause],
) -> list[Clause]:
    """A card is named once, in the clause of the first thing that its player does by it."""
    told, lead = [*results(position, happening, happening.results)], happening.lead
    by_card = happening.source in position.pack.cards and not isinstance(lead, ev.Fired)
    if told and told[0].subject == happening.actor and by_card:
        if lead is None and any(happening.source in clause.named for clause in just_said):
            return told
        subject, text, named, *_ = told[0]
        return [Clause(subject, text + " with {}", [*named, happening.source]), *told[1:]]
    if told and isinstance(lead, ev.TokenSpent):
        if lead.seat != on_turn:
            return [Clause(happening.actor, "spent a skill token out of turn"), *told]
        if any(isinstance(event, ev.Stunned) for event in happening.results):
            return [Clause(happening.actor, "spent a skill token"), *told]
    return [*filter(None, [_deed(position, happening, before)]), *told]


def _start(move: ev.Moved, before: Sequence[Event]) -> Square:
    """Of the journey that this move ends."""
    own = (each for each in before if isinstance(each, ev.Moved) and each.figure == move.figure)
    return next(own, move).path[0]


def _on_the_way(
    position: Position, happening: Happening, before: Sequence[Event], later: Steps
) -> bool:
    """A step toward something that says more."""
    match event := happening.lead:
        case ev.Played() if not happening.blow:
            by_it = next((each for each in later if each.source == event.card), happening)
            attacks = any(each.blow and each.blow.card == event.card for each in later)
            return not happening.results and (attacks or by_it.lead is None)
        case ev.Moved() if len(event.path) > 1:
            onward = (
                each for each in later if each.results or not isinstance(each.lead, ev.Played)
            )
            following = next(onward, None)
            if following is None or following.actor != event.figure:
                return False
            if isinstance(following.lead, ev.Moved):
                return True
            kind, _ = position.pack.kind_and_number(event.figure)
            length = distance(_start(event, before), event.path[-1])
            if isinstance(following.lead, ev.ItemMoved):  # The disk's trail would hide a walk's.
                return length <= 1
            acts = following.blow or following.source or isinstance(following.lead, ev.Took)
            return bool(acts) and (length <= SHORT_WAY or kind != event.figure)
        case ev.ItemMoved():
            shifts = (each.lead for each in later if not isinstance(each.lead, ev.Moved))
            shift = next(shifts, None)
            return isinstance(shift, ev.ItemMoved) and shift.item == event.item
    return False


def _routine(happening: Happening) -> bool:
    """It changes only hands and tokens, so it must not part two attacks that add up."""
    events = happening.events
    return all(isinstance(event, _BOOKKEEPING) for event in events) and not happening.blow


def _kind_of(position: Position, part: Steps) -> object:
    """Equal for the parts in a row that are told as one."""
    first = part[0]
    if first.blow and not stands_alone(position, first.blow, part):
        return first.blow.attacker, first.blow.target
    if isinstance(first.lead, ev.Moved):
        return len(first.lead.path) == 1
    idle_enemy = isinstance(first.lead, ev.Recovered) and first.actor not in first.allies
    return ev.Recovered if idle_enemy else first


def _travel(position: Position, moves: Sequence[ev.Moved], before: Sequence[Event]) -> Clause:
    first, figures = moves[0], [move.figure for move in moves]
    if len(moves) == 1:
        if len(first.path) > 1 and _start(first, before) == first.path[-1]:
            return Clause(first.figure, f"left {first.path[-1].name} and came back")
        if len(first.path) > 1 or first.figure in position.pack.entries:
            return Clause(first.figure, motion_text(first))
    if len(set(figures)) > 1 and all(figure not in position.pack.entries for figure in figures):
        return crowd_did(position, figures, "moved" if len(first.path) > 1 else "arrived")
    if len(first.path) > 1:
        figures = list(dict.fromkeys(figures))
        return Clause("", f"{each_of(figures)} moved.", figures)
    if len(moves) == 1:
        return Clause("", "A new {} arrived.", figures)
    others = [f"{{}} at {move.path[0].name}" for move in moves[1:]]
    return Clause("", f"{listed([f'{{}} {motion_text(first)}', *others])}.", figures)


def _setbacks(run: Steps, moment: Moment) -> Iterator[Clause]:
    """A stun on an ally would otherwise read as a success."""
    for happening in run:
        for stun in (event for event in happening.results if isinstance(event, ev.Stunned)):
            if stun.figure in happening.allies and any(stun is each for each in moment.events):
                yield Clause("", "The stun costs the heroes their ally's next turn.")


def moments(position: Position, run: Steps) -> Iterator[Moment]:
    """Every event on the map is in one of them. Steps on the way go with what they lead to."""
    said: list[Clause] = []
    for plain in in_crowds(position, _one_by_one(position, run)):
        moment = plain._replace(clauses=[*plain.clauses, *_setbacks(run, plain)])
        match moment.clauses:
            case [first, *rest] if first.subject and first in said:
                yield moment._replace(clauses=[first._replace(text=f"{first.text} again"), *rest])
            case _:
                yield moment
        said += moment.clauses


def _credit(position: Position, run: Steps, happening: Happening) -> str:
    """For a villain card's healing, where an attack has come between the two."""
    opening = run[0].lead
    heals = all(isinstance(event, ev.Healed) for event in happening.events)
    if isinstance(opening, ev.VillainCardPlayed) and heals and not happening.source:
        attacked = any(each.blow for each in run[: run.index(happening)])
        return f" from {position.pack.name(opening.card)}" if attacked else ""
    return ""


def _card_outcome(position: Position, run: Steps, play: Happening) -> str:
    """To follow "played" and a card's name, where no other clause tells what came of it."""
    later = run[run.index(play) + 1 :]
    during = takewhile(lambda each: not isinstance(each.lead, ev.Played) or each.blow, later)
    events = [e for each in (play, *during) if each.source == play.source for e in each.results]
    drawn = sum(event.count for event in events if isinstance(event, ev.Drew))
    gains = [f"{count(drawn, 'card')} drawn"] if drawn else []
    gains += dict.fromkeys(f"+{gain_text(e)}" for e in events if isinstance(e, ev.Gained))
    if gains:
        return f" ({', '.join(gains)})"
    if events or position.world.turn.card == play.source:
        return ""
    heals = any(effect.does is Does.HEAL for effect in play.effects)
    return " (nobody to heal)" if heals else ""


def _walks_after_a_card(told: Steps, happening: Happening) -> bool:
    """Unsaid, the walk would seem to be a part of the card."""
    move, last = happening.lead, told[-1] if told else None
    far = isinstance(move, ev.Moved) and distance(move.path[0], move.path[-1]) >= SHORT_WAY
    return far and last is not None and isinstance(last.lead, ev.Played) and not last.blow


def _one_by_one(position: Position, run: Steps) -> Iterator[Moment]:
    ends = (each.lead.seat for each in run if isinstance(each.lead, ev.PhaseEnded))
    on_turn = next(ends, position.world.turn.seat)
    entire, run = run, [happening for happening in run if not _routine(happening)]
    lead_up: dict[Happening, list[Event]] = {}
    waiting: list[Event] = []
    for at, happening in enumerate(run):
        passing = _on_the_way(position, happening, waiting, run[at + 1 :])
        if passing and not _walks_after_a_card([*lead_up], happening):
            waiting += happening.events
        else:
            lead_up[happening], waiting = waiting, []
    parts = [[*part] for _, part in groupby(lead_up, lambda each: each.blow or each)]
    just_said: list[Clause] = []
    for _, group in groupby(parts, lambda part: _kind_of(position, part)):
        first, *_ = steps = [step for part in group for step in part]
        before = [event for step in steps for event in lead_up[step]]
        events = [event for step in steps for event in (*lead_up[step], *step.events)]
        if first.blow:
            opening, *rest = attack_moments(position, steps)
            yield opening._replace(events=[*before, *opening.events])
            yield from rest
            just_said = [clause for moment in (opening, *rest) for clause in moment.clauses]
        elif moves := [step.lead for step in steps if isinstance(step.lead, ev.Moved)]:
            yield Moment([_travel(position, moves, before)], events, first.actor)
        elif len(steps) > 1:
            stunned = [step.actor for step in steps]
            text = f"{each_of(stunned)} were too stunned to act."
            yield Moment([Clause("", text, stunned)], events, first.actor)
        else:
            just_said = _doing(position, first, before, on_turn, just_said)
            if isinstance(first.lead, ev.Played) and just_said[0].text == "played {}":
                just_said[0] = just_said[0]._replace(aside=_card_outcome(position, entire, first))
            if aside := _credit(position, run, first):
                just_said = [
                    each._replace(aside=aside) if each.subject else each for each in just_said
                ]
            yield Moment(just_said, events, first.actor)
