"""What a player picks among: monsters to fight, wares to buy, or characters to draft."""

from collections.abc import Mapping, Sequence

from PIL import Image

from render.amulet.cards import signs
from render.amulet.cards.backs import legend_card
from render.amulet.cards.cloth import (
    caption,
    cloth,
    height_of,
    line_up,
    medallion,
    rows_of,
    spread_out,
    write,
)
from render.amulet.cards.faces import BORDER, RIM, Mat, draw_card, face_of
from render.amulet.cards.pad import Sheet, draw_carried, draw_tag, draw_tile
from render.amulet.cards.surround import traits
from render.amulet.cards.tokens import lying_flat, style_of
from render.amulet.theme import DARK, GAP, HEADING, MARGIN, PLUM
from render.kit.boxes import draw_box
from render.kit.colours import GOLD, PAPER
from render.kit.page import Canvas, finished
from render.kit.signs import flag, tally
from render.kit.sprites import Rect, Sprite, middle_of, stamp
from render.kit.text import BOLD, label
from rules.amulet.model.content import Monster, Potion, Spell
from rules.amulet.model.pack import Pack
from rules.amulet.model.terms import Place, Wear
from rules.amulet.play.locations.engaging import Attack, visible_side
from rules.amulet.play.locations.markets import discount
from rules.amulet.play.puzzle.tokens import ally_for
from rules.core.engine.choices import Choice

_TOP, _HIGH = 84, 140
"""Of the characters' rows."""


