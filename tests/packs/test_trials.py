"""Trial games, and what fuzzing packs has found."""

import multiprocessing
import re
from random import Random

import pytest

from bot.packs import trials
from bot.packs.checking import PackChecker
from bot.packs.files import export, game_from
from bot.packs.trials import Trial, run_trials
from render.catalogue import PAINTERS
from rules.catalogue import GAMES
from rules.core.packs.changes import tables_of
from rules.core.packs.faults import PackError
from rules.core.text.grammar import points
from tests.packs import samples
from tests.packs.mutants import failure, toml
from tests.toy.game import Toy
from tests.toy.painter import ToyPainter


def painter_of(name, text):
    return PAINTERS[name](game_from(GAMES[name], {"pack.toml": text}))


def test_a_pack_that_loops_is_caught(monkeypatch):
    monkeypatch.setattr("rules.core.engine.runner.MOST_STEPS", samples.FEW_STEPS)
    with pytest.raises(PackError, match=r"Cellar\) went round in a loop.* last move was “Storm"):
        run_trials(painter_of("kingdom", samples.STORMY))


def test_a_pack_that_crashes_the_rules_is_caught():
    with pytest.raises(PackError, match=r"Temptation and Magic\) .*KeyError: 'demona'"):
        Trial(painter_of("gargoyles", samples.LIFELESS), 0).play()


def test_a_pack_that_cannot_finish_is_caught(monkeypatch):
    monkeypatch.setattr(trials, "AT_RANDOM", 20)
    monkeypatch.setattr(trials, "MOST_DECISIONS", 24)
    with pytest.raises(PackError, match="had not ended after 24 decisions"):
        Trial(painter_of("gargoyles", 'table.die = ["blank"]'), 0).play(before=1)


@pytest.mark.parametrize(
    ("method", "cause"),
    [("board", "could not be drawn"), ("illustration", "The card 'shield' could not be drawn")],
)
def test_a_pack_that_cannot_be_drawn_is_caught(method, cause):
    clumsy = type("Clumsy", (ToyPainter,), {method: lambda *_: 1 / 0})
    with pytest.raises(PackError, match=rf"{cause} \(ZeroDivisionError"):
        run_trials(clumsy(Toy.builtin()))


def broken(*_):
    return 1 / 0


def endless(*_):
    while True:
        points(1)


@pytest.mark.parametrize("fault", [broken, endless])
@pytest.mark.parametrize(
    ("owner", "method", "job"),
    [
        (ToyPainter, "scenes", "animate a turn"),
        (ToyPainter, "describe", "describe a picture"),
        (Toy, "featured", "pick the best choices"),
        (Toy.words_type, "highlights", "describe a position"),
        (Toy.words_type, "ending", "tell how it ended"),
        (type(GAMES["gargoyles"].threat), "health", "foresee the enemy's turn"),
    ],
)
def test_whatever_a_post_or_panel_needs_is_tried(monkeypatch, owner, method, job, fault):
    if method == "health":
        painter = PAINTERS["gargoyles"](GAMES["gargoyles"].builtin())
    else:
        painter = ToyPainter(Toy.builtin())
    monkeypatch.setattr(owner, method, fault)
    monkeypatch.setattr(trials, "DRAW_EVERY", trials.TELL_EVERY)
    cause = "ZeroDivisionError" if fault is broken else f"units of work to {job}"
    with pytest.raises(PackError, match=cause):
        Trial(painter, 0).play()


def test_more_choices_than_a_menu_holds_are_refused():
    dungeon = next(iter(tables_of(GAMES["kingdom"].builtin().pack)["dungeons"].values()))
    text = toml({"dungeons": {f"d{number}": dungeon for number in range(25)}})
    with pytest.raises(PackError, match=r"Dungeon has \d+ choices, and a menu holds 25"):
        run_trials(painter_of("kingdom", text))


def test_an_id_that_a_lobby_menu_already_has_is_refused():
    game = GAMES["dungeon"].builtin()
    drawn = next(option for option in game.options() if option.key == "boss").settings[0].key
    boss = next(m for m in tables_of(game.pack)["models"].values() if m["rank"] == "boss")
    with pytest.raises(PackError, match=f"The id '{drawn}' already means something"):
        run_trials(painter_of("dungeon", toml({"models": {drawn: boss}})))


def test_successive_trials_take_every_setting():
    painter = PAINTERS["dungeon"](GAMES["dungeon"].builtin())
    for option in painter.game.options():
        taken = {Trial(painter, n).options[option.key] for n in range(len(option.settings))}
        assert taken == {setting.key for setting in option.settings}


class Dawdler(ToyPainter):
    def illustration(self, key):
        while True:
            pass


async def test_trials_that_never_return_are_killed():
    others = set(multiprocessing.active_children())
    with pytest.raises(PackError, match=r"took more than 0\.5 seconds"):
        await PackChecker({Toy.id: Dawdler}, limit=0.5).check(Toy.builtin())
    assert set(multiprocessing.active_children()) <= others


@pytest.mark.parametrize("kind", GAMES.values(), ids=GAMES)
def test_a_mutant_that_loads_can_be_played_and_drawn(kind):
    assert failure(kind, seed=2, changes=25, games=1) is None


@pytest.mark.parametrize("kind", [Toy, GAMES["gargoyles"]])
def test_mangled_text_loads_or_is_refused_by_name(kind):
    rng, text = Random(1), export(kind)
    words = re.findall(r"\w+|\W", text)
    junk = [*"[]{}=.,#\"'\\\n\0", "'''", "-1", "1e9", "nan", "2020-01-01", "True", "[[x]]", "é"]
    refusals = []
    for _ in range(300 if kind is Toy else 12):
        mangled = list(words)
        mangled[rng.randrange(len(words))] = rng.choice([rng.choice(junk), rng.choice(words)])
        try:
            game_from(kind, {"pack.toml": "".join(mangled)})
        except PackError as error:
            refusals.append(str(error))
    assert refusals
    assert [said for said in refusals if not said.startswith("pack.toml: ")] == []
