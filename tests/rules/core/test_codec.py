"""Whatever is saved can be loaded again."""

import pickle

import pytest

from rules.core.engine.codec import Unsaveable
from rules.core.engine.events import Event, Record
from rules.core.engine.steps import Step
from tests.rules.core import stage as s
from tests.rules.core.stage import GAME, either, start
from tests.toy.game import Toy


class Foreign(Step):
    """It is defined outside the game's package."""


class Rumour(Event, frozen=True):
    pass


def test_a_step_of_the_games_package_is_saved_without_being_listed():
    state = start(s.Choose(either(0)), s.Throw(3)).state
    assert GAME.codec.load(GAME.codec.dump(state)) == state


def test_a_step_or_an_event_from_elsewhere_is_not_saved():
    with pytest.raises(Unsaveable, match="Foreign"):
        GAME.codec.dump(start(s.Choose(either(0)), Foreign()).state)
    with pytest.raises(Unsaveable, match="Rumour"):
        GAME.codec.dump([Record(Rumour())])


def test_a_value_of_the_wrong_type_is_not_saved():
    state = start(s.Choose(either(0))).state
    state.world.said = [3]
    with pytest.raises(Unsaveable, match=r"world\.said"):
        GAME.codec.dump(state)


def test_a_game_and_a_view_can_be_sent_to_another_process():
    game = Toy.builtin()
    view = game.view(game.setup([None, None], {}, 1).state, 0)

    there, seen = pickle.loads(pickle.dumps((game, view)))

    assert there.pack == game.pack
    assert there.guess(seen, 5) == game.guess(view, 5)
    assert pickle.loads(pickle.dumps(game)) is there
