"""A turn's events, cut into beats, each with the position before it and after it."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from render.dungeon.board.framing import NEAR, WIDE
from render.dungeon.board.trail import Result, Trail, in_party
from render.dungeon.board.window import place_of
from rules.core.engine.events import Event, Record
from rules.dungeon.model import events as ev
from rules.dungeon.model.bound import Position
from rules.dungeon.model.stats import hearts_left
from rules.dungeon.model.terms import CHEST_ACTIONS, Basic, Status
from rules.dungeon.model.world import Model, Piece, World, hero_tag, index_of, pet_tag, piece_of
from rules.dungeon.text.episodes import Episode, cancelled, episodes

_DEEDS = (
    ev.Moved,
    ev.TrapFired,
    ev.Explored,
    ev.Spawned,
    ev.CoinSpent,
    ev.Shifted,
    ev.Fed,
    ev.Invaded,
)


@dataclass
class Beat:
    deed: Event
    """What it is about. The other events lead up to that, or follow from it."""
    events: list[Event]
    before: Position
    after: Position


class _Replay:
    """The models and things as each event leaves them. What no event says is read from the end."""

    def __init__(self, before: Position, final: World, events: Sequence[Event]) -> None:
        self.position, self._final, self._coming = before, final, deque(events)

    def _change(self, **fields: object) -> None:
        self.position = Position(replace(self.position.world, **fields), self.position.pack)

    def _put(self, model: Model) -> None:
        self._change(models=self.position.world.models | {model.id: model})

    def _next_seen(self, tag: str) -> int | None:
        for event in self._coming:
            match event:
                case ev.Moved(model=model, path=[at, *_]) | ev.Destroyed(model=model, at=at) if (
                    model == tag
                ):
                    return at
        return self._final.models[tag].at if tag in self._final.models else None

    def _arrive(self, tag: str) -> None:
        kind = self._final.roster.get(tag)
        if in_party(tag):
            hero = self._final.heroes[index_of(tag)]
            kind = hero.kind if piece_of(tag) is Piece.HERO else hero.pet
        if kind and (at := self._next_seen(tag)) is not None:
            self._put(Model(tag, kind, at))

    def _cling(self, event: ev.Invaded) -> None:
        if host := self.position.world.models.get(event.hero):
            self._put(replace(host, invaders=(*host.invaders, event.model)))

    def _befall(self, model: Model, event: ev.ModelEvent) -> None:
        match event:
            case ev.Moved(path=path):
                self._put(replace(model, at=path[-1]))
            case ev.Wounded(wounds=wounds):
                self._put(replace(model, wounds=model.wounds + wounds))
            case ev.Healed(wounds=wounds, statuses=shed):
                kept = tuple(status for status in model.statuses if status not in shed)
                self._put(replace(model, wounds=max(0, model.wounds - wounds), statuses=kept))
            case ev.Afflicted(status=status) if status not in model.statuses:
                self._put(replace(model, statuses=(*model.statuses, status)))
            case ev.StoodUp():
                kept = tuple(status for status in model.statuses if status != Status.KNOCKDOWN)
                self._put(replace(model, statuses=kept))
            case ev.Shifted(kind=kind):
                at = self._next_seen(model.id)
                wounds = model.wounds if hearts_left(self.position, model) > 0 else 0
                self._put(
                    replace(model, kind=kind, at=model.at if at is None else at, wounds=wounds)
                )
            case ev.Destroyed() | ev.Invaded():
                if isinstance(event, ev.Invaded):
                    self._cling(event)
                gone = model.id, pet_tag(model.seat) if model.piece is Piece.HERO else None
                models = self.position.world.models
                self._change(models={tag: m for tag, m in models.items() if tag not in gone})

    def _clear(self, tag: str) -> None:
        """Take away a chest, a token or a trap, if it is gone in the end."""
        world, final = self.position.world, self._final
        self._change(
            chests={t: at for t, at in world.chests.items() if t != tag or t in final.chests},
            tokens={t: it for t, it in world.tokens.items() if t != tag or t in final.tokens},
            traps={t: it for t, it in world.traps.items() if t != tag or t in final.traps},
        )

    def advance(self, events: int) -> None:
        for _ in range(events):
            self._apply_next()

    def _apply_next(self) -> None:
        world, final = self.position.world, self._final
        match event := self._coming.popleft():
            case ev.Used(action=action, targets=[tag]) if action in (
                *CHEST_ACTIONS,
                Basic.SCAVENGE,
            ):
                self._clear(tag)
            case ev.TrapDisarmed(trap=tag):
                self._clear(tag)
            case ev.Dropped(at=at):
                dropped = {tag: token for tag, token in final.tokens.items() if token.at == at}
                self._change(tokens=world.tokens | dropped)
            case ev.Explored(tile=tile, card=card):
                laid = {tag: trap for tag, trap in final.traps.items() if trap.card == card}
                self._change(explored=[*world.explored, tile], traps=world.traps | laid)
            case ev.Spawned(models=tags):
                for tag in tags:
                    self._arrive(tag)
            case ev.CoinSpent(seat=seat, revived=True):
                self._arrive(hero_tag(seat))
                self._change(tokens={t: it for t, it in world.tokens.items() if it.seat != seat})
            case ev.Swatted(invader=tag):
                for host in (model for model in world.standing if tag in model.invaders):
                    self._put(replace(host, invaders=tuple(t for t in host.invaders if t != tag)))
            case ev.ModelEvent(model=tag) if tag in world.models:
                self._befall(world.models[tag], event)


def _deed(episode: Episode) -> Event | None:
    """What its beat is about, if there is anything to see."""
    match opening := episode.opening:
        case ev.Used(model=tag, action=action):
            # An attack that an emergency potion broke into is shown when it resumes, and
            # a monster's that changes nothing is not shown.
            kinds = {*map(type, episode.effects)}
            told = in_party(tag) or kinds == {ev.Rolled} or kinds - {ev.Rolled, ev.Hit}
            return opening if action != Basic.RUN and told else None
        case ev.StoodUp(model=tag) | ev.Waited(model=tag) if piece_of(tag) is Piece.HERO:
            return opening
    if isinstance(opening, _DEEDS):
        return opening
    harms = (e for e in episode.effects if isinstance(e, ev.Wounded | ev.Destroyed))
    cures = (e for e in episode.effects if isinstance(e, ev.Healed) and e.wounds)
    return next(harms, None) or next((cure for cure in cures if not in_party(cure.model)), None)


def blocked(beat: Beat) -> bool:
    """A monster's attack that came to nothing."""
    by_monster = isinstance(beat.deed, ev.Used) and not in_party(beat.deed.model)
    return by_monster and all(isinstance(event, ev.Used | ev.Rolled) for event in beat.events)


