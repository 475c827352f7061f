"""Where the view has to be for each beat, and when it has to cut to somewhere else."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from render.dungeon.board.framing import FAR, NEAR, WIDE, Layout, closest, gathered, window_on
from render.dungeon.board.trail import Trail, in_party
from render.dungeon.board.window import Place, Window, place_of
from render.dungeon.motion.beats import Beat, split_at_leap
from rules.dungeon.model import events as ev
from rules.dungeon.model.map.squares import NORTH, WEST
from rules.dungeon.model.world import hero_tag

LAST_STEPS = 3
"""Of a monster's walk, those that leave dots."""
_SURROUNDINGS = 12
"""Their weight among what is wanted in view."""
_MOST_SCENES = 2
"""A turn that would take more is shown with the smallest squares."""


class Cue(NamedTuple):
    beat: Beat
    trail: Trail
    needed: list[Place]


def star_of(beat: Beat) -> str | None:
    """Whose beat it is."""
    match beat.deed:
        case ev.ModelEvent(model=tag) | ev.Spawned(point=str(tag)) | ev.Spawned(models=[tag, *_]):
            return tag
        case ev.CoinSpent(seat=seat):
            return hero_tag(seat)
    return None


def cast_of(run: Sequence[Cue]) -> set[str]:
    """Those whom its captions may name."""
    return {tag for cue in run for tag in (*cue.trail.cast, star_of(cue.beat)) if tag}


def _cues(beat: Beat) -> list[Cue]:
    """One, or one for each place if those concerned are too far apart for any view."""
    trail = Trail(beat.after, beat.events)
    pairs = [*map(trail.ends, trail.attacks)]
    tags = [*trail.actors]
    match beat.deed:
        case ev.Moved(model=tag) if not in_party(tag):
            march = trail.group(trail.vanguard)
            return [Cue(beat, trail, list(march if march and NEAR.holds(march) else march[:1]))]
        case ev.TrapFired(targets=targets):
            tags += targets
    tags += filter(None, [star_of(beat)])
    # One that is thrown back has to be seen where it is hit, too.
    standing = beat.before.world.models
    walked = (
        {} if isinstance(beat.deed, ev.Moved) and beat.deed.willing else walks_in(beat, forced=True)
    )
    thrown = [place_of(beat.before, standing[tag]) for tag in walked if tag in standing]
    needed = [*trail.group(tags), *thrown, *map(Place, chests_in(beat))]
    parts = gathered([*pairs, *([place] for place in needed)], WIDE)
    # An ally whom help leaves looking the same is not worth a cut.
    helped = ([place] for place in trail.group(target for _, target in trail.blows))
    parts[:1] = gathered([*parts[:1], *helped], WIDE)[:1]
    return [Cue(beat, trail, part) for part in parts or [[]]]


def chests_in(beat: Beat) -> list[int]:
    """Where the one stood that the beat is about."""
    chests = beat.before.world.chests
    targets = beat.deed.targets if isinstance(beat.deed, ev.Used) else ()
    return [chests[tag] for tag in targets if tag in chests]


def walks_in(beat: Beat, *, forced: bool) -> dict[str, list[int]]:
    moves = (e for e in beat.events if isinstance(e, ev.Moved) and e.forced == forced)
    return Trail(beat.after, moves).walks


def _runs(cues: Sequence[Cue], layout: Layout) -> list[list[Cue]]:
    """Stretches of beats that one window can show."""
    runs, seen = list[list[Cue]](), list[Place]()
    for cue in cues:
        together = seen + cue.needed
        fitted = closest(seen, (layout, FAR, WIDE)) if seen else WIDE
        if runs and (not cue.needed or fitted.holds(together)):
            runs[-1].append(cue)
            seen = together
        else:
            runs.append([cue])
            seen = cue.needed
    return runs


def _surroundings(trail: Trail) -> Counter[Place]:
    """A square's room round each one who is hurt, and the foremost monster's last steps."""
    places = [Place(at + NORTH + WEST, size + 2) for at, size in trail.group(trail.wounds)]
    for tag in trail.vanguard[:1]:
        places += map(Place, trail.walks[tag][-LAST_STEPS - 1 :])
    return Counter(dict.fromkeys(places, _SURROUNDINGS))


def window_for(run: Sequence[Cue]) -> Window:
    last, wanted = run[-1].trail, Counter[Place]()
    needed = [place for cue in run for place in cue.needed] or list(last.needed(())[0])
    for cue in run:
        wanted |= cue.trail.wanted() | _surroundings(cue.trail)
    # A Hero is seen setting out, unless that would take smaller squares than usual.
    walks = (walk for cue in run for walk in cue.trail.walks.items() if in_party(walk[0]))
    routes = [
        [Place(at, last.places.get(tag, Place(0)).size) for at in path] for tag, path in walks
    ]
    whole, starts = [place for route in routes for place in route], [route[0] for route in routes]
    needed += next((more for more in (whole, starts) if NEAR.holds(needed + more)), [])
    return window_on(last.position.world, closest(needed), [*dict.fromkeys(needed)], wanted)


def runs_of(beats: Sequence[Beat]) -> list[list[Cue]]:
    """A cut loses the viewer, so the squares get smaller if that saves one."""
    cues = [cue for beat in beats for part in split_at_leap(beat) for cue in _cues(part)]
    runs = min(_runs(cues, NEAR), _runs(cues, FAR), key=len)
    return runs if len(runs) <= _MOST_SCENES else min(runs, _runs(cues, WIDE), key=len)


class CameraView(NamedTuple):
    cues: list[Cue]
    window: Window


def views_of(runs: Sequence[list[Cue]], board: Sequence[Window]) -> list[CameraView]:
    """The view stays where it is while it can, and ends on the board's own if that will do."""

    def covers(window: Window, run: Sequence[Cue]) -> bool:
        walked = (
            Place(path[0]) for cue in run for tag, path in cue.trail.walks.items() if in_party(tag)
        )
        return all(map(window.shows, [*(place for cue in run for place in cue.needed), *walked]))

    early, late = list(runs), list[Cue]()
    while early and len(board) == 1 and covers(board[0], early[-1]):
        late = early.pop() + late
    views = list[CameraView]()
    for run in early:
        if views and covers(views[-1].window, run):
            views[-1].cues.extend(run)
        else:
            views.append(CameraView(list(run), window_for(run)))
    return [*views, CameraView(late, board[0])] if late else views
