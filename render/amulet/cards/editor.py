"""A fight or a quest while its tokens are being laid, above a key or the held token's fits."""

from collections.abc import Mapping, Sequence

from PIL import Image

from render.amulet import theme
from render.amulet.cards import faces, signs
from render.amulet.cards.cloth import cloth, rows_of, write
from render.amulet.cards.faces import CardFace, LaidToken, face_of
from render.amulet.cards.surround import (
    TOP,
    TRAY_WIDTH,
    TrayItem,
    draw_title,
    draw_tray,
    traits,
)
from render.amulet.cards.tokens import TokenStyle, solid, style_of
from render.amulet.theme import DARK, GAP, MARGIN, MIST, PLUM
from render.kit.boxes import draw_box
from render.kit.colours import GOLD, PAPER, WHITE
from render.kit.page import WIDTH
from render.kit.painter import Mark
from render.kit.pen import Box
from render.kit.signs import tally
from render.kit.sprites import Rect, narrowed, row, stamp
from render.kit.text import BOLD, PLAIN, Style, label
from rules.amulet.model import shapes
from rules.amulet.model.content import Legend, Monster, Quest
from rules.amulet.model.events import Fought
from rules.amulet.model.shapes import Spot, lay, read_shape, turned
from rules.amulet.play.puzzle.editor import Editor
from rules.amulet.play.puzzle.layouts import cover
from rules.amulet.play.puzzle.tokens import PuzzleToken, TokenKind
from rules.core.geometry.grid import Square
from rules.core.text.grammar import count, signed

SHOWN, _FITS_HEIGHT = 4, 222
CARD_AREA: Rect = (MARGIN, TOP, WIDTH - MARGIN - TRAY_WIDTH - GAP, TOP + 628)
TRAY_AREA: Rect = (CARD_AREA[2] + GAP, TOP, WIDTH - MARGIN, CARD_AREA[3])
VERDICT: Rect = (MARGIN, CARD_AREA[3] + GAP, WIDTH - MARGIN, CARD_AREA[3] + GAP + 76)
FITS_TOP = VERDICT[3] + GAP
HEIGHT = FITS_TOP + _FITS_HEIGHT + MARGIN
_KEY_LINE, _SAMPLE = 52, 42
_KEY = {
    "Cover": {shapes.WEAK: "weak spots", shapes.ONE_WOUND: "wounds", shapes.TWO_WOUNDS: "2 wounds"},
    "Leave": {shapes.COIN: "coins", shapes.GEM: "the gem", shapes.SHIELD: "cannot be covered"},
    "Token": {shapes.EDGE: "must touch the border", shapes.GUARD: "cannot cover a weak spot"},
}


def _draw_fit(canvas: Image.Image, face: CardFace, pieces: Sequence[LaidToken], area: Rect) -> None:
    """The last piece is the one that counts; the others' overhang is clipped."""
    thumb, fit = canvas.crop(area), pieces[-1]
    reach = faces.bounds(face.card, lay(fit.style.shape, fit.spot), 0)
    (x, y), cell = faces.fitted(reach, (0, 0, *thumb.size), 46)
    faces.draw_squares(thumb, face, (x, y), cell)
    for piece in pieces:
        column, line, turns = piece.spot
        colour = piece.style.colour if piece is fit else theme.SLATE
        shape = solid(turned(piece.style.shape, turns), cell, colour)
        stamp(thumb, shape, (x + column * cell, y + line * cell), "lt")
    canvas.paste(thumb, area)


def _draw_fits(
    canvas: Image.Image, face: CardFace, pieces: Sequence[LaidToken], fits: Sequence[Spot]
) -> None:
    """The few among which the present fit is, numbered as in the menu."""
    held = next(piece for piece in pieces if piece.held)
    others = [piece for piece in pieces if not piece.held]
    first = fits.index(held.spot) // SHOWN * SHOWN
    page = fits[first : first + SHOWN]
    boxes = rows_of(len(page), SHOWN, FITS_TOP, _FITS_HEIGHT)
    for number, (spot, box) in enumerate(zip(page, boxes, strict=True), first + 1):
        (left, top, right, bottom), present = box, spot == held.spot
        ground, rim, width = (PLUM, WHITE, 6) if present else (DARK, PLUM, 3)
        draw_box(canvas, box, ground, rim, width)
        area = left + 62, top + 10, right - 9, bottom - 10
        _draw_fit(canvas, face, [*others, held._replace(spot=spot)], area)
        for word, y in ("Fit", top + 34), (str(number), top + 72):
            write(canvas, word, (left + 35, y), 50, WHITE if present else MIST, BOLD, "mm")


def _key(face: CardFace, editor: Editor) -> dict[str, dict[str, str]]:
    """Only the kinds of square that the card and the tray have."""
    shown = {face.card.sign_at(square) for square in face.card.squares}
    marks = {sign for item in _entries(editor) for _, sign in item.style.shape}
    shown |= marks & {shapes.GUARD, shapes.EDGE}
    idle = {shapes.GEM: "gem (needs a gem icon)"} if editor.idle_gem else {}
    lines = {
        verb: {sign: idle.get(sign, words) for sign, words in meant.items() if sign in shown}
        for verb, meant in _KEY.items()
    }
    return {verb: line for verb, line in lines.items() if line}


