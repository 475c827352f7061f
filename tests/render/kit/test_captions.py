"""A caption breaks where a reader would pause."""

import pytest

from render.kit.captions import caption_lines
from render.kit.text import Style

STYLE = Style(size=46)


@pytest.mark.parametrize(
    "broken",
    [
        "Ann beat the Moss Toad:|+4 Power, +3 coins, −4 health, +2 XP",
        "Cy's power: Bo lost 1 coin;|Cy gained 1 coin and 2 wounds",
        "Ann's Tome covers 1 weak spot,|blocks 4 wounds",
        "Dee landed on Skeleton Intern|and took 2 wounds",
        "King Sprout hits Quick bot (2):|1 wound; poisoned; forced to move",
        "Bo went to the Monastery|(bridge toll: 1 coin)",
        "Wilhelmina claimed|Well of Ill Wishes at long last",
        "Wilhelmina Smith then lost|12 coins to the mighty Ghoul",
        "Ann went to the Lair",
    ],
)
def test_clauses_names_and_amounts_stay_whole(broken):
    assert caption_lines(broken.replace("|", " "), STYLE, 900) == broken.split("|")


def test_a_break_at_a_colon_never_costs_words():
    text = "Bo: lost a coin to the ghoul and then another to the well by the old door"
    assert all(STYLE.width(line) <= 900 / 0.92 for line in caption_lines(text, STYLE, 900))
