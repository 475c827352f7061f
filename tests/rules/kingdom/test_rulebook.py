import re
from pathlib import Path

from rules.kingdom.game import Kingdom

CODE, TESTS = Path(str(Kingdom.folder())), Path(__file__).parent
RULES = Kingdom.rulebook()
ID = re.compile(r"AK-[XR]?\d+")


def test_every_cited_id_can_be_looked_up():
    files = [*CODE.rglob("*.py"), *TESTS.glob("*.py")]
    cited = {found for file in files for found in ID.findall(file.read_text(encoding="utf-8"))}
    assert cited
    assert sorted(cited - RULES.keys()) == []


def test_the_numbering_has_no_gap():
    ids = [f"AK-{n:02}" for n in range(1, 107)]
    ids += [f"AK-R{n}" for n in range(1, 60)] + [f"AK-X{n}" for n in range(1, 24)]
    assert sorted(RULES) == sorted(ids)


def test_every_item_is_read_as_one_rule_of_plain_text():
    lines = (CODE / "rules.md").read_text(encoding="utf-8").splitlines()
    assert sum(line.startswith("- ") for line in lines) == len(RULES)
    assert [rule.id for rule in RULES.values() if re.search(r"[*_`\[\]]", rule.text)] == []
