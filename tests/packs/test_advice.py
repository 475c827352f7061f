"""The slips that a first pack tends to have."""

import pytest

from bot.packs.files import game_from
from rules.catalogue import GAMES
from rules.core.packs.differences import differences
from rules.core.packs.faults import PackError

KINGDOM = GAMES["kingdom"]
GOOSE = '[cards.goose]\nname = "Goose"\nkind = "monster"\nvalue = 4\n'


def told(text):
    return differences(KINGDOM.builtin().pack, game_from(KINGDOM, {"a.toml": text}).pack).lines()


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ('[pack]\nremove = ["cards.bat-choir"]', "decks.hateskull: it still names 'bat-choir'"),
        ("[cards.mumble]\nname = Big Mumble", "line 2: .* put text in quotes"),
    ],
)
def test_an_error_says_what_to_do(text, advice):
    with pytest.raises(PackError, match=advice):
        told(text)


def test_a_new_card_that_no_deck_holds_is_pointed_out():
    assert told(GOOSE)[-1] == "In no deck or other entry, so never in play: cards.goose."
    assert told(f"{GOOSE}[decks.hateskull]\ngoose = 1")[-1] == "Added: cards.goose."
