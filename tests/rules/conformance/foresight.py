"""A forecast agrees with what then happens: its events, its questions and its position."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

import pytest
from msgspec.structs import replace

from rules.core.computer.playout import Decision
from rules.core.engine.events import Barrier, Learned, Ordered
from rules.core.engine.prompts import Answer
from rules.core.forecast.forecasts import Forecast
from tests.rules.conformance.answers import legal_keys, some
from tests.rules.conformance.matches import Table, answered, ask_me
from tests.rules.conformance.odds import check_amounts, check_line
from tests.rules.conformance.spy import Spy

OTHER_KEYS = 2
THROWS = 2


class Loaded(Spy):
    """Real play, in which the dice fall and the assumed answers come as a forecast supposes."""

    def __init__(self, game, state, orders, thrown: Sequence[int]) -> None:
        super().__init__(game, state, orders)
        self.thrown = list(thrown)
        self.pauses = []
        """The state at each horizon, where a forecast stops too."""

    def throw(self, dice):
        if not self.thrown:
            return super().throw(dice)
        self.dice_supposed = True
        return dice.classes()[self.thrown.pop(0)][0]

    def resolve(self, question, seat, key, choice) -> None:
        if question.each and question.serial:
            question.assume_others(self, seat)
        super().resolve(question, seat, key, choice)

    def horizon(self) -> None:
        self.pauses.append((len(self.records), self.game.codec.copy(self.state)))
        super().horizon()

    def _by_order(self, question) -> bool:
        assumed = {seat: question.assumed(self, seat) for seat in question.waiting(self)}
        if question.sealed or question.serial or None in assumed.values():
            return super()._by_order(question)
        for seat, choice in list(assumed.items())[: None if question.each else 1]:
            self.take(question, seat, choice.key)
        return True


def _throws(forecast: Forecast[Any]) -> Iterator[tuple[list[int], Forecast[Any]]]:
    """Each way that the dice can fall before the next question, and all that comes of it."""
    if not forecast.throws:
        yield [], forecast
    else:
        assert sum(odds for odds, _ in forecast.throws) == pytest.approx(1), "the odds don't sum"
    for number, (_, way) in enumerate(forecast.throws):
        for later, end in _throws(way):
            yield [number, *later], replace(end, events=[*forecast.events, *end.events])


def _play(spy: Spy, viewer: int, seat: int, answer: Answer, random: Random) -> None:
    """Make a move, and settle the incidental questions that the viewer's forecasts look past."""
    spy.play(seat, answer)
    while not spy.state.over:
        prompt = spy.game.prompts(spy.state)[0]
        awaited = viewer in prompt.question.seats(spy) and viewer not in spy.skippable.values()
        if awaited or not prompt.question.incidental:
            return
        key = random.choice(prompt.choices).key if prompt.choices else prompt.default
        spy.play(prompt.seat, Answer(prompt.id, key))


def _foreseeable(spy: Spy, viewer: int) -> list[int]:
    """The places of the records that a forecast could hold."""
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


def _check_events(forecast: Forecast[Any], spy: Loaded, viewer: int) -> None:
    foreseen = _foreseeable(spy, viewer)[: len(forecast.events)]
    assert forecast.events == [spy.records[at].event for at in foreseen], "a forecast was wrong"
    last = max(foreseen, default=-1)
    if unknown := forecast.unknown:
        came = [
            learned
            for at, learned in spy.learned.items()
            if at > last
            and spy.records[at].event == Barrier(unknown.learned)
            and spy.lookers.get(at, viewer) == viewer
        ]
        assert came, "a forecast gave odds for something that never came"
        assert all(unknown.odds.get(name, 0) > 0 for name in came[0]), "the odds ruled it out"
        assert not came[0] or sum(unknown.odds.values()) == pytest.approx(1), "the odds don't sum"
    elif not (forecast.next_prompt or spy.incidental or spy.skippable) and spy.pauses:
        records, state = spy.pauses[0]
        if records == last + 1 and state.agenda == forecast.after.masked.agenda:
            world = spy.game.view(state, viewer).world
            assert forecast.after.world == world, "a forecast shows the wrong position"


def _check_question(forecast: Forecast[Any], spy: Spy, viewer: int) -> None:
    """With everyone asked, play stops just where the forecast did."""
    prompt = forecast.next_prompt
    assert len(_foreseeable(spy, viewer)) == len(forecast.events), "a forecast left something out"
    real = [(type(p.question), p.seat, p.choices) for p in spy.game.prompts(spy.state) if p.blocks]
    foreseen = type(prompt.question), prompt.seat, prompt.choices
    assert foreseen in real, "a forecast stopped at the wrong question"
    if not spy.incidental:
        world = spy.game.view(spy.state, viewer).world
        assert forecast.after.world == world, "a forecast shows the wrong position"


def _check_branches(forecast: Forecast[Any], asked: Spy, viewer: int, random: Random) -> None:
    for choice, branch in forecast.branches:
        thrown, end = random.choice(list(_throws(branch)))
        onward = Loaded(asked.game, asked.state, asked.orders, thrown)
        if asked.incidental:
            onward.incidental[-1] = viewer  # An answer given at random may have changed the hands.
        reply = Answer(asked.state.open_questions()[0].serial, choice.key)
        _play(onward, viewer, forecast.next_prompt.seat, reply, random)
        _check_events(end, onward, viewer)
        _check_branches(end, onward, viewer, random)


def check_forecasts(table: Table, decision: Decision, random: Random) -> None:
    game, state, seat = table.game, decision.before, decision.seat
    prompt, everyone = answered(game, decision), ask_me(game, table.players)
    others = some(legal_keys(table, state, prompt, random), OTHER_KEYS, random)
    keys = list(dict.fromkeys([decision.answer.key, *others]))
    view = game.view(state, seat)
    for key, forecast in zip(keys, game.forecasts(view, prompt, keys), strict=True):
        for thrown, end in some(list(_throws(forecast)), THROWS, random):
            real = Loaded(game, state, table.orders, thrown)
            _play(real, seat, seat, Answer(prompt.id, key), random)
            _check_events(end, real, seat)
            if end.next_prompt:
                asked = Loaded(game, state, everyone, thrown)
                _play(asked, seat, seat, Answer(prompt.id, key), random)
                _check_question(end, asked, seat)
                _check_branches(end, asked, seat, random)
        check_amounts(game, state, prompt, key, forecast, random)
        check_line(game, view, forecast, table.names)
    assert view == game.view(state, seat), "forecasts changed the view"


CHECKS = (check_forecasts,)
