"""Super Dungeon Explore Arcade behind the game contract."""

from collections import Counter
from collections.abc import Mapping, Sequence

from rules.core.chance import Chance
from rules.core.codec import Codec
from rules.core.game import Game
from rules.core.options import Option, Setting
from rules.core.outcome import Outcome, Score, ScoreLine
from rules.core.run import Scene
from rules.core.state import View
from rules.core.steps import Step
from rules.dungeon import building, events, orders, powerup, setup, sharing, turns
from rules.dungeon.combat import blows, control, exploring, gifts, traps, walking, wounds, wrath
from rules.dungeon.consul import bracing, commands, turn
from rules.dungeon.content import Pack
from rules.dungeon.heroes import activation, basics, pairs, upkeep, using
from rules.dungeon.options import table_options
from rules.dungeon.stats import hearts_left
from rules.dungeon.terms import FEWEST_HEROES, MOST_HEROES, Deck, Rank
from rules.dungeon.text.words import DungeonWords
from rules.dungeon.world import World

MODULES = (
    *(building, turns, powerup, sharing, events, pairs, activation, upkeep, using, basics),
    *(blows, control, exploring, gifts, traps, walking, wounds, wrath, turn, commands, bracing),
)
DECIDED = 1000


class Dungeon(Game[World, Pack]):
    id = "dungeon"
    title = "Super Dungeon Explore"
    pitch = "Fight through a dungeon together, while the bot runs it. You can run several Heroes."
    seat_counts = range(FEWEST_HEROES, MOST_HEROES + 1)
    seats_per_person = MOST_HEROES
    unique_roles = False
    turn_rule = "SD-055"
    standing_orders = orders.ALL
    pack_type = Pack
    codec = Codec(World, MODULES)

    def __init__(self, pack: Pack) -> None:
        super().__init__(pack)
        self.words = DungeonWords(pack)

    def options(self) -> Sequence[Option]:
        return table_options(self.pack)

    def roles(self, options: Mapping[str, str]) -> Sequence[Setting]:
        return [Setting(key, m.name, m.about) for key, m in self.pack.ranked(Rank.HERO).items()]

    def teams(self, view: View[World]) -> tuple[tuple[int, ...], ...]:
        return (tuple(range(len(view.world.heroes))),)

    def begin(
        self, roles: Sequence[str | None], options: Mapping[str, str], chance: Chance
    ) -> tuple[World, Step]:
        return setup.lay_out(self.pack, roles, options, chance), building.Build()

    def _hearts(self, world: World) -> list[int]:
        models = map(world.hero, range(len(world.heroes)))
        return [max(0, hearts_left(Scene(world, self.pack), m)) if m else 0 for m in models]

    def result(self, world: World) -> Outcome:
        """The game has no points, so a score is the hearts that a seat's Hero has left."""
        seats, hearts = tuple(range(len(world.heroes))), self._hearts(world)
        best = sorted(seats, key=lambda seat: -hearts[seat])
        scores = tuple(Score(seat, (ScoreLine("hearts left", hearts[seat]),)) for seat in best)
        return Outcome(seats if world.won else (), scores, (seats,))

    def tallies(self, view: View[World]) -> list[int]:
        return self._hearts(view.world)

    def role_name(self, view: View[World], seat: int) -> str:
        return self.pack.name(view.world.heroes[seat].kind)

    def evaluate(self, world: World, seat: int) -> float:
        """The party's hearts and gear, against the hearts of all that is still to be destroyed."""
        if world.won is not None:
            return DECIDED if world.won else -DECIDED
        table = Scene(world, self.pack)
        party = sum(2 * hearts**0.8 for hearts in self._hearts(world)) + 5 * world.coins
        party += sum(len(hero.gear) + 0.5 * hero.potions for hero in world.heroes)
        statuses = sum(len(model.statuses) for model in world.party)
        foes = sum(hearts_left(table, model) for model in world.monsters)
        return (
            party - statuses / 2 - foes / 2 - sum(6 + hearts_left(table, p) for p in world.points)
        )

    def pieces(self, world: World) -> Counter[str]:
        """A pet may be in the backpack and bound to a fallen master at once."""
        pieces = Counter([*world.roster, *(card for _, card in world.lasting)])
        for deck in Deck:
            pieces.update([*world.piles[deck].deck.cards, *world.piles[deck].discards])
        pieces.update(
            [*world.backpack, *(card for hero in world.heroes for card in hero.gear.values())]
        )
        pieces.update(
            hero.pet for hero in world.heroes if hero.pet and hero.pet not in world.backpack
        )
        return pieces
