"""Resigning, substitutes, votes and rematches."""

from tests.e2e.server import DAY, HOUR, IN_ORDER, labels_of, menus_of, moves_of, text_of


async def test_the_stand_in_plays_a_resigned_seat_until_a_substitute_takes_it(server):
    red, blue, green, *_ = server.users
    await server.begin(options=[IN_ORDER])
    hand = {field.name for field in (await blue.slash("hand")).embeds[0].fields}
    await blue.resign()
    vacancy = server.last()
    assert "Blue resigned" in vacancy.content

    await red.move()
    post = server.last()
    assert "A stand-in played for Blue" in post.content
    assert len(post.attachments) == 1
    assert server.named(server.pinged(post)) == ["Red"]

    welcome = await green.press(vacancy, "Take the seat")
    assert welcome.flags.ephemeral
    assert "So far" in welcome.content
    assert "Green took over from Blue" in welcome.content
    assert "Red played" in text_of(await green.press(welcome, "Details"))
    assert {field.name for field in welcome.embeds[0].fields if "hero" in field.name} <= hand
    assert welcome.attachments[0].filename.startswith("hand-")
    assert "no seat is vacant" in (await blue.press(vacancy, "Take the seat")).content
    await red.move()
    assert server.named(server.pinged(server.last())) == ["Green"]


async def test_a_game_ends_when_its_last_player_resigns(server):
    await server.begin()
    for user in server.users[:2]:
        await user.resign()
    assert server.over()
    assert "Every player has left" in server.last().content


async def test_a_host_who_leaves_the_server_on_their_turn_is_replaced(server):
    red, blue, green, *_ = server.users
    await server.begin(3, [IN_ORDER])
    server.guild.remove_member(red.member)

    await server.wait(12 * HOUR)

    assert "Red has left the server" in server.posts()[-2].content
    assert server.named(server.pinged(server.last())) == ["Blue"]
    await blue.slash("game end")
    await green.press(server.last(), "Yes")
    assert server.over()


async def test_a_silent_host_can_be_voted_out_only_once_late(server):
    red, blue, *_ = server.users
    await server.begin(options=[IN_ORDER, "If late: Keep reminding"])
    offered = [option.label for option in menus_of(await blue.slash("game status"))[0].options]
    assert not [label for label in offered if "free" in label]
    await server.wait(DAY)

    await blue.action("Vote to free Red's seat")
    await server.wait(2 * DAY)

    assert "voted 1 to 0 to free Red's seat" in server.posts()[-2].content
    assert moves_of(await blue.slash("turn"))
    assert "Seats that you can take back" in text_of(await red.slash("games"))
    assert "no seat" in (await red.slash("hand")).content


async def test_a_vote_to_free_a_seat_lapses_when_its_player_moves(server):
    red, blue, *_ = server.users
    await server.begin(options=[IN_ORDER])
    await server.wait(DAY)
    await blue.action("Vote to free Red's seat")
    vote, more = server.last(), await blue.slash("game status")

    await red.move()

    (closed,) = [post for post in server.posts() if post.id == vote.id]
    assert "is off: they have moved" in closed.content
    assert "vote is closed" in (await blue.choose(more, "Yes, free")).content


async def test_pausing_takes_a_majority_and_stops_moves_and_clocks(server):
    red, blue, green, _, onlooker = server.users
    await server.begin(3, [IN_ORDER])
    panel = await red.open_panel()
    assert "is open until" in (await green.slash("game pause")).content
    vote = server.last()
    assert server.named(server.pinged(vote)) == ["Blue", "Red"]
    assert "no seat" in (await onlooker.press(vote, "Yes")).content
    await green.press(vote, "Yes")
    assert server.last() == vote

    await blue.press(vote, "Yes")

    paused = server.last()
    assert "voted 2 to 0 to pause" in paused.content
    assert "paused" in (await red.press(panel, "A:")).content
    await server.wait(20 * DAY)
    assert (server.last(), server.moves()) == (paused, 0)

    await red.slash("game resume")
    await blue.slash("game resume")
    assert "Resumed" in server.last().content
    assert server.named(server.pinged(server.last())) == ["Green", "Red"]
    assert f"Due <t:{int(server.now() + DAY)}:R>" in server.last().content


async def test_after_48_hours_those_who_answered_decide(server):
    red, blue, green, *_ = server.users
    await server.begin(4, ["Pace: No clock"])
    await red.slash("game end")
    vote = server.last()
    await blue.press(vote, "No")
    await green.press(vote, "Yes")
    await server.wait(2 * DAY - 1)
    assert not server.over()

    await server.wait(1)

    assert server.over()
    assert "voted 2 to 1 to end" in server.last().content


async def test_a_tied_vote_fails_even_if_the_host_called_it(server):
    red, blue, *_ = server.users
    await server.begin()
    await red.slash("game end")
    await blue.press(server.last(), "No")
    assert "failed, 1 to 1" in server.last().content
    assert "not paused" in (await red.slash("game resume")).content


async def test_a_rematch_is_one_tap_each_with_the_same_options(server):
    red, blue, *_ = server.users
    await server.begin(options=["Dungeon: The Mines", "Pace: 72 hours"])
    await server.play(30)
    final = server.last()
    assert labels_of(final) == ["Rematch", "Review", "Replay", "Score chart", "Details", "More"]

    await blue.press(final, "Rematch")
    assert server.named(server.pinged(server.last())) == ["Red"]
    await red.press(final, "Rematch")

    assert "turn 1 of 18" in server.last().content
    lobby = text_of(server.posts()[-2])
    assert "Dungeon: The Mines of Murray" in lobby
    assert "Pace: 72 hours" in lobby
    assert "already a game here" in (await red.press(final, "Rematch")).content
