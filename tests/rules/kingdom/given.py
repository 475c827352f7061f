"""Builds a position in a line or two, and plays on from it through the game contract."""

from dataclasses import dataclass, replace

from rules.core.engine.chance import Chance
from rules.core.engine.zones import Zone
from rules.kingdom.model.events import Entered
from rules.kingdom.model.terms import CARDS_IN_RING
from rules.kingdom.model.world import Hero, Placed, Turn, World
from rules.kingdom.play.turns import BeginTurn
from tests.rules.kingdom.small_pack import SMALL
from tests.rules.kit import UnderWay

A, B, C, D = range(4)
LETTERS = ("A", "B", "C", "D")


@dataclass(frozen=True)
class Has:
    """What one seat starts with. Cards are ids with spaces between."""

    hero: str | None = None
    pile: str = ""
    coins: int = 0
    wounds: int = 0
    hand: str | None = None
    """One of every Action card, unless given."""


NOTHING = Has()


class Match(UnderWay):
    @property
    def a(self):
        return self.world.heroes[A]

    @property
    def b(self):
        return self.world.heroes[B]

    @property
    def c(self):
        return self.world.heroes[C]

    def hand(self, seat):
        return sorted(self.view(seat).world.heroes[seat].hand.cards)

    @property
    def ring(self):
        """In the notation of `given`."""
        world = self.world
        names = {hero.tile: LETTERS[seat] for seat, hero in enumerate(world.heroes)}
        for tile, placed in enumerate(world.ring):
            if placed:
                names[tile] = "." if placed.card == "blank" else placed.card
        return " ".join(names.get(tile, "_") for tile in range(len(world.ring)))

    @property
    def asked(self):
        """The kind of question that play waits on, and for whom."""
        prompt = self.prompts[0]
        return type(prompt.question).__name__, prompt.seat

    def ways_to_play(self, card):
        return {choice.key for choice in self.prompt().choices if choice.action == card}

    def sources(self, kind):
        return [event.source for event in self.events(kind)]

    @property
    def entered(self):
        return [event.tile for event in self.events(Entered)]

    @property
    def totals(self):
        """By seat."""
        return [score.total for score in sorted(self.outcome.scores, key=lambda s: s.seat)]


def _tiles(ring):
    names = ring.split()
    if "..." in names:
        at, size = names.index("..."), CARDS_IN_RING + sum(name in LETTERS for name in names)
        names[at : at + 1] = ["."] * (size - len(names) + 1)
    return ["blank" if name == "." else name for name in names]


def given(
    ring="A ... B",
    a=NOTHING,
    b=NOTHING,
    c=NOTHING,
    d=NOTHING,
    *,
    game=SMALL,
    dungeon="bare",
    day=1,
    turn=A,
    deck="fresh " * 20,
    actions="move1 " * 30,
    discards="",
    orders=None,
    seed=0,
):
    """The start of a turn. `ring` lists the tiles clockwise from tile 0, and decks from the top.

    A to D are heroes, "." is a blank card, "_" an empty tile, and "..." enough blanks to make
    seven tiles beside the heroes'.
    """
    tiles = _tiles(ring)
    heroes = []
    for seat, has in enumerate((a, b, c, d)[: sum(name in LETTERS for name in tiles)]):
        hand = list(game.pack.actions) if has.hand is None else has.hand.split()
        zone, tile = Zone("action", hand, [seat]), tiles.index(LETTERS[seat])
        hero = has.hero or f"plain{seat}"
        heroes.append(Hero(hero, zone, tile, has.pile.split(), has.coins, has.wounds))
    world = World(
        dungeon=dungeon,
        heroes=heroes,
        ring=[None if name in (*LETTERS, "_") else Placed(name, n) for n, name in enumerate(tiles)],
        deck=Zone("dungeon", deck.split()[::-1]),
        actions=Zone("action", actions.split()[::-1]),
        first=A,
        turn=Turn(turn),
        day=day,
        dealt=len(tiles),
        discards=discards.split(),
    )
    state = game.codec.new(world, Chance.seeded(seed))
    return Match(game, state, [], orders).begin(BeginTurn(turn))


def day_over(*seats, **rest):
    """A day on which every card has been played, with at least two seats."""
    seats = [replace(has, hand="") for has in (*seats, *[NOTHING] * (2 - len(seats)))]
    return given(" ".join([*LETTERS[: len(seats)], "..."]), *seats, **rest)


def game_over(*seats, **rest):
    return day_over(*seats, day=3, **rest)


def new_game(players=2, *, game=SMALL, roles=None, seed=0, **options):
    start = game.setup(roles or [None] * players, options, seed)
    return Match(game, start.state, start.records)
