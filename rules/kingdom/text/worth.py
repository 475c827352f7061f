"""The points that something came to, with the reason if it did not count as printed."""

from rules.core.text.grammar import count, signed
from rules.core.text.words import Names
from rules.kingdom.model.bound import Position
from rules.kingdom.model.content import DungeonCard
from rules.kingdom.model.events import Boxed
from rules.kingdom.model.powers import FamilyRevalues, LowestOnly, ShrugWounds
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
            reasons.add(
                f"{_owned(after, source, names[seat])} loses no points for its first {free}"
            )
    return sorted(reasons)


def drink_sum(happening: Happening, drunk: Boxed) -> str:
    pile = pile_worths(happening.before.position, drunk.seat)
    lost = next((each.value for each in pile if each.card == drunk.card), 0)
    healed = happening.points.get(drunk.seat, 0) + lost
    return f"{signed(healed)} healed, {signed(-lost)} for the card"


def _lowest_only(card: DungeonCard) -> str:
    return f"only the lowest {card.family.title() if card.family else 'copy'} scores"


def _card_reason(position: Position, worth: Worth, adjustment: Adjustment, owner: str) -> str:
    pack, (modifier, source, change) = position.pack, adjustment
    card = pack.cards[worth.card]
    match modifier:
        case Modifier.NOT_LOWEST:
            return _lowest_only(card)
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
    return f"{signed(change)} from {_owned(position, source, owner)}"


def card_sum(happening: Happening, seat: int, card: str, names: Names) -> str:
    """Every term of what a card added to the seat's score, unless that is the number on it."""
    position, owner = happening.after.position, names[seat]
    copies = [each for each in pile_worths(position, seat) if each.card == card]
    if not copies:
        return ""
    worth, pack = copies[-1], position.pack
    modifiers = [each.modifier for each in worth.adjustments]
    terms = [_card_reason(position, worth, each, owner) for each in worth.adjustments]
    others = happening.points.get(seat, 0) - worth.value
    if others and Modifier.SET not in modifiers:
        why = f", as {_lowest_only(pack.cards[card])}" if card in pack.granting[LowestOnly] else ""
        terms.append(f"{signed(others)} on {owner}'s other cards{why}")
    if terms and modifiers[:1] in ([], [Modifier.BONUS]):
        terms.insert(0, f"{signed(worth.base)} itself")
    return ", ".join(terms)
