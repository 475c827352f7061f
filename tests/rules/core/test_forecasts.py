import pytest

from rules.core.engine.events import Barrier, Learned
from rules.core.engine.runner import Runner
from rules.core.engine.steps import Horizon
from rules.core.forecast.forecaster import MOST_BRANCHES, MOST_FOLLOWED
from rules.core.forecast.forecasts import Amount, Unknown
from rules.core.forecast.foresight import MOST_WAYS, trial
from tests.rules.core import stage as s
from tests.rules.core.stage import GAME, either, foresee, start

UNSEEN = {"b": 1 / 6, "c": 1 / 6, "d": 2 / 6, "e": 1 / 6, "f": 1 / 6}


def ahead(*steps):
    """Seat 0's forecast of an answer that these steps follow."""
    return foresee(start(s.Choose(either(0)), *steps, s.Say("beyond")).state, 0, "yes")


@pytest.mark.parametrize(
    ("step", "unknown"),
    [
        (s.Roll(), Unknown(Learned.ROLL, {"hit": 0.25, "miss": 0.75})),
        (s.Draw(), Unknown(Learned.DRAW, UNSEEN)),
        (s.Draw(1), Unknown(Learned.DRAW, UNSEEN)),
        (s.Reveal(1), Unknown(Learned.REVEAL, UNSEEN)),
        (s.Look(0, at=1), Unknown(Learned.LOOK, UNSEEN)),
        (Horizon(), None),
    ],
)
def test_a_forecast_stops_at_the_first_hidden_thing_with_its_odds(step, unknown):
    forecast = ahead(step)
    assert (forecast.events, forecast.unknown) == ([s.Said("0:yes")], unknown)
    assert forecast.after.world.said == ["0:yes"]


@pytest.mark.parametrize(
    "step", [s.Reveal(0), s.Look(1, at=0), s.Look(1, at=2), s.Snap("x"), s.Incidental(either(1))]
)
def test_a_forecast_looks_past_what_tells_the_viewer_nothing_new(step):
    forecast = ahead(step)
    assert (forecast.events[-1], forecast.unknown) == (s.Said("beyond"), None)


def test_a_forecast_warns_that_ones_hand_will_be_seen():
    assert Barrier(Learned.LOOK) in ahead(s.Look(1, at=0)).events


def said(events):
    return " ".join(event.text for event in events)


def test_short_questions_are_followed_down_each_branch():
    forecast = ahead(s.Reply(either(1)), s.Choose(either(2)), Horizon())
    assert forecast.next_prompt.seat == 1
    assert [choice.key for choice, _ in forecast.branches] == ["yes", "no"]
    assert [said(ending.events) for ending in forecast.endings()] == [
        f"0:yes 1:{first} 2:{second}" for first in ("yes", "no") for second in ("yes", "no")
    ]
    assert said(forecast.path) == "0:yes 1:yes 2:yes 2:no 1:no 2:yes 2:no"


def test_only_so_many_answers_are_followed_in_all():
    forecast = ahead(*(s.Choose(either(0)) for _ in range(20)))
    assert len(forecast.path) == 1 + MOST_FOLLOWED
    assert all(ending.next_prompt for ending in forecast.endings())


def test_a_long_question_is_named_but_not_followed():
    forecast = ahead(s.Choose({0: [str(n) for n in range(MOST_BRANCHES + 1)]}))
    assert (forecast.next_prompt.seat, forecast.branches) == (0, [])


def test_a_question_for_several_is_shown_as_the_viewer_would_get_it():
    assert ahead(s.Choose(either(1, 0))).next_prompt.seat == 0


@pytest.mark.parametrize("kind", [s.Secret, s.Moment])
def test_a_secret_question_or_a_new_turn_is_not_shown(kind):
    forecast = ahead(kind(either(1)))
    assert (forecast.events, forecast.next_prompt, forecast.branches) == (
        [s.Said("0:yes")],
        None,
        [],
    )


def test_an_offers_forecast_does_not_claim_to_lead_to_the_question_already_open():
    assert (
        foresee(start(s.Offer(either(1)), s.Choose(either(0))).state, 1, "no").next_prompt is None
    )


