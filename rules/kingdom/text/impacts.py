"""What holds across all the ways that a move can end, as clauses."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce
from operator import and_
from typing import NamedTuple

from rules.core.engine.events import Event, Learned
from rules.core.engine.steps import Position
from rules.core.forecast.forecasts import Forecast
from rules.core.text.grammar import count, listed, repeated, signed
from rules.core.text.words import Names
from rules.kingdom.model import events as ev
from rules.kingdom.model.powers import IgnoreLanding
from rules.kingdom.model.world import Table, World
from rules.kingdom.play.scoring import running_score
from rules.kingdom.play.worth import Why, Worth, appraise, reckoning
from rules.kingdom.text.clauses import Clause
from rules.kingdom.text.reasons import side_effects

STOP_SHORT = "stop short"
VERBS = {"coin": ("lose", "gain"), "wound": ("heal", "take")}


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


def shared(lists: Sequence[Sequence[Clause]]) -> list[Clause]:
    """The clauses that all have, in the first one's order."""
    return list(reduce(and_, map(Counter, lists)).elements())


def _amount(changes: Iterable[int], noun: str) -> str | None:
    """As in "take 1–2 wounds"."""
    low, *_, high = sorted([*changes] * 2)
    if low < 0 < high:
        return f"{VERBS[noun][1]} {count(high, noun)} or {VERBS[noun][0]} {-low}"
    least, most = sorted((abs(low), abs(high)))
    span = "" if least == most else f"{least}–" if least else "up to "
    return f"{VERBS[noun][high > 0]} {span}{count(most, noun)}" if most else None


