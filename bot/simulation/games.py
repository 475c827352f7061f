"""Which games a simulation plays, and what it keeps of each."""

from collections.abc import Iterable, Mapping
from time import process_time

from msgspec import Struct

from bot.simulation.hand_offs import HandOffs
from bot.simulation.naive import first_offered
from rules.core.computer.playout import Player, play
from rules.core.effort import Strength
from rules.core.engine.events import events_of
from rules.core.engine.milestones import Milestone, TookTurn
from rules.core.engine.options import complete
from rules.core.engine.outcome import Outcome
from rules.core.engine.runner import Runaway
from rules.core.game import AnyGame

PLAYERS: dict[str, Player] = {
    "random": None,
    "naive": first_offered,
    **{strength.value: strength for strength in Strength},
}
NAMES = {player: name for name, player in PLAYERS.items()}
OPENING_TURNS = 2
"""A fall is early until every seat has had this many."""


class Plan(Struct, frozen=True):
    """Game N has seed `seed + N`, which also picks the players and mode that were left open."""

    games: int
    seed: int = 0
    players: int | None = None
    options: Mapping[str, str] = {}
    strengths: tuple[Player, ...] = (None,)
    """Dealt round the seats, starting one seat further in each game. None plays at random."""
    answer_hours: float = 6
    """How long a person would take to answer, for the length of a game in days."""


class Played(Struct):
    seed: int
    scenario: str
    """The setting of the game's first option."""
    strengths: list[str]
    heroes: list[str]
    usable: set[str]
    used: set[str] = set()
    turns: list[int] = []
    """By seat."""
    hand_offs: int = 0
    waits: int = 0
    early_fall: bool = False
    seconds: list[tuple[str, float]] = []
    """For each decision: the strength that took it, and its CPU time."""
    outcome: Outcome | None = None
    ending: str = "unfinished"

    def count(self, milestones: Iterable[Milestone]) -> None:
        for milestone in milestones:
            if isinstance(milestone, TookTurn):
                self.turns[milestone.seat] += 1
            elif min(self.turns) < OPENING_TURNS:
                self.early_fall = True


def read_strengths(text: str) -> tuple[Player, ...]:
    names = [name.strip() for name in text.lower().split(",")]
    for name in names:
        if name not in PLAYERS:
            raise ValueError(f"There is no strength '{name}'; choose from {', '.join(PLAYERS)}.")
    return tuple(PLAYERS[name] for name in names)


def table_for(game: AnyGame, plan: Plan, seed: int) -> tuple[list[Player], dict[str, str]]:
    """The seats and options of one game; or else BadSetup."""
    modes = [{o.key: s.key} for o in game.options()[:1] for s in o.settings] or [{}]
    allowed = {tuple(m.items()): m for m in ({**mode, **plan.options} for mode in modes)}.values()
    modes = [m for m in allowed if plan.players in (None, *game.seats_for(m))] or [*allowed]
    turn, mode = divmod(seed, len(modes))
    options = complete(game.options(), modes[mode])
    counts = [plan.players] if plan.players else game.seats_for(options)
    turn, count = divmod(turn, len(counts))
    game.require_seats(counts[count], options)
    kinds = plan.strengths
    return [kinds[(seat + turn) % len(kinds)] for seat in range(counts[count])], options


def play_one(game: AnyGame, plan: Plan, seed: int) -> Played:
    seats, options = table_for(game, plan, seed)
    opening = game.setup([None] * len(seats), options, seed)
    state = opening.state
    scenario = next(iter(options.values()), "")
    usable = game.usable(state.world)
    played = Played(seed, scenario, [NAMES[s] for s in seats], [], {*usable.values()})
    played.turns = [0] * len(seats)
    played.used.update(usable[thing] for thing in opening.used)
    hand_offs, since = HandOffs(), process_time()
    try:
        for before, seat, answer, result in play(game, seats, options, seed):
            played.seconds.append((played.strengths[seat], process_time() - since))
            state = result.state
            played.used.update(usable[thing] for thing in result.used)
            question = before.open_question(answer.prompt)
            assert question
            played.count(game.milestones(before.world, question, seat, events_of(result.records)))
            hand_offs.answered(before, seat, answer.prompt, state)
            played.hand_offs, played.waits = hand_offs.count, hand_offs.waits
            since = process_time()
    except Runaway:
        return played
    view = game.view(state, None)
    played.heroes = [game.role_name(view, seat) for seat in range(len(seats))]
    if outcome := game.outcome(state):
        played.outcome, played.ending = outcome, outcome.reason
    return played
