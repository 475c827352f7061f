"""One picture of the city: what is in it, and its layers."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from PIL import Image

from render.gargoyles.board import figures, trail
from render.gargoyles.board.arrows import Arrow, arrow_between, arrow_fits, arrow_if_clear
from render.gargoyles.board.buildings import draw_heights
from render.gargoyles.board.camera import MIDDLING, WIDE, framing, in_view, whole, widened
from render.gargoyles.board.figures import Part, draw_parts, overlap
from render.gargoyles.board.footer import draw_footer
from render.gargoyles.board.ground import draw_ground, ground_of
from render.gargoyles.board.heading import draw_heading
from render.gargoyles.board.highlights import Highlights
from render.gargoyles.board.key import Key
from render.gargoyles.board.name_tags import name_tags
from render.gargoyles.board.pointers import edge_markers, letter_flags
from render.gargoyles.board.room import Room
from render.gargoyles.board.scenery import building_signs, draw_surround, scenery
from render.gargoyles.theme import SLATE
from render.kit.arrows import Line, draw_straight
from render.kit.colours import GOLD, WHITE, Colour
from render.kit.grid import Cells, ring
from render.kit.page import Canvas, finished
from render.kit.painter import Subject
from render.kit.scene import BLOW
from render.kit.signs import FLAG
from rules.core.geometry.grid import Square, distance
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.events import PhaseEnded, VillainCardPlayed
from rules.gargoyles.model.terms import Ending
from rules.gargoyles.model.world import World

_NEARBY = 3
"""An enemy so near to a letter, or else to the hero, bears on the choice."""


class Overlay(NamedTuple):
    """All that has to find a place among the pieces, from the bottom up."""

    lines: list[Line]
    """Only these go under the pieces."""
    items: list[Part]
    arrows: list[Arrow]
    tags: list[Part]
    """Changes in life, letters, names beside their squares, and the way to what is out of view."""
    badges: list[Part]
    losses: list[int]
    """The changes in life that found a place. Healing is below 0."""


class CityPicture:
    def __init__(
        self, position: Position, subject: Subject[World], marked: Highlights, *, entire: bool
    ) -> None:
        self.position, self.subject, self.marked = position, subject, marked
        self.world = world = position.world
        self.trail = () if marked.choosing else world.trail  # Old arrows would read as choices.
        self.moves = trail.moves_at_rest(world, self.trail)
        self.attacks = trail.attacks_at_rest(world, self.trail)
        self.harmless = trail.harmless_in(world, self.trail).intersection(self.attacks)
        losses, graves = trail.losses_in(world, self.trail), trail.graves_in(world, self.trail)
        # A minion that fell and has come back is a new one, which has lost nothing.
        fresh = {
            figure.square
            for figure in world.figures.values()
            if figure.id != figure.kind
            and figure.life == position.pack.full_life(world, figure.kind)
        }
        self.losses = {at: lost for at, lost in losses.items() if at not in {*graves, *fresh}}
        recoveries = trail.recoveries_in(world, self.trail).items()
        self.recoveries = {at: healed for at, healed in recoveries if at in self.losses}
        roles = (world.players[seat].role for seat in subject.view.awaited)
        self.awaited = [world.figures[role] for role in roles if role in world.figures]
        self.entire = entire
        self.cells = whole(position.pack.city) if entire else self._framing()
        self.with_arrows = [pair for pair in self.attacks if arrow_fits(self.cells, *pair)]
        self.ground = ground_of(position, self.cells, marked)
        shown = [f for f in world.figures.values() if in_view(self.cells, f.square)]
        self.hosts = [figure for figure in figures.hosts(world) if figure in shown]
        self.figures = [figure for figure in shown if figure not in self.hosts]
        if world.ending is Ending.VICTORY and not entire:  # He would seem to have won the disks.
            disks = {at for _, at in world.lying()}.difference(self._fighting())
            self.figures = [f for f in self.figures if f.is_hero or f.square not in disks]

    def _fighting(self) -> list[Square]:
        ends = (square for pair in self.attacks for square in pair)
        return [*ends, *trail.fighters_in(self.world, self.trail)]

    def _foes_that_matter(self, needed: Sequence[Square]) -> list[Square]:
        """Those near a choice. A move by a card or skill widens its view only if it shows none."""
        foes = [e.square for e in self.world.enemies() if e.id == e.kind and not e.turned]
        if self.marked.energy is None:
            cells = framing(self.position.pack.city, needed)
            if any(in_view(cells, at) for at in foes):
                return []
        places = [*self.marked.letters] or [figure.square for figure in self.awaited]
        return [at for at in foes if any(distance(at, to) <= _NEARBY for to in places)]

    def _framing(self) -> Cells:
        world, marked = self.world, self.marked
        awaited = [figure.square for figure in self.awaited]
        everything = [*(square for _, square in world.lying()), *sorted(world.taken())]
        journeys = trail.journeys_in(self.trail)
        needed = [*self._fighting(), *trail.graves_in(world, self.trail)]
        needed += (squares[-1] for _, squares in journeys)
        needed += (at for name, squares in journeys if name in world.items for at in squares)
        if marked.choosing:
            offered = {*marked.targets, *marked.reach}
            needed += [*awaited, *(marked.letters or offered)]
            needed += offered if marked.energy is None else ()
        goals = [world.figures[goal].square for goal in marked.goals if goal in world.figures]
        if marked.reach:
            needed = widened(needed, [*goals, *self._foes_that_matter(needed)], WIDE)
        elif needed and not marked.choosing:
            needed = widened(needed, awaited, MIDDLING)
        starts = (squares[0] for _, squares in journeys)
        stunned = (figure.square for figure in world.figures.values() if figure.stunned)
        wanted = [*awaited, *self.losses, *goals, *sorted(marked.targets), *starts, *stunned]
        wanted += everything if marked.choosing else ()  # Bystanders would push a fight aside.
        return framing(self.position.pack.city, needed or [*self.losses] or everything, wanted)

    def _keys(self, heights: Sequence[Square], overlay: Overlay) -> set[Key]:
        marked, losses = self.marked, overlay.losses
        colours = {arrow.stroke.colour for arrow in overlay.arrows}
        present = {
            Key.LETTER: marked.letters,
            Key.TARGET: self._ringed_targets(),
            Key.ATTACK: BLOW.colour in colours,
            Key.HARMLESS: trail.dulled(BLOW).colour in colours,
            Key.DAMAGE: any(lost > 0 for lost in losses),
            Key.HEALING: any(lost < 0 for lost in losses),
            Key.MOVE: self.moves,
            Key.GRAVE: trail.graves_in(self.world, self.trail),
            Key.HEIGHT: heights,
        }
        return self.ground.keys | {key for key in present if present[key]}

    @property
    def sought(self) -> list[str]:
        """Whom a reader will look for, even out of view."""
        enemies = (e.id for e in self.world.enemies() if self.marked.choosing and e.id == e.kind)
        named = (figure for figure in self.world.figures.values() if figure.id == figure.kind)
        changed = (figure.id for figure in named if figure.square in self.losses)
        return [*(figure.id for figure in self.awaited), *self.marked.goals, *enemies, *changed]

    @property
    def played(self) -> str:
        """Whose turn the marks are of, since a post may tell several."""
        world = self.world
        for event in self.subject.events if self.trail else ():
            if isinstance(event, PhaseEnded):
                return world.players[event.seat].role
            if isinstance(event, VillainCardPlayed) and world.villain_seat is not None:
                return world.villain_side.role
        return ""

    def _ringed_targets(self) -> list[Square]:
        """Letters say more, and rings beside them would only crowd them."""
        return [] if self.marked.letters else sorted(self.marked.targets)

    def _ring(self, square: Square, colour: Colour) -> Part:
        size = figures.piece_size(self.cells) + 20
        return Part(ring((size, size), colour, size // 2 - 1), figures.spot(self.cells, square))

    def _changes(self, netted: Collection[Square]) -> list[trail.LifeLost]:
        """The largest first. The `netted` figures get one sign for damage and healing together."""
        changes = [(at, -life) for at, life in self.recoveries.items() if at not in netted]
        for at, lost in self.losses.items():
            changes.append((at, lost - self.recoveries[at] if at in netted else lost))
        return sorted((each for each in changes if each[1]), key=lambda each: -abs(each[1]))

    def _short_of_room(self, writing: Sequence[Part]) -> set[Square]:
        """The figures that were both hurt and healed, and have no room for both signs."""
        if not self.recoveries:
            return set()
        room = Room(self.cells, figures.occupied(self.world), writing)
        placed = [square for square, _ in trail.change_parts(room, self._changes(()))]
        return {square for square in self.recoveries if placed.count(square) < 2}

    def _arrows(self, room: Room, netted: Collection[Square]) -> list[Arrow]:
        """A figure has the arrows of all attacks that hurt it, or of none: one would seem to
        have done all the damage. An attack under way keeps its arrow.
        """
        under_way, drawn = trail.attacks_in(self.world, []), {}
        for pair in self.with_arrows:
            place = arrow_between if pair in under_way else arrow_if_clear
            if arrow := place(room, *pair, trail.dulled(BLOW) if pair in self.harmless else BLOW):
                drawn[pair] = arrow
        missing = set(self.attacks) - self.harmless - drawn.keys()
        unexplained = {*netted, *(end for _, end in missing)}
        return [drawn[pair] for pair in drawn if pair in under_way or pair[1] not in unexplained]

    def overlay(self) -> Overlay:
        """The signs that must be nearest to their figures get their places first."""
        position, cells = self.position, self.cells
        graves = trail.graves_in(self.world, self.trail)
        piles = figures.loose_items(position, cells, {f.square for f in self.figures})
        items = [part for _, parts in piles for part in parts]
        for square, fallen in graves.items():
            items += figures.name_below(cells, position.pack.name(fallen), SLATE, square)
        badges = [part for each in self.figures for part in figures.badges(position, cells, each)]
        room = Room(cells, {*figures.occupied(self.world), *graves}, [*badges, *items])
        flags = letter_flags(room, self.marked.letters)
        netted = self._short_of_room([*badges, *items])
        changes = trail.change_parts(room, self._changes(netted))
        arrows = self._arrows(room, netted)
        room.keep_pieces_whole()
        involved = {*self.marked.letters, *self._fighting()}
        named = sorted(self.figures, key=lambda f: (f.id != f.kind, f.square not in involved))
        names, lines = name_tags(position, room, named)
        lines += (leg for arrow in arrows for leg in arrow.shaft)
        tags = [*changes.values(), *flags, *names, *edge_markers(position, room, self.sought)]
        return Overlay(lines, items, arrows, tags, badges, [lost for _, lost in changes])

    def _ways(self) -> list[Sequence[Square]]:
        return [*self.attacks, *(squares for _, squares in self.moves)]

    def signs(self, tags: Sequence[Part]) -> list[Part]:
        """The buildings' names, clear of all that stands on the map and of its `tags`."""
        world, cells = self.world, self.cells
        busy = {*figures.occupied(world), *self.marked.letters}
        busy.update(trail.graves_in(world, self.trail))
        busy.update(at for way in self._ways() for at in trail.crossed(way))
        boxes = [tag.box for tag in tags]
        roofs = (at for at in self.position.pack.city.building if tags and in_view(cells, at))
        squares = ((at, cells.box(at)) for at in roofs)
        busy.update(at for at, own in squares if any(overlap(own, box) for box in boxes))
        signs = building_signs(self.position, cells, busy)
        boxes += (figures.body(self.position, cells, figure).box for figure in self.figures)
        return [sign for sign in signs if not any(overlap(sign.box, box) for box in boxes)]

    def _heights(self, signs: Sequence[Part]) -> list[Square]:
        """The roofs whose height is written: on a panel, those that the hero can get to."""
        world, cells, roofs = self.world, self.cells, self.position.pack.city.building.keys()
        taken = figures.occupied(world)
        if self.entire:
            return sorted(roofs - taken - self.marked.letters.keys())
        free = sorted(roofs & self.ground.reach - taken - self.marked.letters.keys())
        boxes = [sign.box for sign in signs]
        return [at for at in free if not any(overlap(cells.box(at), box) for box in boxes)]

    def _draw_pieces(self, canvas: Canvas, overlay: Overlay) -> None:
        position, cells = self.position, self.cells
        graves = trail.graves_in(self.world, self.trail)
        draw_parts(canvas, (trail.grave_part(cells, square) for square in graves))
        own = self.subject.view.seat is not None
        choosers = (figure for figure in self.awaited if own and figure in self.figures)
        draw_parts(canvas, (self._ring(figure.square, WHITE) for figure in choosers))
        draw_parts(canvas, (self._ring(square, FLAG) for square in self._ringed_targets()))
        draw_parts(canvas, (figures.body(position, cells, figure) for figure in self.figures))
        draw_parts(canvas, (figures.aside(position, cells, figure) for figure in self.hosts))
        draw_parts(canvas, overlay.items)
        for arrow in overlay.arrows:
            draw_straight(canvas, (arrow.tail, arrow.tip), arrow.stroke, (0, 0))
        draw_parts(canvas, [*overlay.tags, *overlay.badges])

    def draw(self, winners: Sequence[int]) -> Image.Image:
        position, world, cells, city = (
            self.position,
            self.world,
            self.cells,
            self.position.pack.city,
        )
        canvas = scenery(position.pack, cells, small=self.subject.small)
        overlay = self.overlay()
        signs = self.signs(overlay.tags)
        heights = self._heights([*signs, *overlay.tags])
        draw_ground(canvas, cells, self.ground)
        draw_heights(canvas, city, cells, heights)
        trail.draw_moves(canvas, cells, world, self.moves)
        draw_parts(canvas, signs)
        for start, end, stroke in overlay.lines:
            draw_straight(canvas, (start, end), stroke, (0, 0))
        self._draw_pieces(canvas, overlay)
        draw_surround(canvas, cells)
        draw_heading(canvas, position, self.marked.energy, self.played)
        lights = dict.fromkeys(self.subject.view.awaited, WHITE) | dict.fromkeys(winners, GOLD)
        names = () if self.marked.choosing else self.subject.names
        keys = self._keys(heights, overlay)
        draw_footer(canvas, position, cells, keys, names, lights)
        return finished(canvas)
