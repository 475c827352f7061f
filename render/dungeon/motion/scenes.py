"""A turn's beats as scenes: models walk, strike, fall and arrive."""

from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache

from PIL.Image import Image

from render.dungeon.board import legend, marks
from render.dungeon.board.closeup import page
from render.dungeon.board.figures import (
    badge_size,
    dressed,
    figure_of,
    portrait,
    portrait_of,
    remains,
)
from render.dungeon.board.things import draw_ground, models_in, things_in
from render.dungeon.board.trail import Result, Trail, in_party
from render.dungeon.board.window import Place, Window, place_of
from render.dungeon.cards.signs import edged
from render.dungeon.motion.beats import beats_of
from render.dungeon.motion.camera import Cue, runs_of, star_of, walks_in, window_for
from render.dungeon.motion.captions import Captioner
from render.dungeon.theme import FLOORS, MAP_BOTTOM, MAP_TOP, PORTAL, WRATH
from render.kit.colours import WHITE, mix
from render.kit.painter import Turn
from render.kit.scene import BLOW, Scene
from render.kit.sprites import Point, Sprite, corner_of
from rules.dungeon.model import events as ev
from rules.dungeon.model.bound import Position
from rules.dungeon.model.world import Model, World

_PORTRAIT = 96
_LARGEST_AREA = 25
_MOST_HELPED = 4
"""Arrows to more would bury the map."""


@lru_cache(maxsize=8)
def _blast(side: int) -> Sprite:
    wash = legend.swatch(WRATH).resize((side, side))
    wash.putalpha(110)
    return wash


def _area(trail: Trail) -> set[int]:
    """One that fills the view would tell nothing."""
    return trail.area if len(trail.area) <= _LARGEST_AREA else set()


def _shield(size: int) -> Sprite:
    return edged("shield", size, WHITE)


def _backdrop(run: Sequence[Cue], window: Window) -> Image:
    canvas, windows, last = page(), [window], run[-1].beat.after
    canvas.paste(draw_ground(last, window), (0, MAP_TOP))
    entries, signs = legend.Entries(), legend.Entries()
    for trail in (*(cue.trail for cue in run), Trail(run[0].beat.before)):
        entries |= legend.cast(trail, windows)
        results = set(trail.blows.values())
        if results - {Result.HELP}:
            signs |= legend.meaning(legend.arrow_sign(BLOW), "attack")
        if Result.MISS in results:
            signs |= legend.meaning(_shield(legend.SIGN - 8), "blocked")
        if Result.HELP in results:
            signs |= legend.meaning(legend.arrow_sign(marks.ARROWS[Result.HELP]), "help")
        if _area(trail):
            signs |= legend.meaning(legend.swatch(mix(FLOORS[0], WRATH, 0.5)), "area hit")
        signs |= legend.outcomes(trail, windows) | legend.conditions(trail, windows)
    entries |= legend.way_to_goal(run[-1].trail, windows)
    legend.draw_legend(canvas, entries | signs | legend.scenery(last, windows))
    return canvas


