"""What the player of a fallen hero is told, and what they can still do."""

from tests.e2e import test_dungeon as dungeon
from tests.e2e import test_gargoyles as gargoyles
from tests.e2e.amulet_player import called
from tests.e2e.dungeon_player import END, fight, idle, visit
from tests.e2e.server import asked, labels_of, moves_of


async def test_a_fallen_heros_player_advises_undisturbed_until_a_coin_brings_them_back(server):
    (red, blue, green), first = await dungeon.enter(server, "Difficulty: Standard")
    dungeon.rearrange(server, lambda world: world.models.pop(world.hero(2).id))
    posts = len(server.posts())

    panel = await green.slash("turn")
    for told in (panel, await green.slash("play", move="a")):
        assert "Your Silver Chevalier has fallen. To revive a Hero, destroy a" in told.content
        assert "still propose moves" in told.content
        assert "not your turn" not in told.content
    choices = await green.press(panel, "Propose a move")
    await green.press(choices, moves_of(choices)[0].label[:2])
    assert "Green" in server.last().content
    assert "propos" in server.last().content.lower()

    await red.pick(first, END)
    await visit(blue, idle)
    assert "Round 2" in server.last().content
    assert not any(green.id in server.pinged(post) for post in server.posts()[posts:])

    dungeon.rearrange(server, lambda world: setattr(world, "coins", 1))
    assert "can spend a princess coin" in (await green.slash("turn")).content
    user = called(server)[0]
    panel = await user.slash("turn")
    while "princess coin" not in asked(panel):
        panel = await fight(user, panel)
    (revive,) = [move.label for move in moves_of(panel) if "Silver" in move.label]
    await user.press(panel, revive)
    assert "Your Silver Chevalier has fallen" not in (await green.slash("turn")).content


async def test_in_gargoyles_a_fall_ends_the_game_and_the_post_says_so(server):
    red, *_ = server.users
    await gargoyles.begin(server, ["Hudson", "Elisa"])
    gargoyles.edit_world(server, lambda world: world["figures"]["hudson"].update(life=0))

    for user in server.users[:2] * 2:
        if not server.over():
            await user.slash("play", move="end turn")

    assert "one fallen hero loses the game" in server.last().content
    panel = await red.slash("turn")
    assert "The game is over" in panel.content
    assert "Propose a move" not in labels_of(panel)
