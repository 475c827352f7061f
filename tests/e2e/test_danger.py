"""The risk that a panel gives for handing play to the enemy."""

import pytest

from bot.ui.play.danger import in_words
from rules.core.forecast.danger import Danger
from tests.e2e import test_dungeon as dungeon
from tests.e2e import test_gargoyles as gargoyles
from tests.e2e.dungeon_player import END


def risks(panel):
    return [line for line in panel.content.splitlines() if "the risk that a hero falls" in line]


@pytest.mark.parametrize(
    ("falls", "trials", "words"),
    [
        (0, 24, "low"),
        (1, 24, "about 1 in 10"),
        (2, 7, "about 1 in 4"),
        (13, 24, "about 1 in 2"),
        (23, 24, "about 9 in 10"),
        (6, 6, "very high"),
    ],
)
def test_a_sample_is_rounded_and_never_called_certain(falls, trials, words):
    assert in_words(Danger(falls, trials, "Hudson"), "villains").endswith(f" is {words}.")


def test_a_narrow_escape_in_a_small_sample_is_not_called_low():
    said = in_words(Danger(0, 4, "Hudson", close=True), "villains")
    assert said.endswith("most likely Hudson, is about 1 in 10.")


async def test_ending_a_turn_gives_a_risk_that_others_private_orders_do_not_move(server):
    red, blue, *_ = server.users
    await gargoyles.begin(server, ["Hudson", "Elisa"])
    (safe,) = risks(await red.slash("turn"))
    assert "End turn" in safe
    assert safe.endswith("is low.")

    def expose(world):
        world["figures"]["hudson"].update(square=[6, 7], life=1)

    gargoyles.edit_world(server, expose)
    exposed = risks(await red.slash("turn"))
    ending = next(line for line in exposed if "End turn" in line)
    assert (
        "the villains' turn comes next: the risk that a hero falls, most likely Hudson," in ending
    )

    await blue.choose(await blue.slash("orders"), "Never: Reaction cards when a hero is attacked")
    assert risks(await red.slash("turn")) == exposed


async def test_only_the_activation_before_the_consuls_turn_has_a_risk(server):
    (red, blue, _), first = await dungeon.enter(server)
    assert risks(first) == []

    await red.pick(first, END)

    assert len(risks(await blue.open_panel())) == 1
