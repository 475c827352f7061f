"""Our own cards differ in play, and not only in name."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import factorial, prod
from operator import le

import pytest
from msgspec.structs import asdict

from rules.amulet.game import Amulet
from rules.amulet.model.content import Grid, Token
from rules.amulet.model.shapes import turned
from rules.amulet.model.terms import RENOWN, Ability, Gem

PACK = Amulet.builtin().pack
AMULETS = [character.amulet for character in PACK.characters.values()]
TRIMMINGS = {"name", "icon", "source", "ours", "story", "cost", "leads", "copies", "players"}
FLAT = {*RENOWN, Ability.ARMOUR, Ability.BOUNTY}
FLAT |= {Ability.REPAIR_AT, Ability.COINS_AT, Ability.HEAL_AT, Ability.DISCOUNT}
"""They add to a number, and change no decision."""


def outline(marks):
    """Of squares with their signs: the same however it is turned or mirrored."""
    mirrored = tuple(((-x, y), sign) for (x, y), sign in marks)
    return min(turned(side, turns) for side in (tuple(marks), mirrored) for turns in range(1, 5))


def in_play(entry):
    if isinstance(entry, Grid):
        return outline([(at, entry.card.sign_at(at)) for at in entry.card.squares])
    fields = {key: value for key, value in asdict(entry).items() if key not in TRIMMINGS}
    if isinstance(entry, Token):
        fields["grid"] = outline(entry.shape)
    fields.pop("amount", None)
    return repr(fields)


@pytest.mark.parametrize(
    "section", ["weapons", "spells", "tiles", "foes", "quests", "oaths", "potions", "omens"]
)
def test_no_card_is_another_renamed_turned_or_with_a_new_amount(section):
    alike = {}
    for key, entry in getattr(PACK, section).items():
        alike.setdefault(in_play(entry), []).append(key)

    assert [keys for keys in alike.values() if keys[1:]] == []


def test_every_tree_ends_in_its_own_abilities_with_one_flat_bonus_at_most():
    trees = ([PACK.tiles[key] for key in each.tiles] for each in PACK.characters.values())
    tops = [[tile.power for tile in tree if not tile.leads] for tree in trees]

    assert len({power for top in tops for power in top}) == sum(map(len, tops)) == 15
    assert max(len(FLAT.intersection(top)) for top in tops) <= 1


def test_the_amulets_differ_in_outline_in_values_and_in_the_gems_that_sections_take():
    outlines = {outline([(each.square, "#") for each in amulet.sections]) for amulet in AMULETS}
    values = {tuple(sorted(each.points for each in amulet.sections)) for amulet in AMULETS}

    def demands(amulet):
        served = Counter(slot for each in amulet.sections for slot in each.slots)
        return *sorted(len(each.slots) for each in amulet.sections), *sorted(served.values())

    assert len(outlines) == len(values) == len({*map(demands, AMULETS)}) == len(AMULETS)


@cache
def hands(gems):
    """How many of each colour, with the odds of drawing just those."""
    drawn = combinations_with_replacement(Gem, gems)
    counts = ([hand.count(gem) for gem in Gem] for hand in drawn)
    return [(n, factorial(gems) / prod(map(factorial, n)) / len(Gem) ** gems) for n in counts]


def worth(amulet, gems):
    """The Power that so many random gems bring on average, at their best. A loose one scores 1."""
    plans = []
    for number in range(len(amulet.sections) + 1):
        for sections in combinations(amulet.sections, number):
            slots = set().union(*(each.slots for each in sections))
            colours = [amulet.slots[slot].gem for slot in slots]
            plans.append((amulet.points(slots) + gems - len(slots), [*map(colours.count, Gem)]))
    plans.sort(reverse=True)
    return sum(
        odds * next(power for power, needs in plans if all(map(le, needs, held)))
        for held, odds in hands(gems)
    )


@pytest.mark.parametrize("gems", [6, 9])
def test_the_amulets_are_worth_about_the_same(gems):
    worths = [worth(amulet, gems) for amulet in AMULETS]

    assert max(worths) <= 1.12 * min(worths)
