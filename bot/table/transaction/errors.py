"""Expected reasons for saying no."""

from rules.core.engine.refusals import Refusal
from rules.core.game import AnyGame

BEFORE_RESTORE = "That is from before the bot was restored from a backup, so nothing changed."


class Denied(Exception):
    """Nothing was changed. The message, in plain text, says why and what to do next."""


class Outdated(Denied):
    """The control that was pressed is for a moment that has passed."""


class Unreadable(Denied):
    def __init__(self) -> None:
        super().__init__(
            "This game's saved state cannot be read. Tell whoever hosts the bot, "
            "or call the game off with /game end."
        )


class Endless(Denied):
    def __init__(self) -> None:
        super().__init__(
            "That move sets off effects that never stop, so it was not played and the game is as "
            "it was. Pick another, and tell whoever made this game's pack. If no move works, "
            "/game end calls the game off."
        )


def explain(game: AnyGame, refusal: Refusal) -> str:
    return with_rule(game, game.words.refusal(refusal.reason), refusal.rule)


def with_rule(game: AnyGame, text: str, rule_id: str | None) -> str:
    rule = game.rulebook().get(rule_id or "")
    return f"{text}\nRule {rule.id}: {rule.text}" if rule else text
