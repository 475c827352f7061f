import pytest

from rules.core.packs.faults import PackError
from rules.core.packs.loading import parse_pack
from rules.gargoyles.model.pack import Pack
from tests.rules.gargoyles.small_pack import TOML

BIKERS = 'biker = ["A1", "B1"]'


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("T1 T3 T1", "T1 T3", "the same number of squares"),
        ("T3", "T3" + " ." * 5, "table.rows: the map may have 16 rows and columns"),
        ("T3", "Q3", "'Q3' at I9"),
        ("T3", "T0", "'T0' at I9"),
        ('home = "police"', 'home = "castle"', "table.home: there is no building 'castle'"),
        ('"blank", "hit"', '"blank", "crit"', "table.die.*'crit'"),
        ("rest = 9", "nap = 9", "heroes.cat.cards: there is no hero card 'nap'"),
        ("calm = {", "rest = {", "the id 'rest' is used twice"),
        ("cost = 2, ", "", "smash.cost: a reaction is free, and any other card costs"),
        ('"Guard",', '"Guard", cost = 1,', "guard.cost: a reaction is free"),
        ('"jam"', '"juggle"', "heroes.eve.token.does.*'juggle'"),
        ("soar = true", "sore = true", "cards.soar.*no field 'sore'"),
        ('rules = "battle"', 'rules = "war"', "battle.rules: there is no set of rules 'war'"),
        ("jet = 2", "jest = 2", "reawakening.cards: .* 'jest'; did you mean 'jet'"),
        ("jet = 2", "spell = 2", "spell.do: there is no line of reawakening named 'spell'"),
        ('"demona", count = 4', '"puck", count = 4', "day: there is no enemy 'puck'"),
        ('eye = ["F5"]', 'ear = ["F5"]', "battle.items: there is no item 'ear'"),
        ('eye = ["F5"]', 'eye = ["M5"]', "battle.items.eye: M5 is off the map"),
        ('"eyrie", count = 3', '"attic", count = 3', "no square or building 'attic'"),
        (BIKERS, 'biker = ["tower"]', "figures.biker: there is no square 'tower'"),
        (BIKERS, 'biker = ["A1", "A1"]', "'biker' cannot start on A1"),
        (BIKERS, 'biker = ["H8"]', "'biker' cannot start on H8"),
        ('enslaved = ["L12"]', 'enslaved = ["L12", "K12"]', "more starting squares than tiles"),
        ('grimorum = ["demona"]', 'grimorum = ["biker"]', "no square or holder 'biker'"),
        (', coldstone = ["L12"]', "", "there is no starting place for 'coldstone'"),
        ('player = "xanatos"', 'player = "demona"', "there is no starting place for 'demona'"),
        ("xanatos = 15, ", "xanatos = 15, coldstone = 1, ", "'coldstone' cannot be hurt"),
        (
            '"flies", move = 3, strength = 3',
            '"flies", tiles = 2',
            "there may be only one 'coldstone', not 2",
        ),
        ("xanatos = 15, ", "", "reawakening.life: there is no life for 'xanatos'"),
    ],
)
def test_a_mistake_is_named(right, wrong, cause):
    assert TOML.count(right) == 1
    with pytest.raises(PackError, match=cause):
        parse_pack(Pack, {"pack.toml": TOML.replace(right, wrong)})
