"""A Hero's card."""

from PIL.Image import Image

from render.dungeon.cards import signs
from render.dungeon.cards.signs import crown, crystal_sign, die, edged, heart, wrath_sign
from render.dungeon.theme import BRICK, CRYSTALS, DEEP, FAINT, HEART, MARGIN, RIM, SPENT, backdrop
from render.kit.boxes import draw_box
from render.kit.colours import GOLD, PAPER, WHITE, Colour, mix
from render.kit.page import WIDTH
from render.kit.seats import seat_colour, token
from render.kit.signs import tally
from render.kit.sprites import Rect, Sprite, middle_of, narrowed, row, side_by_side, stamp
from render.kit.text import BOLD, PLAIN, Style, label, player_name, two_lines
from rules.core.text.grammar import count, signed
from rules.dungeon.model.bound import Position
from rules.dungeon.model.dice import Pool
from rules.dungeon.model.map.squares import STRIDE
from rules.dungeon.model.stats import Stats, hearts_left, stats
from rules.dungeon.model.terms import Ability, Attribute, Crystal
from rules.dungeon.model.world import Model, hero_tag, pet_tag
from rules.dungeon.play.combat.wrath import by_wrath
from rules.dungeon.text.cards import perks_text, ranges
from rules.dungeon.text.dice import ATTRIBUTES

_GAP = 12
_INNER = WIDTH - 2 * MARGIN
_COUNTS_TOP, _COUNT = 276, 124
_DICE_TOP, _DICE = _COUNTS_TOP + _COUNT + _GAP, 96
_SLOTS_TOP, _SLOT = _DICE_TOP + 2 * (_DICE + _GAP), 168
_EXTRAS_TOP = _SLOTS_TOP + 2 * (_SLOT + _GAP)
_STATUS_LINE = 68
_NOWHERE = STRIDE - 2
"""Off every tile, so that nothing on the map adds to a destroyed Hero's numbers."""


def _box(n: int, across: int, top: int, height: int) -> Rect:
    line, column = divmod(n, across)
    return side_by_side(across, top + line * (height + _GAP), height, MARGIN, _GAP)[column]


def _draw_hearts(canvas: Image, model: Model | None, most: int) -> None:
    draw_box(canvas, (MARGIN, 176, WIDTH - MARGIN, _COUNTS_TOP - _GAP), DEEP, BRICK, RIM)
    if model:
        left = max(most - model.wounds, 0)
        parts = [heart(68, HEART if n < left else SPENT) for n in range(most)]
        parts.append(label(f" {left}/{most}", WHITE, Style(size=52)))
    else:
        fallen = label("Destroyed. A princess coin brings you back.", PAPER)
        parts = [edged("skull", 52, PAPER), fallen]
    stamp(canvas, narrowed(row(parts, 10), _INNER - 32), (WIDTH / 2, 220))


def _draw_counts(canvas: Image, position: Position, seat: int, own: Stats) -> None:
    hero = position.world.heroes[seat]
    top = position.world.hero(seat) in by_wrath(position)[:1]
    potions = "Can't drink" if Ability.CHOKING in own.abilities else "Potions"
    counts = (
        ("Actions", edged("crossed-swords", 48, GOLD), str(own.actions)),
        ("Movement", edged("shoe-prints", 48, WHITE), str(own.move)),
        (potions, signs.potion_sign(56), f"{hero.potions}/{own.capacity}"),
        ("Most wrath" if top else "Wrath", crown(60) if top else wrath_sign(56), str(hero.wrath)),
    )
    for n, (name, sign, amount) in enumerate(counts):
        draw_box(canvas, box := _box(n, 4, _COUNTS_TOP, _COUNT), DEEP, BRICK, RIM)
        middle = (box[0] + box[2]) / 2
        stamp(canvas, tally(sign, amount, size=54), (middle, box[1] + 44))
        stamp(canvas, label(name, FAINT), (middle, box[1] + 96))


def _dice(pool: Pool, width: int) -> Sprite:
    """Each die, if they fit; or else how many of each colour."""
    stars = [tally(signs.star_sign(48), signed(pool.stars), size=40)] if pool.stars else []
    each = row([*(die(colour, 62) for colour in pool.dice), *stars] or [label("0", FAINT)], 8)
    if each.width <= width:
        return each
    kinds = [tally(die(colour, 52), f"×{n}", size=40) for colour, n in enumerate(pool[:3]) if n]
    return narrowed(row([*kinds, *stars], 10), width)


