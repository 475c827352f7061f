"""What happened, as cause and then effect: in full, in a post's few lines, and for captions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from rules.amulet.model import events as ev
from rules.amulet.model.amulets import amulet_of
from rules.amulet.model.bound import Position
from rules.amulet.model.pack import Pack
from rules.amulet.model.terms import Ability, Brew, Harm, Phase, Place, Timing, Victims
from rules.amulet.text import cards, symbols
from rules.amulet.text.events import (
    ENDINGS,
    action,
    armed,
    attack_on,
    fight,
    knockout,
    learned,
    news,
    source,
)
from rules.core.engine.events import Barrier, Event, Ordered, SeatEvent
from rules.core.text.grammar import count, listed
from rules.core.text.words import Names

_HARMS = ev.Changed, ev.Damaged, ev.Spared, ev.KnockedOut, ev.Drank, ev.HealingBlocked
_AFTER_AN_ATTACK = ev.Attacked, ev.Dawned, ev.Ended
_OWN_LINE = ev.Moved, ev.Fought, ev.Studied
_PAID_REPAIRS = Ability.BLOOD_REPAIR, Ability.COIN_REPAIR
_NOTHING_TO_LOSE = {Harm.COINS: "the rest had none", Harm.WEAPON: "the rest had none ready"}
_TARGETS = {
    Victims.EVERYONE: "everyone",
    Victims.WEST: "the west bank",
    Victims.EAST: "the east bank",
    Victims.MOST_TROPHIES: "whoever has the most trophies",
}


class Happening(NamedTuple):
    """Events that are told as one. Its words follow the seat's name, if it has a seat."""

    events: Sequence[Event]
    seat: int | None
    text: str
    brief: str
    """Empty if it is routine."""

    def sentence(self, names: Names) -> str:
        words = self.brief or self.text
        return words if self.seat is None else f"{names[self.seat]} {words}"


def _gain(pack: Pack, event: Event) -> tuple[int, str] | None:
    """Whose it is and where it is from, if the event is a plain gain."""
    match event:
        case ev.Changed(seat, cause, coins, health) if min(coins, health) >= 0:
            return seat, source(pack, cause)
        case ev.GemGained(seat, _, cause, None):
            return seat, source(pack, cause)
    return None


def _continues(pack: Pack, group: Sequence[Event], event: Event) -> bool:
    first, last = group[0], group[-1]
    match event:
        case ev.Drank(seat) if isinstance(first, ev.Fought):
            return first.seat == seat and not isinstance(last, ev.GemGained)
        case ev.GemGained(seat, _, cause) if isinstance(first, ev.Fought):
            return (first.seat, first.monster) == (seat, cause)
        case ev.GemGained(seat, _, cause) if isinstance(first, ev.Bought):
            return first.seat == seat and cause in first.items
        case ev.Repaired(seat) if isinstance(last, ev.Changed) and last.cause in pack.tiles:
            return last.seat == seat and pack.tiles[last.cause].power in _PAID_REPAIRS
        case ev.GemPlaced(seat, points=points) if isinstance(last, ev.GemPlaced):
            return last.seat == seat and min(points, last.points) > 0
        case ev.Faced(seat):
            return isinstance(last, ev.Engaged) and last.seat == seat
        case ev.TradeClosed(offer, agreed=True):
            return last == ev.Offered(offer)
        case ev.Studied(seat, unlocked=True):
            return isinstance(last, ev.Studied) and last.unlocked and last.seat == seat
        case ev.Changed(seat, cause) if isinstance(last, ev.Changed) and last.seat != seat:
            return all(isinstance(each, ev.Changed) and each.cause == cause for each in group)
    gain = _gain(pack, event)
    return gain is not None and all(_gain(pack, each) == gain for each in group)


def _grouped(pack: Pack, events: Sequence[Event]) -> list[list[Event]]:
    groups: list[list[Event]] = []
    attack: list[Event] | None = None
    for event in events:
        if isinstance(event, _AFTER_AN_ATTACK):
            groups.append([event])
            attack = groups[-1] if isinstance(event, ev.Attacked) else None
        elif attack and isinstance(event, _HARMS):
            attack.append(event)
        elif groups and _continues(pack, groups[-1], event):
            groups[-1].append(event)
        elif not isinstance(event, Barrier | Ordered):
            groups.append([event])
    return groups


def _effects(
    position: Position,
    events: Sequence[Event],
    names: Names,
    monster: str = "",
    *,
    brief: bool = False,
) -> str:
    """Those whom the same thing befell are named together."""
    befell: dict[str, list[str]] = {}
    damaged = Counter(e.seat for e in events if isinstance(e, ev.Damaged) for _ in e.weapons)
    for event in events:
        assert isinstance(event, SeatEvent)
        words = action(position, event)
        if isinstance(event, ev.Changed) and event.cause == monster:
            words = f"lost {listed(symbols.changes(event.coins, event.health, sign=False))}"
        elif isinstance(event, ev.Damaged) and brief:
            if event.seat not in damaged:
                continue
            words = f"had {count(damaged.pop(event.seat), 'weapon')} damaged"
        befell.setdefault(words, []).append(names[event.seat])
    return "; ".join(
        f"{listed(who)} each {words}" if who[1:] else f"{who[0]} {words}"
        for words, who in befell.items()
    )


