"""Who really played, how a game ended, and what followers and later readers are told."""

import json
import random
import re
from statistics import median

import pytest

from bot.table.history import recap
from bot.ui.pictures.turns import turn_of
from rules.catalogue import GAMES
from tests.e2e.server import DAY, IN_ORDER, kind_of_picture, labels_of, serving, text_of
from tests.e2e.test_newest_post import Blank, Chaos, settle, table_of


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path / "games.db", painters=dict.fromkeys(GAMES, Blank)) as running:
        yield running


async def hand_over(server):
    """The second seat's first three turns are Blue's, the stand-in's and Green's."""
    red, blue, green, *_ = server.users
    await server.begin(options=[IN_ORDER])
    await server.play(2)
    await blue.resign()
    await red.move()
    await green.slash("game join")
    await red.move()
    recalled = await green.press(await green.slash("turn"), "Details")
    await green.move()
    return recalled


async def whole_history(user):
    pages = [await user.slash("history")]
    while "◀ Earlier" in labels_of(pages[0]):
        pages.insert(0, await user.press(pages[0], "◀"))
    return "\n".join(map(text_of, pages))


def second_seat(text):
    told = r"^(A stand-in played for [\w ]+|[\w ]+ took over from [\w ]+|(?!Red)[\w ]+? played)"
    return re.findall(told, text, re.MULTILINE)


WHO_PLAYED = [
    "Blue played",
    "A stand-in played for Blue",
    "Blue played",
    "Green took over from Blue",
    "Green played",
]


async def test_history_details_recaps_and_exports_say_who_really_played(server):
    red, *_, onlooker = server.users
    recalled = await hand_over(server)

    assert second_seat(await whole_history(onlooker)) == WHO_PLAYED
    assert second_seat(text_of(await onlooker.press(server.posts()[3], "Details"))) == [
        "Blue played"
    ]
    assert "Green took over from Blue" in text_of(recalled)
    assert "Green played" not in text_of(recalled)
    await server.add_user("Moderator", manage_messages=True).slash("moderate end")
    (file,) = (await red.slash("export")).attachments
    assert second_seat("\n".join(json.loads(await file.read())["story"])) == WHO_PLAYED


async def test_pictures_and_their_captions_get_the_names_of_their_time(server):
    await hand_over(server)
    table = await table_of(server)
    story = await recap.whole_story(server.bot.services.tables, table)
    names = [turn_of(table, chapter).after.names[1] for chapter in story[2::2]]
    assert names == ["Blue", "Blue (stand-in)", "Green"]


async def test_forgetting_a_former_player_takes_their_name_out_of_the_past(server):
    _, blue, *_, onlooker = server.users
    await hand_over(server)
    await blue.press(await blue.slash("forget-me"), "Erase my data")

    erased = [told.replace("Blue", "Former player") for told in WHO_PLAYED]
    assert second_seat(await whole_history(onlooker)) == erased
    assert b"Blue" not in b"".join(f.read_bytes() for f in server.database.parent.iterdir())


async def test_followers_hear_of_a_resignation_a_pause_and_why_the_game_ended(server):
    _, blue, green, gold, onlooker = server.users
    moderator = server.add_user("Moderator", manage_messages=True)
    await server.begin(options=[IN_ORDER, "Pace: No clock"])
    for user, how in ((green, "turns"), (gold, "daily"), (onlooker, "end")):
        await user.slash("watch", how=how)
    await blue.resign()
    await moderator.slash("moderate pause")
    await server.wait(DAY)
    await moderator.slash("moderate end")

    def heard(user):
        news = r"Blue resigned|paused the game|ended the game"
        return [re.findall(news, letter.content) for letter in server.inbox(user)[1:]]

    assert heard(green) == [["Blue resigned"], ["paused the game"], ["ended the game"]]
    assert heard(gold) == [["Blue resigned", "paused the game"], ["ended the game"]]
    assert heard(onlooker) == [["ended the game"]]


async def test_a_follower_can_ask_for_the_replay_while_they_can_see_the_channel(server):
    onlooker = server.users[4]
    await server.begin()
    await onlooker.slash("watch", how="end")
    await server.play(1)
    await server.add_user("Moderator", manage_messages=True).slash("moderate end")

    async def replay():
        pressed = await onlooker.member.user.click(ending, label="Replay")
        return pressed.response.message

    ending = server.inbox(onlooker)[-1]
    assert kind_of_picture(await replay()) == "replay"
    await server.set_permissions(onlooker, view_channel=False)
    assert not (await replay()).attachments


async def test_the_last_game_stays_in_reach_after_a_rematch(server):
    red, blue, *_ = server.users
    await server.begin()
    await server.play(2)
    await server.add_user("Moderator", manage_messages=True).slash("moderate end")
    final = server.last()
    await red.press(final, "Rematch")

    assert "History: 3 of 3" in (await red.slash("history")).content
    assert kind_of_picture(await red.slash("replay")) == "replay"

    await blue.press(final, "Rematch")
    present = await red.slash("history")
    assert "History: 1 of 1" in present.content
    assert "History: 3 of 3" in (await red.press(present, "Last game")).content
    assert (await red.slash("export")).attachments[0].filename == "kingdom-1.json"


async def test_the_last_post_has_the_games_own_ending_and_stats_explain_an_unrated_game(
    server, monkeypatch
):
    def ending(_, view, outcome, records, names):
        return [f"{names[outcome.winners[0]]} wins!", f"It took {len(records)} events."]

    monkeypatch.setattr(GAMES["kingdom"].words_type, "ending", ending)
    red = server.users[0]
    await server.begin(options=["Hints: Allowed"])
    await server.play_out()

    final = server.last()
    winner, events = re.search(r"Game over: (\w+) wins!\nIt took (\d+)", final.content).groups()
    assert int(events) > 18
    assert final.embeds[0].fields[0].name.startswith(f"🏆 {winner}")
    assert kind_of_picture(await red.press(final, "Replay")) == "replay"
    assert kind_of_picture(await red.press(final, "Score chart")) == "scores"
    assert "Red has 1 unrated game" in (await red.slash("stats")).content


@pytest.mark.parametrize("game", GAMES)
async def test_a_typical_post_is_short_and_tells_just_what_led_to_its_board(server, game):
    await server.begin(3, game=game)
    chaos = Chaos(server, random.Random(2))
    while len(server.posts()) < 8 and not server.over():
        await chaos.answer(await table_of(server), None)
        await settle(server)

    tables, table = server.bot.services.tables, await table_of(server)
    boards = [post for post in server.posts()[2:] if post.attachments]
    assert median(len(post.content) for post in boards) < 500
    ends = sorted({chapter.frame.move for chapter in await recap.whole_story(tables, table)})
    posted = [
        chapter.records
        for since, through in zip([0, *ends], ends, strict=False)
        for chapter in await recap.story(tables, table, since, through)
    ]
    assert posted == [chapter.records for chapter in await recap.whole_story(tables, table)]


async def test_a_post_says_once_that_a_stand_in_played_its_several_parts(server):
    await server.begin(options=[IN_ORDER, "If late: A stand-in"], game="amulet")
    await server.wait(DAY)
    told = [post.content for post in server.posts()[2:] if post.attachments]
    assert {content.count("A stand-in played for Red") for content in told} == {1}
