"""A forecast's impacts as clauses: what is sure to happen, and the range of each token."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.core.engine.events import Event, Impact
from rules.core.forecast.forecasts import Amount, Forecast
from rules.core.text.grammar import count, listed, repeated, signed
from rules.core.text.words import Names
from rules.kingdom.model import actions
from rules.kingdom.model import events as ev
from rules.kingdom.model.content import Pack
from rules.kingdom.model.powers import IgnoreLanding
from rules.kingdom.model.terms import Modifier, Token, Trigger
from rules.kingdom.model.world import World
from rules.kingdom.play import impacts as im
from rules.kingdom.play.actions import CardPlay
from rules.kingdom.play.claiming import MaySwapCard
from rules.kingdom.play.scoring import Adjustment, Worth
from rules.kingdom.text.cards import kind_name
from rules.kingdom.text.scores import copies_text, source_name, worth_text

_IRREGULAR = {"go": "goes", "may": "may"}
_VERBS = {Token.COIN: ("lose", "gain"), Token.WOUND: ("heal", "take")}


class Clause(NamedTuple):
    who: int | str
    """A seat, or a subject such as "each rival"."""
    verb: str
    """As it follows "you"."""
    rest: str = ""


def joined(clauses: Iterable[Clause | str], viewer: int, names: Names, implied: int | None) -> str:
    """A subject is named when it changes, and `implied` needs no naming at the start."""
    parts = []
    subject: int | str | None = implied
    for clause in clauses:
        if isinstance(clause, str):
            parts.append(clause)
            continue
        who, verb, rest = clause
        if who == viewer:
            name = "you"
        else:
            name = who if isinstance(who, str) else names[who]
            verb = _IRREGULAR.get(verb, f"{verb}s")
        parts.append(" ".join(filter(None, ["" if who == subject else name, verb, rest])))
        subject = who
    return ", ".join(parts)


class Detail(NamedTuple):
    """What there is room to say."""

    sources: bool = True
    """The card behind each coin and wound."""
    lasting: bool = True
    """What a claimed card goes on doing."""
    reasons: bool = True
    """How a card comes to its value."""
    rivals: bool = True
    """What others do, gain and lose."""
    cards: bool = True
    """Every claimed card by name."""
    tokens: bool = True
    """The mover's coins and wounds, which the score counts anyway."""


def span(amount: Amount) -> str:
    """As in "+2" or "+1 to +4"."""
    return " to ".join(map(signed, dict.fromkeys((amount.low, amount.high))))


def _token_words(token: Token, amount: Amount) -> tuple[str, str]:
    """As in "take 1–2 wounds"."""
    down, up = _VERBS[token]
    if amount.low < 0 < amount.high:
        return up, f"{count(amount.high, token)} or {down} {-amount.low}"
    verb = up if amount.high > 0 else down
    least, most = sorted((abs(amount.low), abs(amount.high)))
    if least == most:
        return verb, count(most, token)
    return verb, f"{least}–{count(most, token)}" if least else f"up to {count(most, token)}"


