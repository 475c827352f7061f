"""What mattered: a line for the hero's turn, and one for the villain card with what it did."""

from collections.abc import Sequence

from rules.core.engine.events import Record
from rules.core.text.grammar import listed
from rules.core.text.words import Names
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.content import Harm, Mend, Spawn, Villain
from rules.gargoyles.text.happenings import Happening, happenings
from rules.gargoyles.text.moments import moments
from rules.gargoyles.text.sentences import Cast, Clause, each_of

DAYBREAK = "Day came and went"
_LOW_LIFE = 2
_VILLAINS_TURN = ev.VillainCardPlayed, ev.Dawn


def _heros_own(position: Position, happening: Happening) -> bool:
    """Only a Hero Phase has it."""
    lead = happening.lead
    if isinstance(lead, ev.Played):
        return not position.pack.cards[lead.card].reaction
    if isinstance(lead, ev.Declared | ev.Moved | ev.Took | ev.ItemMoved):
        return happening.actor in position.pack.heroes
    return isinstance(lead, ev.TokenSpent | ev.PhaseEnded)


def phases(position: Position, told: Sequence[Happening]) -> list[list[Happening]]:
    """A hero's actions are one, and a villain card or Day is another."""
    runs: list[list[Happening]] = [[]]
    for happening in told:
        after_villains = runs[-1] and isinstance(runs[-1][0].lead, _VILLAINS_TURN)
        resumed = after_villains and _heros_own(position, happening)
        if resumed or isinstance(happening.lead, _VILLAINS_TURN):
            runs.append([])
        runs[-1].append(happening)
        if isinstance(happening.lead, ev.PhaseEnded):
            runs.append([])
    return list(filter(None, runs))


def card_note(position: Position, card: str, run: Sequence[Happening]) -> str:
    """To follow the name of a villain card that did nothing, brought nobody or backfired."""
    world, pack = position.world, position.pack
    events = [event for happening in run for event in happening.events]
    for attack in (event for event in events if isinstance(event, ev.Declared)):
        if attack.attacker not in pack.heroes and attack.target not in pack.heroes:
            return f", but {pack.name(attack.attacker)} is on the heroes' side"
    if world.villain_card == card:
        return ""
    if any(isinstance(event, ev.FigureEvent | ev.Declared | ev.ItemMoved) for event in events):
        calls = any(isinstance(deed, Spawn) for deed in pack.villain_cards[card].do)
        came = any(isinstance(event, ev.Moved) and len(event.path) == 1 for event in events)
        return ", but could add no minions" if calls and not came and not world.ending else ""
    deeds = (
        deed for deed in pack.villain_cards[card].do if isinstance(deed, Villain | Mend | Harm)
    )
    gone = list(dict.fromkeys(pack.name(d.figure) for d in deeds if d.figure in world.gone))
    if gone:
        return f": nobody acts, as {listed(gone)} {'are' if len(gone) > 1 else 'is'} defeated"
    return ": no enemy moved or attacked"


def _warning(position: Position, run: Sequence[Happening]) -> list[Clause]:
    """Of the heroes whom these blows have left nearly fallen."""
    events = (event for happening in run for event in happening.events)
    last = {e.figure: e for e in events if isinstance(e, ev.Damaged | ev.Healed)}
    wounds = (e for e in last.values() if isinstance(e, ev.Damaged) and e.left <= _LOW_LIFE)
    low = [wound.figure for wound in wounds if wound.figure in position.pack.heroes]
    if not low or position.world.ending:
        return []
    return [Clause("", f"{each_of(low)} {'are' if len(low) > 1 else 'is'} nearly defeated!", low)]


def _line(position: Position, run: Sequence[Happening], cast: Cast) -> str:
    world, name = position.world, position.pack.name
    told = (moment for moment in moments(position, run) if not moment.caption_only)
    clauses = [clause for moment in told for clause in moment.clauses]
    clauses += _warning(position, run)
    match run[0].lead:
        case ev.VillainCardPlayed(card=card):
            seat = world.villain_seat
            who = "Villains played" if seat is None else f"{cast(world.players[seat].role)} played"
            note = card_note(position, card, run)
            stop = "." if note or not clauses else ":"
            return f"🦇 {who} {name(card)}{note}{stop} {cast.sentences(clauses)}".strip()
        case ev.Dawn():
            why = ", and each side used its Day powers:" if clauses else "."
            return f"☀️ {DAYBREAK}{why} {cast.sentences(clauses)}".strip()
    if not clauses and isinstance(last := run[-1].lead, ev.PhaseEnded):
        return f"{cast(world.players[last.seat].role)} ended the turn."
    return cast.sentences(clauses)


def highlights(position: Position, records: Sequence[Record], names: Names) -> list[str]:
    cast, runs = Cast(position, names), phases(position, happenings(position, records))
    return list(filter(None, (_line(position, run, cast) for run in runs)))
