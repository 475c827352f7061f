"""Reviewing a game that is over, and who may."""

import asyncio
import re

import pytest

from bot.commands import live_replies
from bot.operating.housekeeping import expire
from bot.settings import Settings
from bot.table.review import review_queue
from bot.workers.process import WorkerLost
from rules.catalogue import GAMES
from rules.core.effort import ReviewEffort
from tests.e2e import test_archive
from tests.e2e.reviewer import (
    RELEASE,
    as_it_is_now,
    eventually,
    in_this_process,
    is_review,
    serving_saved,
    workers_busy,
)
from tests.e2e.server import DAY, MINUTE, kind_of_picture, labels_of, menus_of, text_of
from tests.e2e.test_archive import call_off
from tests.e2e.test_old_controls import press_id
from tests.e2e.test_privacy import on_disk
from tests.e2e.test_restore import back_up, restore_from
from tests.e2e.test_server import hidden_channel

TOO_SOON = "can be reviewed once it is over"
CONTROLS = ("sd:review:1:0:", "sd:review:1:1:", "sd:try:1:2:")

pytestmark = pytest.mark.usefixtures("small_review_budgets")


@pytest.fixture
async def server(toy_server):
    in_this_process(toy_server)
    return toy_server


async def all_posted(server):
    """SimCord does not wait for the posts of a move that was made without it."""
    await eventually(lambda: not server.query("SELECT 1 FROM outbox"))


async def finish(server, channel=None):
    await test_archive.finish(server, channel)
    await all_posted(server)


def jobs_run(server):
    """A list that grows with each."""
    workers, jobs = server.bot.services.workers, []
    run = workers.run

    async def counted(*arguments, **options):
        jobs.append(arguments[0])
        return await run(*arguments, **options)

    workers.run = counted
    return jobs


def copy_with_moves(server, times):
    """Game 1, again and again."""
    for new in range(2, 2 + times):
        for table, key in (
            ("games", "id"),
            *((t, "game_id") for t in ("seats", "moves", "frames")),
        ):
            columns = [name for _, name, *_ in server.query(f"PRAGMA table_info({table})")]
            copied = ", ".join(str(new) if name == key else name for name in columns)
            server.query(f"INSERT INTO {table} SELECT {copied} FROM {table} WHERE {key} = 1")


async def test_it_opens_from_the_last_post_the_archive_more_and_a_followers_message(server):
    red, *_, onlooker = server.users
    await server.begin(options=["Length: Short"], game="toy")
    await onlooker.slash("watch", how="end")
    while not server.over():
        for user in server.users[:2]:
            await server.move_directly(server.channel, user)
    await all_posted(server)
    posts = len(server.posts())

    reviews = [
        await red.press(server.last(), "Review"),
        await onlooker.slash("review"),
        await onlooker.press(await onlooker.choose(await onlooker.slash("games"), "Toy"), "Review"),
        await red.action("Review"),
        (
            await onlooker.member.user.click(server.inbox(onlooker)[-1], label="Review")
        ).response.message,
    ]
    assert all(is_review(review) and review.flags.ephemeral for review in reviews)
    assert len(server.posts()) == posts


async def test_a_turning_point_tells_the_move_the_better_one_and_the_luck(kingdom, monkeypatch):
    monkeypatch.setattr(GAMES["kingdom"], "review_effort", ReviewEffort(screened=10, suspects=3))
    onlooker = kingdom.users[4]
    review = await onlooker.slash("review")
    assert "Name2 won" in review.content
    assert re.search(r"Name2: (\d+%, ){4}100%\.", review.attachments[0].description)

    point = await onlooker.press(review, "Turning point 1")
    assert point.id == review.id
    assert kind_of_picture(point) == "panel"
    for told in (
        r"Day 3 of 3, turn 27 of 36\nName2's chance of winning fell from \d+% to \d+%\.",
        r"\*\*Name2 played A:\*\* Reckless Charge ↻ 5\n→ Score −6",
        r"\*\*The computer would have played B:\*\* Swagger ↻ 2\n→ Score \+3",
        r"It knew only what Name2 knew\. Its move was better by about \d+ percentage points",
        r"\*\*(Luck\*\* played|(Good|Bad) luck\*\* with)",
        r"What happened\nName2 played Reckless Charge",
    ):
        assert re.search(told, text_of(point))
    assert is_review(await onlooker.press(point, "Chart"))

    history = await onlooker.choose(await onlooker.slash("history"), "Turning point 1")
    assert "Name2 played Reckless Charge" in text_of(history)
    assert "Then: Day 3 of 3, turn 28" in text_of(history)


