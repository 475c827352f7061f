"""Try it from here: a turning point played on in private, against computers."""

import shutil

import pytest

from bot.commands import playing
from bot.operating.housekeeping import IDLE_DAYS, expire
from bot.settings import Settings
from rules.core.review import reviewer
from tests.e2e.reviewer import (
    RELEASE,
    any_move,
    as_it_is_now,
    eventually,
    in_this_process,
    is_review,
    serving_saved,
    workers_busy,
)
from tests.e2e.server import DAY, labels_of, menus_of, moves_of, text_of
from tests.e2e.test_old_controls import press_id
from tests.e2e.test_privacy import on_disk

MOST_TAPS = 150
PRACTICE = "SELECT id FROM games WHERE purpose = 'practice'"
DEAL = """SELECT CAST(snapshot AS TEXT) -> '$.world.deck', CAST(snapshot AS TEXT) -> '$.chance.key'
          FROM games WHERE purpose = 'practice'"""

pytestmark = pytest.mark.usefixtures("small_review_budgets")


async def try_it(user, rank=1):
    point = await user.press(await user.slash("review"), f"Turning point {rank}")
    return await user.press(point, "Try it from here")


async def play_out(user, panel):
    for _ in range(MOST_TAPS):
        if "Practice game over" in panel.content:
            return panel
        panel = await any_move(user, panel)
    raise AssertionError("it never ends")


@pytest.mark.parametrize("kind", ["kingdom", "gargoyles", "amulet", "dungeon"])
async def test_it_is_played_to_its_end_on_the_panel_and_leaves_no_trace(
    tmp_path, monkeypatch, kind
):
    monkeypatch.setattr(reviewer, "LEAST_SWING", 0)  # Some of these games were lost from the start.
    async with serving_saved(tmp_path, RELEASE, kind) as server:
        in_this_process(server)
        user, counted = server.users[4], server.query("SELECT * FROM results")
        panel = await try_it(user)
        assert "private, unrated practice" in panel.content

        ending = await play_out(user, panel)

        assert ending.id == panel.id
        assert not server.posts()
        assert server.query("SELECT * FROM results") == counted
        assert "Review" not in labels_of(ending)
        assert is_review(await user.press(ending, "Back to the review"))


async def test_it_begins_where_the_player_stood_with_the_unseen_cards_dealt_again(kingdom):
    user, deals = kingdom.users[4], []
    point = await user.press(await user.slash("review"), "Turning point 1")
    played = point.content.partition("played A:** ")[2].splitlines()[0]
    for _ in range(2):
        panel = await try_it(user)
        offered = [button.label[3:] for button in moves_of(panel)]
        assert played in offered + [o.label for m in menus_of(panel) for o in m.options]
        assert panel.embeds[0].title in point.content
        deals += kingdom.query(DEAL)
    assert all(first != second for first, second in zip(*deals, strict=True))
    assert "Quick bot" in text_of(await any_move(user, panel))


async def test_it_can_be_left_and_found_again_and_is_not_replaced_unasked(kingdom):
    user = kingdom.users[4]
    panel = await any_move(user, await try_it(user))
    where, first = panel.embeds[0].title, kingdom.query(PRACTICE)
    await kingdom.restart()
    in_this_process(kingdom)

    elsewhere = user.at(kingdom.guild.create_text_channel("elsewhere"))
    found = [
        await elsewhere.press(await elsewhere.slash("games"), "Your practice: Awesome Kingdom"),
        await user.press(await user.slash("review"), "Back to your practice game"),
        await user.press(await try_it(user), "Back to your practice game"),
    ]
    assert [each.embeds[0].title for each in found] == [where] * 3
    assert kingdom.query(PRACTICE) == first
    assert "Your practice: Awesome Kingdom" not in labels_of(await kingdom.users[0].slash("games"))

    afresh = await user.press(await try_it(user), "Start the new one")
    assert afresh.embeds[0].title != where
    again = await user.press(await play_out(user, afresh), "Try it again")
    assert again.embeds[0].title == afresh.embeds[0].title
    assert len(kingdom.query(PRACTICE)) == 1


async def test_the_panel_waits_for_slow_computers_and_then_shows_their_moves(tmp_path, monkeypatch):
    monkeypatch.setattr(playing, "WAIT_FOR_COMPUTERS", 0)
    async with serving_saved(tmp_path, RELEASE, "kingdom") as server:
        in_this_process(server)
        user = server.users[4]
        panel = await try_it(user)
        await server.bot.services.computers.job.stop()
        async with workers_busy(server):
            waiting = await any_move(user, panel)
            assert "The computers are playing" in waiting.content
            assert labels_of(waiting) == ["Refresh"]
        with server.env.time_context():
            server.bot.services.computers.job.start()
        await eventually(lambda: moves_of(as_it_is_now(server, panel)))
        assert "Quick bot" in text_of(as_it_is_now(server, panel))


async def test_a_follower_can_play_it_in_a_direct_message(server):
    in_this_process(server)
    user = server.users[4]
    await server.begin(options=["Pictures: Still"])
    await user.slash("watch", how="end")
    await server.play(18)

    message = server.inbox(user)[-1]
    review = (await user.member.user.click(message, label="Review")).response.message
    history = (await user.member.user.click(review, label="History")).response.message
    assert "History: 19 of 19" in history.content
    for label in ("Review", "Turning point 1", "Try it from here"):
        message = (await user.member.user.click(message, label=label)).response.message
    move = moves_of(message)[0].label
    message = (await user.member.user.click(message, label=move)).response.message
    ((game_id,),) = server.query(PRACTICE)
    assert server.query("SELECT 1 FROM moves WHERE game_id = ? AND author = 'player'", game_id)
    assert "direct messages" not in message.content


async def test_it_is_its_owners_alone_and_has_no_review(kingdom):
    other, *_, user = kingdom.users
    await play_out(user, await try_it(user))
    ((game_id,),) = kingdom.query(PRACTICE)
    assert "no longer here" in (await press_id(kingdom, other, f"sd:turn:{game_id}::")).content
    assert "no such game" in (await other.slash("review", game=str(game_id))).content
    assert "have no review" in (await user.slash("review", game=str(game_id))).content


async def test_it_is_erased_with_its_owner_or_when_it_has_lain_idle(kingdom):
    other, *_, user = kingdom.users
    shutil.rmtree(f"{kingdom.database}-backups")  # From before its upgrade.
    for each in (user, other):
        await try_it(each)
    assert b"Onlooker" in on_disk(kingdom)
    await user.press(await user.slash("forget-me"), "Erase my data")
    assert b"Onlooker" not in on_disk(kingdom)
    assert len(kingdom.query(PRACTICE)) == 1

    database, later = kingdom.bot.services.tables.database, kingdom.now() + (IDLE_DAYS + 1) * DAY
    await expire(database, Settings(keep_days=0), later)
    assert not kingdom.query(PRACTICE)
