"""A line of flavour text on any card."""

from functools import cache

import pytest

from bot.packs.files import game_from
from render.catalogue import PAINTERS
from render.kit.painter import Subject
from render.kit.sheet import draw_card
from rules.catalogue import GAMES
from rules.core.packs.entries import LONGEST_FLAVOUR, provenance, sections_of
from rules.core.packs.faults import PackError
from tests.rules.kit import NAMES

LINE = "Mind the step on your way down, because it certainly minds you."


@cache
def flavoured(name):
    """With the line on every entry."""
    sections = sections_of(GAMES[name].builtin().pack)
    places = (f"{section}.{key}" for section, entries in sections.items() for key in entries)
    text = "\n".join(f'{place}.flavour = "{LINE}"' for place in places)
    return game_from(GAMES[name], {"mine.toml": text})


def mumble(written):
    game = game_from(GAMES["kingdom"], {"mine.toml": f"cards.mumble.flavour = {written}"})
    return game.pack.cards["mumble"]


def first_view(game):
    """Of a seat that has been dealt what it holds."""
    return game.view(game.setup([None] * 3, {}, 0).state, 0)


@pytest.mark.parametrize("name", GAMES)
def test_it_comes_between_a_cards_rules_and_its_credit_and_changes_neither(name):
    plain = GAMES[name].builtin()
    for key, card in flavoured(name).words.cards.items():
        before, credit = plain.words.cards[key], provenance(plain.pack.entries[key])
        assert card.text == f"{before.text.removesuffix(credit)}“{LINE}”\n{credit}"
        assert card.brief == before.brief


@pytest.mark.parametrize("name", GAMES)
def test_a_hand_has_it_in_words_and_the_contact_sheet_draws_it(name):
    game, plain = flavoured(name), GAMES[name].builtin()
    assert any(LINE in passage.text for passage in game.words.hand(first_view(game), NAMES))
    key = next(iter(game.words.cards))
    cards = [draw_card(PAINTERS[name](each), key) for each in (game, plain)]
    assert cards[0].height > cards[1].height


@pytest.mark.parametrize("name", ["kingdom", "gargoyles"])
def test_a_hand_of_cards_makes_room_for_it(name):
    def height(game):
        return PAINTERS[name](game).hand(Subject(first_view(game), NAMES[:3])).height

    assert height(flavoured(name)) > height(GAMES[name].builtin())


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ('"""\n  Two\n\tlines. """', "“Two lines.”"),
        ("'\"Run!\" said Ann.'", '"Run!" said Ann.'),
        ("“It’s curly.”", "“It’s curly.”"),
        ('" "', ""),
    ],
)
def test_it_is_one_line_in_one_pair_of_quotation_marks(written, shown):
    assert mumble(written).quote == shown


def test_a_line_that_is_too_long_is_refused_with_the_limit():
    assert mumble(f'"{"x" * LONGEST_FLAVOUR}"').flavour
    with pytest.raises(PackError, match=r"cards\.mumble\.flavour: may have 120 characters at most"):
        mumble(f'"{"x" * (LONGEST_FLAVOUR + 1)}"')
