"""Clocks, votes, leavers and forgetting, in corners that whole games seldom reach."""

import itertools
from contextlib import closing

import pytest

from bot.table.house_rules import DAY, HOUR, MINUTE
from bot.table.lobby import lobbies, table_options
from bot.table.management import maintenance, moderation, personal, seating, vote_actions
from bot.table.seats import watching
from bot.table.transaction import outbox_items
from bot.table.transaction.errors import Why
from bot.table.turns import moves, undo
from bot.ui.notice_text import notice_lines
from rules.core.engine.prompts import Answer
from storage import results
from storage.rows import Motion, Status
from storage.values import Mode, Preferences
from tests.bot.host import GUILD, Host, by, denied, person

MODERATOR = by(9)


@pytest.fixture
def host(tmp_path):
    opened = Host(tmp_path / "games.db")
    yield opened
    opened.close()


def begin(host, users, kind="toy", **options):
    host.do(lobbies.open_lobby, by(users[0]), kind)
    for key, setting in options.items():
        host.do(table_options.set_option, by(users[0]), key, setting)
    for user in users[1:]:
        host.do(lobbies.join, by(user), extra=True)
    host.do(lobbies.start, by(users[0]))


def play(host, seat, key):
    table = host.table()
    (prompt,) = [prompt for prompt in table.blocking() if prompt.seat == seat]
    host.do(moves.play, by(table.row.seats[seat].user_id), seat, Answer(prompt.id, key))


def play_to_the_vote(host):
    """The toy game's question that awaits every seat at once."""
    while not (prompt := host.table().blocking()[0]).question.each:
        play(host, prompt.seat, prompt.default)


def finish(host):
    while host.table().running:
        host.do(moderation.call_stand_in, MODERATOR)


