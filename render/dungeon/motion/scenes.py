"""A turn's beats as scenes: models walk, strike, fall and arrive."""

import math
from collections.abc import Hashable, Iterator, Sequence

from render.dungeon.board import legend, marks
from render.dungeon.board.closeup import framed, surround
from render.dungeon.board.crowd import Crowd, on_post
from render.dungeon.board.figures import Figure, dressed, portrait, portrait_of, remains
from render.dungeon.board.floors import draw_floors
from render.dungeon.board.post_legend import scene_key
from render.dungeon.board.routes import last_stretch, line_of, way_in
from render.dungeon.board.sightlines import Flight, sightline
from render.dungeon.board.things import (
    chest,
    draw_stripes,
    hatching,
    models_in,
    things_in,
    trap_zones,
)
from render.dungeon.board.trail import Result, Trail, in_party
from render.dungeon.board.window import Place, Window, place_of
from render.dungeon.motion.beats import Beat, beats_of, blocked
from render.dungeon.motion.camera import (
    LAST_STEPS,
    Cue,
    cast_of,
    chests_in,
    runs_of,
    star_of,
    views_of,
    walks_in,
)
from render.dungeon.motion.captions import Captioner
from render.dungeon.theme import HEIGHT
from render.kit.arrows import arrow_sprite
from render.kit.page import page
from render.kit.painter import Turn
from render.kit.scene import Scene
from render.kit.signs import cross
from render.kit.sprites import Point, Sprite
from rules.dungeon.model import events as ev
from rules.dungeon.model.bound import Position
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.map.squares import base, each, union
from rules.dungeon.model.terms import Basic, Ground
from rules.dungeon.model.world import Model, World

_PORTRAIT = 96
_MOST_TRACKS = 3
"""Of monsters, in one beat."""
_MOST_ARROWS, _MOST_OF_ONE = 2, 4
"""More in one beat would bury the map. One attacker's are easier to follow."""


def _with_arrows(trail: Trail, window: Window) -> list[tuple[str, str]]:
    """The blows that get them. Beside a hit, a miss has none."""
    ends = {pair: trail.ends(pair) for pair in trail.blows}
    seen = [pair for pair, (a, b) in ends.items() if a != b and window.shows(a) and window.shows(b)]
    seen = [pair for pair in seen if pair not in trail.sweeping]
    attacks = [pair for pair in seen if trail.blows[pair] is not Result.HELP]
    helped = [pair for pair in seen if pair not in attacks]
    attacks = [pair for pair in attacks if trail.blows[pair] is Result.HIT] or attacks
    alone = len({user for user, _ in attacks}) == 1
    if len(attacks) > (_MOST_OF_ONE if alone else _MOST_ARROWS):
        attacks = []
    return attacks + (helped if len(helped) <= _MOST_ARROWS else [])


def _last_steps(position: Position, path: list[int]) -> list[int]:
    """More of them, if the dots would seem to come out of a structure that it has gone round."""
    steps, solid = path[-LAST_STEPS - 1 :], board_of(position).ground[Ground.STRUCTURE]
    if len(steps) > 1 and solid >> max(0, 2 * steps[0] - steps[1]) & 1:
        return path[-LAST_STEPS - 3 :]
    return steps


