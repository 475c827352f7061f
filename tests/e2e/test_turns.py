"""The turn post and the private panel."""

import re

import pytest

from rules.catalogue import GAMES
from tests.e2e.server import (
    DAY,
    IN_ORDER,
    kind_of_picture,
    labels_of,
    menus_of,
    moves_of,
    text_of,
)


def score_of(post, name):
    return int(re.search(rf"-# {name}: (−?\d+)", post.content)[1].replace("−", "-"))


async def test_the_turn_post_has_the_story_standings_picture_ping_and_buttons(server):
    await server.begin(3)
    (first,) = server.awaited()
    await server.play(1)
    post = server.posts()[-1]

    assert post.content.startswith(f"{first.name} played ")
    assert "Day 1 of 3, turn 2 of 27" in post.content
    assert len(re.findall(r"^-# \w+: −?\d+ point", post.content, re.MULTILINE)) == 3
    assert len(post.mentions) == 1
    assert post.mentions[0].id != first.id
    assert not post.flags.silent
    assert labels_of(post) == ["Take turn", "My hand", "Details", "More"]
    assert "Tile 10:" in post.attachments[0].description
    assert (await post.attachments[0].read()).startswith(b"GIF89a")


async def test_a_preview_says_what_then_happens(server):
    await server.begin(3)
    checked = 0
    for _ in range(8):
        (user,) = server.awaited()
        before, panel = score_of(server.posts()[-1], user.name), await user.open_panel()
        outlook = panel.content.split("\n")[2]
        if not re.search(r"pick|so far|Score \S+ to ", outlook):
            change = re.search(r"Score ([+−]\d+)", outlook)[1].replace("−", "-")
            await user.press(panel, "A:")
            assert score_of(server.posts()[-1], user.name) == before + int(change)
            checked += 1
        else:
            await server.play(1)
    assert checked >= 4


async def test_the_chart_button_names_what_is_charted(server):
    moderator = server.add_user("Moderator", manage_messages=True)
    await server.begin(game="gargoyles")
    await moderator.slash("moderate end")
    chart = await server.users[0].press(server.last(), "Life chart")
    assert "Life, turn by turn" in chart.content


async def test_a_first_panel_is_short_and_has_the_rest_under_details(server):
    await server.begin(3)
    await server.play(2)
    (third,) = server.awaited()
    panel = await third.open_panel()
    assert len(text_of(panel)) <= 900
    assert "Score the most Awesome points" in text_of(panel)
    assert "You are the " in text_of(panel)
    assert "more under Details" in text_of(panel)

    rest = text_of(await third.press(panel, "Details"))
    assert all(words in rest for words in ("You are the ", "Standing orders", " played "))


async def test_only_the_first_panel_teaches_and_later_ones_recap(server):
    await server.begin(3)
    (first,) = server.awaited()
    panel = await first.open_panel()
    assert "Score the most Awesome points" in text_of(panel)
    assert "You are the " in text_of(panel)
    assert "Standing orders" not in text_of(panel)

    await server.play(3)
    panel = await first.open_panel()

    assert "You are the " not in text_of(panel)
    assert "Since you last played" in text_of(panel)
    whole = text_of(await first.press(panel, "Details"))
    assert len(re.findall(r"^\w+ played ", whole, re.MULTILINE)) == 2


async def test_every_card_in_sight_is_one_tap_from_its_text(server):
    await server.begin()
    (user,) = server.awaited()
    panel = await user.open_panel()
    offered = [option.label for option in menus_of(panel)[-1].options]
    ring = re.findall(r"Tile \d+: ([^.]+ \(\w+, [+−]\d+\))", panel.attachments[0].description)
    assert len(ring) == 7
    assert set(ring) <= set(offered)

    card = await user.choose(panel, ring[0])

    assert card.id != panel.id
    assert card.flags.ephemeral
    assert ring[0] in card.content


async def test_acting_out_of_turn_is_explained_and_changes_nothing(server):
    await server.begin()
    (awaited,), idle = server.awaited(), server.idle()

    panel, typed = await idle.open_panel(), await idle.slash("play", move="a")

    for reply in (panel, typed):
        assert reply.flags.ephemeral
        assert f"It is not your turn. Waiting for {awaited.name} to play a card." in reply.content
        assert not moves_of(reply)
    assert "Rule AK-20" in typed.content
    assert await idle.suggestions("play", "move", "") == []
    assert server.moves() == 0


