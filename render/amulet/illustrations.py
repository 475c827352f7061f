"""What a card has on it that words cannot say: its grid, its shape or its Amulet."""

from render.amulet.cards import grid
from render.amulet.pendant import pendant
from render.amulet.tokens import look_of, solid
from render.kit.sprites import Sprite
from rules.amulet.content import Character, Grid, Monster, Pack, Quest, Token


def illustration(pack: Pack, key: str) -> Sprite | None:
    match entry := pack.entries[key]:
        case Monster() | Quest():
            return grid(entry.card, 260, entry.gem)
        case Grid():
            return grid(entry.card, 260)
        case Token():
            look = look_of(pack, key)
            return solid(look.shape, 52, look.colour, look.bonus)
        case Character():
            whole = pendant(entry.amulet, 560)
            return whole.crop(whole.getbbox())
    return None
