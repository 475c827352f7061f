"""The table as it was at each moment of a turn, and how each event looks on it."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from msgspec.structs import astuple, replace

from render.gargoyles.board import figures, trail
from render.gargoyles.board.arrows import arrow_fits, arrow_if_clear
from render.gargoyles.board.camera import in_view, roomy
from render.gargoyles.board.figures import Part, overlap, spot
from render.gargoyles.board.name_tags import name_tags
from render.gargoyles.board.pointers import edge_markers
from render.gargoyles.board.room import Room
from render.kit.arrows import Stroke, arrow_sprite
from render.kit.grid import Cells
from render.kit.scene import BLOW, STEP_MS, Scene
from render.kit.sprites import Point, Sprite
from rules.core.engine import steps
from rules.core.engine.events import Event
from rules.core.geometry.grid import Square
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.world import Figure

_STRIDES = 0.35, 0.7, 1
"""A walk of any length takes the same few frames, since a turn has many."""


def copied(position: Position) -> Position:
    """With figures and items of its own, for `follow` to change."""
    world = position.world
    own = replace(
        world,
        figures={name: replace(figure) for name, figure in world.figures.items()},
        items={name: replace(item) for name, item in world.items.items()},
    )
    return steps.Position(own, position.pack)


def _change(figure: Figure, event: Event) -> None:
    match event:
        case ev.Moved():
            figure.square = event.path[-1]
        case ev.Damaged() | ev.Healed():
            figure.life = event.left
        case ev.Stunned() | ev.Recovered():
            figure.stunned = isinstance(event, ev.Stunned)
        case ev.Turned():
            figure.turned = event.friendly
        case ev.Marked():
            figure.marks = event.marks


def _newcomer(position: Position, name: str, square: Square) -> Figure:
    world, pack = position.world, position.pack
    kind, number = pack.kind_and_number(name)
    seats = (seat for seat in world.hero_seats() if world.players[seat].role == name)
    life = pack.full_life(world, kind) or None
    return Figure(name, kind, square, life, next(seats, None), number)


def follow(position: Position, event: Event) -> None:
    """Change the pieces as the event says. One that is defeated stays, with no life."""
    world = position.world
    match event:
        case ev.Moved(figure=name, path=[square]):
            world.figures[name] = _newcomer(position, name, square)
        case ev.Took() if item := world.items.get(event.item):
            item.square, item.holder = None, event.figure
        case ev.ItemMoved() if item := world.items.get(event.item):
            item.square, item.holder = event.end, None
        case ev.Freed():
            world.figures.pop(event.figure, None)
        case ev.FigureEvent() if event.figure in world.figures:
            _change(world.figures[event.figure], event)


def clear_fallen(position: Position) -> None:
    world = position.world
    world.figures = {name: f for name, f in world.figures.items() if f.life != 0 or f.is_hero}


class Stage:
    """A scene whose pieces follow a position. In a `brisk` one they neither stride nor lunge."""

    def __init__(
        self, scene: Scene, cells: Cells, position: Position, signs: Sequence[Part], *, brisk: bool
    ) -> None:
        self._signs = signs
        """The buildings' names on the backdrop."""
        self._pointing: list[tuple[Square, Square, Stroke]] = []
        """The beat's attacks and slides of disks, whose arrows wait until all stand still."""
        self.scene, self.cells, self.position, self._brisk = scene, cells, position, brisk
        self._shown: dict[str, list[Part]] = {}
        self._state: list[tuple[object, ...]] = []
        """The figures and items as they were last shown."""
        self._sprites: dict[str, Sprite] = {}
        self._ends: dict[str, Square] = {}
        """Where the latest walks ended, which the position has yet to follow."""
        self.refresh()

    def refresh(self) -> None:
        """Only a piece that looks different is put anew, so that frames stay small."""
        position, cells = self.position, self.cells
        state = [*map(astuple, (*position.world.figures.values(), *position.world.items.values()))]
        if state == self._state:
            return
        self._state = state
        now: dict[str, list[Part]] = {}
        for name, figure in position.world.figures.items():
            if not in_view(cells, figure.square):
                continue
            fallen = figure.life == 0 and not figure.is_hero
            body = figures.body(position, cells, figure)
            now[name] = [trail.grave_part(cells, figure.square) if fallen else body]
            now[name] += figures.badges(position, cells, figure)
        piles = figures.loose_items(position, cells, position.world.taken())
        now |= {item.id: parts for item, parts in piles}
        for name in self._shown.keys() - now.keys():
            self.scene.remove(name)
        covered: set[Square | None] = set()  # A figure that is put anew would hide its disks.
        for name, parts in now.items():
            item = position.world.items.get(name)
            buried = item and item.square in covered
            if buried or _looks(parts) != _looks(self._shown.get(name, ())):
                self._put(name, Part(figures.joined(parts, parts[0].at), parts[0].at))
                if not item:
                    covered.add(position.world.figures[name].square)
        self._shown = now

    def _put(self, name: str, part: Part) -> None:
        self._sprites[name] = part.sprite
        self.scene.put(name, *part)

    def travel(self, journeys: Sequence[tuple[str, Sequence[Square]]]) -> None:
        """These figures and items, all at once."""
        self._ends = {name: squares[-1] for name, squares in journeys}
        world, cells = self.position.world, self.cells
        shown = []
        for name, squares in journeys:
            way = [square for square in trail.crossed(squares) if in_view(cells, square)]
            if name in world.figures and name not in self.scene and way:  # It walks into view.
                world.figures[name].square = way[0]
                self.refresh()
            if way and (name in self.scene or name in world.items):
                shown.append((name, squares if all(in_view(cells, at) for at in squares) else way))
        paths = {name: [spot(cells, square) for square in squares] for name, squares in shown}
        clear = figures.piece_size(cells) / 2
        for name, squares in trail.untangled(world, shown):
            if name in world.items and squares[0] != squares[-1]:
                self._pointing.append((squares[0], squares[-1], trail.move_stroke(world, name)))
            else:
                self.scene.trace(paths[name], trail.move_stroke(world, name), clear)
        for name, squares in shown:
            if (item := world.items.get(name)) and name in self.scene:
                alone = figures.large_item(self.position, self.cells, item, squares[0])
                self._put(name, alone)
                self._shown[name], self._state = [alone], []
        walkers = {name: points for name, points in paths.items() if name in self.scene}
        strides = _STRIDES[-1:] if self._brisk else _STRIDES
        for share in strides if walkers else ():
            self.scene.pause(STEP_MS)
            for name, points in walkers.items():
                self.scene.put(name, self._sprites[name], _along(points, share))

    def strike(self, pairs: Sequence[tuple[str, str]], *, harmless: bool, winning: bool) -> None:
        """A lone attacker lunges, unless it has just run up."""
        for attacker, target in pairs:
            if attacker not in self.scene or target not in self.scene:
                continue
            start, end = self._square(attacker), self._square(target)
            if start == end:
                continue
            if len(pairs) == 1 and not (self._ends or self._brisk):
                self.scene.lunge(attacker, self.scene.place_of(target))
            stroke = trail.dulled(BLOW) if harmless else BLOW
            if arrow_fits(self.cells, start, end):
                self._pointing.append((start, end, trail.friendly(BLOW) if winning else stroke))

    def _square(self, name: str) -> Square:
        return self._ends.get(name, self.position.world.figures[name].square)

    def annotate(
        self, names: Collection[str], lost: Mapping[str, Sequence[int]], next_up: Sequence[str] = ()
    ) -> None:
        """The beat's arrows, changes in life and names. These figures' get the best places.

        Those `next_up` are pointed at if they are out of view, so that none comes from nowhere.
        """
        position, cells, world = self.position, self.cells, self.position.world
        shown = [figure for figure in world.figures.values() if figure.id in self.scene]
        changes = [
            (figure.square, trail.shown_change(lost[figure.id]))
            for figure in shown
            if lost.get(figure.id) and (figure.life or figure.is_hero)  # A skull says enough.
        ]
        items = [part for name in self._shown if name in world.items for part in self._shown[name]]
        unseen = [name for name in next_up if name in world.figures and name not in self.scene]
        if roomy(cells) and not (self._pointing or changes or items or unseen):
            return
        badges = [part for figure in shown for part in self._shown[figure.id][1:]]
        room = Room(cells, figures.occupied(world), [*badges, *items])
        marks = trail.change_parts(room, changes).values()
        arrows = [arrow for each in self._pointing if (arrow := arrow_if_clear(room, *each))]
        self._pointing = []
        covering = [arrow.bounds for arrow in arrows]
        covering += (part.box for part in (*items, *marks))
        room.keep_pieces_whole()
        room.keep(sign.box for sign in self._signs)
        tags, lines = name_tags(position, room, sorted(shown, key=lambda f: f.id not in names))
        tags += edge_markers(position, room, unseen)
        for line in (*lines, *(leg for arrow in arrows for leg in arrow.shaft)):
            self.scene.mark(*arrow_sprite(*line), under=True)
        for arrow in arrows:
            self.scene.mark(*arrow_sprite(arrow.tail, arrow.tip, arrow.stroke))
        for part in (*marks, *tags):
            self.scene.mark(*part)
        for part in badges:  # What a sign has strayed onto goes back on top.
            if any(overlap(part.box, box) for box in covering):
                self.scene.mark(*part)
                covering.append(part.box)


def _along(points: Sequence[Point], share: float) -> Point:
    leg, part = divmod(share * (len(points) - 1), 1)
    (x, y), (far_x, far_y) = points[int(leg)], points[min(int(leg) + 1, len(points) - 1)]
    return x + (far_x - x) * part, y + (far_y - y) * part


def _looks(parts: Iterable[Part]) -> list[tuple[int, Point]]:
    return [(id(part.sprite), part.at) for part in parts]
