"""Laying out a new game (GA-01 to GA-09)."""

from collections import Counter
from collections.abc import Mapping, Sequence

from rules.core.engine.chance import Chance
from rules.core.engine.options import SEATING, SHUFFLED, Option, Setting
from rules.core.engine.refusals import BadSetup
from rules.core.engine.zones import Zone
from rules.core.geometry.grid import Square
from rules.gargoyles.model.bound import Position, Run, Step
from rules.gargoyles.model.choices import Spot
from rules.gargoyles.model.pack import Pack
from rules.gargoyles.model.pursuit import room_at
from rules.gargoyles.model.refusals import NoVillainPlayer, VillainSharesPlayer
from rules.gargoyles.model.terms import HAND_SIZE, VILLAIN_HAND_SIZE, Gait
from rules.gargoyles.model.world import Figure, Item, Player, Turn, World
from rules.gargoyles.play import board, hands
from rules.gargoyles.play.enemies import enter
from rules.gargoyles.play.questions import SeatQuestion
from rules.gargoyles.play.tokens import OutOfTurn
from rules.gargoyles.play.turns import BeginTurn

SCENARIO = "scenario"
STANDARD = Setting("standard", "Standard", "The rulebook's game.")
EXTRA_LIFE = {"easier": 5, "harder": -3}
EASIER = Setting("easier", "Easier", f"Our own: each hero has {EXTRA_LIFE['easier']} more life.")
HARDER = Setting("harder", "Harder", f"Our own: each hero has {-EXTRA_LIFE['harder']} less life.")
DIFFICULTY = Option("difficulty", "Difficulty", (STANDARD, EASIER, HARDER))
CHOSEN = Setting("chosen", "Chosen", "Each hero picks a square of the police building.")
SQUARES = Option("squares", "Start squares", (Setting("automatic", "Automatic"), CHOSEN))
BY_STEP = Setting("step", "One extra step", "The gentler reading of the rulebook.")
CLIMBING = Option("climbing", "Climbing", (Setting("action", "One extra action"), BY_STEP))
BY_SPECIAL = Setting("special", "Need a special face")
GAINS = Option(
    "gains",
    "Spell and rescue bonuses",
    (BY_SPECIAL, Setting("always", "Always apply", "Matters in Temptation and Magic only.")),
)


def _player(role: str, cards: Mapping[str, int], seat: int | None, chance: Chance) -> Player:
    deck = chance.shuffled(Counter(cards).elements())
    return Player(role, Zone(role, deck), Zone(role, [], [] if seat is None else [seat]))


def cast_villain(
    roles: Sequence[str | None], owners: Sequence[int], villain: str
) -> list[str | None]:
    """The villain goes to someone who has no hero as well."""
    wanted = villain if villain in roles else None
    willing = [s for s, role in enumerate(roles) if role == wanted and owners.count(owners[s]) == 1]
    if not willing:
        raise BadSetup(VillainSharesPlayer(villain), "GA-119")
    return [villain if seat == willing[-1] else role for seat, role in enumerate(roles)]


def lay_out(
    pack: Pack, roles: Sequence[str | None], options: Mapping[str, str], chance: Chance
) -> tuple[World, Step]:
    scenario = pack.scenarios[options[SCENARIO]]
    roles, villain = list(roles), scenario.villain_player
    if villain and villain not in roles:
        if None not in roles:
            raise BadSetup(NoVillainPlayer(villain, options[SCENARIO]), "GA-119")
        roles[chance.pick([seat for seat, role in enumerate(roles) if role is None])] = villain
    spare = chance.shuffled(hero for hero in pack.heroes if hero not in roles)
    cast = [role or spare.pop() for role in roles]
    villain_seat = cast.index(villain) if villain else None
    heroes = [seat for seat in range(len(cast)) if seat != villain_seat]
    decks = [scenario.cards if role == villain else pack.heroes[role].cards for role in cast]
    world = World(
        scenario=options[SCENARIO],
        players=[_player(role, decks[seat], seat, chance) for seat, role in enumerate(cast)],
        villains=_player("villains", {} if villain else scenario.cards, None, chance),
        villain_seat=villain_seat,
        turn=Turn(chance.pick(heroes) if options[SEATING.key] == SHUFFLED.key else heroes[0]),
        climb_by_step=options[CLIMBING.key] == BY_STEP.key,
        gains_need_special=options[GAINS.key] == BY_SPECIAL.key,
        extra_life=EXTRA_LIFE.get(options[DIFFICULTY.key], 0),
    )
    return world, Populate(chosen=options[SQUARES.key] == CHOSEN.key)


class Populate(Step):
    chosen: bool

    def run(self, run: Run) -> None:
        world, scenario = run.world, run.pack.scenarios[run.world.scenario]
        for kind, squares in scenario.figures.items():
            for square in squares:
                enter(run, kind, Square.named(square))
        for kind, places in scenario.items.items():
            for number, place in enumerate(places, start=1):
                item = Item(f"{kind}-{number}" if len(places) > 1 else kind, kind, number=number)
                if place in world.figures:
                    item.holder = place
                else:
                    item.square = Square.named(place)
                world.items[item.id] = item
        starts = [PlaceHero(seat) for seat in world.hero_seats()]
        run.then(Deal())
        if self.chosen:
            run.then(*starts)
            return
        for start in starts:
            start.answer(run, start.seat, start.choices(run, start.seat)[0])


class PlaceHero(SeatQuestion[Spot]):
    rule = "GA-07"
    moment = "setup"

    def choices(self, position: Position, seat: int) -> list[Spot]:
        squares = room_at(position, Gait.FLIES, position.pack.table.home)
        return [*map(Spot, sorted(squares, key=lambda square: -position.pack.city.height[square]))]

    def answer(self, run: Run, seat: int, choice: Spot) -> None:
        role = run.world.players[seat].role
        life = run.pack.full_life(run.world, role)
        board.arrive(run, Figure(role, role, choice.square, life, seat))


class Deal(Step):
    def run(self, run: Run) -> None:
        run.horizon()
        world = run.world
        for seat in world.hero_seats():
            hands.draw(run, seat, HAND_SIZE)
            run.offer(OutOfTurn(seat))
        if world.villain_seat is not None:
            hands.draw(run, world.villain_seat, VILLAIN_HAND_SIZE)
        run.then(BeginTurn(world.turn.seat))
