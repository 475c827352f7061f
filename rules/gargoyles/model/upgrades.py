"""Bringing what was saved in an earlier format up to the present one."""

from typing import Any

from rules.core.engine.formats import Part

_OWN_TARGETS = {"challenges", "sweeps"}
_SWEEP_STEPS = {"Sweep", "SweepAt"}


def _without_own_targets(data: Any) -> Any:
    if isinstance(data, list):
        return [*map(_without_own_targets, data)]
    if isinstance(data, dict):  # An entry of a pack may have such a word as its id.
        flags = {key for key in _OWN_TARGETS if isinstance(data.get(key), bool)}
        return {key: _without_own_targets(value) for key, value in data.items() if key not in flags}
    return data


def target_the_nearest(part: Part, data: Any) -> Any:
    """Format 1 let a villain card pick the hero with the most life, or attack each in range.

    Such a card keeps its numbers, and attacks the nearest hero (GA-64). An attack that is under
    way is finished, and the further ones of its card are dropped.
    """
    if part is Part.RECORDS:
        return data
    if part is Part.STATE:
        data["agenda"] = [step for step in data["agenda"] if step["type"] not in _SWEEP_STEPS]
    return _without_own_targets(data)
