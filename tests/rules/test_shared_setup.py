"""Games that are set up alike share what lies open, and nothing that is hidden or yet to come."""

import pytest

from rules.catalogue import GAMES
from rules.core.engine.zones import zones_in
from rules.core.shared_setup import setup_alike
from tests.toy.game import Toy

COOPERATIVE = [
    (GAMES["gargoyles"], {"seating": "joined"}),
    (GAMES["amulet"], {"mode": "cooperative", "seating": "joined"}),
    (GAMES["dungeon"], {}),
    (Toy, {}),
]


@pytest.mark.parametrize(("kind", "options"), COOPERATIVE)
def test_only_what_a_spectator_sees_is_shared(kind, options):
    game = kind.builtin()
    openings = [setup_alike(game, [None] * 3, options, 7, seed) for seed in range(6)]
    states = [opening.state for opening in openings]
    plain = game.setup([None] * 3, options, 7).state

    assert all(game.view(state, None) == game.view(plain, None) for state in states)
    assert len({state.chance.key for state in [plain, *states]}) == 7
    for zones in zip(*(zones_in(state.world) for state in states), strict=True):
        if len(set(zones[0].cards)) > 2 or (zones[0].seen_by and zones[0].cards):
            assert len({tuple(zone.cards) for zone in zones}) > 1, zones[0].pool
    frames = [frame for opening in openings for frame in opening.frames]
    assert plain.chance.key not in {frame.state.chance.key for frame in frames}


def test_another_layout_is_another_dungeon():
    game = GAMES["dungeon"].builtin()
    one, other = (setup_alike(game, [None] * 3, {}, layout, 0).state for layout in (1, 2))
    assert game.view(one, None) != game.view(other, None)
