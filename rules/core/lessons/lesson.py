"""What a game's lesson.toml holds."""

import tomllib
from functools import cache
from hashlib import sha256
from typing import Any

import msgspec

from rules.core.game import AnyGame
from rules.core.packs.changes import with_changes
from rules.core.packs.entries import Content

FILE = "lesson.toml"
LEARNER = 0
"""The seat of whoever takes the lesson."""


class LessonStep(Content, frozen=True, kw_only=True):
    """One idea, and the move that teaches it. A key may have * for any text."""

    say: str
    point: tuple[str, ...] = ()
    """What the picture frames, as `Painter.locate` names things; nothing, if it is a close-up."""
    right: tuple[str, ...]
    """The keys of the right choices; on a form, of the right edits."""
    wrong: dict[str, str] = msgspec.field(default_factory=dict)
    """By key: why it is wrong. The panel leads with these and the right ones."""
    otherwise: str
    """Why any other choice is wrong."""
    goal: dict[str, Any] | None = None
    """The type and fields of an event. A form is then edited freely, and has to be finished so
    as to bring that about; `right` is one run of edits that does."""
    others: tuple[str, ...] = ()
    """The keys with which the other seats go on, in order."""
    dice: tuple[str, ...] = ()
    """Every face that is rolled, by anyone, until the next step."""


class Lesson(Content, frozen=True, kw_only=True):
    theme: str
    goal: str
    ending: str
    """Where the last step leaves the game."""
    summary: tuple[str, ...]
    """What to remember, for the last screen."""
    companions: tuple[str, ...]
    """The names of the other seats."""
    steps: tuple[LessonStep, ...]
    position: dict[str, Any]
    """A state as it is saved, without its chance: `world`, `agenda` and any `asides`.

    TOML has no null, so an empty table stands for it.
    """
    changes: dict[str, Any] = msgspec.field(default_factory=dict)
    """To the built-in pack, written as a partial pack is."""
    digest: str = ""
    """Of the file. Progress under one digest means nothing under another."""


@cache
def lesson_of(kind: type[AnyGame]) -> Lesson | None:
    file = kind.folder() / FILE
    if not file.is_file():
        return None
    text = file.read_text(encoding="utf-8")
    digest = sha256(text.encode()).hexdigest()[:16]
    return msgspec.convert(tomllib.loads(text) | {"digest": digest}, Lesson)


def game_for(kind: type[AnyGame], lesson: Lesson) -> AnyGame:
    return kind(with_changes(kind.builtin().pack, lesson.changes))
