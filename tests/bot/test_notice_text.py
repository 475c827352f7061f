"""Facts are stored, and worded when they are sent or shown."""

import re
from contextlib import closing

import pytest

from bot.table import plans
from bot.table.lobby import lobbies
from bot.table.management import personal, seating
from bot.table.transaction.notices import VoteResult, What
from bot.table.transaction.outbox_items import Notice, TurnEnded
from bot.table.transaction.table import Table
from bot.table.turns import moves, proposals
from bot.ui import notice_text, plan_text, posts
from bot.ui.notice_text import awaited_tasks, notice_lines, seat_news
from rules.core.engine.prompts import Answer
from rules.core.plans import Lapse
from rules.kingdom.game import Kingdom
from tests.bot import eventful
from tests.bot.host import Host, by

TOLD = {
    eventful.lobbies_closed: [
        "Ready to start?|The terms have changed since you joined.|Pace: Live.",
        "The lobby is closed|Name1 closed it.|Open another with /game new.",
        "Ready to start?|There are enough players.",
        "Ready to start?|This is a live game, so are you there to play now?|Pace: Live.",
        "The lobby is closed|Name9, a moderator, closed it.",
        "Ready to start?|There are enough players.",
        "This lobby closes in a day|",
        "The lobby is closed|It stood idle for a week.",
    ],
    eventful.seats_changed: [
        "A seat is vacant|Name2 resigned.|A stand-in plays the seat until someone takes it.|Pace",
        "A seat is taken|Name2 is back.",
        "A seat is vacant|Name3 has left the server.",
        "A seat is taken|Name4 takes over from Name3.",
        "Replaced|Name9, a moderator, freed Name4's seat.$",
        "A seat is taken|Name9, a moderator, gave the seat to Former player. Pace: No clock.",
        "A seat is vacant|Name9, a moderator, freed Name2's seat.|A stand-in",
        "A seat is vacant|A player has left.",
        "A seat is vacant|Name1 resigned.$",
        "Game over|Every player has left.|Nobody wins.",
    ],
    eventful.moderated: [
        "Paused|Name9, a moderator, paused the game.|The clocks stop until a moderator resumes it.",
        "Resumed|Name9, a moderator, resumed the game.",
        "Stand-in|Name9, a moderator, called the stand-in for Name1.",
        "Rewound|Name9, a moderator, rewound the game to: Day 1 of 3, turn 1 of 18.",
        "Moved|Name9 moved a game here.",
        "Game over|Name9, a moderator, ended the game.",
    ],
    eventful.voted: [
        "No change|The vote to end the game failed, 1 to 2.",
        "Paused|The players voted 2 to 0 to pause the game.|The clocks stop until /game resume.",
        "Resumed|The players voted 2 to 0 to resume the game.",
        "Paused|",
        "No change|The vote to free Name1's seat is off: the game is paused.",
        "A seat is vacant|Name3 resigned.",
        "No change|The vote to end the game is off: whoever called it has left.",
        "A seat is vacant|Name2 resigned.",
        "Game over|Name1 chose to end the game.",
    ],
    eventful.late: [
        "Stand-in|Name2 called the stand-in for Name1.",
        "Game over|",
        "Stand-in|Time ran out, so the stand-in plays this turn for Name1.",
        "Stand-in|Time ran out, so the stand-in plays this turn for Name2.",
        "A seat is vacant|Name1 missed two deadlines running.",
    ],
}
"""How each notice begins, with | between its lines and $ at its end."""


@pytest.fixture
def host(tmp_path):
    with closing(Host(tmp_path / "games.db")) as opened:
        yield opened


def play_default(host):
    table = host.table()
    prompt = table.blocking()[0]
    request = by(table.row.seats[prompt.seat].user_id)
    return host.do(moves.play, request, prompt.seat, Answer(prompt.id, prompt.default))


