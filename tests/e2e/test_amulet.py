"""Amulet on Discord: whole games, the puzzle by hand, and fights that overlap later turns."""

import json
import random
import re

import pytest

from rules.amulet.game import Amulet
from rules.amulet.text.questions import TONIGHT
from tests.e2e.amulet_player import answer, called, lay_all, menu, outlooks, play_turn
from tests.e2e.server import DAY, HOUR, IN_ORDER, asked, labels_of, menus_of, text_of

PACK = Amulet.builtin().pack


def world_of(server):
    return json.loads(server.query("SELECT snapshot FROM games")[0][0])["world"]


async def begin(server, players=2, *options):
    await server.begin(players, [IN_ORDER, *options], "amulet")
    return server.users[:players]


async def attack(user, place="Lair"):
    """Up to the open fight."""
    panel = await user.pick(await user.slash("turn"), place)
    return await answer(user, panel, random.Random(0))


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (2, ["Mode: Competitive", "Characters: Drafted"]),
        (3, ["Mode: Cooperative"]),
        (2, ["Mode: Hidden oaths"]),
        (1, ["Mode: Solo"]),
    ],
    ids=["competitive", "cooperative", "hidden", "solo"],
)
async def test_each_mode_is_played_to_its_end_in_few_taps(server, players, options):
    await begin(server, players, *options)
    rng, turns = random.Random(players), []
    while not server.over():
        questions, taps = await play_turn(server, called(server)[0], rng)
        turns.append((" ".join(questions), taps))
        if len(turns) % 9 == 0:
            await server.restart()

    fights = [taps for questions, taps in turns if "cover every weak spot" in questions]
    assert len(fights) >= 3
    assert max(fights) <= 12
    # The Shack can be three actions in one turn.
    others = [turn for turn in turns if not re.search("cover every weak|highwaymen", turn[0])]
    assert [turn for turn in others if turn[1] > 6] == []
    final = server.last()
    assert len(final.attachments) == 1
    sheets = [field for embed in final.embeds for field in embed.fields]
    if "Mode: Competitive" in options:
        assert len(sheets) == players
    else:  # A team that has achieved nothing has no sheet.
        assert len(sheets) in (0, players)
        assert [each.value for each in sheets if re.search("coin|weapon|troph", each.value)] == []
    assert server.query("SELECT count(*) FROM outbox") == [(0,)]


async def test_the_lobby_says_which_mode_suits_the_table(server):
    red, blue, *_ = server.users
    lobby = await server.lobby(1, game="amulet")
    assert "Or pick another mode" in lobby.content
    assert "set the mode to Solo" in (await red.press(lobby, "Start")).content

    await red.choose(lobby, "Mode: Solo")
    await red.choose(server.last(), "Omen B: 2")
    await blue.press(server.last(), "Join")

    assert "Difficulty 2 of 6" in text_of(server.last())
    assert "seat only 1" in server.last().content
    assert "Solo is for one player" in (await red.press(server.last(), "Start")).content


async def test_a_draft_is_edited_by_hand_kept_for_days_and_spends_nothing(server):
    red, _ = await begin(server, 2, "Pace: No clock")
    panel, before = await attack(red), world_of(server)
    assert "Finish anyway" in labels_of(panel)

    def lying(panel):
        return re.search(r"^\w+: [A-E]\d.*$", text_of(panel), re.MULTILINE)[0]

    panel = await red.press(panel, "Card as text")
    twin = await red.slash("turn")
    laid = await red.choose(panel, menu(panel, "Lay ").options[0].label)
    first, picture = lying(laid), laid.attachments[0].filename
    assert (
        "already changed" in (await red.choose(twin, menu(twin, "Lay ").options[0].label)).content
    )
    laid = await red.press(laid, "Move or turn")
    nudged = await red.press(laid, next(label for label in labels_of(laid) if label in "◀▲▼▶"))
    assert lying(nudged) != first
    assert nudged.attachments[0].filename != picture
    turned = await red.press(nudged, "⟳")
    place = lying(turned)

    await server.wait(5 * DAY)
    await server.restart()
    resumed = await red.open_panel()

    assert lying(resumed) == place
    assert world_of(server) == before
    assert not re.search(r"^\w+: [A-E]\d", text_of(await red.choose(resumed, "Lift")), re.MULTILINE)


