"""What a beat puts beside a figure: the things that it gains or loses, or the monster it meets."""

from collections.abc import Iterable

from render.amulet.cards import signs
from render.amulet.cards.cloth import medallion, pill
from render.amulet.cards.faces import face_of
from render.amulet.cards.tokens import lying_flat, style_of
from render.amulet.theme import BLOOD, DARK, PLUM
from render.kit.colours import PAPER, WHITE
from render.kit.seats import seat_colour
from render.kit.signs import tally
from render.kit.sprites import Sprite
from rules.amulet.model import events as ev
from rules.amulet.model.content import Legend, Monster
from rules.amulet.model.pack import Pack
from rules.core.engine.events import Event
from rules.core.text.grammar import signed

PORTRAIT = 112
_SIZE = 44
_WIDEST = 184
"""From a figure to the locations on the other bank."""


def _amounts(coins: int = 0, health: int = 0, xp: int = 0, weapons: int = 0) -> list[Sprite]:
    kinds = (signs.coin, coins), (signs.heart, health), (signs.xp, xp), (signs.sword, weapons)
    return [tally(sign(_SIZE), signed(n), WHITE, _SIZE) for sign, n in kinds if n]


def _item(pack: Pack, key: str) -> Sprite:
    if key in pack.potions:
        return signs.bottle(pack.potions[key], _SIZE + 16, PAPER)
    return lying_flat(style_of(pack, key), 120, 72, 30)


def _signs(pack: Pack, event: Event) -> list[Sprite]:
    match event:
        case ev.Changed(_, _, coins, health, xp):
            return _amounts(coins, health, xp)
        case ev.Repaired(_, weapons):
            return _amounts(weapons=len(weapons))
        case ev.Damaged(_, weapons):
            return _amounts(weapons=-len(weapons))
        case ev.Bought(_, items):
            return [_item(pack, item) for item in items]
        case ev.Drank(_, potion):
            return [_item(pack, potion)]
        case ev.GemGained(_, gem) | ev.GemPlaced(_, gem):
            return [signs.gem(gem, _SIZE + 8)]
        case ev.Studied(_, tile):
            return [medallion(pack.tiles[tile].icon, _SIZE + 16, PLUM)]
        case ev.OathKept():
            return [signs.oath(_SIZE + 8)]
    return []


def prize(pack: Pack, events: Iterable[Event], seat: int, *, harm: bool = False) -> Sprite | None:
    """Rimmed in the seat's colour, as another figure may stand on its far side."""
    parts = [sign for event in events for sign in _signs(pack, event)]
    return pill(parts, BLOOD if harm else DARK, seat_colour(seat), _WIDEST) if parts else None


def portrait(foe: Monster | Legend) -> Sprite:
    """The caption names it."""
    return medallion(foe.icon, PORTRAIT, face_of(foe).colour, WHITE)
