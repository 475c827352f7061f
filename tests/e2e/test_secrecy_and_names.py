"""Hidden cards stay hidden, and people's names stay text."""

import json
import re

import pytest

from tests.e2e.server import controls_of, serving, text_of


def rearrange_hidden(server, seat):
    """Give this seat other cards from the deck, and turn the bottom of both decks over."""
    ((saved,),) = server.query("SELECT snapshot FROM games")
    state = json.loads(saved)
    world = state["world"]
    hand, deck = world["heroes"][seat]["hand"]["cards"], world["actions"]["cards"]
    swaps = [index for index, card in enumerate(deck) if card not in hand][:3]
    for position, index in enumerate(swaps):
        hand[position], deck[index] = deck[index], hand[position]
    deck.reverse()
    world["deck"]["cards"][:20] = world["deck"]["cards"][19::-1]
    server.query("UPDATE games SET snapshot = ?", json.dumps(state).encode())


async def everything_shown(server, viewer):
    for command in ("turn", "board", "hand", "game status"):
        await viewer.slash(command)
    shown = [await viewer.suggestions("play", "move", "")]
    for message in server.channel.history(viewer=viewer.member):
        pictures = [(a.filename, a.description, await a.read()) for a in message.attachments]
        shown.append((text_of(message), [c.to_dict() for c in controls_of(message)], pictures))
    return shown


async def watched(database, viewer, *, rearranged):
    async with serving(database, seed=4) as server:
        lobby = await server.lobby(3, ["Seat order: As joined", "Heroes: Chosen"])
        for user, hero in zip(server.users, ("Paladude", "Clergeon", "Rockaneer"), strict=False):
            await user.choose(server.posts()[-1], hero)
        await server.users[0].press(lobby, "Start")
        if rearranged:
            rearrange_hidden(server, seat=2)
        await server.users[0].slash("play", move="a")
        return await everything_shown(server, server.users[viewer])


@pytest.mark.parametrize(("viewer", "holds_them"), [(1, False), (4, False), (2, True)])
async def test_games_that_differ_only_in_hidden_cards_look_alike(tmp_path, viewer, holds_them):
    one = await watched(tmp_path / "one.db", viewer, rearranged=False)
    other = await watched(tmp_path / "other.db", viewer, rearranged=True)
    assert (one != other) == holds_them


NAMES = [
    ("@everyone **hi** <@1>", "[a](https://b.example) `c`", "# ||d|| <t:1:R>", "\u202eRed\n- x"),
    ("勇者さくら", "🔥🐉🔥", "שלום עולם", "W" * 32),
    ("Robert'); DROP TABLE seats;--", "../../x", "Twin", "Twin"),
]


@pytest.mark.parametrize("names", NAMES)
async def test_any_name_stays_text(tmp_path, names):
    async with serving(tmp_path / "games.db", names=names) as server:
        await server.begin(4)
        await server.play(4)
        for user in server.users:
            await user.slash("game status")

        for user in server.users:
            for message in server.channel.history(viewer=user.member):
                bare = re.sub(r"\\.|<@\d{17,}>|<t:\d{10}:R>", "", text_of(message))
                assert not re.search(
                    r"@everyone|[<\[|\u202e]|://|\*\*hi|`c`|^# ", bare, re.MULTILINE
                )
                assert not message.mention_everyone
        assert all(len(post.mentions) == 1 and post.attachments for post in server.posts()[1:])
        standings = re.findall(r"^-# (.+): −?\d+ point", server.posts()[-1].content, re.MULTILINE)
        assert len(set(standings)) == 4
