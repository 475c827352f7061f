"""Super Dungeon on Discord: a win, a loss, and the fullest panels and posts."""

import json
import re
from statistics import median

import pytest

from rules.core.engine.steps import Position
from rules.dungeon.game import Dungeon
from rules.dungeon.model.choices import MoveChoice, MoveGoal
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.map.board import Gait
from rules.dungeon.model.terms import Status
from rules.dungeon.model.world import Model
from rules.dungeon.play.combat.placing import nearest_room
from tests.e2e.amulet_player import called, menu
from tests.e2e.dungeon_player import END, entries, fight, idle, take, visit
from tests.e2e.server import DAY, asked, labels_of, menus_of, text_of

GAME = Dungeon.builtin()
PARTY = ("Questing Knight", "Princess Emerald", "Silver Chevalier")


async def begin(server, *options, heroes=PARTY):
    users = server.users[: len(heroes)]
    await server.lobby(len(heroes), options, "dungeon")
    for user, hero in zip(users, heroes, strict=True):
        await user.choose(server.last(), hero)
    await users[0].press(server.last(), "Start")
    return users


async def enter(server, *options, heroes=PARTY):
    """Up to the first Hero's activation."""
    users = await begin(server, *options, heroes=heroes)
    panel = await users[0].pick(await users[0].open_panel(), "Enter the dungeon")
    return users, await users[0].pick(panel, "Me, then")


def saved(server):
    return GAME.codec.load(server.query("SELECT snapshot FROM games")[0][0])


def rearrange(server, change):
    change((state := saved(server)).world)
    server.query("UPDATE games SET snapshot = ?", GAME.codec.dump(state))


def bring_a_foe_near(world):
    """So that the first Hero can walk up and attack, wherever the set-up has put the monsters."""
    foe = next(model for model in world.monsters if GAME.pack.models[model.kind].size == 1)
    position = Position(world, GAME.pack)
    close = board_of(position).within(1 << world.start, 3)
    foe.at = nearest_room(position, Gait(), 1 << world.start, among=~close)


async def play_out(server, policy):
    taps = []
    while not server.over():
        taps.append(await visit(called(server)[0], policy))
        if len(taps) % 11 == 0:
            await server.restart()
        assert len(taps) < 200
    return taps


async def test_a_party_wins_by_the_panel_in_few_taps_an_activation(server):
    await begin(server, "Difficulty: Gentle")

    taps = await play_out(server, fight)

    assert "Red, Blue and Green win!" in server.last().content
    world = saved(server).world
    boss = GAME.pack.name(world.roster[world.boss])
    assert f"destroyed the boss, {boss}" in server.last().content
    assert median(taps) <= 6
    assert "Replay" in labels_of(server.last())


async def test_one_person_runs_three_of_a_kind_and_loses(server):
    red = server.users[0]
    await server.lobby(1, ["Difficulty: Brutal"], "dungeon")
    for extra in (False, True, True):
        if extra:
            await red.press(server.last(), "Extra seat")
        await red.choose(server.last(), "Princess Emerald")
    await red.press(server.last(), "Start")
    assert "Princess Emerald 3" in server.last().content

    await play_out(server, idle)

    assert server.last().content.count("fallen") >= 3
    assert "Game over: The monsters win" in server.last().content
    assert any("Red (3) as Princess Emerald 3" in post.content for post in server.posts())
    assert not server.last().embeds


RATIONS, LENDING = "Drink Hunter's Rations", "Letting others drink my potion"


async def enter_hurt(server, user):
    """The first Hero's activation, in which a teammate's healing potion would help."""
    panel = await user.pick(await user.open_panel(), "Enter the dungeon")
    rearrange(server, lambda world: setattr(world.hero(0), "wounds", 2))
    return await user.pick(panel, "Me, then")


def lending(orders):
    return next(each for each in menus_of(orders) if "lend" in each.custom_id)


async def lends(user):
    (chosen,) = [o.label for o in lending(await user.slash("orders")).options if o.default]
    return chosen.removesuffix(f": {LENDING}")


async def test_my_potion_is_not_offered_to_a_teammate_unless_i_lend_it(server):
    red, blue, _ = await begin(server)
    await enter_hurt(server, red)

    assert await lends(blue) == "Never"
    (prompt,) = [prompt for prompt in GAME.prompts(saved(server)) if prompt.blocks]
    assert {getattr(choice, "owner", None) for choice in prompt.choices} == {None, 0}


@pytest.mark.parametrize(
    ("order", "reply", "left"), [("Always", None, 0), ("Ask me", "No", 1), ("Ask me", "Yes", 0)]
)
async def test_a_teammate_drinks_my_potion_only_as_my_order_allows(server, order, reply, left):
    red, blue, _ = await begin(server)
    order_menu = lending(orders := await blue.slash("orders"))
    setting = next(o for o in order_menu.options if order in o.label)
    await blue.select(orders, order_menu, setting)

    await red.pick(await enter_hurt(server, red), RATIONS)
    if reply:
        panel = await blue.open_panel()
        assert "drink your Hunter's Rations?" in asked(panel)
        await blue.pick(panel, reply)

    assert saved(server).world.heroes[1].potions == left


