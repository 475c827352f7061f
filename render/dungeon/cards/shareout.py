"""The share-out: each Hero's four slots as the draft would leave them, and what is left over."""

from collections.abc import Sequence

from PIL.Image import Image

from render.dungeon import theme
from render.dungeon.cards.signs import crystal_sign, edged, lettering, title
from render.dungeon.theme import CRYSTALS, DEEP, FAINT, HEADING_BOTTOM, MARGIN, RIM, backdrop
from render.kit.boxes import draw_box
from render.kit.colours import GOLD, INK, PAPER, WHITE, mix
from render.kit.page import WIDTH
from render.kit.seats import token
from render.kit.signs import FLAG
from render.kit.sprites import Rect, middle_of, side_by_side, stamp
from render.kit.text import BOLD, PLAIN, Style, label, player_name, two_lines
from rules.core.engine.refusals import Illegal
from rules.dungeon.model.bound import Position
from rules.dungeon.model.terms import Crystal
from rules.dungeon.play.sharing import Fates, Unworn, displaced, items, parse

_GAP, _NAME, _CARD = 12, 60, 140
_ACROSS = len(Crystal)
_BAND = _NAME + _CARD + _GAP
PILES = {Unworn.DISCARD: "To be discarded", Unworn.KEEP: "To stay in the backpack"}


def slot_box(band: int, n: int) -> Rect:
    """The bands are the seats, and then the piles."""
    top = HEADING_BOTTOM + band * _BAND + _NAME
    return side_by_side(_ACROSS, top, _CARD, MARGIN, _GAP)[n]


def _draw_card(
    canvas: Image, position: Position, box: Rect, card: str, *, new: bool, chosen: bool = False
) -> None:
    (left, top, right, bottom), gear = box, position.pack.gear.get(card)
    colour = CRYSTALS[gear.slot] if gear else theme.SPENT
    if chosen:
        draw_box(canvas, (left - 8, top - 8, right + 8, bottom + 8), FLAG, FLAG, RIM)
    draw_box(canvas, box, PAPER if new else mix(colour, DEEP, 0.72), INK if chosen else colour, RIM)
    if gear:
        stamp(canvas, crystal_sign(gear.slot, 44), (left + 32, top + 32))
    emblem = edged(position.pack.entries[card].icon, 42, GOLD if gear and gear.treasure else WHITE)
    stamp(canvas, emblem, ((left + right) / 2 - (14 if new else 0), top + 32))
    if new:
        badge = label("NEW", mix(theme.HEART, INK, 0.3), Style(size=32))
        stamp(canvas, badge, (right - 12, top + 32), "rm")
    lines = two_lines(position.pack.name(card), BOLD, right - left - 20)
    for n, line in enumerate(lines):
        y = top + 96 + 38 * (n - (len(lines) - 1) / 2)
        name = label(line, INK if new else WHITE, BOLD, right - left - 20)
        stamp(canvas, name, ((left + right) / 2, y))


def _draw_hero(
    canvas: Image, position: Position, seat: int, name: str, given: dict[str, str], focus: str
) -> None:
    pack, hero = position.pack, position.world.heroes[seat]
    y = slot_box(seat, 0)[1] - _NAME / 2 - 2
    lost = dict.fromkeys(old for card in given.values() for old in displaced(position, seat, card))
    notes = [f"gets {pack.name(card)}" for card in given.values() if card not in pack.gear]
    if lost:
        notes.append(f"loses {', '.join(map(pack.name, lost))}")
    note = "; ".join(notes) or (pack.name(hero.kind) if position.world.hero(seat) else "Destroyed")
    stamp(canvas, token(seat, 54, pack.models[hero.kind].icon), (MARGIN, y), "lm")
    stamp(canvas, label(name, WHITE, Style(size=40), 320), (MARGIN + 64, y), "lm")
    stamp(canvas, label(note, GOLD if notes else FAINT, PLAIN, 630), (WIDTH - MARGIN, y), "rm")
    coming = {pack.gear[card].slot: item for item, card in given.items() if card in pack.gear}
    for n, slot in enumerate(Crystal):
        box, worn = slot_box(seat, n), hero.gear.get(slot)
        if item := coming.get(slot):
            _draw_card(canvas, position, box, given[item], new=True, chosen=item == focus)
        elif worn and worn not in lost:
            _draw_card(canvas, position, box, worn, new=False)
        else:
            draw_box(canvas, box, DEEP, mix(CRYSTALS[slot], DEEP, 0.6), RIM)
            stamp(canvas, crystal_sign(slot, 44), middle_of(box))


def drafted(position: Position, draft: str) -> tuple[Fates, str]:
    """Each item's fate, and the one being placed. A stale draft counts as the suggestion."""
    try:
        return parse(position, draft)
    except Illegal:
        return parse(position, "")


def _page(bands: int, caption: str) -> Image:
    canvas = backdrop(HEADING_BOTTOM + bands * _BAND - _GAP + MARGIN)
    stamp(canvas, title("Power-Up!", 64, WIDTH), (WIDTH / 2, 58))
    stamp(canvas, lettering(caption, FLAG, 40, WIDTH - 3 * MARGIN), (WIDTH / 2, 120))
    return canvas


def draw_slots(position: Position, names: Sequence[str], caption: str) -> Image:
    """What everyone wears now."""
    canvas = _page(len(position.world.heroes), caption)
    for seat in range(len(position.world.heroes)):
        _draw_hero(canvas, position, seat, player_name(names[seat], seat), {}, "")
    return canvas


def draw_shareout(position: Position, names: Sequence[str], draft: str) -> Image:
    fates, focus = drafted(position, draft)
    cards, seats = items(position), len(position.world.heroes)
    piles = {fate: [item for item in cards if fates[item] == fate] for fate in PILES}
    piles = {fate: pile for fate, pile in piles.items() if pile}
    canvas = _page(seats + len(piles), f"Placing: {position.pack.name(cards[focus])}")
    for seat in range(seats):
        given = {item: card for item, card in cards.items() if fates[item] == seat}
        _draw_hero(canvas, position, seat, player_name(names[seat], seat), given, focus)
    for band, (fate, pile) in enumerate(piles.items(), seats):
        more = f", with {len(pile) - _ACROSS} more" if len(pile) > _ACROSS else ""
        y = slot_box(band, 0)[1] - _NAME / 2 - 2
        stamp(canvas, label(PILES[fate] + more, FAINT, Style(size=40)), (MARGIN, y), "lm")
        shown = pile[:_ACROSS]
        if focus in pile[_ACROSS:]:
            shown[-1] = focus
        for n, item in enumerate(shown):
            box = slot_box(band, n)
            _draw_card(canvas, position, box, cards[item], new=True, chosen=item == focus)
    return canvas
