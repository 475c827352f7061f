"""A turn's beats, played in as few views as keep its figures large."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from render.gargoyles.board.camera import framing, roomy
from render.gargoyles.board.key import Key
from render.gargoyles.board.picture import draw_footer
from render.gargoyles.board.pieces import piece
from render.gargoyles.board.scenery import draw_surround, scenery
from render.gargoyles.board.signs import heart
from render.gargoyles.board.trail import journeys_in
from render.gargoyles.theme import LAMP
from render.gargoyles.turn.beats import Beat, beats
from render.gargoyles.turn.stage import Stage, clear_fallen, copied, follow
from render.kit.icons import icon
from render.kit.painter import Turn
from render.kit.scene import Scene
from render.kit.sprites import Sprite
from rules.core.geometry.grid import Square
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.city import City
from rules.gargoyles.model.world import Trace, World
from rules.gargoyles.text.happenings import happenings

MOST_SCENES = 3
_SIGN = 96
_MARKS = {
    ev.Damaged: Key.DAMAGE,
    ev.Healed: Key.HEALING,
    ev.Stunned: Key.STUN,
    ev.Defeated: Key.GRAVE,
}


class _Take(NamedTuple):
    """The beats of one scene, and the squares that they need."""

    beats: list[Beat]
    squares: set[Square]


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
    return list(filter(None, [beat.actor, beat.target, *affected]))


def _squares(position: Position, beat: Beat) -> set[Square]:
    """It plays the beat on the position."""
    figures = dict(position.world.figures)
    for event in beat.events:
        follow(position, event)
    figures |= position.world.figures
    squares = {figures[name].square for name in _involved(beat) if name in figures}
    return squares.union(*(path for _, path in _journeys(beat)))


def _passing(beat: Beat) -> bool:
    """A walk or a blast, which may range far beyond the fight."""
    blast = not beat.target and any(isinstance(event, ev.Damaged) for event in beat.events)
    return beat.walk or blast


def _share_a_view(city: City, take: _Take, beat: Beat, squares: set[Square]) -> bool:
    """What ranges far is no reason to watch the fight from afar."""
    if not take.squares:
        return True
    both = framing(city, take.squares | squares)
    own, new = (framing(city, each).columns for each in (take.squares, squares))
    if both.columns == min(own, new):
        return True
    passing = all(_passing(each) for each in take.beats if each.actor)
    if own == both.columns and not passing:
        return roomy(both) or _passing(beat)
    return roomy(both) and not passing and not _passing(beat)


def _takes(before: Position, script: Sequence[Beat]) -> list[_Take]:
    """A beat with no place, such as a card's, opens the scene of what it brings about."""
    position, takes, waiting = copied(before), [_Take([], set())], []
    for beat in script:
        waiting.append(beat)
        if squares := _squares(position, beat):
            shared = _share_a_view(before.pack.city, takes[-1], beat, squares)
            if not shared and len(takes) < MOST_SCENES:
                takes.append(_Take([], set()))
            takes[-1].beats.extend(waiting)
            takes[-1].squares.update(squares)
            waiting = []
    takes[-1].beats.extend(waiting)
    return [take for take in takes if take.beats]


def _sign(position: Position, beat: Beat) -> Sprite | None:
    if beat.card:
        return icon(position.pack.entries[beat.card].icon, _SIGN, LAMP)
    if figure := position.world.figures.get(beat.actor):
        return piece(position.pack, figure, _SIGN)
    if ev.Dawn() in beat.events:
        return icon("sun", _SIGN, LAMP)
    return heart(_SIGN) if any(isinstance(event, ev.Healed) for event in beat.events) else None


def _play(stage: Stage, beat: Beat) -> None:
    position, journeys = stage.position, _journeys(beat)
    lost = Counter[str]()
    if beat.events:  # The fallen stay while the captions go on about them.
        clear_fallen(position)
        stage.refresh()
    with stage.scene.beat(beat.caption, _sign(position, beat)):
        stage.travel(journeys)
        stage.strike(beat.actor, beat.target, harmless=beat.harmless)
        for event in beat.events:
            if not isinstance(event, ev.Recovered):
                follow(position, event)
            if isinstance(event, ev.Damaged):
                lost[event.figure] += event.amount
            elif isinstance(event, ev.Healed):
                lost[event.figure] -= event.amount
        stage.refresh()
        stage.name(_involved(beat))
        stage.amounts(lost)
    for event in beat.events:
        if isinstance(event, ev.Recovered):  # A stun shows until the turn that it costs is told.
            follow(position, event)


def _keys(take: _Take) -> set[Key]:
    kinds = {type(event) for beat in take.beats for event in beat.events}
    keys = {key for kind, key in _MARKS.items() if kind in kinds}
    keys |= {Key.HARMLESS if beat.harmless else Key.ATTACK for beat in take.beats if beat.target}
    return keys | {Key.MOVE} if any(map(_journeys, take.beats)) else keys


def turn_scenes(before: Position, after: Position, turn: Turn[World]) -> Iterator[Scene]:
    position, pack = copied(before), before.pack
    for take in _takes(before, beats(after, happenings(after, turn.records))):
        cells = framing(pack.city, take.squares, sorted(position.world.taken()))
        backdrop = scenery(pack, cells)
        draw_surround(backdrop, cells)
        draw_footer(backdrop, position, cells, _keys(take), turn.after.names, {})
        stage = Stage(Scene(backdrop), cells, position)
        for beat in take.beats:
            _play(stage, beat)
        yield stage.scene
