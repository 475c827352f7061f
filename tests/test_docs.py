"""The examples in the programmers' docs give the results that they show."""

import doctest
from pathlib import Path


def test_the_examples_in_the_architecture_page_are_true():
    page = Path(__file__).parent.parent / "docs" / "architecture.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed
