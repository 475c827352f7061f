import pytest

from rules.core.text.rulebook import Rule, parse_rules

BOOK = """\
# A game

An introduction that mentions **AB-9**.

## Moving

- **AB-01** Move **one** square.
- A remark without an id.
- **AB-R2** A ruling that is
  wrapped.

### Examples

- **AB-X3** An example.
"""


def test_rules_rulings_and_examples_are_read_under_their_headings():
    assert parse_rules(BOOK) == {
        "AB-01": Rule("AB-01", "Moving", "Move **one** square."),
        "AB-R2": Rule("AB-R2", "Moving", "A ruling that is wrapped."),
        "AB-X3": Rule("AB-X3", "Examples", "An example."),
    }


def test_an_id_given_twice_is_an_error():
    with pytest.raises(ValueError, match="AB-01"):
        parse_rules(BOOK + "- **AB-01** Again.")
