"""A card in plain words, square by square, for those who cannot see its picture."""

from collections.abc import Iterable

from rules.amulet.model import shapes
from rules.amulet.model.pack import Pack
from rules.amulet.model.shapes import Card
from rules.amulet.model.world import Laid
from rules.amulet.play.puzzle.tokens import squares_under
from rules.amulet.text import symbols
from rules.amulet.text.events import token_name
from rules.core.text.grammar import capital


def card_in_words(pack: Pack, card: Card, laid: Iterable[Laid]) -> str:
    """Blank squares are left out."""
    corner = card.squares[-1].name
    parts = [f"Columns A to {corner[0]} from the left, rows 1 to {card.height} from the top."]
    covered = 0
    for token in laid:
        covered |= (mask := squares_under(pack, [token]))
        parts.append(
            f"{capital(token_name(pack, token.item))} covers {symbols.squares(card, mask)}."
        )
    open_spots = symbols.squares(card, card.weak & ~covered)
    parts.append(f"Open weak spots: {open_spots}." if open_spots else "No weak spot is open.")
    for row in range(card.height):
        marked = [at for at in card.squares if at[1] == row and card.sign_at(at) != shapes.BLANK]
        squares = ", ".join(f"{at.name} {symbols.SQUARES[card.sign_at(at)][1]}" for at in marked)
        parts.append(f"Row {row + 1}: {squares or 'blank'}.")
    return " ".join(parts)
