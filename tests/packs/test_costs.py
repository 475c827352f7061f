"""Packs that would cost other tables too much are refused, and told why."""

import msgspec
import pytest

from bot.packs import costs, trials
from bot.packs.files import game_from
from bot.packs.trials import Trial
from render.catalogue import PAINTERS
from rules.catalogue import GAMES
from rules.core.packs.changes import tables_of
from rules.core.packs.faults import PackError
from tests.packs import samples
from tests.packs.mutants import toml

TABLES = {name: tables_of(kind.builtin().pack) for name, kind in GAMES.items()}
KINGDOM, GARGOYLES, AMULET, DUNGEON = map(TABLES.get, ("kingdom", "gargoyles", "amulet", "dungeon"))
FIRST_DUNGEON, FIRST_SCENARIO = next(iter(KINGDOM["dungeons"])), next(iter(GARGOYLES["scenarios"]))


def load(name, tables):
    return game_from(GAMES[name], {"pack.toml": toml(tables)})


def trial(name, tables, number=0):
    return Trial(PAINTERS[name](load(name, tables)), number)


def every(entries, change, only=None):
    """The same change to each entry, or to each that has the field `only`."""
    return {key: change for key, entry in entries.items() if only is None or entry.get(only)}


def copies_of(entry, many, **changes):
    return {f"copy-{number}": entry | changes for number in range(many)}


def first(entries, **fields):
    return next(e for e in entries.values() if all(e.get(f) == v for f, v in fields.items()))


HUGE_DECK = {
    "decks": {"all": dict.fromkeys(KINGDOM["cards"], 20)},
    "dungeons": {FIRST_DUNGEON: {"cards": ["all"] * 30}},
}
ACTIONS = copies_of(first(KINGDOM["actions"]), 30)
MINIONS = copies_of(first(GARGOYLES["enemies"], villain=False), 3, tiles=30)
TROOPS = [key for key, model in DUNGEON["models"].items() if model["rank"] in ("minion", "elite")]
TOO_LARGE = {
    "a deck listed 30 times": ("kingdom", HUGE_DECK, r"dungeons\.\S+\.cards: .* \d\d,\d{3} cards"),
    "action cards": (
        "kingdom",
        {
            "actions": ACTIONS,
            "decks": {KINGDOM["dungeons"][FIRST_DUNGEON]["actions"]: dict.fromkeys(ACTIONS, 20)},
        },
        r"dungeons\.\S+\.actions: this deck would hold 6\d\d cards .* may hold 500",
    ),
    "a hero's cards": (
        "gargoyles",
        {"heroes": every(GARGOYLES["heroes"], {"cards": dict.fromkeys(GARGOYLES["cards"], 30)})},
        r"heroes\.\S+\.cards: this deck",
    ),
    "villain cards": (
        "gargoyles",
        {
            "villain_cards": (cards := copies_of({"name": "Lull", "do": []}, 20)),
            "scenarios": {FIRST_SCENARIO: {"cards": dict.fromkeys(cards, 30)}},
        },
        r"scenarios\.\S+\.cards: this deck",
    ),
    "enemies that arrive later": (
        "gargoyles",
        {
            "enemies": MINIONS,
            "scenarios": {
                FIRST_SCENARIO: {"day": [{"deed": "spawn", "kind": k, "at": "A1"} for k in MINIONS]}
            },
        },
        r"scenarios\.\S+: this could bring \d+ enemies into play, and the most is 60",
    ),
    "items": (
        "gargoyles",
        {
            "items": (items := copies_of({"name": "Coin"}, 3)),
            "scenarios": {FIRST_SCENARIO: {"items": {item: ["A1"] * 30 for item in items}}},
        },
        r"scenarios\.\S+\.items: this could bring \d+ items",
    ),
    "potions": (
        "amulet",
        {"potions": copies_of(first(AMULET["potions"]), 20, copies=30)},
        "potions: this deck",
    ),
    "spells": (
        "amulet",
        {"spells": copies_of(first(AMULET["spells"]), 20, copies=30)},
        "spells: this deck",
    ),
    "loot": (
        "dungeon",
        {"gear": copies_of(first(DUNGEON["gear"], treasure=False), 50, copies=12)},
        "gear: the loot deck",
    ),
    "treasure": (
        "dungeon",
        {"gear": copies_of(first(DUNGEON["gear"], treasure=True), 50, copies=12)},
        "gear: the treasure deck",
    ),
    "explore cards": (
        "dungeon",
        {"explore": copies_of({"name": "Nothing"}, 50, copies=12)},
        "explore: this deck",
    ),
    "commands": (
        "dungeon",
        {"commands": copies_of(first(DUNGEON["commands"]), 50, copies=12)},
        "commands: this deck",
    ),
    "boo booties": (
        "dungeon",
        {"models": copies_of(first(DUNGEON["models"], booty=True), 6, copies=12)},
        r"models: this could bring \d+ boo booties",
    ),
    "a horde": (
        "dungeon",
        {"models": every(DUNGEON["models"], {"spawns": dict.fromkeys(TROOPS[:6], 12)}, "spawns")},
        r"models\.\S+\.spawns: this could bring \d+ monsters",
    ),
}


