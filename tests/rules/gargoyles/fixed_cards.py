"""The built-in game, with the numbers that tests of its words count on kept from tuning."""

from rules.core.packs.changes import with_changes
from rules.gargoyles.game import Gargoyles

_JET = {"deed": "villain", "figure": "xanatos", "move": 4, "strength": 5}
_CARDS = {"jet-assault": {"do": [{**_JET, "special": [{"does": "blast", "count": 2}]}]}}
FIXED = Gargoyles(with_changes(Gargoyles.builtin().pack, {"villain_cards": _CARDS}))
