"""The pad, and the part of it that each decision brings up."""

import pytest

from render.amulet.cards import pad
from rules.amulet.model.amulets import slots_for
from rules.amulet.model.terms import Gem, Place, Service, Wear
from rules.amulet.play.gems import Placing
from rules.amulet.play.learning import Study
from rules.amulet.play.locations.engaging import Attack
from rules.amulet.play.locations.markets import Purchase, Swap
from rules.amulet.play.locations.shack import Hire
from rules.amulet.play.locations.visits import Selection
from rules.core.engine.choices import Pick
from rules.core.engine.steps import Position
from tests.render.amulet.valleys import PACK, board, hand, lettered, morning, panel
from tests.render.pictures import changed, seen

CHANGES = {
    "health": lambda p: setattr(p, "health", 1),
    "a slot": lambda p: p.slotted.append(1),
    "a loose gem": lambda p: p.loose.append(Gem.RED),
    "damage": lambda p: p.weapons.update(wand=Wear.DAMAGED),
    "the quest": lambda p: p.weapons.update(wand=Wear.ON_QUEST),
    "a new weapon": lambda p: p.weapons.update(tome=Wear.READY),
    "a spell": lambda p: p.spells.append("spark"),
    "a potion": lambda p: p.potions.append("health"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_the_pad_shows(change):
    state = morning()
    before = hand(state)
    CHANGES[change](state.world.players[0])
    square = 0, 0, before.width, before.width
    assert seen(before.crop(square), hand(state).crop(square)) >= 5


@pytest.mark.parametrize(
    "change", [lambda p: p.marks.update({"the-tome": 1}), lambda p: p.tiles.append("guild-rate")]
)
def test_the_tree_shows_what_is_learned(change):
    state, choices = morning(), [Study("the-tome", 1)]
    before = panel(state, choices=choices)
    change(state.world.players[0])
    assert seen(before, panel(state, choices=choices)) >= 5


@pytest.mark.parametrize("spells", [2, 4])
def test_a_full_pad_is_no_taller_than_it_is_wide(spells):
    state = morning()
    player = state.world.players[0]
    player.loose, player.spells, player.potions = [Gem.RED], [*PACK.spells][:spells], ["health"]
    assert hand(state).height <= hand(state).width


def test_a_charged_section_lights_up():
    state, section = morning(), PACK.characters["mage"].amulet.sections[0]
    *most, last = section.slots
    state.world.players[0].slotted = most
    before = hand(state)
    state.world.players[0].slotted.append(last)
    assert seen(before, hand(state)) >= 1000


@pytest.mark.parametrize("character", PACK.characters)
def test_every_arrow_of_a_tree_points_down(character):
    boxes = pad.tile_boxes(PACK, character, 0, 96)
    assert len(set(boxes.values())) == len(PACK.characters[character].tiles)
    assert all(boxes[to][1] > box[3] for key, box in boxes.items() for to in PACK.tiles[key].leads)


@pytest.mark.parametrize(
    ("choice", "draw"),
    [
        (Study("the-tome", 1), pad.draw_tree_panel),
        (Placing(Gem.RED, None), pad.draw_gem_panel),
        (Selection(("wand", "orb")), pad.draw_weapon_panel),
        (Hire(Service.REPAIR, 1, "wand"), pad.draw_weapon_panel),
        (Pick("wand"), pad.draw_weapon_panel),
    ],
)
def test_a_choice_brings_up_its_part_of_the_pad(choice, draw):
    state = morning()
    assert panel(state, choices=[choice]) == draw(
        pad.Sheet(Position(state.world, PACK), 0, "Red"), {}
    )


@pytest.mark.parametrize(
    ("choice", "gems"),
    [
        (Swap(Gem.RED, Gem.BLUE), [Gem.BLUE]),
        (Pick("red"), [Gem.RED]),
        (Selection(("red", "blue")), [Gem.RED, Gem.BLUE]),
    ],
)
def test_a_choice_of_gems_numbers_the_slots_that_they_would_fill(choice, gems):
    state = morning()
    position = Position(state.world, PACK)
    slots = dict.fromkeys(slots_for(position, 0, gems), "")
    assert panel(state, choices=[choice]) == pad.draw_gem_panel(
        pad.Sheet(position, 0, "Red"), slots
    )


def test_any_other_choice_brings_up_the_map():
    assert not changed(panel(morning(), choices=[Pick("done")]), board(morning(), seat=0))


@pytest.mark.parametrize(
    "choice",
    [Study("the-tome", 1), Placing(Gem.BLUE, 1), Pick("wand"), Purchase(("spark",), 3)],
)
def test_a_letter_is_shown(choice):
    assert seen(lettered(morning(), choice), lettered(morning(), choice, tags="H")) >= 8


def test_before_a_fight_only_the_ready_weapons_are_shown():
    state = morning()
    attack = Attack(Place.LAIR, state.world.lurkers[0].id, ())
    before = lettered(state, attack)
    state.world.players[0].weapons["tome"] = Wear.DAMAGED
    assert lettered(state, attack) == before
    state.world.players[0].weapons["tome"] = Wear.READY
    assert lettered(state, attack) != before
