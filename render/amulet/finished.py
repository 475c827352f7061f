"""A finished fight or quest, as it is posted for everyone."""

from PIL import Image

from render.amulet import signs
from render.amulet.banners import TITLE_BOX, draw_title, spoils
from render.amulet.cloth import TITLE, cloth, spread_out
from render.amulet.layout import GAP, INNER, MARGIN, board_height, omens_top
from render.amulet.palette import BRASS, PINE, RESULTS
from render.amulet.plates import draw_plates, seat_piece
from render.amulet.spread import BORDER, RIM, Piece, draw_spread, quest_pieces, shown
from render.amulet.tokens import look_of
from render.amulet.tray import TRAY_WIDTH, Entry, draw_tray
from render.kit.colours import GOLD, WHITE
from render.kit.layout import WIDTH
from render.kit.painter import Subject
from render.kit.signs import tally
from render.kit.slabs import slab
from render.kit.spelling import player_name
from render.kit.sprites import Sprite, row
from render.kit.text import Style, label
from rules.amulet.events import Fought, QuestCompleted, Upgraded
from rules.amulet.world import Table, World
from rules.core.text.grammar import signed

_BANNER, _SIZE = 184, 52
_VERDICT = TITLE._replace(size=68)


def finished_in(subject: Subject[World]) -> Fought | QuestCompleted | None:
    """The card that this frame was taken to show, if it is such a frame."""
    if not subject.view.masked.midway:
        return None
    endings = (e for e in reversed(subject.events) if isinstance(e, Fought | QuestCompleted))
    return next(endings, None)


def _fight_lines(table: Table, subject: Subject[World], event: Fought) -> list[list[Sprite]]:
    verdict = label(event.result.title(), GOLD if event.result.slain else WHITE, _VERDICT)
    name = player_name(subject.names[event.seat], event.seat)
    who = label(name, WHITE, Style(size=_SIZE), INNER - verdict.width - 180)
    hero = row([seat_piece(table, event.seat, 80), who], 12)
    return [[hero, verdict], spoils(table, event, _SIZE)]


def _quest_lines(
    table: Table, subject: Subject[World], event: QuestCompleted
) -> list[list[Sprite]]:
    heroes = row([seat_piece(table, seat, 72) for seat in event.seats], 4)
    gains = [tally(signs.coin(_SIZE), f"{signed(event.coins)} each", WHITE, _SIZE)]
    since = subject.events[list(subject.events).index(event) :]
    gains += (
        tally(signs.upgrade(44), f"{table.pack.name(e.place)} upgraded", GOLD, 44)
        for e in since
        if isinstance(e, Upgraded)
    )
    return [[heroes, label("Quest complete", GOLD, _VERDICT)], gains]


def draw_finished(
    table: Table, subject: Subject[World], event: Fought | QuestCompleted
) -> Image.Image:
    pack, canvas = table.pack, cloth(board_height(table.pack, table.world))
    if isinstance(event, Fought):
        ground, lines = RESULTS[event.result], _fight_lines(table, subject, event)
        pieces = [Piece(look_of(pack, laid.item), laid.spot) for laid in event.laid]
    else:
        ground, lines = PINE, _quest_lines(table, subject, event)
        pieces = quest_pieces(pack, event.laid, locked=False)
    entry = pack.foes[event.monster] if isinstance(event, Fought) else pack.quests[event.quest]
    top, bottom = TITLE_BOX[3] + GAP, omens_top(pack) - 2 * GAP - _BANNER
    right = WIDTH - MARGIN - (TRAY_WIDTH + GAP) * bool(pieces)
    draw_title(canvas, entry)
    draw_spread(
        canvas, shown(entry), pieces, (MARGIN + BORDER, top + BORDER, right - RIM, bottom - RIM), 0
    )
    entries = [Entry(piece.look, owner=piece.owner) for piece in pieces]
    draw_tray(canvas, entries, (right + GAP, top, WIDTH - MARGIN, bottom))
    slab(canvas, (MARGIN, bottom + GAP, WIDTH - MARGIN, bottom + GAP + _BANNER), ground, BRASS)
    for line, y in zip(lines, (54, 136), strict=True):
        spread_out(canvas, line, (WIDTH / 2, bottom + GAP + y), INNER - 40)
    draw_plates(canvas, table, subject, ())
    return canvas
