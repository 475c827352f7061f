"""Drawing and encoding a still board, against Pillow's default PNG save alone of it as drawn."""

import sys
from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO
from statistics import median
from time import process_time
from typing import Any, NamedTuple

from bot.ui.pictures import render_jobs
from render.catalogue import PAINTERS
from render.kit.painter import AnyPainter, Subject
from rules.amulet.play.locations.fights import FOUGHT
from rules.amulet.play.locations.quests import COMPLETED
from rules.catalogue import GAMES
from rules.core.computer.playout import random_play
from rules.core.engine.events import seen_by
from rules.core.game import AnyGame

MOST_RATIO = 0.5
MOST_KIB = 250
NAMES = ("Violet", "Blue", "Green", "Gold", "Aqua")
WARMING_SEED, MEASURED_SEED = 1, 2
"""They differ, so that the caches hold what other games left there, as on a running bot."""
FINISHED = "finished cards"
CARDS = {("amulet", FOUGHT), ("amulet", COMPLETED)}
"""The frames that show a finished card in place of the board, and so have a line of their own."""
FIRST_SETTING_ONLY = {"dungeon"}
"""Its first option is the difficulty, which changes nothing in the picture."""


class Sample(NamedTuple):
    ours: float
    default: float
    size: int


def boards(game: AnyGame, options: dict[str, str], seed: int) -> Iterator[tuple[str, Subject[Any]]]:
    """Every board that one game of each size would post, with its frame's label."""
    for players in game.seats_for(options):
        for decision in random_play(game, players, options, seed):
            for frame in decision.result.frames:
                events = seen_by(decision.result.records[: frame.records], None)
                yield frame.label, Subject(game.view(frame.state, None), NAMES[:players], events)


def measure(painter: AnyPainter, subject: Subject[Any]) -> Sample:
    start = process_time()
    size = len(render_jobs.picture(painter, "board", subject))
    ours, image = process_time() - start, painter.board(subject)
    start = process_time()
    image.save(BytesIO(), "PNG")
    return Sample(ours, process_time() - start, size)


def report(title: str, samples: list[Sample]) -> bool:
    """Print one line, and say whether it is within the limits."""
    ours, default = median(s.ours for s in samples), median(s.default for s in samples)
    ratio, kib = ours / default, max(s.size for s in samples) / 1024
    within = ratio <= MOST_RATIO and kib <= MOST_KIB
    print(
        f"{title:<24}{len(samples):>7}{ours * 1000:>16.1f}{default * 1000:>16.1f}"
        f"{ratio:>7.2f}{kib:>13.0f}{'' if within else '  over the limit'}"
    )
    return within


def main() -> int:
    print(f"Median CPU time. Limits: a ratio of {MOST_RATIO}, and {MOST_KIB} KiB.")
    print(f"{'':<24} boards  draw+encode ms  default PNG ms  ratio  largest KiB")
    verdicts = []
    for key, kind in PAINTERS.items():
        game = GAMES[key].builtin()
        painter = kind(game)
        modes = [{first.key: s.key} for first in game.options()[:1] for s in first.settings] or [{}]
        samples = defaultdict[str, list[Sample]](list)
        for options in modes[: 1 if key in FIRST_SETTING_ONLY else None]:
            for _, subject in boards(game, options, WARMING_SEED):
                painter.board(subject)
            for label, subject in boards(game, options, MEASURED_SEED):
                title = FINISHED if (key, label) in CARDS else "".join(options.values())
                samples[title].append(measure(painter, subject))
        titles = sorted(samples, key=lambda title: title == FINISHED)
        verdicts += [report(f"{key} {title}", samples[title]) for title in titles]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
