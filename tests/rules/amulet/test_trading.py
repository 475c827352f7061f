"""Trades between players at one location."""

import pytest

from rules.amulet.model.events import Faced, Offered
from rules.amulet.model.refusals import BadDraft
from rules.amulet.model.terms import Gem, Letter, Phase, Place, Result, Wear
from rules.amulet.play.oath_prices import PayOath
from rules.amulet.play.trading import Consider, Trade, WithdrawOffer
from rules.core.engine.prompts import Answer
from rules.core.engine.refusals import BadAnswer, NotAsked, Stale
from tests.rules.amulet.given import position, rejected
from tests.rules.amulet.scenes import asked, everyone, gems, give_spell, result, team


def meeting(place=Place.FAIR, **table):
    """Seat 1 is there already."""
    game = team(**table)
    game.player(1).place = place
    return game


def trades(game, seat=0):
    offered = (c.key for prompt in game.prompts if prompt.seat == seat for c in prompt.choices)
    return [key for key in offered if key.startswith("trade")]


def haggling(game):
    return game.start().play(game.player(1).place, "trade:1")


@pytest.mark.rule("AM-172")
def test_coins_gems_spells_and_potions_change_hands_once_the_partner_agrees():
    game = meeting()
    give_spell(game)
    game.player().loose, game.player(1).potions = [Gem.GREEN], ["riches"]

    haggling(game).play("give:green,dart take:2,riches")
    assert (game.awaited, everyone(game, "coins")) == ((1,), [3, 3])
    game.play("accept", seat=1)

    assert (everyone(game, "coins"), gems(game, 0), gems(game, 1)) == ([5, 1], [], ["green"])
    assert everyone(game, "spells") == [[], ["dart"]]
    assert everyone(game, "potions") == [["riches"], []]
    assert (game.awaited, WithdrawOffer in asked(game)) == ((0,), False)


@pytest.mark.rule("AM-172")
def test_a_declined_offer_moves_nothing_and_the_turn_goes_on():
    game = haggling(meeting()).play("give:1 take:3").play("decline", seat=1)

    assert (everyone(game, "coins"), trades(game)) == ([3, 3], ["trade:1"])


@pytest.mark.rule("AM-172")
@pytest.mark.parametrize("seat", [0, 2])
def test_only_the_partner_can_accept(seat):
    game = haggling(meeting(players=3)).play("take:3")

    with rejected(NotAsked, BadAnswer.SOMEONE_ELSES, "AM-21"):
        game.game.apply(game.state, seat, Answer(game.prompt(1).id, "accept"))


@pytest.mark.parametrize("draft", ["give:1 take:3", "give:1"])
def test_an_offer_that_waits_for_its_answer_is_announced_and_may_be_withdrawn(draft):
    game = haggling(meeting(orders={1: {"gifts": "ask"}})).play(draft)
    question = game.prompt(1, Consider)

    assert len(game.events(Offered)) == 1
    game.play("withdraw", kind=WithdrawOffer)

    assert (everyone(game, "coins"), game.awaited, asked(game, 1)) == ([3, 3], (0,), [])
    with rejected(Stale, BadAnswer.ALREADY_ANSWERED):
        game.answer(1, question, "accept")


@pytest.mark.rule("AM-R67")
def test_a_gift_needs_nothing_in_return_and_its_gem_may_be_slotted():
    game = meeting()
    game.omen("a", 1)
    game.player().loose = [Gem.RED]

    haggling(game).play("give:red,1")

    assert (everyone(game, "coins"), everyone(game, "slotted")) == ([2, 4], [[], [1]])
    assert (game.real.lifted, game.awaited) == ([Letter.A], (0,))


@pytest.mark.rule("AM-R47")
def test_alchemy_copies_no_traded_gem():
    game = meeting(players=3, orders={2: {"alchemy": "always"}})
    game.player().loose, game.player(2).potions = [Gem.RED], ["alchemy"]

    haggling(game).play("give:red")

    assert (gems(game, 1), gems(game, 2), game.player(2).potions) == (["red"], [], ["alchemy"])


