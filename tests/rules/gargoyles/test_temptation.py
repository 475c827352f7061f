from functools import partial

import pytest

from rules.gargoyles.model import events as ev
from tests.rules.gargoyles.given import DAWN, asking
from tests.rules.gargoyles.given import given as given_any

given = partial(given_any, scenario="temptation")
HEROES = "ann:D4 bob:A1"
FREED = "enslaved:gone grimorum:gone"
CIRCLE = "ann:D4:10 bob:F4:9 cat:A12:10 demona:E4"
"""Ann and Bob are beside Demona, who attacks the sturdier Ann. Cat is far away."""


@pytest.mark.rule("GA-89", "GA-98", "GA-R47")
def test_the_book_then_the_rescue_then_demona_win_the_game():
    game = given("ann:D4 dan:D5 demona:E4:2 enslaved:E5", dice="H- *- *- *- HH")
    game.play("attack:demona:d4", "take:grimorum:d4")
    game.play("attack:enslaved:d4", "grimorum:mark")
    game.play(*["attack:enslaved:d5", "grimorum:mark"] * 2)
    assert (game.at("enslaved"), game.at("grimorum"), game.ending) == (None, None, None)
    assert game.play("attack:demona:d5").ending == ("victory", ["ann", "dan"])


@pytest.mark.rule("GA-91", "GA-96", "GA-R4")
@pytest.mark.parametrize(("dice", "book"), [("H-", "E4"), ("*-", "demona"), ("--", "demona")])
def test_a_hit_drops_the_book_but_does_not_hurt_her(dice, book):
    game = given(f"{HEROES} demona:E4", dice=dice).play("attack:demona:d4")
    assert (game.at("grimorum"), game.life("demona")) == (book, 10)


@pytest.mark.rule("GA-96")
@pytest.mark.parametrize(("others", "life"), [("", 10), (FREED, 8)])
def test_not_even_a_blast_hurts_her_until_the_enslaved_is_free(others, life):
    game = given(f"{HEROES} demona:E4 {others}", hands={"ann": "sweep"}).play("play:sweep")
    assert game.life("demona") == life


@pytest.mark.rule("GA-92")
@pytest.mark.parametrize(("holder", "cards"), [("ann", 4), ("bob", 3)])
def test_the_books_holder_recovers_to_four(holder, cards):
    game = given(f"{HEROES} grimorum:{holder}", decks={"ann": "rest " * 6}).play("end")
    assert len(game.player("ann").hand) == cards


@pytest.mark.rule("GA-93", "GA-R37")
def test_demona_goes_to_her_square_and_attacks_the_nearest_hero():
    game = given("ann:C5 bob:H5:3", villains="blink").play("end")
    assert (game.at("demona"), game.attacks) == ("F5", ["demona>bob"])


@pytest.mark.rule("GA-97", "GA-R3", "GA-R48")
@pytest.mark.parametrize(
    ("book", "dice", "tokens"),
    [("ann", "**", 1), ("bob", "**", 1), ("ann", "HH", 0), ("demona", "**", 0), ("A2", "**", 0)],
)
def test_a_special_face_adds_one_token_while_any_hero_has_the_book(book, dice, tokens):
    game = given(f"{HEROES} enslaved:E4 grimorum:{book}", dice=dice).play("attack:enslaved:d4")
    assert game.figure("enslaved").marks == tokens


@pytest.mark.rule("GA-R3")
def test_the_option_adds_the_token_without_a_special_face():
    game = given(f"{HEROES} enslaved:E4 grimorum:bob", gains_need_special=False)
    assert game.play("attack:enslaved:d4").figure("enslaved").marks == 1


@pytest.mark.rule("GA-R48")
@pytest.mark.parametrize(("held", "marks"), [(8, 2), (9, 1)])
def test_its_tokens_come_from_the_ten_and_outlast_day(held, marks):
    pieces = f"{HEROES} enslaved:E4:token grimorum:ann"
    game = given(pieces, tokens={"bob": held}, night=DAWN, dice="**")
    assert game.play("attack:enslaved:d4", "end").figure("enslaved").marks == marks


@pytest.mark.rule("GA-98")
def test_the_third_token_frees_it_before_it_can_be_pushed():
    pieces = f"{HEROES} enslaved:E4:token:token grimorum:bob"
    game = given(pieces, hands={"ann": "shove"}, dice="**")
    game.play("shove:enslaved:d4", "grimorum:mark", "shove:push")
    assert (game.at("enslaved"), game.at("grimorum"), game.asked) == (None, None, ("Act", "ann"))


@pytest.mark.rule("GA-99", "GA-R37")
def test_the_enslaved_hunts_the_hero_nearest_to_demona():
    game = given("ann:A4 bob:H4 enslaved:D4", villains="thrall").play("end")
    assert game.attacks == ["enslaved>bob"]


