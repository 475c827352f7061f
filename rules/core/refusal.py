"""Why a move or a set-up was not accepted."""


class Refusal(Exception):
    """A reason in a player's words, and the id of the rule behind it if there is one."""

    def __init__(self, reason: str, rule: str | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.rule = rule


class BadSetup(Refusal):
    """The seats or options make no legal game."""


class GameOver(Refusal):
    """There is nothing left to answer."""


class Stale(Refusal):
    """The question has been answered or withdrawn."""


class NotAsked(Refusal):
    """The question is open, but it is somebody else's."""


class Illegal(Refusal):
    """The answer is not one that the question allows."""
