"""Plans, from the panel of someone who waits to the turn that they play."""

import re

import pytest

from rules.catalogue import GAMES
from tests.e2e import test_dungeon as dungeon
from tests.e2e import test_gargoyles as gargoyles
from tests.e2e.amulet_player import called
from tests.e2e.dungeon_player import END, take
from tests.e2e.server import IN_ORDER, asked, labels_of, moves_of, serving, text_of
from tests.e2e.test_newest_post import Blank, check
from tests.e2e.test_second_thoughts import arranged


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path / "games.db", painters=dict.fromkeys(GAMES, Blank)) as running:
        yield running


async def planning(user):
    return await user.press(await user.slash("turn"), "Plan my turn")


def pinged(server):
    return server.named(server.pinged(server.last()))


def planned_moves(server):
    return server.query("SELECT count(*) FROM moves WHERE author = 'queue'")[0][0]


async def test_the_best_three_are_planned_in_two_taps_after_a_turn(server):
    red = server.users[0]
    await server.begin(4, [IN_ORDER])
    panel, taps = await red.move(), red.taps

    panel = await red.press(await red.press(panel, "Plan my turn"), "Plan the best: A, B, C")

    assert red.taps - taps == 2
    assert re.search(r"Your plan, in order: .+; .+; .+\.", panel.content)


async def test_a_plan_plays_when_its_turn_comes(server):
    red, blue = await arranged(server, ["tiptoe", "swagger"], ["tiptoe", "swagger"])
    early = await planning(blue)
    assert "Gaudy Goblet" in text_of(early)
    assert "Your plan: Tiptoe ↻ 1" in (await blue.pick(early, "Tiptoe ↻")).content
    assert server.moves() == 0
    await server.restart()

    await red.slash("play", move="tiptoe cw")

    assert re.findall(r"^(\w+) played", server.last().content, re.MULTILINE) == ["Red", "Blue"]
    assert pinged(server) == ["Red"]
    assert "Played by your plan: Tiptoe ↻ 1." in (await blue.slash("turn")).content


async def test_a_choice_that_has_got_worse_gives_way_to_the_next(server):
    red, blue = await arranged(server, ["hustle", "swagger"], ["hustle", "swagger"])
    await blue.pick(await blue.pick(await planning(blue), "Hustle ↺"), "Swagger ↻")

    await red.slash("play", move="hustle cw")

    assert "Blue played Swagger" in server.last().content
    told = (await blue.slash("turn")).content
    assert "Played by your plan: Swagger ↻ 2. “Hustle ↺ 3” was no longer as good" in told


async def test_a_plan_that_lapses_calls_its_player_and_says_why_in_private(server):
    red, blue = await arranged(server, ["hustle", "swagger"], ["hustle", "swagger"])
    early, late = await planning(blue), await planning(blue)
    await blue.pick(early, "Hustle ↺")

    await red.slash("play", move="hustle cw")

    assert (server.moves(), pinged(server)) == (1, ["Blue"])
    assert "plan" not in server.last().content
    assert "Your plan lapsed. “Hustle ↺ 3” was no longer" in (await blue.open_panel()).content
    assert "was not planned" in (await blue.press(late, "Plan the best")).content
    assert server.moves() == 1


async def test_a_plan_holds_three_distinct_choices_and_can_be_cancelled(server):
    red, blue = await arranged(server, ["tiptoe", "swagger"], ["tiptoe", "swagger"])
    panel, spare = await planning(blue), await planning(blue)
    for move in ("Tiptoe ↻", "Tiptoe ↻", "Swagger ↻", "Swagger ↺"):
        panel = await blue.pick(panel, move)
    assert "in order: Tiptoe ↻ 1; Swagger ↻ 2; Swagger ↺ 2." in panel.content
    assert "three choices at most" in (await blue.pick(spare, "Tiptoe ↺")).content

    await blue.press(panel, "Cancel plan")

    await red.slash("play", move="tiptoe cw")
    assert server.moves() == 1


async def test_a_stale_preview_is_shown_afresh_and_plans_nothing(server):
    red, _, green, *_ = server.users
    await server.begin(3, [IN_ORDER])
    old = await planning(green)
    await red.move()

    fresh = await green.press(old, "A:")

    assert "was not planned" in fresh.content
    assert asked(fresh).startswith("Plan your next turn")
    assert "Your plan" not in fresh.content


