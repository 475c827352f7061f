"""What every map has round it: the heading, the whole dungeon in small, and the Heroes' plates."""

from PIL import ImageDraw
from PIL.Image import Image

from render.dungeon import theme
from render.dungeon.board.figures import monster
from render.dungeon.board.floors import floor_colour, is_lit
from render.dungeon.board.window import Window, extent
from render.dungeon.cards import signs
from render.dungeon.cards.signs import crown, edged, heart, potion_sign, wrath_sign
from render.dungeon.theme import DEEP, FAINT, FOOT, HEIGHT, MARGIN, MINIMAP, RIM
from render.kit.boxes import draw_box
from render.kit.colours import GOLD, INK, PAPER, WHITE, mix, readable_on
from render.kit.painter import Subject
from render.kit.seats import seat_colour, token
from render.kit.signs import tally
from render.kit.sprites import Point, Rect, Sprite, narrowed, row, side_by_side, stamp
from render.kit.text import Style, label, player_name
from rules.dungeon.model.bound import Position
from rules.dungeon.model.lookups import profile
from rules.dungeon.model.map.squares import SIDE, column_row
from rules.dungeon.model.stats import actions_left, movement_left, stats
from rules.dungeon.model.terms import BOSSES, Rank
from rules.dungeon.model.world import World
from rules.dungeon.play.combat.wrath import by_wrath

_COUNT = 40
_ROOM = MINIMAP[0] - MARGIN - 12
NAME_HEIGHT = 50
_STATUS = 38


def _headline(world: World) -> str:
    if world.won is not None:
        return "Victory!" if world.won else "Game Over"
    if not world.round:
        return "Enter or reroll?"
    return f"Round {world.round} · {'Consul' if world.consul else 'Heroes'}"


def _stock(world: World) -> list[Sprite]:
    return [
        tally(monster(Rank.POINT, "spawn-node", 52), f"{len(world.points)} left", size=_COUNT),
        tally(signs.coin(46), world.coins, size=_COUNT),
        tally(signs.key_sign(46), world.keys, size=_COUNT),
    ]


def _budget(position: Position) -> list[Sprite]:
    if not (model := position.world.actor):
        return []
    actions, movement = actions_left(position, model), movement_left(position, model)
    return [
        token(model.seat, 56, profile(position, model).icon),
        tally(edged("crossed-swords", 40, GOLD), f"{actions} AP", size=_COUNT),
        tally(edged("shoe-prints", 40, WHITE), f"{movement} move", size=_COUNT),
    ]


def draw_heading(canvas: Image, position: Position, *, deciding: bool = False) -> None:
    """For someone `deciding`, what the acting model has left to spend comes before the stock."""
    stamp(canvas, signs.title(_headline(position.world), 56, _ROOM), (MARGIN, 54), "lm")
    counts = (deciding and _budget(position)) or _stock(position.world)
    stamp(canvas, narrowed(row(counts, 30), _ROOM), (MARGIN, 122), "lm")


def _draw_minimap(canvas: Image, position: Position, window: Window | None) -> None:
    world, draw, (left, top, right, bottom) = position.world, ImageDraw.Draw(canvas), MINIMAP
    across, down = extent(world)
    scale = min((right - left - 8) / across, (bottom - top - 8) / down)
    left, top = round(right - 4 - across * scale), round((top + bottom - down * scale) / 2)

    def point(column: float, row: float) -> Point:
        return round(left + column * scale), round(top + row * scale)

    for tile, laid in enumerate(world.laid):
        lit, colour = is_lit(world, tile), floor_colour(position.pack, laid)
        colour = colour if lit else mix(colour, theme.NIGHT, 0.55)
        x, y = laid.column * SIDE, laid.row * SIDE
        draw.rectangle((point(x, y), point(x + SIDE, y + SIDE)), colour, DEEP, 2)
        digit = label(str(tile + 1), mix(colour, INK if lit else WHITE, 0.5), Style(size=56))
        stamp(canvas, digit, point(x + SIDE / 2, y + SIDE / 2))
    for model in (*world.monsters, *world.points, *world.party):
        card, (column, row) = profile(position, model), column_row(model.at)
        at = point(column + card.size / 2, row + card.size / 2)
        if card.rank is Rank.HERO:
            stamp(canvas, token(model.seat, 24), at)
        elif card.rank is Rank.POINT:
            draw.regular_polygon((at, 10), 3, fill=theme.PORTAL, outline=INK, width=2)
        elif card.rank in BOSSES:
            draw.circle(at, 9, INK, GOLD, 3)
        elif not model.in_party:
            draw.circle(at, 3, INK)
    if window:
        (x0, y0) = point(window.column, window.row)
        (x1, y1) = point(window.column + window.columns, window.row + window.rows)
        draw.rounded_rectangle((x0 - 5, y0 - 5, x1 + 5, y1 + 5), 8, None, INK, 8)
        draw.rounded_rectangle((x0 - 3, y0 - 3, x1 + 3, y1 + 3), 6, None, WHITE, 4)


def plate_boxes(heroes: int, height: int = HEIGHT) -> list[Rect]:
    """At the foot of a picture of that height."""
    return side_by_side(heroes, height - FOOT, FOOT - MARGIN, MARGIN, 8)


def _draw_plate(
    canvas: Image, position: Position, subject: Subject[World], seat: int, box: Rect
) -> None:
    (left, top, right, _), hero, model = box, position.world.heroes[seat], position.world.hero(seat)
    colour, lit = seat_colour(seat) if model else theme.SPENT, seat in subject.view.awaited
    ink, middle, room = INK if lit else WHITE, (left + right) / 2, right - left - 20
    draw_box(canvas, box, WHITE if lit else mix(colour, DEEP, 0.75), colour, RIM)
    draw_box(canvas, (left, top, right, top + NAME_HEIGHT), colour, colour, RIM)
    name = label(player_name(subject.names[seat], seat), readable_on(colour), Style(size=38), room)
    stamp(canvas, name, (middle, top + NAME_HEIGHT / 2))
    portrait, beside = (left + 40, top + 88), (left + 70 + right - 6) / 2
    stamp(canvas, token(seat, 64, position.pack.models[hero.kind].icon), portrait)
    if not model:
        stamp(canvas, edged("skull", 48, PAPER), (beside, top + 88))
        stamp(canvas, label("Destroyed", INK if lit else FAINT, width=room), (middle, top + 150))
        return
    most = stats(position, model).hearts
    hearts = tally(heart(44), f"{max(most - model.wounds, 0)}/{most}", ink, 44)
    stamp(canvas, narrowed(hearts, room - 62), (beside, top + (78 if model.statuses else 88)))
    pitch = min(_STATUS, (room - 62 - _STATUS) / max(1, len(model.statuses) - 1))
    for n, status in enumerate(model.statuses):
        x = beside + (n - (len(model.statuses) - 1) / 2) * pitch
        stamp(canvas, signs.status_sign(status, _STATUS), (x, top + 118))
    wrath = crown(46) if by_wrath(position)[0] is model else wrath_sign(42)
    stamp(canvas, tally(potion_sign(42), hero.potions, ink, 40), (middle - room / 4, top + 155))
    stamp(canvas, tally(wrath, hero.wrath, ink, 40), (middle + room / 4, top + 155))


def draw_surround(
    canvas: Image, position: Position, subject: Subject[World], window: Window | None = None
) -> Image:
    _draw_minimap(canvas, position, window)
    for seat, box in enumerate(plate_boxes(len(position.world.heroes), canvas.height)):
        _draw_plate(canvas, position, subject, seat, box)
    return canvas