class _Stage:
    """A scene whose pieces are kept in step with a position."""

    def __init__(self, run: Sequence[Cue], window: Window, names: Sequence[str]) -> None:
        self.window = window
        self._changing = trap_zones(run[0].beat.after) ^ trap_zones(run[-1].beat.after)
        """The reach of the traps that come or go, which the backdrop lacks."""
        self._looks: dict[str, tuple[Model, Figure, Sprite]] = {}
        self._cast = cast_of(run)
        self._healed = {tag for cue in run for tag in cue.trail.healed}
        self._flights = {cue.trail: self._flights_of(cue.trail) for cue in run}
        ringed = any(each.in_doubt for beat in self._flights.values() for each in beat.values())
        key = scene_key([cue.trail for cue in run], window, names, ringed=ringed)
        backdrop, last = page(HEIGHT, None, small=True), run[-1].beat.after
        draw_floors(backdrop, last, window, {})
        draw_stripes(backdrop, window, trap_zones(last) & ~self._changing)
        surround(backdrop, [window])
        legend.draw_key(backdrop, key)
        self.scene = Scene(backdrop)
        self._shown: dict[str, tuple[Sprite, Place]] = {}

    def _known(self, position: Position, model: Model) -> tuple[Model, Figure, Sprite]:
        """A model is replaced whenever it changes, so most need not be worked out again."""
        known = self._looks.get(model.id)
        if not (known and known[0] is model):
            figure = on_post(position, model, self._cast, self._healed)
            known = self._looks[model.id] = model, figure, dressed(figure, self.window.cell)
        return known

    def look(self, position: Position, model: Model) -> Sprite:
        return self._known(position, model)[2]

    def crowd(self, position: Position) -> Crowd:
        models = models_in(position, self.window)
        return Crowd.of(self.window, ((self._known(position, m)[1], at) for m, at in models))

    def show(self, position: Position) -> None:
        things = things_in(position, self.window, self.window.cell)
        models = models_in(position, self.window)
        covered = union(base(*place) for _, place in models)
        seen = (thing for thing in things if not covered >> thing.at & 1)
        pieces = {f"{thing.tag} {thing.at}": (thing.sprite, Place(thing.at)) for thing in seen}
        pieces |= {model.id: (self.look(position, model), place) for model, place in models}
        for key in self._shown.keys() - pieces.keys():
            self.scene.remove(key)
        for key, (sprite, place) in pieces.items():
            old = self._shown.get(key)
            if not (old and old[0] is sprite and old[1] == place):
                self.scene.put(key, sprite, self.window.centre(place))
        self._shown = pieces

    def walk(self, position: Position, walks: dict[str, list[int]]) -> None:
        """Each comes into view, or goes out of it, at the window's edge."""
        paths: dict[Hashable, list[Point]] = {}
        for tag, path in walks.items():
            if not (model := position.world.models.get(tag)):
                continue
            size = place_of(position, model).size
            if seen := last_stretch(self.window, path, size):
                sprite = self.look(position, model)
                self.scene.put(tag, sprite, self.window.centre(Place(seen[0], size)))
                self._shown[tag] = sprite, Place(seen[-1], size)
                paths[tag] = line_of(board_of(position), self.window, seen, size)
                if in_party(tag) and len(seen) > size:
                    entry = way_in(board_of(position), self.window, path, seen[0], size)
                    points = entry + paths[tag]
                    self.scene.trace(points, marks.track(tag), self.window.cell * size / 2)
        self.scene.walk(paths)

    def track_monsters(self, trail: Trail) -> None:
        """Dots for the last steps of those that walked or were pushed, the foremost first."""
        tags = [tag for tag in trail.walks if tag in self.scene and not in_party(tag)]
        tags.sort(key=lambda tag: tag not in trail.vanguard)
        dotted = set[int]()
        for tag in tags[:_MOST_TRACKS]:
            size = trail.places[tag].size
            seen = _last_steps(trail.position, last_stretch(self.window, trail.walks[tag], size))
            # Two rows of dots on the same squares would blur into a line.
            if len(seen) > 1 and dotted.isdisjoint(seen):
                dotted.update(seen)
                start, *rest = line_of(board_of(trail.position), self.window, seen, size)
                # From the back of its base, or a large one would cover a single step's dots.
                back = (size / 2 - 0.2) * self.window.cell / math.dist(start, rest[0])
                (x, y), (next_x, next_y) = start, rest[0]
                points = [(x - (next_x - x) * back, y - (next_y - y) * back), *rest]
                self.scene.trace(points, marks.track(tag), self.window.cell * size / 2)

    def stripe(self, position: Position) -> None:
        for at in each(self._changing and self._changing & trap_zones(position) & self.window.mask):
            self.scene.mark(hatching(self.window.cell), self.window.centre(Place(at)), under=True)

    def _flights_of(self, trail: Trail) -> dict[tuple[str, str], Flight]:
        """Each arrow goes to where its target is after any push."""
        if not (blows := _with_arrows(trail, self.window)):
            return {}
        board, crowd = board_of(trail.position), self.crowd(trail.position)
        return {pair: sightline(board, self.window, *trail.ends(pair), crowd) for pair in blows}

    def strike(self, trail: Trail) -> None:
        for (user, target), result in trail.blows.items():
            if result is not Result.HELP and user in self.scene and target in self.scene:
                self.scene.lunge(user, self.scene.place_of(target))
                return

    def aim(self, trail: Trail, pair: tuple[str, str], flight: Flight) -> None:
        one, window = trail.places[pair[0]], self.window
        stroke = marks.stroke_of(trail.blows[pair], window)
        if flight.has_shaft(window.cell):
            self.scene.trace(flight.points, stroke)
        for stretch in flight.over:
            self.scene.mark(*arrow_sprite(*stretch, stroke._replace(head=0)))
        if flight.head:
            self.scene.aim(*flight.head, stroke, (0, 0))
        if flight.in_doubt:
            ring = marks.halo(one.size * window.cell, marks.ATTACKER)
            self.scene.mark(ring, window.centre(one), under=True)

    def arrive(self, cue: Cue) -> None:
        """Monsters come out of their spawning point."""
        deed, paths = cue.beat.deed, dict[Hashable, list[Point]]()
        for model, place in models_in(cue.beat.after, self.window) if cue.trail.arrived else ():
            if (tag := model.id) in cue.trail.arrived:
                sprite = self.look(cue.beat.after, model)
                ring = marks.halo(sprite.width, marks.arrival(tag))
                self.scene.mark(ring, self.window.centre(place), under=True)
                if isinstance(deed, ev.Spawned) and deed.point in self.scene:
                    self.scene.put(tag, sprite, self.scene.place_of(deed.point))
                    self._shown[tag], paths[tag] = (sprite, place), [self.window.centre(place)]
        self.scene.walk(paths)

    def aftermath(self, trail: Trail) -> None:
        window, scene, flights = self.window, self.scene, self._flights[trail]
        for pair, flight in flights.items():
            self.aim(trail, pair, flight)
        for figure, place in marks.fallen(trail, window):
            scene.mark(remains(figure, window.cell), window.centre(place))
        if trail.wounds or trail.healed or trail.afflicted or trail.finds or trail.fallen:
            crowd, changes = self.crowd(trail.position), (trail.wounds, trail.healed)
            taken = marks.heads(flights.values())
            signs = [*marks.tallies(trail, window, changes, crowd, taken)]
            for sign, at in (*signs, *marks.side_signs(trail, window, crowd, taken)):
                scene.mark(sign, at)

    def swat(self, beat: Beat, trail: Trail) -> None:
        """A clinging monster is not on the map, so it shows beside its host for this beat."""
        match beat.deed:
            case ev.Used(model=host, action=Basic.SWAT, targets=[tag]) if host in self.scene:
                look = portrait_of(beat.after.pack, tag, beat.after.world.roster[tag])
                gone = any(isinstance(event, ev.Swatted) for event in beat.events)
                draw = remains if gone else dressed
                sign = draw(Figure(look, 1, None), self.window.cell * 3 // 4)
                crowd = self.crowd(beat.after)
                at = marks.beside(self.window, trail.places[host], sign.width, crowd, [])
                self.scene.mark(sign, at)

    def loot(self, beat: Beat) -> None:
        """The chest stays until the beat ends, crossed out unless it has held."""
        held = any(isinstance(event, ev.Rolled) and not event.won for event in beat.events)
        for place in filter(self.window.shows, map(Place, chests_in(beat))):
            at, cell = self.window.centre(place), self.window.cell
            self.scene.mark(chest(cell), at, under=True)
            if not held:
                self.scene.mark(cross(cell), at, under=True)

    def play(self, cue: Cue, names: Sequence[str]) -> None:
        beat, trail, _ = cue
        star, sign = star_of(beat), None
        if blocked(beat) and trail.blows:
            _, star = next(iter(trail.blows))
        if star in trail.kinds and (in_party(star) or len(trail.walks) < 2):
            sign = portrait(portrait_of(beat.after.pack, star, trail.kinds[star]), _PORTRAIT)
        self.show(beat.before)
        with self.scene.beat(Captioner(beat, trail, names).caption(), sign):
            self.stripe(beat.after)
            self.walk(beat.before, walks_in(beat, forced=False))
            self.strike(trail)
            self.walk(beat.before, walks_in(beat, forced=True))
            self.arrive(cue)
            self.show(beat.after)
            self.aftermath(trail)
            self.track_monsters(trail)
            self.swat(beat, trail)
            self.loot(beat)


def scenes_of(before: Position, turn: Turn[World]) -> Iterator[Scene]:
    built = any(isinstance(record.event, ev.DungeonBuilt) for record in turn.records)
    if built or before.world.plan:
        return
    runs = runs_of(beats_of(before, turn.after.view.world, turn.records))
    if not runs:
        return
    final = Trail(Position(turn.after.view.world, before.pack), turn.after.events)
    for run, window in views_of(runs, framed(final, turn.after)):
        stage = _Stage(run, window, turn.after.names)
        for cue in run:
            stage.play(cue, turn.after.names)
        yield stage.scene
