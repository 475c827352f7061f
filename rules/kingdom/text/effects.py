"""What an ability or a claim did: its cause, then its effect, with the points that it came to."""

from collections import Counter

from rules.core.text.grammar import count, listed, signed
from rules.core.text.words import Names
from rules.kingdom.model import events as ev
from rules.kingdom.model.terms import Modifier, Trigger
from rules.kingdom.play.happenings import Happening
from rules.kingdom.play.scoring import pile_worths, token_adjustments
from rules.kingdom.text.scores import worth_text

_TOKENS = {ev.Coins: ("coin", "gained", "lost"), ev.Wounds: ("wound", "took", "healed")}
_MEETINGS = {
    Trigger.PASS: "passed",
    Trigger.JUMP: "passed",
    Trigger.LAND: "landed on",
    Trigger.ADJACENT: "landed next to",
    Trigger.BESIDE: "landed next to",
}


def _deeds(happening: Happening) -> dict[int, str]:
    """By seat, with like changes summed."""
    name = happening.after.position.pack.name
    changes: Counter[tuple[int, str, str]] = Counter()
    deeds: dict[int, list[str]] = {}
    for event in happening.events:
        if isinstance(event, ev.Coins | ev.Wounds):
            noun, up, down = _TOKENS[type(event)]
            changes[event.seat, up if event.change > 0 else down, noun] += abs(event.change)
        elif isinstance(event, ev.Boxed):
            verb = "drank" if event.card == event.source else "lost"
            deeds.setdefault(event.seat, []).append(f"{verb} {name(event.card)}")
    for (seat, verb, noun), number in changes.items():
        deeds.setdefault(seat, []).append(f"{verb} {count(number, noun)}")
    return {seat: listed(own) for seat, own in deeds.items()}


def _points(happening: Happening, seat: int) -> str:
    """With the reason, if coins or wounds did not count in full."""
    before, after = happening.before.position, happening.after.position
    changed = set(token_adjustments(before, seat)) ^ set(token_adjustments(after, seat))
    reasons = {
        f"{after.pack.name(source)} "
        + ("halves coins" if modifier is Modifier.HALVED else "shrugs off wounds")
        for modifier, source, _ in changed
    }
    return f" ({': '.join([signed(happening.points.get(seat, 0)), *sorted(reasons)])})"


def _effects(happening: Happening, names: Names, *, scored: bool) -> str:
    alike: dict[str, list[str]] = {}
    for seat, deed in _deeds(happening).items():
        alike.setdefault(deed + _points(happening, seat) if scored else deed, []).append(
            names[seat]
        )
    parts = (f"{listed(who)} {'each ' if who[1:] else ''}{deed}" for deed, who in alike.items())
    return "; ".join(parts)


def ability_sentence(happening: Happening, names: Names, *, scored: bool) -> str:
    """Without its points it is a caption, which has less room."""
    pack, source, mover = happening.after.position.pack, happening.source, happening.mover
    first, deeds = happening.events[0], _deeds(happening)
    effects, name = _effects(happening, names, scored=scored), pack.name(source)
    if isinstance(first, ev.Boxed) and first.card == source:
        return effects
    if happening.trigger is Trigger.DAY_END:
        return f"{name}, at the end of the day: {effects}"
    if mover is None or happening.trigger not in _MEETINGS:
        if source in pack.heroes and len(deeds) == 1:
            (seat,) = deeds
            if happening.after.position.world.heroes[seat].id == source:
                return f"As the {name}, {effects}"
        return f"{name}: {effects}"
    others = [names[seat] for seat in deeds if seat != mover]
    if others and not scored:
        return (
            f"{names[mover]}'s {name}: {effects}" if source in pack.heroes else f"{name}: {effects}"
        )
    who, met = names[mover], name
    if happening.trigger in (Trigger.JUMP, Trigger.BESIDE):
        who += f" the {name}" if source in pack.heroes else f", with {name},"
        met = listed(others) or "a hero"
    cause = f"{who} {_MEETINGS[happening.trigger]} {met}"
    if others:
        return f"{cause}: {effects}"
    return f"{cause} and {deeds[mover]}{_points(happening, mover) if scored else ''}"


def _worth(happening: Happening, seat: int, card: str) -> str:
    """What a card that has joined the seat's pile adds to its score, term by term."""
    position = happening.after.position
    worth = next((each for each in pile_worths(position, seat) if each.card == card), None)
    if worth is None:
        return signed(position.pack.cards[card].value)
    text, rest = worth_text(position.pack, worth), happening.points.get(seat, 0) - worth.value
    if any(each.modifier is Modifier.NOT_LOWEST for each in worth.adjustments):
        text = f"{signed(worth.value)}: only the lowest scores"
    return f"{text}, and {signed(rest)} on other cards" if rest else text


def card_sentence(happening: Happening, names: Names, *, scored: bool) -> str:
    """A card is claimed, given or swapped, which may change what others' piles are worth too."""
    name, points = happening.after.position.pack.name, happening.points
    gainer: int | None
    match happening.events:
        case [ev.Claimed(seat, card)]:
            text, gainer = f"{names[seat]} claimed {name(card)}", seat
        case [ev.Gave(seat, card, gainer)]:
            text = f"{names[seat]} gave {names[gainer]} {name(card)}"
        case [ev.Gave(seat, card, to), ev.Took(card=taken)]:
            text = f"{names[seat]} swapped {name(card)} for {names[to]}'s {name(taken)}"
            gainer = None
        case _:
            return ""
    if not scored:
        return text
    if gainer is not None:
        text += f" ({_worth(happening, gainer, card)})"
    others = [f"{signed(n)} for {names[seat]}" for seat, n in points.items() if seat != gainer]
    return f"{text}, which is {listed(others)}" if others else text
