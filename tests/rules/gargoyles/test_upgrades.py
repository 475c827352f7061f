"""Format 1, in which a villain card could choose its own targets."""

import json

import msgspec
import pytest

from rules.core.engine.formats import Part, upgraded
from rules.core.packs.faults import PackError
from rules.gargoyles.game import Gargoyles
from rules.gargoyles.model.pack import Pack
from tests.rules.gargoyles.given import Match, asking, given
from tests.rules.gargoyles.small_pack import SMALL, altered

FLAGS = {"challenges": True, "sweeps": True}


def as_json(value):
    return json.loads(msgspec.json.encode(value))


def from_format_1(part, data):
    return upgraded(Gargoyles, part, 1, msgspec.json.encode(data))


def test_a_stored_pack_loses_the_flags_and_nothing_else():
    today = altered("calm", "sweeps").pack
    stored = as_json(today)
    stored["villain_cards"]["beam"]["do"][0] |= FLAGS
    stored["scenarios"]["reawakening"]["day"][0] |= FLAGS
    assert msgspec.json.decode(from_format_1(Part.PACK, stored), type=Pack) == today


def test_a_game_saved_in_a_sweep_finishes_that_attack_and_the_rest_of_the_card():
    game = given(
        "ann:D4 bob:D5:9 xanatos:E4:5",
        villains="plot",
        hands={"ann": "guard"},
        orders=asking("defend", "ann"),
    ).play("end")
    stored = as_json(game.state)
    kinds = [step["type"] for step in stored["agenda"]]
    sweep = {"figure": "xanatos", "mission": {"strength": 1, **FLAGS}}
    later = [{"type": "Sweep", **sweep}, {"type": "SweepAt", "target": "bob", **sweep}]
    stored["agenda"][kinds.index("Aftermath") : kinds.index("Aftermath")] = later

    state = SMALL.codec.load(from_format_1(Part.STATE, stored))

    assert state == game.state
    resumed = Match(SMALL, state, []).play("guard")
    assert (len(resumed.rolls), resumed.life("xanatos")) == (1, 7)


@pytest.mark.parametrize("flag", FLAGS)
def test_a_new_pack_cannot_have_them(flag):
    with pytest.raises(PackError, match=flag):
        altered("move = 3, strength = 3 }", f"move = 3, strength = 3, {flag} = true }}")
