"""What mattered: a line for the hero's turn, and one for the villain card with what it did."""

from collections.abc import Sequence

from rules.core.engine.events import Record
from rules.core.text.grammar import listed
from rules.core.text.words import Names
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.content import Mend, Villain
from rules.gargoyles.text.happenings import Happening, happenings
from rules.gargoyles.text.moments import moments
from rules.gargoyles.text.sentences import Cast

DAYBREAK = "Daybreak: both sides regroup"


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


def idle_note(position: Position, card: str, run: Sequence[Happening]) -> str:
    """To follow the name of a villain card that did nothing."""
    world, pack = position.world, position.pack
    events = (event for happening in run for event in happening.events)
    acted = any(isinstance(event, ev.FigureEvent | ev.Declared | ev.ItemMoved) for event in events)
    if acted or world.villain_card == card:
        return ""
    deeds = (deed for deed in pack.villain_cards[card].do if isinstance(deed, Villain | Mend))
    gone = list(dict.fromkeys(pack.name(d.figure) for d in deeds if d.figure in world.gone))
    if gone:
        return f": nobody acts, as {listed(gone)} {'are' if len(gone) > 1 else 'is'} defeated"
    return ": no enemy moved or attacked"


def _line(position: Position, run: Sequence[Happening], cast: Cast) -> str:
    world, name = position.world, position.pack.name
    clauses = [clause for moment in moments(position, run) for clause in moment.clauses]
    match run[0].lead:
        case ev.VillainCardPlayed(card=card):
            seat = world.villain_seat
            who = "Villains played" if seat is None else f"{cast(world.players[seat].role)} played"
            idle = idle_note(position, card, run)
            stop = "." if idle or not clauses else ":"
            return f"🦇 {who} {name(card)}{idle}{stop} {cast.sentences(clauses)}".strip()
        case ev.Dawn():
            return f"☀️ {DAYBREAK}. {cast.sentences(clauses)}".strip()
    if not clauses and isinstance(last := run[-1].lead, ev.PhaseEnded):
        return f"{cast(world.players[last.seat].role)} ended the turn."
    return cast.sentences(clauses)


def highlights(position: Position, records: Sequence[Record], names: Names) -> list[str]:
    cast, runs = Cast(position, names), phases(happenings(position, records))
    return list(filter(None, (_line(position, run, cast) for run in runs)))
