"""A villain card that deals damage with no attack."""

import pytest

from rules.core.packs.faults import PackError
from rules.gargoyles.model.terms import Ending
from rules.gargoyles.play.danger import threatened
from tests.rules.gargoyles.given import given
from tests.rules.gargoyles.small_pack import altered
from tests.rules.gargoyles.test_words import short


def with_calm(fields):
    """The card that villains play unless a test says otherwise now deals damage."""
    return altered("do = [] }", f'do = [{{ deed = "damage", {fields} }}] }}')


BOMB = with_calm('figure = "xanatos", count = 2')
NEAR = with_calm('figure = "xanatos", range = 2')


@pytest.mark.rule("GA-R63")
def test_every_hero_takes_it_with_no_roll_and_no_reaction():
    game = given("ann:D4:5 bob:A1:6 xanatos:E4", game=BOMB, hands={"ann": "guard"}).play("end")
    assert (game.life("ann"), game.life("bob"), game.rolls) == (3, 4, [])
    assert short(game)[-1].endswith("Calm: Xanatos blasted Ann and Blue's Bob for 2 each.")


@pytest.mark.rule("GA-R63")
def test_with_a_range_it_spares_those_further_off():
    game = given("ann:D4:5 bob:C4:5 xanatos:F4", game=NEAR).play("end")
    assert (game.life("ann"), game.life("bob")) == (4, 5)
    assert NEAR.words.cards["calm"].brief == "Xanatos deals 1 damage to every hero within 2."


@pytest.mark.rule("GA-R63")
def test_a_hero_whom_it_hurts_drops_their_item():
    pieces = "ann:D4 bob:A1 demona:F4 grimorum:ann"
    game = given(pieces, scenario="temptation", game=with_calm('figure = "demona"')).play("end")
    assert game.at("grimorum") == "D4"


def test_it_threatens_the_squares_around_where_its_card_has_put_the_villain():
    lines = '{ deed = "villain", figure = "demona", to = "A12" }, '
    lines += '{ deed = "damage", figure = "demona", range = 1 }'
    game = given("ann:D4 bob:A1 xanatos:gone", game=altered("do = [] }", f"do = [{lines}] }}"))
    marked = threatened(game.game.position(game.view()))
    assert {square.name for square in marked} == {"A11", "B11", "A12", "B12"}


def test_two_lines_of_it_are_told_apart():
    twice = with_calm('figure = "xanatos", range = 1 }, { deed = "damage", figure = "xanatos"')
    game = given("ann:D4 bob:A1 xanatos:E4", game=twice).play("end")
    assert short(game)[-1].endswith("blasted Ann for 1 and blasted Ann and Blue's Bob for 1 each.")


def test_a_defeated_villain_deals_none():
    game = given("ann:D4:5 bob:A1 xanatos:gone", game=BOMB).play("end")
    assert game.life("ann") == 5
    assert "as Xanatos is defeated" in " ".join(short(game))


def test_it_can_lose_the_heroes_the_game():
    game = given("ann:D4:2 bob:A1 xanatos:E4", game=BOMB).play("end")
    assert game.world.ending is Ending.HERO_FELL


def test_it_cannot_come_from_a_kind_with_several_figures():
    text = 'deed = "villain", figure = "xanatos", move = 3, strength = 3'
    with pytest.raises(PackError, match="there are several 'robot'"):
        altered(text, 'deed = "damage", figure = "robot"')
