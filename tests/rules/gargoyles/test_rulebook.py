import re
from pathlib import Path

from rules.gargoyles.game import Gargoyles

CODE, TESTS = Path(str(Gargoyles.folder())), Path(__file__).parent
RULES = Gargoyles.rulebook()
ID = re.compile(r"GA-[XR]?\d+")


def test_every_cited_id_can_be_looked_up():
    files = [*CODE.rglob("*.py"), *TESTS.glob("*.py")]
    cited = {found for file in files for found in ID.findall(file.read_text(encoding="utf-8"))}
    assert cited
    assert sorted(cited - RULES.keys()) == []


def test_the_numbering_has_no_gap():
    ids = [f"GA-{n:02}" for n in range(1, 140)]
    ids += [f"GA-R{n}" for n in range(1, 63)] + [f"GA-X{n}" for n in range(1, 10)]
    assert sorted(RULES) == sorted(ids)


def test_every_item_is_read_as_one_rule_of_plain_text():
    lines = (CODE / "rules.md").read_text(encoding="utf-8").splitlines()
    assert sum(line.startswith("- ") for line in lines) == len(RULES)
    assert [rule.id for rule in RULES.values() if re.search(r"[*_`\[\]]", rule.text)] == []