async def test_the_heroes_of_one_person_alone_share_their_potions(server):
    red = server.users[0]
    await server.lobby(1, [], "dungeon")
    for hero in PARTY:
        if hero != PARTY[0]:
            await red.press(server.last(), "Extra seat")
        await red.choose(server.last(), hero)
    await red.press(server.last(), "Start")

    await red.pick(await enter_hurt(server, red), RATIONS)

    assert await lends(red) == "Always"
    assert saved(server).world.heroes[1].potions == 0


async def test_the_dungeon_is_rerolled_or_entered_in_one_tap(server):
    red, blue, _ = await begin(server)
    first = saved(server).world

    await blue.pick(await blue.open_panel(), "Reroll")

    second = saved(server).world
    assert (second.laid, second.start) != (first.laid, first.start)
    assert second.roster == first.roster
    await red.pick(await red.open_panel(), "Enter the dungeon")
    assert "pick which Hero goes first" in server.last().content


async def test_one_player_chooses_the_set_up_without_calling_the_others(server):
    _, blue, _ = await begin(server, "Set-up: Chosen", "Boss: The Forgotten King")
    assert "pick the mini-bosses" in server.last().content
    posts = len(server.posts())

    panel = await blue.pick(await blue.open_panel(), "Trent")
    assert "So far: Trent" in panel.content
    panel = await blue.slash("play", move="boris")
    assert len(server.posts()) == posts
    await blue.pick(panel, "Let the bot do the rest")

    world = saved(server).world
    assert [world.roster[tag] for tag in world.mini_bosses] == ["trent", "bashful-boris"]
    assert "enter the dungeon, or build it again" in server.last().content


async def test_a_lobby_its_game_and_a_rematch_open_with_settings_that_the_game_has_not(server):
    red = server.users[0]
    await server.lobby(1, ["Add a quick computer"], "dungeon")
    await red.press(server.last(), "Extra seat")
    unknown = {"boss": "nobody", "creeps": "slime", "treasure": "boss", "difficulty": "easy"}
    unknown |= {f"{pick}-{n}": "trent" for pick in ("mini-boss", "point") for n in (1, 2)}
    server.query("UPDATE games SET options = ?", json.dumps(unknown))

    await red.press(server.last(), "Start")
    server.query("UPDATE games SET options = ?", json.dumps(unknown))
    await server.restart()
    assert "Enter the dungeon" in text_of(await red.slash("turn"))

    await red.press(await red.slash("game end"), "End the game")
    await red.press(server.last(), "Rematch")
    assert server.query("SELECT status FROM games ORDER BY id")[-1][0] == "running"
    assert saved(server).world.coins == 1


async def test_the_party_names_who_goes_first(server):
    red, blue, _ = await begin(server)
    panel = await red.pick(await red.open_panel(), "Enter the dungeon")

    await red.pick(panel, "Princess Emerald, then Me")

    assert server.named(server.pinged(server.last())) == ["Blue"]
    assert asked(await blue.open_panel()).startswith("Princess Emerald on square 1")


