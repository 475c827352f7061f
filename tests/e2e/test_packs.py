"""A server's own packs, from /pack to the rematch."""

import msgspec
import pytest

from bot.packs.files import export, game_from
from bot.table import queries
from bot.table.lobby import server_packs
from bot.table.transaction.errors import Denied
from bot.ui.markup import escape
from rules.catalogue import GAMES
from storage import packs
from tests.e2e.server import DAY, IN_ORDER, menus_of, moves_of, text_of
from tests.packs.samples import CELLAR, FEW_STEPS, LIFELESS, STORMY, WYRM

KINGDOM = GAMES["kingdom"]
HOUSE = "../House *rules*"
NOT_A_MANAGER = "That needs the Manage Server permission."


def manager_of(server):
    return server.add_user("Boss", manage_guild=True)


def entries(message):
    return [option.label for menu in menus_of(message) for option in menu.options]


async def shelved(server, name, text):
    """As an upload that passed would leave it, without the seconds that trial games take."""
    game = game_from(KINGDOM, {"pack.toml": text})
    await server_packs.put(server.bot.services.tables, server.guild.id, game, name, text)
    await server.env.settle()


async def test_a_pack_is_uploaded_played_and_kept_through_removal_and_a_rematch(server):
    boss, (red, blue, *_) = manager_of(server), server.users
    lobby = await server.lobby(options=["Dungeon: The Mines"])
    assert not [label for label in entries(lobby) if label.startswith("Pack")]

    saved = CELLAR.replace("\n", "\r\n").encode("utf-16")
    reply = await boss.slash("pack upload", game="kingdom", file=("a.toml", saved), name=HOUSE)

    assert reply.flags.ephemeral
    assert f"**{escape(HOUSE)}** passed" in reply.content
    assert "cards.wyrm" in reply.content
    assert [picture.filename for picture in reply.attachments] == ["cards.png"]
    (file,) = (await boss.slash("pack download", game="kingdom", name=HOUSE.upper())).attachments
    assert (file.filename, await file.read()) == ("house-rules.toml", CELLAR.encode())

    await blue.choose(server.last(), f"Pack: {HOUSE}")
    assert f"pack **{escape(HOUSE)}**" in server.last().content
    assert "Dungeon: Cellar" in server.last().content
    await red.press(server.last(), "Start")
    assert "is removed" in (await boss.slash("pack remove", game="kingdom", name=HOUSE)).content
    assert "no packs" in (await boss.slash("pack list")).content
    await server.restart()

    card = text_of(await red.slash("rules", query="wyrm"))
    assert f"{escape(WYRM)} (Monster, +77)" in card
    assert "Added by this pack." in card
    await server.play(1)
    assert escape(WYRM) in text_of(server.last())
    assert "@everyone" not in "".join(map(text_of, server.posts()))

    await server.add_user("Mod", manage_messages=True).slash("moderate end")
    final = server.last()
    await red.press(final, "Rematch")
    await blue.press(final, "Rematch")
    assert server.query("SELECT status FROM games") == [("ended",), ("running",)]
    assert "+77" in text_of(await red.slash("rules", query="wyrm"))
    elsewhere = red.at(server.guild.create_text_channel("other"))
    assert "+77" not in text_of(await elsewhere.slash("rules", query="wyrm"))


async def test_a_replaced_pack_stays_with_the_tables_that_chose_it(toy_server):
    server, boss, red = toy_server, manager_of(toy_server), toy_server.users[0]
    other = server.guild.create_text_channel("other")

    async def upload(name):
        file = ("My_Gems.toml", f'cards.ruby.name = "{name}"'.encode())
        return (await boss.slash("pack upload", game="toy", file=file)).content

    assert "replaces" not in await upload("Garnet")
    await server.begin(game="toy", options=["Pack: My Gems"])
    await server.lobby(game="toy", options=["Pack: My Gems"], channel=other)
    assert "replaces" in await upload("Spinel")

    assert "1 of 10 packs" in (await boss.slash("pack list")).content
    assert [c["name"] for c in await boss.suggestions("pack remove", "name", "gem")] == ["My Gems"]
    for user in (red, red.at(other)):
        assert "No rule or card" not in text_of(await user.slash("rules", query="garnet"))
    await red.at(other).choose(server.last(other), "Pack: My Gems")
    assert "No rule or card" in text_of(await red.at(other).slash("rules", query="garnet"))
    assert "No rule or card" in text_of(await red.slash("rules", query="spinel"))
    await red.at(other).choose(server.last(other), "Pack: Built-in")
    assert "My Gems**" not in server.last(other).content
    await boss.slash("pack remove", game="toy", name="my gems")
    assert "Pack: My Gems" not in entries(server.last(other))
    assert server.query("SELECT count(*) FROM packs") == [(1,)]


async def test_flavour_text_is_read_as_text_in_the_rules_and_in_a_hand(server):
    flavoured = CELLAR.replace('"Step"', f'"Step", flavour = "{WYRM}"')
    await shelved(server, "Tasty", flavoured)
    await server.begin(options=["Pack: Tasty"])
    red = server.users[0]

    for reply in (await red.slash("rules", query="step"), await red.slash("hand")):
        assert f"“{escape(WYRM)}”" in text_of(reply)