@pytest.mark.rule("AM-172", "AM-R67")
def test_a_trade_may_come_before_the_action_and_again_after_it():
    game = meeting(Place.MONASTERY)
    game.real.potions = ["consciousness"]

    haggling(game).play("take:2").play("accept", seat=1)
    game.play("consciousness", "trade:1", "give:consciousness")

    assert (everyone(game, "coins"), game.player(1).potions) == ([0, 1], ["consciousness"])


@pytest.mark.rule("AM-R67")
@pytest.mark.parametrize(
    ("place", "upgraded"), [(Place.LAIR, False), (Place.DUNGEON, False), (Place.DUNGEON, True)]
)
def test_a_spell_taken_before_a_fight_can_be_used_in_it(place, upgraded):
    game = meeting(place)
    game.real.upgraded = [place] * upgraded
    give_spell(game, seat=1)
    game.arm("club", "#")
    game.monster("imp")
    game.legend("wyrm", "X.X/...")

    haggling(game).play("take:dart")
    assert not game.events(Faced)
    game.play("accept", seat=1).attack("club")
    assert not trades(game)

    assert result(game.play("club@1,1,0 dart@3,1,0")) is Result.VICTORY


@pytest.mark.rule("AM-R67")
def test_a_spell_taken_at_the_castle_can_go_on_the_quest():
    game = meeting(Place.CASTLE)
    game.teach("martyr")
    give_spell(game, seat=1)
    game.arm("club", "#")
    game.quest("errand", "X.X/...")

    haggling(game).play("take:dart").play("accept", seat=1).play("club@1,1,0 dart@3,1,0")

    assert (game.real.quest, trades(game)) == (None, ["trade:1"])


@pytest.mark.rule("AM-172", "AM-R67")
def test_by_default_only_the_active_player_offers_after_moving_and_to_those_who_are_there():
    game = meeting(players=4)
    game.player().place = game.player(2).place = Place.VILLAGE
    game.player(3).place = Place.FAIR

    assert not trades(game.start())
    game.play("fair")

    assert (trades(game), trades(game, 1)) == (["trade:1", "trade:3"], [])
    game.refuses("trade:2", rule="AM-22", reason=BadAnswer.NOT_A_CHOICE)


@pytest.mark.rule("AM-R67")
def test_nobody_trades_with_a_player_who_is_in_a_fight():
    game = team()
    game.monster("imp")

    game.start().play("lair").play("lair", seat=1)

    assert (game.real.phase, trades(game, 1)) == (Phase.EVENING, [])


@pytest.mark.rule("AM-R67")
def test_there_is_no_trading_in_competitive_play():
    game = position()
    game.player(1).place, game.player().loose = Place.FAIR, [Gem.RED]

    assert not trades(game.start().play("fair"))
    assert game.play("pass").awaited == (1,)


@pytest.mark.rule("AM-173")
@pytest.mark.parametrize("side", ["give", "take"])
@pytest.mark.parametrize("thing", ["club", "red", "xp", "hp", "imp"])
def test_weapons_slotted_gems_xp_health_and_trophies_are_never_traded(side, thing):
    game = meeting()
    game.monster("imp", at=None)
    for seat, player in enumerate(game.real.players):
        game.arm("club", seat=seat, wear=Wear.READY)
        player.slotted, player.trophies, player.marks = [1], ["imp"], {"alms": 1}

    haggling(game).refuses(f"{side}:{thing}", rule="AM-173", reason=BadDraft.GOODS_NOT_HELD)


def test_a_bad_draft_is_refused_and_the_form_stays_open():
    game = meeting()
    give_spell(game)
    game.player().loose = [Gem.GREEN]
    haggling(game)

    for draft in (
        *("give:4", "take:4", "give:2,2", "give:2 give:2", "give:-1", "give:1.5", "give:²"),
        *("give:dart,dart", "give:green,green", "take:dart", "take:green", "give:" + "9" * 5000),
        *("give", "give:", "give:1,"),
    ):
        game.refuses(draft, rule="AM-173", reason=BadDraft.GOODS_NOT_HELD)
    for draft in ("lend:1", "3", ":"):
        game.refuses(draft, rule="AM-172", reason=BadDraft.UNREADABLE_TRADE)

    assert (asked(game), everyone(game, "coins")) == ([Trade], [3, 3])


@pytest.mark.parametrize("draft", ["", "give:0"])
def test_an_empty_draft_trades_nothing_and_asks_nobody(draft):
    game = haggling(meeting(orders={1: {"gifts": "ask"}})).play(draft)

    assert (everyone(game, "coins"), game.awaited, game.events(Offered)) == ([3, 3], (0,), [])


