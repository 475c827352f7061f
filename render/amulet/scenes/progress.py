"""The table part of the way through a turn, as far as the map shows it."""

from collections.abc import Sequence

from render.amulet.board.plates import Holdings, holdings
from rules.amulet.model import events as ev
from rules.amulet.model.abilities import full_health
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import KNOCKOUT_COST, Phase, Place
from rules.amulet.model.world import Lurker, World
from rules.amulet.text.events import trophy_power
from rules.core.engine.events import Event, SeatEvent


class Progress:
    """It starts from a copy of the last board. What no event spells out comes from the next one."""

    def __init__(self, before: Position, after: Position, events: Sequence[Event]) -> None:
        self.position, self.after = before, after
        self.held = [holdings(before, seat) for seat in range(len(before.world.players))]
        self._last = {event.seat: event for event in events if isinstance(event, SeatEvent)}

    @property
    def world(self) -> World:
        return self.position.world

    def take_lurker(self, *ids: str, place: Place | None = None) -> Lurker | None:
        for waiting in (self.world.prowlers, self.world.lurkers):
            for lurker in waiting:
                if lurker.id in ids and place in (None, lurker.place):
                    waiting.remove(lurker)
                    return lurker
        return None

    def withdraw(self, monster: str) -> Place:
        """After its attack, to where the next board has it."""
        if back := next((each for each in self.after.world.lurkers if each.face == monster), None):
            self.world.lurkers.append(back)
            return back.place
        if monster not in self.world.village:
            self.world.village.append(monster)
        return Place.VILLAGE

    def _add(self, seat: int, coins: int = 0, health: int = 0, power: int = 0) -> None:
        held = self.held[seat]
        self.held[seat] = Holdings(
            standing=held.standing if self.world.cooperative else held.standing + power,
            health=max(held.health + health, 0),
            coins=max(held.coins + coins, 0),
        )

    def _count(self, event: SeatEvent) -> None:
        match event:
            case _ if event is self._last[event.seat] and not self.after.world.ending:
                self.held[event.seat] = holdings(self.after, event.seat)
            case ev.Fought(seat=seat, coins=coins):
                change = event.health - event.health_before
                self._add(seat, coins, change, power=trophy_power(self.position, event))
            case ev.GemPlaced(seat, points=points):
                self._add(seat, power=points)
            case ev.Moved(seat, _, _, coins, health):
                self._add(seat, -coins, -health)
            case ev.Changed(seat, _, coins, health):
                self._add(seat, coins, health)
            case ev.Bought(seat, _, coins):
                self._add(seat, -coins)
            case ev.KnockedOut(seat, coins):
                self._add(seat, -coins, full_health(self.position, seat), power=-KNOCKOUT_COST)

    def apply(self, event: Event) -> None:
        world, later = self.world, self.after.world
        if isinstance(event, SeatEvent):
            self._count(event)
        match event:
            case ev.Moved(seat, _, place):
                world.players[seat].place = place
            case ev.KnockedOut(seat):
                world.players[seat].place = Place.TAVERN
            case ev.Engaged(seat, place, foe):
                self.take_lurker(foe, place=place)
                world.players[seat].fight = later.players[seat].fight
                if place is Place.DUNGEON:
                    world.dungeon, world.unveiled = later.dungeon, later.unveiled
            case ev.Banished():
                world.village = []
            case ev.Bought():
                world.spells, world.potions = later.spells, later.potions
            case ev.QuestWorked(_, _, laid):
                world.on_quest += laid
            case ev.QuestPosted() | ev.QuestAbandoned():
                world.quest, world.on_quest = later.quest, []
            case ev.LegendCame():
                world.dungeon = later.dungeon
            case ev.Dawned():
                world.phase, world.lurkers, world.prowlers = Phase.MORNING, [*later.lurkers], []
            case ev.PhaseBegan(phase):
                world.phase = phase
