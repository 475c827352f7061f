"""Everything in the pack can be drawn in full."""

from typing import get_args

import pytest
from msgspec.structs import fields, replace

from render.kingdom.cards import hand
from render.kingdom.cards.rooms import card_room, hero_room
from render.kingdom.cards.shorthand import Part, Segment, segments, shorthand
from render.kingdom.cards.signs import coin, cure, wound
from render.kingdom.theme import SIGN_WIDTH, TEXT_WIDTH, TITLE, decor_of
from render.kit.colours import INK
from render.kit.icons import DEFAULT, icon, known_icons
from render.kit.text import BOLD, PLAIN, shortened, two_lines
from rules.core.engine.steps import Position
from rules.kingdom.model import effects, powers
from rules.kingdom.model.content import DungeonCard
from rules.kingdom.model.terms import Kind, Trigger, Who
from rules.kingdom.model.world import Placed
from rules.kingdom.text.cards import action_text, hero_text
from tests.render.kingdom.given import PACK, card_tiles, midgame


def shown(lines, style, width):
    return " ".join(shortened(line, style, width) for line in lines)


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
    triggers = segments(position, card, stop=card.stop)
    assert shown(two_lines(card.name, BOLD, TEXT_WIDTH), BOLD, TEXT_WIDTH) == card.name
    hinted = tuple(Segment("", c.parts) if c.when == "KEEP" else c for c in triggers)
    whole = [shorthand(told, 10 * TEXT_WIDTH) for told in (triggers, hinted)]
    assert shorthand(triggers, TEXT_WIDTH) in whole
    assert bool(triggers) == bool(card.stop or card.tumbles or card.abilities or card.powers)
    assert card_room(card, triggers, 0) != card_room(card, None, 0)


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
        assert shortened(hero.name, PLAIN, TEXT_WIDTH - 4) == hero.name
        assert " ".join(hand.hero_lines(hero)) == hero_text(hero)
        pictures |= {
            hero_room(0, hero).tobytes(),
            hand.draw_hand(decor_of(""), 0, hero, []).tobytes(),
        }
    assert len(pictures) == 2 * len(PACK.heroes)


def test_every_dungeon_has_its_whole_name_and_a_decor_of_its_own():
    room = SIGN_WIDTH - 36
    for dungeon in PACK.dungeons.values():
        assert shown(two_lines(dungeon.name, TITLE, room), TITLE, room) == dungeon.name
    assert len({decor_of(dungeon) for dungeon in PACK.dungeons}) == len(PACK.dungeons)


def invented(*abilities, value=0):
    return DungeonCard(
        name="Test", source="designed", kind=Kind.TRAP, value=value, abilities=abilities
    )


def test_even_the_widest_value_is_shown_in_full():
    assert card_room(invented(value=-98), (), 0) != card_room(invented(value=-99), (), 0)


def test_triggers_come_from_the_effects(position):
    card = invented(
        effects.Ability((Trigger.PASS, Trigger.ADJACENT), (effects.LoseCoins(2),)),
        effects.Ability((Trigger.LAND,), (effects.Wound(3, who=Who.RIVALS),)),
        effects.Ability((Trigger.DAY_END,), (effects.Heal(1),)),
    )
    assert segments(position, card, stop=True) == (
        Segment("STOP"),
        Segment("PASS/NEAR", (Part("−2", coin, bold=True),)),
        Segment("LAND", (Part("rivals"), Part("3", wound, bold=True))),
        Segment("KEEP", (Part("daily"), Part("1", cure, bold=True))),
    )


def test_a_wound_per_family_shows_what_it_would_be_now():
    state = midgame()
    for tile in card_tiles(state)[:3]:
        state.world.ring[tile] = Placed("bloop", tile)
    card = invented(effects.Ability((Trigger.LAND,), (effects.Wound(2, "bloop"),)))
    (segment,) = segments(Position(state.world, PACK), card, stop=False)
    assert segment.parts == (Part("6", wound, bold=True),)


def test_amounts_give_way_when_the_triggers_need_the_room():
    busy = (
        Segment("PASS", (Part("−2", coin, bold=True),) * 3),
        Segment("LAND", (Part("flees"),)),
    )
    assert shorthand(busy, TEXT_WIDTH) == shorthand((Segment("PASS"), Segment("LAND")), TEXT_WIDTH)


def test_every_kind_of_power_has_a_hint_of_its_own_that_fits(position):
    values = {"kind": Kind.TRAP, "family": "bloop"}
    strips = set()
    for kind in get_args(powers.AnyPower):
        power = kind(*(values.get(field.name, 2) for field in fields(kind)))
        (keep,) = segments(position, replace(invented(), powers=(power,)), stop=False)
        assert shorthand((keep,), TEXT_WIDTH) == shorthand((keep,), 10 * TEXT_WIDTH)
        strips.add(keep.parts)
    assert len(strips - {()}) == len(get_args(powers.AnyPower))
