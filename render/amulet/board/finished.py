"""A fight's or a quest's card with its tokens, as it is posted for everyone."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from PIL import Image

from render.amulet.board.layout import board_height
from render.amulet.cards import signs
from render.amulet.cards.cloth import cloth, line_up, spread_out, write
from render.amulet.cards.faces import (
    BORDER,
    RIM,
    LaidToken,
    Mat,
    draw_card,
    face_of,
    square_of,
)
from render.amulet.cards.surround import TOP, draw_title, spoils
from render.amulet.cards.tokens import style_of
from render.amulet.theme import (
    ALLY,
    AMBER,
    ARCANE,
    BRASS,
    GAP,
    HEART,
    INNER,
    MARGIN,
    PINE,
    RESULTS,
    WEAPON,
)
from render.kit.boxes import draw_box
from render.kit.colours import GOLD, WHITE
from render.kit.page import WIDTH, Canvas
from render.kit.painter import Subject
from render.kit.seats import seat_colour
from render.kit.signs import tally
from render.kit.sprites import Rect, Sprite, row
from render.kit.text import PLAIN, Style, label, player_name
from rules.amulet.model import shapes
from rules.amulet.model.bound import Position
from rules.amulet.model.content import Legend, Monster, Quest
from rules.amulet.model.events import Fought, QuestCompleted, Upgraded
from rules.amulet.model.shapes import Card, Spot, bit, lay
from rules.amulet.model.terms import KNOCKOUT_COST, Bonus
from rules.amulet.model.world import Laid, World
from rules.amulet.text.events import verdict
from rules.core.geometry.grid import Square
from rules.core.text.grammar import count, signed

_BANNER, _SIZE = 150, 40
_VERDICT = Style(size=56)
_KEY_WIDTH, _KEY_ROW, _KEY_SIGN = 390, 116, 68
_TINTS = WEAPON, AMBER, ARCANE, ALLY, HEART, GOLD
"""So that neighbours differ."""
_FIGHT_KEY = {
    shapes.WEAK: ("Weak spot", "cover all to win"),
    shapes.ONE_WOUND: ("Wound", "hurts if uncovered"),
    shapes.COIN: ("Coin", "won if uncovered"),
    shapes.GEM: ("Gem", "leave it uncovered"),
    shapes.SHIELD: ("Shield", "cannot be covered"),
}
_QUEST_KEY = _FIGHT_KEY | {
    shapes.WEAK: ("Weak spot", "cover all to finish"),
    shapes.COIN: ("Coin", "paid at the finish"),
}


class Showcase(NamedTuple):
    entry: Monster | Legend | Quest
    worth: str
    pieces: list[LaidToken]
    mat: Mat
    banner: Rect


def _on_card(piece: LaidToken, card: Card) -> LaidToken:
    """Without its overhang, and with no sign but a gem icon, which the captions count."""
    style = piece.style
    squares = [square for square in lay(style.shape, piece.spot) if bit(square) & card.area]
    left, top = min(x for x, _ in squares), min(y for _, y in squares)
    shape = tuple((Square(x - left, y - top), shapes.PLAIN) for x, y in squares)
    bonus = style.bonus if style.bonus is Bonus.GEM else None
    return piece._replace(style=style._replace(shape=shape, bonus=bonus), spot=Spot(left, top, 0))


def _worth(position: Position, entry: Monster | Legend | Quest) -> str:
    if isinstance(entry, Quest):
        return "Shared quest"
    if position.world.cooperative:
        return "A monster" if isinstance(entry, Monster) else "A legend"
    return f"Worth {entry.points} Power"


def showcase(position: Position, key: str, laid: Sequence[Laid], names: Sequence[str]) -> Showcase:
    """A fight's tokens bear their own names, and a quest's their owners'."""
    pack, pieces = position.pack, []
    entry = pack.foes[key] if key in pack.foes else pack.quests[key]
    for each, tint in zip(laid, cycle(_TINTS)):
        style = style_of(pack, each.item)
        colour, title = tint, style.name
        if isinstance(entry, Quest):
            colour, title = seat_colour(each.seat), player_name(names[each.seat], each.seat)
        piece = LaidToken(style._replace(colour=colour), each.spot, title=title)
        pieces.append(_on_card(piece, entry.card))
    foot = board_height(pack, position.world) - MARGIN
    area = MARGIN + BORDER, TOP + BORDER, WIDTH - _KEY_WIDTH - GAP - RIM, foot - _BANNER - GAP - RIM
    banner = MARGIN, foot - _BANNER, WIDTH - MARGIN, foot
    mat = Mat.within(area, face_of(entry), pieces)
    return Showcase(entry, _worth(position, entry), pieces, mat, banner)


