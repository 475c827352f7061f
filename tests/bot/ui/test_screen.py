"""Escaping, control ids and Discord's limits."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.table.transaction.people import clean_name, distinct
from bot.ui.markup import clip, escape, latest, length
from bot.ui.screen import Embed, Screen
from rules.core.text.words import Passage

quick = settings(derandomize=True, max_examples=200, deadline=None, database=None)
MARKUP = st.text("*_~`|\\[]()<>@#-+:/. \n1ax")


@quick
@given(MARKUP)
def test_escaped_text_reads_the_same_and_has_no_markup_left(text):
    escaped = escape(text)
    assert re.sub(r"\\(.)", r"\1", escaped).replace("\u200b", "") == text
    assert not re.search(
        r"[*_~`|\[\]<]|@\w|://|^ *([#>+-]|\d+\.)", re.sub(r"\\.", "x", escaped), re.MULTILINE
    )


@quick
@given(st.text(), st.integers(1, 30))
def test_clipping_keeps_to_the_limit_in_utf16_units(text, limit):
    assert length(clip(text, limit)) <= limit
    assert text.startswith(clip(text, limit).removesuffix("…"))


def test_the_earliest_lines_give_way():
    kept = latest([f"line {number}" for number in range(100)], 50)
    assert kept == ["…96 earlier lines", "line 96", "line 97", "line 98", "line 99"]


def test_one_line_that_gives_way_is_not_called_lines():
    assert latest(["long " * 20, "short"], 50) == ["…1 earlier line", "short"]


def test_lines_that_are_not_the_whole_story_say_where_the_rest_is():
    assert latest(["one", "two"], 50) == ["one", "two"]
    assert latest(["one", "two"], 50, whole=False) == ["…see More → History", "one", "two"]
    assert latest(["one", "two"], 23, whole=False) == ["…see More → History", "two"]


def test_an_embed_too_large_keeps_every_passage_within_the_embed_limits():
    passages = [Passage(f"Part {number}", "word " * 400) for number in range(10)]
    (embed,) = Screen(embed=Embed("Title", "x" * 3000, passages)).embeds()
    assert len(embed) <= 6000
    assert [field.name for field in embed.fields] == [passage.title for passage in passages]
    assert all(50 < len(field.value) <= 1024 for field in embed.fields)


def test_names_are_cleaned_and_told_apart():
    assert clean_name("\u202eRed\n\x00Fox ") == "Red Fox"
    assert clean_name("\u200b\u200d") == "Player"
    assert distinct(["A", "A (2)", "A", "A"]) == ["A", "A (2)", "A (3)", "A (4)"]
