"""Every game, by id."""

from rules.amulet.game import Amulet
from rules.core.game import AnyGame
from rules.dungeon.game import Dungeon
from rules.gargoyles.game import Gargoyles
from rules.kingdom.game import Kingdom

GAMES: dict[str, type[AnyGame]] = {
    Kingdom.id: Kingdom,
    Gargoyles.id: Gargoyles,
    Amulet.id: Amulet,
    Dungeon.id: Dungeon,
}
