"""Toy Vault: two or three raiders rob a vault together, in about fifteen decisions.

Each round, with its questions and their choice keys:

    Lead    any one seat            "lead"
    Work    each seat in turn       "dig:a1", "blast:a1" (rolls), "search:a1" (draws), a1 to h6
    Seam    after digging a seam    "careful", "greedy"; a1 is a seam and b1 is not
    Parry   each ally with a card   "pass", and "shield" if held. The guard's turn follows every
                                    Work by itself, in a frame of its own. Standing order "parry":
                                    "always" (the default), "never", "ask"
    Vote    all seats, sealed       "north", "south"

Until the last vote each seat has one Cheer on offer, which play does not wait for: "cheer".

Then the last leader has the form PackChest. Its menu "place" ("a1" to "c3") lays a bar two squares
wide and then a gem; its buttons "left", "up", "down", "right" and "lift" move the last piece laid.
The drafts "" and "a1" cannot be handed in, and "a1,c2" can.

All win if gold less wounds reaches the target; otherwise nobody does.
Table options: "length" ("long", two rounds, or "short", one) and "guard" ("sleepy", "alert").
"""

from collections.abc import Mapping, Sequence

from rules.core.engine.chance import Chance
from rules.core.engine.codec import Codec
from rules.core.engine.options import Option, Setting
from rules.core.engine.outcome import Outcome, Score, ScoreLine
from rules.core.engine.state import View
from rules.core.engine.steps import Step
from rules.core.engine.zones import Zone
from rules.core.game import Game
from tests.toy import steps
from tests.toy.words import ToyWords
from tests.toy.world import Pack, World

LENGTH = Option(
    "length", "Length", (Setting("long", "Long", "Two rounds."), Setting("short", "Short", "One."))
)
GUARD = Option("guard", "Guard", (Setting("sleepy", "Sleepy"), Setting("alert", "Alert")))


class Toy(Game[World, Pack]):
    id = "toy"
    title = "Toy Vault"
    pitch = "Rob a vault together, and get out with the chest."
    seat_counts = range(2, 4)
    seats_per_person = 2
    turn_rule = "TY-1"
    standing_orders = (steps.PARRY,)
    pack_type = Pack
    codec = Codec(World, __package__)
    words_type = ToyWords

    def options(self) -> Sequence[Option]:
        return LENGTH, GUARD

    def begin(
        self, roles: Sequence[str | None], options: Mapping[str, str], chance: Chance
    ) -> tuple[World, Step]:
        deck = [key for key, card in self.pack.cards.items() for _ in range(card.copies)]
        chance.shuffle(deck)
        world = World(
            hands=[Zone("card", [], [seat]) for seat in range(len(roles))],
            deck=Zone("card", deck),
            rounds=2 if options[LENGTH.key] == "long" else 1,
            alert=options[GUARD.key] == "alert",
        )
        return world, steps.Begin()

    def result(self, world: World) -> Outcome:
        seats = tuple(world.seats_from(0))
        lines = ScoreLine("Gold", world.gold), ScoreLine("Wounds", -world.wounds)
        won = world.gold - world.wounds >= self.pack.vault.target
        scores = tuple(Score(seat, lines) for seat in seats)
        return Outcome(seats if won else (), scores, teams=(seats,))

    def evaluate(self, world: World, seat: int) -> float:
        held = sum(self.pack.cards[card].gold for card in world.hands[seat].cards)
        return world.gold - world.wounds + held

    def tallies(self, view: View[World]) -> list[int]:
        return [view.world.gold - view.world.wounds] * len(view.world.hands)
