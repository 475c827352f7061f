"""The game's own reasons for a refusal, in words."""

from string import ascii_uppercase

from rules.core.engine.refusals import Reason
from rules.core.text.grammar import listed
from rules.core.text.refusals import shared_reason
from rules.dungeon.model import refusals
from rules.dungeon.model.map.squares import SIDE
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.refusals import Barred

BARRED = {
    Barred.ALREADY_THERE: "You are already on {square}.",
    Barred.OCCUPIED: "{square} is occupied by {occupant}.",
    Barred.STRUCTURE: "{square} is a solid structure.",
    Barred.CHASM: "{square} is a chasm.",
    Barred.NOT_OFFERED: "{square} is out of reach.",
    Barred.KNOCKED_DOWN: "You are knocked down. Stand up before you go to {square}.",
    Barred.NO_ROOM: "There is no room for your base at {square}.",
    Barred.TOO_FAR: "{square} is out of reach: you have {movement} movement left.",
}


def refusal(pack: Pack, reason: Reason) -> str:
    match reason:
        case refusals.BadDraft.UNREADABLE:
            return "Share out the cards with the menus on your panel."
        case refusals.CurseUnworn(card):
            return f"{pack.name(card)} is Cursed, so someone must wear it."
        case refusals.NoSuchSquare(square, tiles):
            return (
                f"There is no square {square}. Give a tile from 1 to {tiles}, a column up to "
                f"{ascii_uppercase[SIDE - 1]} and a row up to {SIDE}, as in 1F7."
            )
        case refusals.AmbiguousSquare(meanings):
            return f"That could mean {listed(meanings, 'or')}. Say which."
        case refusals.BadSquare(why, square, occupant, movement):
            return BARRED[why].format(square=square, occupant=occupant, movement=movement)
    return shared_reason(reason)
