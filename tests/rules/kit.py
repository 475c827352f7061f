"""What the games' rule tests share: a game that is played on through the contract."""

import re
from contextlib import contextmanager

import pytest

from rules.core.engine.events import seen_by
from rules.core.engine.prompts import Answer
from rules.core.engine.refusals import Illegal, Refusal
from rules.core.engine.runner import Runner

NAMES = ("Red", "Blue", "Green", "Gold", "Grey", "Pink")


@contextmanager
def refused(game, saying):
    """The block is refused, in words that match this pattern."""
    with pytest.raises(Refusal) as caught:
        yield
    assert re.search(saying, game.words.refusal(caught.value.reason))


class UnderWay:
    """A game under way. It is saved and loaded before every answer."""

    def __init__(self, game, state, records, orders=None):
        self.game, self.state, self.records, self.orders = game, state, list(records), orders
        self.used = set()

    def view(self, seat=None):
        return self.game.view(self.state, seat)

    @property
    def real(self):
        """The state's own world, by which a test arranges a position."""
        return self.state.world

    @property
    def world(self):
        """A spectator's copy."""
        return self.view().world

    @property
    def prompts(self):
        return self.game.prompts(self.state)

    @property
    def outcome(self):
        return self.game.outcome(self.state)

    @property
    def awaited(self):
        return self.game.awaited(self.state)

    def prompt(self, seat=None, kind=object):
        """The first open question: of this seat and this kind, where those are given."""
        found = (p for p in self.prompts if seat in (None, p.seat) and isinstance(p.question, kind))
        return next(found)

    def keys(self, seat=None, kind=object):
        return [choice.key for choice in self.prompt(seat, kind).choices]

    def play(self, *keys, seat=None, kind=object):
        """Answer one question after another."""
        for key in keys:
            prompt = self.prompt(seat, kind)
            self.answer(prompt.seat, prompt, key)
        return self

    def refuses(self, key, *, rule, reason, seat=None, kind=object):
        """The answer is illegal, for this reason and under this rule."""
        prompt = self.prompt(seat, kind)
        with pytest.raises(Illegal) as caught:
            self.answer(prompt.seat, prompt, key)
        assert (caught.value.rule, caught.value.reason) == (rule, reason)
        assert self.game.words.refusal(reason)

    def forecast(self, key, seat=None, kind=object):
        prompt = self.prompt(seat, kind)
        return self.game.forecasts(self.view(prompt.seat), prompt, [key])[0]

    def says(self, key, seat=None, kind=object):
        """What the player is told that this answer will do."""
        view = self.view(self.prompt(seat, kind).seat)
        return self.game.words.forecast(view, self.forecast(key, seat, kind), NAMES)

    def causes(self, kind):
        return [record.cause for record in self.records if isinstance(record.event, kind)]

    def events(self, kind, seat=None):
        """Those that a seat, or a spectator, has been told."""
        return [event for event in seen_by(self.records, seat) if isinstance(event, kind)]

    def begin(self, *steps):
        """Run these in place of the agenda, up to the first question."""
        self.state.agenda.clear()
        run = Runner(self.game, self.state, self.orders or {})
        run.then(*steps)
        run.advance()
        self.records = run.records
        self.used |= run.used
        return self

    def answer(self, seat, prompt, key):
        state = self.game.codec.load(self.game.codec.dump(self.state))
        result = self.game.apply(state, seat, Answer(prompt.id, key), self.orders)
        self.state = result.state
        self.records += result.records
        self.used |= result.used
