"""Gems, amounts, shapes and cards as text."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rules.amulet.model import shapes
from rules.amulet.model.bound import Position
from rules.amulet.model.content import Back, Token
from rules.amulet.model.pack import Pack
from rules.amulet.model.shapes import Card, Shape, bit, extent, squares_in
from rules.amulet.model.terms import Bonus, Gem, Letter, Place
from rules.amulet.model.world import Goods
from rules.amulet.play.omens import progress
from rules.amulet.play.puzzle.tokens import PuzzleToken
from rules.core.geometry.grid import Square
from rules.core.text.grammar import count, listed, repeated, signed

GEMS = {Gem.RED: "🔴", Gem.BLUE: "🔵", Gem.GREEN: "🟢", Gem.YELLOW: "🟡", Gem.BLACK: "⚫"}
BONUSES = {
    Bonus.COIN: "+1 coin",
    Bonus.XP: "+1 XP",
    Bonus.HEART: "+1 health",
    Bonus.GEM: "wins a gem",
}
CELLS = {shapes.PLAIN: "■", shapes.GUARD: "□", shapes.EDGE: "◆"}
CELL_NOTES = {shapes.GUARD: "cannot cover a weak spot", shapes.EDGE: "must touch the border"}
FORMS = {
    "a line": ["##", "###", "####"],
    "a block": ["##/##", "###/###"],
    "an L": ["##/#.", "###/#..", "###/..#", "####/#...", "####/...#"],
    "a T": ["###/.#.", "###/.#./.#."],
    "a zigzag": ["##./.##", ".##/##."],
    "a U": ["#.#/###"],
    "a P": ["###/##.", "###/.##"],
}
_FORM_OF = {
    frozenset(dict(shapes.turned(shapes.read_shape(drawing.replace("/", "\n")), turns))): name
    for name, drawings in FORMS.items()
    for drawing in drawings
    for turns in range(4)
}
COVERED = "🟦"
SQUARES = {
    shapes.WEAK: ("🎯", "weak spot"),
    shapes.ONE_WOUND: ("🩸", "1 wound"),
    shapes.TWO_WOUNDS: ("💥", "2 wounds"),
    shapes.COIN: ("🪙", "coin"),
    shapes.GEM: ("💎", "gem"),
    shapes.SHIELD: ("🛡️", "shield"),
    shapes.BLANK: ("▫️", "blank"),
}
COUNTED = {Letter.A: "gem set", Letter.B: "legend", Letter.C: "knockout"}
KEY = ", ".join(" ".join(SQUARES[sign]) for sign in shapes.CARD_SIGNS)


def changes(coins: int = 0, health: int = 0, xp: int = 0, *, sign: bool = True) -> list[str]:
    amounts = ((coins, "coin" if abs(coins) == 1 else "coins"), (health, "health"), (xp, "XP"))
    return [f"{signed(n) if sign else abs(n)} {unit}" for n, unit in amounts if n]


def omen_progress(position: Position, letter: Letter) -> str:
    reached, needed = progress(position, letter)
    return f"{reached} of {count(needed, COUNTED[letter])}"


def gem(colour: Gem) -> str:
    return f"{GEMS[colour]} {colour} gem"


def gems(colours: Sequence[Gem]) -> list[str]:
    return [
        count(n, gem(each)) if n > 1 else f"a {gem(each)}" for each, n in Counter(colours).items()
    ]


def back(shown: Back, face: str = "") -> str:
    """After the monster's name, if its `face` is known."""
    traits = f"level {'I' * shown.level}, {gem(shown.gem)}, {shown.points} Power"
    return f"{face}, {traits}" if face else traits


def foe(pack: Pack, key: str) -> str:
    """A monster as far as it is known."""
    if key in pack.backs:
        return f"a monster ({back(pack.backs[key])})"
    return "the legend" if key == Place.DUNGEON else f"the {pack.name(key)}"


def names_of(pack: Pack, keys: Iterable[str]) -> str:
    return listed([pack.name(key) for key in keys])


def counted(pack: Pack, keys: Sequence[str]) -> list[str]:
    return [repeated(pack.name(key), number) for key, number in Counter(keys).items()]


def goods(pack: Pack, held: Goods) -> str:
    parts = [*changes(held.coins, sign=False), *(f"a {gem(colour)}" for colour in held.gems)]
    return listed([*parts, *map(pack.name, held.items)]) or "nothing"


def outline(shape: Shape) -> str:
    """Row by row: ■■■/·■·."""
    cells, (width, height) = {square: CELLS[sign] for square, sign in shape}, extent(shape)
    rows = ("".join(cells.get(Square(x, y), "·") for x in range(width)) for y in range(height))
    return "/".join(rows)


def form(shape: Shape) -> str:
    """In words: 4 squares in a T."""
    name = _FORM_OF.get(frozenset(dict(shape)))
    return count(len(shape), "square") + (f" in {name}" if name else "")


def traits(token: Token | PuzzleToken) -> str:
    icon = [BONUSES[token.bonus]] if token.bonus else []
    signs = Counter(sign for _, sign in token.shape)
    notes = [
        f"the {signs[sign] if signs[sign] > 1 else 'one'} marked {CELLS[sign]} {note}"
        for sign, note in CELL_NOTES.items()
        if signs[sign]
    ]
    return ", ".join([form(token.shape), *notes, *icon])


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
    return f", off the {listed([s for s in sides if sides[s]])}" if off else ""


def covering(card: Card, mask: int) -> str:
    parts = []
    if weak := (card.weak & mask).bit_count():
        parts.append(f"covers {count(weak, 'weak spot')}")
    if wounds := card.wounds(mask):
        parts.append(f"blocks {count(wounds, 'wound')}")
    coins = changes((card.coins & mask).bit_count(), sign=False)
    if hidden := [*coins, "the gem"] if card.gem & mask else coins:
        parts.append(f"gives up {listed(hidden)}")
    return ", ".join(parts) or "covers nothing that matters"


def square(card: Card, at: Square) -> str:
    sign = card.sign_at(at)
    return f"{at.name} blank" if sign == shapes.BLANK else f"{at.name} {' '.join(SQUARES[sign])}"


def drawn(card: Card, covered: int = 0) -> list[str]:
    """The card in emoji, column A and row 1 first."""

    def emoji(at: tuple[int, int]) -> str:
        return COVERED if covered & bit(at) else SQUARES[card.sign_at(at)][0]

    return ["".join(emoji((x, y)) for x in range(card.width)) for y in range(card.height)]


def labelled(card: Card, covered: int) -> list[str]:
    """Each row is followed by its squares' names, where they cannot push it out of line."""
    ends = zip(card.squares[:: card.width], card.squares[card.width - 1 :: card.width], strict=True)
    rows = zip(drawn(card, covered), ends, strict=True)
    return [f"{row} {first.name}–{last.name}" for row, (first, last) in rows]
