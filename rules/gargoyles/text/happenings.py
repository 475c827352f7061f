"""Events in their order, each result under its cause. Words and animations are made from these."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from rules.core.engine.events import Cause, Event, Record
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.terms import Does, Effect, Prize
from rules.gargoyles.play.reactions import reaction_effects

HARMS = (Does.BLAST, Does.STORM, Does.COUNTER)
_BROUGHT_BY: dict[type[Event], tuple[Does, ...]] = {
    ev.Healed: (Does.HEAL,),
    ev.Drew: (Does.DRAW,),
    ev.Gained: (Does.TOKEN, Does.ENERGY, Does.BOOST),
    ev.Stunned: (Does.STUN, Does.JAM),
    ev.Damaged: HARMS,
    ev.Unharmed: HARMS,
    ev.Marked: (Does.MARK,),
    ev.Intercepted: (Does.INTERCEPT,),
    ev.Moved: (Does.PUSH, Does.LEAP),
}
_OWN_COURSE = (
    *(ev.Moved, ev.ItemMoved, ev.Took, ev.Recovered, ev.TokenKept, ev.Discarded, ev.HandShown),
    ev.Turned,
    *(ev.PhaseEnded, ev.VillainCardPlayed, ev.MoonRose, ev.SpellCast, ev.Lull, ev.Dawn, ev.Ended),
)


@dataclass(eq=False)
class Blow:
    """One attack, from its target to its aftermath."""

    attacker: str
    target: str
    card: str = ""
    """The hero card that makes it."""
    prize: Prize | None = None
    rolled: bool = False
    faces: Sequence[str] = ()
    resumed: bool = False
    """Its roll came before these records, and so did any prize."""
    under_way: bool = False
    """It has been rolled, and waits for a choice that may yet change what comes of it."""
    landed: ev.Landed | None = None
    wound: ev.Damaged | ev.Unharmed | None = None
    """What the dice did to the target, apart from any skill."""


@dataclass(eq=False)
class Happening:
    lead: Event | None
    """None for results that come some time after their cause, or that have none."""
    actor: str = ""
    source: str = ""
    """The card, or the hero whose skill it is."""
    effects: Sequence[Effect] = ()
    """Those of the source that it may yet bring about."""
    blow: Blow | None = None
    results: list[Event] = field(default_factory=list)
    allies: frozenset[str] = frozenset()
    """The enemies that were on the heroes' side as it began."""

    @property
    def events(self) -> list[Event]:
        return [self.lead, *self.results] if self.lead else self.results


def _concerned(event: Event) -> tuple[type[Event], str | int | None]:
    if isinstance(event, ev.FigureEvent):
        return type(event), event.figure
    return type(event), event.seat if isinstance(event, ev.Drew | ev.Gained) else None


def brings(effect: Effect, event: Event) -> bool:
    if effect.does not in _BROUGHT_BY.get(type(event), ()):
        return False
    if isinstance(event, ev.Moved):
        return event.motion is (ev.Motion.PUSH if effect.does is Does.PUSH else ev.Motion.MOVE)
    return not isinstance(event, ev.Damaged) or event.amount == effect.count


