"""What some uses of an action came to, added up, as clauses in the past tense."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rules.core.engine.events import Event
from rules.core.text.grammar import count, listed
from rules.dungeon.model import events as ev
from rules.dungeon.model.terms import Ability
from rules.dungeon.model.world import PARTY, hero_tag, piece_of
from rules.dungeon.text import naming
from rules.dungeon.text.episodes import Episode, effects_of
from rules.dungeon.text.naming import times
from rules.dungeon.text.teller import Teller, shed


def in_turn(clauses: Sequence[str]) -> str:
    """A comma sets the last one apart from an "and" within another."""
    crowded = any(" and " in clause for clause in clauses[:-1]) or len(clauses) > 2
    return f"{', '.join(clauses[:-1])}, and {clauses[-1]}" if crowded else listed(clauses)


def _is_backlash(event: Event) -> bool:
    return isinstance(event, ev.Wounded) and event.cause == Ability.BACKLASH


def _harms(events: Sequence[Event]) -> dict[str, str]:
    """By victim: "for 2 wounds and Bane", or "with Slow"."""
    wounds: Counter[str] = Counter()
    statuses: dict[str, list[str]] = {}
    for event in events:
        if isinstance(event, ev.Wounded) and not _is_backlash(event):
            wounds[event.model] += event.wounds
        elif isinstance(event, ev.Afflicted):
            statuses.setdefault(event.model, []).append(event.status.title())
    harms = {}
    for tag in dict.fromkeys([*wounds, *statuses]):
        caught = list(dict.fromkeys(statuses.get(tag, ())))
        if wounds[tag]:
            harms[tag] = f"for {listed([count(wounds[tag], 'wound'), *caught])}"
        else:
            harms[tag] = f"with {listed(caught)}"
    return harms


class Blows(Teller):
    def _victims(self, tags: Sequence[str], events: Sequence[Event]) -> str:
        """A shielding minion and a goal of the game are named one by one, as what they are."""
        wounds = (event for event in events if isinstance(event, ev.Wounded))
        shields = {each.model: each.instead_of for each in wounds if each.instead_of}
        goals = [tag for tag in tags if naming.rank_of(self.position, tag) in naming.GOALS]
        return listed(
            [
                *(naming.marked(self.position, tag) for tag in goals),
                *self.each_of([tag for tag in tags if tag not in (*goals, *shields)]),
                *(
                    f"{self.who(t)} (shielding {self.who(shields[t])})"
                    for t in tags
                    if t in shields
                ),
            ]
        )

    def _wounding(self, events: Sequence[Event], users: Sequence[str]) -> Iterator[str]:
        destroyed = [event.model for event in events if isinstance(event, ev.Destroyed)]
        slain = [tag for tag in destroyed if piece_of(tag) not in PARTY and tag not in users]
        shifts = [event for event in events if isinstance(event, ev.Shifted)]
        alike: dict[str, list[str]] = {}
        for tag, harm in _harms(events).items():
            if tag not in (*slain, *(shifted.model for shifted in shifts)):
                alike.setdefault(harm, []).append(tag)
        if slain:
            yield f"destroyed {self._victims(slain, events)}"
        for shifted in shifts:
            yield f"beat {self.former(shifted)} into a new form, {self.pack.name(shifted.kind)}"
        if hits := [
            f"{self._victims(tags, events)} {harm}{' each' if tags[1:] else ''}"
            for harm, tags in alike.items()
        ]:
            yield f"hit {in_turn(hits)}"
        if backlash := sum(map(_is_backlash, events)):
            fatal = any(tag in users and piece_of(tag) not in PARTY for tag in destroyed)
            yield f"took {count(backlash, 'wound')} from Backlash" + (", fatally" if fatal else "")

    def results(self, group: Sequence[Episode], users: Sequence[str] = ()) -> list[str]:
        events = effects_of(group)
        clauses = list(self._wounding(events, users))
        if moved := [event.model for event in events if isinstance(event, ev.Moved)]:
            clauses.append(f"moved {self.all_of(moved)}")
        for event in events:
            if isinstance(event, ev.Discarded) and event.seat is not None:
                lost = listed([*map(self.pack.name, event.cards)])
                clauses.append(f"cost {self.who(hero_tag(event.seat))} their {lost}")
            elif isinstance(event, ev.Healed):
                patient = (
                    "was healed" if [event.model] == users else f"healed {self.who(event.model)}"
                )
                clauses.append(f"{patient} of {shed(event)}")
        gifts = [gift for each in group for gift in each.gifts if isinstance(gift, ev.Healed)]
        if gifts:
            hearts = "a heart" if len(gifts) == 1 else f"{len(gifts)} hearts"
            clauses.append(f"rolled {hearts} to heal {self.all_of([g.model for g in gifts])}")
        return clauses

    def upon_users(self, group: Sequence[Episode], users: Sequence[str]) -> bool:
        """Whether any result is one that befell the users themselves."""
        felt = (e for e in effects_of(group) if isinstance(e, ev.Wounded | ev.Healed))
        return any(event.model in users for event in felt)

    def misses(self, group: Sequence[Episode]) -> list[str]:
        """The foes that a party model aimed at and never hit."""
        hit = {event.model for event in effects_of(group) if isinstance(event, ev.Hit)}
        rolled = (each for each in group if any(isinstance(e, ev.Rolled) for e in each.effects))
        aimed = (tag for each in rolled if each.used for tag in each.used.targets)
        missed = [tag for tag in aimed if tag not in hit and piece_of(tag) not in PARTY]
        if not missed:
            return []
        return [f"missed {self.all_of(missed)}{times(len(missed) if len({*missed}) == 1 else 1)}"]
