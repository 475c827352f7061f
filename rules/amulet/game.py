"""Amulet behind the game contract."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from rules.amulet.computer.evaluation import standing
from rules.amulet.computer.featured import featured
from rules.amulet.computer.fitted import lead
from rules.amulet.computer.odds import win_features
from rules.amulet.computer.shortlists import shortlist
from rules.amulet.computer.wider import wider
from rules.amulet.model.abilities import can_drink
from rules.amulet.model.bound import Position, Step
from rules.amulet.model.pack import Pack
from rules.amulet.model.terms import LOCATIONS, MOST_PLAYERS, RENOWN, Ability, Letter, Mode
from rules.amulet.model.world import World
from rules.amulet.play import orders, setup
from rules.amulet.play.attacks import attack_id
from rules.amulet.play.locations.travel import Travel
from rules.amulet.play.oaths import oaths_held
from rules.amulet.play.planning import AmuletPlanning
from rules.amulet.play.scoring import outcome, shown_power
from rules.amulet.text.cards import omen_summary
from rules.amulet.text.destinations import idle
from rules.amulet.text.words import AmuletWords
from rules.core.effort import Effort, Look, ReviewEffort, Strength
from rules.core.engine import steps
from rules.core.engine.chance import Chance
from rules.core.engine.choices import Choice
from rules.core.engine.codec import Codec
from rules.core.engine.options import SEATING, Option, Setting
from rules.core.engine.outcome import Outcome
from rules.core.engine.prompts import Prompt
from rules.core.engine.questions import AnyQuestion
from rules.core.engine.state import State, View
from rules.core.features import Features
from rules.core.game import Game

STRONG_RIVAL = Effort(
    Look(iterations=1500, width=7, depth=4, samples=4, evaluate=lead, shortlist=wider)
)
"""Its evaluation is fitted to competitive games, and knows nothing of Omens or Oaths."""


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
    review_effort = ReviewEffort(batch=12, repeats=4)
    planning = AmuletPlanning()
    pack_type = Pack
    words_type = AmuletWords
    codec = Codec(World, __package__)

    def effort(self, view: View[World], strength: Strength) -> Effort:
        if strength is Strength.STRONG and not view.world.cooperative:
            return STRONG_RIVAL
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
        abilities = set(Ability) if world.undrafted else {pack.tiles[tile].power for tile in tree}
        held = (potion for player in world.players for potion in player.potions)
        brews = {pack.potions[potion].brew.value for potion in (*world.potions, *held)}
        company = len(world.players) > 1
        matters = {
            **{order: order.key in brews for order in orders.FOR_POTIONS},
            orders.NIGHT_REPAIR: bool(abilities & {Ability.BLOOD_REPAIR, Ability.COIN_REPAIR}),
            orders.UNARMED: Ability.NIGHT_HUNT in abilities,
            **dict.fromkeys((orders.VIGIL, orders.OFFERING), world.cooperative),
            orders.OMEN: world.mode in (Mode.COOPERATIVE, Mode.SOLO) and not world.keep_omen,
            **dict.fromkeys((orders.GIFTS, orders.TRADES), world.cooperative and company),
        }
        return [order for order in orders.ALL if matters.get(order, True)]

    def begin(
        self, roles: Sequence[str | None], options: Mapping[str, str], chance: Chance
    ) -> tuple[World, Step]:
        return setup.lay_out(self.pack, roles, options, chance), setup.Opening()

    def result(self, world: World) -> Outcome:
        return outcome(steps.Position(world, self.pack))

    def tallies(self, view: View[World]) -> list[int]:
        if view.world.cooperative:
            return super().tallies(view)
        return [shown_power(self.position(view), seat) for seat in range(len(view.world.players))]

    def role_name(self, view: View[World], seat: int) -> str:
        drafted = seat not in view.world.undrafted
        return self.pack.name(view.world.players[seat].character) if drafted else ""

    def featured(self, view: View[World], prompt: Prompt) -> Sequence[Choice]:
        best = featured(self.position(view), prompt)
        if not isinstance(prompt.question, Travel):
            return best
        # A rule of thumb misses a trip that is wasted, as when the toll takes the last coin.
        trips = self.forecasts(view, prompt, [choice.key for choice in best])
        return [trip.choice for trip in trips if not idle(trip)]

    def evaluate(self, world: World, seat: int) -> float:
        return standing(steps.Position(world, self.pack), seat)

    def shortlist(
        self, position: Position, question: AnyQuestion, seat: int, chance: Chance
    ) -> Sequence[str]:
        return shortlist(position, question, seat)

    def win_features(self, state: State[World]) -> Features:
        return win_features(self, state)

    def usable(self, world: World) -> dict[str, str]:
        pack, position = self.pack, steps.Position(world, self.pack)
        cast = [*pack.characters] if world.undrafted else [p.character for p in world.players]
        tiles = [tile for character in cast for tile in pack.characters[character].tiles]
        monsters = [key for key, m in pack.monsters.items() if m.players <= len(world.players)]
        kinds: dict[str, Iterable[str]] = {
            "weapon": [weapon for character in cast for weapon in pack.arsenal(character)],
            "ally": pack.allies,
            "spell": world.spells,
            "potion": [potion for potion in world.potions if can_drink(position, potion)],
            "ability": [
                t for t in tiles if not (world.cooperative and pack.tiles[t].power in RENOWN)
            ],
            "slain": [*monsters, *pack.legends],
            "completed": pack.quests,
            "upgraded": LOCATIONS,
            "lifted": world.omens.values(),
            "fulfilled": [oath for seat in world.turn_order for oath in oaths_held(position, seat)],
        }
        names = {key: f"{pack.name(key)} ({kind})" for kind in kinds for key in kinds[kind]}
        return names | {attack_id(key): f"{pack.name(key)} (its attack)" for key in monsters}
