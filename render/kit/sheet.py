"""A contact sheet: any game's cards side by side, to proofread a pack."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageOps

from render.kit.colours import FLAVOUR_INK, GOLD, INK, PAPER, WHITE, Colour, mix
from render.kit.fonts import Face
from render.kit.icons import DEFAULT, icon
from render.kit.painter import AnyPainter
from render.kit.sprites import Sprite, stamp
from render.kit.text import Style, label, wrapped
from rules.core.packs.entries import Entry, Source, provenance, sections_of
from rules.core.text.grammar import capital
from rules.core.text.words import Passage

CARD_WIDTH, GAP, COLUMNS = 504, 24, 8
_HEAD, _LINE, _PAD, _ART, _HEADING = 76, 36, 18, 260, 96
_TEXT_WIDTH = CARD_WIDTH - 2 * _PAD
_NAME, _KIND = Style(size=34), Style(size=28)
_TEXT, _NOTE = Style(Face.PLAIN, 28), Style(Face.PLAIN, 22)
_TABLE: Colour = (34, 28, 40)
_BANDS: tuple[Colour, ...] = ((128, 40, 52), (36, 84, 128), (40, 100, 68), (96, 60, 132))
_SIGNS = re.compile(r"(?<![^\s(])[·/]*[\u2500-\u2bff\U0001f300-\U0001faff][^\w\s().,]*[.,]? ?")
"""A grid or a shape, written in symbols that no installed font has. The picture shows it."""


class _Card(NamedTuple):
    section: str
    band: Colour
    passage: Passage
    entry: Entry | None


@lru_cache(maxsize=2)
def _cards(painter: AnyPainter) -> Mapping[str, _Card]:
    """In the pack's order."""
    passages, cards = painter.game.words.cards, {}
    for at, (section, entries) in enumerate(sections_of(painter.pack).items()):
        for key in filter(passages.__contains__, entries):
            cards[key] = _Card(section, _BANDS[at % len(_BANDS)], passages[key], entries[key])
    rest = {key: _Card("other", INK, passages[key], None) for key in passages if key not in cards}
    return cards | rest


def _lines(text: str, style: Style) -> list[str]:
    worded = _SIGNS.sub("", text.replace("★", "*")).replace(" ()", "").splitlines()
    return [line for part in worded for line in wrapped(capital(part), style, _TEXT_WIDTH)]


def draw_card(painter: AnyPainter, key: str, height: int = 0) -> Sprite:
    """At least `height` high. A pack's own card has a gold head."""
    section, band, passage, entry = _cards(painter)[key]
    credit, quote = (provenance(entry), entry.quote) if entry else ("", "")
    rules = passage.text.removesuffix(credit).rstrip("\n").removesuffix(quote)
    # What a title adds to the name, such as a value, must not be what is cut short.
    name = entry.name if entry and passage.title.startswith(entry.name) else passage.title
    kind = passage.title.removeprefix(name).replace("(", "").replace(")", "").strip()
    lines = [(line, _KIND, INK) for line in _lines(kind, _KIND)]
    lines += [(line, _TEXT, INK) for line in _lines(rules, _TEXT)]
    lines += [(line, _TEXT, FLAVOUR_INK) for line in wrapped(quote, _TEXT, _TEXT_WIDTH)]
    notes = [f"{section}.{key}", *_lines(credit, _NOTE)]
    art = painter.illustration(key)
    if art and (art.width > _TEXT_WIDTH or art.height > _ART):
        art = ImageOps.contain(art, (_TEXT_WIDTH, _ART), Image.Resampling.LANCZOS)
    top = _HEAD + _PAD + (art.height + _PAD if art else 0)
    height = max(height, top + len(lines) * _LINE + len(notes) * 28 + 2 * _PAD)
    own = entry is not None and entry.source in (Source.CHANGED, Source.ADDED)
    sprite, ink = Image.new("RGBA", (CARD_WIDTH, height)), INK if own else WHITE
    draw = ImageDraw.Draw(sprite)
    draw.rounded_rectangle((0, 0, CARD_WIDTH - 1, height - 1), 14, PAPER)
    head = (0, 0, CARD_WIDTH - 1, _HEAD)
    draw.rounded_rectangle(head, 14, GOLD if own else band, corners=(True, True, False, False))
    stamp(sprite, icon(entry.icon if entry else DEFAULT, 52, ink), (_PAD + 26, _HEAD / 2))
    stamp(sprite, label(name, ink, _NAME, _TEXT_WIDTH - 66), (_PAD + 66, _HEAD / 2), "lm")
    if art:
        stamp(sprite, art, (CARD_WIDTH / 2, _HEAD + _PAD), "mt")
    for at, (line, style, colour) in enumerate(lines):
        stamp(sprite, label(line, colour, style, _TEXT_WIDTH), (_PAD, top + at * _LINE), "lt")
    for at, note in enumerate(reversed(notes)):
        small = label(note, mix(INK, PAPER, 0.3), _NOTE, _TEXT_WIDTH)
        stamp(sprite, small, (_PAD, height - 12 - at * 28), "lb")
    return sprite


def draw_sheet(painter: AnyPainter, keys: Sequence[str], columns: int = COLUMNS) -> Image.Image:
    """Under a heading for each section."""
    groups: dict[str, list[str]] = {}
    for key, card in _cards(painter).items():
        if key in keys:
            groups.setdefault(card.section, []).append(key)
    columns = min(columns, max(map(len, groups.values())))
    width, top, placed = GAP + columns * (CARD_WIDTH + GAP), 0, []
    for section, group in groups.items():
        title = label(section.replace("_", " ").title(), GOLD, Style(Face.TITLE, 48), width)
        placed.append((title, (GAP, top + GAP)))
        top += _HEADING
        for start in range(0, len(group), columns):
            row = group[start : start + columns]
            height = max(draw_card(painter, key).height for key in row)
            for at, key in enumerate(row):
                left = GAP + at * (CARD_WIDTH + GAP)
                placed.append((draw_card(painter, key, height), (left, top)))
            top += height + GAP
    sheet = Image.new("RGB", (width, top), _TABLE)
    for sprite, corner in placed:
        stamp(sheet, sprite, corner, "lt")
    return sheet