async def test_every_square_of_a_run_is_reachable_by_menu_and_by_typing(server):
    (red, *_), _ = await enter(server)
    rearrange(server, lambda world: setattr(world.activation, "moved", -3))
    panel = await red.press(await red.slash("play", move="run"), "All moves")
    choices = GAME.prompts(saved(server))[0].choices
    squares = {c.name for c in choices if isinstance(c, MoveChoice) and c.why is MoveGoal.SQUARE}
    assert len(squares) > 75

    shown = set(entries(panel))
    for _ in range(len(squares) // 75 + 1):
        panel = await red.press(panel, "Next page")
        shown |= entries(panel).keys()
    assert squares <= shown

    home = min(name for name in squares if name.startswith("1"))
    assert f" on square {home}:" in asked(await red.slash("play", move=home.lower()))


async def test_a_move_is_undone_but_not_a_roll(server):
    (red, *_), _ = await enter(server)
    rearrange(server, bring_a_foe_near)
    start = asked(panel := await red.slash("turn"))
    panel = await red.press(panel, "All moves")
    moved = await take(red, panel, menu(panel, "Go to").options[0].label)
    assert asked(moved) != start
    panel = await red.press(moved, "Undo")
    assert asked(panel) == start

    panel = await red.press(panel, "All moves")
    await take(red, panel, menu(panel, "Attack").options[0].label)
    assert "dice have been rolled" in (await red.slash("undo")).content


async def test_a_route_into_a_new_tile_warns_and_asks_first(server):
    (red, *_), panel = await enter(server)
    rearrange(server, lambda world: [world.models.pop(m.id) for m in world.monsters])
    await red.slash("play", move="run")
    rearrange(server, lambda world: setattr(world.activation, "moved", -12))
    panel = await red.press(await red.slash("turn"), "All moves")
    assert entries(panel)["Enter tile 2"].startswith("⚠️ Stops on entering tile 2")

    panel = await take(red, panel, "Enter tile 2")
    assert saved(server).world.explored == [0]

    assert "🧭 Exploring turned up" in text_of(await take(red, panel, "Go on"))


@pytest.mark.parametrize(
    ("by", "title"), [(0, "Red proposes, for {}"), (1, "Blue proposes, for {} (Red)")]
)
async def test_anyone_proposes_the_acting_heros_move_with_its_odds_and_a_picture(server, by, title):
    users, _ = await enter(server)
    rearrange(server, bring_a_foe_near)
    user = users[by]
    panel = await user.press(await user.action("Propose"), "All moves")
    attacks = menu(panel, "Attack")

    await user.select(panel, attacks, attacks.options[-1])

    assert server.last().content.startswith(f"**{title.format(PARTY[0])}**")
    assert re.search(r"Move \d.* to 1[A-L]\d+, .*\d+%", server.last().content)
    assert server.last().attachments
    assert saved(server).world.activation.acted == 0
    assert "Propose a move" in labels_of(await users[1].slash("turn"))
    assert "Propose a move" not in await server.users[-1].actions()


async def test_the_suggested_share_out_can_be_changed(server):
    (red, blue, _), panel = await enter(server)
    rearrange(server, lambda world: world.backpack.extend(["elvish-rapier", "chainmail"]))
    await take(red, await red.slash("turn"), END)
    panel = await take(blue, await blue.open_panel(), END)
    assert "Elvish Rapier (+1 red die for Dexterity) → Princess Emerald" in text_of(panel).replace(
        "\\", ""
    )

    panel = await blue.choose(await blue.choose(panel, "Elvish Rapier"), "Silver Chevalier")
    await blue.press(panel, "Finish")

    assert "elvish-rapier" in saved(server).world.heroes[2].gear.values()
    assert "😈" in server.last().content


async def test_the_longest_consul_turn_is_a_digest_with_every_roll_one_tap_away(server):
    five = (*PARTY, "Royal Warden", "Fae Alchemist")
    (red, blue, *_), _ = await enter(
        server, "Tiles: A cluster", "Frenzied monsters: On", heroes=five
    )

    def swarm(world):
        for monster in world.monsters:
            del world.models[monster.id]
        for tag in [tag for tag in world.roster if tag[0] == "M"][:24]:
            at = nearest_room(Position(world, GAME.pack), Gait(), 1 << world.start)
            world.roster[tag], world.models[tag] = "wisp", Model(tag, "wisp", at, 0, [Status.HEX])
        world.piles["command"].deck.cards.append("advance")

    rearrange(server, swarm)
    await take(red, await red.slash("turn"), END)
    await take(blue, await blue.open_panel(), END)

    rolls = saved(server).world.rolls
    post = server.last()
    assert len(rolls) > 50
    victims = re.findall(r"Wisps? [\d, and]*hit \W*(\w+)", post.content)
    assert 0 < len(victims) == len({*victims})
    told, screen = 0, await red.press(post, "More")
    pages = int(re.search(r"Next page \(1/(\d+)", " ".join(labels_of(screen)))[1])
    for _ in range(pages):
        told += len(re.findall(r"needed\): (?:blocked|hit)", text_of(screen)))
        screen = await red.press(screen, "Next page")
    assert told == len(rolls)


async def test_reminders_a_stand_in_and_a_watcher_follow_an_activation(server):
    (red, blue, _), _ = await enter(server)
    onlooker = server.users[-1]
    await onlooker.slash("watch")
    await server.wait(DAY)
    assert f"{red.named}, your turn to move and act as Questing Knight" in server.last().content

    await blue.press(server.last(), "Call a stand-in")

    assert "A stand-in played for Red" in server.last().content
    assert called(server) == [blue]
    assert "Red (Questing Knight)" in text_of(await blue.press(await blue.open_panel(), "Details"))
    assert server.inbox(onlooker)[-1].attachments
    assert "Tile 3" in text_of(await onlooker.slash("board"))


async def test_the_fullest_hero_card_and_backpack_fit_and_every_card_can_be_picked(server):
    (red, blue, _), _ = await enter(server, "A deep backpack: On")
    worn = ("heros-blade", "bramble-bracers", "shadow-crown", "guttering-candle")

    def hoard(world):
        world.heroes[0].gear = {GAME.pack.gear[card].slot: card for card in worn}
        world.heroes[0].pet, world.hero(0).statuses = "mr-chompers", (Status.HEX, Status.SLOW)
        world.backpack, world.piles["loot"].deck.cards = world.piles["loot"].deck.cards, []

    rearrange(server, hoard)
    card = text_of(await red.slash("hand"))
    assert all(GAME.pack.name(key) in card for key in (*worn, "flicker", "stranglethorn"))
    assert "…" not in card

    await take(red, await red.slash("turn"), END)
    panel = await take(blue, await blue.open_panel(), END)
    pickers = [each for each in menus_of(panel) if each.placeholder.startswith("Pick a card")]
    assert sum(len(each.options) for each in pickers) == len(saved(server).world.backpack) == 48
    await blue.press(panel, "Finish")
    assert "😈" in server.last().content
