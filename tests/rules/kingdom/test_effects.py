"""What keeps a new kind of effect, power or action from being half added."""

from typing import get_args

import pytest

from rules.kingdom.model import actions, effects, powers


def kinds(base):
    return {leaf for kind in base.__subclasses__() for leaf in kinds(kind) or {kind}}


@pytest.mark.parametrize(
    ("base", "union"),
    [
        (effects.Effect, effects.AnyEffect),
        (actions.Action, actions.AnyAction),
        (powers.Power, powers.AnyPower),
        (powers.LocationRule, powers.AnyLocationRule),
    ],
    ids=["AnyEffect", "AnyAction", "AnyPower", "AnyLocationRule"],
)
def test_every_kind_is_in_the_union_that_packs_and_mypy_go_by(base, union):
    assert kinds(base) == set(get_args(union))
