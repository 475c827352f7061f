"""What a slow game leans on: the stand-in, early choices, and going back."""

from random import Random

from rules.core.computer import search
from rules.core.computer.playout import Decision
from rules.core.effort import Strength
from rules.core.engine.prompts import Answer
from rules.core.engine.refusals import Stale
from tests.rules.conformance.answers import refusal, some
from tests.rules.conformance.matches import Table, answered
from tests.rules.conformance.secrecy import PREVIEWS, twin
from tests.rules.conformance.speech import all_said


def check_stand_in(
    table: Table, decision: Decision, random: Random, strength: Strength = Strength.QUICK
) -> None:
    game, state, seat = table.game, decision.before, decision.seat
    prompt, seed = answered(game, decision), random.getrandbits(32)
    view = game.view(state, seat)
    key = search.choose(game, view, prompt, seed, strength)
    assert view == game.view(state, seat), "the stand-in changed the view"
    assert not refusal(table, state, seat, Answer(prompt.id, key)), "the stand-in was refused"
    other = decision._replace(before=twin(table, state, [seat], None, random))
    again = search.choose(
        game, game.view(other.before, seat), answered(game, other), seed, strength
    )
    assert again == key, "the stand-in's choice tells a secret"


def check_early_choice(table: Table, decision: Decision, random: Random) -> None:
    game, state = table.game, decision.before
    for seat in table.viewers:
        view = game.view(state, seat)
        supposed = game.suppose(view)
        assert view == game.view(state, seat), "supposing changed the view"
        if supposed is None:
            continue
        assert seat not in (None, *view.awaited), "an early choice is offered to the wrong viewer"
        ahead, prompt = supposed
        assert (ahead.seat, prompt.seat) == (seat, seat), "an early choice is somebody else's"
        assert ahead.unseen == view.unseen, "an early choice shows hidden cards"
        other = game.view(twin(table, state, [seat], None, random), seat)
        assert game.suppose(other) == supposed, "an early choice tells a secret"
        early = Answer(prompt.id, prompt.default)
        for real in (state, decision.result.state):
            taken = not real.over and refusal(table, real, prompt.seat, early) is not Stale
            assert not taken, "an early choice has a real question's id"
        all_said(table, ahead, [prompt])
        keys = some([choice.key for choice in prompt.choices], PREVIEWS, random)
        for forecast in game.forecasts(ahead, prompt, keys):
            assert game.words.forecast(ahead, forecast, table.names), "an early choice says nothing"


def check_going_back(table: Table, decision: Decision, random: Random) -> None:
    game, earlier, present = table.game, decision.before, decision.result.state
    still_open = {ask.serial for ask in present.open_questions()} - {decision.answer.prompt}
    for seed in (None, random.getrandbits(32)):
        state = game.restore(earlier, present, seed)
        assert game.codec.load(game.codec.dump(state)) == state, "saving changed a restored state"
        for viewer in table.viewers:
            view, before = game.view(state, viewer), game.view(earlier, viewer)
            assert (view.world, view.unseen) == (before.world, before.unseen), (
                "going back led somewhere else"
            )
        for old, new in zip(game.prompts(earlier), game.prompts(state), strict=True):
            assert (new.seat, type(new.question)) == (old.seat, type(old.question)), (
                "going back asks otherwise"
            )
            assert new.id in still_open or new.id > present.serial, "going back revived an id"


CHECKS = (check_stand_in, check_early_choice, check_going_back)