def _draw_card(canvas: Image, box: Rect, colour: Colour, emblem: str, name: str, text: str) -> None:
    left, top, right, _ = box
    room = right - left - 132
    draw_box(canvas, box, mix(colour, DEEP, 0.72), colour, RIM)
    stamp(canvas, edged(emblem, 72, PAPER), (left + 60, top + 110))
    stamp(canvas, label(name, WHITE, Style(size=40), room), (left + 118, top + 40), "lm")
    for n, line in enumerate(two_lines(text, PLAIN, room)):
        stamp(canvas, label(line, PAPER, PLAIN, room), (left + 118, top + 88 + 44 * n), "lm")


def _draw_slots(canvas: Image, position: Position, seat: int) -> None:
    pack, hero = position.pack, position.world.heroes[seat]
    for n, slot in enumerate(Crystal):
        box = _box(n, 2, _SLOTS_TOP, _SLOT)
        if card := hero.gear.get(slot):
            gear = pack.gear[card]
            text = perks_text(pack, gear.perks_for(pack.models[hero.kind]))
            text += ", cursed" if gear.cursed else ""
            _draw_card(canvas, box, CRYSTALS[slot], gear.icon, gear.name, text)
            stamp(canvas, crystal_sign(slot, 52), (box[0] + 60, box[1] + 38))
        else:
            draw_box(canvas, box, DEEP, mix(CRYSTALS[slot], DEEP, 0.6), RIM)
            empty = row([crystal_sign(slot, 52), label(f"{slot.title()}: empty", FAINT, PLAIN)], 12)
            stamp(canvas, empty, middle_of(box))


def _draw_pet(canvas: Image, position: Position, seat: int, key: str, top: int) -> None:
    card, model = position.pack.models[key], position.world.models.get(pet_tag(seat))
    box = _box(0, 1, top, _SLOT)
    name = card.name if model else f"{card.name} (off the map)"
    text = f"Your pet: {count(card.perks.actions, 'action')}, movement {card.move}."
    text += f" Gives you {perks_text(position.pack, card.grants)}." if card.grants else ""
    _draw_card(canvas, box, seat_colour(seat), card.icon, name, text)
    if model:
        left = hearts_left(position, model)
        stamp(canvas, heart(56, HEART, left), (box[0] + 60, top + 38))


def draw_hand(position: Position, seat: int, name: str) -> Image:
    hero, model = position.world.heroes[seat], position.world.hero(seat)
    if position.world.plan:
        model = model or Model(hero_tag(seat), hero.kind, _NOWHERE)
    card = position.pack.models[hero.kind]
    own = stats(position, model or Model(hero_tag(seat), hero.kind, _NOWHERE))
    statuses = model.statuses if model else ()
    pet_top = _EXTRAS_TOP + -(-len(statuses) // 3) * (_STATUS_LINE + _GAP)
    canvas = backdrop(pet_top + (_SLOT + _GAP if hero.pet else 0) - _GAP + MARGIN)

    stamp(canvas, token(seat, 144, card.icon), (MARGIN + 72, 92))
    room = _INNER - 170
    stamp(canvas, signs.title(card.name, 64, room), (MARGIN + 164, 62), "lm")
    player = label(player_name(name, seat), WHITE, Style(size=42), 380)
    stamp(canvas, player, (MARGIN + 168, 124), "lm")
    if card.attacks:
        reach = label(f"Range: {ranges(card)}", FAINT, BOLD, 460)
        stamp(canvas, reach, (WIDTH - MARGIN, 124), "rm")
    _draw_hearts(canvas, model, own.hearts)
    _draw_counts(canvas, position, seat, own)
    for n, attribute in enumerate(Attribute):
        draw_box(canvas, box := _box(n, 2, _DICE_TOP, _DICE), DEEP, BRICK, RIM)
        middle = box[1] + _DICE / 2
        title = label(ATTRIBUTES[attribute], GOLD, Style(size=42), 170)
        stamp(canvas, title, (box[0] + 20, middle), "lm")
        stamp(canvas, _dice(own.pools[attribute], 296), (box[0] + 200, middle), "lm")
    _draw_slots(canvas, position, seat)
    for n, status in enumerate(statuses):
        draw_box(canvas, box := _box(n, 3, _EXTRAS_TOP, _STATUS_LINE), DEEP, HEART, RIM)
        sign = tally(signs.status_sign(status, 48), f" {status.title()}", size=40)
        stamp(canvas, sign, middle_of(box))
    if hero.pet:
        _draw_pet(canvas, position, seat, hero.pet, pet_top)
    return canvas
