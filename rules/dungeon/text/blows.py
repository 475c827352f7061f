"""What some uses of an action came to, added up, as clauses in the past tense."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeGuard

from rules.core.engine.events import Event
from rules.core.text.grammar import count, listed
from rules.dungeon.model import events as ev
from rules.dungeon.model.terms import Ability, Rank, Status
from rules.dungeon.model.world import PARTY, hero_tag, piece_of
from rules.dungeon.text import naming
from rules.dungeon.text.episodes import Episode, effects_of
from rules.dungeon.text.naming import times
from rules.dungeon.text.teller import Teller, shed


def in_turn(clauses: Sequence[str]) -> str:
    """A comma sets the last one apart from an "and" within another."""
    crowded = any(" and " in clause for clause in clauses[:-1]) or len(clauses) > 2
    return f"{', '.join(clauses[:-1])}, and {clauses[-1]}" if crowded else listed(clauses)


def is_backlash(event: Event) -> TypeGuard[ev.Wounded]:
    return isinstance(event, ev.Wounded) and event.cause == Ability.BACKLASH


class Harm(NamedTuple):
    wounds: int
    statuses: tuple[Status, ...]


def _harms(events: Sequence[Event]) -> dict[str, Harm]:
    """By victim."""
    wounds: Counter[str] = Counter()
    statuses: dict[str, list[Status]] = {}
    for event in events:
        if isinstance(event, ev.Wounded) and not is_backlash(event):
            wounds[event.model] += event.wounds
        elif isinstance(event, ev.Afflicted):
            statuses.setdefault(event.model, []).append(event.status)
    victims = [*wounds, *statuses]
    return {tag: Harm(wounds[tag], tuple(dict.fromkeys(statuses.get(tag, ())))) for tag in victims}


class Blows(Teller):
    def each_of(self, tags: Sequence[str], most: int = naming.MOST_NUMBERED) -> list[str]:
        """A mini-boss is called one the first time, as its name may pass for a player's."""
        fresh = [tag for tag in dict.fromkeys(tags) if tag not in self._introduced]
        bosses = [tag for tag in fresh if naming.rank_of(self.position, tag) is Rank.MINI_BOSS]
        self._introduced.update(bosses)
        others = super().each_of([tag for tag in tags if tag not in bosses], most)
        return [*(f"{self.who(tag)} (mini-boss)" for tag in bosses), *others]

    def _harm(self, harm: Harm, victims: int) -> str:
        caught, each = [*map(self.status, harm.statuses)], " each" if victims > 1 else ""
        if harm.wounds:
            return f"for {listed([count(harm.wounds, 'wound') + each, *caught])}"
        return f"with {listed(caught)}"

    def _victims(self, tags: Sequence[str], events: Sequence[Event]) -> str:
        """A goal of the game and a shielding minion are told as what they are."""
        wounds = (event for event in events if isinstance(event, ev.Wounded))
        shielded = {each.model: each.instead_of for each in wounds if each.instead_of}
        goals = [tag for tag in tags if naming.rank_of(self.position, tag) in naming.GOALS]
        names = [naming.marked(self.position, tag) for tag in goals]
        names += self.each_of([tag for tag in tags if tag not in (*goals, *shielded)])
        for elite in dict.fromkeys(shielded[tag] for tag in tags if tag in shielded):
            minions = [tag for tag in tags if shielded.get(tag) == elite]
            names.append(f"{self.all_of(minions)} (shielding {self.who(elite)})")
        return listed(names)

    def _backlash(self, events: Sequence[Event], users: Sequence[str]) -> Iterator[str]:
        """A minion takes this wound for its elite too."""
        stung = [event.model for event in events if is_backlash(event)]
        gone = (event.model for event in events if isinstance(event, ev.Destroyed))
        dead = [tag for tag in gone if tag in stung and piece_of(tag) not in PARTY]
        if wounds := sum(tag not in dead for tag in stung):
            yield f"took {count(wounds, 'wound')} from Backlash"
        if dead:
            everyone = {*dead} == {*users}
            yield "died of Backlash" if everyone else f"lost {self.all_of(dead)} to Backlash"

    def _wounding(self, events: Sequence[Event]) -> Iterator[str]:
        harms = _harms(events)
        gone = (event.model for event in events if isinstance(event, ev.Destroyed))
        slain = [tag for tag in gone if piece_of(tag) not in PARTY and tag in harms]
        shifts = [event for event in events if isinstance(event, ev.Shifted)]
        alike: dict[Harm, list[str]] = {}
        for tag, harm in harms.items():
            if tag not in (*slain, *(shifted.model for shifted in shifts)):
                alike.setdefault(harm, []).append(tag)
        if slain:
            yield f"destroyed {self._victims(slain, events)}"
        for shifted in shifts:
            yield f"beat {self.former(shifted)} into a new form, {self.pack.name(shifted.kind)}"
        if hits := [
            f"{self._victims(tags, events)} {self._harm(harm, len(tags))}"
            for harm, tags in alike.items()
        ]:
            yield f"hit {in_turn(hits)}"

    def _healing(self, events: Sequence[Event], users: Sequence[str]) -> Iterator[str]:
        alike: dict[str, list[str]] = {}
        for event in events:
            if isinstance(event, ev.Healed):
                alike.setdefault(shed(event), []).append(event.model)
        for what, tags in alike.items():
            yield (
                f"was healed of {what}"
                if tags == users
                else f"healed {self.all_of(tags)} of {what}"
            )

    def results(self, group: Sequence[Episode], users: Sequence[str] = ()) -> list[str]:
        events = effects_of(group)
        clauses = [*self._wounding(events), *self._backlash(events, users)]
        gone = {event.model for event in events if isinstance(event, ev.Destroyed)}
        if moved := [e.model for e in events if isinstance(e, ev.Moved) and e.model not in gone]:
            clauses.append(f"forced {self.all_of(moved)} to move")
        for event in events:
            if isinstance(event, ev.Discarded) and event.seat is not None:
                lost = listed([*map(self.pack.name, event.cards)])
                clauses.append(f"cost {self.who(hero_tag(event.seat))} their {lost}")
        clauses += self._healing(events, users)
        gifts = [gift for each in group for gift in each.gifts if isinstance(gift, ev.Healed)]
        cures = []
        for tag in dict.fromkeys(gift.model for gift in gifts):
            own = [gift for gift in gifts if gift.model == tag]
            statuses = tuple(status for gift in own for status in gift.statuses)
            total = ev.Healed(tag, sum(gift.wounds for gift in own), statuses)
            cures.append(f"{'themself' if tag in users else self.who(tag)} of {shed(total)}")
        if cures:
            clauses.append(f"with a lucky roll healed {in_turn(cures)}")
        return clauses

    def misses(self, group: Sequence[Episode]) -> list[str]:
        """The foes that a party model aimed at and never hit."""
        hit = {event.model for event in effects_of(group) if isinstance(event, ev.Hit)}
        missed = [tag for episode in group for tag in self.spared(episode) if tag not in hit]
        if not missed:
            return []
        return [f"missed {self.all_of(missed)}{times(len(missed) if len({*missed}) == 1 else 1)}"]
