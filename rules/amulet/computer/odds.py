"""What a side's chance of winning depends on. The weights are in `odds.toml`."""

from math import sqrt
from statistics import fmean

from rules.amulet.computer import evaluation
from rules.amulet.computer.estimates import turns_left
from rules.amulet.computer.fitted import worth
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import Letter, Mode, Place, Wear
from rules.amulet.model.world import World
from rules.amulet.play.locations.engaging import AttackQuestion, Engage
from rules.amulet.play.locations.travel import Travel
from rules.amulet.play.omens import progress
from rules.amulet.play.scoring import score
from rules.core.engine.questions import AnyQuestion
from rules.core.engine.state import State
from rules.core.features import Features
from rules.core.game import AnyGame
from rules.core.review.settling import settled

LEAST_DOUBT = 0.3
"""In turns. With none left, the last move or the last Night can still decide."""


def _prize(position: Position, attack: Engage) -> int:
    """The Power of the best monster there, by its back."""
    lurking = position.world.lurking(attack.place)
    return max((position.pack.backs[each.back].points for each in lurking), default=0)


def _turn(position: Position, seat: int | None, next_step: object) -> dict[str, float]:
    """What is left of the turn, if it is this seat's."""
    if not isinstance(next_step, Travel | Engage) or seat not in (None, next_step.seat):
        return {}
    armed = len(position.world.players[next_step.seat].having(Wear.READY)) > 1
    if isinstance(next_step, Travel):
        return {"to_move": 1, "armed_to_move": armed}
    legend = next_step.place is Place.DUNGEON
    return {"to_attack": 1, "prize": _prize(position, next_step), "legend_in_reach": legend}


def _rival(position: Position, seat: int, turns: float, next_step: object) -> dict[str, float]:
    """Power counts for more as the turns run out, in which it could be made up."""
    expected, drift = worth(position, seat), sqrt(turns + LEAST_DOUBT)
    points = {
        "score": score(position, seat).total,
        "standing": evaluation.standing(position, seat),
        "worth": expected,
        "turns": turns_left(position, seat),
        **_turn(position, seat, next_step),
    }
    return {name: amount / drift for name, amount in points.items()} | {"any_time": expected}


def _team(position: Position, turns: float, next_step: object) -> dict[str, float]:
    """What is left to do counts both as it is, and against the turns that are left for it."""
    world, seats = position.world, range(len(position.world.players))
    stakes, (taken, fatal) = evaluation.team_stakes(position), progress(position, Letter.C)
    sections, legends = evaluation.sections_left(position), evaluation.legends_left(position)
    turn = _turn(position, None, next_step)
    all_turns = len(seats) * turns + bool(turn) + 1
    return {
        "base": 1,
        "solo": world.mode is Mode.SOLO,
        "players": len(seats),
        "turns": turns,
        "sections": sections / len(seats),
        "sections_a_turn": sections / all_turns,
        "legends": legends,
        "legends_a_turn": legends / sqrt(all_turns),
        "knockouts": 1 / max(1, fatal - taken) if world.threatens(Letter.C) else 0,
        "means": fmean(evaluation.means(position, seat, stakes) for seat in seats),
        "weakest": sqrt(max(0, min(player.health for player in world.players))),
        "estate": min(12, evaluation.estate_cost(position, stakes)),
        **{name: amount / len(seats) for name, amount in turn.items()},
    }


def _oaths(position: Position, seats: range | list[int], turns: float) -> dict[str, float]:
    """Those that these seats have to fulfil."""
    left = sum(1 - evaluation.oath_share(position, seat) for seat in seats)
    return {"oaths": left, "oaths_a_turn": left / sqrt(turns + 1)}


def _under_way(_: World, question: AnyQuestion) -> bool:
    """Fights, purchases and rewards; but not a turn's move, nor an attack on a face-down card."""
    return not isinstance(question, Travel | AttackQuestion)


def win_features(game: AnyGame, state: State[World]) -> Features:
    state = settled(game, state, _under_way)
    position, world, seats = game.position(state), state.world, range(len(state.world.players))
    model = "team" if world.cooperative else "rivals"
    if outcome := game.outcome(state):
        leads = [team[0] for team in outcome.teams] or seats
        sides = [{"wins": 1.0 if seat in outcome.winners else -1.0} for seat in leads]
        return Features(model, sides, rivals=not world.cooperative)
    top, turns = state.agenda[-1], fmean(turns_left(position, seat) for seat in seats)
    if not world.cooperative:
        return Features(model, [_rival(position, s, turns, top) for s in seats], rivals=True)
    team = _team(position, turns, top)
    if world.mode is Mode.HIDDEN:  # The game can end before a seat has fulfilled its own.
        own = (_oaths(position, [seat], turns) for seat in seats)
        sides = [team | oaths | {"hidden": 1, "hidden_oath": oaths["oaths"]} for oaths in own]
        return Features(model, sides, rivals=False)
    return Features(model, [team | _oaths(position, seats, turns)], rivals=False)
