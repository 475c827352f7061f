"""Awesome Kingdom behind the game contract."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from rules.core.effort import Effort, Look, Playouts, ReviewEffort, Strength
from rules.core.engine.chance import Chance
from rules.core.engine.choices import Choice
from rules.core.engine.codec import Codec
from rules.core.engine.options import SEATING, Option, Setting
from rules.core.engine.outcome import Outcome
from rules.core.engine.prompts import Prompt
from rules.core.engine.state import State, View
from rules.core.features import Features
from rules.core.game import Game
from rules.kingdom.computer.evaluation import standing
from rules.kingdom.computer.extras import extras_lead
from rules.kingdom.computer.odds import win_features
from rules.kingdom.computer.prospects import likely_lead
from rules.kingdom.model.bound import Position, Run, Step
from rules.kingdom.model.content import Pack
from rules.kingdom.model.terms import MOST_PLAYERS
from rules.kingdom.model.world import World
from rules.kingdom.play import (
    abilities,
    causes,
    effects,
    ending,
    featuring,
    hands,
    orders,
    scoring,
    setup,
    turns,
)
from rules.kingdom.play.impacts import ScoredQuestion
from rules.kingdom.play.planning import KingdomPlanning
from rules.kingdom.text import cards, scores
from rules.kingdom.text.words import KingdomWords, dungeon_rules


def strong_effort(players: int) -> Effort:
    """Each iteration scores every seat, so a fuller table gets fewer."""
    within = Look(iterations=30, depth=0, samples=1, evaluate=likely_lead)
    playouts = Playouts(iterations=4800 // players, rounds=2, look=within, trust=6, doubt=5)
    return Effort(Look(evaluate=likely_lead), playouts)


class Kingdom(Game[World, Pack]):
    id = "kingdom"
    title = "Awesome Kingdom"
    pitch = "Run laps of a dungeon, grab the loot, and be the most awesome. Nine turns each."
    seat_counts = range(2, MOST_PLAYERS + 1)
    turn_rule = "AK-20"
    standing_orders = orders.ALL
    strengths = (Strength.QUICK,)
    efforts: ClassVar = {
        Strength.QUICK: Effort(Look(iterations=120, samples=3)),
        Strength.STRONG: strong_effort(MOST_PLAYERS),
    }
    review_effort = ReviewEffort(suspects=8, guesses=16, repeats=3)
    planning = KingdomPlanning()
    pack_type = Pack
    words_type = KingdomWords
    codec = Codec(World, __package__)

    def options(self) -> Sequence[Option]:
        dungeons = tuple(
            Setting(key, dungeon.name, dungeon_rules(self.pack, key))
            for key, dungeon in self.pack.dungeons.items()
        )
        dungeon = Option(setup.DUNGEON, "Dungeon", dungeons)
        return dungeon, setup.HEROES, SEATING, setup.FIRST, setup.TILES

    def roles(self, options: Mapping[str, str]) -> Sequence[Setting]:
        if options[setup.HEROES.key] != setup.CHOSEN:
            return ()
        return [
            Setting(hero, self.pack.name(hero), cards.hero_text(self.pack.heroes[hero]))
            for hero in self.pack.dungeons[options[setup.DUNGEON]].heroes
        ]

    def orders_for(self, view: View[World]) -> Sequence[Option]:
        assert view.seat is not None
        return orders.relevant(self.position(view), view.seat)

    def begin(
        self, roles: Sequence[str | None], options: Mapping[str, str], chance: Chance
    ) -> tuple[World, Step]:
        return setup.lay_out(self.pack, roles, options, chance)

    def resolve_step(self, run: Run, step: Step) -> None:
        assert isinstance(step, abilities.Firing)
        effects.resolve(run, step)

    def result(self, world: World) -> Outcome:
        position = Position(world, self.pack)
        seats, by_seat = ending.placings(position), scores.final_scores(position, whole_piles=False)
        reason = "empty deck" if world.deck_falls_short() else "played out"
        return Outcome((seats[0],), tuple(by_seat[seat] for seat in seats), reason=reason)

    def tallies(self, view: View[World]) -> list[int]:
        return scoring.shown_scores(self.position(view), over=view.over)

    def featured(self, view: View[World], prompt: Prompt) -> Sequence[Choice]:
        if isinstance(prompt.question, hands.Trade):
            return featuring.best_trades(self.pack, prompt.choices)
        plays = isinstance(prompt.question, turns.PlayCard)
        if not plays and not (isinstance(prompt.question, ScoredQuestion) and prompt.choices[2:]):
            return ()
        forecasts = self.forecasts(view, prompt, [choice.key for choice in prompt.choices])
        return featuring.best_few(self.pack, prompt.seat, forecasts)

    def evaluate(self, world: World, seat: int) -> float:
        return standing(Position(world, self.pack), seat) + extras_lead(world, seat)

    def win_features(self, state: State[World]) -> Features:
        return win_features(self, state)

    def effort(self, view: View[World], strength: Strength) -> Effort:
        if strength is Strength.STRONG:
            return strong_effort(len(view.world.heroes))
        return super().effort(view, strength)

    def usable(self, world: World) -> Mapping[str, str]:
        return causes.usable_names(Position(world, self.pack))

    def role_name(self, view: View[World], seat: int) -> str:
        return self.pack.name(view.world.heroes[seat].id)