def _attack(position: Position, group: Sequence[Event], names: Names, *, over: bool) -> Happening:
    """Until it is `over`, more harm may follow."""
    attacked, *harms = group
    assert isinstance(attacked, ev.Attacked)
    pack, monster = position.pack, attacked.monster
    effect, who = pack.monsters[monster].effect, f"The {pack.name(monster)}"
    done = _effects(position, harms, names, monster)
    if effect.timing is Timing.LASTING:
        curse = f"{who} laid a curse: {cards.effect_text(pack, effect)}"
        curse += f". {done}" if done else ""
        return Happening(group, None, curse, curse)
    opening = f"{who} attacked {_TARGETS[effect.victims]}{' again' if attacked.again else ''}"
    opening += ", once per trophy" if effect.per_trophy else ""
    text = f"{opening}: {done}" if done else f"{opening}, and harmed nobody" if over else opening
    brief = f"{opening}: {_effects(position, harms, names, monster, brief=True)}" if done else text
    hit = {harm.seat for harm in harms if isinstance(harm, SeatEvent)}
    alike = effect.victims is Victims.EVERYONE and not effect.per_trophy
    missed = alike and 0 < len(hit) < len(position.world.players)
    # A monster that attacks again also misses those who hid from it on an earlier Night.
    if over and missed and not attacked.again and effect.harm in _NOTHING_TO_LOSE:
        brief += f"; {_NOTHING_TO_LOSE[effect.harm]}"
    if effect.timing is Timing.RECURRING:
        text += ". It attacks every Night until it is banished"
        if not attacked.again:
            village = pack.name(Place.VILLAGE)
            brief += f". It moves to the {village}, and attacks every Night until banished"
    elif effect.timing is Timing.RETURNING and effect.place:
        returns = f". It now waits at the {pack.name(effect.place)}"
        text, brief = text + returns, brief + returns
    return Happening(group, None, text, brief)


def _gains(group: Sequence[Event], origin: str) -> str:
    changes = [event for event in group if isinstance(event, ev.Changed)]
    gems = [event.gem for event in group if isinstance(event, ev.GemGained)]
    coins, health = sum(each.coins for each in changes), sum(each.health for each in changes)
    parts = symbols.changes(coins, health, sum(each.xp for each in changes), sign=False)
    return f"gained {listed(parts + symbols.gems(gems))}{origin}"


def _sets(position: Position, placed: Sequence[ev.GemPlaced], seat: int) -> str:
    """The sets that these gems completed. Slots are listed in the order of their filling."""
    amulet, filled = amulet_of(position, seat), position.world.players[seat].slotted
    slots = {event.slot for event in placed}
    sets = [s for s in amulet.charged(filled) if max(s.slots, key=filled.index) in slots]
    what = "gem sets" if placed[1:] else "a gem set"
    if sets[1:]:
        what = count(len(sets), "gem set")
    elif sets:
        colours = Counter(amulet.slots[slot].gem for slot in sorted(sets[0].slots))
        what += f" ({', '.join(f'{n} {gem}' for gem, n in colours.items() if gem)})"
    if position.world.cooperative:
        return f"completed {what}"
    return f"scored {sum(event.points for event in placed)} Power by completing {what}"


def _own(position: Position, group: Sequence[Event], seat: int) -> Happening:
    pack, first, last = position.pack, group[0], group[-1]
    text = brief = action(position, first)
    match first:
        case ev.Engaged() if isinstance(last, ev.Faced):
            text += f", and it is the {pack.name(last.monster)}"
            brief = f"{attack_on(pack, last.monster)} with {armed(pack, first)}"
        case ev.Fought():
            text, brief = fight(position, first, group), fight(position, first, group, brief=True)
        case ev.Bought() if group[1:]:
            gems = symbols.gems([each.gem for each in group if isinstance(each, ev.GemGained)])
            text = brief = f"{text}, which came with {listed(gems)}"
        case ev.KnockedOut(_, coins) if coins:
            text = brief = knockout(position, [f"half their coins ({coins})"])
        case ev.Repaired(_, weapons):
            brief = f"repaired {count(len(weapons), 'weapon')}"
        case ev.Changed(_, cause, coins, health) if isinstance(last, ev.Repaired):
            text += f" and {action(position, last)}"
            price = listed(symbols.changes(coins, health, sign=False))
            brief = f"paid {price} to repair {count(len(last.weapons), 'weapon')}"
            brief += f" with the ability {pack.name(cause)}"
        case ev.GemPlaced(points=0) | ev.Studied(unlocked=False) | ev.OathsShown():
            brief = ""
        case ev.GemPlaced():
            text = "; ".join(action(position, event) for event in group)
            brief = _sets(position, [e for e in group if isinstance(e, ev.GemPlaced)], seat)
        case ev.Studied():
            text = brief = learned(pack, [e for e in group if isinstance(e, ev.Studied)])
        case _ if gain := _gain(pack, first):
            text = brief = _gains(group, gain[1])
    return Happening(group, seat, text, brief)


