"""What the coming Consul turn could do to the Heroes."""

from collections.abc import Mapping

from rules.core.engine.zones import Zone
from rules.core.forecast.danger import Threat
from rules.dungeon.model.bound import Position
from rules.dungeon.model.events import ConsulBegan
from rules.dungeon.model.lookups import board_of, rank
from rules.dungeon.model.map.routes import Reach
from rules.dungeon.model.map.squares import base, each, union
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.picks import END
from rules.dungeon.model.stats import CachedPosition, hearts_left, stats
from rules.dungeon.model.terms import Deck, Rank, Status
from rules.dungeon.model.world import Piece, World
from rules.dungeon.play.combat.placing import obstacles, room
from rules.dungeon.play.consul.turn import find_disturbed
from rules.dungeon.play.heroes.activation import Act
from rules.dungeon.play.sharing import LateShare
from rules.dungeon.play.turns import ChoosePair


class ConsulThreat(Threat[World, Pack]):
    opens_with = ConsulBegan
    heroes_act = Act, ChoosePair, LateShare
    ends_turn = END
    enemies = "monsters"

    def deck(self, position: Position) -> Zone:
        return position.world.piles[Deck.COMMAND].deck

    def health(self, position: Position) -> Mapping[str, int]:
        return {hero.id: hearts_left(position, hero) for hero in position.world.standing}

    def name(self, position: Position, hero: str) -> str:
        return position.pack.name(position.world.models[hero].kind)


def threatened(position: Position) -> int:
    """The squares within one move and the basic range of a disturbed monster that attacks.

    That is what most command cards allow. A few allow a second move, or a special action.
    """
    position, board, found = CachedPosition(position), board_of(position), 0
    for model in map(position.world.models.__getitem__, find_disturbed(position)):
        if model.piece is not Piece.MONSTER or rank(position, model) is Rank.MINION:
            continue
        own, way = stats(position, model), obstacles(position, model)
        steps = 0 if Status.KNOCKDOWN in model.statuses else own.move
        stands = Reach(board, way, model.at, steps).all & room(position, way.gait, model)
        bases = union(base(at, way.gait.size) for at in each(stands | 1 << model.at))
        found |= board.within(bases, own.range, way.gait.flies)
    return found
