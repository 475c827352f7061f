"""History's menu, in games of any length."""

import pytest

from bot.ui.ids import Control
from bot.ui.lookup.jump_menu import jump_menu
from bot.ui.screen import MOST_ITEMS

MARKS = {7: "Turning point 1", 1: "Turning point 2", 4: "Turning point 3"}


def rounds(count):
    return {3 * number + 1: f"Round {number + 1}" for number in range(count)}


@pytest.mark.parametrize("count", [1, 22, 23, 100, 101, 345])
def test_every_round_can_be_reached_from_the_start_and_each_menu_fits(count):
    named, waiting = {}, [0]
    seen = set(waiting)
    while waiting:
        items = jump_menu(7, rounds(count), waiting.pop(), MARKS).items
        assert len({item.value for item in items}) == len(items) <= MOST_ITEMS
        assert [item.label for item in items[:3]] == [*MARKS.values()]
        led_to = {Control.parse(item.value).turn: item.label for item in items[3:]}
        named |= {turn: label for turn, label in led_to.items() if label.count("Round") == 1}
        waiting += led_to.keys() - seen
        seen |= led_to.keys()
    assert named == rounds(count)


def test_the_range_that_is_being_read_is_opened():
    items = jump_menu(7, rounds(35), 3 * 12 + 2).items
    assert [item.label.replace("Round ", "").replace("\N{EN DASH}", "to") for item in items] == [
        "1 to 10",
        *map(str, range(11, 21)),
        "21 to 30",
        "31 to 35",
    ]
    assert [item.label for item in items if item.about == "You are here."] == ["Round 13"]