async def test_a_turning_point_names_whoever_played_it(kingdom):
    user = kingdom.users[4]
    point = await user.press(await user.slash("review"), "Turning point 1")
    name = re.search(r"\*\*(.*) played A", point.content)[1]
    ((seat,),) = kingdom.query("SELECT seat FROM seats WHERE body ->> 'name' = ?", name)
    kingdom.query(
        """UPDATE games SET house = json_set(house, '$.seat_changes', json_array(json_object(
               'seat', ?, 'after', version,
               'before', json_object('user_id', 7, 'name', '*Early*'))))""",
        seat,
    )
    kingdom.query("UPDATE moves SET author = 'stand-in' WHERE seat = ?", seat)
    point = await user.press(await user.slash("review"), "Turning point 1")
    assert r"**\*Early\*'s stand-in played A:**" in point.content
    assert name not in point.content


@pytest.mark.parametrize("kind", ["gargoyles", "amulet", "dungeon"])
async def test_a_game_of_the_first_release_has_its_chart_and_turning_points(tmp_path, kind):
    async with serving_saved(tmp_path, RELEASE, kind) as server:
        in_this_process(server)
        user = server.users[4]
        review = await user.slash("review")
        assert is_review(review)
        points = [label for label in labels_of(review) if label.startswith("Turning")]
        assert ("enough to be" in review.content) == (len(points) < 3)
        for label in points:
            point = await user.press(await user.slash("review"), label)
            assert "chance of winning" in point.content
            assert point.attachments[0].description


async def test_a_game_whose_moves_cannot_be_judged_is_still_charted(kingdom):
    kingdom.query("UPDATE moves SET answer = 'an old key' WHERE answer NOT NULL")
    user = kingdom.users[4]
    review = await user.slash("review")
    assert "Too little was saved to judge 37 of this game's 37 moves" in review.content
    point = await user.press(review, "Turning point 1")
    assert "Too little was saved to tell" in point.content
    assert "computer" not in point.content
    assert kind_of_picture(point) == "board"
    assert "Play a card" in (await user.press(point, "Try it from here")).content


async def test_a_running_game_is_refused_however_it_is_asked_for(server):
    red, *_, onlooker = server.users
    await server.begin(game="toy")
    await server.move_directly(server.channel, red)
    jobs = jobs_run(server)
    for user in (red, onlooker):
        replies = [await user.slash("review"), await user.slash("review", game="1")]
        replies += [await press_id(server, user, control) for control in CONTROLS]
        assert all(TOO_SOON in reply.content and not reply.attachments for reply in replies)
        assert not await user.suggestions("review", "game", "")
        assert not await user.suggestions("review", "game", "1")
    assert not jobs


async def test_during_a_rematch_it_is_of_the_game_before(server):
    red, blue, *_ = server.users
    await finish(server)
    final = server.last()
    for user in (red, blue):
        await user.press(final, "Rematch")
    review = await red.slash("review")
    assert "Review of Toy Vault 1" in review.content
    assert "The one under way can be reviewed once it ends" in review.content
    assert [each["value"] for each in await red.suggestions("review", "game", "")] == ["1"]


async def test_a_game_that_a_restore_has_reopened_loses_its_review(server):
    red = server.users[0]
    await server.begin(game="kingdom")
    await server.play(1)
    backup = back_up(server)
    await server.play(2)
    await server.add_user("Moderator", manage_messages=True).slash("moderate end")
    last, review = server.last(), await red.slash("review")
    assert is_review(review)

    await restore_from(server, backup)

    assert TOO_SOON in (await red.press(last, "Review")).content
    assert TOO_SOON in (await red.slash("review")).content
    assert not server.query("SELECT * FROM reviews")


async def test_a_stored_review_shows_nothing_of_a_game_that_runs_again(kingdom):
    user = kingdom.users[4]
    point = await user.press(await user.slash("review"), "Turning point 1")
    kingdom.query("UPDATE games SET status = 'running'")
    for label in ("Chart", "Try it from here"):
        assert TOO_SOON in (await user.press(point, label)).content
    jumps = menus_of(await user.slash("history"))[0]
    assert not [option for option in jumps.options if "Turning" in option.label]


async def test_it_is_only_for_those_who_may_see_the_game(server):
    red, blue, *_, onlooker = server.users
    den = hidden_channel(server, red, blue)
    await finish(server, den)
    assert is_review(await red.slash("review", game="1"))
    assert "no such game" in (await onlooker.slash("review", game="1")).content
    assert not await onlooker.suggestions("review", "game", "1")
    for control in CONTROLS:
        assert "that you cannot see" in (await press_id(server, onlooker, control)).content


async def test_numbers_that_name_no_turning_point_open_nothing(server):
    red = server.users[0]
    await finish(server)
    assert "not one of this game's" in (await press_id(server, red, "sd:try:1:2:")).content
    for page in (-1, 99):
        assert is_review(await press_id(server, red, f"sd:review:1:{page}:"))
    for move in ("", 1, -1, 999):
        assert (
            "not one of this game's" in (await press_id(server, red, f"sd:try:1:{move}:")).content
        )
    assert server.query("SELECT count(*) FROM games") == [(1,)]


