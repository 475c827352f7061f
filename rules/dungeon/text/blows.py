"""What some uses of an action came to, added up, as clauses in the past tense."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set
from typing import TypeGuard

from rules.core.engine.events import Event
from rules.core.text.grammar import count, listed
from rules.dungeon.model import events as ev
from rules.dungeon.model.terms import Ability, Rank, Status
from rules.dungeon.model.world import PARTY, Piece, index_of, piece_of
from rules.dungeon.text import naming
from rules.dungeon.text.episodes import Episode, effects_of
from rules.dungeon.text.glossary import AILMENTS
from rules.dungeon.text.teller import Teller

RANKS = naming.GOALS | {Rank.MINI_BOSS: "mini-boss"}
"""Their names alone may pass for a player's, or a common monster's."""


def in_turn(clauses: Sequence[str]) -> str:
    """A comma sets the last one apart from an "and" within another."""
    crowded = any(" and " in clause for clause in clauses[:-1]) or len(clauses) > 2
    return f"{', '.join(clauses[:-1])}, and {clauses[-1]}" if crowded else listed(clauses)


def is_backlash(event: Event) -> TypeGuard[ev.Wounded]:
    return isinstance(event, ev.Wounded) and event.cause == Ability.BACKLASH


def stings_party(event: Event) -> bool:
    return is_backlash(event) and piece_of(event.model) in PARTY


def relief(cures: Sequence[ev.Healed]) -> str:
    wounds = sum(cure.wounds for cure in cures)
    ailments = [AILMENTS[status].noun for cure in cures for status in cure.statuses]
    return listed([count(wounds, "wound"), *ailments] if wounds else ailments)


class Blows(Teller):
    def each_of(self, tags: Sequence[str], most: int = naming.MOST_NUMBERED) -> list[str]:
        """Those of the party go by their players alone, and a chief foe has its rank once."""
        party, chiefs, others = [], [], []
        for tag in dict.fromkeys(tags):
            if (piece := piece_of(tag)) in PARTY:
                party.append(self.names[index_of(tag)] + ("'s pet" if piece is Piece.PET else ""))
            elif (
                tag not in self._introduced
                and (rank := naming.rank_of(self.position, tag)) in RANKS
            ):
                self._introduced.add(tag)
                chiefs.append(f"{self.who(tag)} ({RANKS[rank]})")
            else:
                others.append(tag)
        if len(self.names) > 2 and {*party} >= {*self.names}:
            party = ["every Hero", *(name for name in party if name not in self.names)]
        return [*party, *chiefs, *naming.several(self.position, others, most)]

    def _victims(self, tags: Sequence[str], events: Sequence[Event]) -> str:
        wounds = (event for event in events if isinstance(event, ev.Wounded))
        shielded = {each.model: each.instead_of for each in wounds if each.instead_of}
        names = self.each_of([tag for tag in tags if tag not in shielded])
        for elite in dict.fromkeys(shielded[tag] for tag in tags if tag in shielded):
            minions = [tag for tag in tags if shielded.get(tag) == elite]
            names.append(f"{self.all_of(minions)} (shielding {self.who(elite)})")
        return listed(names)

    def _wounding(self, events: Sequence[Event]) -> Iterator[str]:
        """Kills and hits come in the order of the first of each."""
        wounds: Counter[str] = Counter()
        for event in events:
            if isinstance(event, ev.Wounded) and not stings_party(event):
                wounds[event.model] += event.wounds
        gone = (event.model for event in events if isinstance(event, ev.Destroyed))
        slain = [tag for tag in gone if piece_of(tag) is not Piece.HERO and tag in wounds]
        shifts = [event for event in events if isinstance(event, ev.Shifted)]
        alike: dict[int, list[str]] = {}
        for tag, taken in wounds.items():
            if tag not in (*slain, *(shifted.model for shifted in shifts)):
                alike.setdefault(taken, []).append(tag)
        kills = [f"destroyed {self._victims(slain, events)}"] if slain else []
        hits = [
            f"{self._victims(tags, events)} for {count(taken, 'wound')}"
            + (" each" if tags[1:] else "")
            for taken, tags in alike.items()
        ]
        hits = [f"hit {in_turn(hits)}"] if hits else []
        yield from kills + hits if next(iter(wounds), None) in slain else hits + kills
        for shifted in shifts:
            yield f"beat {self.former(shifted)} into a new form, {self.pack.name(shifted.kind)}"

    def healing(self, events: Sequence[Event]) -> str:
        """To follow "healed": whom, and of what in all."""
        cures, alike = [e for e in events if isinstance(e, ev.Healed)], dict[str, list[str]]()
        for tag in dict.fromkeys(cure.model for cure in cures):
            alike.setdefault(relief([c for c in cures if c.model == tag]), []).append(tag)
        return in_turn([f"{self.all_of(tags)} of {what}" for what, tags in alike.items()])

    def _ailing(self, events: Sequence[Event], wounded: Set[str]) -> Iterator[str]:
        """`wounded` are those just named. Statuses do not matter to the fallen."""
        gone = {event.model for event in events if isinstance(event, ev.Destroyed)}
        caught: dict[Status, list[str]] = {}
        for event in events:
            if isinstance(event, ev.Afflicted) and event.model not in gone:
                caught.setdefault(event.status, []).append(event.model)
        for status, tags in caught.items():
            same = {*tags} == wounded and len(wounded) == 1 and piece_of(tags[0]) not in PARTY
            yield AILMENTS[status].deed.format("it" if same else self.all_of(tags))

    def _choked(self, episode: Episode) -> list[str]:
        """A boon has no event of its own: it goes to whoever is hit."""
        key = episode.used.action if episode.used else ""
        if isinstance(fired := episode.opening, ev.TrapFired):
            key = trap.action if (trap := self.pack.explore[fired.card].trap) else ""
        boon = self.pack.actions[key].boon if key in self.pack.actions else None
        if not boon or Ability.CHOKING not in boon.abilities:
            return []
        hit = (event.model for event in episode.effects if isinstance(event, ev.Hit))
        return [tag for tag in hit if piece_of(tag) is Piece.HERO]

    def results(self, group: Sequence[Episode], users: Sequence[str] = ()) -> list[str]:
        events = effects_of(group)
        harms = [event for event in events if isinstance(event, ev.Wounded | ev.Afflicted)]
        if harms and isinstance(harms[0], ev.Afflicted):
            clauses = [*self._ailing(events, set()), *self._wounding(events)]
        else:
            wounded = {harm.model for harm in harms if isinstance(harm, ev.Wounded)}
            clauses = [*self._wounding(events), *self._ailing(events, wounded)]
        gone = {event.model for event in events if isinstance(event, ev.Destroyed)}
        moves = [e for e in events if isinstance(e, ev.Moved) and e.model not in gone]
        if moved := [move.model for move in moves if not move.willing]:
            clauses.append(f"forced {self.all_of(moved)} to move")
        if darted := [move.model for move in moves if move.willing]:
            if {*darted} == {*users}:
                clauses.insert(0, "darted to a new spot")
            else:
                clauses.append(f"let {self.all_of(darted)} dash a few squares")
        if bound := [e.model for e in events if isinstance(e, ev.Bound) and e.model not in gone]:
            clauses.append(f"pinned {self.all_of(bound)} in place for a turn")
        if choked := [tag for each in group for tag in self._choked(each) if tag not in gone]:
            clauses.append(f"left {self.all_of(choked)} unable to drink potions")
        if any(isinstance(event, ev.Plundered) for event in events):
            clauses.append("earned loot")
        if borrowed := [self.pack.name(e.card) for e in events if isinstance(e, ev.Borrowed)]:
            clauses.append(f"borrowed the powers of {listed(borrowed)}")
        for event in events:
            if isinstance(event, ev.Discarded) and event.seat is not None:
                lost = listed([*map(self.pack.name, event.cards)])
                clauses.append(f"cost {self.names[event.seat]} their {lost}")
        cures = [event for event in events if isinstance(event, ev.Healed)]
        if cures and all(cure.model in users for cure in cures):
            clauses.append(f"recovered from {relief(cures)}")
        elif cures:
            clauses.append(f"healed {self.healing(cures)}")
        return clauses

    def misses(self, group: Sequence[Episode]) -> list[str]:
        """The foes that a party model aimed at and never hit."""
        hit = {event.model for event in effects_of(group) if isinstance(event, ev.Hit)}
        missed = [tag for episode in group for tag in self.spared(episode) if tag not in hit]
        if not missed:
            return []
        tries = f" with {len(missed)} attacks" if missed[1:] and len({*missed}) == 1 else ""
        return [f"missed {self.all_of(missed)}{tries}"]
