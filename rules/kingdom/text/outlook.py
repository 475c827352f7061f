"""What a choice will do, from its preview."""

from collections import Counter
from collections.abc import Sequence

from rules.core.events import Event
from rules.core.previews import Preview
from rules.core.run import Scene
from rules.core.words import Names, count, listed, signed
from rules.kingdom import events as ev
from rules.kingdom.movement import MaySkip
from rules.kingdom.scoring import running_score
from rules.kingdom.terms import Way
from rules.kingdom.text.cards import action_text, lasting_text
from rules.kingdom.text.choices import label, task
from rules.kingdom.world import Table, World

UNSCORED = ev.HeroPlaced | ev.Discarded | ev.Traded | ev.Threw
"""Choices that begin with these change no score."""


class Forecaster:
    """Speaks to `seat`, who is choosing at the table `before`."""

    def __init__(self, before: Table, seat: int, names: Names) -> None:
        self.before = before
        self.pack = before.pack
        self.seat = seat
        self.names = names

    def tell(self, preview: Preview[World]) -> str:
        events, asked = preview.events, preview.question
        if asked and preview.branches:
            return self._fork(preview)
        parts = self._parts(events)
        if asked:
            parts.append(f"then {task(asked.ask)}")
        elif preview.unknown and preview.after.world.turn.action:
            parts.append("then draw a card and discard one")
        if events and isinstance(events[0], UNSCORED):
            return ", ".join(parts)
        if not any(isinstance(event, ev.Played) for event in events) and not parts:
            return ""
        told = ", ".join(parts) or "nothing happens"
        return " ".join([f"{self._score(preview, events)}: {told}.", *self._lasting(events)])

    def _fork(self, preview: Preview[World]) -> str:
        """What is certain, then what sets each answer to the next question apart."""
        asked = preview.question
        assert asked
        after = Scene(preview.after.world, self.pack)
        paths = [[*preview.events, *branch.events] for _, branch in preview.branches]
        told = [self._parts(path) for path in paths]
        certain = [part for part in told[0] if all(part in other for other in told)]
        ways = [
            f"{label(after, asked, choice, self.names)} ({self._score(branch, path).lower()}"
            + "".join(f", {part}" for part in parts if part not in certain)
            + ")"
            for (choice, branch), path, parts in zip(preview.branches, paths, told, strict=True)
        ]
        if isinstance(asked.ask, MaySkip):
            certain.append(f"reach {self.pack.name(asked.ask.card(after).card)}")
        decider = "you pick" if asked.seat == self.seat else f"{self.names[asked.seat]} picks"
        text = ", ".join([*certain, f"{'then ' * bool(certain)}{decider}: {listed(ways, 'or')}."])
        return text[0].upper() + text[1:]

    def _score(self, preview: Preview[World], events: Sequence[Event]) -> str:
        steering = isinstance(events[0], ev.Steered) if events else False
        whose = self.before.world.turn.seat if steering else self.seat
        after = Scene(preview.after.world, self.pack)
        change = signed(running_score(after, whose) - running_score(self.before, whose))
        so_far = " so far" * bool(preview.question)
        return f"{'Their score' if steering else 'Score'} {change}{so_far}"

    def _lasting(self, events: Sequence[Event]) -> list[str]:
        """The score alone would hide what a claimed card goes on doing."""
        mine = (
            e.card for e in events if isinstance(e, ev.Claimed | ev.Took) and e.seat == self.seat
        )
        texts = ((card, lasting_text(self.pack.cards[card])) for card in dict.fromkeys(mine))
        return [f"{self.pack.name(card)}: {text}" for card, text in texts if text]

    def _parts(self, events: Sequence[Event]) -> list[str]:
        deeds = [deed for event in events if (deed := self._claim(event) or self._deed(event))]
        return deeds + self._tokens(events)

    def _claim(self, event: Event) -> str | None:
        if not isinstance(event, ev.Claimed | ev.Took):
            return None
        verb = "claim" if event.seat == self.seat else f"{self.names[event.seat]} claims"
        return f"{verb} {self.pack.name(event.card)} ({signed(self.pack.cards[event.card].value)})"

    def _deed(self, event: Event) -> str | None:
        name = self.pack.name
        match event:
            case ev.Landed(stopped=True):
                return "stop short"
            case ev.Halted():
                return "nothing to land on"
            case ev.Escaped():
                return f"{name(event.card)} escapes"
            case ev.Boxed():
                return f"lose {name(event.card)}"
            case ev.Gave():
                return f"{self.names[event.to]} gets {name(event.card)}"
            case ev.Tumbled():
                return f"change places with {name(event.card)}"
            case ev.Switched():
                return f"go to tile {event.tile + 1}"
            case ev.Peeked() if event.seat != self.seat:
                return f"{self.names[event.seat]} sees your hand and may trade"
            case ev.Discarded():
                return f"You give up: {action_text(self.pack.actions[event.action])}"
            case ev.Traded():
                return f"You get: {action_text(self.pack.actions[event.took])}"
            case ev.HeroPlaced():
                return self._company(event.tile)
        return None

    def _company(self, tile: int) -> str | None:
        world = self.before.world
        beside = (world.hero_at(world.next_tile(tile, way)) for way in Way)
        near = [self.names[seat] for seat in beside if seat is not None]
        return f"Next to {listed(near)}." if near else None

    def _tokens(self, events: Sequence[Event]) -> list[str]:
        """The viewer's own changes with their causes, then each rival's in sum."""
        sums: Counter[tuple[int, str, str]] = Counter()
        for event in events:
            if isinstance(event, ev.Coins | ev.Wounds):
                noun = "coin" if isinstance(event, ev.Coins) else "wound"
                sums[event.seat, noun, event.source * (event.seat == self.seat)] += event.change
        claimed = [event.card for event in events if isinstance(event, ev.Claimed)]
        mine, theirs = [], []
        for (whose, noun, source), change in sums.items():
            amount = count(abs(change), noun)
            verb = {"coin": ("lose", "gain"), "wound": ("heal", "take")}[noun][change > 0]
            if change and whose != self.seat:
                theirs.append(f"{self.names[whose]} {verb}s {amount}")
            elif change:
                obvious = claimed == [source] or source in self.pack.actions
                mine.append(f"{verb} {amount}" + f" ({self.pack.name(source)})" * (not obvious))
        return mine + theirs
