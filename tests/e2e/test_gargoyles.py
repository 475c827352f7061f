"""Gargoyles: Awakening through Discord, by what the players can see."""

import json
import random
import re

import discord
import pytest

from rules.gargoyles.game import Gargoyles
from tests.e2e.server import (
    DAY,
    IN_ORDER,
    asked,
    labels_of,
    menus_of,
    move_menus_of,
    moves_of,
    serving,
    text_of,
)

BATTLE = "Scenario: Battle"
SCENARIOS = ["Scenario: Reawakening", "Scenario: Temptation", "Scenario: Information", BATTLE]
WANTED = (
    "Slide Disk",
    "Take the",
    "Attack",
    "Go to",
    "All: attack",
    "Xanatos: attack",
    "Play ",
    "End turn",
)


async def begin(server, heroes, options=()):
    lobby = await server.lobby(len(heroes), [IN_ORDER, *options], "gargoyles")
    for user, hero in zip(server.users, heroes, strict=False):
        await user.choose(server.last(), hero)
    await server.users[0].press(lobby, "Start")


def offered(panel):
    """Each choice on the panel by its label, with what it says it will do."""
    listed = move_menus_of(panel)
    choices = {option.label: option.description for menu in listed for option in menu.options}
    choices |= {label[3:] if label[1:3] == ": " else label: "" for label in labels_of(panel)}
    return choices


async def pick(user, panel, label):
    buttons = [b.label for b in moves_of(panel) if b.label[3:] == label] or labels_of(panel)
    for button in buttons:
        if button.endswith(label):
            return await user.press(panel, button)
    return await user.choose(panel, label)


async def take_turn(server, user, rng):
    """As someone who goes for the obvious, until the next post."""
    posts, panel = len(server.posts()), await user.open_panel()
    while len(server.posts()) == posts:
        labels = list(offered(panel))
        for start in WANTED:
            if fitting := [label for label in labels if label.startswith(start)]:
                panel = await pick(user, panel, rng.choice(fitting[:2]))
                break
        else:
            panel = await pick(user, panel, labels[0])


