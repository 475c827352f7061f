"""One move, and then the next panel's labels and previews, in CPU time.

The moves are the quick computer's, in each mode and at each player count. Thinking is not timed.
"""

import asyncio
import sys
from collections.abc import Iterator
from itertools import count, islice
from statistics import median, quantiles
from time import process_time

from bot.memory import collect_seldom
from bot.simulation.games import Plan, table_for
from bot.table.transaction.table import Table
from bot.ui.play.decisions import Intent, QuestionBuilder
from rules.catalogue import GAMES
from rules.core.computer.playout import play
from rules.core.effort import Strength
from rules.core.engine.forms import Form
from rules.core.game import AnyGame
from storage.rows import GameRow, Place, Seat, Status, TableState
from storage.values import Draft

TARGET = 0.1
MOVES = 1500


def _table(game: AnyGame, players: int) -> Table:
    seats = [Seat(number + 1, f"Player {number + 1}") for number in range(players)]
    row = GameRow(
        1, Place(1, 1), game.id, Status.RUNNING, {}, TableState(), seats, 0, 0, 0, *(None,) * 5
    )
    return Table(row, game)


def moves(game: AnyGame) -> Iterator[float]:
    run = asyncio.new_event_loop().run_until_complete
    for seed in count():
        seats, options = table_for(game, Plan(1, strengths=(Strength.QUICK,)), 5 * seed)
        table = _table(game, len(seats))
        for before, seat, answer, _ in list(play(game, seats, options, seed)):
            started = process_time()
            table.state = game.apply(before, seat, answer).state
            for prompt in table.prompts()[:1]:
                builder = QuestionBuilder(table, table.view(prompt.seat), prompt, Intent.PLAY)
                if isinstance(prompt.question, Form):
                    builder.form(Draft())
                else:
                    run(builder.choices(0))
            yield process_time() - started


def main() -> int:
    print(f"A move and the next panel's previews, {MOVES:,} moves of each game")
    slowest = 0.0
    for name, kind in GAMES.items():
        seconds = list(islice(moves(kind.builtin()), MOVES))
        slowest = max(slowest, tail := quantiles(seconds, n=100)[-1])
        print(f"  {name:<10} median {1000 * median(seconds):.0f} ms, 99% in {1000 * tail:.0f} ms")
    return int(slowest > TARGET)


if __name__ == "__main__":
    collect_seldom()
    sys.exit(main())