@pytest.mark.parametrize(
    ("step", "said", "certain"),
    [(s.Say("b"), ["a", "b"], True), (s.Roll(), ["a"], False), (s.Reply(either(1)), ["a"], False)],
)
def test_a_trial_runs_on_a_copy_apart_from_the_agenda(step, said, certain):
    run = Runner(GAME, start(s.Choose(either(0)), s.Say("later")).state, {})
    before = GAME.codec.copy(run.state)
    after, finished = trial(run, lambda trying: trying.then(s.Say("a"), step))
    assert (after.world.said, finished) == (said, certain)
    assert (run.state, run.records) == (before, [])


def test_a_forecast_goes_through_a_throw_by_its_classes():
    forecast = ahead(s.Throw(2))
    assert [(chance, said(way.events)) for chance, way in forecast.throws] == [
        (1 / 16, "hit hit beyond"),
        (6 / 16, "hit miss beyond"),
        (9 / 16, "miss miss beyond"),
    ]
    assert forecast.amount(s.Times("hit")) == Amount(low=0, high=2, chance=7 / 16, mean=0.5)
    assert forecast.amount(s.Times("beyond")) == Amount.exactly(1)
    assert forecast.amount(s.Times("never")) == Amount()


def test_throws_and_questions_follow_one_another():
    forecast = ahead(s.Throw(), s.Choose(either(1)), s.Throw())
    assert len(forecast.endings()) == 8
    assert said(forecast.endings()[0].events) == "0:yes hit 1:yes hit beyond"
    assert forecast.amount(s.Times("hit")) == Amount(0, 2, 7 / 16, 0.5)
    assert forecast.amount(s.Times("1:no")) == Amount(0, 1, chance=1, mean=1)


def test_a_forecast_is_the_same_if_it_goes_on_from_a_throw_and_runs_less(monkeypatch):
    runs, say = [], s.Say.run
    monkeypatch.setattr(s.Say, "run", lambda step, run: (runs.append(step.text), say(step, run)))

    def endings(kind):
        runs.clear()
        forecast = ahead(s.Say("far"), kind(2), s.Throw(), *(kind() for _ in range(9)))
        return forecast.impacts, [(end.events, end.after.world) for end in forecast.endings()]

    assert endings(s.Throw) == endings(s.ThrowAtOnce)
    assert runs.count("far") == 1


def test_only_so_many_ways_of_the_dice_are_followed():
    endings = ahead(*(s.Throw() for _ in range(20))).endings()
    assert len(endings) == MOST_WAYS
    assert not any("beyond" in said(ending.events) for ending in endings)


@pytest.mark.parametrize(
    ("kind", "answers"), [(s.Assumed, ["1:no"]), (s.SealedAssumed, ["1:no", "2:no"])]
)
def test_a_forecast_looks_past_a_question_with_an_assumed_answer(kind, answers):
    assert ahead(kind(either(1, 2))).after.world.said == ["0:yes", *answers, "beyond"]


def test_the_others_answers_to_a_sealed_question_are_assumed_too():
    state = start(s.SealedAssumed(either(0, 1)), s.Say("beyond")).state
    assert foresee(state, 0, "yes").after.world.said == ["0:yes", "1:no", "beyond"]
    state.agenda[-1].sealed[1] = "yes"
    assert foresee(state, 0, "yes").after.world.said == ["0:yes", "1:no", "beyond"]


def test_a_step_can_tell_that_the_dice_were_only_supposed():
    assert ahead(s.DrawUnlessSupposed()).unknown == Unknown(Learned.DRAW, UNSEEN)
    endings = ahead(s.Throw(), s.DrawUnlessSupposed()).endings()
    assert [ending.after.world.said[-1] for ending in endings] == ["beyond", "beyond"]


def test_a_question_may_have_its_forecasts_follow_dice_or_questions_but_not_both(monkeypatch):
    def endings(*steps):
        return [said(ending.events) for ending in ahead(*steps).endings()]

    monkeypatch.setattr(s.Choose, "mixes_forks", False)
    assert endings(s.Choose(either(1)), s.Throw()) == ["0:yes 1:yes", "0:yes 1:no"]
    assert endings(s.Throw(), s.Choose(either(1))) == ["0:yes hit", "0:yes miss"]


def test_a_forecast_is_harmful_if_any_ending_is(monkeypatch):
    assert not ahead(s.Throw()).harmful
    monkeypatch.setattr(s.Times, "harmful", property(lambda impact: impact.text == "hit"))
    assert ahead(s.Throw()).harmful
    assert not ahead().harmful
