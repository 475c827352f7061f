"""What a beat puts over a figure: the things that it gains or loses, or the monster it meets."""

from collections.abc import Iterable

from render.amulet.cards import signs
from render.amulet.cards.cloth import medallion, pill
from render.amulet.cards.faces import face_of
from render.amulet.theme import DARK, ROSE
from render.kit.colours import PAPER, WHITE
from render.kit.seats import seat_colour
from render.kit.signs import tally
from render.kit.sprites import Sprite
from rules.amulet.model import events as ev
from rules.amulet.model.content import Legend, Monster
from rules.amulet.model.world import World
from rules.core.engine.events import Event
from rules.core.text.grammar import signed

PORTRAIT = 112
_SIZE, _HEIGHT = 38, 44
"""Low enough to go between a location's name and its figures."""
_WIDEST = 184
"""Two fit side by side in a location."""


def _amounts(coins: int = 0, health: int = 0, xp: int = 0, weapons: int = 0) -> list[Sprite]:
    kinds = (signs.coin, coins), (signs.heart, health), (signs.xp, xp), (signs.sword, weapons)
    return [tally(sign(_SIZE), signed(n), DARK, _SIZE) for sign, n in kinds if n]


def _signs(event: Event, *, scored: bool) -> list[Sprite]:
    match event:
        case ev.Changed(_, _, coins, health, xp):
            return _amounts(coins, health, xp)
        case ev.Repaired(_, weapons):
            return _amounts(weapons=len(weapons))
        case ev.Damaged(_, weapons):
            return _amounts(weapons=-len(weapons))
        case ev.Bought(_, _, coins):
            return _amounts(-coins)
        case ev.GemGained(_, gem):
            return [tally(signs.gem(gem, _SIZE), signed(1), DARK, _SIZE)]
        case ev.GemPlaced(points=points) if points and scored:
            return [tally(signs.power(_SIZE), signed(points), DARK, _SIZE)]
    return []


def _trimmed(part: Sprite) -> Sprite:
    top = max(part.height - _HEIGHT, 0) // 2
    return part.crop((0, top, part.width, top + _HEIGHT))


def prize(world: World, events: Iterable[Event], seat: int, *, harm: bool = False) -> Sprite | None:
    """Rimmed in the seat's colour, as another figure may stand on its far side."""
    parts = [sign for event in events for sign in _signs(event, scored=not world.cooperative)]
    parts = [_trimmed(part) for part in parts]
    return pill(parts, ROSE if harm else PAPER, seat_colour(seat), _WIDEST) if parts else None


def portrait(foe: Monster | Legend) -> Sprite:
    """The caption names it."""
    return medallion(foe.icon, PORTRAIT, face_of(foe).colour, WHITE)
