"""The reasons for a refusal that all games share, in words."""

from rules.core.engine import refusals
from rules.core.engine.refusals import BadAnswer, Reason

BAD_ANSWERS = {
    BadAnswer.GAME_OVER: "This game is over.",
    BadAnswer.ALREADY_ANSWERED: "That question has already been answered.",
    BadAnswer.NOT_ON_OFFER: "That is not on offer just now.",
    BadAnswer.SOMEONE_ELSES: "That decision is somebody else's.",
    BadAnswer.NOT_A_CHOICE: "That is not one of your choices.",
}


def shared_reason(reason: Reason) -> str:
    match reason:
        case BadAnswer():
            return BAD_ANSWERS[reason]
        case refusals.UnknownOption(key, known):
            return f"There is no option '{key}'; the options are {', '.join(known)}."
        case refusals.UnknownSetting(option, key, known):
            return f"'{key}' is not a setting of {option}; choose from {', '.join(known)}."
        case refusals.RoleUnavailable(role):
            return f"'{role}' is taken, or cannot be picked at this table."
        case refusals.WrongSeatCount(game, players, allowed):
            return f"{game} takes {allowed[0]} to {allowed[-1]} players, not {players}."
    raise NotImplementedError(f"the game's `Words.refusal` has no words for {reason!r}")
