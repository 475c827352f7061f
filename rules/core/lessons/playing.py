"""Playing a lesson by the real rules, with its dice and its other seats scripted."""

from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

import msgspec

from rules.core.engine.chance import Chance
from rules.core.engine.choices import Choice
from rules.core.engine.events import Learned, Record
from rules.core.engine.forms import Form
from rules.core.engine.options import Setting
from rules.core.engine.prompts import Answer, Prompt
from rules.core.engine.runner import Runner
from rules.core.engine.state import State, Transition
from rules.core.game import AnyGame
from rules.core.lessons.lesson import LEARNER, Lesson, LessonStep, game_for, lesson_of


class WrongChoice(Exception):
    def __init__(self, why: str) -> None:
        super().__init__(why)
        self.why = why


class BrokenLesson(RuntimeError):
    """Its script no longer fits the rules or the pack."""


class ScriptedMove(NamedTuple):
    seat: int
    key: str
    result: Transition[Any]


class _ScriptedRunner(Runner[Any, Any]):
    def __init__(self, game: AnyGame, state: State[Any], dice: list[str]) -> None:
        super().__init__(game, game.codec.copy(state), {})
        self._dice = dice

    def roll(self, faces: Sequence[str]) -> str:
        if not self._dice or self._dice[0] not in faces:
            raise BrokenLesson(f"a die with the faces {faces} is rolled, but {self._dice} is left")
        self._learn(Learned.ROLL, None)
        return self._dice.pop(0)


def _with_nulls(written: Any) -> Any:
    if isinstance(written, dict):
        return {key: _with_nulls(part) for key, part in written.items()} or None
    return [*map(_with_nulls, written)] if isinstance(written, list) else written


def opening(game: AnyGame, lesson: Lesson) -> Transition[Any]:
    saved = msgspec.json.encode(_with_nulls(lesson.position) | {"chance": Chance.seeded(0)})
    runner = _ScriptedRunner(game, game.codec.load(saved), [])
    runner.advance()
    return runner.transition


def learners_role(kind: type[AnyGame], offered: Iterable[Setting]) -> str | None:
    """The key of the role that the game's lesson teaches, if it is among these."""
    if not (lesson := lesson_of(kind)):
        return None
    game = game_for(kind, lesson)
    name = game.role_name(game.view(opening(game, lesson).state, LEARNER), LEARNER)
    return next((role.key for role in offered if role.label == name), None)


def asked(game: AnyGame, state: State[Any]) -> Prompt:
    """The question that the present step is about."""
    for prompt in game.prompts(state):
        if prompt.blocks and prompt.seat == LEARNER:
            return prompt
    raise BrokenLesson("play is not waiting for the learner")


def matching(prompt: Prompt, pattern: str) -> Choice | None:
    return next((choice for choice in prompt.choices if fnmatchcase(choice.key, pattern)), None)


def leading(step: LessonStep, prompt: Prompt) -> list[Choice]:
    """In the game's own order, which does not tell which is right."""
    named = [matching(prompt, pattern) for pattern in (*step.right, *step.wrong)]
    return [choice for choice in prompt.choices if choice in named]


def _require_right(step: LessonStep, key: str) -> None:
    if not any(fnmatchcase(key, pattern) for pattern in step.right):
        reasons = (why for pattern, why in step.wrong.items() if fnmatchcase(key, pattern))
        raise WrongChoice(next(reasons, step.otherwise))


def edit_ends(step: LessonStep, key: str) -> bool:
    """Whether this edit of a form completes the step; or else WrongChoice."""
    if step.goal is None:
        _require_right(step, key)
    return step.goal is None


def _brings_about(records: Iterable[Record], goal: dict[str, Any]) -> bool:
    return any(goal.items() <= msgspec.to_builtins(each.event).items() for each in records)


def _move(
    game: AnyGame, state: State[Any], prompt: Prompt, key: str, dice: list[str]
) -> ScriptedMove:
    runner = _ScriptedRunner(game, state, dice)
    runner.play(prompt.seat, Answer(prompt.id, key))
    return ScriptedMove(prompt.seat, key, runner.transition)


def _scripted_answer(game: AnyGame, state: State[Any], pattern: str) -> tuple[Prompt, str]:
    for prompt in game.prompts(state):
        if prompt.blocks and prompt.seat != LEARNER:
            if isinstance(prompt.question, Form):
                return prompt, pattern
            if choice := matching(prompt, pattern):
                return prompt, choice.key
    raise BrokenLesson(f"no other seat can answer {pattern}")


def take(game: AnyGame, state: State[Any], step: LessonStep, key: str) -> list[ScriptedMove]:
    """The learner's move and the other seats' after it; or else WrongChoice, or a Refusal."""
    prompt, dice = asked(game, state), [*step.dice]
    if not isinstance(prompt.question, Form):
        _require_right(step, key)
    elif step.goal is None:
        raise WrongChoice(step.otherwise)
    moves = [_move(game, state, prompt, key, dice)]
    if step.goal and not _brings_about(moves[0].result.records, step.goal):
        raise WrongChoice(step.otherwise)
    for pattern in step.others:
        state = moves[-1].result.state
        moves.append(_move(game, state, *_scripted_answer(game, state, pattern), dice))
    if dice:
        raise BrokenLesson(f"{dice} was never rolled")
    return moves