async def test_a_pack_stored_without_todays_fields_keeps_its_hash_through_a_game(server):
    body = msgspec.json.encode(game_from(KINGDOM, {"pack.toml": CELLAR}).pack)
    older = body.replace(b',"flavour":""', b"")
    assert older != body
    async with server.bot.services.tables.writing() as (db, _):
        await packs.put(db, "older", "kingdom", KINGDOM.format, older)
        await packs.add_to_server(db, server.guild.id, "kingdom", "Old", "older", CELLAR)

    await server.begin(options=["Pack: Old"])

    assert server.query("SELECT status, pack_hash FROM games") == [("running", "older")]
    assert "+77" in text_of(await server.users[0].slash("rules", query="wyrm"))


async def test_a_bad_upload_is_refused_with_its_cause_and_nothing_is_kept(server):
    boss = manager_of(server)
    for data, cause in [
        (b"[cards.mumble]\nkind = 'monstr'", "mine.toml: cards.mumble.kind: there is no kind"),
        (b"#" * 300_000, "256 KiB at most"),
        (b"\x89PNG\x81", "not a text file"),
        (export(GAMES["amulet"]).encode(), "this pack is for amulet, not kingdom"),
        (b"[cards.mumble]\n'@everyone' = 1", "no field '@\N{ZERO WIDTH SPACE}everyone'"),
    ]:
        reply = await boss.slash("pack upload", game="kingdom", file=("mine.toml", data))
        assert "nothing was changed" in reply.content
        assert cause in reply.content
    reply = await boss.slash("pack upload", game="gargoyles", file=("a.toml", LIFELESS.encode()))
    assert "nothing was changed.\nA trial game" in reply.content
    assert server.query("SELECT * FROM shelves") == server.query("SELECT * FROM packs") == []


async def test_anyone_downloads_a_built_in_pack_but_learns_nothing_of_the_servers_own(server):
    red = server.users[0]
    await shelved(server, "Secret", CELLAR)

    reply = await red.slash("pack download", game="kingdom")

    (builtin,) = reply.attachments
    assert (builtin.filename, await builtin.read()) == ("kingdom.toml", export(KINGDOM).encode())
    assert reply.flags.ephemeral
    assert "ask someone with Manage Server" in reply.content
    assert await red.suggestions("pack download", "name", "") == []
    for name in ("Secret", "Secrit"):
        refusal = await red.slash("pack download", game="kingdom", name=name)
        assert (refusal.content, refusal.attachments) == (NOT_A_MANAGER, [])


async def test_packs_are_for_managers_capped_and_erased_with_their_server(server):
    boss, file = manager_of(server), ("mine.toml", CELLAR.encode())
    for number in range(10):
        await shelved(server, f"Pack {number}", CELLAR)

    for command, options in [
        ("upload", {"game": "kingdom", "file": file}),
        ("download", {"game": "kingdom", "name": "Pack 1"}),
        ("remove", {"game": "kingdom", "name": "Pack 1"}),
        ("list", {}),
    ]:
        assert (
            "Manage Server" in (await server.users[0].slash(f"pack {command}", **options)).content
        )
    assert "keep 10 packs" in (await boss.slash("pack upload", game="kingdom", file=file)).content
    missing = await boss.slash("pack remove", game="kingdom", name="Pak 3")
    assert "did you mean 'Pack 3'?" in missing.content
    assert "Pack: Pack 3" not in entries(await server.lobby(game="amulet"))
    assert await queries.packs_of(server.bot.services.tables, server.guild.id + 1) == []

    server.env.backend.remove_guild(server.guild.id)
    await server.env.settle()
    await server.wait(30 * DAY)
    assert server.query("SELECT * FROM shelves") == server.query("SELECT * FROM packs") == []


async def test_a_server_has_one_place_in_the_queue_for_trials(server):
    boss, pack_checker = manager_of(server), server.bot.services.pack_checker
    with pack_checker.slot_for(server.guild.id):
        reply = await boss.slash("pack upload", game="kingdom", file=("a.toml", CELLAR.encode()))
        assert "still checking" in reply.content
        with (
            pack_checker.slot_for(1),
            pack_checker.slot_for(2),
            pack_checker.slot_for(3),
            pytest.raises(Denied, match="busy"),
            pack_checker.slot_for(4),
        ):
            pass


async def test_a_move_past_the_step_limit_is_explained_and_changes_nothing(server, monkeypatch):
    monkeypatch.setattr("rules.core.engine.runner.MOST_STEPS", FEW_STEPS)
    await shelved(server, "Storms", STORMY)
    await server.begin(options=["Pack: Storms", IN_ORDER])
    red, before = server.users[0], server.query("SELECT version, snapshot FROM games")

    panel = await red.pick(await red.open_panel(), "Storm")

    assert "never stop, so it was not played" in text_of(panel)
    assert server.query("SELECT version, snapshot FROM games") == before
    await red.press(panel, next(b.label for b in moves_of(panel) if "Step" in b.label))
    assert server.moves() == 1
