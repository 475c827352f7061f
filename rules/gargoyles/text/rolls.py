"""A player's own dice, which their panel shows and a post leaves out."""

from collections.abc import Sequence

from rules.core.engine.events import Record
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.terms import Face
from rules.gargoyles.text.cards import effects_text
from rules.gargoyles.text.happenings import happenings
from rules.gargoyles.text.highlights import phases

_MOST_ROLLS = 2
"""One choice makes no more. A longer stretch of play keeps its dice for the details."""


def own_rolls(position: Position, records: Sequence[Record], hero: str) -> list[str]:
    """A line for each roll that the records open with, and the skills that it fired."""
    told, lines = happenings(position, records), []
    for happening in next(iter(phases(position, told)), []):
        roll = happening.lead
        if not (isinstance(roll, ev.Rolled) and roll.attacker == hero and roll.faces):
            continue
        leads = (each.lead for each in told if each.blow is happening.blow)
        fired = [lead.effect for lead in leads if isinstance(lead, ev.Fired)]
        skills = f" Skill: {effects_text(fired)}." if fired and Face.SPECIAL in roll.faces else ""
        lines.append(f"Your dice: {', '.join(roll.faces)}.{skills}")
    return lines if len(lines) <= _MOST_ROLLS else []