def _story(pack: Pack, read: ev.StoryRead) -> Iterator[Happening]:
    story = pack.stories[read.story]
    opening = f"📜 {story.name}. {story.opening}"
    yield Happening([read], None, opening, opening)
    for part, omen in zip(story.parts, read.omens, strict=True):
        yield Happening([read], None, f"{part} {pack.omens[omen].story}", "")


def _phase(pack: Pack, began: ev.PhaseBegan, later: Sequence[Event], names: Names) -> Happening:
    """The headline says that it is Evening."""
    text = news(pack, began, names)
    if began.phase is not Phase.NIGHT:
        return Happening([began], None, text, "")
    tonight = takewhile(lambda event: not isinstance(event, ev.Dawned), later)
    if any(isinstance(event, ev.Attacked) and not event.again for event in tonight):
        text += ", when unfought monsters attack"
    return Happening([began], None, text, text)


def happenings(position: Position, events: Sequence[Event], names: Names) -> Iterator[Happening]:
    groups = _grouped(position.pack, events)
    for at, group in enumerate(groups):
        first, seats = group[0], {event.seat for event in group if isinstance(event, SeatEvent)}
        if isinstance(first, ev.Attacked):
            over = any(isinstance(later[0], _AFTER_AN_ATTACK) for later in groups[at + 1 :])
            yield _attack(position, group, names, over=over)
        elif isinstance(first, ev.StoryRead):
            yield from _story(position.pack, first)
        elif isinstance(first, ev.PhaseBegan):
            yield _phase(position.pack, first, [later[0] for later in groups[at + 1 :]], names)
        elif len(seats) == 1:
            yield _own(position, group, *seats)
        else:
            if isinstance(first, ev.Ended):
                text = ENDINGS[first.ending]
            elif seats:
                text = _effects(position, group, names)
            else:
                text = news(position.pack, group[-1], names)
            yield Happening(group, None, text, text)


def _note(position: Position, events: Sequence[Event], names: Names) -> str:
    """What a post adds to a caption's words: what a new thing does, or what a fight wore out."""
    pack = position.pack
    match events:
        case [ev.Studied(_, tile)] if not pack.tiles[tile].weapon:
            return f": “{cards.tile_text(pack, pack.tiles[tile])}”"
        case [ev.Studied(), *_]:
            tiles = (pack.tiles[e.tile] for e in events if isinstance(e, ev.Studied))
            notes = [f"{t.name}: “{cards.tile_text(pack, t)}”" for t in tiles if not t.weapon]
            return f". {' '.join(notes)}" if notes else ""
        case [ev.Bought(_, [item]), *_] if potion := pack.potions.get(item):
            return f". {potion.name}: “{cards.brew_text(potion)}”"
        case [ev.Fought(seat=seat, laid=laid, kept=kept, seals=seals), *sequel]:
            brews = [pack.potions[e.potion].brew for e in sequel if isinstance(e, ev.Drank)]
            worn = position.world.players[seat].weapons.keys() - kept
            own = [each.item for each in laid if each.item in worn]
            own += (seal.weapon for seal in seals if seal.weapon)
            allies = (pack.name(each.item) for each in laid if each.item in pack.allies)
            notes = [f"A local {ally} helped" for ally in allies]
            # No event says which weapon Durability kept ready.
            if Brew.DURABILITY in brews:
                notes.append("Durability kept one weapon from needing repair")
            elif own:
                need = "need" if own[1:] else "needs"
                notes.append(f"{names[seat]}'s {symbols.names_of(pack, own)} now {need} repair")
            return "".join(f". {note}" for note in reversed(notes))
    return ""


def tell(position: Position, events: Sequence[Event], names: Names, *, brief: bool) -> list[str]:
    """What one player does in a row makes one line, which ends at any note."""
    lines: list[str] = []
    last: Happening | None = None
    for each in happenings(position, events, names):
        if not (words := each.brief if brief else each.text):
            continue
        if each.seat is None:
            lines.append(words)
        elif last and last.seat == each.seat and not isinstance(each.events[0], _OWN_LINE):
            lines[-1] += f" and {words}" if isinstance(last.events[0], ev.Moved) else f"; {words}"
        else:
            lines.append(f"{names[each.seat]} {words}")
        last = each
        if brief and (note := _note(position, each.events, names)):
            lines[-1], last = lines[-1] + note, None
    return [line if line.endswith((".", "!", "?", "”")) else f"{line}." for line in lines]