def _draw_foe(canvas: Canvas, pack: Pack, title: str, foe: str, box: Rect, letters: str) -> None:
    left, top, right, bottom = box
    draw_box(canvas, box, DARK, PLUM)
    x, entry = (left + right) / 2, visible_side(pack, foe)
    words = f"{title}:" if letters else title
    flags = [flag(letter, (44, 50)) for letter in letters]
    name = label(words, PAPER, BOLD, right - left - 24)
    line_up(canvas, [name, *flags], (x, top + 32), 10, right - left - 16)
    if entry is None:
        high = bottom - top - 84
        stamp(canvas, legend_card(None, (high * 2 // 3, high)), (x, middle_of(box)[1] + 24))
        return
    area = left + BORDER + 8, top + 60 + BORDER, right - RIM - 8, bottom - RIM - 70
    draw_card(canvas, Mat.within(area, face_of(entry), (), most=96))
    line_up(
        canvas, traits(entry, 42, worded=right - left > 400), (x, bottom - 36), 20, right - left
    )


def foe_boxes(
    sheet: Sheet, attacks: Sequence[Attack]
) -> tuple[dict[tuple[Place, str], Rect], dict[str, Rect]]:
    """Of the monsters, and of the tokens to bring."""
    position, foes = sheet.position, dict.fromkeys((attack.place, attack.foe) for attack in attacks)
    allies = (ally_for(position, sheet.seat, place, position.world.phase) for place, _ in foes)
    items = [*sheet.player.having(Wear.READY), *filter(None, dict.fromkeys(allies))]
    across, high = (2, 540) if len(foes) <= 2 else (3, 430) if len(foes) in (3, 5, 6) else (4, 350)
    cards = sheet.boxes(foes, across, high)
    sheet.caption("Ready to fight" if items else "No weapon is ready")
    return cards, sheet.boxes(items, 3 if len(items) in (3, 5, 6) else 4, 170)


def draw_foes(sheet: Sheet, attacks: Sequence[Attack], tags: Mapping[Choice, str]) -> Image.Image:
    """The monsters as far as they can be seen. Letters tell them apart, so a lone one has none."""
    pack, (cards, tiles) = sheet.position.pack, foe_boxes(sheet, attacks)
    carried, canvas = sheet.carried(), sheet.lay()
    one_place = len({place for place, _ in cards}) == 1
    for (place, foe), box in cards.items():
        own = (tags.get(a, "") for a in attacks if (a.place, a.foe) == (place, foe))
        letters = "".join(own) if len(cards) > 1 else ""
        title = pack.name(foe if foe in pack.foes else place)
        if one_place and foe in pack.backs:
            title = "Choices" if letters else "Face-down monster"
        _draw_foe(canvas, pack, title, foe, box, letters)
    for item, box in tiles.items():
        draw_tile(canvas, style_of(pack, item), box)
    draw_carried(canvas, sheet, carried)
    return finished(canvas)


def _draw_ware(
    canvas: Canvas,
    ware: Potion | Monster,
    box: Rect,
    look: Sprite,
    price: Sprite | None = None,
) -> None:
    left, top, right, bottom = box
    x, y = (left + right) / 2, (top + 50 + bottom) / 2
    draw_box(canvas, box, DARK, PLUM)
    write(canvas, ware.name, (left + 16, top + 31), right - left - 82)
    stamp(canvas, look, (x + 10, y))
    if price:
        stamp(canvas, price, (left + 14, y), "lm")
    if ware.gem:
        stamp(canvas, signs.gem(ware.gem, 64), (right - 16, y), "rm")


def draw_market(sheet: Sheet, place: Place, tags: Mapping[str, str]) -> Image.Image:
    """`tags` are the letters for buying one thing alone."""
    world, pack = sheet.position.world, sheet.position.pack
    wares: dict[str, Spell | Potion] = {**pack.spells, **pack.potions}
    stock = set(world.spells if place is Place.SHOP else world.potions)
    off = discount(sheet.position, sheet.seat, place)
    sheet.caption(f"{pack.name(place)}: {off} off the total" if off else pack.name(place))
    shelves = sheet.boxes(sorted(stock, key=lambda key: (wares[key].price, key)), 3, 200)
    if sheet.player.spells or sheet.player.potions:
        sheet.caption("You carry")
    carried, canvas = sheet.carried(), sheet.lay()
    for key, box in shelves.items():
        price = tally(signs.coin(48), (ware := wares[key]).price, GOLD, 48)
        if isinstance(ware, Potion):
            _draw_ware(canvas, ware, box, signs.bottle(ware, 112), price)
        else:
            draw_tile(canvas, style_of(pack, key), box, price)
        draw_tag(canvas, tags.get(key), box)
    draw_carried(canvas, sheet, carried)
    return finished(canvas)


def draw_offerings(sheet: Sheet, tags: Mapping[str, str]) -> Image.Image:
    """`tags` holds each spell, potion or trophy that could pay for an Oath, with its letter."""
    pack = sheet.position.pack
    sheet.caption("Give one up for your Oath")
    boxes, canvas = sheet.boxes(tags, 3, 200), sheet.lay()
    for key, box in boxes.items():
        if key in pack.spells:
            draw_tile(canvas, style_of(pack, key), box)
        elif monster := pack.monsters.get(key):
            face = medallion(monster.icon, 112, face_of(monster).colour, PAPER)
            _draw_ware(canvas, monster, box, face)
        else:
            _draw_ware(canvas, pack.potions[key], box, signs.bottle(pack.potions[key], 112))
        draw_tag(canvas, tags[key], box)
    return finished(canvas)


def draw_roster(pack: Pack, tags: Mapping[str, str]) -> Image.Image:
    """`tags` holds each character to show, with its letter if it has one."""
    canvas = cloth(_TOP + height_of(len(tags), 1, _HIGH) - GAP + MARGIN)
    caption(canvas, "Heroes to pick from", _TOP // 2 + 2)
    for (key, tag), box in zip(tags.items(), rows_of(len(tags), 1, _TOP, _HIGH), strict=True):
        (left, top, right, _), character = box, pack.characters[key]
        draw_box(canvas, box, DARK, PLUM)
        stamp(canvas, medallion(character.icon, 112, PLUM), (left + 74, top + 70))
        stamp(canvas, label(character.name, PAPER, HEADING, 190), (left + 144, top + 44), "lm")
        stamp(canvas, tally(signs.heart(), character.health), (left + 144, top + 96), "lm")
        shapes = [lying_flat(style_of(pack, w), 168, 120, 42) for w in character.weapons]
        spread_out(canvas, shapes, ((left + 340 + right) / 2 - 8, top + 70), right - left - 360)
        if tag:
            stamp(canvas, flag(tag, (52, 52)), (left + 6, top + 6), "lt")
    return canvas