class ImpactWriter:
    """Tells `viewer` about the score of `mover`: they differ when the viewer steers."""

    def __init__(
        self, pack: Pack, forecast: Forecast[World], viewer: int, mover: int, names: Names
    ) -> None:
        self.pack, self.forecast = pack, forecast
        self.viewer, self.mover, self.names = viewer, mover, names
        self.own = viewer == mover
        self.stop_short = Clause(mover, "stop", "short")
        self.score = span(forecast.amount(im.ScoreChange()))
        self.claims = {
            claim.card: copies.low
            for claim, copies in forecast.amounts(im.Claims).items()
            if claim.seat == mover and copies.low
        }
        """The cards that the mover is sure to claim, and how many of each."""

    def about(self, branch: Forecast[World]) -> "ImpactWriter":
        return ImpactWriter(self.pack, branch, self.viewer, self.mover, self.names)

    def with_rivals(self, score: str) -> str:
        """The mover's score, and then every other that changes: "+2, Bo −3"."""
        rivals, amounts = self.forecast.after.world.rivals_of(self.mover), self.forecast.impacts
        changes = {seat: n for seat in rivals if (n := amounts.get(im.RivalsPoints(seat)))}
        if self.own and len(changes) > 1:
            if any(each.low <= 0 <= each.high for each in changes.values()):  # Who is still open.
                return f"{score}, rivals {span(self.forecast.amount(im.RivalsPoints()))} in all"
            if len(changes) == len(rivals) and len(alike := set(map(span, changes.values()))) == 1:
                return f"{score}, each rival {alike.pop()}"
        return ", ".join([score, *(f"{self._named(s)} {span(n)}" for s, n in changes.items())])

    def say(self, clauses: Iterable[Clause | str]) -> str:
        return joined(clauses, self.viewer, self.names, self.viewer if self.own else None)

    def clauses(self, detail: Detail) -> list[Clause | str]:
        """The mover's claims, doings, tokens and side effects, and then everyone else's."""
        sure = [
            clause
            for impact, times in self.forecast.impacts.items()
            if times.low > 0 and (clause := self._happening(impact))
            for _ in range(times.low)
        ]
        others = [each for each in sure if isinstance(each, Clause) and each.who != self.mover]
        found: list[Clause | str] = []
        if detail.rivals and self.stop_short in sure:
            found.append(self.stop_short)
        found += self._claimed(detail)
        found += [each for each in sure if each not in (self.stop_short, *others)]
        found += self._tokens(self.mover, detail) if detail.tokens else []
        found += self._extras(self.mover)
        if detail.reasons:
            changes = self.forecast.amounts(im.SideEffect).items()
            found += [self._side_effect(each, n.low) for each, n in changes if n.low == n.high]
        if not self.own:
            found += self._tokens(self.viewer, detail)
        if detail.rivals:
            found += [*dict.fromkeys(others), *self._rivals_tokens()]
            rivals = self.forecast.after.world.rivals_of(self.mover)
            found += [clause for seat in rivals for clause in self._extras(seat)]
        return found

    def _extras(self, seat: int) -> list[Clause]:
        """The Action cards and the turn that the seat is sure to earn."""
        cards = self.forecast.amount(im.ExtraCards(seat)).low
        found = [Clause(seat, "draw", count(cards, "card"))] if cards else []
        if seat == self.mover and self.forecast.amount(im.AnotherTurn()).low:
            found.append(Clause(seat, "take", "another turn"))
        return found

    def _claimed(self, detail: Detail) -> list[Clause]:
        told = [self._card(card, copies, detail) for card, copies in self.claims.items()]
        if len(told) > 1 and not detail.cards:
            total = span(self.forecast.amount(im.ClaimedPoints()))
            told = [f"{sum(self.claims.values())} cards ({total})"]
        return [Clause(self.mover, "claim", listed(told))] if told else []

    def _card(self, card: str, copies: int, detail: Detail) -> str:
        name, value = self.pack.name(card), self.forecast.amount(im.ClaimedPoints(card))
        changes = {a: n for a, n in self.forecast.amounts(im.Adjusted).items() if a.card == card}
        unscored = any(each.modifier is Modifier.NOT_LOWEST for each in changes)
        if unscored and copies > 1:
            return f"{repeated(name, copies)} (only the lowest scores)"
        if any(amount.low != amount.high for amount in (value, *changes.values())):
            return copies_text(name, copies, f"printed {signed(self.pack.cards[card].value)}")
        if changes and not (detail.reasons and self.own):
            return copies_text(name, copies, f"{span(value)} for {'you' if self.own else 'them'}")
        adjustments = tuple(Adjustment(a.modifier, a.source, n.low) for a, n in changes.items())
        base = self.forecast.amount(im.ClaimedBase(card)).low
        text = worth_text(self.pack, Worth(card, base, value.low, adjustments))
        return copies_text(name, copies, f"{span(value)}, {text}" if unscored else text)

    def _side_effect(self, effect: im.SideEffect, change: int) -> str:
        name, whose = source_name(self.pack, effect.source), "your" if self.own else "their"
        if effect.modifier is Modifier.SET:
            reason = f"on the rest of {whose} set"
        elif effect.modifier is Modifier.NOT_LOWEST:
            reason = f"on {whose} {name} (only the lowest scores)"
        elif effect.kind:
            reason = f"on {whose} {kind_name(effect.kind, plural=True)}"
            if [*self.claims] != [effect.source]:
                reason += f" ({name})"
        elif effect.modifier is Modifier.HALVED:
            reason = f"as coins count half ({name})"
        elif change > 0:
            reason = f"for shrugged wounds ({name})"
        else:
            reason = f"as those wounds were free ({name})"
        return f"{signed(change)} {reason}"

    def _lost(self, event: ev.Boxed | ev.Gave) -> str:
        """With the points that go with it."""
        held = self.forecast.amount(im.HeldPoints(event.seat, event.card)).low
        whose = " for you" if held < 0 and event.seat == self.viewer else ""
        return f"{self.pack.name(event.card)} ({signed(-held)}{whose})"

    def _moves_on(self) -> bool:
        """The card being played does not leave its hero where they change places to."""
        action = self.forecast.after.world.turn.action
        return action is not None and bool(self.pack.actions[action].arrows)

    def _named(self, seat: int) -> str:
        return "you" if seat == self.viewer else self.names[seat]

    def _happening(self, impact: Impact) -> Clause | str | None:
        name, question = self.pack.name, self.forecast.question
        match event := impact.event if isinstance(impact, im.Happens) else impact:
            case ev.Landed(self.mover):
                return self.stop_short
            case ev.Halted(seat):
                return Clause(seat, "find", "nothing to land on")
            case ev.Tumbled(seat, card):
                return Clause(seat, "change", f"places with {name(card)}")
            case ev.Escaped(card):
                return f"{name(card)} escapes"
            case ev.Boxed(seat, card, source) if card == source:
                return Clause(seat, "use", f"up {self._lost(event)}")
            case ev.Boxed(seat):
                return Clause(seat, "lose", self._lost(event))
            case ev.Gave(seat, card, to):
                swapped = isinstance(question, MaySwapCard) and question.card == card
                gift = self._lost(event) if swapped else name(card)
                return Clause(seat, "give", f"{gift} to {self._named(to)}")
            case ev.Peeked(self.viewer, other):
                return Clause(self.viewer, "see", f"{self.names[other]}'s hand")
            case ev.Peeked(seat, self.viewer):
                return Clause(seat, "see", "your hand and may force a card trade")
        return self._displacing(event)

    def _displacing(self, event: Impact | Event) -> Clause | None:
        """A rival is sent elsewhere, and what comes of that."""
        match event:
            case im.Claims(seat, card) if seat != self.mover:
                return Clause(seat, "claim", self.pack.name(card))
            case ev.Shoved(seat, other):
                return Clause(seat, "knock", f"{self._named(other)} back")
            case ev.FoundNone(seat, kind):
                what = kind_name(kind) if kind else "card"
                return Clause(seat, "find", f"no {what} to shove onto")
            case ev.Switched(seat, other) if self._moves_on():
                return Clause(seat, "change", f"places with {self._named(other)} first")
            case ev.Switched(seat, tile=tile):
                return Clause(seat, "go", f"to tile {tile + 1}")
        return None

    def _changes(self, seat: int, *, by_source: bool) -> dict[im.TokenChange, tuple[str, str]]:
        return {
            change: _token_words(change.token, amount)
            for change, amount in self.forecast.amounts(im.TokenChange).items()
            if change.seat == seat and bool(change.source) == by_source
            # A fee that may yet be paid is told with its decision.
            if amount.high or not self._is_fee(change)
        }

    def _is_fee(self, change: im.TokenChange) -> bool:
        return change.token is Token.COIN and change.source in self.pack.granting[IgnoreLanding]

    def _cause(self, source: str) -> str:
        """Of coins or wounds, with how the card is met where its name alone would puzzle."""
        name, abilities = self.pack.name(source), self.pack.abilities.get(source, ())
        triggers = {trigger for ability in abilities for trigger in ability.on}
        if triggers == {Trigger.ADJACENT}:
            return f"beside {name}"
        if triggers == {Trigger.LAND} and self._lands_on_one_of_several(source):
            return f"landing on one {name}"
        return name

    def _lands_on_one_of_several(self, card: str) -> bool:
        """The other copies are claimed in passing, which does not set them off."""
        choice, events = self.forecast.choice, self.forecast.events
        if not isinstance(choice, CardPlay) or self.claims.get(card, 0) < 2:
            return False
        move = self.pack.actions[choice.action].does
        landed = any(isinstance(event, ev.Landed) and event.card == card for event in events)
        return landed and isinstance(move, actions.Move) and bool(move.grab) and not move.as_landed

    def _tokens(self, seat: int, detail: Detail) -> list[Clause]:
        changes = self._changes(seat, by_source=detail.sources)
        sources = {change.source for change in changes}
        only_claim = self.claims == dict.fromkeys(sources, 1)
        obvious = len(sources) == 1 and (only_claim or sources <= self.pack.actions.keys())
        return [
            Clause(seat, verb, f"{rest} ({self._cause(change.source)})")
            if change.source and not obvious
            else Clause(seat, verb, rest)
            for change, (verb, rest) in changes.items()
        ]

    def _rivals_tokens(self) -> list[Clause]:
        rivals = [s for s in self.forecast.after.world.rivals_of(self.mover) if s != self.viewer]
        each = {seat: [*self._changes(seat, by_source=False).values()] for seat in rivals}
        first, *others = each.values() or [[]]
        alike = [words for words in first if others and all(words in other for other in others)]
        everyone = "each rival" if self.own else "each other rival"
        return [Clause(everyone, *words) for words in alike] + [
            Clause(seat, *words) for seat in rivals for words in each[seat] if words not in alike
        ]
