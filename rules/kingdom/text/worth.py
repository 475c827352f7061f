"""The points that something came to, with the reason if it did not count as printed."""

from rules.core.text.grammar import count, signed
from rules.core.text.words import Names
from rules.kingdom.model.bound import Position
from rules.kingdom.model.powers import FamilyRevalues, ShrugWounds
from rules.kingdom.model.terms import Modifier
from rules.kingdom.play.happenings import Happening
from rules.kingdom.play.scoring import Adjustment, Worth, pile_worths, token_adjustments
from rules.kingdom.text.cards import kind_name


def signed_points(change: int) -> str:
    return f"+{count(change, 'point')}" if change > 0 else count(change, "point")


def _owned(position: Position, source: str, owner: str) -> str:
    """As in "Bo's Ragebarian hero" or "Bo's Crown of Hubris"."""
    name = f"{owner}'s {position.pack.name(source)}"
    return f"{name} hero" if source in position.pack.heroes else name


def token_reasons(happening: Happening, seat: int, names: Names) -> list[str]:
    """Why the seat's coins or wounds did not count in full."""
    before, after = happening.before.position, happening.after.position
    changed = set(token_adjustments(before, seat)) ^ set(token_adjustments(after, seat))
    reasons = set()
    for modifier, source, _ in changed:
        if modifier is Modifier.HALVED:
            reasons.add(f"a rival's {after.pack.name(source)} halves coins")
        else:
            shrugs = after.pack.powers_of(after.world.heroes[seat], ShrugWounds)
            free = count(sum(power.count for _, power in shrugs), "wound")
            reasons.add(f"{_owned(after, source, names[seat])} ignores its first {free}")
    return sorted(reasons)


def _card_reason(position: Position, worth: Worth, adjustment: Adjustment, owner: str) -> str:
    pack, (modifier, source, change) = position.pack, adjustment
    card = pack.cards[worth.card]
    match modifier:
        case Modifier.NOT_LOWEST:
            return f"only the lowest {card.family.title() if card.family else 'copy'} scores"
        case Modifier.FLIPPED:
            turned = f"{signed(card.value)} into {signed(worth.base)}"
            return f"{_owned(position, source, owner)} turns {turned}"
        case Modifier.REVALUED:
            kinds = kind_name(card.kind, plural=True)
            rule = pack.locations[source].rule
            assert isinstance(rule, FamilyRevalues)
            held = count(rule.needed, rule.family.title())
            return f"all {kinds} are worth {worth.base} while anyone has {held}"
        case Modifier.SET:
            copies = worth.base
            return f"{owner}'s set of {copies} scores {copies**2}, up from {(copies - 1) ** 2}"
    return f"{_owned(position, source, owner)} gives {signed(change)} per {kind_name(card.kind)}"


def card_reasons(happening: Happening, seat: int, card: str, names: Names) -> list[str]:
    """Why a card that has joined the seat's pile did not add the number on it."""
    position, owner = happening.after.position, names[seat]
    copies = [each for each in pile_worths(position, seat) if each.card == card]
    if not copies:
        return []
    worth, change = copies[-1], happening.points.get(seat, 0)
    reasons = [_card_reason(position, worth, each, owner) for each in worth.adjustments]
    if change != worth.value and all(m is not Modifier.SET for m, _, _ in worth.adjustments):
        others = f"{signed(change - worth.value)} on {owner}'s other cards"
        reasons.append(f"{signed(worth.value)} itself, {others}")
    return reasons