class Prospects:
    """Told to `viewer`, about the score of `player`: they differ when the viewer steers."""

    def __init__(
        self,
        before: Table,
        endings: Sequence[Forecast[World]],
        viewer: int,
        player: int,
        names: Names,
    ) -> None:
        self.before, self.pack, self.endings = before, before.pack, endings
        self.viewer, self.player, self.names = viewer, player, names
        self.tables = [Position(ending.after.world, self.pack) for ending in endings]
        self.piles = [appraise(table, player) for table in self.tables]
        whose = "your" if player == viewer else "their"
        self.side_effects = shared(
            [
                [Clause(None, text) for text in side_effects(before, table, player, whose)]
                for table in self.tables
            ]
        )
        start = running_score(before, player)
        self.changes = sorted({running_score(table, player) - start for table in self.tables})

    @property
    def score(self) -> str:
        """As in "+2" or "+1 to +4"."""
        return " to ".join(map(signed, dict.fromkeys((self.changes[0], self.changes[-1]))))

    def claims(self) -> list[str]:
        """The cards that the player is sure to claim."""
        each = (
            Counter(
                event.card
                for event in ending.events
                if isinstance(event, ev.Claimed | ev.Took) and event.seat == self.player
            )
            for ending in self.endings
        )
        return list(reduce(and_, each).elements())

    def clauses(self, detail: Detail) -> list[Clause]:
        """The player's deeds, tokens and score, and then everyone else's."""
        deeds = shared([[*filter(None, map(self._deed, end.events))] for end in self.endings])
        stop = [deed for deed in deeds if deed.text == STOP_SHORT][:1]
        rest = [deed for deed in deeds if deed not in stop]
        own = [deed for deed in rest if deed.who in (self.player, None)]
        found = [deed for deed in stop if deed.who == self.player and detail.rivals]
        found += [*self._claims(detail), *own, *self._tokens(self.player, detail)]
        found += self.side_effects if detail.reasons else []
        if self.viewer != self.player:
            found += self._tokens(self.viewer, detail)
        if detail.rivals:
            found += [*dict.fromkeys(deed for deed in rest if deed not in own), *self._rivals()]
        return found

    def draws(self) -> bool:
        """Whether the viewer goes on to draw a card and choose a discard."""
        world = self.tables[0].world
        holding = world.turn.seat == self.viewer and bool(world.heroes[self.viewer].hand)
        return holding and all(
            end.unknown and end.unknown.learned is Learned.DRAW for end in self.endings
        )

    def _worth(self, card: str) -> Worth:
        """Of the newest copy, or as printed if the endings differ on that."""
        printed = Worth(card, self.pack.cards[card].value)
        found = {next((w for w in pile[::-1] if w.card == card), printed) for pile in self.piles}
        return found.pop() if len(found) == 1 else printed

    def _value(self, worth: Worth, detail: Detail) -> str:
        mine = self.player == self.viewer
        if worth.adjustments and not (detail.reasons and mine):
            return f"{signed(worth.value)} for {'you' if mine else 'them'}"
        unscored = any(step.why is Why.NOT_LOWEST for step in worth.adjustments)
        return "+0, " * unscored + reckoning(self.pack, worth)

    def _claims(self, detail: Detail) -> list[Clause]:
        claims = [*map(self._worth, self.claims())]
        told = [
            repeated(self.pack.name(worth.card), copies)
            + f" ({'each ' * (copies > 1)}{self._value(worth, detail)})"
            for worth, copies in Counter(claims).items()
        ]
        if len(told) > 1 and not detail.cards:
            told = [f"{len(claims)} cards ({signed(sum(worth.value for worth in claims))})"]
        return [Clause(self.player, f"claim {listed(told)}")] if told else []

    def _parted_with(self, seat: int, card: str) -> str:
        held = [worth for worth in appraise(self.before, seat) if worth.card == card]
        value = (held[-1] if held else self._worth(card)).value
        relief = " for you" * (value < 0 and seat == self.viewer)
        return f"{self.pack.name(card)} ({signed(-value)}{relief})"

    def _deed(self, event: Event) -> Clause | None:
        name = self.pack.name
        match event:
            case ev.Claimed() if event.seat != self.player:
                return Clause(event.seat, f"claim {name(event.card)}")
            case ev.Landed(stopped=True):
                return Clause(event.seat, STOP_SHORT)
            case ev.Halted():
                return Clause(event.seat, "find nothing to land on")
            case ev.Escaped():
                return Clause(None, f"{name(event.card)} escapes")
            case ev.Boxed():
                verb = "use up" if event.card == event.source else "lose"
                return Clause(event.seat, f"{verb} {self._parted_with(event.seat, event.card)}")
            case ev.Gave():
                taker = "you" if event.to == self.viewer else self.names[event.to]
                owned = any(isinstance(later, ev.Took) for later in self.endings[0].events)
                card = self._parted_with(event.seat, event.card) if owned else name(event.card)
                return Clause(event.seat, f"give {card} to {taker}")
            case ev.Tumbled():
                return Clause(event.seat, f"change places with {name(event.card)}")
            case ev.Switched():
                return Clause(event.seat, f"go to tile {event.tile + 1}")
            case ev.Peeked() if event.seat == self.viewer:
                return Clause(event.seat, f"see {self.names[event.other]}'s hand")
            case ev.Peeked() if event.other == self.viewer:
                return Clause(event.seat, "see your hand and may trade")
        return None

    def _sums(self, seat: int, *, sources: bool) -> dict[tuple[str, str], str]:
        """By token and source: the change, or its range."""
        sums: list[Counter[tuple[str, str]]] = []
        for ending in self.endings:
            sums.append(Counter())
            for event in ending.events:
                if isinstance(event, ev.Coins | ev.Wounds) and event.seat == seat:
                    noun = "coin" if isinstance(event, ev.Coins) else "wound"
                    sums[-1][noun, event.source * sources] += event.change
        fees = self.pack.empowered.get(IgnoreLanding, {})
        return {
            (noun, source): amount
            for noun, source in dict.fromkeys(key for own in sums for key in own)
            if (amount := _amount((own[noun, source] for own in sums), noun))
            # A fee that may yet be paid is told with its decision.
            and not (source in fees and noun == "coin" and amount.startswith("lose up to"))
        }

    def _tokens(self, seat: int, detail: Detail) -> list[Clause]:
        sums = self._sums(seat, sources=detail.sources)
        causes = {source for _, source in sums}
        obvious = len(causes) == 1 and (
            causes <= {"", *self.pack.actions} or [*causes] == self.claims()
        )
        return [
            Clause(seat, amount if obvious else f"{amount} ({self.pack.name(source)})")
            for (_, source), amount in sums.items()
        ]

    def _rivals(self) -> list[Clause]:
        rivals = [s for s in self.before.world.rivals_of(self.player) if s != self.viewer]
        each = [[*self._sums(seat, sources=False).values()] for seat in rivals]
        alike = [text for text in (each[0] if each[1:] else ()) if all(text in e for e in each)]
        everyone = "each rival" if self.player == self.viewer else "each other rival"
        return [Clause(everyone, text) for text in alike] + [
            Clause(seat, text)
            for seat, texts in zip(rivals, each, strict=True)
            for text in texts
            if text not in alike
        ]
