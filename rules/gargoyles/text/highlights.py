"""What mattered: a line for the hero's turn, and one for the villain card with what it did."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rules.core.engine.events import Event, Record
from rules.core.text.grammar import listed
from rules.core.text.words import Names
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.terms import MOONS_TO_DAY, Does
from rules.gargoyles.text.cards import dice
from rules.gargoyles.text.events import result
from rules.gargoyles.text.happenings import Blow, Happening, happenings
from rules.gargoyles.text.sentences import Cast, Clause, each_of, motion_text, sum_text

_ROUTINE = (ev.Gained, ev.Drew, ev.DrewCards, ev.Unharmed, ev.Discarded)
_DEFENCES = {Does.WEAKEN: "{dice} fewer", Does.BLOCK: "blocks {count}"}
_MORE_THAN_A_MOVE = (ev.Moved, ev.Declared, ev.Took, ev.ItemMoved)
_TIMES = {2: " twice", 3: " three times"}

Part = Sequence[Happening]
"""One attack, or one happening outside any."""


def _defeats(fallen: Sequence[str]) -> list[Clause]:
    if len(fallen) > 1:
        return [Clause("", f"{each_of(fallen)} were defeated.", fallen)]
    return [Clause(figure, "was defeated") for figure in fallen]


def _results(position: Position, happening: Happening, events: Sequence[Event]) -> Iterator[Clause]:
    """Damage that no die deals is put down to its card or skill."""
    wounds = [event for event in events if isinstance(event, ev.Damaged)]
    if wounds and happening.source:
        hurt, each = [wound.figure for wound in wounds], " each" if len(wounds) > 1 else ""
        blast = "A blast from " if isinstance(happening.lead, ev.Fired) else ""
        text = f"{blast}{{}} hit {each_of(hurt)} for {wounds[0].amount}{each}."
        yield Clause("", text, [happening.source, *hurt])
    actor, holder = happening.actor, happening.blow.target if happening.blow else ""
    for event in events:
        by_another = isinstance(event, ev.FigureEvent) and actor not in ("", event.figure)
        match event:
            case ev.Damaged() if happening.source:
                holder = event.figure
            case ev.ItemMoved() if holder:
                yield Clause(holder, "dropped the {}", [event.item])
            case ev.Healed() if by_another and happening.source:
                yield Clause(actor, f"healed {{}} by {event.amount}", [event.figure])
            case ev.Healed():
                yield Clause(event.figure, f"healed {event.amount}")
            case ev.Stunned() if by_another:
                yield Clause(actor, "stunned {}", [event.figure])
            case ev.Moved() if by_another:
                verb = "pushed" if event.motion is ev.Motion.PUSH else "moved"
                yield Clause(actor, f"{verb} {{}} to {event.path[-1].name}", [event.figure])
            case _ if not isinstance(event, (*_ROUTINE, ev.Defeated)):
                yield from filter(None, [result(position, event)])
    yield from _defeats([event.figure for event in events if isinstance(event, ev.Defeated)])


def _damage(blow: Blow) -> int:
    return blow.wound.amount if isinstance(blow.wound, ev.Damaged) else 0


def _reactions(part: Part) -> list[Happening]:
    return [happening for happening in part if isinstance(happening.lead, ev.Played)]


def _defended(position: Position, part: Part) -> bool:
    blow = part[0].blow
    return bool(blow and blow.target in position.pack.heroes and _reactions(part))


def _defence(blow: Blow, part: Part) -> Iterator[Clause]:
    """An attack on a hero, the cards that were played against it, and what was left of it."""
    first = part[0].lead
    target = first.target if isinstance(first, ev.Declared) else blow.target
    yield Clause(blow.attacker, "attacked {}", [target])
    for reaction in _reactions(part):
        notes = [
            _DEFENCES[effect.does].format(dice=dice(effect.count), count=effect.count)
            for effect in reaction.effects
            if effect.does in _DEFENCES and not (blow.landed and effect.does is Does.BLOCK)
        ]
        what = f" ({listed(notes)})" if notes else ""
        yield Clause(reaction.actor, f"played {{}}{what}", [reaction.source])
    if blow.landed or blow.wound or (blow.rolled and not _fatal(part)):
        yield Clause(blow.target, f"took {_damage(blow) or 'no'} damage{sum_text(blow.landed)}")


def _fatal(steps: Part) -> bool:
    return any(isinstance(event, ev.Defeated) for step in steps for event in step.results)


def _plain(blows: Sequence[Blow], steps: Part) -> Clause:
    """One figure's attacks in a row on one target, added up, with the cards that went into them."""
    last, damage = blows[-1], sum(map(_damage, blows))
    cards = {blow.card: last.attacker for blow in blows if blow.card}
    cards |= {reaction.source: reaction.actor for reaction in _reactions(steps)}
    times = _TIMES.get(len(blows), f" {len(blows)} times") if len(blows) > 1 else ""
    gained = any(
        isinstance(event, ev.Marked | ev.Stunned) or isinstance(step.lead, ev.Rolled)
        for step in steps
        for event in step.results
    )
    if damage:
        text = f"hit {{}} for {damage}"
    elif not last.rolled or gained or _fatal(steps):
        text = "attacked {}"
    elif any(isinstance(blow.wound, ev.Unharmed) for blow in blows):
        text = "could not hurt {}"
    else:
        text = f"missed {{}}{times}"
    named, places = [last.target], []
    for card, owner in cards.items():
        named += [card] if owner == last.attacker else [card, owner]
        places.append("{}" if owner == last.attacker else "{} from {}")
    return Clause(last.attacker, f"{text} with {listed(places)}" if places else text, named)


