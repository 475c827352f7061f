from collections import Counter
from itertools import permutations

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.engine.chance import Chance

repeatable = settings(derandomize=True, database=None, deadline=None, max_examples=40)


def rolls(chance, count=20):
    return [chance.below(1000) for _ in range(count)]


def chi_squared(counts, outcomes):
    expected = counts.total() / len(outcomes)
    return sum((counts[outcome] - expected) ** 2 / expected for outcome in outcomes)


@repeatable
@given(st.integers())
def test_the_seed_decides_every_result(seed):
    assert rolls(Chance.seeded(seed)) == rolls(Chance.seeded(seed))
    assert rolls(Chance.seeded(seed)) != rolls(Chance.seeded(seed + 1))


@repeatable
@given(st.integers(), st.integers(0, 30))
def test_a_saved_generator_goes_on_where_it_was(seed, used):
    chance = Chance.seeded(seed)
    rolls(chance, used)
    loaded = msgspec.json.decode(msgspec.json.encode(chance), type=Chance)
    assert rolls(loaded) == rolls(Chance.seeded(seed), used + 20)[used:]


@repeatable
@given(st.integers(), st.integers(1, 2**64))
def test_a_result_is_below_its_limit(seed, limit):
    assert 0 <= Chance.seeded(seed).below(limit) < limit


@repeatable
@given(st.integers(), st.lists(st.integers(0, 9), max_size=70))
def test_a_shuffle_keeps_the_items(seed, items):
    shuffled = list(items)
    Chance.seeded(seed).shuffle(shuffled)
    assert sorted(shuffled) == sorted(items)


def test_a_die_is_fair():
    chance = Chance.seeded(1)
    counts = Counter(chance.pick("abcdef") for _ in range(6000))
    assert chi_squared(counts, "abcdef") < 20.5  # p = 0.001 at 5 degrees of freedom


def test_every_order_of_a_shuffle_is_as_likely():
    chance, counts = Chance.seeded(1), Counter()
    for _ in range(4800):
        cards = list("abcd")
        chance.shuffle(cards)
        counts[tuple(cards)] += 1
    assert chi_squared(counts, list(permutations("abcd"))) < 49.7  # p = 0.001 at 23


def test_a_card_ends_anywhere_in_a_long_deck():
    chance, top, bottom = Chance.seeded(1), Counter(), Counter()
    for _ in range(1200):
        cards = list(range(60))
        chance.shuffle(cards)
        top[cards[-1]] += 1
        bottom[cards[0]] += 1
    assert chi_squared(top, range(60)) < 98.3  # p = 0.001 at 59
    assert chi_squared(bottom, range(60)) < 98.3


def test_a_script_comes_first_and_uses_up_no_chance():
    chance = Chance.seeded(1)
    chance.script = [2, 0]
    assert [chance.pick("abc"), chance.below(6)] == ["c", 0]
    assert rolls(chance) == rolls(Chance.seeded(1))


def test_a_shuffle_leaves_the_script_for_the_dice():
    chance = Chance(b"key", script=[4])
    chance.shuffle(list("abcdef"))
    assert chance.script == [4]
