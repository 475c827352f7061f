"""A game has words for everything, for every viewer."""

from collections.abc import Sequence
from math import ceil
from random import Random
from typing import Any

from rules.core.computer.playout import Decision
from rules.core.engine.events import known_to
from rules.core.engine.forms import Form
from rules.core.engine.prompts import Prompt
from rules.core.engine.state import Transition, View
from rules.core.game import AnyGame
from rules.core.text.words import Passage
from tests.rules.conformance.answers import drafts
from tests.rules.conformance.depth import FULL
from tests.rules.conformance.matches import Match, Table

MOST_TOLD = 10_000 if FULL else 80


def _text(said: Sequence[object]) -> None:
    for item in said:
        for line in (item.title, item.text) if isinstance(item, Passage) else (item,):
            assert isinstance(line, str), f"not text: {item!r}"
        assert (item.title if isinstance(item, Passage) else item).strip(), "blank text"


def all_said(table: Table, view: View[Any], prompts: Sequence[Prompt]) -> list[object]:
    """All the text of one position for one viewer, whose prompts these are."""
    words, names = table.game.words, table.names
    said: list[object] = [words.headline(view), *words.in_sight(view)]
    assert set(words.in_sight(view)) <= words.cards.keys(), "a card in sight has no text"
    for tell in (words.standings, words.board, words.details):
        said += tell(view, names)
    tallies = table.game.tallies(view)
    assert len(tallies) == table.players, "a seat has no tally"
    said += map(str, tallies)
    said += filter(None, (table.game.role_name(view, seat) for seat in range(table.players)))
    if view.awaited:
        tasks = table.game.tasks(view, names)
        assert tuple(tasks) == view.awaited, "an awaited seat has no task"
        said += tasks.values()
    if view.seat is not None:
        said += [*words.welcome(view, names), *words.hand(view, names)]
    for prompt in prompts:
        labels = [words.label(view, prompt, choice, names) for choice in prompt.choices]
        distinct = {label.text.casefold() for label in labels}
        assert len(distinct) == len(labels), f"two choices share a label: {labels}"
        said += [words.question(view, prompt, names), *(label.text for label in labels)]
        said += (label.group for label in labels)
        for choice in prompt.choices:
            said += words.phrases(view, prompt, choice).aliases
    _text(said)
    return said


def _tell(table: Table, transition: Transition[Any], viewer: int | None) -> None:
    """A move as posts and a panel tell it: frame by frame, and then where it stopped."""
    game, told = table.game, 0
    for frame in transition.frames:
        view = game.view(frame.state, viewer)
        records = known_to(transition.records[told : frame.records], viewer)
        _text(game.words.events(view, records, table.names))
        _text(game.words.highlights(view, records, table.names))
        if frame.state != transition.state:
            all_said(table, view, ())
        told = frame.records
    view = game.view(transition.state, viewer)
    _text(game.words.events(view, known_to(transition.records, viewer), table.names))
    all_said(table, view, [p for p in game.prompts(transition.state) if p.seat == viewer])


def check_whole_story(match: Match) -> None:
    """Of a very long game, an even sample that ends with its last move."""
    for transition in match.transitions[:: -ceil(len(match.transitions) / MOST_TOLD)]:
        for viewer in match.table.viewers:
            _tell(match.table, transition, viewer)


def check_words(table: Table, decision: Decision, random: Random) -> None:
    game, state = table.game, decision.before
    for viewer in table.viewers:
        _tell(table, decision.result, viewer)
    for prompt in game.prompts(state):
        if isinstance(prompt.question, Form):
            view = game.view(state, prompt.seat)
            for draft in drafts(table, state, prompt, random):
                _text(game.words.form(view, prompt, draft).draft)
                controls = game.words.form(view, prompt, draft).controls
                for row in prompt.question.rows(game.position(view), prompt.seat, draft):
                    _text([controls[key] for key in (row.name, *(edit.key for edit in row.edits))])


def check_reference(game: AnyGame, options: Sequence[dict[str, str]]) -> None:
    words = game.words
    assert words.reference().help, "the help is missing"
    assert words.cards, "the cards are missing"
    for said in (words.reference().help, list(words.cards.values()), *map(words.story, options)):
        _text([line for line in said if line != ""])


CHECKS = (check_words,)
