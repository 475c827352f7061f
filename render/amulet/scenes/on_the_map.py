"""Beats on the map: travelling, dealing at a location, and the monsters' coming and attacks."""

from collections.abc import Collection, Hashable, Sequence

from render.amulet.board.figures import figures, trail
from render.amulet.board.layout import FIGURE, RIVER, SKY, plate_boxes, valley_of
from render.amulet.board.notices import draw_site
from render.amulet.board.plates import Holdings, draw_plate
from render.amulet.board.valley import backdrop
from render.amulet.cards.cloth import medallion
from render.amulet.scenes.prizes import PORTRAIT, portrait, prize
from render.amulet.scenes.progress import Progress
from render.amulet.theme import WINE
from render.kit.scene import Scene
from render.kit.signs import cross
from render.kit.sprites import Point, Rect, Sprite, blank, middle_of
from rules.amulet.model import events as ev
from rules.amulet.model.terms import HAUNTS, LOCATIONS, Place, Timing
from rules.core.engine.events import Event, SeatEvent

SpriteCache = dict[Hashable, Sprite]
"""Each location and plate as last drawn. A turn's scenes share those that are alike."""

_MONSTER, _PRIZE = "monster", "prize"
_VICTIM_REACH, _HARM_LIFT = 76, 8
_NEWS_FROM: dict[type[Event], list[Place]] = {
    ev.LegendCame: [Place.DUNGEON],
    ev.QuestPosted: [Place.CASTLE],
    ev.QuestAbandoned: [Place.CASTLE],
}


def _by_seat(events: Sequence[Event]) -> dict[int, list[Event]]:
    found: dict[int, list[Event]] = {}
    for event in events:
        if isinstance(event, SeatEvent):
            found.setdefault(event.seat, []).append(event)
    return found


