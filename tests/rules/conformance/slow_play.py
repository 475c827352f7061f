"""What a slow game leans on: the stand-in, early choices, and going back."""

from random import Random

from msgspec.structs import replace

from rules.core.computer import search
from rules.core.computer.playout import Decision
from rules.core.effort import Strength
from rules.core.engine.prompts import Answer
from rules.core.engine.refusals import Stale
from rules.core.forecast.forecasts import Amount
from rules.core.forecast.planning import Better
from rules.core.plans import Follower, at_least_as_good, direction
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
        needed = [p.seat for p in game.prompts(state) if p.blocks and not p.shared]
        assert seat not in (None, *needed), "an early choice is offered to the wrong viewer"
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
            _check_planned(game, view, ahead, prompt, forecast)


def _check_planned(game, set_in, ahead, prompt, forecast) -> None:
    """It plays if nothing changes, and not if any impact that counts is one the worse."""
    key = forecast.choice.key
    for impact, amount in forecast.impacts.items():
        better = direction(game, ahead, impact)
        assert isinstance(better, Better), "an impact has no direction"
        for step in (1, -1):
            moved = Amount(amount.low + step, amount.high + step, amount.chance, amount.mean + step)
            other = replace(forecast, impacts={**forecast.impacts, impact: moved})
            welcome = better in (Better.EITHER, Better.MORE if step > 0 else Better.LESS)
            assert at_least_as_good(game, (ahead, forecast), (ahead, other)) == welcome
    follower = Follower(game, set_in, [key], finishes=True)
    assert follower.answer(ahead, prompt) == key, "a plan lapses with nothing changed"


def check_routine_answers(table: Table, decision: Decision, _: Random) -> None:
    """Those with which a plan begins and ends a turn."""
    game, prompt = table.game, answered(table.game, decision)
    position = game.position(game.view(decision.before, prompt.seat))
    for hook in (game.planning.opening, game.planning.closing) if game.planning else ():
        assert hook(position, prompt) in (None, *prompt.choices), (
            "a plan would give an illegal answer"
        )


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


CHECKS = (check_stand_in, check_early_choice, check_routine_answers, check_going_back)
