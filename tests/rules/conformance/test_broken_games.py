"""The checks can fail: each fault, put into the toy game or the core, is caught by name."""

import pytest
from msgspec.structs import replace

from rules.core.computer import playout, search
from rules.core.engine import base
from rules.core.engine.choices import Pick
from rules.core.engine.dice import LikeDice
from rules.core.engine.questions import ListQuestion
from rules.core.engine.runner import Runner
from rules.core.engine.state import State, Transition
from rules.core.forecast.forecasts import Amount
from rules.core.forecast.planning import Better, Planning
from rules.core.text.words import Label
from tests.rules.conformance.matches import Table, ask_me
from tests.rules.conformance.suite import check_table
from tests.toy import play
from tests.toy.game import Toy
from tests.toy.model import Drew, Gold, Voted
from tests.toy.play import PackChest, gain
from tests.toy.text import ToyWords

PACK = Toy.builtin().pack
EVERY_MOVE = 100


def conform(game):
    for seed in range(6):
        for orders in ({}, ask_me(game, 3)):
            check_table(Table(game, 3, {"length": "short"}, orders), seed, EVERY_MOVE)


class PlaysInPlace(Toy):
    def apply(self, state, seat, answer, orders=None):
        run = Runner(self, state, orders or {})
        run.play(seat, answer)
        return Transition(run.state, run.records, run.frames)


class IgnoresOrders(Toy):
    def apply(self, state, seat, answer, orders=None):
        return super().apply(state, seat, answer, ask_me(self, 3))


class IgnoresAskMe(Toy):
    def apply(self, state, seat, answer, orders=None):
        return super().apply(state, seat, answer)


class TakesAnyonesAnswer(Toy):
    def apply(self, state, seat, answer, orders=None):
        asked = [prompt.seat for prompt in self.prompts(state) if prompt.id == answer.prompt]
        return super().apply(
            state, seat if seat in asked or not asked else asked[0], answer, orders
        )


class OffersWhatItRefuses(Toy):
    def prompts(self, state):
        prompts = super().prompts(state)
        return [replace(p, default="top") if not p.choices else p for p in prompts]


class RenumbersOffers(Toy):
    def apply(self, state, seat, answer, orders=None):
        result = super().apply(state, seat, answer, orders)
        for ask in result.state.asides:
            result.state.serial = ask.serial = result.state.serial + 1
        return result


class ReusesIds(Toy):
    def apply(self, state, seat, answer, orders=None):
        return super().apply(replace(state, serial=0), seat, answer, orders)


class ScoresEarly(Toy):
    def outcome(self, state):
        return self.result(state.world)


class ShowsTheTopCard(Toy):
    def view(self, state, seat):
        view = super().view(state, seat)
        view.unseen["top"] = state.world.deck.cards[-1:]
        return view


class ShowsTheChance(Toy):
    def view(self, state, seat):
        view = super().view(state, seat)
        view.masked.chance = state.chance
        return view


class GuessesBadly(Toy):
    def guess(self, view, seed):
        state = super().guess(view, seed)
        state.world.leader += 1
        return state


class ForecastsTooLittleGold(Toy):
    def forecasts(self, view, prompt, keys):
        forecasts = super().forecasts(view, prompt, keys)
        for forecast in forecasts:
            forecast.events = [
                replace(e, gold=0) if hasattr(e, "gold") else e for e in forecast.events
            ]
        return forecasts


class ForecastsWrongOdds(Toy):
    def forecasts(self, view, prompt, keys):
        forecasts = super().forecasts(view, prompt, keys)
        for forecast in forecasts:
            forecast.unknown = forecast.unknown and replace(forecast.unknown, odds={"joker": 1.0})
        return forecasts


class ForecastsTooHighARange(Toy):
    def forecasts(self, view, prompt, keys):
        forecasts = super().forecasts(view, prompt, keys)
        return [replace(each, impacts={Gold(): Amount.exactly(9)}) for each in forecasts]


class SwapsBranches(Toy):
    def forecasts(self, view, prompt, keys):
        forecasts = super().forecasts(view, prompt, keys)
        for forecast in forecasts:
            choices = [choice for choice, _ in forecast.branches]
            ends = [end for _, end in reversed(forecast.branches)]
            forecast.branches = list(zip(choices, ends, strict=True))
        return forecasts


class RestoresOldIds(Toy):
    def restore(self, earlier, present, seed=None):
        return self.codec.copy(earlier)


class RewindsHandsToo(Toy):
    def restore(self, earlier, present, seed=None):
        return self.guess(self.view(super().restore(earlier, present, seed), None), 0)


class ToyPlanning(Planning):
    def __init__(self, gold=Better.MORE):
        self.gold = gold

    def early_step(self, view, seat):
        return play.Work(seat)

    def answers(self, position, prompt):
        return isinstance(prompt.question, play.Work)

    def better(self, position, seat, impact):
        return self.gold


class LeavesAnImpactUnjudged(Toy):
    planning = ToyPlanning(gold=None)


class OpensWithAnIllegalChoice(Toy):
    planning = ToyPlanning()
    planning.opening = lambda *_: Pick("first")


class SupposesAGuessedHand(Toy):
    planning = ToyPlanning()

    def suppose(self, view):
        if supposed := super().suppose(view):
            state = self.guess(supposed[0], 0)
            for hand in state.world.hands:
                hand.seen_by.append(view.seat)
            return self.view(state, view.seat), supposed[1]
        return None


