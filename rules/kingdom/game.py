"""Awesome Kingdom behind the game contract."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from rules.core.chance import Chance
from rules.core.codec import Codec
from rules.core.effort import Effort, Look, Playouts, Strength
from rules.core.events import Event
from rules.core.game import Game
from rules.core.options import SEATING, Option, Setting
from rules.core.outcome import Outcome
from rules.core.run import Scene
from rules.core.state import View
from rules.core.steps import Step
from rules.kingdom import (
    abilities,
    claiming,
    ending,
    events,
    hands,
    juice,
    movement,
    orders,
    setup,
    turns,
    usage,
)
from rules.kingdom.content import Pack
from rules.kingdom.evaluation import Judge
from rules.kingdom.powers import HealHalf, RivalSteers
from rules.kingdom.scoring import final_totals, running_score
from rules.kingdom.terms import MOST_PLAYERS, Trigger
from rules.kingdom.text.cards import hero_text, location_text
from rules.kingdom.text.words import KingdomWords
from rules.kingdom.world import World

MODULES = (abilities, claiming, ending, events, hands, juice, movement, setup, turns)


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
    codec = Codec(World, MODULES)

    def __init__(self, pack: Pack) -> None:
        super().__init__(pack)
        self.words = KingdomWords(pack)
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
        return ending.outcome(Scene(world, self.pack))

    def evaluate(self, world: World, seat: int) -> float:
        return self.judge.standing(world, seat)

    def usable(self, world: World) -> Iterable[str]:
        return usage.usable(Scene(world, self.pack))

    def used(self, before: World, events: Sequence[Event], after: World) -> Iterable[str]:
        return usage.used(Scene(before, self.pack), events, Scene(after, self.pack))

    def ending(self, world: World) -> str:
        return "empty deck" if world.deck_falls_short(world.gaps()) else super().ending(world)

    def tallies(self, view: View[World]) -> list[int]:
        table = self.scene(view)
        if view.over:
            return final_totals(table)
        return [running_score(table, seat) for seat in range(len(view.world.heroes))]

    def role_name(self, view: View[World], seat: int) -> str:
        return self.pack.name(view.world.heroes[seat].id)

    def early_step(self, view: View[World], seat: int) -> Step | None:
        between_turns = isinstance(view.masked.agenda[-1], turns.PlayCard)
        return turns.BeginTurn(seat) if between_turns and view.world.heroes[seat].hand else None

    def pieces(self, world: World) -> Counter[str]:
        pieces = Counter(world.deck.cards + world.actions.cards + world.discards + world.boxed)
        pieces.update(placed.card for placed in world.cards())
        pieces.update(filter(None, [world.turn.action]))
        for hero in world.heroes:
            pieces.update([hero.id, *hero.hand.cards, *hero.pile])
        return pieces
