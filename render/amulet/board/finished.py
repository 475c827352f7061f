"""A finished fight or quest, as it is posted for everyone."""

from PIL import Image

from render.amulet.board.layout import board_height, omens_top
from render.amulet.board.plates import draw_plates
from render.amulet.cards import signs
from render.amulet.cards.cloth import cloth, spread_out
from render.amulet.cards.faces import BORDER, RIM, LaidToken, draw_card, face_of, quest_pieces
from render.amulet.cards.surround import TOP, TRAY_WIDTH, TrayItem, draw_title, draw_tray, spoils
from render.amulet.cards.tokens import style_of
from render.amulet.theme import BRASS, GAP, INNER, MARGIN, PINE, RESULTS, TITLE
from render.kit.boxes import draw_box
from render.kit.colours import GOLD, WHITE
from render.kit.painter import Subject
from render.kit.signs import tally
from render.kit.sprites import WIDTH, Sprite, row
from render.kit.text import Style, label, player_name
from rules.amulet.model.bound import Position
from rules.amulet.model.events import Fought, QuestCompleted, Upgraded
from rules.amulet.model.world import World
from rules.core.text.grammar import signed

_BANNER, _SIZE = 184, 52
_VERDICT = TITLE._replace(size=68)


def finished_in(subject: Subject[World]) -> Fought | QuestCompleted | None:
    """The card that this frame was taken to show, if it is such a frame."""
    if not subject.view.masked.midway:
        return None
    endings = (e for e in reversed(subject.events) if isinstance(e, Fought | QuestCompleted))
    return next(endings, None)


def _fight_lines(position: Position, subject: Subject[World], event: Fought) -> list[list[Sprite]]:
    verdict = label(event.result.title(), GOLD if event.result.slain else WHITE, _VERDICT)
    name = player_name(subject.names[event.seat], event.seat)
    who = label(name, WHITE, Style(size=_SIZE), INNER - verdict.width - 180)
    hero = row([signs.seat_piece(position, event.seat, 80), who], 12)
    return [[hero, verdict], spoils(position, event, _SIZE)]


def _quest_lines(
    position: Position, subject: Subject[World], event: QuestCompleted
) -> list[list[Sprite]]:
    heroes = row([signs.seat_piece(position, seat, 72) for seat in event.seats], 4)
    gains = [tally(signs.coin(_SIZE), f"{signed(event.coins)} each", WHITE, _SIZE)]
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
    pack, canvas = position.pack, cloth(board_height(position.pack, position.world))
    if isinstance(event, Fought):
        ground, lines = RESULTS[event.result], _fight_lines(position, subject, event)
        pieces = [LaidToken(style_of(pack, laid.item), laid.spot) for laid in event.laid]
    else:
        ground, lines = PINE, _quest_lines(position, subject, event)
        pieces = quest_pieces(pack, event.laid, locked=False)
    entry = pack.foes[event.monster] if isinstance(event, Fought) else pack.quests[event.quest]
    top, bottom = TOP, omens_top(pack) - 2 * GAP - _BANNER
    right = WIDTH - MARGIN - (TRAY_WIDTH + GAP if pieces else 0)
    draw_title(canvas, entry)
    area = (MARGIN + BORDER, top + BORDER, right - RIM, bottom - RIM)
    draw_card(canvas, face_of(entry), pieces, area)
    entries = [TrayItem(piece.style, owner=piece.owner) for piece in pieces]
    draw_tray(canvas, entries, (right + GAP, top, WIDTH - MARGIN, bottom))
    draw_box(canvas, (MARGIN, bottom + GAP, WIDTH - MARGIN, bottom + GAP + _BANNER), ground, BRASS)
    for line, y in zip(lines, (54, 136), strict=True):
        spread_out(canvas, line, (WIDTH / 2, bottom + GAP + y), INNER - 40)
    draw_plates(canvas, position, subject, ())
    return canvas