class _Sorter:
    def __init__(self, position: Position) -> None:
        self.position, self.pack = position, position.pack
        self.roles = [player.role for player in position.world.players]
        self.happenings: list[Happening] = []
        self._blow: Blow | None = None
        self._open: dict[Happening, set[tuple[type[Event], str | int | None]]] = {}
        """The causes still at work, with whom each has reached: none reaches anyone twice."""

    def add(self, record: Record) -> None:
        match event := record.event:
            case ev.Played():
                self._played(event)
            case ev.TokenSpent():
                hero, self._blow = self.roles[event.seat], None
                self._open.clear()
                self._begin(event, hero, hero, [self.pack.heroes[hero].token])
            case ev.Declared():
                self._declared(event, record.cause.source)
            case ev.Rolled() | ev.Landed():
                blow = self._blow = self._blow or self._joined_late(event)
                blow.target, blow.rolled = event.target, True
                blow.faces = event.faces if isinstance(event, ev.Rolled) else blow.faces
                blow.landed = event if isinstance(event, ev.Landed) else None
                self._begin(event, event.attacker)
            case ev.Fired():
                actor = self._blow.attacker if self._blow else record.cause.actor
                self._begin(event, actor, event.source, [event.effect])
            case ev.Defeated() | ev.Freed() | ev.DrewCards() | ev.ItemMoved(start=None):
                self._follows(event)
            case ev.Turned(friendly=True):
                self._follows(event)
            case _ if not self._claimed(record):
                self._unclaimed(record)

    def _begin(
        self, lead: Event | None, actor: str = "", source: str = "", effects: Sequence[Effect] = ()
    ) -> Happening:
        happening = Happening(lead, actor, source, effects, self._blow)
        self.happenings.append(happening)
        if lead and effects:
            self._open[happening] = set()
        return happening

    def _follows(self, event: Event) -> None:
        (self.happenings[-1] if self.happenings else self._begin(None)).results.append(event)

    def _played(self, event: ev.Played) -> None:
        card, hero = self.pack.cards[event.card], self.roles[event.seat]
        if card.reaction:
            self._begin(event, hero, event.card, reaction_effects(self.position, event.card))
            return
        self._blow = None
        self._open.clear()
        self._begin(event, hero, event.card, card.effects)

    def _declared(self, event: ev.Declared, source: str) -> None:
        card = source if source in self.pack.cards else ""
        self._open = {cause: met for cause, met in self._open.items() if not cause.blow}
        self._blow = Blow(event.attacker, event.target, card, event.prize)
        self._begin(event, event.attacker)

    def _joined_late(self, event: ev.Rolled | ev.Landed) -> Blow:
        """An attack that was declared before these records, which so far are all a part of it."""
        blow = Blow(event.attacker, event.target, resumed=isinstance(event, ev.Landed))
        for happening in takewhile(lambda each: each.effects, reversed(self.happenings)):
            happening.blow = blow
        return blow

    def _cause_of(self, record: Record) -> Happening | None:
        for cause, met in reversed(self._open.items()):
            fits = record.cause.source in ("", cause.source) and _concerned(record.event) not in met
            if fits and any(brings(effect, record.event) for effect in cause.effects):
                return cause
        return None

    def _claimed(self, record: Record) -> bool:
        """By the attack under way, or by a card or skill."""
        event, blow, cause = record.event, self._blow, self._cause_of(record)
        if blow and blow.rolled and not blow.wound and isinstance(event, ev.Damaged | ev.Unharmed):
            by_dice = blow.landed.damage > 0 if blow.landed else not (cause and cause.blow)
            if by_dice and event.figure == blow.target:
                blow.wound = event
                if not blow.landed:
                    self._begin(None, blow.attacker)
                self._follows(event)
                return True
        if cause is None:
            return False
        self._open[cause].add(_concerned(event))
        last, self._blow = self.happenings[-1], cause.blow
        if last is not cause and (last.lead or last.effects is not cause.effects):
            self._begin(None, cause.actor, cause.source, cause.effects)
        self._follows(event)
        return True

    def _plain_damage(self, wound: ev.Damaged, cause: Cause) -> None:
        """The wounds from one line of a villain card go together (GA-R63)."""
        self._blow, last = None, self.happenings[-1] if self.happenings else None
        alike = last and not (last.blow or last.effects) and last.actor == cause.actor
        earlier = [e for e in last.results if isinstance(e, ev.Damaged)] if last and alike else []
        if {(e.amount, e.figure == wound.figure) for e in earlier} != {(wound.amount, False)}:
            self._begin(None, cause.actor, cause.source)
        self._follows(wound)

    def _unclaimed(self, record: Record) -> None:
        event = record.event
        if isinstance(event, _OWN_COURSE):
            self._blow = None
            if not isinstance(event, ev.Moved):
                self._open.clear()
            actor = event.figure if isinstance(event, ev.FigureEvent) else record.cause.actor
            self._begin(event, actor)
        elif isinstance(event, ev.Damaged) and record.cause.actor:
            self._plain_damage(event, record.cause)
        elif isinstance(event, ev.FigureEvent | ev.Gained):
            self._blow = None
            if not self.happenings or self.happenings[-1].lead or self.happenings[-1].actor:
                self._begin(None)
            self._follows(event)


def _note_allies(position: Position, told: Sequence[Happening]) -> None:
    """Backwards from the position that they led to."""
    allies = frozenset(name for name, figure in position.world.figures.items() if figure.turned)
    for happening in reversed(told):
        for turned in (event for event in happening.events if isinstance(event, ev.Turned)):
            allies = allies - {turned.figure} if turned.friendly else allies | {turned.figure}
        happening.allies = allies


def happenings(position: Position, records: Sequence[Record]) -> list[Happening]:
    """The records may begin or end anywhere, even inside an attack."""
    sorter = _Sorter(position)
    for record in records:
        sorter.add(record)
    last = next((each.blow for each in reversed(sorter.happenings) if each.blow), None)
    if last and (attack := position.world.attack) and attack.rolled:
        last.under_way = (last.attacker, last.target) == (attack.attacker, attack.target)
    _note_allies(position, sorter.happenings)
    return sorter.happenings
