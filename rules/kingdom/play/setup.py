"""Laying out a new game (AK-02 to AK-11)."""

from collections.abc import Mapping, Sequence

from rules.core.engine.chance import Chance
from rules.core.engine.choices import Choice
from rules.core.engine.options import SEATING, SHUFFLED, Option, Setting
from rules.core.engine.zones import Zone
from rules.kingdom.model.bound import ListQuestion, Position, Run, SeatQuestion, Step
from rules.kingdom.model.content import Pack
from rules.kingdom.model.events import ChoseFirst, HeroPlaced
from rules.kingdom.model.terms import CARDS_IN_RING
from rules.kingdom.model.world import Hero, Turn, World
from rules.kingdom.play.ending import EndGame
from rules.kingdom.play.turns import BeginDay, refill

DUNGEON = "dungeon"
CHOSEN = "chosen"
HEROES = Option(
    "heroes",
    "Heroes",
    (
        Setting("dealt", "Dealt", "Everyone gets a random hero."),
        Setting(CHOSEN, "Chosen", "Pick in the lobby; whoever does not is dealt one."),
    ),
)
FIRST = Option(
    "first",
    "First player",
    (
        Setting("automatic", "Automatic", "By lot, or whoever joined first: see Seat order."),
        Setting(CHOSEN, "Chosen", "Agree on someone. Any player names them as the game starts."),
    ),
)
TILES = Option(
    "tiles",
    "Starting tiles",
    (
        Setting("automatic", "Automatic", "Heroes are placed at random, and play starts at once."),
        Setting(CHOSEN, "Chosen", "Each player places their hero before the cards are dealt."),
    ),
)


def _deck(pool: str, lists: Sequence[Mapping[str, int]], chance: Chance) -> Zone:
    cards = [card for listed in lists for card, copies in listed.items() for _ in range(copies)]
    return Zone(pool, chance.shuffled(cards))


def lay_out(
    pack: Pack, roles: Sequence[str | None], options: Mapping[str, str], chance: Chance
) -> tuple[World, Step]:
    dungeon = pack.dungeons[options[DUNGEON]]
    spare = chance.shuffled(hero for hero in dungeon.heroes if hero not in roles)
    first = chance.below(len(roles)) if options[SEATING.key] == SHUFFLED.key else 0
    world = World(
        dungeon=options[DUNGEON],
        heroes=[
            Hero(role or spare.pop(), Zone("action", [], [seat])) for seat, role in enumerate(roles)
        ],
        ring=[None] * (len(roles) + CARDS_IN_RING),
        deck=_deck("dungeon", [pack.decks[name] for name in dungeon.cards], chance),
        actions=_deck("action", [pack.decks[dungeon.actions]], chance),
        first=first,
        turn=Turn(first),
    )
    placing = PlaceHeroes(chosen=options[TILES.key] == CHOSEN)
    return world, ChooseFirst(placing) if options[FIRST.key] == CHOSEN else placing


class Tile(Choice, frozen=True):
    tile: int

    @property
    def key(self) -> str:
        return f"tile{self.tile + 1}"


class PlaceHero(SeatQuestion[Tile]):
    rule = "AK-10"
    moment = "setup"

    def choices(self, position: Position, seat: int) -> Sequence[Tile]:
        world = position.world
        return [Tile(tile) for tile in range(len(world.ring)) if world.hero_at(tile) is None]

    def answer(self, run: Run, seat: int, choice: Tile) -> None:
        run.world.heroes[seat].tile = choice.tile
        run.emit(HeroPlaced(seat, choice.tile))


class PlaceHeroes(Step):
    chosen: bool

    def run(self, run: Run) -> None:
        first, *others = (PlaceHero(seat) for seat in run.world.seats_from(run.world.first))
        first.answer(run, first.seat, Tile(0))  # On an empty ring every tile is alike.
        run.then(OpenDungeon())
        if self.chosen:
            run.then(*others)
            return
        for place in others:
            free = {tile.key: tile for tile in place.choices(run, place.seat)}
            place.answer(run, place.seat, free[run.roll(list(free))])


class Starter(Choice, frozen=True):
    seat: int

    @property
    def key(self) -> str:
        return f"seat{self.seat + 1}"


class ChooseFirst(ListQuestion[Starter]):
    """Any player answers for the table. The default is whoever would have begun anyway."""

    rule = "AK-08"
    moment = "setup"

    placing: PlaceHeroes

    def seats(self, position: Position) -> Sequence[int]:
        return range(len(position.world.heroes))

    def choices(self, position: Position, seat: int) -> Sequence[Starter]:
        return [Starter(each) for each in position.world.seats_from(position.world.first)]

    def answer(self, run: Run, seat: int, choice: Starter) -> None:
        run.world.first, run.world.turn = choice.seat, Turn(choice.seat)
        run.emit(ChoseFirst(seat, choice.seat))
        run.horizon()
        run.then(self.placing)


class OpenDungeon(Step):
    def run(self, run: Run) -> None:
        run.horizon()
        run.then(BeginDay() if refill(run) else EndGame())