def test_every_kind_of_fact_has_words():
    assert set(What) - set(notice_text.SENTENCES) == {What.CHANNEL_REGAINED}
    assert set(notice_text.VOTE_RESULTS) == set(VoteResult)
    assert set(plan_text.LAPSES) == set(Lapse)


@pytest.mark.parametrize("story", TOLD)
def test_notices_that_are_sent_late_tell_of_the_people_and_the_table_of_their_time(host, story):
    story(host, 1)
    said = ["|".join(notice_lines(host.table(), notice)) + "$" for notice in host.owed(Notice)]
    assert [text[: len(told)] for text, told in zip(said, TOLD[story], strict=True)] == TOLD[story]


def test_every_notice_has_words_when_its_game_can_no_longer_be_read(host):
    eventful.moderated(host, 1)
    damaged = Table(host.table().row, None)
    said = [posts.notice_post(damaged, notice).lines for notice in host.owed(Notice)]
    assert [lines[0] for lines in said] == [
        f"**{told.split('|')[0]}**" for told in TOLD[eventful.moderated]
    ]


def test_forgetting_everyone_leaves_no_name_in_any_stored_fact(host):
    for channel, story in enumerate(TOLD, 1):
        story(host, 10 * channel)
    assert "Name9" in str(host.dump())
    for user in range(1, 10):
        host.do(personal.forget, user)
    assert not re.search(r'Name\d|"user_id": ?[1-9]', str(host.dump()))


def test_a_proposal_is_worded_from_the_position_and_the_seats_at_which_it_was_made(host):
    prompt = host.table(eventful.game(host, 1, 2)).blocking()[0]
    table = host.do(proposals.propose, by(1), 0, prompt.id, prompt.default)
    at_once = notice_lines(table, host.owed(Notice)[0])
    assert at_once[0] == "Name1 proposes"

    play_default(host)
    host.do(seating.resign, by(1))
    table = host.do(lobbies.join, by(3))
    assert notice_lines(table, host.owed(Notice)[0]) == at_once

    host.do(personal.forget, 1)
    assert notice_lines(table, host.owed(Notice)[0])[0] == "Former player proposes"
    assert "Name1" not in str(host.dump())


def test_a_proposal_has_only_the_public_part_of_its_forecast(host, monkeypatch):
    monkeypatch.setattr(Kingdom.words_type, "public_forecast", lambda *_: "No secret.")
    prompt = host.table(eventful.game(host, 1, 2)).blocking()[0]
    table = host.do(proposals.propose, by(1), 0, prompt.id, prompt.default)
    assert notice_lines(table, host.owed(Notice)[0])[-1] == "→ No secret."


def test_a_turns_post_names_whoever_was_awaited_then(host):
    eventful.game(host, 1, 2)
    table = play_default(host)
    assert awaited_tasks(table, host.owed(TurnEnded)[0].call) == {"play a card": [0]}


def unspoilt_moves(table):
    """Moves of the first seat, each with a move of the second that it leaves as it was."""
    game, first = table.game, table.blocking()[0]
    view, early = plans.next_turn(table, 1)
    keys = [choice.key for choice in early.choices]
    for choice in first.choices:
        answer = Answer(first.id, choice.key)
        after = game.apply(table.state, 0, answer).state
        then = game.prompts(after)[0]
        if then.seat == 1 and then.choices == early.choices:
            later = game.forecasts(game.view(after, 1), then, keys)
            pairs = zip(keys, game.forecasts(view, early, keys), later, strict=True)
            yield from ((answer, key) for key, was, now in pairs if was.impacts == now.impacts)


def test_a_plan_is_played_however_its_preview_has_been_reworded(host, monkeypatch):
    table = host.table(eventful.game(host, 1, 2))
    answer, key = next(unspoilt_moves(table))
    host.do(plans.add, by(2), 1, table.row.version, key)
    monkeypatch.setattr(Kingdom.words_type, "forecast", lambda *_: "In other words.")
    table = host.do(moves.play, by(1), 0, answer)
    assert seat_news(table, 1).startswith("Played by your plan: ")
