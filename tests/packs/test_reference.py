"""The reference of every pack field and effect."""

import re
from enum import Enum
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.packs.files import game_from
from bot.packs.reference import pages
from bot.packs.reference.examples import examples_of
from bot.packs.reference.meanings import meaning
from bot.packs.reference.vocabulary import topics
from rules.catalogue import GAMES

PAGES = Path(__file__).parents[2] / "docs" / "packs"
EFFECTS = {
    "kingdom": ["Trigger"],
    "gargoyles": ["Does"],
    "amulet": ["Ability", "Brew", "Deed", "Harm", "Timing"],
    "dungeon": ["Ability", "Status", "Area", "Control", "Leap", "Verb", "Perks"],
}
"""The types whose every word or field is an effect, beside those that a tag picks from."""

every_game = pytest.mark.parametrize("name", GAMES)


class Sample(Enum):
    """Its own."""

    TOLD = "told"
    """On two
    lines."""
    BARE = "bare"
    LAST = "last"


def reference(*arguments):
    return CliRunner().invoke(app, ["pack", "reference", *arguments])


def test_a_meaning_is_the_docstring_under_its_name_and_no_other():
    found = [meaning(Sample, name) for name in ("", "TOLD", "BARE", "LAST")]
    assert found == ["Its own.", "On two lines.", "", ""]


@every_game
def test_every_table_field_effect_and_word_has_a_meaning(name):
    meanings = {}
    for topic in topics(GAMES[name].builtin()):
        meanings[topic.title] = topic.meaning
        for item in (*topic.shared, *topic.items):
            for each in (item, *item.fields):
                meanings[topic.title, item.name, each.name] = each.meaning
    # A rule's number alone explains nothing.
    assert [place for place, text in meanings.items() if not re.search("[a-z]{3}", text)] == []


@every_game
def test_every_effect_has_an_example_that_uses_it(name):
    found = {topic.kind.__name__: topic for topic in topics(GAMES[name].builtin())}
    examples = {(each.kind, each.word): each for each in examples_of(GAMES[name])}
    effects = [*(kind for kind, topic in found.items() if topic.tag), *EFFECTS[name]]
    assert {(kind, item.name) for kind in effects for item in found[kind].items} <= examples.keys()
    for (kind, word), example in examples.items():
        assert word.partition(".")[0] in [item.name for item in found[kind].items]
        assert all(part in example.lines for part in word.split("."))


@every_game
def test_the_page_is_what_the_types_and_the_loaded_examples_give(name):
    page = (PAGES / f"{name}.md").read_text(encoding="utf-8")
    stale = f"run: slowdelve pack reference {name} > docs/packs/{name}.md"
    assert reference(name).stdout == page, stale
    headings = [
        title.lower().replace(" ", "-") for title in re.findall("^## (.*)", page, re.MULTILINE)
    ]
    assert sorted(headings) == sorted({*re.findall(r"\]\(#([\w-]+)\)", page)})


def test_a_word_gives_its_meaning_limits_and_an_example_that_is_a_whole_file():
    text = reference("Kingdom", "DRAW").stdout
    assert "**`count`** (number 1 to 3; `1` by default)" in text
    assert "gain-coins" not in text
    (example,) = re.findall(r"```toml\n(.*?)```", text, re.DOTALL)
    card = game_from(GAMES["kingdom"], {"mine.toml": example}).words.cards["sample"]
    assert f"> {card.brief}" in text


@pytest.mark.parametrize(
    ("name", "word", "shown"),
    [
        ("kingdom", "extra turn", "take another turn"),
        ("kingdom", "as-landed", "**`as_landed`**"),
        ("kingdom", "who", "**`rivals`**"),
        ("kingdom", "deed", "**`whirl`**"),
        ("gargoyles", "rules", "`reawakening`, `temptation`"),
        ("amulet", "flavour", "up to 120 characters"),
        ("dungeon", "terrain", "**`blessing`**"),
    ],
)
def test_any_section_field_or_word_can_be_looked_up(name, word, shown):
    assert shown in pages.about(GAMES[name], word)


@pytest.mark.parametrize(("word", "hint"), [("wuond", "did you mean 'wound'?"), ("", "some are")])
def test_an_unknown_word_fails_with_a_hint(word, hint):
    result = reference("kingdom", word)
    assert (result.exit_code, result.stdout) == (1, "")
    assert hint in result.stderr
