"""What the games' rule tests share: a game that is played on through the contract."""

from rules.core.prompts import Answer


class UnderWay:
    """A game under way. It is saved and loaded before every answer."""

    def __init__(self, game, state, records, orders=None):
        self.game, self.state, self.records, self.orders = game, state, list(records), orders

    def view(self, seat=None):
        return self.game.view(self.state, seat)

    @property
    def world(self):
        return self.view().world

    @property
    def prompts(self):
        return self.game.prompts(self.state)

    def answer(self, seat, prompt, key):
        state = self.game.codec.load(self.game.codec.dump(self.state))
        result = self.game.apply(state, seat, Answer(prompt.id, key), self.orders)
        self.state = result.state
        self.records += result.records
