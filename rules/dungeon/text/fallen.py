"""How a fallen Hero can return."""

from rules.dungeon.model.bound import Position
from rules.dungeon.model.terms import Find, Twist
from rules.dungeon.play.rewards import coins_jammed
from rules.dungeon.text import naming


def has_fallen(position: Position, seat: int) -> bool:
    """In a game that goes on. Before the first round a Hero may merely be unplaced."""
    world = position.world
    return bool(world.round) and world.won is None and not world.hero(seat)


def way_back(position: Position) -> str:
    """The next thing that the party has to do, by SD-121, SD-124 and SD-318."""
    world = position.world
    if world.coins and coins_jammed(position):
        return "A princess coin can revive a Hero once nobody is in the room that blocks coins"
    if world.coins:
        return "The next Hero to take a turn can spend a princess coin to revive a Hero"
    if any(token.find is Find.COIN for token in world.tokens.values()):
        return "To revive a Hero, pick up a princess coin from the map"
    if Twist.LAST_COIN in world.twists:
        return "The last princess coin is spent, so no Hero can return"
    if world.points:
        return "To revive a Hero, destroy a spawning point and pick up its princess coin"
    return "Only a princess coin revives a Hero, and no spawning point is left to drop one"


def fallen_text(position: Position, seat: int) -> str:
    if not has_fallen(position, seat):
        return ""
    return f"Your {naming.hero(position, seat)} has fallen. {way_back(position)}."