def test_the_forms_controls_build_a_draft_and_offer_only_what_is_left():
    game = meeting()
    game.player(1).potions = ["riches"]
    form, scene = haggling(game).prompt().question, game.game.position(game.view(0))

    def edits(draft):
        return {edit.key: edit.draft for row in form.rows(scene, 0, draft) for edit in row.edits}

    draft = edits(edits("")["give:2"])["take:riches"]
    assert {"give:2", "take:riches"}.isdisjoint(edits(draft))
    game.play(draft).play("accept", seat=1)

    assert (everyone(game, "coins"), game.player().potions) == ([1, 5], ["riches"])


def test_an_offered_gem_that_is_slotted_meanwhile_voids_the_offer():
    game = meeting(Place.VILLAGE, orders={0: {"gems": "ask"}})
    game.monster("imp", at=Place.VILLAGE)
    haggling(game).play("give:red take:1")

    placing = next(prompt for prompt in game.prompts if prompt.default == "red-1")
    game.answer(0, placing, "red-1")

    assert (gems(game, 0), gems(game, 1), everyone(game, "coins")) == (["red"], [], [3, 3])
    assert (game.awaited, asked(game, 1)) == ((0,), [])


ASKING = {"trades": "ask"}


def after_a_fight(grid="X.X/$$.", **table):
    game = meeting(Place.LAIR, **table)
    game.arm("club")
    game.monster("imp", grid)
    return game.start().play("lair").attack("club")


@pytest.mark.rule("AM-172", "AM-R67")
def test_a_fighter_who_asks_to_may_trade_the_fights_loot():
    game = after_a_fight(orders={0: ASKING}).play("club@1,1,0")
    assert (game.awaited, game.keys()) == ((0,), ["pass", "trade:1"])

    game.play("trade:1", "give:5", "pass")

    assert (everyone(game, "coins"), game.mover) == ([0, 8], 1)


@pytest.mark.rule("AM-R67")
@pytest.mark.parametrize(("orders", "awaited"), [(None, {0, 1}), ({0: ASKING}, {0})])
def test_a_teammate_cannot_leave_a_fighter_who_asks_to_trade(orders, awaited):
    assert set(after_a_fight(orders=orders).awaited) == awaited


@pytest.mark.rule("AM-171", "AM-172")
def test_a_gift_after_the_action_can_pay_for_an_oath():
    game = meeting(Place.MONASTERY, orders={1: ASKING})
    game.real.potions = []
    game.oath("alms", place="monastery", price={"coins": 5})
    game.start().play("monastery").play("pass", seat=1).play("pass", "done")

    game.play("trade:0", "give:3", "pass", seat=1)

    assert asked(game) == [PayOath]


@pytest.mark.rule("AM-R67")
@pytest.mark.parametrize(("orders", "grid"), [(None, "X.X/$$."), ({0: ASKING}, "X.X/222")])
def test_nothing_waits_after_a_fight_by_default_or_after_a_knockout(orders, grid):
    assert after_a_fight(grid, orders=orders).play("club@1,1,0").awaited == (1,)


@pytest.mark.rule("AM-172", "AM-R67")
def test_a_player_who_asks_to_may_offer_a_visitor_trades_before_and_after_the_action():
    game = meeting(Place.MONASTERY, orders={1: ASKING})
    game.real.potions = ["consciousness"]

    game.start().play("monastery").play("trade:0", "give:2", "pass", seat=1)
    game.play("consciousness", "done").play("trade:0", "take:consciousness", seat=1).play("accept")

    assert everyone(game, "potions") == [[], ["consciousness"]]


@pytest.mark.rule("AM-R67")
def test_a_fight_that_ends_during_another_trade_has_its_own_trades_after_that_one():
    game = team(players=4, orders={0: ASKING})
    game.player(2).place, game.player(3).place = Place.LAIR, Place.FAIR
    game.monster("imp")
    game.start().play("lair").attack().play("fair", "trade:3", "take:1", seat=1)

    game.play("").play("accept", seat=3).play("trade:2", "give:3")

    assert everyone(game, "coins") == [0, 4, 6, 2]