@pytest.mark.parametrize(("name", "tables", "cause"), TOO_LARGE.values(), ids=TOO_LARGE)
def test_a_size_that_the_file_shows_is_refused_at_once(name, tables, cause):
    with pytest.raises(PackError, match=rf"^pack\.toml: {cause}"):
        load(name, tables)


def stored_huge_pack():
    """As the database holds one that was accepted under looser limits."""
    kind, tables = GAMES["kingdom"], msgspec.to_builtins(GAMES["kingdom"].builtin().pack)
    tables["decks"] |= HUGE_DECK["decks"]
    tables["dungeons"][FIRST_DUNGEON] |= HUGE_DECK["dungeons"][FIRST_DUNGEON]
    return kind(msgspec.json.decode(msgspec.json.encode(tables), type=kind.pack_type))


def test_a_stored_pack_still_opens_whatever_its_size():
    game = stored_huge_pack()
    saved = game.codec.dump(game.setup([None, None], {}, 1).state)

    assert len(saved) > costs.LARGEST_STATE
    assert game.prompts(game.codec.load(saved))


def test_a_large_position_is_refused_before_any_game_is_played():
    with pytest.raises(PackError, match=r"players: 4.* grew to \d+ KiB.* largest part is the \w+"):
        trials.run_trials(PAINTERS["kingdom"](stored_huge_pack()))


def test_a_position_that_grows_too_large_in_play_is_refused(monkeypatch):
    opening = trial("dungeon", {"models": {TROOPS[0]: {"move": 1}}})
    size = len(opening.game.codec.dump(opening._set_up().state))
    monkeypatch.setattr(costs, "LARGEST_STATE", size + 200)
    with pytest.raises(PackError, match=r"grew to .* Its last move was"):
        Trial(opening.painter, 0).play(before=1)


def tolls(abilities):
    """Every card passed sets off so many abilities, and Storm passes twenty."""
    toll = {"on": ["pass"], "do": [{"effect": "gain-coins", "count": 1}] * 6}
    storm = {"name": "Storm", "does": {"deed": "move", "count": 20}, "arrows": ["left"]}
    cards = {"toll": {"name": "Toll", "kind": "trap", "value": 1, "abilities": [toll] * abilities}}
    text = samples.kingdom(cards, {"storm": storm})
    return Trial(PAINTERS["kingdom"](game_from(GAMES["kingdom"], {"pack.toml": text})), 0)


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [
        ("MOST_EVENTS", 100, r"had \d+ events in one move, and a move may have 100\. .*“Storm"),
        ("MOST_WORK", 1500, r"more than 1,500 units of work to (make one move|say what)"),
        ("LARGEST_GAME", 50_000, "had a history of more than"),
        ("MOST_CHOICES", 1, r"offered \d+ choices at once"),
    ],
)
def test_each_cost_of_play_is_bounded(monkeypatch, limit, value, cause):
    monkeypatch.setattr(costs, limit, value)
    with pytest.raises(PackError, match=cause):
        tolls(2).play(before=1)


def test_a_crowd_that_acts_over_and_over_is_refused():
    verbs = [["spawn", 3], ["run", 3], ["move", 3]] * 10
    swarm = {"spawns": dict.fromkeys(TROOPS[:4], 12)}
    tables = {
        "commands": every(DUNGEON["commands"], {"commands": verbs}),
        "models": every(DUNGEON["models"], swarm, "spawns"),
    }
    with pytest.raises(PackError, match=r"units of work to (make|foresee)|events in one move"):
        trial("dungeon", tables, 1).play(before=1)


def test_work_that_never_ends_is_broken_off():
    game = GAMES["kingdom"].builtin()

    def dither():
        while True:
            game.options()

    with pytest.raises(costs.TrialFailed, match="work to dither"), costs.limited_work("dither"):
        dither()


def doubled(deck):
    return {card: min(2 * copies, 20) for card, copies in deck.items()}


def twice(entries):
    return {key: {"copies": min(2 * entry["copies"], 12)} for key, entry in entries.items()}


def doubled_cards(entries):
    return {key: {"cards": doubled(entry["cards"])} for key, entry in entries.items()}


DOUBLED = {
    "kingdom": {"decks": {key: doubled(deck) for key, deck in KINGDOM["decks"].items()}},
    "gargoyles": {part: doubled_cards(GARGOYLES[part]) for part in ("heroes", "scenarios")},
    "amulet": {part: twice(AMULET[part]) for part in ("spells", "potions")},
    "dungeon": {part: twice(DUNGEON[part]) for part in ("gear", "explore", "commands")},
}


@pytest.mark.parametrize("name", DOUBLED)
def test_doubled_decks_pass_under_half_of_every_limit(monkeypatch, name):
    for limit in ("LARGEST_STATE", "LARGEST_GAME", "MOST_EVENTS", "MOST_CHOICES", "MOST_WORK"):
        monkeypatch.setattr(costs, limit, getattr(costs, limit) // 2)
    assert trial(name, DOUBLED[name]).play(before=1) > 10
