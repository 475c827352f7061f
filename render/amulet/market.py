"""What the Magic Shop and the Monastery have on sale."""

from collections.abc import Mapping

from PIL import Image

from render.amulet import signs
from render.amulet.arsenal import CARRIED_HEIGHT, carried, draw_carried, draw_tile
from render.amulet.cloth import caption
from render.amulet.layout import height_of, rows_of
from render.amulet.pad import CAPTION, TOP, sheet
from render.amulet.palette import DARK, HEART, MIST, PLUM
from render.amulet.tokens import look_of
from render.kit.colours import GOLD, PAPER
from render.kit.flags import flag
from render.kit.layout import Rect
from render.kit.signs import tally
from render.kit.slabs import slab
from render.kit.sprites import Sprite, stamp
from render.kit.text import BOLD, label
from rules.amulet.content import Potion, Spell
from rules.amulet.markets import discount
from rules.amulet.terms import Place
from rules.amulet.world import Table

_HIGH = 200


def _draw_potion(canvas: Image.Image, potion: Potion, box: Rect, price: Sprite) -> None:
    left, top, right, bottom = box
    x, y = (left + right) / 2, (top + 50 + bottom) / 2
    slab(canvas, box, DARK, PLUM)
    stamp(canvas, label(potion.name, PAPER, BOLD, right - left - 82), (left + 16, top + 31), "lm")
    stamp(canvas, signs.edged(potion.icon, 112, HEART if potion.heals else MIST), (x + 10, y))
    stamp(canvas, price, (left + 14, y), "lm")
    if potion.gem:
        stamp(canvas, signs.gem(potion.gem, 64), (right - 16, y), "rm")


def draw_market(
    table: Table, seat: int, name: str, place: Place, tags: Mapping[str, str]
) -> Image.Image:
    """`tags` are the letters for buying one thing alone."""
    world, pack = table.world, table.pack
    wares: dict[str, Spell | Potion] = {**pack.spells, **pack.potions}
    stock = set(world.spells if place is Place.SHOP else world.potions)
    keys, held = sorted(stock, key=lambda key: (wares[key].price, key)), len(carried(table, seat))
    shelves = CAPTION + height_of(len(keys), 3, _HIGH)
    canvas = sheet(
        table, seat, name, shelves + CAPTION * bool(held) + height_of(held, 3, CARRIED_HEIGHT)
    )
    off = discount(table, seat, place)
    caption(canvas, pack.name(place) + f": {off} off the total" * bool(off), TOP + CAPTION // 2 - 4)
    for key, box in zip(keys, rows_of(len(keys), 3, TOP + CAPTION, _HIGH), strict=True):
        price = tally(signs.coin(48), (ware := wares[key]).price, GOLD, 48)
        if isinstance(ware, Potion):
            _draw_potion(canvas, ware, box, price)
        else:
            draw_tile(canvas, look_of(pack, key), box, price)
        if tags.get(key):
            stamp(canvas, flag(tags[key], (52, 52)), (box[2] - 6, box[1] + 6), "rt")
    if held:
        caption(canvas, "You carry", TOP + shelves + CAPTION // 2 - 4)
        draw_carried(canvas, table, seat, TOP + shelves + CAPTION)
    return canvas