class TalliesOnlyGold(Toy):
    def tallies(self, view):
        return [view.world.gold] * len(view.world.hands)


@pytest.mark.parametrize(
    ("broken", "complaint"),
    [
        (PlaysInPlace, "apply changed its input"),
        (IgnoresOrders, "play waited despite a standing order"),
        (IgnoresAskMe, "wants to be asked"),
        (TakesAnyonesAnswer, "the wrong seat was not refused|a double press was not refused"),
        (OffersWhatItRefuses, "an offered choice was refused"),
        (RenumbersOffers, "another seat's move changed a question's id"),
        (ReusesIds, "an id came back"),
        (ScoresEarly, "an outcome came before the end"),
        (ShowsTheTopCard, "tells a secret"),
        (ShowsTheChance, "tells a secret"),
        (GuessesBadly, "a guess disagrees with its view"),
        (ForecastsTooLittleGold, "a forecast was wrong"),
        (ForecastsWrongOdds, "the odds ruled it out"),
        (ForecastsTooHighARange, "a wrong amount"),
        (SwapsBranches, "a forecast was wrong"),
        (RestoresOldIds, "going back revived an id"),
        (RewindsHandsToo, "going back led somewhere else"),
        (SupposesAGuessedHand, "an early choice shows hidden cards"),
        (LeavesAnImpactUnjudged, "an impact has no direction"),
        (OpensWithAnIllegalChoice, "a plan would give an illegal answer"),
        (TalliesOnlyGold, "the last tallies are not the scores"),
    ],
)
def test_a_broken_game_is_caught(broken, complaint):
    seams_everywhere = replace(PACK.vault, seams=tuple(PACK.vault.squares))
    with pytest.raises(AssertionError, match=complaint):
        conform(broken(replace(PACK, vault=seams_everywhere)))


def deal_face_up(run, seat):
    run.emit(Drew(seat, run.draw(run.world.deck, run.world.hands[seat])))


def show_the_hand_after_a_roll(self, run, answers):
    run.roll(("0", "1"))
    run.emit(Voted(tuple(run.world.hands[0].cards)))


def pause_only_for_a_shield(self, run):
    if "shield" in run.world.hands[ally := run.world.seats_from(self.target)[1]].cards:
        run.then(play.Parry(ally))


def lose_the_shield(self, run, seat, choice):
    if choice != play.PASS:
        run.world.hands[seat].cards.remove(choice.name)


def roll_behind_the_cores_back(self, run, seat, choice):
    gain(run, run.chance.below(6))


def spell_out_the_deck(self, position, seat):
    return [Pick("cheer"), Pick("".join(card[0] for card in position.world.deck.cards))]


def refuse_at_a_price(self, position, seat, key):
    if key != "cheer":
        position.world.gold -= 1
    return ListQuestion.read(self, position, seat, key)


def miss_a_class(self):
    return [(("1",), 1)]


def record_a_list(self, run, answers):
    run.emit(Voted([choice.name for choice in answers.values()]))


@pytest.mark.parametrize(
    ("owner", "name", "fault", "complaint"),
    [
        (play, "deal", deal_face_up, "a move tells a secret"),
        (play.Vote, "settle", show_the_hand_after_a_roll, "a move tells a secret"),
        (play.GuardTurn, "run", pause_only_for_a_shield, "a move tells a secret"),
        (play.Parry, "secret", False, "a move tells a secret"),
        (play.Cheer, "answer", roll_behind_the_cores_back, "a move tells a secret"),
        (play.Cheer, "choices", spell_out_the_deck, "a question tells a secret"),
        (play.Parry, "answer", lose_the_shield, "components are not conserved"),
        (play.Cheer, "choices", lambda *_: [Pick("a"), Pick("a")], "two choices share a key"),
        (play.Cheer, "choices", lambda *_: [Pick("a" * 65)], "a key is too long"),
        (play.Cheer, "read", lambda *_: Pick("cheer"), "a wrong key was not refused"),
        (play.Cheer, "read", refuse_at_a_price, "a refused answer changed the state"),
        (play.Vote, "settle", record_a_list, "saving changed the records"),
        (LikeDice, "classes", miss_a_class, "a wrong amount"),
        (ToyWords, "forecast", lambda *_: "73% to win.", "odds from elsewhere"),
        (ToyWords, "forecast", lambda *_: "+9 gold.", "comes from elsewhere"),
        (play.Cheer, "answer", lambda _, run, *__: run.use("horn"), "not usable"),
        (PackChest, "rows", lambda *_: [], "no usable control"),
        (ToyWords, "label", lambda *_: Label("Go"), "two choices share a label"),
        (ToyWords, "headline", lambda *_: "", "blank text"),
        (playout, "MOST_DECISIONS", 3, "the game never ended"),
        (search, "choose", lambda *_: "resign", "the stand-in was refused"),
        (base, "mask", lambda *_: {}, "tells a secret"),
        (State, "sealed_questions", lambda _: [], "a (view|move) tells a secret"),
    ],
)
def test_a_broken_step_is_caught(monkeypatch, owner, name, fault, complaint):
    monkeypatch.setattr(owner, name, fault)
    with pytest.raises(AssertionError, match=complaint):
        conform(Toy(PACK))
