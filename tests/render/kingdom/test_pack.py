"""Everything in the pack can be drawn in full."""

import math
from typing import get_args

import pytest
from msgspec.structs import fields, replace

from render.kingdom.cards import hand
from render.kingdom.cards.gist import Gist, gists
from render.kingdom.cards.rooms import TEXT_WIDTH, card_room, figure, gist_lines, name_lines
from render.kingdom.cards.signs import card_art
from render.kingdom.theme import decor_of
from render.kit.colours import INK
from render.kit.icons import DEFAULT, icon, known_icons
from render.kit.text import BOLD, PLAIN, TIGHTEST, shortened, two_lines
from rules.core.engine.steps import Position
from rules.kingdom.model import effects, powers
from rules.kingdom.model.content import DungeonCard
from rules.kingdom.model.terms import Kind, Trigger, Who
from rules.kingdom.model.world import Placed
from rules.kingdom.text.cards import action_text, hero_text
from tests.render.kingdom.given import GAME, PACK, card_tiles, midgame


def shown(lines, style, width):
    return " ".join(shortened(line, style, width) for line in lines)


def words(lines):
    return " ".join(part for line in lines for part in line if part).lower()


@pytest.fixture(scope="module")
def position():
    return Position(midgame().world, PACK)


def test_every_icon_exists():
    wanted = {entry.icon for entry in (*PACK.entries.values(), *PACK.dungeons.values())}
    wanted |= {decor_of(dungeon).lamp for dungeon in PACK.dungeons}
    assert wanted - known_icons().keys() == set()


def test_an_unknown_icon_is_drawn_as_the_default():
    assert icon("no-such-icon", 40, INK) == icon(DEFAULT, 40, INK) != icon("tower", 40, INK)


@pytest.mark.parametrize("key", PACK.cards)
def test_a_dungeon_card_shows_its_whole_name_and_amounts(key, position):
    card = PACK.cards[key]
    told = gists(position, card)
    assert shown(name_lines(card), BOLD, round(TEXT_WIDTH / TIGHTEST)) == card.name
    assert words(gist_lines(told)) == " ".join(f"{when}: {what}" for when, what in told).lower()
    assert bool(told) == bool(card.stop or card.tumbles or card.abilities or card.powers)
    assert card_room(card, told, 0, stop=True) != card_room(card, told, 0, stop=False)
    terms = GAME.words.reference().terms
    for when, _ in told:
        assert {*when.split(" or ")} <= terms.keys()


@pytest.mark.parametrize("columns", [2, 3])
def test_every_action_card_shows_its_whole_name_and_text(columns):
    width = hand.card_width(columns)
    room = width - 2 * hand.PADDING
    for card in PACK.actions.values():
        assert shown(two_lines(card.name, hand.NAME, room), hand.NAME, room) == card.name
        assert shown(hand.card_lines(card, width), PLAIN, room) == action_text(card)


def test_no_two_action_cards_look_alike():
    hero = next(iter(PACK.heroes.values()))
    hands = (hand.draw_hand(decor_of(""), 0, hero, [card]) for card in PACK.actions.values())
    assert len({hash(picture.tobytes()) for picture in hands}) == len(PACK.actions)


def test_every_hero_shows_its_whole_name_and_ability():
    pictures = set()
    for hero in PACK.heroes.values():
        assert shortened(hero.name, PLAIN, TEXT_WIDTH - 6) == hero.name
        assert " ".join(hand.hero_lines(hero)) == hero_text(hero)
        pictures |= {
            figure(0, hero).tobytes(),
            hand.draw_hand(decor_of(""), 0, hero, []).tobytes(),
        }
    assert len(pictures) == 2 * len(PACK.heroes)


def test_every_dungeon_has_a_decor_of_its_own():
    assert len({decor_of(dungeon) for dungeon in PACK.dungeons}) == len(PACK.dungeons)


def invented(*abilities, value=0):
    return DungeonCard(
        name="Test", source="designed", kind=Kind.TRAP, value=value, abilities=abilities
    )


def test_even_the_widest_value_is_shown_in_full():
    assert len({card_room(invented(value=v), (), 0, stop=False).tobytes() for v in (-98, -99)}) == 2


def test_triggers_come_from_the_effects(position):
    card = invented(
        effects.Ability((Trigger.PASS, Trigger.ADJACENT), (effects.LoseCoins(2),)),
        effects.Ability((Trigger.LAND,), (effects.Wound(3, who=Who.RIVALS),)),
        effects.Ability((Trigger.DAY_END,), (effects.Heal(1),)),
    )
    assert gists(position, card) == (
        Gist("pass or beside", "lose 2 coins"),
        Gist("land", "rivals get 3 wounds"),
        Gist("daily", "heal 1 wound"),
    )


@pytest.mark.parametrize("key", ["gold-coins", "tin-coins"])
def test_a_card_of_coins_shows_a_round_coin_and_has_one_signed_number(key, position):
    card = PACK.cards[key]
    art = card_art(card, 100, INK)
    rim = [(85 + 36 * math.cos(turn), 60 + 36 * math.sin(turn)) for turn in range(7)]
    assert {art.getpixel(at)[:3] for at in rim} == {INK}
    assert "+" not in words(gists(position, card))


def test_the_violin_says_that_it_scores_at_the_end(position):
    told = gists(position, PACK.cards["worlds-smallest-violin"])
    assert gist_lines(told) == [("If yours:", "at end,"), ("", "+3 per higher scorer")]


def test_a_cards_occasion_is_not_broken_across_lines():
    assert gist_lines([Gist("pass or land", "1 wound")]) == [("Pass or land:", ""), ("", "1 wound")]


def test_a_wound_per_family_shows_what_it_would_be_now():
    state = midgame()
    for tile in card_tiles(state)[:3]:
        state.world.ring[tile] = Placed("bloop", tile)
    card = invented(effects.Ability((Trigger.LAND,), (effects.Wound(2, "bloop"),)))
    assert gists(Position(state.world, PACK), card) == (Gist("land", "6 wounds"),)


def test_amounts_give_way_whole_when_there_is_no_room():
    busy = Gist("pass", "−2 coins, −2 coins, −2 coins"), Gist("land", "heal 1")
    assert gist_lines(busy) == [("Pass:", "…"), ("Land:", "heal 1")]
    assert gist_lines([busy[1]] * 3) == [("Land:", "heal 1"), ("", "…")]


def test_every_kind_of_power_has_words_of_its_own_that_fit(position):
    values = {"kind": Kind.TRAP, "family": "bloop"}
    told = set()
    for kind in get_args(powers.AnyPower):
        power = kind(*(values.get(field.name, 2) for field in fields(kind)))
        (keep,) = gists(position, replace(invented(), powers=(power,)))
        assert words(gist_lines([keep])) == f"if yours: {keep.what}".lower()
        told.add(keep.what)
    assert len(told) == len(get_args(powers.AnyPower))
