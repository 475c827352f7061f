"""Each game's painter, by the game's id."""

from render.amulet.painter import AmuletPainter
from render.dungeon.painter import DungeonPainter
from render.gargoyles.painter import GargoylesPainter
from render.kingdom.painter import KingdomPainter
from render.kit.painter import AnyPainter

PAINTERS: dict[str, type[AnyPainter]] = {
    "kingdom": KingdomPainter,
    "gargoyles": GargoylesPainter,
    "amulet": AmuletPainter,
    "dungeon": DungeonPainter,
}
