"""A decision that any of the party may take calls one person at a time."""

import pytest

from rules.catalogue import GAMES
from tests.e2e.amulet_player import called
from tests.e2e.dungeon_player import END, fight, take
from tests.e2e.server import DAY, HOUR, IN_ORDER, serving
from tests.e2e.test_dungeon import PARTY, begin, enter, saved
from tests.e2e.test_newest_post import Blank, check

FOUR = (*PARTY, "Royal Warden")
VISITS = 12


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path / "games.db", painters=dict.fromkeys(GAMES, Blank)) as running:
        yield running


def pinged(server):
    return [user for user in server.users if user.id in server.pinged(server.last())]


def missed(server):
    rows = server.query("SELECT json_extract(body, '$.missed') FROM seats ORDER BY seat")
    return [count or 0 for (count,) in rows]


async def pings_a_visit(server, visits):
    """Whoever is called plays on for as long as the game waits for them."""
    first, made = len(server.posts()) - 1, 0
    while made < visits and not server.over():
        user, made = called(server)[0], made + 1
        panel = await user.open_panel()
        while user in called(server):
            panel = await fight(user, panel)
    return sum(len(server.pinged(post)) for post in server.posts()[first:-1]) / made


async def test_four_people_get_about_one_ping_a_visit(server):
    await begin(server, heroes=FOUR)
    assert 1 <= await pings_a_visit(server, VISITS) <= 1.3
    assert not server.over()


async def test_the_call_goes_round_the_party(server):
    red, blue, green, gold = await begin(server, "Difficulty: Gentle", heroes=FOUR)
    assert pinged(server) == [red]
    assert server.last().content.endswith("-# Blue, Green or Gold may step in.")
    await red.pick(await red.open_panel(), "Enter the dungeon")

    for first, second in [(red, blue), (green, gold), (red, blue)]:
        assert called(server) == [first]
        await take(first, await first.pick(await first.open_panel(), "Me, then"), END)
        assert pinged(server) == [second]
        await take(second, await second.open_panel(), END)


async def test_anyone_steps_in_and_the_post_follows(server):
    _, blue, green = await begin(server)
    panel = await green.open_panel()
    assert "Waiting for Red to enter the dungeon, or reroll it. You may step in." in panel.content

    panel = await green.pick(panel, "Enter the dungeon")
    assert called(server) == [green]
    await green.pick(panel, "Princess Emerald, then Me")

    assert pinged(server) == [blue]
    await check(server)


async def test_the_call_is_handed_on_once_however_often_that_is_pressed(server):
    red, _, green = await begin(server)
    order = await red.press(await red.open_panel(), "Call someone else")
    assert "Rotation: Red, Blue, Green" in order.content
    await server.restart()

    changed = await red.press(order, "Call Green first")
    posts = len(server.posts())
    await red.press(changed, "Call Green first")

    assert "Rotation: Green, Red, Blue" in changed.content
    assert (pinged(server), len(server.posts())) == ([green], posts)
    await check(server)


async def test_an_order_that_is_set_during_a_turn_holds_for_the_next_round(server):
    (red, blue, _, gold), panel = await enter(server, heroes=FOUR)
    await blue.press(await blue.action("Rotation"), "Call Gold first")
    assert called(server) == [red]

    await take(red, panel, END)
    await take(blue, await blue.open_panel(), END)

    assert pinged(server) == [gold]
    assert "Rotation" not in await server.users[-1].actions()


async def test_someone_who_is_away_is_passed_over_even_once_called(server):
    red, blue, green, *_ = server.users
    await blue.slash("settings", away_until="3d")
    await begin(server)

    await red.slash("settings", away_until="5d")
    assert pinged(server) == [green]
    await green.press(await green.action("Rotation"), "Call Blue first")
    assert called(server) == [green]

    await green.slash("settings", away_until="4d")
    assert called(server) == [blue]
    await red.slash("settings", away_until="off")
    assert pinged(server) == [red]
    await check(server)


async def test_lateness_calls_the_next_person_and_costs_only_the_late_one(server):
    red, blue, _ = await begin(server)
    server.empty_time_banks()

    await server.wait(DAY + HOUR)

    assert called(server) == [red, blue]
    assert pinged(server) == [blue]
    assert missed(server) == [1, 0, 0]
    await check(server)
    await blue.pick(await blue.open_panel(), "Enter the dungeon")
    assert called(server) == [blue]


async def test_a_call_that_passes_on_pings_only_the_next_person_and_once(server):
    await begin(server)
    await server.wait(DAY - HOUR)
    before = len(server.posts())

    await server.wait(2 * HOUR)

    pings = [server.named(server.pinged(post)) for post in server.posts()[before:]]
    assert pings == [["Red"], ["Blue"]]


async def test_someone_who_has_fallen_silent_elsewhere_is_passed_over(server):
    red, blue, *_ = server.users
    await server.begin(options=[IN_ORDER], channel=server.guild.create_text_channel("other"))
    await server.lobby(3, game="dungeon")
    await server.wait(2 * DAY)

    await blue.slash("game start")

    assert called(server) == [blue]
    await red.slash("help")
    await blue.press(await blue.action("Rotation"), "Call Red first")
    assert called(server) == [red]


async def test_with_no_clock_the_call_passes_on_among_readers_of_summaries(server):
    for user in server.users[:3]:
        await user.slash("settings", reminders="summary")
    red, blue, _ = await begin(server, "Pace: No clock")
    await server.wait(3 * DAY + HOUR)
    assert called(server) == [red, blue]


async def test_with_no_clock_the_first_reminder_calls_the_next_person(server):
    red, blue, _ = await begin(server, "Pace: No clock")
    await server.wait(3 * DAY + HOUR)
    assert called(server) == [red, blue]


async def test_a_stand_in_answers_for_the_late_person_alone(server):
    await begin(server, "If late: A stand-in")
    await server.wait(DAY + HOUR)
    told = [post.content for post in server.posts() if "Time ran out" in post.content]
    assert "plays this turn for Red." in told[0]
    assert saved(server).world.round == 1


async def test_the_call_passes_on_when_its_holder_resigns(server):
    red, blue, _ = await begin(server)
    await red.resign()
    assert pinged(server) == [blue]
