"""What each word and sign on a card, the board or a screen means."""

from rules.core.text.grammar import listed
from rules.kingdom.model.content import Pack
from rules.kingdom.model.terms import CARDS_IN_RING, DAYS, HAND_SIZE, Way
from rules.kingdom.text.cards import SYMBOLS

_KIND = "It scores the number on it once claimed, and some cards and heroes single this kind out."
TERMS = {
    "point": "The most points win. Each claimed card scores the number on it, a coin +1 and a "
    "wound −1. Ties go to more coins, then fewer wounds, then rock-paper-scissors.",
    "coin": "Each scores +1. Nobody loses more than they have. Pictures show a gold disc.",
    "wound": "Each scores −1 and does nothing else: heroes never die. Pictures show a red drop.",
    "heal": "Remove wounds, which wins their points back. With no wounds, it does nothing.",
    "claim": "Take a card out of the ring, to score the number on it. You claim the card that "
    "your move ends on.",
    "ring": f"The circle of tiles that heroes move round. It holds {CARDS_IN_RING} Dungeon cards, "
    "and is filled up again after each turn.",
    "tile": "A place in the ring, for one card or one hero. The picture numbers them only when a "
    "choice names one: clockwise, from 1 at the top.",
    "step": "A move onto the next card. Other heroes and empty tiles are jumped, and take no step.",
    "hero": "Your figure in the ring. Each has an ability of its own, which My hand shows.",
    "day": f"A game has {DAYS}. Each day you are dealt {HAND_SIZE} Action cards, and play one a "
    "turn.",
    "Action card": "A card in your hand. You play one each turn, usually to move.",
    "Dungeon card": "A card in the ring: a Monster, a Treasure, a Trap or Magic.",
    "Monster": f"A red card with a horned badge. Most wound whoever lands on them. {_KIND}",
    "Treasure": f"A yellow card with a gem for its badge. {_KIND}",
    "Trap": f"A dark blue card with a triangle for its badge. Most cost points. {_KIND}",
    "Magic": f"A purple card with a star for its badge. Most have a lasting power. {_KIND}",
    "STOP": "A move that reaches this card ends on it, whatever steps were left.",
    "land": "To end your move on a card. What follows “Land” on a card happens to whoever does.",
    "pass": "To move on past a card or a hero. What follows “Pass” on a card happens to whoever "
    "goes by it.",
    "beside": "What follows “Beside” on a card happens to whoever ends a move next to it, "
    "with no other card or hero in between. A corner of the ring makes no difference.",
    "if yours": "What follows “If yours” on a card works for whoever has claimed it, for as long "
    "as they have it.",
    "daily": "What follows “Daily” on a card happens at the end of each day, to whoever has "
    "claimed it.",
    "rival": "Any other player.",
    "shove": "To put a rival's hero on a card, which they must claim. They pass nothing and do not "
    "land, so only the number on the card counts, and any lasting power.",
    "knock": "To send a hero whom you pass back to the tile where your move began. They claim "
    "nothing there.",
    "trade": "To swap one Action card in your hand for one in a rival's. The rival cannot refuse.",
    "steer": "To choose which way another player's hero moves.",
    "set": "Copies of one card that are worth more together: each scores as many points as you "
    "have copies.",
    "printed value": "The number on a Dungeon card, before any hero or other card changes it.",
    "raised": "Played with 1 added to one of the Action card's numbers, as some heroes may.",
    "rank": "How good an Action card usually is, from 1 (weak) to 5 (strong). Only trades use it.",
    "end bonus": "Points for comparing well with the other players, such as having the most coins. "
    "They are added when the game ends.",
    SYMBOLS[Way.CLOCKWISE]: "Clockwise round the ring. A number after it is how many steps.",
    SYMBOLS[Way.COUNTERCLOCKWISE]: "Counterclockwise round the ring. A number after it is how many "
    "steps.",
}


def glossary(pack: Pack) -> dict[str, str]:
    """With each of the pack's families of cards."""
    families: dict[str, list[str]] = {}
    for card in pack.cards.values():
        if card.family:
            families.setdefault(card.family, []).append(card.name)
    return {
        family: f"A family of Dungeon cards, which some rules count together: {listed(names)}."
        for family, names in families.items()
    } | TERMS
