"""Around a large card: its title above, a tray of tokens beside, and the spoils below."""

from collections.abc import Sequence
from typing import NamedTuple

from render.amulet.cards import signs
from render.amulet.cards.backs import more_card
from render.amulet.cards.cloth import medallion, write
from render.amulet.cards.faces import face_of
from render.amulet.cards.tokens import TokenStyle, lying_flat
from render.amulet.theme import BRASS, DARK, GAP, INNER, LEAF, MARGIN, PLUM, TITLE
from render.kit.boxes import draw_box
from render.kit.colours import GOLD, PAPER, WHITE
from render.kit.page import WIDTH, Canvas
from render.kit.seats import seat_colour
from render.kit.signs import tally
from render.kit.sprites import Rect, Sprite, middle_of, row, stamp
from render.kit.text import BOLD, Style, label, player_name
from rules.amulet.model.abilities import full_health
from rules.amulet.model.bound import Position
from rules.amulet.model.content import Back, Legend, Monster, Quest
from rules.amulet.model.events import Fought
from rules.amulet.text.events import seal_fee, trophy_power
from rules.core.text.grammar import signed

TITLE_BOX: Rect = (MARGIN, MARGIN, WIDTH - MARGIN, 108)
TOP = TITLE_BOX[3] + GAP
TRAY_WIDTH, _BONUS = 262, 44
_NAMED, _TALLEST, _SMALL = 116, 170, 84
"""Heights: the least with room for a name, the most, and the least without."""


def traits(
    entry: Monster | Legend | Quest | Back, size: int, *, worded: bool = True
) -> list[Sprite]:
    """Its level, gem and Power, as far as it has them."""
    style, found = Style(size=size), [signs.gem(face_of(entry).gem, size + 12)]
    if isinstance(entry, Monster | Back) and worded:
        found.insert(0, label(f"Level {'I' * entry.level}", PAPER, style))
    if not isinstance(entry, Quest):
        worth = f"{entry.points} Power" if worded else entry.points
        found.append(tally(signs.power(size), worth, WHITE, size))
    return found


def draw_title(canvas: Canvas, entry: Monster | Legend | Quest, known: Sprite) -> None:
    (left, top, right, bottom), colour = TITLE_BOX, face_of(entry).colour
    y = (top + bottom) / 2
    draw_box(canvas, TITLE_BOX, colour, BRASS)
    stamp(canvas, medallion(entry.icon, 104, colour), (left + 52, y))
    stamp(canvas, known, (right - 20, y), "rm")
    write(canvas, entry.name, (left + 120, y), INNER - 160 - known.width, PAPER, TITLE)


def draw_player(canvas: Canvas, position: Position, seat: int, name: str) -> None:
    """In the title's place: whose things these are, with their health and coins."""
    (left, top, right, bottom), player = TITLE_BOX, position.world.players[seat]
    y, health = (top + bottom) / 2, f"{player.health}/{full_health(position, seat)}"
    draw_box(canvas, TITLE_BOX, DARK, seat_colour(seat))
    stamp(canvas, signs.seat_piece(position, seat, 80), (left + 50, y))
    counts = [tally(signs.heart(48), health, WHITE, 48)]
    counts.append(tally(signs.coin(48), player.coins, WHITE, 48))
    if player.xp:
        counts.append(tally(signs.xp(48), player.xp, WHITE, 48))
    stamp(canvas, held := row(counts, 28), (right - 20, y), "rm")
    title = f"{position.pack.name(player.character)}: {player_name(name, seat)}"
    words = label(title, PAPER, Style(size=48), INNER - 140 - held.width)
    stamp(canvas, words, (left + 100, y), "lm")


def spoils(position: Position, fought: Fought, size: int) -> list[Sprite]:
    """How the fighter's health changed, and the rewards."""
    foe, change = position.pack.foes[fought.monster], fought.health - fought.health_before
    gem = None if fought.any_colour else face_of(foe).gem
    coins = fought.coins + seal_fee(fought)
    gains = (
        (signs.power(size), trophy_power(position, fought), "Power"),
        (signs.coin(size), coins, "coin" if abs(coins) == 1 else "coins"),
        (signs.coin(size), -seal_fee(fought), "for seal"),
        (signs.heart(size), change, "health"),
        (signs.gem(gem, size + 6), fought.gems, "gem" if fought.gems == 1 else "gems"),
    )
    parts = [tally(sign, f"{signed(n)} {unit}", WHITE, size) for sign, n, unit in gains if n]
    if fought.xp:
        parts.append(label(f"{signed(fought.xp)} XP", LEAF, Style(size=size)))
    return parts or [label("Nothing won or lost", WHITE, Style(size=size))]


class TrayItem(NamedTuple):
    style: TokenStyle
    laid: bool = False
    held: bool = False
    coming: bool = False


def _draw_entry(canvas: Canvas, entry: TrayItem, box: Rect, *, named: bool) -> None:
    (left, top, right, bottom), style = box, entry.style
    rim = GOLD if entry.coming else WHITE if entry.held else PLUM
    draw_box(canvas, box, DARK if rim == PLUM else PLUM, rim, 3 if rim == PLUM else 6)
    size = 46 if named else 36
    emblem = medallion(style.icon, size, DARK, style.colour)
    if not named:
        shape = lying_flat(style, right - left - 20, bottom - top - 20, 28)
        stamp(canvas, shape, (right - 8, bottom - 8), "rb")
        stamp(canvas, emblem, (left - 2, top - 2), "lt")
        if entry.laid:
            stamp(canvas, signs.tick(30), (left + 6, bottom - 6), "lb")
        return
    stamp(canvas, emblem, (left + 32, top + 31))
    room = right - left - 72
    if style.bonus:  # On the small shape it is too small to be told.
        stamp(canvas, signs.bonus(style.bonus, _BONUS), (right - 8, top + 30), "rm")
        room -= _BONUS
    write(canvas, style.name, (left + 62, top + 30), room)
    shape = lying_flat(style, right - left - 96, bottom - top - 70, 42)
    stamp(canvas, shape, (right - 12, (top + 50 + bottom) / 2), "rm")
    state = (left + 14, (top + 48 + bottom) / 2)
    if entry.coming:
        stamp(canvas, label("next", GOLD, BOLD, 68), state, "lm")
    elif entry.laid:
        stamp(canvas, signs.tick(40), state, "lm")


def draw_tray(canvas: Canvas, entries: Sequence[TrayItem], area: Rect) -> None:
    """Many go in two columns without names; if even that is too few, the idle ones are counted."""
    left, top, right, bottom = area
    named = len(entries) * _NAMED <= bottom - top
    across, room = (1, len(entries)) if named else (2, (bottom - top) // _SMALL * 2)
    listed = list(entries)
    if len(entries) > room:
        listed = sorted(entries, key=lambda e: (not e.coming, not e.held, not e.laid))[: room - 1]
    lines = -(-min(len(entries), room) // across)
    high, wide = min((bottom - top) // max(lines, 1), _TALLEST), (right - left + 6) // across
    top += (bottom - top - lines * high) // 2

    def box(at: int) -> Rect:
        x, y = left + at % across * wide, top + at // across * high
        return x, y, x + wide - 6, y + high - 6

    for at, entry in enumerate(listed):
        _draw_entry(canvas, entry, box(at), named=named)
    if rest := len(entries) - len(listed):
        stamp(canvas, more_card(rest, (wide - 6, high - 6)), middle_of(box(len(listed))))
