import re

import pytest

from rules.core.engine.options import Option, Setting, complete
from rules.core.engine.refusals import BadSetup
from tests.toy.game import Toy

WORDS = Toy.builtin().words
SIZE = Option("size", "Size", (Setting("small", "Small"), Setting("large", "Large")))
PACE = Option("pace", "Pace", (Setting("slow", "Slow"), Setting("fast", "Fast")))


def test_what_is_not_chosen_is_the_first_setting():
    assert complete([SIZE, PACE], {"pace": "fast"}) == {"size": "small", "pace": "fast"}


def test_an_unknown_option_is_refused_with_the_real_ones():
    with pytest.raises(BadSetup) as refusal:
        complete([SIZE, PACE], {"colour": "red"})
    assert re.search("'colour'.*size, pace", WORDS.refusal(refusal.value.reason))


def test_an_unknown_setting_is_refused_with_the_real_ones():
    with pytest.raises(BadSetup) as refusal:
        complete([SIZE, PACE], {"size": "huge"})
    assert re.search("'huge'.*size.*small, large", WORDS.refusal(refusal.value.reason))