async def test_a_fights_panel_is_short_and_leads_with_the_decision(server):
    red, _ = await begin(server)
    panel = await attack(red)
    while squares := menu(panel, "Lay "):
        assert menus_of(panel)[0].placeholder == squares.placeholder
        assert panel.content.splitlines()[1].startswith("Next: ")
        assert len(text_of(panel)) < 550
        assert len(labels_of(panel)) <= 6
        panel = await red.choose(panel, squares.options[0].label)
    assert "Finish now" in panel.content


async def test_a_finished_fight_is_posted_and_an_undo_reopens_its_layout(server):
    red, _ = await begin(server)
    panel = await lay_all(red, await attack(red))
    layout, posts = panel.content.partition("-# Due")[0], len(server.posts())
    assert "has been drawn" in (await red.slash("undo")).content

    done = await red.press(panel, "Finish")

    (post,) = server.posts()[posts:]
    assert re.match(r"Red (beat|slew|retreated from|was defeated by) the ", post.content)
    assert post.attachments
    assert layout in (await red.press(done, "Undo")).content


async def test_a_face_reaches_nobody_before_weapons_are_committed(server):
    red, _ = await begin(server)
    onlooker = server.users[-1]
    engage = await red.pick(await red.open_panel(), "Lair")
    seen = [engage, server.last(), await onlooker.slash("board"), await red.slash("hand")]
    entries = [
        f"{o.label} {o.description}" for m in seen for menu_ in menus_of(m) for o in menu_.options
    ]
    text = "\n".join([*map(text_of, seen), *entries])

    assert [monster.name for monster in PACK.monsters.values() if monster.name in text] == []

    await answer(red, engage, random.Random(0))
    face = PACK.name(world_of(server)["players"][0]["fight"]["monster"])
    assert f"attacked the {face}" in server.last().content


async def test_an_open_fight_has_its_own_clock_and_says_when_it_holds_up_play(server):
    red, blue = await begin(server)
    await server.wait(2 * HOUR)
    await attack(red)
    post = server.last()
    assert server.named(server.pinged(post)) == ["Blue"]
    assert called(server) == [blue, red]
    assert re.search(r"your turn to finish fighting the [A-Z][\w -]+\. Due", post.content)
    assert "play waits for this" not in post.content
    assert "Now, in any order:" in post.content

    await server.wait(6 * HOUR)
    await blue.pick(await blue.open_panel(), "Fair")
    assert called(server) == [red]
    assert "in any order" not in server.last().content
    assert re.search(r"finish fighting the [\w -]+ \(play waits for this", server.last().content)
    due = int(re.search(r"Due <t:(\d+):R>", server.last().content)[1])
    assert due - server.now() == pytest.approx(18 * HOUR, abs=60)
    assert "Waiting for Red to finish fighting the" in (await blue.slash("turn")).content

    await server.wait(6 * HOUR)
    assert server.last().content.startswith(f"⏰ {red.named}, your turn to finish fighting the")
    assert server.named(server.pinged(server.last())) == ["Red"]

    await server.wait(12 * HOUR)
    await blue.press(server.last(), "Call a stand-in")
    assert "A stand-in played for Red" in server.last().content
    assert "Red beat the" in server.last().content
    assert "Evening" in server.last().content
    assert asked(await red.open_panel()) == "You must leave the Lair. Where do you go?" + TONIGHT


async def test_a_stand_in_plays_a_whole_turn_with_its_fight(server):
    _, blue = await begin(server, 2, "If late: A stand-in")
    await server.wait(DAY)

    assert world_of(server)["players"][0]["trophies"]
    assert called(server) == [blue]


async def test_a_vacant_seat_does_not_wait_for_an_open_fight(server):
    red, blue, green = await begin(server, 3)
    await blue.press(await blue.slash("game leave"), "Resign")
    await attack(red)

    assert called(server) == [green, red]


