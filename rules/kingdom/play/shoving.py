"""Moving rivals about. None of it is a move of theirs, so nothing stops them or fires (AK-R26)."""

from rules.kingdom.model.bound import Run
from rules.kingdom.model.events import FoundNone, Shoved, Switched
from rules.kingdom.model.terms import Kind, Way
from rules.kingdom.model.world import Shift
from rules.kingdom.play.claiming import Claim


def switch(run: Run, seat: int, rival: int) -> None:
    hero, other = run.world.heroes[seat], run.world.heroes[rival]
    hero.tile, other.tile = other.tile, hero.tile
    run.emit(Switched(seat, rival, hero.on_tile))


def send(run: Run, seat: int, rival: int, tile: int, way: Way) -> None:
    world, placed = run.world, run.world.ring[tile]
    if world.trail:
        world.trail.shift = Shift(rival, world.heroes[rival].on_tile, tile, way)
    world.heroes[rival].tile = tile
    run.emit(Shoved(seat, rival, tile, way, placed.card if placed else None))


def shove(run: Run, seat: int, rival: int, way: Way, kind: Kind | None) -> None:
    """Onto the first card, or the first of a kind, which the rival claims without landing."""
    tiles = run.world.tiles_from(run.world.heroes[rival].on_tile)
    for tile in tiles[:: way.step]:
        placed = run.world.ring[tile]
        if placed and kind in (None, run.pack.cards[placed.card].kind):
            send(run, seat, rival, tile, way)
            run.then(Claim(rival, placed.number))
            return
    run.emit(FoundNone(seat, kind, run.cause.source))
