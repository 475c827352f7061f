"""What a pack's games may cost the bot, whose one event loop runs the rules of every table.

Costs are bytes and calls, never seconds, so that a busy or slow machine gives the same verdict.
"""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from inspect import CO_GENERATOR
from types import FrameType
from typing import Any

import msgspec

from rules.core.engine.prompts import Prompt
from rules.core.engine.state import Transition
from rules.core.game import AnyGame

KIB = 1024
LARGEST_STATE = 64 * KIB
LARGEST_GAME = 8 * KIB * KIB
"""All its records and frames, which are kept for its history."""
MOST_EVENTS = 1500
"""In one move."""
MOST_CHOICES = 1500
"""For one decision."""
MOST_WORK = 200_000
"""Calls of the rules' and painters' functions for one job, such as making a move."""

_NOT_ALWAYS_CALLS = ("<listcomp>", "<setcomp>", "<dictcomp>")
"""Python 3.11 calls these, and later versions do not."""


class TrialFailed(BaseException):
    """The rest of a sentence about a trial game.

    It is raised in the midst of the rules, whose own handlers must not take it for an error.
    """


@contextmanager
def limited_work(job: str) -> Iterator[None]:
    """Breaks off whatever runs inside as soon as it has done too much."""
    calls = 0
    too_much = TrialFailed(
        f"took more than {MOST_WORK:,} units of work to {job}, which would hold up other tables. "
        "Use fewer effects, pieces or repeats at once"
    )

    def count(frame: FrameType, _event: str, _argument: Any) -> None:
        nonlocal calls
        module, code = frame.f_globals.get("__name__", ""), frame.f_code
        # How often the drawing kit is called depends on what it has cached.
        counted = module.startswith(("rules.", "render.")) and not module.startswith("render.kit.")
        if counted and code.co_name not in _NOT_ALWAYS_CALLS:
            calls += 1
            # A generator may only be closing, and Python would then ignore the exception.
            if calls > MOST_WORK and not code.co_flags & CO_GENERATOR:
                raise too_much

    earlier = sys.gettrace()
    sys.settrace(count)
    try:
        yield
    finally:
        sys.settrace(earlier)
    if calls > MOST_WORK:
        raise too_much


def _largest_part(world: Any) -> str:
    parts: dict[str, Any] = msgspec.to_builtins(world)
    return max(parts, key=lambda name: len(msgspec.json.encode(parts[name]))).replace("_", " ")


class StoredSize:
    """What one game has stored so far."""

    def __init__(self, game: AnyGame) -> None:
        self.codec = game.codec
        self.stored = 0

    def add(self, move: Transition[Any]) -> None:
        if (size := len(self.codec.dump(move.state))) > LARGEST_STATE:
            raise TrialFailed(
                f"grew to {size // KIB:,} KiB, and a position may take {LARGEST_STATE // KIB}. "
                f"Its largest part is the {_largest_part(move.state.world)}"
            )
        if (events := len(move.records)) > MOST_EVENTS:
            raise TrialFailed(
                f"had {events:,} events in one move, and a move may have {MOST_EVENTS:,}"
            )
        self.stored += len(self.codec.dump(move.records))
        self.stored += sum(len(self.codec.dump(frame.state)) for frame in move.frames)
        if self.stored > LARGEST_GAME:
            raise TrialFailed(
                f"had a history of more than {LARGEST_GAME // KIB // KIB} MiB. "
                "Use smaller decks, or let the game end sooner"
            )


def check_choices(prompts: Sequence[Prompt]) -> None:
    if (most := max((len(prompt.choices) for prompt in prompts), default=0)) > MOST_CHOICES:
        raise TrialFailed(
            f"offered {most:,} choices at once, and a decision may have {MOST_CHOICES:,}"
        )
