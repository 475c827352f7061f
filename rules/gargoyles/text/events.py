"""The whole account: a line for each attack, and one for each figure's other doings."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rules.core.engine.events import Event, Record, SeatEvent
from rules.core.text.grammar import count, listed
from rules.core.text.words import Names
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.scenarios import TOKENS_TO_FREE
from rules.gargoyles.model.terms import MOONS_TO_DAY, Ending, Face, Prize
from rules.gargoyles.text.cards import PRIZES, card_text, dice, effects_text
from rules.gargoyles.text.happenings import HARMS, Blow, Happening, brings, happenings
from rules.gargoyles.text.sentences import Cast, Clause, each_of, gain_text, motion_text, sum_text

ENDINGS = {
    Ending.VICTORY: "The heroes have won!",
    Ending.HERO_FELL: "A hero has fallen, and the night is lost.",
    Ending.DISKS_LOST: "All the disks are on the Eyrie, and the night is lost.",
    Ending.POLICE_FELL: "The police building is destroyed, and the night is lost.",
}
_FATES: dict[type[Event], str] = {
    ev.Unharmed: "cannot be hurt",
    ev.Defeated: "was defeated",
    ev.Stunned: "was stunned",
    ev.Recovered: "lost its turn to a stun",
    ev.Intercepted: "stepped in",
    ev.Freed: "was freed",
}


def roll_text(faces: Sequence[str]) -> str:
    if not faces:
        return "had no dice left to roll"
    shown = [count(faces.count(face), face) for face in (Face.HIT, Face.SPECIAL) if face in faces]
    return f"rolled {listed(shown) or 'no hits'} on {dice(len(faces))}"


def _lacking(blow: Blow | None, faces: Sequence[str]) -> str:
    """What a roll for a prize needed, if it did not show."""
    if not (blow and blow.prize and faces):
        return ""
    needed = Face.HIT if blow.prize is Prize.DROP_GRIMORUM else Face.SPECIAL
    return "" if needed in faces else f", but needed a {needed} face to {PRIZES[blow.prize]}"


def result(position: Position, event: Event) -> Clause | None:
    """What became of a figure, an item or a seat."""
    if isinstance(event, SeatEvent):
        return _of_seat(position.world.players[event.seat].role, event)
    match event:
        case ev.Moved():
            return Clause(event.figure, motion_text(event))
        case ev.Damaged():
            left = f", leaving {event.left} life" if event.left else ""
            return Clause(event.figure, f"took {event.amount} damage{left}")
        case ev.Healed():
            return Clause(event.figure, f"healed {event.amount}, to {event.left} life")
        case ev.Took():
            return Clause(event.figure, "took the {}", [event.item])
        case ev.ItemMoved(start=None):
            return Clause("", f"The {{}} was dropped at {event.end.name}.", [event.item])
        case ev.Turned():
            side = "joined the heroes" if event.friendly else "turned hostile, as at every daybreak"
            return Clause(event.figure, side)
        case ev.Marked():
            return Clause(event.figure, f"has {event.marks} of {TOKENS_TO_FREE} tokens to be free")
        case ev.FigureEvent():
            return Clause(event.figure, _FATES[type(event)])
    return None


def _of_seat(hero: str, event: SeatEvent) -> Clause | None:
    match event:
        case ev.Gained():
            return Clause(hero, f"gained {gain_text(event)}")
        case ev.Drew():
            return Clause(hero, f"drew {count(event.count, 'card')}")
        case ev.DrewCards():
            return Clause("", f"({{}} drew {each_of(event.cards)}.)", [hero, *event.cards])
        case ev.TokenKept():
            return Clause(hero, "kept their skill token")
        case ev.Discarded():
            return Clause(hero, "discarded {}", [event.card])
        case ev.HandShown():
            return Clause(hero, "showed their hand to the other heroes")
    return None


def _announcement(event: Event | None) -> str | None:
    match event:
        case ev.MoonRose():
            soon = " Day comes after the next hero." if event.moons >= MOONS_TO_DAY else ""
            return f"🌙 The card adds moon {event.moons} of {MOONS_TO_DAY}.{soon}"
        case ev.SpellCast():
            return f"It is spell {event.number}."
        case ev.Lull():
            return "The villains lose their turn."
        case ev.Dawn():
            return "☀️ Day breaks. Discards are shuffled back in."
        case ev.Ended():
            return ENDINGS[event.ending]
    return None


def _untold(happening: Happening) -> str:
    """In brackets, the effects that its results do not go on to tell. A wound needs its cause."""
    effects = effects_text(
        effect
        for effect in happening.effects
        if effect.does in HARMS or not any(brings(effect, each) for each in happening.results)
    )
    return f" ({effects})" if effects else ""


def _lead(position: Position, happening: Happening) -> Clause | None:
    actor, source, effects = happening.actor, happening.source, _untold(happening)
    match event := happening.lead:
        case None:
            return Clause("", "Then, by {}:", [source]) if source in position.pack.cards else None
        case ev.Played():
            return Clause(actor, f"played {{}}{effects}", [source])
        case ev.TokenSpent():
            return Clause(actor, f"spent a skill token{effects}")
        case ev.Declared():
            return Clause(actor, "attacked {}", [event.target])
        case ev.Rolled():
            return Clause(actor, roll_text(event.faces) + _lacking(happening.blow, event.faces))
        case ev.Fired():
            return Clause("", f"The skill of {{}} fired{effects}.", [source])
        case ev.Landed() if sum_text(event):
            return Clause("", f"That made {event.damage or 'no'} damage{sum_text(event)}.")
        case ev.Landed() if not event.damage:
            return Clause("", "The dice did no damage.")
        case ev.ItemMoved(start=start) if start:
            way = f"from {start.name} to {event.end.name}"
            if actor:
                return Clause(actor, f"slid {{}} {way}", [event.item])
            return Clause(event.item, f"was pulled {way}")
        case ev.VillainCardPlayed():
            # A pack's names are text, whatever braces they hold.
            text = card_text(position.pack, event.card).replace("{", "{{").replace("}", "}}")
            return Clause("", f"🦇 Villain card {{}}. {text}", [event.card])
    announced = _announcement(event)
    return Clause("", announced) if announced else result(position, event)


def _clauses(position: Position, run: Sequence[Happening]) -> Iterator[Clause]:
    for happening in run:
        told = [_lead(position, happening), *(result(position, e) for e in happening.results)]
        yield from filter(None, told)


def _line_of(happening: Happening) -> Blow | Happening | str:
    """Equal for those in a row that share a line."""
    if isinstance(happening.lead, ev.Moved) and len(happening.lead.path) == 1:
        return "arrivals"
    return happening.blow or happening.actor or happening


def whole_account(position: Position, records: Sequence[Record], names: Names) -> list[str]:
    cast, runs = Cast(position, names), groupby(happenings(position, records), _line_of)
    return list(filter(None, (cast.sentences(_clauses(position, [*run])) for _, run in runs)))