def _attacks(position: Position, parts: Sequence[Part]) -> Iterator[Clause]:
    blows = [part[0].blow for part in parts if part[0].blow]
    steps = [happening for part in parts for happening in part]
    if _defended(position, parts[0]):
        yield from _defence(blows[0], parts[0])
    else:
        yield _plain(blows, steps)
    wounds = [blow.wound for blow in blows]
    fallen = [e.figure for step in steps for e in step.results if isinstance(e, ev.Defeated)]
    for step in steps:
        told = [
            event
            for event in step.results
            if not any(event is wound for wound in wounds)
            and not isinstance(event, ev.Defeated)
            and not (isinstance(event, ev.Stunned) and event.figure in fallen)
        ]
        yield from _results(position, step, told)
    yield from _defeats(fallen)


def _doing(position: Position, happening: Happening) -> Iterator[Clause]:
    actor, results = happening.actor, happening.results
    match event := happening.lead:
        case ev.Played():
            yield Clause(actor, "played {}", [happening.source])
        case ev.TokenSpent():
            yield Clause(actor, "spent a skill token")
        case ev.ItemMoved() if actor:
            yield Clause(actor, f"shifted {{}} to {event.end.name}", [event.item])
        case ev.ItemMoved():
            yield Clause(event.item, f"was shifted to {event.end.name}")
        case ev.Lull():
            yield Clause("", "The villains lose their turn.")
        case ev.MoonRose() if event.moons >= MOONS_TO_DAY:
            yield Clause("", "🌙 Day comes after the next hero.")
        case ev.Moved() | ev.Took() | ev.Recovered() | ev.TokenKept() | ev.HandShown():
            yield from filter(None, [result(position, event)])
    if happening.source:
        gains = (each for each in results if isinstance(each, ev.Gained | ev.Drew))
        yield from filter(None, (result(position, gain) for gain in gains))
    yield from _results(position, happening, results)


def _superseded(happening: Happening, later: Sequence[Happening]) -> bool:
    """A step on the way to something that says more."""
    match event := happening.lead:
        case ev.Played():
            return not happening.results and any(
                each.blow and each.blow.card == event.card for each in later
            )
        case ev.Moved():
            return len(event.path) > 1 and any(
                each.actor == event.figure and isinstance(each.lead, _MORE_THAN_A_MOVE)
                for each in later
            )
        case ev.ItemMoved():
            return any(
                isinstance(each.lead, ev.ItemMoved) and each.lead.item == event.item
                for each in later
            )
    return False


def _kind_of(position: Position, part: Part) -> object:
    """Equal for the parts in a row that are told as one."""
    first = part[0]
    if first.blow and not _defended(position, part):
        return first.blow.attacker, first.blow.target
    if isinstance(first.lead, ev.Moved):
        return len(first.lead.path) == 1
    return first


def _moves(moves: Sequence[ev.Moved]) -> Clause:
    if len(moves) == 1:
        return Clause(moves[0].figure, motion_text(moves[0]))
    figures = [move.figure for move in moves]
    if len(moves[0].path) > 1:
        return Clause("", f"{each_of(figures)} moved.", figures)
    others = [f"{{}} at {move.path[0].name}" for move in moves[1:]]
    return Clause("", f"{listed([f'{{}} {motion_text(moves[0])}', *others])}.", figures)


def clauses(position: Position, run: Sequence[Happening]) -> Iterator[Clause]:
    kept = [each for at, each in enumerate(run) if not _superseded(each, run[at + 1 :])]
    parts = [[*part] for _, part in groupby(kept, lambda each: each.blow or each)]
    for _, group in groupby(parts, lambda part: _kind_of(position, part)):
        alike = list(group)
        if alike[0][0].blow:
            yield from _attacks(position, alike)
        elif moves := [part[0].lead for part in alike if isinstance(part[0].lead, ev.Moved)]:
            yield _moves(moves)
        else:
            yield from _doing(position, alike[0][0])


def phases(told: Sequence[Happening]) -> list[list[Happening]]:
    """The end of a hero's actions closes one, and a villain card or Day opens one."""
    runs: list[list[Happening]] = [[]]
    for happening in told:
        if isinstance(happening.lead, ev.VillainCardPlayed | ev.Dawn):
            runs.append([])
        runs[-1].append(happening)
        if isinstance(happening.lead, ev.PhaseEnded):
            runs.append([])
    return list(filter(None, runs))


def _line(position: Position, run: Sequence[Happening], cast: Cast) -> str:
    world, name = position.world, position.pack.name
    match run[0].lead:
        case ev.VillainCardPlayed(card=card):
            seat = world.villain_seat
            who = "Villain card" if seat is None else f"{cast(world.players[seat].role)} played"
            told = cast.sentences(clauses(position, run))
            idle = "" if world.villain_card == card else ": nothing came of it"
            return f"🦇 {who} {name(card)}{f': {told}' if told else f'{idle}.'}"
        case ev.Dawn():
            return f"☀️ Day breaks. {cast.sentences(clauses(position, run))}".strip()
        case ev.PhaseEnded(seat=seat):
            return f"{cast(world.players[seat].role)} ended the turn."
    return cast.sentences(clauses(position, run))


def highlights(position: Position, records: Sequence[Record], names: Names) -> list[str]:
    cast, runs = Cast(position, names), phases(happenings(position, records))
    return list(filter(None, (_line(position, run, cast) for run in runs)))