async def test_a_destination_can_be_planned_and_lapses_if_the_place_changes(server):
    red, blue, green = await begin(server, 3)
    for user, place in ((blue, "Village"), (green, "Lair")):
        await user.pick(await user.press(await user.slash("turn"), "Plan my turn"), place)

    await attack(red)

    assert "Blue went to the Village" in server.last().content
    panel = await green.open_panel()
    assert "Your plan lapsed. “Lair” was no longer as good" in panel.content
    assert asked(panel) == "Where do you go?"


@pytest.mark.parametrize("allowed", [True, False])
async def test_the_solver_suggests_only_where_the_table_allows_it(server, allowed):
    (red,) = await begin(server, 1, "Mode: Solo", *["Suggestions: On"] * allowed)
    panel = await attack(red)
    entries = [option.label for option in menu(panel, "Pick another").options]
    assert ("Suggest a layout…" in entries) == allowed
    if allowed:
        panel = await red.choose(await red.choose(panel, "Suggest"), "Fewest wounds")
        assert "Victory" in text_of(panel)
        assert "Finish" in labels_of(panel)


async def test_hidden_oaths_are_shown_to_their_owner_alone(server):
    red, blue = await begin(server, 2, "Mode: Hidden oaths")
    own = [PACK.name(oath) for oath in world_of(server)["players"][0]["secret_oaths"]["cards"]]
    await play_turn(server, red, random.Random(3))

    hand = text_of(await red.slash("hand"))
    assert all(oath in hand for oath in own)
    views = [
        await user.slash(command)
        for user in (blue, server.users[-1])
        for command in ("turn", "board", "game status", "history")
    ]
    for message in [*server.posts(), *views, await blue.slash("hand")]:
        entries = [option.label for each in menus_of(message) for option in each.options]
        assert not any(oath in text_of(message) or oath in entries for oath in own)


async def test_a_trade_is_offered_to_a_teammate_and_accepted(server):
    red, blue = await begin(server, 2, "Mode: Cooperative")
    await red.pick(await red.open_panel(), "Fair")
    panel = await blue.pick(await blue.pick(await blue.open_panel(), "Fair"), "Trade with Red")
    (asking,) = [m for m in menus_of(panel) if "ask for" in m.placeholder]
    await blue.press(await blue.select(panel, asking, asking.options[1]), "Finish")

    assert server.named(server.pinged(server.last())) == ["Red"]
    offer = await red.open_panel()
    assert "Blue asks you for 2 coins" in asked(offer)
    await red.pick(offer, "Accept")
    assert [player["coins"] for player in world_of(server)["players"]] == [1, 5]
    assert "A: End turn" in outlooks(await blue.open_panel())


async def test_a_computers_answer_to_a_trade_is_told_with_the_ping(server):
    red, blue = await begin(server, 2, "Mode: Cooperative")
    await red.pick(await red.open_panel(), "Fair")
    panel = await blue.pick(await blue.pick(await blue.open_panel(), "Fair"), "Trade with Red")
    await red.press(await red.slash("game leave"), "Resign")
    (asking,) = [m for m in menus_of(panel) if "ask for" in m.placeholder]
    await blue.press(await blue.select(panel, asking, asking.options[1]), "Finish")

    assert server.named(server.pinged(server.last())) == ["Blue"]
    assert "Blue's trade" in server.last().content


async def test_watchers_recaps_and_history_follow_the_game(server):
    red, blue = await begin(server)
    onlooker = server.users[-1]
    await onlooker.slash("watch")
    await red.press(await lay_all(red, await attack(red)), "Finish")

    assert "Red went to the Lair" in text_of(await blue.press(await blue.open_panel(), "Details"))
    assert len([letter for letter in server.inbox(onlooker) if letter.attachments]) == 2
    assert "you are watching" in (await onlooker.slash("turn")).content
    assert (await onlooker.slash("history")).attachments
    assert (await onlooker.slash("replay")).attachments[0].filename == "replay.gif"
