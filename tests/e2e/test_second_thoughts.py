"""Undo, notes, proposals and the recap."""

import json
import re

import pytest

from tests.e2e.server import IN_ORDER, labels_of, moves_of, text_of


async def leading(server):
    """The toy game, with Red about to work."""
    await server.begin(options=["Length: Short"], game="toy")
    red = server.users[0]
    return red, await red.press(await red.open_panel(), "A:")


async def test_undo_takes_back_own_steps_one_at_a_time(toy_server):
    red, panel = await leading(toy_server)
    posts = len(toy_server.posts())
    seam = await red.choose(panel, "Dig a1")
    twin = await red.slash("turn")

    work = await red.press(seam, "Undo")
    assert "Work a square" in text_of(work)
    assert "already taken back" in (await red.press(twin, "Undo")).content
    assert len(toy_server.posts()) == posts

    assert "Take the lead" in text_of(await red.slash("undo"))
    assert "nothing to undo" in (await red.slash("undo")).content


async def test_a_press_from_before_an_undo_stays_stale(toy_server):
    red, panel = await leading(toy_server)
    old = await red.slash("turn")
    await red.press(await red.choose(panel, "Dig a1"), "Undo")
    assert "no longer open" in (await red.choose(old, "Dig b1")).content


@pytest.mark.parametrize(
    ("choice", "reason"),
    [("Search b1", "card has been drawn"), ("Blast b1", "dice have been rolled")],
)
async def test_undo_after_a_draw_or_roll_is_refused_with_the_reason(toy_server, choice, reason):
    red, _ = await leading(toy_server)
    after = await red.slash("play", move=choice)
    version = toy_server.query("SELECT version FROM games")

    assert "Undo" not in labels_of(after)
    assert reason in (await red.slash("undo")).content
    assert toy_server.query("SELECT version FROM games") == version


async def test_undo_never_crosses_another_players_move_or_a_reveal(toy_server):
    red, panel = await leading(toy_server)
    blue = toy_server.users[1]
    await red.choose(panel, "Dig a1")
    await blue.slash("play", move="cheer")
    assert "the last move was Blue's" in (await red.slash("undo")).content

    await red.slash("play", move="careful")
    await blue.slash("play", move="dig b2")
    await red.slash("play", move="north")
    await blue.slash("play", move="north")
    assert "has been revealed" in (await blue.slash("undo")).content


def edit_world(server, edit):
    ((saved,),) = server.query("SELECT snapshot FROM games")
    state = json.loads(saved)
    edit(state["world"])
    server.query("UPDATE games SET snapshot = ?", json.dumps(state).encode())


async def arranged(server, reds, blues):
    """Red on tile 1 and Blue on tile 5, among plain cards."""
    lobby = await server.lobby(2, [IN_ORDER, "Heroes: Chosen"])
    await server.users[0].choose(lobby, "Paladude")
    await server.users[1].choose(server.last(), "Ragebarian")
    await server.users[0].press(lobby, "Start")

    def arrange(world):
        for hero, tile, hand in zip(world["heroes"], (0, 4), (reds, blues), strict=True):
            hero["tile"], hero["hand"]["cards"] = tile, hand
        cards = [{"card": "gaudy-goblet", "number": tile} for tile in range(9)]
        world["ring"] = [None if tile in (0, 4) else card for tile, card in enumerate(cards)]
        world["dealt"], world["deck"]["cards"] = 9, ["obvious-pit"] * 30

    edit_world(server, arrange)
    return server.users[:2]


async def test_undoing_a_posted_turn_posts_the_board_again_and_leaves_the_history(server):
    red, blue = await arranged(server, ["power-nap", "tiptoe"], ["tiptoe", "tiptoe"])
    done = await red.slash("play", move="power nap")
    blues = await blue.open_panel()

    await red.press(done, "Undo")

    assert server.last().content.startswith("Red took back a move.")
    assert "turn 1 of 18" in server.last().content
    assert "no longer open" in (await blue.press(blues, "A:")).content
    assert "History: 1 of 1" in (await blue.slash("history")).content
    assert "Power Nap" not in text_of(await blue.slash("turn"))


async def test_notes_are_private_and_stay_text(server):
    red, blue, *_ = server.users
    await server.begin()

    form = await red.member.click(await red.slash("game status"), label="My notes")
    await server.restart()
    await red.member.submit_modal(form, {"notes": "**Sticks** first\n@everyone"})

    assert r"Your notes: \*\*Sticks\*\* first / @" in text_of(await red.slash("turn"))
    assert "Sticks**" not in text_of(await blue.slash("turn")).replace("\\", "")


async def test_a_proposal_posts_a_preview_silently_and_plays_nothing(server):
    red, _ = await arranged(server, ["tiptoe", "swagger"], ["tiptoe", "swagger"])
    reply = await red.pick(await red.action("Propose a move"), "Tiptoe ↻")

    assert server.last().content.startswith("**Red proposes**\nTiptoe ↻ 1\n→ Score +3")
    assert "Swagger" not in server.last().content
    assert server.last().flags.silent
    assert server.moves() == 0
    assert moves_of(reply)


async def test_the_panel_recaps_exactly_the_turns_and_monster_phases_since_my_move(toy_server):
    await toy_server.begin(3, game="toy")
    red, blue, green, *_ = toy_server.users
    await red.slash("play", move="lead")
    await red.slash("play", move="dig b1")
    await blue.slash("play", move="dig b2")
    await green.slash("play", move="dig b3")

    reds, blues = [text_of(await user.slash("turn")) for user in (red, blue)]

    assert re.findall(r"(\w+) chose to dig", reds) == ["Blue", "Green"]
    assert reds.count("The guard struck") == 2
    assert re.findall(r"(\w+) chose to dig", blues) == ["Green"]


async def test_the_recap_of_a_four_player_game_has_the_three_other_turns(server):
    await server.begin(4, [IN_ORDER])
    await server.play(4)
    panel = await server.users[0].open_panel()
    whole = text_of(await server.users[0].press(panel, "Details"))
    assert "Gold" in panel.embeds[0].description
    assert re.findall(r"^(\w+) played ", whole, re.MULTILINE) == ["Blue", "Green", "Gold"]