@pytest.mark.rule("GA-R49", "GA-59")
@pytest.mark.parametrize(
    ("others", "square"),
    [
        ("ann:D2 bob:G7 demona:G8", "C3"),
        ("ann:D2 bob:L12 demona:K11 biker-1:K12 biker-2:L11", "C3"),
        ("ann:A2 bob:G7 demona:G8", "A1"),
    ],
)
def test_another_hero_on_its_way_stops_it_and_is_attacked(others, square):
    orders = asking("ties", "ann")
    game = given(f"{others} enslaved:A1", villains="thrall", orders=orders).play("end")
    if game.asked[0] == "WhichRoute":
        assert "d4" not in game.choices()
        game.play(square.lower())
    assert (game.at("enslaved"), game.attacks) == (square, ["enslaved>ann"])


@pytest.mark.rule("GA-R49")
def test_beside_two_heroes_it_attacks_the_one_it_was_after():
    game = given("ann:C4 bob:E4:3 enslaved:D4", villains="thrall").play("end")
    assert game.attacks == ["enslaved>bob"]


@pytest.mark.rule("GA-100", "GA-101", "GA-R10")
def test_a_spell_stays_out_and_is_the_enslaved_then_demona():
    game = given(f"{HEROES} enslaved:C4 demona:G4", villains="spell").play("end")
    assert game.attacks == ["enslaved>ann", "demona>ann"]
    assert (game.world.spells, game.world.villain_side.discards, game.at("demona")) == (
        ["spell"],
        [],
        "G4",
    )


@pytest.mark.parametrize(
    ("cast", "lives"),
    [
        pytest.param(0, (9, 9, 10), marks=pytest.mark.rule("GA-101")),
        pytest.param(1, (7, 9, 10), marks=pytest.mark.rule("GA-100", "GA-102")),
        pytest.param(2, (8, 8, 9), marks=pytest.mark.rule("GA-103", "GA-R51")),
        pytest.param(3, (7, 7, 10), marks=pytest.mark.rule("GA-104", "GA-R51")),
    ],
)
@pytest.mark.parametrize(("dice", "need_special"), [("H*", True), ("H-", False)])
def test_each_spell_has_its_own_bonus(cast, lives, dice, need_special):
    game = given(CIRCLE, villains="spell", spells=cast, dice=dice, gains_need_special=need_special)
    assert game.play("end").life("ann", "bob", "cat") == lives


@pytest.mark.rule("GA-R3")
@pytest.mark.parametrize("cast", [1, 2, 3])
def test_by_default_a_bonus_needs_a_special_face(cast):
    game = given(CIRCLE, villains="spell", spells=cast, dice="H-").play("end")
    assert game.life("ann", "bob", "cat") == (9, 9, 10)


@pytest.mark.rule("GA-R51")
def test_with_nobody_in_range_there_is_no_bonus():
    game = given(HEROES, villains="spell", spells=2, gains_need_special=False).play("end")
    assert game.life("ann", "bob") == (10, 10)


@pytest.mark.rule("GA-R9")
def test_a_bystander_hurt_by_a_spell_drops_the_book():
    game = given(f"{CIRCLE} grimorum:cat", villains="spell", spells=2, dice="*").play("end")
    assert game.at("grimorum") == "A12"


@pytest.mark.rule("GA-36")
def test_a_spell_can_fell_a_bystander():
    game = given(f"{CIRCLE} cat:A12:1", villains="spell", spells=2, dice="*H").play("end")
    assert (game.ending, game.life("ann")) == (("hero-fell", []), 9)


@pytest.mark.rule("GA-105", "GA-R52")
def test_the_fourth_spell_returns_the_spells_and_nothing_else():
    game = given(HEROES, villains="spell", spells=3, villain_discards="calm").play("end")
    assert (game.state.world.villain_side.deck.cards, game.world.spells) == (["spell"] * 4, [])
    assert [event.number for event in game.play("end").events(ev.SpellCast)] == [4, 1]


@pytest.mark.rule("GA-R52")
def test_spells_stay_out_through_day():
    assert given(HEROES, spells=2, night=DAWN).play("end").world.spells == ["spell"] * 2


@pytest.mark.rule("GA-R52")
def test_after_the_rescue_a_spell_is_only_demonas_attack():
    game = given(f"{HEROES} demona:E4 {FREED}", villains="spell").play("end")
    assert game.attacks == ["demona>ann"]


@pytest.mark.rule("GA-106", "GA-107", "GA-R50")
@pytest.mark.parametrize(
    ("book", "after"), [("grimorum:bob", "demona"), ("grimorum:A7", "demona"), (FREED, None)]
)
def test_at_day_demona_takes_the_book_from_anywhere_and_heals(book, after):
    game = given(f"{HEROES} demona:L1:2 {book}", night=DAWN).play("end")
    assert (game.at("grimorum"), game.life("demona")) == (after, 7)


@pytest.mark.rule("GA-R48")
def test_the_last_token_goes_to_the_enslaved_before_the_attackers_own_skill():
    pieces = "cat:D6 ann:A1 enslaved:E6:token:token grimorum:cat"
    game = given(pieces, tokens={"ann": 7}, dice="**").play("attack:enslaved:d6")
    assert (game.at("enslaved"), game.player("cat").tokens) == (None, 0)
