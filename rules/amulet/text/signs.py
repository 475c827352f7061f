"""Small phrases, and shapes and cards as text."""

from collections.abc import Iterable, Sequence

from rules.amulet.content import Back, Pack
from rules.amulet.puzzle.shapes import EDGE, GUARD, PLAIN, Card, Shape, bit, squares_in
from rules.amulet.terms import Bonus, Gem, Place
from rules.amulet.world import SEAL, Goods
from rules.core.geometry.grid import Square
from rules.core.text.grammar import count, listed

GEMS = {Gem.RED: "🔴", Gem.BLUE: "🔵", Gem.GREEN: "🟢", Gem.YELLOW: "🟡", Gem.BLACK: "⚫"}
BONUSES = {
    Bonus.COIN: "+1 coin",
    Bonus.XP: "+1 XP",
    Bonus.HEART: "+1 health",
    Bonus.GEM: "wins the gem",
}
CELLS = {PLAIN: "■", GUARD: "□", EDGE: "◆"}
COVERED = "🟦"
KEY = "🎯 weak spot, 🩸 1 wound, 💥 2 wounds, 🪙 coin, 💎 gem, 🛡️ shield"


def gem(colour: Gem) -> str:
    return f"{GEMS[colour]} {colour} gem"


def level(number: int) -> str:
    return f"level {'I' * number}"


def back(shown: Back) -> str:
    return f"{level(shown.level)} {GEMS[shown.gem]} {shown.gem}, {shown.points} Power"


def foe(pack: Pack, key: str) -> str:
    """A monster as far as it is known."""
    if key in pack.backs:
        return f"a monster ({back(pack.backs[key])})"
    return "the legend" if key == Place.DUNGEON else f"the {pack.name(key)}"


def name(pack: Pack, key: str) -> str:
    return "Seal" if key == SEAL else pack.name(key)


def names_of(pack: Pack, keys: Iterable[str]) -> str:
    return listed([name(pack, key) for key in keys])


def goods(pack: Pack, held: Goods) -> str:
    parts = [count(held.coins, "coin")] * bool(held.coins) + [f"a {gem(g)}" for g in held.gems]
    return listed([*parts, *map(pack.name, held.items)]) or "nothing"


def outline(shape: Shape) -> str:
    """Row by row: ■■■/·■·."""
    cells, (width, height) = dict(shape), (max(s[axis] for s, _ in shape) + 1 for axis in (0, 1))
    rows = (
        "".join(CELLS.get(cells.get(Square(x, y), ""), "·") for x in range(width))
        for y in range(height)
    )
    return "/".join(rows)


def traits(shape: Shape, bonus: Bonus | None) -> str:
    signs = [sign for _, sign in shape]
    parts = [f"{outline(shape)}", *([BONUSES[bonus]] if bonus else [])]
    parts += ["□ not on a weak spot"] * (GUARD in signs) + ["◆ on the border"] * (EDGE in signs)
    return ", ".join(parts)


def _kinds(card: Card) -> Sequence[tuple[int, str, str]]:
    return (
        (card.weak, "🎯", "weak spot"),
        (card.single, "🩸", "1 wound"),
        (card.double, "💥", "2 wounds"),
        (card.coins, "🪙", "coin"),
        (card.gem, "💎", "gem"),
        (card.shields, "🛡️", "shield"),
    )


def square(card: Card, at: Square) -> str:
    kinds = (f"{sign} {word}" for mask, sign, word in _kinds(card) if mask & bit(at))
    return f"{at.name} {next(kinds, 'blank')}"


def drawn(card: Card, covered: int = 0) -> list[str]:
    """The card in emoji, column A and row 1 first."""

    def sign(at: int) -> str:
        signs = (sign for mask, sign, _ in _kinds(card) if mask & at)
        return COVERED if covered & at else next(signs, "▫️")

    return ["".join(sign(bit((x, y))) for x in range(card.width)) for y in range(card.height)]


def squares(card: Card, mask: int) -> str:
    return " ".join(at.name for at in card.squares if mask & bit(at))


def overhang(card: Card, mask: int) -> str:
    off = list(squares_in(mask & ~card.area))
    sides = {
        "left": any(x < 0 for x, _ in off),
        "right": any(x >= card.width for x, _ in off),
        "top": any(y < 0 for _, y in off),
        "bottom": any(y >= card.height for _, y in off),
    }
    return f", {len(off)} off the {' '.join(s for s in sides if sides[s])}" if off else ""