def quiet_for(host, user, hours):
    minute = int(host.now // MINUTE) % (24 * 60)
    quiet = (minute, (minute + hours * 60) % (24 * 60))
    host.do(personal.change_preferences, user, lambda _: Preferences(quiet=quiet))


def test_a_crash_extends_a_clock_that_began_after_the_last_heartbeat(host):
    host.now += 30 * MINUTE
    begin(host, [1, 2])
    host.crash(3 * DAY)
    assert host.table().row.waits[0].deadline == host.now + DAY


def test_a_vote_is_not_extended_by_downtime_from_before_it_opened(host):
    host.now += 30 * DAY
    begin(host, [1, 2])
    host.do(vote_actions.propose, by(1), Motion.END)
    host.crash(0)
    assert host.table().row.table_state.votes[0].closes_at == host.now + 2 * DAY


def test_late_players_get_one_post_each_and_the_others_are_pinged_once(host):
    begin(host, [1, 1, 2])
    play_to_the_vote(host)
    host.query("UPDATE seats SET body = json_set(body, '$.bank_drawn', 3)")
    host.wait(DAY)
    overdue = [(r.seat, r.ping_others) for r in host.owed(outbox_items.Reminder) if r.call_others]
    assert overdue == [(0, True), (2, False)]
    assert [seat.missed for seat in host.table().row.seats] == [1, 1, 1]


def test_missed_deadlines_count_across_a_persons_seats(host):
    begin(host, [1, 1, 2], late="auto")
    play(host, 0, "lead")
    host.wait(2 * DAY)
    assert [seat.bank_drawn for seat in host.table().row.seats] == [2, 2, 0]


def test_a_snooze_outlasts_a_change_of_settings(host):
    begin(host, [1, 2])
    host.wait(13 * HOUR)
    until = host.do(seating.snooze, by(1))
    host.do(personal.change_preferences, 1, lambda _: Preferences(by_dm=True))
    assert host.table().row.waits[0].remind_at == until


def test_someone_in_quiet_hours_is_asked_to_vote_when_they_end(host):
    begin(host, [1, 2])
    play_to_the_vote(host)
    quiet_for(host, 2, 8)
    host.do(vote_actions.propose, by(1), Motion.END)
    host.wait(7 * HOUR)
    assert [vote.seats for vote in host.owed(outbox_items.VoteOpened)] == [None]
    assert host.owed(outbox_items.PersonalNews) == []
    host.wait(HOUR)
    (ping,) = host.owed(outbox_items.PersonalNews)
    assert (ping.user_id, ping.news, ping.calls) == (2, [outbox_items.News.VOTE_OPENED], True)


def test_a_vote_to_free_a_seat_does_not_unseat_its_substitute(host):
    begin(host, [1, 2, 3], late="remind")
    host.wait(DAY)
    host.do(vote_actions.propose, by(2), Motion.VACATE, 0)
    host.do(moderation.replace, MODERATOR, 1, person(4))
    assert host.table().row.table_state.votes == []


def test_a_substitute_cannot_undo_their_predecessors_move(host):
    begin(host, [1, 2])
    play(host, 0, "lead")
    host.do(moderation.replace, MODERATOR, 1, person(4))
    with denied(Why.PREDECESSORS_MOVE):
        host.do(undo.undo, by(4))


def test_an_unreadable_game_can_be_voted_to_an_end(host):
    begin(host, [1, 2])
    host.query("UPDATE games SET snapshot = x'00'")
    host.do(vote_actions.propose, by(1), Motion.END)
    host.wait(2 * DAY)
    assert host.table().row.status is Status.ENDED


def test_a_repaired_game_starts_its_clocks_again(host):
    begin(host, [1, 2])
    ((saved,),) = host.query("SELECT snapshot FROM games")
    host.query("UPDATE games SET snapshot = x'00'")
    host.wait(2 * DAY)
    host.query("UPDATE games SET snapshot = ?", saved)
    host.wait(DAY)
    assert host.table().row.waits


@pytest.mark.parametrize("kind", ["kingdom", "toy"])
def test_resigning_is_a_loss_even_if_a_substitute_takes_the_seat(host, kind):
    begin(host, [1, 2], kind)
    host.do(seating.resign, by(1))
    host.do(lobbies.join, by(3))
    finish(host)

    assert [result.won for result in host.read(results.of_user, GUILD, 1)] == [False]
    rated = {rating.user_id: rating.mu for rating in host.read(results.ratings, GUILD, kind)}
    assert rated.keys() == {1, 2}
    assert rated[1] < min(25, rated[2])


def play_first_choice(host):
    prompt = host.table().blocking()[0]
    play(host, prompt.seat, prompt.default)


@pytest.mark.parametrize("rival", ["never moves", "moves first", "stays"])
def test_only_a_fair_win_over_a_rival_who_played_raises_a_rating(tmp_path, rival):
    """Where the rival stays, it is the first player who lets the stand-in move, and comes back."""
    outcomes = set()
    for seed in range(6):
        with closing(Host(tmp_path / f"{seed}.db")) as host:
            host.seeds = itertools.count(seed * 1000)
            begin(host, [1, 2], "kingdom", seating="joined")
            while rival == "moves first" and not host.table().row.seats[1].acted:
                play_first_choice(host)
            host.do(seating.resign, by(1 if rival == "stays" else 2))
            if rival == "stays":
                host.do(lobbies.join, by(1))
            finish(host)
            (result,) = host.read(results.of_user, GUILD, 1)
            rated = {r.user_id: r.mu for r in host.read(results.ratings, GUILD, "kingdom")}
        assert (rated.get(1, 25) > 25) == (result.won and rival == "moves first")
        assert rival == "stays" or rated[2] < 25
        outcomes.add(result.won)
    assert outcomes == {False, True}


def test_someone_who_gets_their_own_seat_back_is_no_substitute(host):
    begin(host, [1, 2])
    for leaver, taker in ((1, 3), (3, 1)):
        host.do(seating.resign, by(leaver))
        host.do(lobbies.join, by(taker))
    assert not host.table().row.seats[0].substitute
    assert host.query("SELECT user_id FROM departures") == [(3,)]


def test_forgetting_takes_the_name_out_of_unsent_notices_and_keeps_them(host):
    begin(host, [1, 2])
    host.do(moderation.replace, MODERATOR, 1, person(3))
    for user in (1, 9):
        host.do(personal.forget, user)
    freed, given = host.owed(outbox_items.Notice)
    assert notice_lines(host.table(), freed)[1:] == [
        "Former player, a moderator, freed Former player's seat."
    ]
    assert notice_lines(host.table(), given)[1].startswith(
        "Former player, a moderator, gave the seat to Name3."
    )
    assert (freed.concerns, given.concerns) == ({}, {3: "Name3"})


def test_a_moved_game_is_not_stranded_by_its_old_channel_or_fed_into_its_new_one(host):
    begin(host, [1, 2])
    old = host.table().row.place
    host.do(watching.follow, by(3), 2, Mode.TURNS)

    host.do(moderation.move_here, by(9, 2, game_id=1))
    host.do(maintenance.lose_channel, 1, old)

    assert not host.table().row.table_state.channel_lost
    assert host.query("SELECT * FROM watchers") == []


def test_a_digest_leaves_a_turn_under_way_to_the_next(host):
    begin(host, [1, 2], pace="none")
    host.do(watching.follow, by(3), 0, Mode.DAILY)
    play(host, 0, "lead")
    play(host, 0, "dig:a1")
    host.wait(DAY)
    assert [(relay.since, relay.through) for relay in host.owed(outbox_items.WatcherPost)] == [
        (1, 2)
    ]