async def test_a_game_without_a_move_has_nothing_to_review(server):
    await call_off(server, server.channel)
    assert "Review" not in labels_of(server.last())
    assert "nothing to review" in (await server.users[0].slash("review")).content


@pytest.mark.logs_errors
@pytest.mark.parametrize("table", ["games", "frames"])
async def test_a_damaged_game_gets_a_clear_message(server, table):
    await finish(server)
    server.query(f"UPDATE {table} SET snapshot = x'00'")
    reply = await server.users[0].slash("review")
    assert "saved moves cannot be read" in reply.content
    assert not reply.components


@pytest.mark.logs_errors
async def test_a_review_whose_worker_failed_can_be_tried_again(server):
    red = server.users[0]
    await finish(server)

    async def lost(*_, **__):
        raise WorkerLost

    server.bot.services.workers.run = lost
    failed = await red.slash("review")
    assert "Something went wrong" in failed.content
    in_this_process(server)
    assert is_review(await red.press(failed, "Try again"))


async def test_it_is_kept_without_names_until_its_game_is_erased(server):
    red, blue, *_ = server.users
    await finish(server)
    first = await red.slash("review")
    await server.restart()
    in_this_process(server)
    jobs = jobs_run(server)
    assert (await blue.slash("review")).content == first.content

    await red.press(await red.slash("forget-me"), "Erase my data")
    assert b"Red" not in on_disk(server)
    assert "Red" not in text_of(review := await blue.slash("review"))
    assert is_review(review)
    assert not jobs

    server.query("UPDATE reviews SET body = x'00'")
    assert is_review(await blue.slash("review"))
    assert jobs

    await expire(server.bot.services.tables.database, Settings(), server.now() + 181 * DAY)
    assert not server.query("SELECT * FROM reviews")


async def test_two_people_share_the_work_and_each_reply_turns_into_the_review(toy_server):
    """In a real worker."""
    server, (red, blue, *_) = toy_server, toy_server.users
    await finish(server)
    jobs = jobs_run(server)
    async with workers_busy(server):
        replies = [await user.slash("review") for user in (red, blue)]
        assert "Going through the moves: ▱▱▱▱▱▱▱▱▱▱ 0%" in replies[1].content
        assert labels_of(replies[1]) == ["Refresh"]
        assert "History: " in (await red.slash("history")).content
    await eventually(lambda: all(as_it_is_now(server, each).attachments for each in replies))
    assert all(is_review(as_it_is_now(server, each)) for each in replies)
    assert jobs.count(review_queue.recover) == 1


async def test_a_person_and_a_server_can_wait_for_only_so_many(toy_server):
    server, (red, blue, green, *_) = toy_server, toy_server.users
    await finish(server)
    copy_with_moves(server, 5)
    async with workers_busy(server):
        asked = [(red, 1), (red, 2), (red, 3), (blue, 3), (blue, 4), (green, 5), (green, 6)]
        replies = [await user.slash("review", game=str(game)) for user, game in asked]
        assert "Waiting for other reviews" in replies[1].content
        assert "still working out 2 reviews for you" in replies[2].content
        assert "waiting for 5 reviews, which is the most" in replies[6].content
        assert "Refresh" in labels_of(await green.slash("review", game="1"))
        await server.bot.services.background.close()


async def test_a_reply_that_outlasts_its_token_or_the_bot_says_how_to_go_on(toy_server):
    server, red = toy_server, toy_server.users[0]
    await finish(server)
    async with workers_busy(server):
        reply = await red.slash("review")
        await server.env.advance_time(live_replies.EDIT_GAP)
        assert "no longer updates" not in as_it_is_now(server, reply).content
        server.skipped += 14 * MINUTE
        await server.env.advance_time(live_replies.EDIT_GAP)
        await eventually(lambda: "no longer updates" in as_it_is_now(server, reply).content)
        await server.restart()
    in_this_process(server)
    assert is_review(await red.press(as_it_is_now(server, reply), "Refresh"))


async def test_no_job_of_a_review_comes_between_a_computers_decisions(server):
    red, den = server.users[0], server.guild.create_text_channel("den")
    await finish(server)
    await red.at(den).slash("game new", game="gargoyles")
    await red.choose(server.last(den), "Add a quick")
    services = server.bot.services
    services.workers.queue.slots = 1
    await services.computers.job.stop()
    await red.at(den).press(server.last(den), "Start")
    while not server.query("SELECT 1 FROM games WHERE think_at"):
        await red.at(den).slash("play", move="a")
    jobs, run, thinking = [], services.workers.run, asyncio.Event()

    async def noted(work, *arguments, **options):
        """The computer's turn comes up during the review's first job."""
        jobs.append("R" if options["requester"].background else "c")
        if len(jobs) == 1:
            services.computers.job.start()
            await thinking.wait()
        thinking.set()
        return await run(work, *arguments, **options)

    services.workers.run = noted
    assert is_review(await red.slash("review"))
    assert re.fullmatch("Rcc+R+", "".join(jobs))
