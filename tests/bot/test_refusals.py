"""Every reason that the table layer gives has its words."""

import pytest

from bot.table.lobby import lobbies, table_options
from bot.table.transaction import errors
from bot.table.transaction.errors import Denied, Why
from bot.ui.refusals import SENTENCES, explain
from rules.core.engine.events import Learned
from tests.bot.host import by


def test_no_two_reasons_read_alike_and_none_lacks_words():
    assert len({SENTENCES[why] for why in Why}) == len(Why)
    assert len({explain(Denied(each)) for each in Learned}) == len(Learned)


@pytest.mark.parametrize(
    ("reason", "words"),
    [
        (errors.About(Why.ROLE_TAKEN, "{Ann}"), "{Ann} has already picked that hero."),
        (Learned.ROLL, "You cannot undo your last move: dice have been rolled since."),
        (errors.SeatLimit(1), "One person can hold 1 seat at most in this game."),
        (errors.TooFewPlayers("Toy", 2), "Toy needs 2 more players to press Join first."),
        (errors.UnknownGame("go", ["a", "b"]), "This bot has no game 'go'. It has: a, b."),
    ],
)
def test_a_reasons_particulars_are_told(reason, words):
    assert explain(Denied(reason)).startswith(words)


async def test_a_games_own_refusal_is_worded_by_that_game(tables):
    await lobbies.open_lobby(tables, by(1), "kingdom")
    with pytest.raises(Denied) as refused:
        await table_options.set_option(tables, by(1), "pace", "glacial")
    assert explain(refused.value).startswith("'glacial' is not a setting of")
