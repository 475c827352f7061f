"""The one thing that mattered most in a turn, short enough for a line over the map."""

from collections.abc import Sequence

from rules.amulet.model import events as ev
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import Phase
from rules.amulet.text import symbols
from rules.amulet.text.account import Happening, happenings
from rules.amulet.text.events import attack_on
from rules.core.engine.events import Event
from rules.core.text.grammar import count
from rules.core.text.words import Names

_BY_IMPORTANCE = (
    (ev.Engaged, ev.QuestWorked, ev.OathKept),
    (ev.GemPlaced,),
    (ev.Banished, ev.Bought),
    (ev.Moved, ev.Repaired),
    (ev.Drafted, ev.Studied),
)


def _in_few_words(position: Position, happening: Happening) -> str:
    pack = position.pack
    match happening.events:
        case [ev.Engaged(), ev.Faced(_, monster)]:
            return attack_on(pack, monster)
        case [ev.QuestWorked()]:
            return "worked on the quest"
        case [ev.GemPlaced(), *_]:
            return "completed a gem set"
        case [ev.Banished(_, monsters)]:
            return f"banished {count(len(monsters), 'monster')}"
        case [ev.Bought(_, items), *_]:
            kind = "potion" if items[0] in pack.potions else "spell"
            return f"bought {count(len(items), kind)}"
        case [ev.Moved(place=place)]:
            return f"went to the {pack.name(place)}"
        case [ev.Studied(), *_]:
            tiles = [e.tile for e in happening.events if isinstance(e, ev.Studied)]
            return f"unlocked {symbols.names_of(pack, (pack.tiles[t].weapon or t for t in tiles))}"
    return happening.brief


def gist(position: Position, events: Sequence[Event], names: Names) -> str:
    """It stands under the present time of day, and its post may tell of earlier turns too."""
    dawn = max((at for at, event in enumerate(events) if isinstance(event, ev.Dawned)), default=0)
    if attackers := [event.monster for event in events if isinstance(event, ev.Attacked)]:
        who = f"the {symbols.names_of(position.pack, attackers)}"
        when = "Last night" if dawn else "Tonight"
        return f"{when}, {f'{len(attackers)} monsters' if attackers[1:] else who} attacked"
    told = [each for each in happenings(position, events[dawn:], names) if each.brief]
    for kinds in _BY_IMPORTANCE:
        for each in reversed(told):
            if each.seat is not None and isinstance(each.events[0], kinds):
                since = events[events.index(each.events[0]) :]
                when = "This morning" if ev.PhaseBegan(Phase.EVENING) in since else "Just now"
                return f"{when}: {names[each.seat]} {_in_few_words(position, each)}"
    dawned = (event for event in events if isinstance(event, ev.Dawned))
    return next((f"Dawn brought {count(len(e.backs), 'new monster')}" for e in dawned), "")
