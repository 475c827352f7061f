"""What the player who is asked reads in a position."""

from rules.core.engine.events import known_to
from tests.rules.kit import NAMES


def _asked(match):
    prompt = match.prompt()
    return match.game.words, match.view(prompt.seat), prompt


def question(match):
    words, view, prompt = _asked(match)
    return words.question(view, prompt, NAMES)


def panel(match):
    """Each choice's label, and what it will do."""
    words, view, prompt = _asked(match)
    return {words.label(view, prompt, c, NAMES).text: match.says(c.key) for c in prompt.choices}


def story(match, seat=None):
    return match.game.words.events(match.view(seat), known_to(match.records, seat), NAMES)
