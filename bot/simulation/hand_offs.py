"""How often a game passes from one person to another, and so how long it takes by post."""

from typing import Any

from rules.core.engine.state import State


class HandOffs:
    """Counted from who answers what, whoever was pinged. Time runs in waits for an answer.

    A seat answers at once what its own move has just led to. Anything else takes it one wait from
    when the question opened, so seats that are asked together share a wait.
    """

    def __init__(self) -> None:
        self.count = 0
        self.waits = 0
        self._opened: dict[int, tuple[int, int]] = {}
        """By question: when it opened, and the seat whose answer led to it."""
        self._last_visit: dict[int, int] = {}

    def answered(self, before: State[Any], seat: int, prompt: int, after: State[Any]) -> None:
        opened_at, opener = self._opened.get(prompt, (0, None))
        visit = self._last_visit.get(seat, 0)
        # A simulation may come back late to a question set aside. A person would not have left.
        aside = any(question.serial == prompt for question in before.asides)
        still_here = opener == seat and (aside or visit == opened_at)
        if not still_here and visit <= opened_at:
            self.count += 1
            self._last_visit[seat] = opened_at + 1
            self.waits = max(self.waits, opened_at + 1)
        known = {question.serial for question in before.open_questions()}
        for question in after.open_questions():
            if question.serial not in known:
                self._opened[question.serial] = self.waits, seat
