"""Lessons, as a newcomer takes them."""

import pytest

from rules.catalogue import GAMES
from rules.core.lessons.lesson import lesson_of
from tests.e2e.learner import do_steps, tap
from tests.e2e.server import DAY, labels_of, menus_of, text_of

STEPS = lesson_of(GAMES["kingdom"]).steps
TAUGHT = [name for name, kind in GAMES.items() if lesson_of(kind)]


async def begin(user, game="kingdom"):
    return await user.press(await user.slash("learn", game=game), "Begin")


@pytest.mark.parametrize("game", TAUGHT)
async def test_a_lesson_is_taken_unseen_and_leads_to_a_game_with_a_computer(server, game):
    user, lesson = server.users[0], lesson_of(GAMES[game])
    opening = await user.press(await user.slash("learn"), GAMES[game].title)
    assert lesson.theme in opening.content
    assert lesson.goal in opening.content
    panel = await user.press(opening, "Begin")
    for step in lesson.steps:
        assert step.say in panel.content
        assert panel.flags.ephemeral
        assert panel.attachments
        panel = await do_steps(user, panel, [step])
    assert "Lesson complete" in panel.content
    assert user.taps <= 25
    assert not server.posts()
    assert server.query("SELECT * FROM results") == server.query("SELECT * FROM outbox") == []

    assert "has begun" in (await user.press(panel, "Play with a computer")).content
    posted = "".join(map(text_of, server.posts()))
    assert "Quick bot" in posted
    if game == "dungeon":
        assert f"{user.name} (Questing Knight)" in posted


async def test_a_wrong_choice_is_explained_and_changes_nothing(server):
    user, ((wrong, why), *_) = server.users[0], STEPS[0].wrong.items()
    panel = await tap(user, await begin(user), wrong)
    assert why in panel.content
    assert "Step 1 of" in panel.content
    assert server.moves() == 0
    assert "Step 2 of" in (await do_steps(user, panel, STEPS[:1])).content


async def test_a_form_may_show_more_at_any_step_and_stays_short_until_then(server):
    user, steps = server.users[0], lesson_of(GAMES["amulet"]).steps
    panel = await do_steps(user, await begin(user, "amulet"), steps[:2])
    assert len(text_of(panel)) < 700

    spelt = await user.press(panel, "Card as text")

    assert spelt.content.startswith("🎓 **Step 3 of")
    assert "Open weak spots: A1 C4." in spelt.content


async def test_it_waits_without_a_clock_and_resumes_anywhere_after_a_restart(server):
    user = server.users[0]
    left = await do_steps(user, await begin(user), STEPS[:2])
    await server.restart()
    await server.wait(20 * DAY)
    elsewhere = user.at(server.guild.create_text_channel("chat"))
    await server.set_bot_permissions(elsewhere.channel, send_messages=False)
    panel = await elsewhere.slash("learn", game="kingdom")
    assert panel.content == left.content
    assert "Step 4 of" in (await do_steps(elsewhere, panel, STEPS[2:3])).content

    stale = await do_steps(user, left, STEPS[2:3])
    assert "no longer open" in stale.content
    assert "Step 4 of" in stale.content
    again = await user.press(await user.press(stale, "Restart lesson"), "Begin")
    assert "Step 1 of" in again.content
    assert server.query("SELECT count(*) FROM games") == [(1,)]
    assert not server.posts()
    assert not server.inbox(user)


@pytest.mark.parametrize("by_command", [False, True])
async def test_one_that_has_been_rewritten_starts_again_and_says_so(server, by_command):
    user = server.users[0]
    panel = await do_steps(user, await begin(user), STEPS[:1])
    server.query("UPDATE games SET house = json_set(house, '$.lesson.digest', 'earlier')")
    if by_command:
        opening = await user.slash("learn", game="kingdom")
    else:
        opening = await do_steps(user, panel, STEPS[1:2])
    assert "has been updated" in opening.content
    assert "Step 1 of" in (await user.press(opening, "Begin")).content


async def test_the_usual_screens_work_and_offer_no_vote(server):
    user = server.users[0]
    panel = await do_steps(user, await begin(user), STEPS[:1])
    assert "claimed Gaudy Goblet" in text_of(await user.press(panel, "Details"))
    assert "+1" in (await user.choose(panel, "Coin")).content
    hand = await user.press(panel, "My hand")
    assert "Tiptoe" in text_of(hand)
    more = await user.press(hand, "More")
    assert [option.label for option in menus_of(more)[0].options] == ["History", "Replay"]
    history = await user.choose(more, "History")
    assert "Robin played Trudge" in text_of(history)
    more = await user.press(await user.press(history, "Replay"), "More")
    assert "Step 2 of" in (await user.press(more, "Take turn")).content


async def test_a_lobby_and_a_first_panel_lead_to_it_and_it_leads_back(server):
    red, blue, *_ = server.users
    opening = await blue.press(await server.lobby(1), "Learn to play")
    done = await do_steps(blue, await blue.press(opening, "Begin"), STEPS)
    await blue.press(await blue.press(done, "Play with people"), "Join")
    await red.press(server.last(), "Start")

    assert "Learn to play" not in labels_of(await blue.open_panel())
    assert "Goal:" in (await red.press(await red.open_panel(), "Learn to play")).content
    while red.id not in server.pinged(server.last()):
        await blue.move()
    assert "Learn to play" not in labels_of(await red.move())


async def test_it_holds_no_channel_is_in_no_list_and_is_erased_with_its_owner(server):
    user = server.users[0]
    done = await do_steps(user, await begin(user), STEPS)
    await user.press(await user.slash("learn", game="kingdom"), "Begin")
    assert "no game here" in (await user.slash("turn")).content
    assert "Kingdom" not in text_of(await user.slash("games"))
    assert "lobby is open" in (await user.press(done, "Play with people")).content

    await user.press(await user.slash("forget-me"), "Erase")
    assert server.query("SELECT * FROM games WHERE owner_id NOT NULL") == []
    assert server.query("SELECT * FROM seats WHERE user_id = ?", user.id) == []


async def test_nobody_else_can_look_at_it_by_its_number(server):
    await do_steps(server.users[0], await begin(server.users[0]), STEPS[:1])
    admin = server.add_user("Admin", administrator=True)
    for command in ("history", "watch", "moderate end"):
        assert "no such game" in (await admin.slash(command, game="1")).content


async def test_a_game_with_a_computer_gets_a_thread_if_the_channel_is_busy(server):
    user = server.users[2]
    await server.set_bot_permissions(create_public_threads=True)
    await server.lobby(2)
    await user.press(await do_steps(user, await begin(user), STEPS), "Play with a computer")
    (thread,) = server.channel.threads
    assert server.named(server.pinged(server.last(thread))) == [user.name]
