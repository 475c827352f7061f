"""The menu with which history jumps to another part of the game."""

from bisect import bisect_right
from collections.abc import Mapping
from itertools import pairwise
from math import ceil

from bot.ui.ids import Control, Verb
from bot.ui.screen import MOST_ITEMS, Menu, MenuItem

TITLE = "Jump to…"
ROUNDS_IN_RANGE = 10
"""With as many ranges and the two beside the open one, a menu has 22 entries at most."""
MOST_MARKS = MOST_ITEMS - 2 * ROUNDS_IN_RANGE - 2


def _entry_starts(count: int, here: int) -> list[int]:
    """Where each entry begins. The range that is being read is opened into its rounds."""
    if count <= MOST_ITEMS - MOST_MARKS:
        return [*range(count)]
    opened, stride = (
        here - here % ROUNDS_IN_RANGE,
        ROUNDS_IN_RANGE * ceil(count / ROUNDS_IN_RANGE**2),
    )
    cuts = {
        *range(0, count, stride),
        opened - ROUNDS_IN_RANGE,
        *range(opened, opened + ROUNDS_IN_RANGE + 1),
    }
    return sorted(cut for cut in cuts if 0 <= cut < count)


def jump_menu(
    game_id: int, rounds: Mapping[int, str], index: int, marks: Mapping[int, str] = {}
) -> Menu:
    """Both are labels by chapter. `marks` are moments worth a look, and come first."""

    def item(chapter: int, label: str, about: str = "", key: str = "") -> MenuItem:
        return MenuItem(
            str(Control(Verb.HISTORY, game_id, key, turn=chapter, page=0)), label, about
        )

    items = [item(chapter, marks[chapter], key="mark") for chapter in [*marks][:MOST_MARKS]]
    starts, names = [*rounds], [*rounds.values()]
    here = bisect_right(starts, index) - 1
    for first, after in pairwise([*_entry_starts(len(starts), max(here, 0)), len(starts)]):
        if after - first > 1:
            label = f"{names[first]} – {names[after - 1]}"
            items.append(item(starts[first], label, "Goes to the first, and lists the rest."))
        else:
            items.append(
                item(starts[first], names[first], "You are here." if first == here else "")
            )
    return Menu(TITLE, Control(Verb.ACTION), items)
