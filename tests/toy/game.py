"""Toy Vault: two or three raiders rob a vault together, in about fifteen decisions."""

from collections.abc import Mapping, Sequence

from rules.core.engine.chance import Chance
from rules.core.engine.codec import Codec
from rules.core.engine.options import Option, Setting
from rules.core.engine.outcome import Outcome, Score, ScoreLine
from rules.core.engine.zones import Zone
from rules.core.game import Game
from tests.toy.model import Pack, World
from tests.toy.play import PARRY, Begin
from tests.toy.text import ToyWords

LENGTH = Option("length", "Length", (Setting("long", "Long"), Setting("short", "Short")))


class Toy(Game[World, Pack]):
    id = "toy"
    title = "Toy Vault"
    pitch = "Rob a vault together, and get out with the chest."
    seat_counts = range(2, 4)
    seats_per_person = 2
    turn_rule = "TY-01"
    standing_orders = (PARRY,)
    pack_type = Pack
    words_type = ToyWords
    codec = Codec(World, __package__)

    def options(self) -> Sequence[Option]:
        return [LENGTH]

    def begin(
        self, roles: Sequence[str | None], options: Mapping[str, str], chance: Chance
    ) -> tuple[World, Begin]:
        deck = [key for key, card in self.pack.cards.items() for _ in range(card.copies)]
        hands = [Zone("card", seen_by=[seat]) for seat in range(len(roles))]
        rounds = 2 if options[LENGTH.key] == "long" else 1
        return World(hands, Zone("card", chance.shuffled(deck)), rounds), Begin()

    def result(self, world: World) -> Outcome:
        seats = tuple(world.seats_from(0))
        lines = ScoreLine("Gold", world.gold), ScoreLine("Wounds", -world.wounds)
        won = world.gold - world.wounds >= self.pack.vault.target
        return Outcome(seats if won else (), tuple(Score(s, lines) for s in seats), teams=(seats,))
