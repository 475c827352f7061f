"""What the games' rule tests share: a game that is played on through the contract."""

from rules.core.events import seen_by
from rules.core.prompts import Answer
from rules.core.run import Run


class UnderWay:
    """A game under way. It is saved and loaded before every answer."""

    def __init__(self, game, state, records, orders=None):
        self.game, self.state, self.records, self.orders = game, state, list(records), orders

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

    def events(self, kind, seat=None):
        """Those that a seat, or a spectator, has been told."""
        return [event for event in seen_by(self.records, seat) if isinstance(event, kind)]

    def begin(self, *steps):
        """Run these in place of the agenda, up to the first question."""
        self.state.agenda.clear()
        run = Run(self.game, self.state, self.orders or {})
        run.then(*steps)
        run.advance()
        self.records = run.records
        return self

    def answer(self, seat, prompt, key):
        state = self.game.codec.load(self.game.codec.dump(self.state))
        result = self.game.apply(state, seat, Answer(prompt.id, key), self.orders)
        self.state = result.state
        self.records += result.records
