"""Animating a post's turns, against Pillow's default PNG save of the board that it ends on."""

import sys
from collections.abc import Iterator, Mapping
from io import BytesIO
from statistics import median, quantiles
from time import process_time
from typing import Any

from bot.table.announcing import FRAMES_PER_POST
from render.catalogue import PAINTERS
from render.kit import animation
from render.kit.painter import AnyPainter, Subject, Turn
from rules.catalogue import GAMES
from rules.core.computer.playout import play
from rules.core.effort import Strength
from rules.core.engine.events import Record, events_of, known_to
from rules.core.game import AnyGame

MOST_RATIO, MOST_KIB = 3, 600
NAMES = ("Violet", "Blue", "Green", "Gold", "Aqua")
WARMING_SEED, MEASURED_SEED = 1, 2


def posts(
    game: AnyGame,
    players: int,
    options: Mapping[str, str],
    seed: int,
    strength: Strength | None = Strength.QUICK,
) -> Iterator[list[Turn[Any]]]:
    """The turns of each post, as at a table of people who choose like that computer."""
    before, records = None, list[Record]()
    for decision in play(game, [strength] * players, options, seed):
        before = before or game.view(decision.before, None)
        turns, cut = [], 0
        for frame in decision.result.frames:
            public = known_to([*records, *decision.result.records[cut : frame.records]], None)
            view = game.view(frame.state, None)
            turns.append(Turn(before, public, Subject(view, NAMES[:players], events_of(public))))
            before, records, cut = view, [], frame.records
        records += decision.result.records[cut:]
        for first in range(0, len(turns), FRAMES_PER_POST):
            yield turns[first : first + FRAMES_PER_POST]


def measure(painter: AnyPainter, turns: list[Turn[Any]]) -> tuple[float, float, int]:
    """Seconds for the animation and for the PNG, and the animation's bytes."""
    board, start = painter.board(turns[-1].after), process_time()
    size = len(animation.play(painter, turns) or b"")
    middle = process_time()
    board.save(BytesIO(), "PNG")
    return middle - start, process_time() - middle, size


def main(kinds: list[str]) -> int:
    print(f"CPU time. Limits: a ratio of {MOST_RATIO} for 95% of posts, and {MOST_KIB} KiB.")
    print(f"{'':<10} posts  animated  median ms  median ratio  95% ratio  largest KiB")
    within = True
    for kind in kinds:
        game = GAMES[kind].builtin()
        painter, counts = PAINTERS[kind](game), game.seats_for({})
        for turns in posts(game, counts[-1], {}, WARMING_SEED):
            animation.play(painter, turns)
        games = (posts(game, players, {}, MEASURED_SEED) for players in (counts[0], counts[-1]))
        samples = [measure(painter, turns) for each in games for turns in each]
        played = [sample for sample in samples if sample[2]]
        ratios = [ours / default for ours, default, _ in played]
        tail, kib = quantiles(ratios, n=20)[-1], max(size for *_, size in played) / 1024
        ms = 1000 * median(ours for ours, *_ in played)
        print(
            f"{kind:<10}{len(samples):>6}{len(played):>10}{ms:>11.0f}"
            f"{median(ratios):>14.2f}{tail:>11.2f}{kib:>13.0f}"
        )
        within = within and tail <= MOST_RATIO and kib < MOST_KIB
    return 0 if within else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or list(GAMES)))
