"""Setting up several games alike, so that none gives away anything hidden in another."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.core.engine.chance import Chance
from rules.core.engine.options import complete
from rules.core.engine.runner import Runner
from rules.core.engine.state import Transition
from rules.core.engine.zones import redeal, zones_in
from rules.core.game import AnyGame


def setup_alike(
    game: AnyGame, roles: Sequence[str | None], options: Mapping[str, str], layout: int, seed: int
) -> Transition[Any]:
    """What lies open comes from the shared `layout`. Hands, decks and dice come from `seed`."""
    opening = game.setup(roles, options, layout)
    if dealt := {z.pool for z in zones_in(opening.state.world) if z.seen_by and z.cards}:
        # Dealt afterwards, a hand would disagree with the records of its draws.
        chance = Chance.seeded(layout)
        world, first = game.begin(roles, complete(game.options(), options), chance)
        redeal([zone for zone in zones_in(world) if zone.pool in dealt], Chance.seeded(seed, 0))
        runner = Runner(game, game.codec.new(world, chance), {})
        runner.then(first)
        runner.advance()
        opening = runner.transition
    states = [opening.state, *(frame.state for frame in opening.frames)]
    for state in {id(state): state for state in states}.values():
        state.chance = Chance.seeded(seed, 1)
        redeal(state.world, state.chance)
    return opening