async def test_a_stale_press_changes_nothing_and_shows_the_present_panel(server):
    await server.begin()
    (user,) = server.awaited()
    stale, old_suggestion = await user.open_panel(), await user.suggestions("play", "move", "")
    await server.play(2)
    moves, posts = server.moves(), len(server.posts())

    pressed = await user.press(stale, "A:")
    typed = await user.slash("play", move=old_suggestion[0]["value"])

    assert pressed.id == stale.id
    for reply in (pressed, typed):
        assert "no longer open" in reply.content
        assert "turn 3 of 18" in text_of(reply)
        assert moves_of(reply)
    assert (server.moves(), len(server.posts())) == (moves, posts)


async def test_buttons_work_after_thirty_days_and_a_restart(server):
    await server.begin()
    first_post = server.posts()[-1]
    await server.play(1)
    (user,) = server.awaited()
    panel = await user.open_panel()

    await server.env.advance_time(30 * DAY)
    await server.restart()

    assert "turn 2 of 18" in text_of(await user.press(first_post, "Take turn"))
    moves = server.moves()
    await user.press(panel, "A:")
    assert server.moves() == moves + 1


async def test_my_hand_is_private_and_has_its_own_picture(server):
    await server.begin()
    hand = await server.idle().press(server.posts()[-1], "My hand")

    assert hand.flags.ephemeral
    assert hand.attachments[0].filename.startswith("hand-")
    assert [field.name.startswith("Your hero") for field in hand.embeds[0].fields] == [0, 0, 0, 1]
    assert hand.id not in [m.id for m in server.channel.history(viewer=server.users[4].member)]


async def test_a_spectator_sees_the_table_and_no_hand(server):
    onlooker = server.users[4]
    await server.begin()
    post = server.posts()[-1]
    actions = {card.name for card in GAMES["kingdom"].builtin().pack.actions.values()}

    watching, more = await onlooker.press(post, "Take turn"), await onlooker.press(post, "More")
    board = await onlooker.slash("board")

    assert "you are watching" in watching.content
    assert await board.attachments[0].read() == await watching.attachments[0].read()
    assert "Dungeon deck: 53" in text_of(more)
    for reply in (watching, more, board):
        shown = text_of(reply) + " ".join(o.label for m in menus_of(reply) for o in m.options)
        assert not [name for name in actions if name in shown]
    for reply in (
        await onlooker.press(post, "My hand"),
        await onlooker.slash("play", move="a"),
        await onlooker.slash("orders"),
    ):
        assert "no seat" in reply.content
    assert await onlooker.suggestions("play", "move", "") == []


async def test_typing_a_letter_plays_that_choice(server):
    await server.begin()
    while not (later := moves_of(await (user := server.awaited()[0]).open_panel())[1:]):
        await user.move()
    second = later[0].label.removeprefix("B: ")
    reply = await user.slash("play", move=" b ")
    assert f"{user.name} played {second.split()[0]}" in reply.content


@pytest.mark.parametrize("move", ["fly to the moon", "'; DROP TABLE games; --", "@everyone", "?"])
async def test_typing_nonsense_shows_the_choices(server, move):
    await server.begin()
    reply = await server.awaited()[0].slash("play", move=move)

    assert "None of your choices matches" in reply.content
    assert "@everyone" not in reply.content
    assert moves_of(reply)
    assert server.moves() == 0


async def test_standing_orders_are_kept_per_seat_across_a_restart(server):
    red, blue, *_ = server.users
    await server.begin()
    changed = await red.choose(
        await red.slash("orders"), "Ask me: Rock-paper-scissors for a tied game"
    )
    assert "Ask me. The game waits" in text_of(changed)
    await server.restart()

    assert "Ask me. The game waits" in text_of(await red.slash("orders"))
    assert "Ask me. The game waits" not in text_of(await blue.slash("orders"))


async def test_a_running_game_keeps_the_pack_it_began_with(server):
    await server.begin()
    server.query(
        "UPDATE packs SET body = CAST(replace(body, 'The Tower of Hateskull', 'Old Tower') AS BLOB)"
    )
    await server.restart()
    await server.play(1)

    assert "Old Tower" in server.posts()[-1].attachments[0].description


@pytest.mark.parametrize(("option", "kind"), [((), "turn"), (["Pictures: Still"], "board")])
async def test_a_turns_picture_moves_unless_the_table_chose_stills(server, option, kind):
    await server.begin(options=option)
    await server.play(1)
    assert kind_of_picture(server.last()) == kind


async def test_details_tell_that_posts_turn_with_only_the_readers_own_secrets(server):
    red, *_, onlooker = server.users
    await server.begin(options=[IN_ORDER])
    await server.play(6)
    post = server.last()
    await server.play(1)

    own, others = [await user.press(post, "Details") for user in (red, onlooker)]

    assert own.flags.ephemeral
    assert re.findall(r"(\w+) played ", text_of(others)) == ["Blue"]
    assert text_of(own).count("You drew") == 1
    assert "You drew" not in text_of(others)
