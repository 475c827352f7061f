"""A turn's beats, played in as few views as keep its figures large."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, pairwise, zip_longest

from render.gargoyles.board.arrows import arrow_fits
from render.gargoyles.board.camera import framing, in_view, roomy
from render.gargoyles.board.figures import draw_parts, occupied
from render.gargoyles.board.footer import draw_footer
from render.gargoyles.board.key import Key
from render.gargoyles.board.pieces import piece
from render.gargoyles.board.scenery import building_signs, draw_surround, scenery
from render.gargoyles.board.signs import heart
from render.gargoyles.board.trail import crossed, journeys_in
from render.gargoyles.theme import LAMP
from render.gargoyles.turn.beats import Beat, beats
from render.gargoyles.turn.stage import Stage, clear_fallen, copied, follow
from render.kit.grid import Cells
from render.kit.icons import icon
from render.kit.painter import Turn
from render.kit.scene import Scene
from render.kit.sprites import Sprite
from rules.core.geometry.grid import Square
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.world import Trace, World
from rules.gargoyles.text.happenings import happenings

MOST_SCENES = 2
_MOST_SMOOTH = 6
"""Beats in a turn. A longer one is played briskly."""
_CUT = 220
"""What a cut to another view must save, where a beat costs the square of its view's columns,
and twice that in a view too wide for names."""
_SIGN = 96
_LINGERING = ev.Recovered, ev.Freed
"""What these take away stays in the picture while its caption is read."""
_MARKS = {
    ev.Damaged: Key.DAMAGE,
    ev.Healed: Key.HEALING,
    ev.Stunned: Key.STUN,
    ev.Defeated: Key.GRAVE,
}


def _journeys(beat: Beat) -> list[tuple[str, list[Square]]]:
    traces = []
    for event in beat.events:
        if isinstance(event, ev.Moved) and len(event.path) > 1:
            traces.append(Trace(event.figure, event.path))
        elif isinstance(event, ev.ItemMoved) and event.start:
            traces.append(Trace(event.item, (event.start, event.end)))
    return journeys_in(traces)


def _involved(beat: Beat) -> list[str]:
    affected = (event.figure for event in beat.events if isinstance(event, ev.FigureEvent))
    fighters = (name for pair in beat.strikes for name in pair)
    return list(filter(None, [beat.actor, *fighters, *affected]))


def _squares(position: Position, beat: Beat) -> set[Square]:
    """It plays the beat on the position. A figure may walk in from out of view."""
    figures = dict(position.world.figures)
    for event in beat.events:
        follow(position, event)
    figures |= position.world.figures
    squares = {figures[name].square for name in _involved(beat) if name in figures}
    return squares.union(*(path for name, path in _journeys(beat) if name not in figures))


def _split_into_scenes(
    before: Position, script: Sequence[Beat]
) -> Iterator[tuple[Sequence[Beat], set[Square]]]:
    """The beats of each scene, and the squares that they need."""
    position, city = copied(before), before.pack.city
    needs = [_squares(position, beat) for beat in script]

    @cache
    def cost(start: int, end: int) -> int:
        cells = framing(city, set[Square]().union(*needs[start:end]))
        return _CUT + (end - start) * cells.columns**2 * (1 if roomy(cells) else 2)

    # A beat with no place, such as a card's, opens the scene of what it brings about.
    places = [at for at in range(1, len(script)) if needs[at - 1] and any(needs[at:])]
    plans = (
        (0, *cuts, len(script)) for n in range(MOST_SCENES) for cuts in combinations(places, n)
    )
    best = min(plans, key=lambda plan: sum(cost(*span) for span in pairwise(plan)))
    for start, end in pairwise(best if script else ()):
        yield script[start:end], set[Square]().union(*needs[start:end])


def _sign(position: Position, beat: Beat) -> Sprite | None:
    if beat.card:
        return icon(position.pack.entries[beat.card].icon, _SIGN, LAMP)
    if figure := position.world.figures.get(beat.actor):
        return piece(position.pack, figure, _SIGN)
    if ev.Dawn() in beat.events:
        return icon("sun", _SIGN, LAMP)
    return heart(_SIGN) if any(isinstance(event, ev.Healed) for event in beat.events) else None


def _play(stage: Stage, beat: Beat, following: Beat | None) -> None:
    position, journeys = stage.position, _journeys(beat)
    lost: dict[str, list[int]] = {}
    if beat.events:  # The fallen stay while the captions go on about them.
        clear_fallen(position)
        stage.refresh()
    with stage.scene.beat(beat.caption, _sign(position, beat)):
        stage.travel(journeys)
        stage.strike(beat.strikes, harmless=beat.harmless, winning=beat.wins_over)
        for event in beat.events:
            if not isinstance(event, _LINGERING):
                follow(position, event)
            if isinstance(event, ev.Damaged):
                lost.setdefault(event.figure, []).append(event.amount)
            elif isinstance(event, ev.Healed):
                lost.setdefault(event.figure, []).append(-event.amount)
        stage.refresh()
        stage.annotate(_involved(beat), lost, [following.actor] if following else [])
    for event in beat.events:
        if isinstance(event, _LINGERING):
            follow(position, event)


def _arrow_key(beat: Beat) -> Key:
    if beat.wins_over:
        return Key.WON_OVER
    return Key.HARMLESS if beat.harmless else Key.ATTACK


def _arrow_keys(before: Position, cells: Cells, scene_beats: Sequence[Beat]) -> Iterator[Key]:
    position = copied(before)
    for beat in scene_beats:
        for event in beat.events:
            follow(position, event)
        squares = {name: figure.square for name, figure in position.world.figures.items()}
        pairs = (pair for pair in beat.strikes if squares.keys() >= {*pair})
        if any(arrow_fits(cells, squares[by], squares[at]) for by, at in pairs):
            yield _arrow_key(beat)


def _keys(position: Position, cells: Cells, scene_beats: Sequence[Beat]) -> set[Key]:
    kinds = {type(event) for beat in scene_beats for event in beat.events}
    keys = {key for kind, key in _MARKS.items() if kind in kinds}
    keys.update(_arrow_keys(position, cells, scene_beats))
    return keys | {Key.MOVE} if any(map(_journeys, scene_beats)) else keys


def _ever_covered(world: World, scene_beats: Sequence[Beat]) -> set[Square]:
    """By a piece, or by the trail of its move."""
    events = [event for beat in scene_beats for event in beat.events]
    squares = occupied(world)
    squares.update(*(crossed(event.path) for event in events if isinstance(event, ev.Moved)))
    return squares | {event.end for event in events if isinstance(event, ev.ItemMoved)}


def turn_scenes(
    before: Position, after: Position, turn: Turn[World], resting: Cells
) -> Iterator[Scene]:
    """In the view that the post rests on, wherever that serves, so that nothing jumps."""
    position, pack = copied(before), before.pack
    script = beats(after, happenings(after, turn.records))
    for scene_beats, squares in _split_into_scenes(before, script):
        starts = (path[0] for beat in scene_beats for _, path in _journeys(beat))
        cells = framing(pack.city, squares, starts)
        large = roomy(resting) or not roomy(cells)
        if large and all(in_view(resting, square) for square in squares):
            cells = resting
        if not any(in_view(cells, square) for square in position.world.taken()):
            # Its figures have yet to walk in, so it would open on bare streets.
            names = (name for beat in scene_beats for name in _involved(beat))
            first = [position.world.figures[n].square for n in names if n in position.world.figures]
            cells = framing(pack.city, {*squares, *first[:1]})
        backdrop = scenery(pack, cells, small=True)
        signs = [*building_signs(position, cells, _ever_covered(position.world, scene_beats))]
        draw_parts(backdrop, signs)
        draw_surround(backdrop, cells)
        keys = _keys(position, cells, scene_beats)
        draw_footer(backdrop, position, cells, keys, turn.after.names, {})
        stage = Stage(Scene(backdrop), cells, position, signs, brisk=len(script) > _MOST_SMOOTH)
        for beat, following in zip_longest(scene_beats, scene_beats[1:]):
            _play(stage, beat, following)
        yield stage.scene
