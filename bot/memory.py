"""How a process that plays many games collects its garbage."""

import gc

YOUNG_OBJECTS = 10_000
"""At Python's 700, each panel's copies of its game bring on collections that find nothing."""


def collect_seldom() -> None:
    """Call once the imports are done: what exists by then is never searched again."""
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS, 4, 4)
