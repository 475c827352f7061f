"""A preview agrees with what then happens."""

from random import Random
from typing import Any

import pytest

from rules.core.events import Barrier, Learned, Ordered
from rules.core.playout import Decision
from rules.core.previews import Preview
from rules.core.prompts import Answer
from tests.rules.conformance.answers import legal_keys, some
from tests.rules.conformance.matches import Table, answered, ask_me
from tests.rules.conformance.spy import Spy

OTHER_KEYS = 2


def _play(spy: Spy, viewer: int, seat: int, answer: Answer, random: Random) -> None:
    """Make a move, and settle the incidental questions that the viewer's previews look past."""
    spy.play(seat, answer)
    while not spy.state.over:
        prompt = spy.game.prompts(spy.state)[0]
        awaited = viewer in prompt.ask.seats(spy) and viewer not in spy.skippable.values()
        if awaited or not prompt.ask.incidental:
            return
        key = random.choice(prompt.choices).key if prompt.choices else prompt.default
        spy.play(prompt.seat, Answer(prompt.id, key))


def _foreseeable(spy: Spy, viewer: int) -> list[int]:
    """The positions of the records that a preview could hold."""
    skipped = spy.skipped(viewer)
    return [
        at
        for at, record in enumerate(spy.records)
        if (record.audience is None or viewer in record.audience)
        and spy.incidental.get(at, viewer) == viewer
        and at not in skipped
        and not isinstance(record.event, Ordered)
        and record.event != Barrier(Learned.ORDER)
    ]


def _check_events(preview: Preview[Any], spy: Spy, viewer: int) -> None:
    foreseen = _foreseeable(spy, viewer)[: len(preview.events)]
    assert preview.events == [spy.records[at].event for at in foreseen], "a preview was wrong"
    if unknown := preview.unknown:
        came = [
            learned
            for at, learned in spy.learned.items()
            if at > max(foreseen, default=-1)
            and spy.records[at].event == Barrier(unknown.learned)
            and spy.lookers.get(at, viewer) == viewer
        ]
        assert came, "a preview gave odds for something that never came"
        assert all(unknown.odds.get(name, 0) > 0 for name in came[0]), "the odds ruled it out"
        assert not came[0] or sum(unknown.odds.values()) == pytest.approx(1), "the odds don't sum"


def _check_question(preview: Preview[Any], spy: Spy, viewer: int) -> None:
    """With everyone asked, play stops just where the preview did."""
    if question := preview.question:
        assert len(_foreseeable(spy, viewer)) == len(preview.events), "a preview left something out"
        real = [(type(p.ask), p.seat, p.choices) for p in spy.game.prompts(spy.state) if p.blocks]
        foreseen = type(question.ask), question.seat, question.choices
        assert foreseen in real, "a preview stopped at the wrong question"
        if not spy.incidental:
            world = spy.game.view(spy.state, viewer).world
            assert preview.after.world == world, "a preview shows the wrong position"


def _check_branches(preview: Preview[Any], asked: Spy, viewer: int, random: Random) -> None:
    for choice, branch in preview.branches:
        assert preview.question
        onward = Spy(asked.game, asked.state, asked.orders)
        reply = Answer(asked.state.open_asks()[0].serial, choice.key)
        _play(onward, viewer, preview.question.seat, reply, random)
        _check_events(branch, onward, viewer)
        _check_branches(branch, onward, viewer, random)


def check_previews(table: Table, decision: Decision, random: Random) -> None:
    game, state, seat = table.game, decision.before, decision.seat
    prompt, everyone = answered(game, decision), ask_me(game, table.players)
    others = some(legal_keys(table, state, prompt, random), OTHER_KEYS, random)
    keys = list(dict.fromkeys([decision.answer.key, *others]))
    view = game.view(state, seat)
    for key, preview in zip(keys, game.previews(view, prompt.id, keys), strict=True):
        line = game.words.foreseen(view, preview, table.names)
        assert isinstance(line, str), "a preview has no text"
        assert "\n" not in line, "a preview takes more than a line"
        real = Spy(game, state, table.orders)
        _play(real, seat, seat, Answer(prompt.id, key), random)
        _check_events(preview, real, seat)
        if preview.question is None:
            continue
        asked = Spy(game, state, everyone)
        _play(asked, seat, seat, Answer(prompt.id, key), random)
        _check_question(preview, asked, seat)
        _check_branches(preview, asked, seat, random)
    assert view == game.view(state, seat), "previews changed the view"


CHECKS = (check_previews,)
