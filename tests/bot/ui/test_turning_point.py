"""Whichever decision a review picks, it can be told and played on from."""

from contextlib import closing

import pytest

from bot.table.review import practice
from bot.table.review.stored import METHOD, GameReview, Moment
from bot.table.turns import moves
from bot.ui.markup import length
from bot.ui.review.turning_point import turning_point_screen
from bot.ui.screen import MOST_CONTENT
from rules.core.engine.chance import Chance
from rules.core.engine.prompts import Answer
from rules.core.review.facts import Better, Review, TurningPoint
from tests.bot.host import Host, by, person

DECISIONS = 60


class NoPictures:
    async def draw(self, *_):
        return None


def one_of_each_question(host):
    """From random play. The better move is another at random."""
    found = {}
    while (table := host.table()).running and table.row.version < DECISIONS:
        prompt, number, position = (
            table.blocking()[0],
            table.row.version,
            table.game.position(table.state),
        )
        played, better = (
            prompt.question.sample(position, prompt.seat, Chance.seeded(number, n)) for n in (0, 1)
        )
        request = by(table.row.seats[prompt.seat].user_id)
        after = host.do(moves.play, request, prompt.seat, Answer(prompt.id, played))
        point = TurningPoint(
            number + 1, number, 0, 0.6, 0.3, -0.1, prompt.seat, played, Better(better, 0.2, 0.01)
        )
        found[type(prompt.question)] = Moment(point, table.row.snapshot, after.row.snapshot)
    return found.values()


@pytest.mark.parametrize("kind", ["kingdom", "gargoyles", "amulet", "dungeon"])
def test_each_kind_of_decision_is_told_and_can_be_tried(tmp_path, kind):
    with closing(Host(tmp_path / "games.db")) as host:
        host.begin(kind, 1, people=3)
        for moment in one_of_each_question(host):
            table, point = host.table(), moment.point
            found = GameReview(Review(((0, 1, 2),), (), (point,)), [moment], 1, 1, 1, METHOD)
            screen = host.do(turning_point_screen, NoPictures(), table, found, 1)
            assert "The team's chance of winning fell from 60% to 30%." in screen.lines
            assert "better by about 20 percentage points" in screen.content
            assert "**Bad luck** with dice or unseen cards cost about 10" in screen.content
            assert length("\n".join(screen.lines)) <= MOST_CONTENT

            opened = host.run(practice.begin(host.tables, person(9), table, moment))
            assert opened.seats_of(person(9)) == [point.seat]
            assert opened.awaited_from(point.seat)
