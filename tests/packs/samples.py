"""Packs for the tests of uploads and trial games. None relies on a built-in card's numbers."""

from tests.packs.mutants import toml

WYRM = "**Wyrm** @everyone <#1> {0}'; --"
"""A name that would format, ping or break a query if it were taken as anything but text."""


def kingdom(cards, actions=None):
    """The only dungeon, Cellar, is dealt from just these cards."""
    step = {"name": "Step", "does": {"deed": "move", "count": 1}, "arrows": ["left", "right"]}
    actions = {"step": step} | (actions or {})
    heroes = {key: {"name": key.title()} for key in ("ann", "ben", "cat", "dev")}
    cellar = {"name": "Cellar", "story": "# Damp", "locations": [], "heroes": list(heroes)}
    return toml(
        {
            "pack": {"whole": True},
            "dungeons": {"cellar": cellar | {"cards": ["rooms"], "actions": "moves"}},
            "locations": {},
            "heroes": heroes,
            "actions": actions,
            "cards": cards,
            "decks": {"rooms": dict.fromkeys(cards, 20), "moves": dict.fromkeys(actions, 20)},
        }
    )


CELLAR = kingdom({"wyrm": {"name": WYRM, "kind": "monster", "value": 77}})

_TOLL = {"on": ["pass"], "do": [{"effect": "gain-coins", "count": 1}] * 6}
STORMY = kingdom(
    {"toll": {"name": "Toll", "kind": "trap", "value": 1, "abilities": [_TOLL]}},
    {"storm": {"name": "Storm", "does": {"deed": "move", "count": 20}, "arrows": ["left"]}},
)
FEW_STEPS = 80
"""A step limit that only playing Storm exceeds. No known pack reaches the real one."""

LIFELESS = """
pack.remove = [
    "scenarios.temptation.life.demona",
    "scenarios.reawakening", "scenarios.information", "scenarios.battle",
]
enemies.demona.villain = false
"""
"""For Gargoyles. It loads, but the scenario's goal needs the life that it takes away."""
