"""Amulet behind the game contract."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from rules.amulet import (
    orders,
    rounds,
    setup,
    usage,
)
from rules.amulet.content import Pack
from rules.amulet.evaluation import standing
from rules.amulet.scoring import outcome, score
from rules.amulet.terms import MOST_PLAYERS, Letter, Mode, Power
from rules.amulet.text.cards import omen_summary
from rules.amulet.text.words import AmuletWords
from rules.amulet.world import World
from rules.core.computer.effort import Effort, Look, Strength
from rules.core.engine.chance import Chance
from rules.core.engine.codec import Codec
from rules.core.engine.events import Event
from rules.core.engine.options import SEATING, Option, Setting
from rules.core.engine.outcome import Outcome
from rules.core.engine.refusals import BadSetup
from rules.core.engine.state import View
from rules.core.engine.steps import Position, Step
from rules.core.game import Game

QUICK_RIVAL = Effort(Look(iterations=15, width=3, depth=2, samples=1))


class Amulet(Game[World, Pack]):
    id = "amulet"
    title = "Amulet"
    pitch = "Beat monsters by fitting your weapons' shapes onto them. Compete, team up or go solo."
    seat_counts = range(1, MOST_PLAYERS + 1)
    turn_rule = "AM-21"
    standing_orders = orders.ALL
    efforts: ClassVar = {
        Strength.QUICK: Effort(Look(width=3, depth=4, samples=1)),
        Strength.STRONG: Effort(Look(iterations=1200, width=3, depth=4, samples=4)),
    }
    pack_type = Pack
    words_type = AmuletWords
    codec = Codec(World, __package__)

    def effort(self, view: View[World], strength: Strength) -> Effort:
        """Looking wider gains nothing here, so a quick rival has a short budget instead."""
        if strength is Strength.QUICK and not view.world.cooperative:
            return QUICK_RIVAL
        return super().effort(view, strength)

    def _omen_option(self, letter: Letter) -> Option:
        cards = (self.pack.omens[self.pack.omen(letter, rating)] for rating in range(3))
        settings = (
            Setting(str(omen.rating), f"{omen.rating}, {omen.name}", omen_summary(omen))
            for omen in cards
        )
        return Option(setup.omen_key(letter), f"Omen {letter.name}", tuple(settings))

    def options(self) -> Sequence[Option]:
        return (
            *(setup.MODE, setup.CHARACTERS, SEATING, setup.SUGGEST),
            *(*map(self._omen_option, Letter), setup.EXTRA_LEGENDS, setup.OMEN_A),
        )

    def seats_for(self, options: Mapping[str, str]) -> range:
        solo = setup.MODE.chosen(options).key == Mode.SOLO
        return range(1, 2) if solo else range(2, MOST_PLAYERS + 1)

    def require_seats(self, players: int, options: Mapping[str, str]) -> None:
        mode = setup.MODE.chosen(options)
        if players in self.seat_counts and players not in self.seats_for(options):
            raise BadSetup(
                f"{mode.label} play takes 2 to {MOST_PLAYERS} players; alone, set the mode to Solo."
                if players == 1
                else f"Solo is for one player, not {players} players; pick another mode."
            )
        super().require_seats(players, options)

    def roles(self, options: Mapping[str, str]) -> Sequence[Setting]:
        if options[setup.CHARACTERS.key] == setup.DRAFTED.key:
            return ()
        return [Setting(key, each.name, each.about) for key, each in self.pack.characters.items()]

    def teams(self, view: View[World]) -> tuple[tuple[int, ...], ...]:
        together = view.world.mode in (Mode.COOPERATIVE, Mode.SOLO)
        return (tuple(range(len(view.world.players))),) if together else ()

    def orders_for(self, view: View[World]) -> Sequence[Option]:
        assert view.seat is not None
        world, pack = view.world, self.pack
        tree = pack.characters[world.players[view.seat].character].tiles
        powers = set(Power) if world.undrafted else {pack.tiles[tile].power for tile in tree}
        held = (potion for player in world.players for potion in player.potions)
        brews = {pack.potions[potion].brew.value for potion in (*world.potions, *held)}
        matters = {
            **{
                order: order.key in brews
                for order in (orders.CONSCIOUSNESS, orders.ALCHEMY, orders.STEALTH, orders.VAMPIRE)
            },
            orders.NIGHT_REPAIR: bool(powers & {Power.BLOOD_REPAIR, Power.COIN_REPAIR}),
            orders.UNARMED: Power.NIGHT_HUNT in powers,
            orders.VIGIL: world.cooperative,
            orders.GIFTS: world.cooperative and len(world.players) > 1,
        }
        return [order for order in orders.ALL if matters.get(order, True)]

    def begin(
        self, roles: Sequence[str | None], options: Mapping[str, str], chance: Chance
    ) -> tuple[World, Step]:
        return setup.lay_out(self.pack, roles, options, chance), setup.Opening()

    def early_step(self, view: View[World], seat: int) -> Step | None:
        waiting = not view.world.undrafted and view.world.active != seat
        return rounds.Move(seat) if waiting else None

    def result(self, world: World) -> Outcome:
        return outcome(Position(world, self.pack))

    def tallies(self, view: View[World]) -> list[int]:
        return [score(self.position(view), seat).total for seat in range(len(view.world.players))]

    def role_name(self, view: View[World], seat: int) -> str:
        drafted = seat not in view.world.undrafted
        return self.pack.name(view.world.players[seat].character) if drafted else ""

    def evaluate(self, world: World, seat: int) -> float:
        return standing(Position(world, self.pack), seat)

    def usable(self, world: World) -> list[str]:
        return usage.usable(Position(world, self.pack))

    def used(self, before: World, events: Sequence[Event], after: World) -> list[str]:
        return usage.used(Position(before, self.pack), events, Position(after, self.pack))

    def ending(self, world: World) -> str:
        assert world.ending
        return world.ending.replace("-", " ")
