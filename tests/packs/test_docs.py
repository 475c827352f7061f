"""The examples and figures in the pages on packs and new games."""

import re
from pathlib import Path
from textwrap import dedent

import pytest

from bot.packs import checking, costs, trials
from bot.packs.files import game_from
from bot.table.lobby.server_packs import MOST_SERVER_PACKS
from render.kit.painter import Painter
from rules.catalogue import GAMES
from rules.core.engine.forms import MENU
from rules.core.game import Game
from rules.core.packs import limits
from rules.core.packs.differences import differences
from rules.core.packs.faults import PackError

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "packs.md").read_text(encoding="utf-8")
*SOUND, MISTAKEN = map(dedent, re.findall(r"```toml\n(.*?) *```", PAGE, re.DOTALL))
SHOWN = [
    ("mumble", "(Monster, +5)"),
    ("angry-goose", "When you pass it: take 1 wound."),
    ("mumble", "“It is trying to tell you something.”"),
    ("double-tap", "3 times"),
    ("cinder-imp", "Changed by this pack."),
    ("questing-knight", "Strength 1 blue die + 2 red dice + 1 star"),
]


def loaded(text):
    return game_from(GAMES[re.search(r'game = "(\w+)"', text)[1]], {"mine.toml": text})


@pytest.mark.parametrize(
    ("text", "shown"), list(zip(SOUND, SHOWN, strict=True)), ids=[key for key, _ in SHOWN]
)
def test_an_example_changes_its_card(text, shown):
    game, (key, words) = loaded(text), shown
    card = game.words.cards[key]
    assert words in f"{card.title} {card.text}"
    assert key in differences(game.builtin().pack, game.pack).own([key])


def test_the_mistake_gets_the_error_that_is_shown():
    with pytest.raises(PackError) as caught:
        loaded(MISTAKEN)
    assert f"```text\n{caught.value}\n```" in PAGE


def test_the_limits_are_those_in_force():
    stated = re.findall(r"^\|[^|]+\| ([\d,]+)(?: [KM]iB)? \|", PAGE, re.MULTILINE)
    assert [int(figure.replace(",", "")) for figure in stated] == [
        *(limits.MOST_BYTES // 1024, limits.MOST_FILES, limits.MOST_ENTRIES, limits.MOST_ITEMS),
        *(limits.LONGEST_TEXT, limits.LARGEST_NUMBER, limits.DEEPEST),
        *(limits.MOST_CARDS, limits.MOST_PIECES, limits.MOST_PIECES, MENU),
        *(trials.MOST_DECISIONS, checking.TIME_LIMIT, MOST_SERVER_PACKS),
        *(costs.LARGEST_STATE // 2**10, costs.LARGEST_GAME // 2**20, costs.MOST_EVENTS),
        *(costs.MOST_CHOICES, costs.MOST_WORK),
    ]


def test_the_page_on_new_games_names_all_that_one_must_supply():
    named = set(re.findall(r"`(\w+)`", (DOCS / "new-game.md").read_text(encoding="utf-8")))
    assert Game.__abstractmethods__ | Painter.__abstractmethods__ | {*Game.__annotations__} <= named