class _Stage:
    """A scene whose pieces are kept in step with a position."""

    def __init__(self, run: Sequence[Cue]) -> None:
        self.window = window_for(run)
        self.scene = Scene(_backdrop(run, self.window))
        self._shown: dict[str, tuple[Sprite, Place]] = {}
        self._looks: dict[str, tuple[Model, Sprite]] = {}

    def look(self, position: Position, model: Model) -> Sprite:
        """A model is replaced whenever it changes, so most need not be worked out again."""
        known = self._looks.get(model.id)
        if not (known and known[0] is model):
            known = model, dressed(figure_of(position, model), self.window.cell)
            self._looks[model.id] = known
        return known[1]

    def point(self, place: Place) -> Point:
        x, y = self.window.centre(place)
        return x, y + MAP_TOP

    def _put(self, key: str, sprite: Sprite, place: Place) -> None:
        """A large model that is half in view is cut off at the legend."""
        left, top = corner_of(sprite, self.point(place))
        if top + sprite.height > MAP_BOTTOM:
            sprite = sprite.crop((0, 0, sprite.width, MAP_BOTTOM - top))
        self.scene.put(key, sprite, (left + sprite.width / 2, top + sprite.height / 2))

    def show(self, position: Position) -> None:
        things = things_in(position, self.window, self.window.cell)
        models = models_in(position, self.window)
        covered = {place.at for _, place in models}
        pieces = {f"{t.tag} {t.at}": (t.sprite, Place(t.at)) for t in things if t.at not in covered}
        pieces |= {model.id: (self.look(position, model), place) for model, place in models}
        for key in self._shown.keys() - pieces.keys():
            self.scene.remove(key)
        for key, (sprite, place) in pieces.items():
            old = self._shown.get(key)
            if not (old and old[0] is sprite and old[1] == place):
                self._put(key, sprite, place)
        self._shown = pieces

    def walk(self, position: Position, walks: dict[str, list[int]]) -> None:
        """Each comes into view, or goes out of it, at the window's edge."""
        paths: dict[Hashable, list[Point]] = {}
        for tag, path in walks.items():
            if not (model := position.world.models.get(tag)):
                continue
            size = place_of(position, model).size
            if seen := [at for at in path if self.window.shows(Place(at, size))]:
                sprite = self.look(position, model)
                self._put(tag, sprite, Place(seen[0], size))
                self._shown[tag] = sprite, Place(seen[-1], size)
                paths[tag] = [self.point(Place(at, size)) for at in marks.corners(seen)]
                if in_party(tag):
                    self.scene.trace(paths[tag], marks.track(tag), self.window.cell * size / 2)
        self.scene.walk(paths)

    def strike(self, trail: Trail) -> None:
        scene, cell = self.scene, self.window.cell
        for at in (at for at in _area(trail) if self.window.shows(Place(at))):
            scene.mark(_blast(cell), self.point(Place(at)), under=True)
        attacks: dict[str, list[Point]] = {}
        helped: list[list[Point]] = []
        for (user, target), result in trail.blows.items():
            if user in scene and target in scene and result is Result.HELP:
                helped.append([scene.place_of(user), scene.place_of(target)])
            elif user in scene and target in scene:
                attacks.setdefault(user, []).append(scene.place_of(target))
        for ends in helped if len(helped) <= _MOST_HELPED else ():
            scene.trace(ends, marks.ARROWS[Result.HELP], cell * 0.4)
        for user, targets in attacks.items():
            scene.strike(user, *targets)

    def arrive(self, cue: Cue) -> None:
        """Monsters come out of their spawning point."""
        deed, paths = cue.beat.deed, dict[Hashable, list[Point]]()
        for model, place in models_in(cue.beat.after, self.window) if cue.trail.arrived else ():
            if (tag := model.id) in cue.trail.arrived and self.window.shows(place):
                sprite = self.look(cue.beat.after, model)
                self.scene.mark(marks.halo(sprite.width, PORTAL), self.point(place), under=True)
                if isinstance(deed, ev.Spawned) and deed.point in self.scene:
                    self.scene.put(tag, sprite, self.scene.place_of(deed.point))
                    self._shown[tag], paths[tag] = (sprite, place), [self.point(place)]
        self.scene.walk(paths)

    def aftermath(self, trail: Trail) -> None:
        window, scene = self.window, self.scene
        for figure, place in marks.fallen(trail, window):
            if window.shows(place):
                scene.mark(remains(figure, window.cell), self.point(place))
        for sign, (x, y) in marks.tallies(trail, window):
            scene.mark(sign, (x, y + MAP_TOP))
        missed = {tag for (_, tag), result in trail.blows.items() if result is Result.MISS}
        for place in filter(window.shows, trail.group(sorted(missed))):
            x, y = window.corner(place, 1, 1, 0.2)
            scene.mark(_shield(badge_size(window.cell)), (x, y + MAP_TOP))

    def play(self, cue: Cue, names: Sequence[str]) -> None:
        beat, trail, _ = cue
        star, sign = star_of(beat), None
        if star in trail.kinds and (in_party(star) or len(trail.walks) < 2):
            sign = portrait(portrait_of(beat.after.pack, star, trail.kinds[star]), _PORTRAIT)
        self.show(beat.before)
        with self.scene.beat(Captioner(beat, trail, names).caption(), sign):
            self.walk(beat.before, walks_in(beat, forced=False))
            self.strike(trail)
            self.walk(beat.before, walks_in(beat, forced=True))
            self.arrive(cue)
            self.show(beat.after)
            self.aftermath(trail)


def scenes_of(before: Position, turn: Turn[World]) -> Iterator[Scene]:
    if any(isinstance(record.event, ev.DungeonBuilt) for record in turn.records):
        return
    for run in runs_of(beats_of(before, turn.after.view.world, turn.records)):
        stage = _Stage(run)
        for cue in run:
            stage.play(cue, turn.after.names)
        yield stage.scene
