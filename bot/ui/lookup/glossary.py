"""The look-up menu: the terms, cards and figures that a screen names, each with its meaning."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from bot.table.transaction.errors import Denied
from bot.table.transaction.table import Table
from bot.ui.ids import Control, Verb
from bot.ui.markup import bold, chunks, clip, escape, length
from bot.ui.screen import MOST_ITEMS, MOST_ROWS, Button, Menu, MenuItem, Screen
from rules.core.game import AnyGame
from rules.core.text.grammar import capital

TITLE = "Read about a word or card"
TERM = "?"
"""Before a term, in a menu's value, to tell it from a card's id. Alone, it asks for all."""
MOST_PRESSING = 12
"""Of the cards in sight, so many come before the words of a recap or a picture."""
LONGEST_ABOUT = 100
"""Discord's limit for the description of a menu's item."""
MORE = " …"
ENDINGS = r"(?:s|es|d|ed|ned|ing)?"


@lru_cache(maxsize=4096)
def _pattern(name: str) -> re.Pattern[str]:
    """This sign, or this whole word with any usual ending."""
    before = r"(?<![^\W\d])" if name[0].isalpha() else ""
    after = rf"{ENDINGS}(?![^\W\d])" if name[-1].isalpha() else ""
    return re.compile(before + re.escape(name) + after)


@lru_cache(maxsize=16)
def _names(game: AnyGame) -> tuple[dict[str, str], dict[str, str]]:
    """Of cards, and of terms in lower case; by menu value."""
    cards = {key: card.name for key, card in game.words.cards.items()}
    return cards, {TERM + term: term.lower() for term in game.words.terms}


def _places(names: Mapping[str, str], text: str) -> dict[str, int]:
    return {
        value: found.start()
        for value, name in names.items()
        if name in text and (found := _pattern(name).search(text, text.find(name)))
    }


def named_in(game: AnyGame, text: str) -> list[str]:
    """The menu values of what the text names, in its order. A card's name keeps its capitals."""
    cards, terms = _names(game)
    places = _places(cards, text) | _places(terms, text.lower())
    return sorted(places, key=places.__getitem__)


def terms_in(game: AnyGame, text: str) -> list[str]:
    _, terms = _names(game)
    return [value.removeprefix(TERM) for value in _places(terms, text.lower())]


def _opening(text: str) -> str:
    """As many whole sentences as a menu shows, or else whole words. Picking the item gives all."""
    if length(text) <= LONGEST_ABOUT:
        return text
    room = clip(text, LONGEST_ABOUT - 1)
    sentences, stop, _ = room.rpartition(". ")
    return f"{sentences}.{MORE}" if stop else room.rsplit(" ", 1)[0] + MORE


def _item(game: AnyGame, value: str) -> MenuItem:
    if card := game.words.cards.get(value):
        return MenuItem(value, card.title, _opening(card.brief))
    term = value.removeprefix(TERM)
    return MenuItem(value, capital(term), _opening(game.words.terms[term]))


def _items(game: AnyGame, values: Iterable[str]) -> list[MenuItem]:
    return [_item(game, value) for value in dict.fromkeys(values)]


def _alphabetical(items: Iterable[MenuItem]) -> list[MenuItem]:
    return sorted(items, key=lambda item: item.label.casefold())


def _in_sight(table: Table, seat: int | None) -> Sequence[str]:
    return table.game.words.in_sight(table.view(seat))


def _decision(screen: Screen) -> Iterator[str]:
    """Its content, then what its menus offer, then what they say of that."""
    yield from screen.lines
    menus = [row for row in screen.rows if isinstance(row, Menu)]
    items = [item for menu in menus if menu.control.verb is not Verb.ACTION for item in menu.items]
    yield from (item.label for item in items)
    yield from (item.about for item in items)


def _background(screen: Screen) -> Iterator[str]:
    if embed := screen.embed:
        yield from (embed.title, embed.text)
        yield from (f"{passage.title}\n{passage.text}" for passage in embed.passages)
    if screen.picture:
        yield screen.picture.alt


def _with_menu(screen: Screen, table: Table, in_sight: Sequence[str]) -> Screen:
    game, below = table.game, "\n".join(_background(screen))
    first = [*named_in(game, "\n".join(_decision(screen))), *in_sight[:MOST_PRESSING]]
    items = _items(game, [*first, *named_in(game, below), *in_sight])
    if len(items) > MOST_ITEMS:
        rest = len(items) - MOST_ITEMS + 1
        more = MenuItem(TERM, f"{rest} more…", "All that is on this screen.")
        items = [*_alphabetical(items[: MOST_ITEMS - 1]), more]
    else:
        items = _alphabetical(items)
    if items and len(screen.rows) < MOST_ROWS:
        menu = Menu(TITLE, Control(Verb.CARD, table.id, menu=0), items)
        screen.rows.insert(max(len(screen.rows) - 1, 0), menu)
    return screen


def with_menu(screen: Screen, table: Table, seat: int | None) -> Screen:
    """It goes above the last row, and also has the cards that the seat has in sight."""
    return _with_menu(screen, table, _in_sight(table, seat))


def with_menu_of_text(screen: Screen, table: Table) -> Screen:
    """For a screen that is not about the present position."""
    return _with_menu(screen, table, ())


def button(table: Table) -> Button:
    """For a form whose controls leave no row for the menu."""
    return Button("Look up", Control(Verb.CARD, table.id, TERM))


def index_screen(table: Table, seat: int | None, texts: Iterable[str]) -> Screen:
    """All that another screen's texts name, by the alphabet."""
    values = [*named_in(table.game, "\n".join(texts)), *_in_sight(table, seat)]
    items = _alphabetical(_items(table.game, values)[: MOST_ROWS * MOST_ITEMS])
    return Screen(
        [bold(TITLE)],
        rows=[
            Menu(f"{part[0].label} to {part[-1].label}", Control(Verb.CARD, table.id, menu=n), part)
            for n, part in enumerate(chunks(items, MOST_ITEMS))
        ],
    )


def meaning_screen(table: Table, value: str) -> Screen:
    words, term = table.game.words, value.removeprefix(TERM)
    if card := words.cards.get(value):
        title, text = card.title, card.text
    elif term in words.terms:
        title, text = capital(term), words.terms[term]
    else:
        raise Denied("There is no such card or word in this game.")
    screen = Screen([bold(title), escape(text)])
    others = _items(table.game, (each for each in named_in(table.game, text) if each != value))
    if others:
        items = _alphabetical(others[:MOST_ITEMS])
        screen.rows = [Menu(TITLE, Control(Verb.CARD, table.id, menu=0), items)]
    return screen
