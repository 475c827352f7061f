"""How long each game takes by post, for every mode and number of players.

python -m benchmarks.lengths [GAME ...] [--games N] [--jobs N] [--write]
"""

import argparse
from pathlib import Path
from statistics import linear_regression

from bot.simulation.games import Plan
from bot.simulation.running import play_games
from bot.ui.setup.length import USUAL_ANSWER, roughly
from rules.catalogue import GAMES
from rules.core.effort import Strength
from rules.core.game import AnyGame
from rules.core.lengths import FILE, Lengths

HEADER = (
    "# Waits for an answer, by mode and seats. Written by `python -m benchmarks.lengths --write`."
)


def measure(game: AnyGame, mode: dict[str, str], games: int, jobs: int | None) -> dict[int, int]:
    """The samples are small, so a mode's figures are read off one line through all of its games."""
    counts, means = game.seats_for(mode), []
    for players in counts:
        plan = Plan(games, players * games, players, mode, (Strength.QUICK,))
        report = play_games(game, plan, jobs)
        waits, hand_offs = report.waits_a_game, report.hand_offs_a_game
        print(
            f"{game.id} {mode}, {players} players: {hand_offs.mean:.0f} hand-offs, "
            f"{waits.mean:.0f} waits ({waits.least:.0f}–{waits.most:.0f})",
            flush=True,
        )
        means.append(waits.mean)
    slope, base = linear_regression(counts, means) if len(counts) > 1 else (0, means[0])
    return {players: round(base + slope * players) for players in counts}


def as_toml(lengths: Lengths) -> str:
    lines = [HEADER]
    for mode, by_seats in lengths.items():
        lines.append(f"{mode} = {{ {', '.join(f'{n} = {w}' for n, w in by_seats.items())} }}")
    return "\n".join([*lines, ""])


def as_markdown(game: AnyGame, lengths: Lengths) -> str:
    """The table for the game's page. A mode for one player waits for nobody, and is left out."""
    first, counts = game.options()[0], [count for count in game.seat_counts if count > 1]
    rows = [[first.label, *(f"{count} players" for count in counts)]]
    rows += [
        [mode.label, *(roughly(lengths[mode.key][count] * USUAL_ANSWER) for count in counts)]
        for mode in first.settings
        if len(lengths[mode.key]) > 1
    ]
    heading, *body = (f"| {' | '.join(row)} |" for row in rows)
    return "\n".join([heading, "|---" * len(rows[0]) + "|", *body])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", metavar="GAME", default=[*GAMES])
    parser.add_argument("--games", type=int, default=3, help="for each mode and number of players")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--write", action="store_true", help=f"replace each game's {FILE}")
    arguments = parser.parse_args()
    if unknown := set(arguments.kinds) - set(GAMES):
        parser.error(f"there is no game {unknown.pop()}; choose from {', '.join(GAMES)}")
    for name in arguments.kinds:
        game = GAMES[name].builtin()
        first = game.options()[0]
        lengths = {
            mode.key: measure(game, {first.key: mode.key}, arguments.games, arguments.jobs)
            for mode in first.settings
        }
        print(f"\n{as_markdown(game, lengths)}\n")
        if arguments.write:
            Path(str(game.folder() / FILE)).write_text(as_toml(lengths), encoding="utf-8")


if __name__ == "__main__":
    main()