def _draw_key(canvas: Canvas, shown: Showcase) -> None:
    face = shown.mat.face
    on_card = {face.card.sign_at(square) for square in face.card.squares}
    if shapes.TWO_WOUNDS in on_card:
        on_card.add(shapes.ONE_WOUND)
    key = _QUEST_KEY if isinstance(shown.entry, Quest) else _FIGHT_KEY
    present = [sign for sign in key if sign in on_card]
    top = (TOP + shown.banner[1] - len(present) * _KEY_ROW + _KEY_ROW - _KEY_SIGN) // 2
    left, room = WIDTH - _KEY_WIDTH + _KEY_SIGN + GAP, _KEY_WIDTH - _KEY_SIGN - 2 * GAP
    for at, sign in enumerate(present):
        y, (name, meaning) = top + at * _KEY_ROW, key[sign]
        canvas.paste(square_of(sign, _KEY_SIGN, face.gem), (WIDTH - _KEY_WIDTH, y))
        write(canvas, name, (left, y + 12), room, GOLD)
        write(canvas, meaning, (left, y + 54), room, WHITE, PLAIN)


def draw_showcase(shown: Showcase, laid: int) -> Image.Image:
    """With so many of its tokens on the card, and an empty place for the banner."""
    canvas = cloth(shown.banner[3] + MARGIN)
    draw_title(canvas, shown.entry, label(shown.worth, WHITE))
    draw_card(canvas, shown.mat, shown.pieces[:laid])
    _draw_key(canvas, shown)
    return canvas


def finished_in(subject: Subject[World]) -> Fought | QuestCompleted | None:
    """The card that this frame was taken to show, if it is such a frame."""
    if not subject.view.masked.midway:
        return None
    endings = (e for e in reversed(subject.events) if isinstance(e, Fought | QuestCompleted))
    return next(endings, None)


def card_of(event: Fought | QuestCompleted) -> str:
    return event.monster if isinstance(event, Fought) else event.quest


def _fight_lines(position: Position, subject: Subject[World], event: Fought) -> list[list[Sprite]]:
    name = label(player_name(subject.names[event.seat], event.seat), WHITE, _VERDICT, 300)
    words = label(verdict(position.pack, event), GOLD, _VERDICT, INNER - name.width - 140)
    gains = spoils(position, event, _SIZE)
    if not event.result.standing:
        cost = "" if position.world.cooperative else f": {signed(-KNOCKOUT_COST)} Power"
        gains.append(label(f"Knocked out{cost}", GOLD, Style(size=_SIZE)))
    elif not event.result.slain:
        gains.insert(0, label("Missed a weak spot.", GOLD, Style(size=_SIZE)))
    return [[signs.seat_piece(position, event.seat, 72), name, words], gains]


def _quest_lines(
    position: Position, subject: Subject[World], event: QuestCompleted
) -> list[list[Sprite]]:
    heroes = row([signs.seat_piece(position, seat, 72) for seat in event.seats], 4)
    paid = f"+{count(event.coins, 'coin')}{' each' if event.seats[1:] else ''}"
    gains = [tally(signs.coin(_SIZE), paid, WHITE, _SIZE)]
    since = subject.events[list(subject.events).index(event) :]
    gains += (
        tally(signs.upgrade(44), f"{position.pack.name(e.place)} upgraded", GOLD, 44)
        for e in since
        if isinstance(e, Upgraded)
    )
    return [[heroes, label("Quest complete", GOLD, _VERDICT)], gains]


def draw_finished(
    position: Position, subject: Subject[World], event: Fought | QuestCompleted
) -> Image.Image:
    if isinstance(event, Fought):
        ground, lines = RESULTS[event.result], _fight_lines(position, subject, event)
    else:
        ground, lines = PINE, _quest_lines(position, subject, event)
    shown = showcase(position, card_of(event), event.laid, subject.names)
    canvas = draw_showcase(shown, len(event.laid))
    draw_box(canvas, shown.banner, ground, BRASS)
    line_up(canvas, lines[0], (WIDTH / 2, shown.banner[1] + 44), 16, INNER - 40)
    spread_out(canvas, lines[1], (WIDTH / 2, shown.banner[1] + 112), INNER - 40)
    return canvas
