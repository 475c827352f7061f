"""Counting what a party model's action or move came to."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from rules.core.engine.events import Event, Impact
from rules.dungeon.model import events as ev
from rules.dungeon.model import impacts, picks
from rules.dungeon.model.bound import C, Position, SeatQuestion
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.stats import actions_left
from rules.dungeon.model.world import PARTY, Model, hero_tag, piece_of
from rules.dungeon.play.combat.walking import first_leg
from rules.dungeon.play.combat.wrath import attacks_facing


def _of_move(before: Position, model: Model, events: Sequence[Event]) -> Iterator[Impact]:
    """A trap is found from the path, as a forecast can stop at an explore card before it fires."""
    walk = next((e for e in events if isinstance(e, ev.Moved) and not e.forced), None)
    if walk and walk.model == model.id:
        leg = first_leg(before, model, tuple((at, 0) for at in walk.path[1:]))
        yield from map(impacts.FiresTrap, leg.traps)
        yield from map(impacts.EntersTile, leg.tiles)
    for event in takewhile(lambda event: not isinstance(event, ev.Hit), events):
        if isinstance(event, ev.Afflicted):
            yield impacts.Catches(event.status)


def _of_action(pack: Pack, own: str, events: Sequence[Event]) -> Iterator[tuple[Impact, int]]:
    """What a roll does to a friend is left out, as the classes of `Roll` go by the foes alone."""
    rolled, hit, moved = False, False, set[str]()
    for event in takewhile(lambda event: not isinstance(event, ev.TrapFired), events):
        match event:
            case ev.Used(action=action, targets=targets) if pack.actions[action].offensive:
                yield impacts.EndangersFriends(), sum(piece_of(tag) in PARTY for tag in targets)
            case ev.Rolled() if event.model == own and not rolled:
                rolled = True
                if event.won:
                    yield impacts.WinsRoll(), 1
            case ev.ModelEvent(model=tag) if rolled and piece_of(tag) in PARTY:
                pass
            case ev.Hit(model=tag):
                hit = True
                yield impacts.Hits(tag), 1
            case ev.Wounded(model=tag, wounds=wounds):
                yield impacts.Wounds(tag), wounds
            case ev.Destroyed(model=tag):
                yield impacts.Destroys(tag), 1
            case ev.Shifted(model=tag):
                yield impacts.ForcesShift(tag), 1
            case ev.Moved(model=tag, path=path, forced=True):
                moved.add(tag)
                yield impacts.ForcesMove(), len(path) - 1
            case ev.Afflicted(model=tag, status=status) if hit and tag not in moved:
                yield impacts.Inflicts(status), 1
            case ev.Healed(wounds=wounds, statuses=statuses) if hit:
                yield impacts.Heals(), wounds + len(statuses)


class ActionQuestion(SeatQuestion[C]):
    """One whose answer can be an action or a move."""

    def impacts(
        self, before: Position, seat: int, choice: C, events: Sequence[Event], after: Position
    ) -> dict[Impact, int]:
        model, began, ended = before.world.actor, before.world.activation, after.world.activation
        if model and choice == picks.END:
            left, facing = actions_left(before, model), attacks_facing(before, model)
            return {impacts.LeavesActions(): left, impacts.FacesAttacks(): facing}
        counts: dict[Impact, int] = {}
        if model and began and ended and ended.model == model.id:
            counts = dict.fromkeys(_of_move(before, model, events), 1)
            counts[impacts.Moves()] = ended.moved - began.moved
        for impact, amount in _of_action(
            before.pack, model.id if model else hero_tag(seat), events
        ):
            counts[impact] = max(amount, counts.get(impact, 0))
        return counts
