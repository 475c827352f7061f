"""Standing orders: answers to out-of-turn questions, given in advance."""

from collections.abc import Mapping

from rules.core.engine.options import Option, Setting

ASK_ME = Setting("ask", "Ask me", "The game waits for my answer.")

Orders = Mapping[int, Mapping[str, str]]
"""By seat, then by order: the setting chosen. A missing one is the order's default."""


def standing_order(key: str, label: str, *settings: Setting) -> Option:
    """An order whose first setting is the default; "ask me" is always on offer."""
    return Option(key, label, (*settings, ASK_ME))


def in_force(order: Option, chosen: Mapping[str, str]) -> Setting:
    """A saved setting that the game no longer has must not stop play, so it is the default."""
    key = chosen.get(order.key)
    return next((setting for setting in order.settings if setting.key == key), order.settings[0])
