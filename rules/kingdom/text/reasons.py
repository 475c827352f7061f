"""Why a move's score is not just the sum of printed values, coins and wounds."""

from collections import Counter

from rules.core.text.grammar import signed
from rules.kingdom.model.world import Table
from rules.kingdom.play.scoring import halved, shrugged
from rules.kingdom.play.worth import Why, Worth, appraise, cause
from rules.kingdom.text.cards import kind_name


def _kept(pile: list[Worth], other: list[Worth]) -> list[Worth]:
    """The cards that the other pile has too. Of several copies, the oldest."""
    cards, kept = [worth.card for worth in other], []
    for worth in pile:
        if worth.card in cards:
            cards.remove(worth.card)
            kept.append(worth)
    return kept


def _on_older_cards(before: Table, after: Table, seat: int, whose: str) -> list[str]:
    pack, then, now = before.pack, appraise(before, seat), appraise(after, seat)
    changes: Counter[str] = Counter()
    for sign, pile in ((-1, _kept(then, now)), (1, _kept(now, then))):
        for worth in pile:
            face = pack.cards[worth.card]
            for step in worth.adjustments:
                if step.why is Why.SET:
                    what = f"the rest of {whose} set"
                elif step.why is Why.NOT_LOWEST:
                    what = f"{whose} {face.name} (only the lowest scores)"
                else:
                    what = f"{whose} {kind_name(face.kind, plural=True)} ({cause(pack, step)})"
                changes[what] += sign * step.change
    return [f"{signed(change)} on {what}" for what, change in changes.items() if change]


def side_effects(before: Table, after: Table, seat: int, whose: str) -> list[str]:
    """As in "−2 on your Traps (Crown of Hubris)", where `whose` is "your"."""
    found = _on_older_cards(before, after, seat, whose)
    for rule, gained, lost in (
        (shrugged, "for shrugged wounds", "as those wounds were free"),
        (halved, "as coins count half", "as coins count half"),
    ):
        (old_source, old), (source, new) = rule(before, seat), rule(after, seat)
        if new != old:
            name = before.pack.name(source or old_source)
            found.append(f"{signed(new - old)} {gained if new > old else lost} ({name})")
    return found
