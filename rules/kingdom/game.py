"""Awesome Kingdom behind the game contract."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from rules.core.computer.effort import Effort, Look, Playouts, Strength
from rules.core.engine.chance import Chance
from rules.core.engine.codec import Codec
from rules.core.engine.events import Event
from rules.core.engine.options import SEATING, Option, Setting
from rules.core.engine.outcome import Outcome
from rules.core.engine.state import View
from rules.core.engine.steps import Position, Step
from rules.core.game import Game
from rules.kingdom import usage
from rules.kingdom.computer.evaluation import Judge
from rules.kingdom.model.content import Pack
from rules.kingdom.model.powers import HealHalf, RivalSteers
from rules.kingdom.model.terms import MOST_PLAYERS, Trigger
from rules.kingdom.model.world import World
from rules.kingdom.play import ending, orders, setup, turns
from rules.kingdom.play.scoring import final_totals, running_score
from rules.kingdom.text.cards import hero_text, location_text
from rules.kingdom.text.words import KingdomWords


class Kingdom(Game[World, Pack]):
    id = "kingdom"
    title = "Awesome Kingdom"
    pitch = "Run laps of a dungeon, grab the loot, and be the most awesome. Nine turns each."
    seat_counts = range(2, MOST_PLAYERS + 1)
    turn_rule = "AK-20"
    standing_orders = orders.ALL
    efforts: ClassVar = {
        Strength.QUICK: Effort(Look(iterations=120, samples=3)),
        Strength.STRONG: Effort(Look(), Playouts(iterations=2000, rounds=2, trust=3, doubt=5)),
    }
    pack_type = Pack
    words_type = KingdomWords
    codec = Codec(World, __package__)

    def __init__(self, pack: Pack) -> None:
        super().__init__(pack)
        self.judge = Judge(pack)
        dungeons = (
            Setting(key, pack.dungeons[key].name, self._about(key)) for key in pack.dungeons
        )
        self._dungeon = Option(setup.DUNGEON, "Dungeon", tuple(dungeons))

    def options(self) -> Sequence[Option]:
        return self._dungeon, setup.HEROES, SEATING, setup.TILES

    def _about(self, dungeon: str) -> str:
        rules = [rule for _, rule in self.pack.location_rules(dungeon)]
        if len(rules) > 1:
            return "All the cards and all the dungeons' rules at once."
        return "".join(map(location_text, rules))

    def roles(self, options: Mapping[str, str]) -> Sequence[Setting]:
        if options[setup.HEROES.key] != setup.CHOSEN:
            return ()
        return [
            Setting(hero, self.pack.name(hero), hero_text(self.pack.heroes[hero]))
            for hero in self.pack.dungeons[options[setup.DUNGEON]].heroes
        ]

    def orders_for(self, view: View[World]) -> Sequence[Option]:
        assert view.seat is not None
        pack, world = self.pack, view.world
        cards = pack.dungeon_cards(world.dungeon)
        actions = pack.decks[pack.dungeons[world.dungeon].actions]
        mine = {world.heroes[view.seat].id, *cards}
        theirs = {*(world.heroes[seat].id for seat in world.rivals_of(view.seat)), *cards}
        matters = {
            orders.TRADE: mine & pack.triggered[Trigger.JUMPED],
            orders.STEER: theirs & pack.empowered.get(RivalSteers, {}).keys(),
            orders.JUICE: cards & pack.empowered.get(HealHalf, {}).keys(),
            orders.SEQUENCE: mine & pack.triggered[Trigger.DAY_END]
            or pack.strike_together({*theirs, *actions}),
            orders.THROW: True,
        }
        return [order for order, cause in matters.items() if cause]

    def begin(
        self, roles: Sequence[str | None], options: Mapping[str, str], chance: Chance
    ) -> tuple[World, Step]:
        return setup.lay_out(self.pack, roles, options, chance)

    def result(self, world: World) -> Outcome:
        return ending.outcome(Position(world, self.pack))

    def evaluate(self, world: World, seat: int) -> float:
        return self.judge.standing(world, seat)

    def usable(self, world: World) -> Iterable[str]:
        return usage.usable(Position(world, self.pack))

    def used(self, before: World, events: Sequence[Event], after: World) -> Iterable[str]:
        return usage.used(Position(before, self.pack), events, Position(after, self.pack))

    def ending(self, world: World) -> str:
        return "empty deck" if world.deck_falls_short(world.gaps()) else super().ending(world)

    def tallies(self, view: View[World]) -> list[int]:
        table = self.position(view)
        if view.over:
            return final_totals(table)
        return [running_score(table, seat) for seat in range(len(view.world.heroes))]

    def role_name(self, view: View[World], seat: int) -> str:
        return self.pack.name(view.world.heroes[seat].id)

    def early_step(self, view: View[World], seat: int) -> Step | None:
        between_turns = isinstance(view.masked.agenda[-1], turns.PlayCard)
        return turns.BeginTurn(seat) if between_turns and view.world.heroes[seat].hand else None
