"""Which games a simulation plays, and what it keeps of each."""

from collections.abc import Mapping
from time import process_time

from msgspec import Struct

from rules.core.computer.playout import play
from rules.core.effort import Strength
from rules.core.engine.options import complete
from rules.core.engine.outcome import Outcome
from rules.core.engine.runner import Runaway
from rules.core.game import AnyGame

RANDOM = "random"


class Plan(Struct, frozen=True):
    """Game N has seed `seed + N`, which also picks the players and mode that were left open."""

    games: int
    seed: int = 0
    players: int | None = None
    options: Mapping[str, str] = {}
    strengths: tuple[Strength | None, ...] = (None,)
    """Dealt round the seats, starting one seat further in each game. None plays at random."""


class Played(Struct):
    seed: int
    scenario: str
    """The setting of the game's first option."""
    strengths: list[str]
    heroes: list[str]
    usable: set[str]
    used: set[str] = set()
    turns: int = 0
    seconds: list[tuple[str, float]] = []
    """For each decision: the strength that took it, and its CPU time."""
    outcome: Outcome | None = None
    ending: str = "unfinished"


def read_strengths(text: str) -> tuple[Strength | None, ...]:
    known: dict[str, Strength | None] = {RANDOM: None, **{s.value: s for s in Strength}}
    names = [name.strip() for name in text.lower().split(",")]
    for name in names:
        if name not in known:
            raise ValueError(f"There is no strength '{name}'; choose from {', '.join(known)}.")
    return tuple(known[name] for name in names)


def table_for(game: AnyGame, plan: Plan, seed: int) -> tuple[list[Strength | None], dict[str, str]]:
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
    played = Played(seed, scenario, [s or RANDOM for s in seats], [], {*usable.values()})
    played.used.update(usable[thing] for thing in opening.used)
    since = process_time()
    try:
        for _, seat, _, result in play(game, seats, options, seed):
            played.seconds.append((played.strengths[seat], process_time() - since))
            state = result.state
            played.used.update(usable[thing] for thing in result.used)
            played.turns += len(result.frames)
            since = process_time()
    except Runaway:
        return played
    view = game.view(state, None)
    played.heroes = [game.role_name(view, seat) for seat in range(len(seats))]
    if outcome := game.outcome(state):
        played.outcome, played.ending = outcome, outcome.reason
    return played