def _draw_key(canvas: Image.Image, face: CardFace, key: Mapping[str, Mapping[str, str]]) -> None:
    for at, (verb, meant) in enumerate(key.items()):
        x, y = MARGIN + 20, FITS_TOP + (at + 0.5) * _KEY_LINE
        write(canvas, verb, (x, y), 120, GOLD)
        x += 120
        for place, (sign, words) in enumerate(meant.items()):
            if sign in (shapes.GUARD, shapes.EDGE):
                sample = solid(read_shape(sign), _SAMPLE, theme.WEAPON)
            else:
                sample = faces.square_of(sign, _SAMPLE, face.gem).convert("RGBA")
            stamp(canvas, sample, (x, y), "lm")
            x += _SAMPLE + 10
            room = WIDTH - MARGIN - x - 240 * (len(meant) - place - 1)
            stamp(canvas, text := label(words, PAPER, PLAIN, room), (x, y), "lm")
            x += text.width + 28


def _style(editor: Editor, token: PuzzleToken) -> TokenStyle:
    """Whatever costs a potion or an ability has the colour of a seal."""
    pack = editor.position.pack
    style = style_of(pack, token.item)
    if token.kind is TokenKind.SEAL and token.weapon:
        weapon = pack.weapons[token.weapon]
        return style._replace(name=f"{weapon.name} seal", icon=weapon.icon)
    if token.kind in (TokenKind.AGILE, TokenKind.LOAN):
        return style._replace(colour=theme.AMBER)
    return style


def _entries(editor: Editor) -> list[TrayItem]:
    """Loans are too many to show until one is picked."""
    spots, held = editor.layout.spots, editor.held if editor.adjusting else None
    return [
        TrayItem(_style(editor, token), key in spots, token == held, token == editor.coming)
        for key, token in editor.puzzle.tokens.items()
        if token.kind is not TokenKind.LOAN or key in spots or token == editor.coming
    ]


def _draw_verdict(canvas: Image.Image, editor: Editor, marks: Sequence[Mark]) -> None:
    """A fight is not called lost while there is still a token to lay."""
    puzzle, (left, top, right, bottom) = editor.puzzle, VERDICT
    events = (event for mark in marks for event in mark.events)
    fought = next((e for e in events if isinstance(e, Fought) and e.seat == puzzle.seat), None)
    showing = ~(puzzle.taken | cover(puzzle, editor.layout))
    weak, coins = ((m & showing).bit_count() for m in (puzzle.card.weak, puzzle.card.coins))
    if fought and not (weak and editor.coming):
        ground, words = theme.RESULTS[fought.result], fought.result.title()
        change = fought.health - fought.health_before
        health = f"{signed(change)} health" if change else "no health lost"
        parts = [tally(signs.heart(38), health, WHITE, 38)]
    else:
        ground = DARK if weak else theme.PINE
        words = f"{count(weak, 'weak spot')} left" if weak else "Complete"
        parts = [tally(signs.coin(42), f"{coins} showing", WHITE, 42)]
        if fought:
            wounds = count(puzzle.card.wounds(showing), "wound")
            health = f"{fought.health_before} health"
            parts = [
                tally(signs.drop(42), wounds, WHITE, 38),
                tally(signs.heart(38), health, WHITE, 38),
            ]
    draw_box(canvas, VERDICT, ground, theme.BRASS)
    verdict = row([label("Now:", MIST, PLAIN), label(words, WHITE, Style(size=44))], 14)
    stamp(canvas, verdict, (left + 20, (top + bottom) / 2), "lm")
    gains = narrowed(row(parts, 16), right - left - verdict.width - 64)
    stamp(canvas, gains, (right - 20, (top + bottom) / 2), "rm")


def entry_of(editor: Editor) -> Monster | Legend | Quest:
    pack, fight = editor.position.pack, editor.puzzle.fight
    return pack.foes[fight.monster] if fight else pack.quests[editor.position.world.quest or ""]


def _laid_out(editor: Editor) -> tuple[faces.Mat, list[LaidToken]]:
    world, pack, puzzle = editor.position.world, editor.position.pack, editor.puzzle
    pieces = [] if puzzle.fight else faces.quest_pieces(pack, world.on_quest, locked=True)
    for key, spot in editor.layout.spots.items():
        token = puzzle.tokens[key]
        pieces.append(LaidToken(_style(editor, token), spot, held=token == editor.held))
    return faces.Mat.within(CARD_AREA, face_of(entry_of(editor)), pieces, margin=1), pieces


def squares_box(editor: Editor, squares: str) -> Box:
    """Of A1, or of A4-D4."""
    (mat, _), names = _laid_out(editor), squares.split("-")
    first, last = Square.named(names[0]), Square.named(names[-1])
    return *mat.at(*first), *mat.at(last.column + 1, last.row + 1)


def draw_editor(editor: Editor, marks: Sequence[Mark]) -> Image.Image:
    entry, (mat, pieces) = entry_of(editor), _laid_out(editor)
    face, key = mat.face, {} if editor.adjusting else _key(mat.face, editor)
    canvas = cloth(HEIGHT if editor.adjusting else FITS_TOP + len(key) * _KEY_LINE + MARGIN)
    draw_title(canvas, entry, row(traits(entry, 38), 14))
    faces.draw_card(canvas, mat, pieces)
    draw_tray(canvas, _entries(editor), TRAY_AREA)
    _draw_verdict(canvas, editor, marks)
    if editor.adjusting:
        _draw_fits(canvas, face, pieces, list(editor.fits))
    else:
        _draw_key(canvas, face, key)
    return canvas
