"""What earlier versions stored opens whole in this one.

Games of the saves between the oldest and the newest are played to their end only in `make soak`.
"""

import json
import lzma
from collections import Counter
from enum import StrEnum
from pathlib import Path

import pytest
from msgspec import defstruct

from bot.table.history import recap
from bot.table.leagues import organising
from bot.table.turns import moves
from rules.catalogue import GAMES
from rules.core.computer.playout import MOST_DECISIONS
from rules.core.engine.chance import Chance
from rules.core.engine.prompts import Answer
from rules.core.engine.steps import Position
from storage import drafts, leagues, settings, wishes
from storage.league_rows import Stage
from storage.values import Wanted
from tests.bot.host import GUILD, Host, by, person
from tests.rules.conformance.depth import FULL
from tests.rules.pieces import pieces_in
from tests.saves import shapes

HERE = Path(__file__).parent
NAMES = sorted(path.name.removesuffix(".db.xz") for path in HERE.glob("*.db.xz"))
ADVICE = "Raise the game's `format` and add an upgrade, or add a migration. See docs/upgrading.md."


@pytest.fixture(params=NAMES)
def host(request, tmp_path):
    saved = lzma.decompress((HERE / f"{request.param}.db.xz").read_bytes())
    (tmp_path / "games.db").write_bytes(saved)
    opened = Host(tmp_path / "games.db")
    opened.prompt_computers = False
    yield opened
    opened.close()


def move_once(host, table):
    """Through the bot's tables, as a press or a computer's timer would."""
    if table.row.table_state.think_at:
        host.think(table.id)
    else:
        prompt = next(p for p in table.blocking() if table.row.seats[p.seat].attended)
        if draft := host.read(drafts.get, table.id, prompt.seat, prompt.id).body:
            assert table.game.words.form(table.view(prompt.seat), prompt, draft).draft
        request = by(table.row.seats[prompt.seat].user_id, table.row.place.channel_id)
        host.do(moves.play, request, prompt.seat, Answer(prompt.id, prompt.default))
    after = host.table(table.id)
    assert after.row.version > table.row.version
    return after.state


def play_out(game, state):
    rng = Chance.seeded(0)
    for _ in range(MOST_DECISIONS):
        if state.over:
            break
        prompt = game.prompts(state)[0]
        key = prompt.question.sample(Position(state.world, game.pack), prompt.seat, rng)
        state = game.apply(state, prompt.seat, Answer(prompt.id, key)).state
    return state


@pytest.mark.parametrize("kind", ["kingdom", "gargoyles", "amulet", "dungeon"])
def test_every_saved_game_tells_its_story_and_plays_to_its_end(host, kind, request):
    to_the_end = FULL or request.node.callspec.params["host"] in (NAMES[0], NAMES[-1])
    assert host.owed()
    statuses = Counter()
    for (game_id,) in host.query("SELECT id FROM games WHERE kind = ?", kind):
        table = host.table(game_id)
        statuses[table.row.status] += 1
        if table.row.snapshot:
            game, pieces = table.game, pieces_in(table.game, table.state.world)
            story = host.run(recap.whole_story(host.tables, table))
            assert all(game.words.headline(game.view(c.state(table), None)) for c in story)
            state = move_once(host, table) if table.running else table.state
            if to_the_end:
                state = play_out(game, state)
                assert game.outcome(state)
            assert pieces_in(game, state.world) == pieces
    assert statuses["running"] > 5
    assert statuses["finished"] == statuses["lobby"] == 1


@pytest.mark.parametrize("host", NAMES[NAMES.index("2027-01-leagues") :], indirect=True)
def test_a_saved_league_goes_on_and_a_wish_and_a_summary_still_stand(host):
    league = host.read(leagues.by_id, 1)
    assert [len(table.players) for table in league.rounds[0].tables] == [2, 2]
    assert len(league.rounds[0].byes) == 1

    host.do(organising.close, league.id, person(1))

    assert host.read(leagues.by_id, 1).stage is Stage.CLOSED
    assert [each.wish.wanted for each in host.read(wishes.in_guild, GUILD)] == [Wanted("amulet", 3)]
    assert host.read(settings.of_user, 17).summary_hour == 17


@pytest.mark.parametrize("name", NAMES)
def test_no_saved_format_has_changed_without_a_migration(name):
    old, new = (
        json.loads(lzma.decompress((HERE / f"{name}.json.xz").read_bytes())),
        shapes.present(),
    )
    assert new["migrations"][: len(old["migrations"])] == old["migrations"], "one was edited"
    if len(new["migrations"]) == len(old["migrations"]):
        assert shapes.breaks(shapes.as_named_today(old["rows"], "rows"), new["rows"]) == [], ADVICE
    for kind, saved in old["games"].items():
        game = GAMES[kind]
        assert set(range(saved["format"], game.format)) <= game.upgrades.keys()
        if game.format == saved["format"]:
            facts = shapes.as_named_today(saved["facts"], kind)
            assert shapes.breaks(facts, set(new["games"][kind]["facts"])) == [], ADVICE


def test_the_newest_saves_are_of_todays_formats():
    old = json.loads(lzma.decompress((HERE / f"{NAMES[-1]}.json.xz").read_bytes()))
    formats = {kind: saved["format"] for kind, saved in old["games"].items()}
    today = {kind: game.format for kind, game in GAMES.items()}
    assert (formats, old["migrations"]) == (today, shapes.present()["migrations"]), (
        "Add saves (a few minutes) with: python -m tests.saves.make NAME_THAT_SORTS_LAST"
    )


def hero(*fields, sides=("LIGHT", "DARK")):
    return shapes.facts_of(defstruct("Hero", [("side", StrEnum("Side", sides)), *fields]))


@pytest.mark.parametrize(
    ("changed", "safe"),
    [
        (hero(("coins", int), ("wounds", int, 0)), True),
        (hero(("coins", int | None)), True),
        (hero(("coins", int), sides=("LIGHT", "DARK", "GREY")), True),
        (hero(("coins", int), ("wounds", int)), False),
        (hero(("gold", int, 0)), False),
        (hero(("coins", list[int])), False),
        (hero(("coins", int), sides=("LIGHT", "SHADE")), False),
    ],
)
def test_the_format_check_tells_safe_changes_from_breaking_ones(changed, safe):
    assert (not shapes.breaks(hero(("coins", int)), changed)) == safe
