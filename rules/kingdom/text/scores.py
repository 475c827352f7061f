"""Scores, line by line, with the reason for whatever does not score as printed."""

from collections import Counter

from rules.core.engine.outcome import Score, ScoreLine
from rules.core.text.grammar import count, points, repeated, signed
from rules.kingdom.model.bound import Position
from rules.kingdom.model.content import Pack
from rules.kingdom.model.powers import FamilyRevalues, MostCoins, MostOfKind
from rules.kingdom.model.terms import Modifier
from rules.kingdom.play.scoring import Award, Worth, awards, pile_worths, token_adjustments

NOTHING = ScoreLine("Nothing that scores", 0)


def source_name(pack: Pack, source: str) -> str:
    """Of a modifier. A location's goes by the family that sets it off."""
    rule = pack.locations[source].rule if source in pack.locations else None
    return f"{rule.family.title()} rule" if isinstance(rule, FamilyRevalues) else pack.name(source)


def worth_text(pack: Pack, worth: Worth) -> str:
    """How the card comes to its value, as in "−2, Crown of Hubris −2"."""
    text = signed(worth.base)
    for modifier, source, change in worth.adjustments:
        name = source_name(pack, source)
        match modifier:
            case Modifier.NOT_LOWEST:
                return "not your lowest"
            case Modifier.FLIPPED:
                text = f"{signed(pack.cards[worth.card].value)} flipped to {text} by {name}"
            case Modifier.REVALUED:
                text += f" by the {name}"
            case Modifier.SET:
                text += f" in a set of {points(worth.base)}"
            case _:
                text += f", {name} {signed(change)}"
    return text


def copies_text(name: str, copies: int, each: str) -> str:
    return f"{repeated(name, copies)} (each {each})" if copies > 1 else f"{name} ({each})"


def _card_lines(position: Position, seat: int, *, whole_pile: bool) -> list[ScoreLine]:
    pack, lines = position.pack, []
    for worth, copies in Counter(pile_worths(position, seat)).items():
        label = repeated(pack.name(worth.card), copies)
        if worth.adjustments:
            label = copies_text(pack.name(worth.card), copies, worth_text(pack, worth))
        if worth.value or worth.adjustments or whole_pile:
            lines.append(ScoreLine(label, worth.value * copies))
    return sorted(lines, key=lambda line: -line.points)


def _token_lines(position: Position, seat: int) -> list[ScoreLine]:
    hero = position.world.heroes[seat]
    coins, wounds = [ScoreLine("Coins", hero.coins)], [ScoreLine("Wounds", -hero.wounds)]
    for modifier, source, change in token_adjustments(position, seat):
        if modifier is Modifier.HALVED:
            coins.append(ScoreLine(f"Coins halved by {position.pack.name(source)}", change))
        else:
            wounds.append(ScoreLine(f"Wounds shrugged off by {position.pack.name(source)}", change))
    return [line for line in (*coins, *wounds) if line.points]


def award_reason(pack: Pack, award: Award) -> str:
    match pack.locations[award.source].rule if award.source in pack.locations else None:
        case MostCoins():
            return "most coins"
        case MostOfKind(kind=kind):
            return f"most {kind.title()} cards"
    return f"{count(award.rivals_ahead, 'rival')} ahead"


def final_scores(position: Position, *, whole_piles: bool) -> list[Score]:
    """By seat. Only `whole_piles` has the cards that are worth nothing."""
    pack = position.pack
    lines = [
        _card_lines(position, seat, whole_pile=whole_piles) + _token_lines(position, seat)
        for seat in range(len(position.world.heroes))
    ]
    for award in awards(position):
        if award.points:
            label = f"{pack.name(award.source)}: {award_reason(pack, award)}"
            lines[award.seat].append(ScoreLine(label, award.points))
    return [Score(seat, tuple(own or [NOTHING])) for seat, own in enumerate(lines)]
