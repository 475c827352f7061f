"""A fight or a quest while its tokens are being laid."""

from collections.abc import Sequence

from PIL import Image

from render.amulet import fits, signs
from render.amulet.banners import TITLE_BOX, draw_title, spoils
from render.amulet.cloth import cloth
from render.amulet.layout import GAP, MARGIN
from render.amulet.palette import BRASS, DARK, MIST, PINE, RESULTS, SEAL
from render.amulet.spread import Piece, draw_spread, quest_pieces, shown
from render.amulet.tokens import Look, look_of
from render.amulet.tray import TRAY_WIDTH, Entry, draw_tray
from render.kit.colours import WHITE
from render.kit.layout import WIDTH, Rect
from render.kit.painter import Mark
from render.kit.seats import seat_colour
from render.kit.signs import tally
from render.kit.slabs import slab
from render.kit.sprites import narrowed, row, stamp
from render.kit.text import PLAIN, Style, label
from rules.amulet.events import Fought
from rules.amulet.puzzle.editor import Editor
from rules.amulet.puzzle.layouts import cover
from rules.amulet.puzzle.tokens import Kind, Usable
from rules.core.text.grammar import count

_TOP = TITLE_BOX[3] + GAP
CARD_AREA: Rect = (MARGIN, _TOP, WIDTH - MARGIN - TRAY_WIDTH - GAP, _TOP + 776)
TRAY_AREA: Rect = (CARD_AREA[2] + GAP, _TOP, WIDTH - MARGIN, CARD_AREA[3])
VERDICT: Rect = (MARGIN, CARD_AREA[3] + GAP, WIDTH - MARGIN, CARD_AREA[3] + GAP + 76)
FITS_TOP = VERDICT[3] + GAP
HEIGHT = FITS_TOP + fits.HEIGHT + MARGIN


def _look(editor: Editor, token: Usable) -> Look:
    """Whatever costs a potion or an ability has the colour of a seal."""
    pack, look = editor.table.pack, look_of(editor.table.pack, token.item)
    if token.kind is Kind.SEAL and token.weapon:
        weapon = pack.weapons[token.weapon]
        return look._replace(name=f"{weapon.name} seal", icon=weapon.icon)
    if token.kind in (Kind.AGILE, Kind.LOAN):
        return look._replace(colour=SEAL)
    if token.kind is Kind.WEAPON and not editor.puzzle.fight:
        return look._replace(colour=seat_colour(editor.puzzle.seat))
    return look


def _entries(editor: Editor) -> list[Entry]:
    """Loans are too many to show until one is picked."""
    spots = editor.layout.spots
    return [
        Entry(_look(editor, token), key in spots, token == editor.held, token == editor.coming)
        for key, token in editor.puzzle.tokens.items()
        if token.kind is not Kind.LOAN or key in spots or token == editor.coming
    ]


def _draw_verdict(canvas: Image.Image, editor: Editor, marks: Sequence[Mark]) -> None:
    puzzle, (left, top, right, bottom) = editor.puzzle, VERDICT
    events = (event for mark in marks for event in mark.events)
    fought = next((e for e in events if isinstance(e, Fought) and e.seat == puzzle.seat), None)
    if fought:
        ground, words = RESULTS[fought.result], fought.result.title()
        parts = spoils(editor.table, fought, 42)
    else:
        showing = ~(puzzle.taken | cover(puzzle, editor.layout))
        weak, coins = ((m & showing).bit_count() for m in (puzzle.card.weak, puzzle.card.coins))
        ground = DARK if weak else PINE
        words = f"{count(weak, 'weak spot')} left" if weak else "Complete"
        parts = [tally(signs.coin(42), f"{coins} showing", WHITE, 42)]
    slab(canvas, VERDICT, ground, BRASS)
    verdict = row([label("Now:", MIST, PLAIN), label(words, WHITE, Style(size=44))], 14)
    stamp(canvas, verdict, (left + 20, (top + bottom) / 2), "lm")
    gains = narrowed(row(parts, 22), right - left - verdict.width - 64)
    stamp(canvas, gains, (right - 20, (top + bottom) / 2), "rm")


def draw_editor(editor: Editor, marks: Sequence[Mark]) -> Image.Image:
    (world, pack), puzzle = (editor.table.world, editor.table.pack), editor.puzzle
    entry = pack.foes[puzzle.fight.monster] if puzzle.fight else pack.quests[world.quest or ""]
    pieces = [] if puzzle.fight else quest_pieces(pack, world.on_quest, locked=True)
    for key, spot in editor.layout.spots.items():
        token = puzzle.tokens[key]
        pieces.append(Piece(_look(editor, token), spot, held=token == editor.held))
    canvas, face = cloth(HEIGHT), shown(entry)
    draw_title(canvas, entry)
    draw_spread(canvas, face, pieces, CARD_AREA, 1)
    draw_tray(canvas, _entries(editor), TRAY_AREA)
    _draw_verdict(canvas, editor, marks)
    if editor.held:
        fits.draw_fits(canvas, face, pieces, list(editor.fits), FITS_TOP)
    else:
        fits.draw_key(canvas, face, FITS_TOP)
    return canvas
