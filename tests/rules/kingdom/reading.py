"""What the player who is asked reads in a position."""

NAMES = "Red", "Blue", "Green", "Gold"


def _asked(match):
    prompt = match.prompts[0]
    return match.game.words, match.view(prompt.seat), prompt


def outlook(match, key):
    words, view, _ = _asked(match)
    return words.forecast(view, match.forecast(key), NAMES)


def question(match):
    words, view, prompt = _asked(match)
    return words.question(view, prompt, NAMES)


def panel(match):
    """Each choice's label, and what it will do."""
    words, view, prompt = _asked(match)
    return {words.label(view, prompt, c, NAMES).text: outlook(match, c.key) for c in prompt.choices}


def story(match, seat=None):
    return match.game.words.events(match.view(seat), match.events(object, seat), NAMES)
