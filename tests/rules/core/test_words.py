import pytest

from rules.core.text.grammar import count, listed, points, repeated, signed


def test_only_one_is_singular():
    assert [count(n, "coin") for n in range(3)] == ["0 coins", "1 coin", "2 coins"]


def test_only_several_copies_are_numbered():
    assert [repeated("Imp", n) for n in (1, 2)] == ["Imp", "Imp ×2"]


def test_numbers_take_a_true_minus():
    assert [signed(2), signed(0), signed(-2), points(2), points(-2)] == [
        "+2",
        "+0",
        "−2",
        "2",
        "−2",
    ]


@pytest.mark.parametrize(
    ("items", "text"), [("", ""), ("a", "a"), ("ab", "a or b"), ("abc", "a, b or c")]
)
def test_a_list_reads_as_a_phrase(items, text):
    assert listed(list(items), "or") == text