class MapStage:
    """One scene, in the light of one time of day."""

    def __init__(self, progress: Progress, names: Sequence[str], sprites: SpriteCache) -> None:
        self.progress, self.names, self._sprites = progress, names, sprites
        self.position, self.phase = progress.position, progress.world.phase
        self.valley = valley_of(self.position.pack)
        self.scene = Scene(backdrop(self.position, small=True))
        self._plates: dict[int, Holdings] = {}
        self._crowds: tuple[list[Place], Collection[int]] = [], ()
        self._covered: list[Place] = []
        """Where a location's words make way for what a beat shows."""
        self._refresh(LOCATIONS)

    def _put(self, key: Hashable, sprite: Sprite, box: Rect) -> None:
        if key not in self._sprites or self._sprites[key] != sprite:
            self._sprites[key] = sprite
        self.scene.put(key, self._sprites[key], middle_of(box))

    def _refresh(self, places: Collection[Place] = (), actors: Collection[int] = ()) -> None:
        """These locations, and whatever else has changed. A piece put again is encoded again."""
        position, scene = self.position, self.scene
        for site in (site for site in self.valley.sites if site.place in places):
            left, top, right, bottom = site.box
            sprite = blank((right - left, bottom - top))
            alone = site._replace(box=(0, 0, *sprite.size))
            draw_site(sprite, position, alone, worded=site.place not in self._covered)
            self._put(site.place, sprite, site.box)
        for seat, box in enumerate(plate_boxes(position.pack, position.world)):
            if self._plates.get(seat) != (held := self.progress.held[seat]):
                self._plates[seat], sprite = held, blank((box[2] - box[0], box[3] - box[1]))
                draw_plate(sprite, position, seat, self.names[seat], (0, 0, *sprite.size), held)
                self._put(("plate", seat), sprite, box)
        actors = actors or self._crowds[1]  # Or else those in a crowd would change places.
        crowds = [player.place for player in position.world.players], actors
        if places or crowds != self._crowds:
            self._crowds = crowds
            standing = figures(position, self.valley, self.names, actors)
            for seat, (sprite, at) in standing.items():
                scene.put(seat, sprite, at)

    def _door(self, place: Place) -> Point:
        """Its building, which is clear of its name."""
        if place is Place.TAVERN:
            return self.valley.stand(place)
        return middle_of(self.valley.site(place).building)

    def _above(self, seat: int) -> Point:
        x, y = self.scene.place_of(seat)
        return x, y - FIGURE + 12

    def _with_prize(self, seat: int) -> Rect:
        """Around a figure and what is shown over it."""
        x, y = map(round, self.scene.place_of(seat))
        return x - _VICTIM_REACH, y - FIGURE * 3 // 2, x + _VICTIM_REACH, y + FIGURE // 2

    def _show(self, seat: int, events: Sequence[Event], *, harm: bool = False) -> None:
        if sprite := prize(self.position.world, events, seat, harm=harm):
            self._cover(self.position.world.players[seat].place)
            x, y = self._above(seat)
            self.scene.mark(sprite, (x, y - _HARM_LIFT if harm else y))

    def _cover(self, place: Place) -> None:
        if place not in self._covered:
            self._covered.append(place)
            self._refresh([place])

    def _apply(self, events: Sequence[Event]) -> None:
        for event in events:
            self.progress.apply(event)

    def _travel(self, move: ev.Moved) -> None:
        seat, way = move.seat, self.valley.way(move.origin, move.place)
        self.scene.trace(way, trail(seat))
        self.scene.walk({seat: way})
        self._apply([move])
        self._refresh(actors=[seat])

    def _engage(self, engaged: ev.Engaged, events: Sequence[Event]) -> None:
        faced, at = events[-1], self._door(engaged.place)
        self._apply(events)
        self._refresh(actors=[engaged.seat])
        self._cover(engaged.place)
        if sum(player.place is engaged.place for player in self.position.world.players) > 1:
            # From within the row, the arrow would lie on another player's figure.
            self.scene.walk({engaged.seat: [self._above(engaged.seat)]})
            self._crowds = [], [engaged.seat]
        monster = faced.monster if isinstance(faced, ev.Faced) else engaged.foe
        if foe := self.position.pack.foes.get(monster):
            self.scene.put(_MONSTER, portrait(foe), at)
        self.scene.strike(engaged.seat, at)

    def _attack(self, attacked: ev.Attacked, harms: Sequence[Event]) -> None:
        monster, scene = self.position.pack.monsters[attacked.monster], self.scene
        ids = () if attacked.again else (attacked.monster, monster.back.id)
        lurker = self.progress.take_lurker(*ids)
        home, effect = lurker.place if lurker else Place.VILLAGE, monster.effect
        by_seat = _by_seat(harms)
        self._cover(home)
        scene.put(_MONSTER, portrait(monster), self._door(home))
        targets = [self._with_prize(seat) for seat in by_seat]
        if effect.timing is Timing.LASTING and effect.place not in (None, home):
            # An arrow across the map would seem to hit those in its way.
            scene.walk({_MONSTER: [self._door(effect.place or home)]})
        elif targets:
            scene.strike_boxes(_MONSTER, *targets)
        for seat, own in by_seat.items():
            self._show(seat, own, harm=True)
        self._apply(harms)
        changed = [self.progress.withdraw(attacked.monster), effect.place or home]
        self._refresh(changed)
        for figure in figures(self.position, self.valley, self.names, self._crowds[1]).values():
            scene.mark(*figure)  # Over the arrows that pass it.
        scene.mark(portrait(monster), scene.place_of(_MONSTER))  # Over its own arrows.

    def _dawn(self, dawned: ev.Dawned) -> None:
        new = self.progress.after.world.lurkers[-len(dawned.backs) :]
        skull = medallion("monster-skull", PORTRAIT, WINE)
        ends: dict[Hashable, Sequence[Point]] = {}
        for at, lurker in enumerate(new):
            self.scene.put((_MONSTER, at), skull, (RIVER, SKY + skull.height / 2))
            ends[_MONSTER, at] = [self._door(lurker.place)]
        self.scene.walk(ends)
        for key in ends:
            self.scene.remove(key)
        self._apply([dawned])
        self._refresh(HAUNTS)

    def _deal(self, seat: int, events: Sequence[Event]) -> None:
        """What is gained comes out of the location."""
        place = self.position.world.players[seat].place
        if sprite := prize(self.position.world, events, seat):
            self._cover(place)
            self.scene.arrive(_PRIZE, sprite, self._door(place), self._above(seat))
        self._apply(events)
        self._refresh([place] if isinstance(events[0], ev.Bought) else [])
        if sprite:
            self.scene.put(_PRIZE, sprite)

    def _banish(self, banished: ev.Banished) -> None:
        """The monsters' curses end, wherever they lay."""
        self._apply([banished])
        self._covered.append(Place.VILLAGE)
        self._refresh(LOCATIONS)
        monster, door = self.position.pack.monsters[banished.monsters[0]], self._door(Place.VILLAGE)
        self.scene.mark(portrait(monster), door)
        self.scene.mark(cross(PORTRAIT), door)

    def play(self, events: Sequence[Event], seat: int | None) -> None:
        """Inside a beat."""
        self.scene.remove(_MONSTER)
        self.scene.remove(_PRIZE)
        if covered := self._covered:
            self._covered = []
            self._refresh(covered)
        match first := events[0]:
            case ev.Moved():
                self._travel(first)
            case ev.Engaged():
                self._engage(first, events)
            case ev.Attacked():
                self._attack(first, events[1:])
            case ev.Dawned():
                self._dawn(first)
            case ev.Banished():
                self._banish(first)
            case _ if seat is not None:
                self._deal(seat, events)
            case _:
                self._apply(events)
                self._refresh(_NEWS_FROM.get(type(first), ()))
                for affected, own in _by_seat(events).items():
                    self._show(affected, own)
