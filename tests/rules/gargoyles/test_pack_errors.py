import pytest

from rules.core.packs import PackError, parse_pack
from rules.gargoyles.content import Pack
from tests.rules.gargoyles.small_pack import TOML

BIKERS = 'biker = ["A1", "B1"]'


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("T1 T3 T1", "T1 T3", "the same number of squares"),
        ("T3", "Q3", "'Q3' at I9"),
        ("T3", "T0", "'T0' at I9"),
        ('home = "police"', 'home = "castle"', "table: there is no building 'castle'"),
        ('"blank", "hit"', '"blank", "crit"', "table.die.*'crit'"),
        ("rest = 9", "nap = 9", "heroes.cat: there is no hero card 'nap'"),
        ("calm = {", "rest = {", "the id 'rest' is used for two different things"),
        ("cost = 2, ", "", "Smash: a reaction is free, and any other card costs"),
        ('"Guard",', '"Guard", cost = 1,', "Guard: a reaction is free"),
        ('"jam"', '"juggle"', "heroes.eve.token.does.*'juggle'"),
        ("soar = true", "sore = true", "cards.soar.*unknown field `sore`"),
        ('rules = "battle"', 'rules = "war"', "scenarios.battle: there is no set of rules 'war'"),
        ("jet = 2", "jest = 2", "scenarios.reawakening: there is no villain card 'jest'"),
        ("jet = 2", "spell = 2", "scenarios.reawakening: there is no scenario line 'spell'"),
        ('"demona", count = 4', '"puck", count = 4', "reawakening: there is no enemy 'puck'"),
        ('eye = ["F5"]', 'ear = ["F5"]', "scenarios.battle: there is no item 'ear'"),
        ('eye = ["F5"]', 'eye = ["M5"]', "scenarios.battle: M5 is off the map"),
        ('"eyrie", count = 3', '"attic", count = 3', "information: 'attic' is not a square"),
        (BIKERS, 'biker = ["tower"]', "temptation: 'tower' is not a square"),
        (BIKERS, 'biker = ["A1", "A1"]', "'biker' cannot start on A1"),
        (BIKERS, 'biker = ["H8"]', "'biker' cannot start on H8"),
        ('enslaved = ["L12"]', 'enslaved = ["L12", "K12"]', "more starting squares than tiles"),
        ('grimorum = ["demona"]', 'grimorum = ["biker"]', "'biker' is not a square"),
        (', coldstone = ["L12"]', "", "there is no starting place for 'coldstone'"),
        ('player = "xanatos"', 'player = "demona"', "there is no starting place for 'demona'"),
        ("xanatos = 15, ", "", "scenarios.reawakening: there is no life for 'xanatos'"),
    ],
)
def test_a_mistake_is_named(right, wrong, cause):
    assert TOML.count(right) == 1
    with pytest.raises(PackError, match=cause):
        parse_pack(Pack, {"pack.toml": TOML.replace(right, wrong)})
