"""How long Amulet's exact solver takes on the fights with the most to choose from.

The fighter has unlocked the whole tree, has every weapon ready, and holds all nine spells of a
five-player game with Agility and Resourcefulness, while everyone else's weapons are damaged and so
can be borrowed. The times are cold: nothing solved before is remembered.
"""

import sys
import time
from collections.abc import Iterator
from itertools import combinations
from random import Random
from statistics import median
from typing import Annotated

import typer

from rules.amulet.game import Amulet
from rules.amulet.model import shapes
from rules.amulet.model.terms import MOST_PLAYERS, WEAPONS_PER_FIGHT, Ability, Phase, Place, Wear
from rules.amulet.play.locations.engaging import Attack, fight_for
from rules.amulet.play.puzzle import advice
from rules.amulet.play.puzzle.tokens import Puzzle, fight_puzzle
from rules.core.engine.steps import Position

TARGET = 1.0


def hardest_fights(random: Random, every: bool) -> Iterator[tuple[str, Puzzle]]:
    """Each character against each card: with every choice of weapons, or one at random."""
    game = Amulet.builtin()
    pack = game.pack
    for foe in pack.foes:
        for seat, character in enumerate(pack.characters):
            roles = list(pack.characters)[:MOST_PLAYERS]
            world = game.setup(roles, {}, random.getrandbits(32)).state.world
            for player in world.players:
                player.weapons = dict.fromkeys(pack.arsenal(player.character), Wear.DAMAGED)
            world.phase = Phase.EVENING
            own = world.players[seat]
            own.weapons = dict.fromkeys(own.weapons, Wear.READY)
            own.tiles, own.spells = list(pack.characters[character].tiles), world.spells
            own.potions = list(pack.potions)
            third = any(pack.tiles[tile].power is Ability.THIRD_WEAPON for tile in own.tiles)
            weapon_count = WEAPONS_PER_FIGHT + 1 if third else WEAPONS_PER_FIGHT
            choices = list(combinations(own.weapons, weapon_count))
            place = Place.DUNGEON if foe in pack.legends else Place.LAIR
            for weapons in choices if every else [random.choice(choices)]:
                fight = fight_for(Position(world, pack), seat, Attack(place, foe, weapons))
                label = f"{character} with {', '.join(weapons)} against {foe}"
                yield label, fight_puzzle(Position(world, pack), seat, fight)


def main(every: Annotated[bool, typer.Option(help="Every choice of weapons.")] = False) -> None:
    times = []
    for label, puzzle in hardest_fights(Random(0), every):
        for aim in advice.Aim:
            advice.solved.cache_clear()
            shapes.fits.cache_clear()
            started = time.process_time()
            advice.best(puzzle, aim)
            times.append((time.process_time() - started, f"{label}, for {aim}"))
    slowest, label = max(times)
    print(
        f"Amulet solver, {len(times)} layouts: median {1000 * median(t for t, _ in times):.0f} ms"
    )
    print(f"slowest {1000 * slowest:.0f} ms (target {1000 * TARGET:.0f}): {label}")
    sys.exit(slowest > TARGET)


if __name__ == "__main__":
    typer.run(main)
