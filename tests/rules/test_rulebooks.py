"""Each game's rules.md."""

import re
from pathlib import Path

import pytest

from rules.catalogue import GAMES

NUMBERING = {
    "kingdom": ("AK", 106, 59, 23),
    "gargoyles": ("GA", 139, 63, 9),
    "amulet": ("AM", 198, 70, 25),
    "dungeon": ("SD", 323, 91, 46),
}
"""Each game's prefix, and how many rules, rulings and examples it has."""

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@every_game
def test_every_cited_id_can_be_looked_up(game):
    tests = Path(__file__).parent / game.id
    files = [*Path(str(game.folder())).rglob("*.py"), *tests.glob("*.py")]
    prefix = next(iter(game.rulebook())).partition("-")[0]
    pattern = re.compile(rf"{prefix}-[XR]?\d+")
    cited = {found for file in files for found in pattern.findall(file.read_text(encoding="utf-8"))}
    assert cited
    assert sorted(cited - game.rulebook().keys()) == []


@pytest.mark.parametrize("name", NUMBERING)
def test_the_numbering_has_no_gap(name):
    game, (prefix, rules, rulings, examples) = GAMES[name], NUMBERING[name]
    ids = [f"{prefix}-{n + 1:0{3 if prefix == 'SD' else 2}}" for n in range(rules)]
    ids += [f"{prefix}-R{n + 1}" for n in range(rulings)]
    ids += [f"{prefix}-X{n + 1}" for n in range(examples)]
    assert sorted(game.rulebook()) == sorted(ids)


@every_game
def test_every_item_is_read_as_one_rule_of_plain_text(game):
    rules = game.rulebook()
    lines = (game.folder() / "rules.md").read_text(encoding="utf-8").splitlines()
    assert sum(line.startswith("## ") for line in lines) <= 25, "the chapters fill one menu"
    assert sum(line.startswith("- ") for line in lines) == len(rules)
    assert [rule.id for rule in rules.values() if re.search(r"[*_`\[\]]", rule.text)] == []
