"""A fight's or a quest's card with its tokens, as it is posted for everyone."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from PIL import Image

from render.amulet.board.layout import board_height
from render.amulet.cards import signs
from render.amulet.cards.cloth import cloth, draw_key, line_up, spread_out
from render.amulet.cards.faces import (
    BORDER,
    RIM,
    LaidToken,
    Mat,
    draw_card,
    face_of,
    quest_pieces,
    square_of,
)
from render.amulet.cards.surround import TOP, TRAY_WIDTH, TrayItem, draw_title, draw_tray, spoils
from render.amulet.cards.tokens import style_of
from render.amulet.theme import BRASS, GAP, INNER, KEY_HEIGHT, MARGIN, MIST, PINE, RESULTS, STEEL
from render.kit.boxes import draw_box
from render.kit.colours import GOLD, WHITE
from render.kit.painter import Subject
from render.kit.seats import seat_colour
from render.kit.signs import tally
from render.kit.sprites import WIDTH, Rect, Sprite, row
from render.kit.text import PLAIN, Style, label, player_name
from rules.amulet.model import shapes
from rules.amulet.model.bound import Position
from rules.amulet.model.content import Legend, Monster, Quest
from rules.amulet.model.events import Fought, QuestCompleted, Upgraded
from rules.amulet.model.pack import Pack
from rules.amulet.model.shapes import Card, Spot, bit, lay
from rules.amulet.model.terms import KNOCKOUT_COST, Bonus
from rules.amulet.model.world import SEAL, Laid, World
from rules.amulet.play.puzzle.tokens import squares_under
from rules.amulet.text.events import verdict
from rules.amulet.text.symbols import BONUSES
from rules.core.geometry.grid import Square
from rules.core.text.grammar import count, signed

_BANNER, _SIZE = 150, 40
_VERDICT = Style(size=56)
_BONUSES = BONUSES | {Bonus.GEM: "wins gem"}
_KEY = {
    shapes.WEAK: "weak spot",
    shapes.ONE_WOUND: "wound",
    shapes.COIN: "coin",
    shapes.GEM: "gem",
    shapes.SHIELD: "off limits",
}


class Showcase(NamedTuple):
    entry: Monster | Legend | Quest
    worth: Sprite
    pieces: list[LaidToken]
    items: list[TrayItem]
    mat: Mat
    tray: Rect
    banner: Rect


def _on_card(piece: LaidToken, card: Card, unpaid: Container[Bonus | None]) -> LaidToken:
    """Without its overhang and the signs that limit where it may lie, which no longer matter."""
    style = piece.style
    squares = [square for square in lay(style.shape, piece.spot) if bit(square) & card.area]
    left, top = min(x for x, _ in squares), min(y for _, y in squares)
    shape = tuple((Square(x - left, y - top), shapes.PLAIN) for x, y in squares)
    bonus = None if style.bonus in unpaid else style.bonus
    return piece._replace(style=style._replace(shape=shape, bonus=bonus), spot=Spot(left, top, 0))


def _unpaid(fought: Fought | None, *, gem_covered: bool) -> list[Bonus]:
    """The signs on tokens that brought nothing, and so would mislead."""
    if fought and not fought.result.standing:
        return list(Bonus)
    return [Bonus.GEM] if gem_covered or (fought and not fought.gems) else []


def _fighting(pack: Pack, laid: Laid) -> LaidToken:
    """In the fighter's colour. An ally is in nobody's."""
    colour = STEEL if laid.item in pack.allies else seat_colour(laid.seat)
    return LaidToken(style_of(pack, laid.item)._replace(colour=colour), laid.spot)


def _note(pack: Pack, item: str, bonus: Bonus | None) -> Sprite:
    if bonus:
        return tally(signs.bonus(bonus, 40), _BONUSES[bonus], WHITE, 38)
    kind = (
        "a free ally" if item in pack.allies else "a spell" if item in pack.spells else "a weapon"
    )
    return label("one square" if item == SEAL else kind, MIST, PLAIN)


def _worth(position: Position, entry: Monster | Legend | Quest) -> Sprite:
    if isinstance(entry, Quest):
        return label("Shared quest", WHITE)
    parts = [] if position.world.cooperative else [f"{entry.points} Power"]
    parts += [f"{entry.level} XP"] if isinstance(entry, Monster) else []
    return label(f"Base: {', '.join(parts)}" if parts else "A legend", WHITE)


def showcase(position: Position, key: str, laid: Sequence[Laid], fought: Fought | None) -> Showcase:
    pack = position.pack
    entry = pack.foes[key] if key in pack.foes else pack.quests[key]
    if isinstance(entry, Quest):
        pieces = quest_pieces(pack, laid, locked=False)
    else:
        pieces = [_fighting(pack, each) for each in laid]
    unpaid = _unpaid(fought, gem_covered=bool(entry.card.gem & squares_under(pack, [*laid])))
    # On a quest, other players' tokens paid their bonuses on earlier turns.
    pieces = [
        _on_card(piece, entry.card, unpaid if each.seat == laid[-1].seat else list(Bonus))
        for each, piece in zip(laid, pieces, strict=True)
    ]
    items = [
        TrayItem(piece.style, owner=piece.owner, note=_note(pack, each.item, piece.style.bonus))
        for each, piece in zip(laid, pieces, strict=True)
    ]
    foot = board_height(pack, position.world) - KEY_HEIGHT
    bottom, right = foot - _BANNER - GAP, WIDTH - MARGIN - (TRAY_WIDTH + GAP if pieces else 0)
    area = MARGIN + BORDER, TOP + BORDER, right - RIM, bottom - RIM
    tray, banner = (
        (right + GAP, TOP, WIDTH - MARGIN, bottom),
        (MARGIN, bottom + GAP, WIDTH - MARGIN, foot),
    )
    mat = Mat.within(area, face_of(entry), pieces)
    return Showcase(entry, _worth(position, entry), pieces, items, mat, tray, banner)


def draw_showcase(shown: Showcase, laid: int) -> Image.Image:
    """With so many of its tokens on the card, and an empty place for the banner."""
    canvas, face = cloth(shown.banner[3] + KEY_HEIGHT), shown.mat.face
    draw_title(canvas, shown.entry, shown.worth)
    draw_card(canvas, shown.mat, shown.pieces[:laid])
    draw_tray(canvas, shown.items, shown.tray)
    on_card = {face.card.sign_at(square) for square in face.card.squares}
    if shapes.TWO_WOUNDS in on_card:
        on_card.add(shapes.ONE_WOUND)
    key = [(square_of(s, 42, face.gem).convert("RGBA"), _KEY[s]) for s in _KEY if s in on_card]
    draw_key(canvas, key)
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
    shown = showcase(
        position, card_of(event), event.laid, event if isinstance(event, Fought) else None
    )
    canvas = draw_showcase(shown, len(event.laid))
    draw_box(canvas, shown.banner, ground, BRASS)
    line_up(canvas, lines[0], (WIDTH / 2, shown.banner[1] + 44), 16, INNER - 40)
    spread_out(canvas, lines[1], (WIDTH / 2, shown.banner[1] + 112), INNER - 40)
    return canvas
