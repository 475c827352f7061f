from rules.core.engine.events import ROUTINE, Cause
from rules.core.engine.steps import Horizon
from tests.rules.core import stage as s
from tests.rules.core.stage import GAME, answer, either, start


def causes(transition):
    return {r.event.text: r.cause for r in transition.records if isinstance(r.event, s.Said)}


def test_a_cause_holds_inside_its_block_and_for_the_steps_pushed_there():
    assert causes(start(s.Because("curse"))) == {
        "outside": ROUTINE,
        "pushed": Cause(None, "curse", "imp"),
    }


def test_an_answer_adds_its_seat_to_the_cause_that_a_saved_question_kept():
    saved = GAME.codec.dump(start(s.Because("curse"), s.Say("later")).state)
    result = answer(GAME.codec.load(saved), 1, "yes")
    assert causes(result) == {"1:yes": Cause(1, "curse", "imp"), "later": ROUTINE}
    assert GAME.codec.load_records(GAME.codec.dump(result.records)) == result.records


def test_what_follows_a_horizon_is_nobodys_doing(monkeypatch):
    def end_the_turn(self, run, seat, choice):
        run.then(s.Say("before"))
        Horizon().run(run)
        run.then(s.Say("after"))

    monkeypatch.setattr(s.Choose, "answer", end_the_turn)
    result = answer(start(s.Choose(either(0))).state, 0, "yes")
    assert causes(result) == {"before": Cause(0), "after": ROUTINE}


def test_rules_report_what_they_use():
    assert start(s.Because("curse")).used == {"curse"}
