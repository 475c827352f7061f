"""What lies at each location, and what it offers."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from render.amulet.board.layout import Site
from render.amulet.cards import backs, signs
from render.amulet.cards.backs import FULL, HALF, NARROW
from render.amulet.cards.cloth import medallion, pill, spread_out
from render.amulet.cards.faces import draw_squares, face_of
from render.amulet.cards.tokens import lying_flat, solid, style_of
from render.amulet.theme import BLOOD, BRASS, DARK, LEGEND, PLUM, WOOD
from render.kit.arrows import swap_arrows
from render.kit.boxes import box_sprite, draw_box
from render.kit.colours import GOLD, PAPER, WHITE
from render.kit.seats import seat_colour, token
from render.kit.signs import tally
from render.kit.sprites import Rect, Size, Sprite, blank, middle_of, stamp
from render.kit.text import label
from rules.amulet.model import terms
from rules.amulet.model.bound import Position
from rules.amulet.model.content import Monster
from rules.amulet.model.shapes import turned
from rules.amulet.model.terms import Place, Service
from rules.amulet.play.locations.quests import open_spots
from rules.amulet.play.locations.shack import service_price
from rules.amulet.play.locations.visits import printed_repairs
from rules.amulet.play.puzzle.tokens import shape_of


def _fights(position: Position, place: Place, size: Size) -> list[Sprite]:
    return [
        backs.fight_card(position.pack.foes[player.fight.monster].icon, seat, size)
        for seat, player in enumerate(position.world.players)
        if player.fight and player.fight.place is place
    ]


def _draw_in_rows(canvas: Image.Image, sprites: Sequence[Sprite], yard: Rect, size: Size) -> None:
    """In two rows at most; the last place counts those that do not fit."""
    left, top, right, bottom = yard
    across = (right - left) // size[0]
    if len(sprites) > 2 * across:
        sprites = [*sprites[: 2 * across - 1], backs.more_card(len(sprites) - 2 * across + 1, size)]
    step, y = (right - left) / across, (top + bottom) / 2
    for at, sprite in enumerate(sprites):
        down = (at // across - 0.5) * (size[1] + 4) if len(sprites) > across else 0
        stamp(canvas, sprite, (left + (at % across + 0.5) * step, y + down))


def _haunt(canvas: Image.Image, position: Position, site: Site) -> None:
    world, pack = position.world, position.pack
    lurkers = [each for each in world.lurkers + world.prowlers if each.place is site.place]
    count = len(lurkers) + len(_fights(position, site.place, FULL))
    size = next((size for size in (FULL, NARROW) if count * size[0] <= site.yard_width), HALF)
    cards = [
        backs.lurker_card(pack.backs[each.back], pack.monsters.get(each.face or ""), size)
        for each in lurkers
    ]
    _draw_in_rows(canvas, cards + _fights(position, site.place, size), site.yard, size)


def _dungeon(canvas: Image.Image, position: Position, site: Site) -> None:
    world, (left, top, right, bottom) = position.world, site.yard
    cards = _fights(position, site.place, FULL)
    if world.unveiled or world.dungeon:
        emblem = position.pack.legends[world.unveiled].icon if world.unveiled else None
        cards.append(backs.legend_card(emblem))
    if world.legends and len(cards) < 2:
        later = f"+{len(world.legends)} more" if cards else f"{len(world.legends)} to come"
        cards.append(pill([label(later, PAPER)], LEGEND))
    spread_out(canvas, cards, ((left + right) / 2, (top + bottom) / 2 - 4), right - left)


def _castle(canvas: Image.Image, position: Position, site: Site) -> None:
    world, (left, top, right, bottom) = position.world, site.yard
    if not world.quest:
        return
    quest, side = position.pack.quests[world.quest], 144
    card, cell = quest.card, side // max(quest.card.width, quest.card.height)
    mat = box_sprite((card.width * cell + 20, card.height * cell + 20), WOOD, DARK, 2, 14)
    draw_squares(mat, face_of(quest), (10, 10), cell)
    for laid in world.on_quest:
        shape, (x, y, _) = turned(shape_of(position.pack, laid.item), laid.spot.turns), laid.spot
        stamp(mat, solid(shape, cell, seat_colour(laid.seat)), (10 + x * cell, 10 + y * cell), "lt")
        on_card = ((x + dx, y + dy) for (dx, dy), _ in shape)
        x, y = next(square for square in on_card if square in card.squares)
        stamp(mat, token(laid.seat, cell - 4), (10 + (x + 0.5) * cell, 10 + (y + 0.5) * cell))
    stamp(canvas, mat, (right - 4, bottom), "rb")
    left_open = pill([signs.target(34), label(str(open_spots(position)), WHITE)])
    stamp(canvas, left_open, (left + 50, (top + bottom) / 2 + 34))
    stamp(canvas, medallion(quest.icon, 64, WOOD), (left + 50, (top + bottom) / 2 - 28))


@lru_cache(64)
def _invader(monster: Monster) -> Sprite:
    """One that still does harm is red, and has a mark for those who cannot see that."""
    sprite, harmful = blank((68, 68)), monster.effect.timing.lingers
    colours = (BLOOD, WHITE) if harmful else (PLUM, BRASS)
    stamp(sprite, medallion(monster.icon, 60, *colours), (30, 30))
    stamp(sprite, signs.gem(monster.gem, 36), (68, 68), "rb")
    if harmful:
        stamp(sprite, signs.alarm(28), (0, 68), "lb")
    return sprite


def _village(canvas: Image.Image, position: Position, site: Site) -> None:
    keys = [*filter(None, [position.world.attacker]), *position.world.village]
    monsters = [position.pack.monsters[key] for key in keys]
    monsters.sort(key=lambda monster: not monster.effect.timing.lingers)
    _draw_in_rows(canvas, [_invader(monster) for monster in monsters], site.yard, (66, 66))


def _shop(canvas: Image.Image, position: Position, site: Site) -> None:
    """A shelf for each price."""
    (left, top, right, bottom), spells = site.yard, position.pack.spells
    step = (bottom - top - 6) // len(terms.SPELL_PRICES)
    for at, price in enumerate(terms.SPELL_PRICES):
        shelf = left, top + at * step, right - 4, top + (at + 1) * step - 6
        draw_box(canvas, shelf, WOOD, DARK, 2)
        y = middle_of(shelf)[1]
        stamp(canvas, tally(signs.coin(32), price), (left + 10, y), "lm")
        stock = sorted({key for key in position.world.spells if spells[key].price == price})
        room = right - left - 90
        shapes = [
            lying_flat(style_of(position.pack, key), room // len(stock) - 6, step - 16, 26)
            for key in stock
        ]
        spread_out(canvas, shapes, (left + 78 + room / 2, y), room)


def _monastery(canvas: Image.Image, position: Position, site: Site) -> None:
    """A solo game's larger stock leaves no room for prices."""
    left, top, right, bottom = site.yard
    stock = [position.pack.potions[key] for key in sorted(set(position.world.potions))]
    if not stock:
        return
    draw_box(canvas, (left, top, right - 4, bottom - 4), WOOD, DARK, 2)
    priced = len(stock) <= terms.POTIONS_ON_SALE
    across = len(stock) if priced else -(-len(stock) // 2)
    for at, potion in enumerate(stock):
        x = left + 4 + (at % across + 0.5) * (right - left - 12) / across
        stamp(canvas, signs.bottle(potion, 48, PAPER), (x, top + 30 + at // across * 50))
        if priced:
            stamp(canvas, label(str(potion.price), GOLD), (x, top + 80))


def _fair(canvas: Image.Image, position: Position, site: Site) -> None:
    repairs = printed_repairs(position, site.place)
    swap = [signs.gem(None, 36), swap_arrows(30, PAPER), signs.gem(None, 36)]
    offers = [pill([tally(signs.hammer(), repairs)], WOOD, DARK), pill(swap, WOOD, DARK)]
    spread_out(canvas, offers, middle_of(site.yard), site.yard_width)


def _shack(canvas: Image.Image, position: Position, site: Site) -> None:
    (x, y), room = middle_of(site.yard), site.yard_width
    services = (
        [tally(signs.hammer(), service_price(position, Service.REPAIR) or "free")],
        [tally(signs.heart(), terms.SHACK_HEALING)],
        [signs.edged(position.pack.places[Place.CASTLE].icon, 38, PAPER)],
    )
    spread_out(canvas, [pill(service, WOOD, DARK) for service in services], (x, y - 26), room)
    price = pill([tally(signs.coin(32), f"{terms.SHACK_PRICE} each")], WOOD, DARK)
    stamp(canvas, price, (x, y + 26))


YARDS = {
    Place.LAIR: _haunt,
    Place.ESTATE: _haunt,
    Place.DUNGEON: _dungeon,
    Place.CASTLE: _castle,
    Place.VILLAGE: _village,
    Place.SHOP: _shop,
    Place.MONASTERY: _monastery,
    Place.FAIR: _fair,
    Place.SHACK: _shack,
}
