"""Discord sends no second pick of an entry until the message is edited, so every pick edits it."""

import pytest

from tests.e2e.server import IN_ORDER, LOOK_UP, labels_of, menus_of, text_of


async def edits_its_message(server, user, message, menu, option):
    seen = len(server.env.http_requests)
    result = await user.member.select(message, [option.value], custom_id=menu.custom_id)
    assert result.modal is None, "a form leaves no way to edit the message"
    edits = [r for r in server.env.http_requests[seen:] if r.method == "PATCH"]
    if not message.flags.ephemeral:
        return any(r.path.endswith(f"/messages/{message.id}") for r in edits)
    return bool(edits) and result.response.message.id == message.id


@pytest.mark.parametrize("game", ["kingdom", "dungeon"])
async def test_every_pick_on_a_private_screen_resets_its_menu(server, game):
    red, onlooker = server.users[0], server.users[4]
    await server.begin(3, game=game)
    await red.slash("game pause")
    picked = set()
    for user, command in [
        *((red, command) for command in ("board", "help", "orders", "turn", "game status")),
        (onlooker, "game status"),
    ]:
        for first in menus_of(await user.slash(command)):
            many = first.placeholder.startswith("History")
            for option in first.options if many else first.options[:1]:
                screen = await user.slash(command)
                menu = next((m for m in menus_of(screen) if m.custom_id == first.custom_id), None)
                if menu and option.value in [each.value for each in menu.options]:
                    assert await edits_its_message(server, user, screen, menu, option), option.label
                    picked.add(menu.placeholder)
    assert {LOOK_UP, "Read the full rules"} <= picked


async def test_reading_a_card_leaves_the_panel_as_it_was(server):
    red = server.users[0]
    await server.begin(options=[IN_ORDER])
    panel = await red.open_panel()
    menu = menus_of(panel)[-1]

    card = await red.select(panel, menu, menu.options[0])

    (after,) = [m for m in server.channel.history(viewer=red.member) if m.id == panel.id]
    assert card.id != panel.id
    assert menu.options[0].label in card.content
    assert (text_of(after), labels_of(after)) == (text_of(panel), labels_of(panel))
    assert [a.filename for a in after.attachments] == [a.filename for a in panel.attachments]


@pytest.mark.parametrize("private", [False, True])
async def test_a_refused_lobby_pick_resets_its_menu(server, private):
    onlooker = server.users[4]
    lobby = await server.lobby(game="gargoyles")
    lobby = await onlooker.slash("game status") if private else lobby
    assert len(menus_of(lobby)) == 4
    for menu in menus_of(lobby):
        assert await edits_its_message(server, onlooker, lobby, menu, menu.options[-1])