@pytest.mark.parametrize("scenario", SCENARIOS)
async def test_each_scenario_is_played_to_its_end_by_visible_controls(server, scenario):
    await server.begin(3, [scenario], "gargoyles")
    rng, taps = random.Random(2), []
    while not server.over():
        assert server.awaited(), server.last().content
        (user,) = server.awaited()
        await take_turn(server, user, rng)
        taps.append(user.taps)
        if len(taps) == 5:
            await server.restart()
        assert len(taps) < 150

    _, *boards = server.posts()
    assert len(boards) == len(taps) + 1, "nobody is awaited inside another's turn"
    assert all(post.attachments for post in boards)
    assert sorted(taps)[len(taps) // 2] <= 5, "a menu takes two taps, so this is at most 8"
    assert re.search(r"heroes win|villains win|wins as Xanatos", server.last().content)
    assert "Replay" in labels_of(server.last())
    assert server.query("SELECT count(*) FROM results") == [(3,)]


async def test_choices_come_by_purpose_with_odds_and_every_square_is_in_a_menu(server):
    red = server.users[0]
    await begin(server, ["Brooklyn", "Hudson"])
    panel = await red.press(await red.open_panel(), "All moves")

    assert menus_of(panel)[0].placeholder == "Attack"
    assert re.fullmatch(
        r"Move to \w+, 2 dice, 31% to win him over\. 1 action left\.",
        offered(panel)["Attack Coldstone"],
    )
    squares = {label for label in offered(panel) if re.fullmatch(r"[A-L]\d+", label)}
    while "L12" not in squares:
        panel = await red.press(panel, "Next page")
        squares |= {label for label in offered(panel) if re.fullmatch(r"[A-L]\d+", label)}
    assert len(squares) > 100
    await red.choose(panel, "L12")
    assert "Brooklyn at L12" in text_of(await red.slash("board"))


async def test_an_exact_square_can_be_typed_and_taken_back(server):
    red = server.users[0]
    await begin(server, ["Brooklyn", "Hudson"])

    moved = await red.slash("play", move="H8")
    assert "Brooklyn glided to H8" in text_of(moved)
    assert "2 actions left" in asked(moved)

    assert "3 actions left" in asked(await red.press(moved, "Undo"))
    await red.slash("play", move="attack coldstone")
    assert "You cannot undo" in (await red.slash("undo")).content


async def test_one_person_can_play_alone_with_several_heroes(server):
    red = server.users[0]
    lobby = await server.lobby(1, game="gargoyles")
    assert "Playing alone?" in lobby.content
    await red.press(lobby, "Extra seat")
    await red.press(lobby, "Start")

    first = await red.open_panel()
    second = await red.press(first, "End turn")

    assert {asked(first)[:5], asked(second)[:5]} == {"Red: ", "Red ("}
    assert "Villain card" in text_of(await red.press(second, "Details"))


async def test_nobody_can_be_xanatos_and_a_hero_at_once(server):
    red = server.users[0]
    lobby = await server.lobby(1, [BATTLE], "gargoyles")
    await red.press(lobby, "Extra seat")
    assert "no other seat has to pick Xanatos" in (await red.press(lobby, "Start")).content


async def test_chosen_start_squares_are_asked_in_turn(server):
    red, blue, *_ = server.users
    await begin(server, ["Goliath", "Elisa"], ["Start squares: Chosen"])
    await red.pick(await red.open_panel(), "A12")
    assert server.named(server.pinged(server.last())) == ["Blue"]
    assert "A12" not in offered(await blue.open_panel())


def edit_world(server, edit):
    ((saved,),) = server.query("SELECT snapshot FROM games")
    state = json.loads(saved)
    edit(state["world"])
    server.query("UPDATE games SET snapshot = ?", json.dumps(state).encode())


async def reaction_window(database, hand, order):
    """Coldstone attacks Red's Hudson, whose teammate Blue has this hand."""
    async with serving(database) as server:
        red, blue, *_ = server.users
        await begin(server, ["Hudson", "Elisa"])
        await red.choose(await red.slash("orders"), "Never: Reaction cards when a hero is attacked")
        await blue.choose(
            await blue.slash("orders"), f"{order}: Reaction cards when a hero is attacked"
        )

        def arrange(world):
            world["figures"]["hudson"]["square"] = [6, 7]
            world["villains"]["deck"]["cards"].remove("cold-fury")
            world["villains"]["deck"]["cards"].append("cold-fury")
            player = world["players"][1]
            rest = player["deck"]["cards"] + player["hand"]["cards"]
            for card in hand:
                rest.remove(card)
            player["deck"]["cards"], player["hand"]["cards"] = sorted(rest), hand

        edit_world(server, arrange)
        seen = len(server.posts())
        reply = await red.slash("play", move="end")
        status = await server.users[4].slash("game status")
        public = [(post.content, server.pinged(post)) for post in server.posts()[seen:]]
        waits = server.query("SELECT seat, json_extract(body, '$.wait') FROM seats")
        return (public, text_of(reply), text_of(status), waits), offered(await blue.slash("turn"))


async def test_a_reaction_window_looks_the_same_with_and_without_the_card(tmp_path):
    held, blues = await reaction_window(tmp_path / "a.db", ["look-out", "squad-car"], "Ask me")
    bare, others = await reaction_window(tmp_path / "b.db", ["steady-aim", "squad-car"], "Ask me")

    assert held == bare
    assert "react or pass" in held[0][0][0]
    assert "Look Out" in blues
    assert "Look Out" not in others


async def test_by_default_a_reaction_is_played_without_waiting(tmp_path):
    (public, *_), _ = await reaction_window(tmp_path / "a.db", ["look-out"], "When it counts")
    ((post, _),) = public
    assert "Elisa helped defend by playing Look Out" in post
    assert "your turn to act as Elisa" in post


async def test_a_decision_for_the_whole_party_awaits_a_named_and_pinged_person(server):
    red, blue, *_ = server.users
    await begin(server, ["Goliath", "Elisa"], ["Scenario: Information"])
    orders = await red.press(await red.slash("orders"), "Next page")
    await red.choose(orders, "Ask me: Ties over where enemies go and whom they attack")

    def strike_next(world):
        deck = world["villains"]["deck"]["cards"]
        deck.append(deck.pop(deck.index("steel-clan-strike")))

    edit_world(server, strike_next)
    tie = await red.slash("play", move="end")

    assert "Which enemy acts next?" in text_of(tie)
    assert "Waiting for Red to settle a tie" in (await blue.slash("turn")).content
    await server.wait(DAY)
    assert f"{red.named}, your turn to settle a tie" in server.last().content
    await blue.press(server.last(), "Call a stand-in")
    assert "your turn to act as Elisa" in server.last().content


async def test_a_token_skill_can_be_used_in_anothers_turn_or_called_for(server):
    red, blue, *_ = server.users
    await begin(server, ["Goliath", "Hudson"])
    edit_world(server, lambda world: world["players"][1].update(tokens=2))
    panel = await red.open_panel()

    assert "Goliath gained 1 action" in (await blue.slash("play", move="spend")).content
    panel = await red.pick(panel, "Use Hudson's token")

    assert "5 actions left" in asked(panel)
    assert "Hudson spent a skill token" in text_of(panel)


async def test_heroes_show_hands_to_each_other_and_talk_where_xanatos_cannot(server):
    red, blue, green, gold, onlooker = server.users
    await server.allow_team_threads()
    await begin(server, ["Goliath", "Elisa", "Xanatos"], [BATTLE])
    (thread,) = server.channel.threads
    with server.env.time_context():
        private = await server.bot.fetch_channel(thread.id)

    def members():
        return server.named(server.env.backend.get_channel(thread.id).thread_members)

    (creation,) = [r.json for r in server.env.http_requests if r.path.endswith("/threads")]
    assert (private.type, creation["invitable"]) == (discord.ChannelType.private_thread, False)
    assert members() == ["Blue", "Red"]

    await blue.slash("play", move="show my hand")
    assert "Elisa's hand" in text_of(await red.slash("hand"))
    assert "Elisa's hand" not in text_of(await green.slash("hand"))

    posts = len(server.posts())
    await red.press(await red.action("Propose a move"), "End turn")
    assert "Red proposes" in server.last(thread).content
    assert len(server.posts()) == posts

    for user in (green, blue):
        await user.press(await user.slash("game leave"), "Resign")
    assert members() == ["Red"]
    await gold.slash("game join")
    await onlooker.slash("game join")
    assert members() == ["Gold", "Red"]


async def test_a_waiting_hero_proposes_only_for_a_teammate_whose_hand_they_have_been_shown(server):
    red, blue, green, *_ = server.users
    await server.allow_team_threads()
    await begin(server, ["Goliath", "Elisa", "Xanatos"], [BATTLE])
    assert "Propose a move" not in labels_of(await blue.slash("turn"))

    await red.slash("play", move="show my hand")
    await blue.press(await blue.press(await blue.slash("turn"), "Propose a move"), "A:")

    proposal = server.last(server.channel.threads[0])
    assert proposal.content.startswith("**Blue proposes, for Goliath (Red)**")
    assert proposal.attachments
    assert "Propose a move" not in labels_of(await green.slash("turn"))


async def test_a_former_hero_cannot_take_xanatoss_seat(server):
    red, blue, green, gold, _ = server.users
    await begin(server, ["Goliath", "Elisa", "Xanatos"], [BATTLE])
    await blue.press(await blue.slash("game leave"), "Resign")
    await gold.slash("game join")
    await green.press(await green.slash("game leave"), "Resign")
    for user in (red, blue):
        assert "other side" in (await user.slash("game join")).content


async def test_without_the_permission_there_is_no_thread_and_the_game_goes_on(server):
    await begin(server, ["Goliath", "Elisa", "Xanatos"], [BATTLE])
    await server.users[0].slash("play", move="end")

    assert not server.channel.threads
    assert "play a villain card" in server.last().content
    assert server.named(server.pinged(server.last())) == ["Green"]


async def test_the_opening_tells_where_everyone_stands_in_one_line(server):
    await begin(server, ["Brooklyn", "Elisa", "Xanatos"], ["Scenario: Battle"])
    (line,) = [line for line in text_of(server.last()).splitlines() if "appeared" in line]
    assert line.startswith("Green's Xanatos appeared at J2, Steel Clan 1 at ")
    assert line.endswith(", Red's Brooklyn at C10 and Blue's Elisa at C11.")


async def test_weak_spot_is_kept_when_a_teammate_attacks_immune_coldstone(server):
    game = Gargoyles.builtin()
    holder = next(hero for hero in game.pack.heroes.values() if "weak-spot" in hero.cards)
    await begin(server, ["Goliath", holder.name])
    state = game.codec.load(server.query("SELECT snapshot FROM games")[0][0])
    world, teammate = state.world, state.world.players[1]
    teammate.deck.cards += teammate.hand.cards
    teammate.deck.cards.remove("weak-spot")
    teammate.hand.cards = ["weak-spot"]
    around = game.pack.city.grid.around(world.hero(0).square)
    world.figures["coldstone"].square = next(s for s in around if s not in world.taken())
    server.query("UPDATE games SET snapshot = ?", game.codec.dump(state))

    reply = await server.users[0].slash("play", move="attack coldstone")

    assert server.moves() == 1
    assert "Weak Spot" not in text_of(reply)
    assert "Weak Spot" in text_of(await server.users[1].slash("hand"))


@pytest.mark.parametrize("verb", ["slide", "shift"])
async def test_a_disk_is_slid_by_either_word(server, verb):
    await begin(server, ["Goliath", "Elisa"], ["Scenario: Information"])
    reply = await server.users[0].slash("play", move=f"{verb} disk 2 toward the police")
    assert "slid Disk 2" in text_of(reply)


async def test_a_computer_spends_its_token_in_a_persons_attack_without_a_wait(server):
    red = server.users[0]
    await server.begin(1, [IN_ORDER, "Hudson", "Add a quick computer"], "gargoyles")

    def arrange(world):
        player, figures = world["players"][1], world["figures"]
        figures["goliath"] = figures.pop(player["role"]) | {"id": "goliath", "kind": "goliath"}
        player |= {"role": "goliath", "tokens": 1}
        figures["hudson"]["square"], figures["xanatos"]["square"] = [4, 7], [5, 7]

    edit_world(server, arrange)
    panel = await red.slash("play", move="attack xanatos")

    assert asked(panel).startswith("Hudson")
    assert "Goliath spent a skill token" in text_of(await red.press(panel, "Details"))