async def test_a_plan_whose_state_cannot_be_read_costs_nobody_their_move(server, caplog):
    red, blue = await arranged(server, ["tiptoe", "swagger"], ["tiptoe", "swagger"])
    await blue.press(await planning(blue), "A:")
    damage = "json_replace(body, '$.plan.set_in.snapshot', '{')"
    server.query(f"UPDATE seats SET body = {damage}")

    await red.slash("play", move="tiptoe cw")

    assert "Your plan lapsed." in (await blue.open_panel()).content
    assert pinged(server) == ["Blue"]
    caplog.clear()


async def test_forgetting_takes_a_plan_along(server):
    _, blue = await arranged(server, ["tiptoe", "swagger"], ["tiptoe", "swagger"])
    await blue.press(await planning(blue), "A:")
    stored = "SELECT count(*) FROM seats WHERE json_extract(body, '$.plan') NOT NULL"
    assert server.query(stored) == [(1,)]
    question = await blue.slash("forget-me")
    await blue.press(question, labels_of(question)[0])
    assert server.query(stored) == [(0,)]


@pytest.mark.parametrize(("finishing", "next_up"), [(True, "Green"), (False, "Blue")])
async def test_xanatos_plans_a_card_and_says_who_commands_its_figures(server, finishing, next_up):
    red, blue, *_ = server.users
    await gargoyles.begin(server, ["Goliath", "Xanatos", "Brooklyn"], [gargoyles.BATTLE])
    panel = await planning(blue)
    for card in moves_of(panel):
        panel = await blue.press(panel, card.label)
    assert not moves_of(panel), "every card is in the plan"
    if not finishing:
        panel = await blue.press(panel, "Let me finish my turn")
    assert ("attacks the weakest hero" in panel.content) == finishing

    await red.pick(await red.open_panel(), END)

    assert planned_moves(server) >= 1
    assert pinged(server) == [next_up]
    await check(server)


async def test_a_hero_whose_plan_runs_out_is_called_for_the_rest_of_the_turn(server):
    red, blue, green, *_ = server.users
    await gargoyles.begin(server, ["Goliath", "Xanatos", "Brooklyn"], [gargoyles.BATTLE])
    await green.pick(await planning(green), "Take the Eye")
    await blue.press(await planning(blue), "A:")

    await red.pick(await red.open_panel(), END)

    assert pinged(server) == ["Green"]
    panel = await green.open_panel()
    assert "Played by your plan: Take the Eye of Odin." in panel.content
    assert asked(panel) == "Brooklyn has 1 action left."


async def at_the_first_round(server):
    """Blue, who is not called, has planned to wait."""
    red, blue, green = await dungeon.begin(server)
    panel = await red.pick(await red.open_panel(), "Enter the dungeon")
    assert "Plan my turn" not in labels_of(panel)
    await take(blue, await planning(blue), END)
    assert planned_moves(server) == 0
    return red, blue, green


async def test_a_plan_takes_the_second_activation_of_a_round(server):
    red, blue, _ = await at_the_first_round(server)
    await take(red, await red.pick(await red.open_panel(), "Me, then Princess"), END)
    assert dungeon.saved(server).world.round == 2
    assert blue not in called(server)


async def test_a_plan_goes_first_once_its_player_has_the_call(server):
    red, _, green = await at_the_first_round(server)
    await green.press(await green.action("Rotation"), "Call Blue first")
    assert dungeon.saved(server).world.pair == [1, 0]
    assert called(server) == [red]
    await check(server)


async def test_someone_with_two_heroes_plans_for_each(server):
    red, blue, *_ = server.users
    await server.lobby(2, game="dungeon")
    await blue.press(server.last(), "Extra seat")
    await red.press(server.last(), "Start")
    panel = await red.pick(await red.open_panel(), "Enter the dungeon")
    await red.press(panel, "A:")

    panel = await blue.slash("turn")
    for label in [label for label in labels_of(panel) if label.startswith("Plan for ")]:
        panel = await blue.press(await take(blue, await blue.press(panel, label), END), "Done")

    assert panel.content.count("📝 Your plan for ") == 2
    assert panel.content.count("With no action left") == 1
    assert "With no action" not in (await blue.press(panel, "Let me finish my turn")).content
