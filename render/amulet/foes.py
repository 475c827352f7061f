"""Before a fight: the monsters as far as they can be seen, and the tokens to bring."""

from collections.abc import Sequence

from PIL import Image

from render.amulet.arsenal import CARRIED_HEIGHT, carried, draw_carried, draw_tile
from render.amulet.backs import legend_card
from render.amulet.banners import traits
from render.amulet.cloth import HEADING, caption
from render.amulet.layout import GAP, height_of, rows_of
from render.amulet.pad import CAPTION, TOP, sheet
from render.amulet.palette import DARK, MIST, PLUM
from render.amulet.spread import BORDER, RIM, draw_card, fitted, shown
from render.amulet.tokens import look_of
from render.kit.colours import PAPER
from render.kit.layout import WIDTH, Rect, middle_of
from render.kit.slabs import slab
from render.kit.sprites import row, stamp
from render.kit.text import PLAIN, label
from rules.amulet.engaging import Attack
from rules.amulet.puzzle.tokens import ally_for
from rules.amulet.terms import Place, Wear
from rules.amulet.world import Table

_TILE = 170


def _draw_foe(canvas: Image.Image, table: Table, place: Place, foe: str, box: Rect) -> None:
    (left, top, right, bottom), pack = box, table.pack
    slab(canvas, box, DARK, PLUM)
    x, entry = (left + right) / 2, pack.foes.get(foe) or pack.backs.get(foe)
    name = pack.name(foe if foe in pack.foes else place)
    stamp(canvas, label(name, PAPER, HEADING, right - left - 24), (x, top + 32))
    if entry is None:
        high = bottom - top - 84
        stamp(canvas, legend_card(None, (high * 2 // 3, high)), (x, middle_of(box)[1] + 24))
        return
    area = left + BORDER + 8, top + 60 + BORDER, right - RIM - 8, bottom - RIM - 70
    reach = 0, 0, entry.card.width, entry.card.height
    draw_card(canvas, shown(entry), *fitted(reach, area, 96))
    stamp(canvas, row(traits(entry, 42), 26), (x, bottom - 36))


def draw_foes(table: Table, seat: int, name: str, attacks: Sequence[Attack]) -> Image.Image:
    foes = list(dict.fromkeys((attack.place, attack.foe) for attack in attacks))
    allies = (ally_for(table, seat, place, table.world.phase) for place, _ in foes)
    items = [*table.world.players[seat].having(Wear.READY), *filter(None, dict.fromkeys(allies))]
    across, high = (2, 560) if len(foes) <= 2 else (3, 430) if len(foes) in (3, 5, 6) else (4, 350)
    tiles = TOP + height_of(len(foes), across, high) + CAPTION
    tiles_across = 3 if len(items) in (3, 5, 6) else 4
    packed = tiles + max(height_of(len(items), tiles_across, _TILE), CAPTION)
    bottom = packed + height_of(len(carried(table, seat)), 3, CARRIED_HEIGHT) - GAP
    canvas = sheet(table, seat, name, bottom - TOP)
    for (place, foe), box in zip(foes, rows_of(len(foes), across, TOP, high), strict=True):
        _draw_foe(canvas, table, place, foe, box)
    caption(canvas, "Ready to fight", tiles - CAPTION // 2 - 4)
    for item, box in zip(items, rows_of(len(items), tiles_across, tiles, _TILE), strict=True):
        draw_tile(canvas, look_of(table.pack, item), box)
    if not items:
        stamp(canvas, label("No weapon is ready", MIST, PLAIN), (WIDTH / 2, tiles + 20))
    draw_carried(canvas, table, seat, packed)
    return canvas
