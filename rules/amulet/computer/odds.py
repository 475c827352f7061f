"""What a side's chance of winning depends on. The weights are in `odds.toml`."""

from math import sqrt
from statistics import fmean

from rules.amulet.computer import evaluation
from rules.amulet.computer.estimates import turns_left
from rules.amulet.computer.fitted import worth
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import Letter, Mode, Wear
from rules.amulet.play.omens import progress
from rules.amulet.play.scoring import score
from rules.core.features import Features

LEAST_DOUBT = 0.3
"""In turns. With none left, a fight or the last Night can still decide."""


def _prize(position: Position, seat: int) -> int:
    """The Power of the monster that the seat is fighting."""
    fight = position.world.players[seat].fight
    return position.pack.foes[fight.monster].points if fight else 0


def _rival(position: Position, seat: int, turns: float, mover: int | None) -> dict[str, float]:
    """Power counts for more as the turns run out, in which it could be made up."""
    expected, drift = worth(position, seat), sqrt(turns + LEAST_DOUBT)
    armed = len(position.world.players[seat].having(Wear.READY)) > 1
    points = {
        "score": score(position, seat).total,
        "standing": evaluation.standing(position, seat),
        "worth": expected,
        "turns": turns_left(position, seat),
        "to_move": seat == mover,
        "armed_to_move": armed and seat == mover,
        "fighting": position.world.players[seat].fight is not None,
        "prize": _prize(position, seat),
    }
    return {name: amount / drift for name, amount in points.items()} | {"any_time": expected}


def _team(position: Position, turns: float, mover: int | None) -> dict[str, float]:
    """What is left to do counts both as it is, and against the turns that are left for it."""
    world, seats = position.world, range(len(position.world.players))
    stakes, (taken, fatal) = evaluation.team_stakes(position), progress(position, Letter.C)
    sections, legends = evaluation.sections_left(position), evaluation.legends_left(position)
    all_turns = len(seats) * turns + (mover is not None) + 1
    fights = [player.fight for player in world.players if player.fight]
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
        "to_move": (mover is not None) / len(seats),
        "fighting": len(fights) / len(seats),
        "facing_a_legend": any(fight.monster in position.pack.legends for fight in fights),
    }


def _oaths(position: Position, seats: range | list[int], turns: float) -> dict[str, float]:
    """Those that these seats have to fulfil."""
    left = sum(1 - evaluation.oath_share(position, seat) for seat in seats)
    return {"oaths": left, "oaths_a_turn": left / sqrt(turns + 1)}


def win_features(position: Position, mover: int | None) -> Features:
    """`mover` has yet to say where they go in this turn."""
    world, seats = position.world, range(len(position.world.players))
    turns = fmean(turns_left(position, seat) for seat in seats)
    if not world.cooperative:
        return Features("rivals", [_rival(position, s, turns, mover) for s in seats], rivals=True)
    team = _team(position, turns, mover)
    if world.mode is Mode.HIDDEN:  # The game can end before a seat has fulfilled its own.
        own = (_oaths(position, [seat], turns) for seat in seats)
        sides = [team | oaths | {"hidden": 1, "hidden_oath": oaths["oaths"]} for oaths in own]
        return Features("team", sides, rivals=False)
    return Features("team", [team | _oaths(position, seats, turns)], rivals=False)
