"""What later games need of the panel, tried on the toy game."""

from tests.e2e.server import (
    asked,
    buttons_of,
    controls_of,
    labels_of,
    menus_of,
    move_menus_of,
    moves_of,
    text_of,
)


async def begin(server, players=2):
    await server.begin(players, ["Length: Short"], game="toy")


async def play_until(server, task):
    """Take the first choice of whoever is awaited, until the channel calls for this task."""
    while task not in server.posts()[-1].content:
        for user in server.users[:3]:
            panel = await user.slash("turn")
            if task in text_of(panel):
                return
            if "Waiting for" not in panel.content and "no seat" not in panel.content:
                await (user.press(panel, "A:") if moves_of(panel) else user.choose(panel, "Dig"))
                break


async def test_any_one_of_several_can_answer_and_the_rest_go_stale(toy_server):
    red, blue, *_ = toy_server.users
    await begin(toy_server)
    assert {user.id for user in toy_server.awaited()} == {red.id}
    reds, blues = await red.open_panel(), await blue.open_panel()

    await blue.press(blues, "A:")
    late = await red.press(reds, "A:")

    assert "no longer open" in late.content
    assert "Blue chose to lead" in text_of(late)
    assert toy_server.moves() == 1


async def test_a_long_list_is_grouped_and_paged_with_odds_and_one_picture(toy_server):
    red = toy_server.users[0]
    await begin(toy_server)
    panel = await red.press(await red.open_panel(), "A:")
    picture, offered = panel.attachments[0].id, {}

    while True:
        listed = move_menus_of(panel)
        if listed[0].options[0].label in offered:
            break
        offered |= {option.label: option.description for menu in listed for option in menu.options}
        panel = await red.press(panel, "Next page")
        assert panel.attachments[0].id == picture

    squares = [f"{column}{row}" for column in "abcdefgh" for row in range(1, 7)]
    assert set(offered) == {f"{deed} {s}" for deed in ("Dig", "Blast", "Search") for s in squares}
    assert "%" in offered["Blast h6"]


async def test_an_automatic_turn_shares_the_post_and_its_picture(toy_server):
    red = toy_server.users[0]
    await begin(toy_server)
    panel = await red.press(await red.open_panel(), "A:")
    posts = len(toy_server.posts())

    await red.choose(panel, "Dig b1")

    (post,) = toy_server.posts()[posts:]
    assert len(post.attachments) == 1
    assert "Red chose to dig b1" in post.content
    assert "The guard struck" in post.content


async def test_a_step_inside_a_turn_posts_nothing(toy_server):
    red = toy_server.users[0]
    await begin(toy_server)
    panel = await red.press(await red.open_panel(), "A:")
    posts = len(toy_server.posts())

    panel = await red.choose(panel, "Dig a1")
    assert len(toy_server.posts()) == posts

    await red.press(panel, "A: Careful")
    assert "Red chose to dig a1" in toy_server.posts()[-1].content


async def test_a_reaction_waits_only_for_those_who_asked_to_be_asked(toy_server):
    red, blue, *_ = toy_server.users
    await begin(toy_server)
    await blue.choose(await blue.slash("orders"), "Ask me")
    await red.choose(await red.press(await red.open_panel(), "A:"), "Dig b1")

    assert "parry or pass" in toy_server.posts()[-1].content
    assert [user.id for user in toy_server.awaited()] == [blue.id]
    await blue.choose(await blue.press(await blue.open_panel(), "A:"), "Dig b2")

    assert "parry or pass" not in toy_server.posts()[-1].content
    assert "Your standing orders decided for you" in text_of(await red.slash("turn"))
    assert "standing orders" not in text_of(toy_server.posts()[-1])


async def test_an_optional_question_can_be_answered_out_of_turn(toy_server):
    red, blue, *_ = toy_server.users
    await begin(toy_server)
    reds = await red.press(await red.open_panel(), "A:")

    blues = await blue.slash("turn")
    assert "Waiting for Red" in blues.content
    await blue.press(await blue.press(blues, "Cheer…"), "1: Cheer")
    await red.choose(reds, "Dig b1")

    assert "Blue chose to cheer" in toy_server.posts()[-1].content
    assert "Red chose to dig b1" in toy_server.posts()[-1].content


async def test_a_simultaneous_decision_stays_sealed_until_all_have_answered(toy_server):
    red, blue, *_ = toy_server.users
    await begin(toy_server)
    await play_until(toy_server, "pick a door")
    reds, blues = await red.slash("turn"), await blue.slash("turn")
    posts = len(toy_server.posts())

    await red.press(reds, "B: South")
    assert len(toy_server.posts()) == posts
    assert "south" not in text_of(await blue.slash("turn"))

    done = await blue.press(blues, "A: North")
    assert "The doors picked: south and north" in text_of(done).replace(
        "north and south", "south and north"
    )


async def test_one_person_can_hold_several_seats(toy_server):
    red = toy_server.users[0]
    lobby = await toy_server.lobby(1, ["Length: Short"], game="toy")
    await red.press(lobby, "Extra seat")
    assert "2 seats at most" in (await red.press(lobby, "Extra seat")).content
    await red.press(lobby, "Start")

    hand = await red.slash("hand")
    assert "Red (2): your hand" in (await red.press(hand, "Switch to Red (2)")).content
    panel = await red.press(await red.open_panel(), "Red (2): ")
    assert asked(panel).startswith("Red (2): ")
    panel = await red.choose(await red.press(panel, "1:"), "Dig b1")
    assert "Red (2) chose to dig b1" in text_of(panel)
    assert asked(panel).startswith("Red: ")


async def test_a_puzzle_is_drafted_resumed_after_a_restart_and_finished(toy_server):
    await begin(toy_server)
    await play_until(toy_server, "pack the chest")
    (user,) = toy_server.awaited()
    blank, moves = await user.slash("turn"), toy_server.moves()
    assert "Finish" not in labels_of(blank)

    stale = await user.slash("turn")
    panel = await user.choose(blank, "Bottom")
    assert "Not ready to finish" in text_of(panel)
    assert panel.attachments[0].filename != stale.attachments[0].filename
    assert len(buttons_of(blank)) < len(controls_of(blank)) - len(menus_of(blank)) - 1
    assert "had already changed" in (await user.choose(stale, "Top")).content

    await toy_server.restart()
    panel = await user.slash("turn")
    assert "Trays: bottom" in text_of(panel)
    panel = await user.choose(await user.choose(await user.press(panel, "Empty"), "Top"), "Side")
    assert "Finish now → 3 gold" in text_of(panel)
    assert toy_server.moves() == moves

    await user.press(panel, "Finish")
    assert toy_server.over()
    assert toy_server.query("SELECT count(*) FROM drafts") == [(0,)]