def _one_defense(earlier: Beat, beat: Beat) -> bool:
    """Blocked attacks in a row, on anyone, that one view can show."""
    if not (blocked(earlier) and blocked(beat)):
        return False
    trail = Trail(beat.after, earlier.events + beat.events)
    fighters = trail.group(tag for pair in trail.blows for tag in pair)
    attackers = {user for user, _ in trail.blows}
    all_missed = {*trail.blows.values()} == {Result.MISS} and attackers == {*trail.users}
    return all_missed and NEAR.holds(fighters)


def _joins(earlier: Beat, beat: Beat) -> bool:
    match earlier.deed, beat.deed:
        case ev.Moved(model=one), ev.Moved(model=other):
            return one == other or not (in_party(one) or in_party(other))
        case ev.Moved(model=walker), ev.Used(model=user):
            return walker == user and in_party(user)
        case ev.Used(targets=targets), ev.Used() as used if targets == used.targets:
            repeated = all(each == used for each in earlier.events if isinstance(each, ev.Used))
            attack = beat.after.pack.actions[used.action].offensive
            return (attack and repeated) or (blocked(earlier) and blocked(beat))
    return _one_defense(earlier, beat)


def split_at_leap(beat: Beat) -> list[Beat]:
    """A leap too long for any view is seen setting out, and then landing."""
    events = [event for event in beat.events if not isinstance(event, ev.WrathGained | ev.Hit)]
    match events:
        case [*lead, ev.Used(model=user), ev.Moved(willing=True) as leap]:
            if leap.model == user and user in beat.before.world.models:
                replay = _Replay(beat.before, beat.after.world, lead)
                replay.advance(len(lead))
                poised = replay.position
                ends = [place_of(at, at.world.models[user]) for at in (poised, beat.after)]
                if not WIDE.holds(ends):
                    start = Beat(beat.deed, events[:-1], beat.before, poised)
                    return [start, Beat(leap, [leap], poised, beat.after)]
    return [beat]


def _happened(episode: Episode) -> list[Event]:
    return [*filter(None, [episode.opening]), *episode.gifts, *episode.effects]


def beats_of(before: Position, final: World, records: Sequence[Record]) -> list[Beat]:
    found, beats = episodes(records), list[Beat]()
    replay = _Replay(before, final, [event for episode in found for event in _happened(episode)])
    unseen = {*cancelled(found)}
    for episode in found:
        start, events = replay.position, _happened(episode)
        replay.advance(len(events))
        if episode in unseen or not (deed := _deed(episode)):
            continue
        beat = Beat(deed, events, start, replay.position)
        if beats and _joins(earlier := beats[-1], beat):
            beats[-1] = Beat(deed, earlier.events + events, earlier.before, beat.after)
        else:
            beats.append(beat)
    return beats
