"""Every lesson is played through the runner, so that no change of rule or card leaves one wrong."""

import re
from contextlib import suppress

import pytest
from msgspec.structs import replace

from rules.catalogue import GAMES
from rules.core.engine.events import Event
from rules.core.engine.forms import Form
from rules.core.engine.questions import Question
from rules.core.engine.refusals import Illegal
from rules.core.lessons import playing
from rules.core.lessons.lesson import LEARNER, game_for, lesson_of
from rules.core.lessons.playing import BrokenLesson, WrongChoice
from rules.core.lessons.tips import tips_of

MOST_TAPS = 25
LONGEST_TIP = 160
TAUGHT = [name for name, kind in GAMES.items() if lesson_of(kind)]


def edits(game, state, draft):
    rows = playing.asked(game, state).question.rows(game.position(state), LEARNER, draft)
    return {edit.key: edit.draft for row in rows for edit in row.edits if edit.draft is not None}


def why_wrong(attempt, *arguments):
    with pytest.raises(WrongChoice) as wrong:
        attempt(*arguments)
    return wrong.value.why


def choose(game, state, step):
    """Every choice is tried. Returns the state after each right one."""
    prompt = playing.asked(game, state)
    right = [playing.matching(prompt, pattern) for pattern in step.right]
    assert all(right)
    for pattern, why in step.wrong.items():
        assert (
            why_wrong(playing.take, game, state, step, playing.matching(prompt, pattern).key) == why
        )
    others = [choice for choice in prompt.choices if choice not in right]
    assert others, "there is nothing to decide"
    for choice in others:
        assert why_wrong(playing.take, game, state, step, choice.key)
    return [playing.take(game, state, step, choice.key)[-1].result.state for choice in right]


def fill_in(game, state, step, draft):
    """Returns the state and the draft that the step leads to."""
    if step.right:
        with suppress(Illegal):  # The rules themselves may refuse an empty form.
            assert why_wrong(playing.take, game, state, step, draft) == step.otherwise
    if step.goal is None:
        for key in edits(game, state, draft).keys() - {*step.right}:
            assert why_wrong(playing.edit_ends, step, key) == step.wrong.get(key, step.otherwise)
        assert step.wrong.keys() <= edits(game, state, draft).keys()
        assert playing.edit_ends(step, *step.right)
        return state, edits(game, state, draft)[step.right[0]]
    for key in step.right:
        assert not playing.edit_ends(step, key)
        draft = edits(game, state, draft)[key]
    return playing.take(game, state, step, draft)[-1].result.state, ""


def play(game, lesson, state, steps, draft=""):
    """Along every right way. Yields each last state."""
    if not steps:
        yield state
    elif isinstance(playing.asked(game, state).question, Form):
        state, draft = fill_in(game, state, steps[0], draft)
        yield from play(game, lesson, state, steps[1:], draft)
    else:
        for after in choose(game, state, steps[0]):
            yield from play(game, lesson, game.codec.load(game.codec.dump(after)), steps[1:])


def play_whole(name, **changed):
    lesson = replace(lesson_of(GAMES[name]), **changed)
    game = game_for(GAMES[name], lesson)
    return game, [*play(game, lesson, playing.opening(game, lesson).state, lesson.steps)]


@pytest.mark.parametrize("name", TAUGHT)
def test_a_lesson_plays_to_its_end_and_explains_every_wrong_choice(name):
    game, endings = play_whole(name)
    claims_a_win = "You win" in lesson_of(GAMES[name]).ending
    for state in endings:
        assert (state.over and LEARNER in game.outcome(state).winners) == claims_a_win


@pytest.mark.parametrize("name", TAUGHT)
def test_a_lesson_is_short(name):
    steps = lesson_of(GAMES[name]).steps
    for step in steps:
        assert len(re.findall(r"[.!?]”?(?:\s|$)", step.say)) in (1, 2), step.say
    assert sum(len(step.right) + 1 if step.goal else 1 for step in steps) < MOST_TAPS


@pytest.mark.parametrize("fault", [{"others": ("fly:cw",)}, {"others": ()}, {"dice": ("hit",)}])
def test_a_script_that_no_longer_fits_the_rules_is_caught(fault):
    first, *rest = lesson_of(GAMES["kingdom"]).steps
    with pytest.raises(BrokenLesson):
        play_whole("kingdom", steps=(replace(first, **fault), *rest))


def descendants(kind):
    return [each for child in kind.__subclasses__() for each in (child, *descendants(child))]


@pytest.mark.parametrize("name", TAUGHT)
def test_each_tip_is_one_short_line_about_one_question_or_event_of_its_game(name):
    kinds = {*descendants(Question), *descendants(Event)}
    own = [kind for kind in kinds if kind.__module__.startswith(f"rules.{name}.")]
    tips = tips_of(GAMES[name])
    assert tips
    assert tips.keys() <= {*(kind.__name__ for kind in own), *GAMES[name].builtin().words.terms}
    assert max(map(len, tips.values())) <= LONGEST_TIP
