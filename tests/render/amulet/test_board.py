"""The map shows each thing where it belongs, clearly enough for a grey phone."""

import itertools

import pytest

from render.amulet.board.figures import figures
from render.amulet.board.layout import BRIDGE, RIVER, SKY, omens_top, plate_boxes
from render.amulet.board.yards import yard_words
from render.kit.colours import GOLD, WHITE
from render.kit.encoding import encode
from render.kit.painter import Mark
from render.kit.scene import Placed
from rules.amulet.model.events import Engaged, Moved, Upgraded
from rules.amulet.model.shapes import Spot, squares_in
from rules.amulet.model.terms import Ending, Harm, Letter, Phase, Place, Timing, Wear
from rules.amulet.model.world import SEAL, Fight, Laid, Lurker
from rules.amulet.play.locations.travel import Go
from rules.core.engine.steps import Position
from tests.render.amulet.valleys import NAMES, PACK, VALLEY, board, lettered, morning, panel
from tests.render.pictures import changed, inside, seen


def around(place, margin=10):
    left, top, right, bottom = VALLEY.site(place).box
    return left - margin, top - margin, right + margin, bottom + margin


def lasting(harm):
    monsters = PACK.monsters.items()
    return next(
        k for k, m in monsters if (m.effect.timing, m.effect.harm) == (Timing.LASTING, harm)
    )


def weak_spot(world):
    return Spot(*next(squares_in(PACK.quests[world.quest].card.weak)), 0)


def valley(picture):
    """Without the key, which explains only the signs that are there."""
    return picture.crop((0, 0, 1080, VALLEY.bottom))


CHANGES = {
    "a monster goes": (Place.LAIR, lambda w: w.lurkers.pop(0)),
    "an upgrade": (Place.FAIR, lambda w: w.upgraded.append(Place.FAIR)),
    "an invader": (Place.VILLAGE, lambda w: w.village.append("cinder-imp")),
    "an attacker": (Place.VILLAGE, lambda w: setattr(w, "attacker", "cinder-imp")),
    "a quest token": (Place.CASTLE, lambda w: w.on_quest.append(Laid(0, SEAL, weak_spot(w)))),
    "spells sell out": (Place.SHOP, lambda w: w.spells.clear()),
    "potions sell out": (Place.MONASTERY, lambda w: w.potions.clear()),
    "the legend goes": (Place.DUNGEON, lambda w: w.dungeon.cards.clear()),
    "the legend is seen": (Place.DUNGEON, lambda w: setattr(w, "unveiled", "old-smoke")),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_shows_at_its_location_alone(change):
    state, (place, make) = morning(), CHANGES[change]
    before = board(state)
    make(state.world)
    after = board(state)
    assert inside(changed(valley(before), valley(after)), around(place))
    assert seen(before, after, around(place)) >= 10


def test_the_key_has_the_curses_sign_only_if_the_map_has():
    def key(*village):
        state = morning()
        state.world.village += village
        picture = board(state)
        return picture.crop((0, VALLEY.bottom, *picture.size))

    assert key() == key("rust-mite") == key(lasting(Harm.NO_HEALING)) != key(lasting(Harm.CLOSE))


@pytest.mark.parametrize("harm", [Harm.CLOSE, Harm.COINS, Harm.HEALTH])
def test_a_lasting_effect_shows_where_it_bites(harm):
    state, monster = morning(), lasting(harm)
    before = board(state)
    state.world.village.append(monster)
    assert seen(before, board(state), around(PACK.monsters[monster].effect.place)) >= 100


def test_every_monster_of_a_crowd_counts_and_none_spills_over():
    state, pictures = morning(), []
    for many in range(11):
        state.world.lurkers = [Lurker(Place.ESTATE, back) for back in list(PACK.backs)[:many]]
        pictures.append(board(state))
    for fewer, more in itertools.pairwise(pictures):
        assert inside(changed(fewer, more), VALLEY.site(Place.ESTATE).box)


def boxes(world, names=NAMES):
    return [Placed(*each).box for each in figures(Position(world, PACK), VALLEY, names).values()]


def test_a_location_counts_its_monsters_in_whole_words():
    world = morning().world
    world.village = ["ash-hound"]
    world.players[0].fight = Fight("ash-hound", Place.LAIR, Phase.MORNING, [])
    world.lurkers.pop(0)

    places = Place.LAIR, Place.VILLAGE
    words = [yard_words(Position(world, PACK), place) for place in places]

    assert words == ["1 fight, 1 monster", "Banish 1 monster"]


def test_an_open_fight_shows_where_it_is():
    state = morning()
    state.world.lurkers = []
    before = board(state)
    state.world.players[1].fight = Fight("ash-hound", Place.ESTATE, Phase.MORNING, [])
    assert seen(before, board(state), around(Place.ESTATE)) >= 100


@pytest.mark.parametrize("place", Place)
@pytest.mark.parametrize("names", [NAMES, ["W" * 32] * 5])
@pytest.mark.parametrize("players", [2, 3, 5])
def test_figures_stand_inside_their_location_clear_of_its_words_and_each_other(
    place, names, players
):
    world = morning(players).world
    for player in world.players:
        player.place = place
    room = RIVER - 130, BRIDGE - 100, RIVER + 130, VALLEY.bottom
    if place is not Place.TAVERN:
        left, _, right, bottom = VALLEY.site(place).box
        room = left, VALLEY.site(place).yard[3], right, bottom

    assert all(inside(box, room) for box in boxes(world, names))
    for a, b in itertools.combinations(boxes(world, names), 2):
        assert min(a[2], b[2]) - max(a[0], b[0]) <= 1 or min(a[3], b[3]) <= max(a[1], b[1])


def test_what_has_just_happened_is_marked():
    state = morning()
    state.world.players[0].place, state.world.upgraded = Place.SHOP, [Place.FAIR]
    quiet = board(state)
    moved = board(state, events=[Moved(0, Place.MONASTERY, Place.SHOP)])
    for x, y in map(VALLEY.stand, (Place.MONASTERY, Place.TAVERN, Place.SHOP)):
        assert seen(quiet, moved, (x - 60, y - 60, x + 60, y + 60)) >= 15
    assert inside(changed(quiet, board(state, events=[Upgraded(Place.FAIR)])), around(Place.FAIR))


def test_letters_go_on_their_destinations_and_the_toll_on_the_bridge():
    state, box = morning(), around(Place.FAIR)
    marked = panel(state, marks=[Mark("A", [Moved(0, Place.TAVERN, Place.FAIR)])])
    assert inside(changed(panel(state, choices=[Go(Place.FAIR)]), marked), box)
    assert not changed(marked, lettered(state, Go(Place.FAIR)))
    assert seen(marked, lettered(state, Go(Place.FAIR), tags="B"), box) >= 10
    bridge = RIVER - 100, BRIDGE - 30, RIVER + 100, BRIDGE + 30
    assert seen(marked, lettered(state, Go(Place.FAIR, coins=1)), bridge) >= 50


@pytest.mark.parametrize(
    "change",
    [
        lambda player: setattr(player, "health", 1),
        lambda player: setattr(player, "coins", 4),
        lambda player: setattr(player, "kept", True),
    ],
)
def test_a_plate_follows_its_player(change):
    state = morning(5, "cooperative")
    before, box = board(state), plate_boxes(PACK, state.world)[3]
    change(state.world.players[3])
    assert inside(changed(before, after := board(state)), box)
    assert seen(before, after, box) >= 5


def test_omens_show_their_progress_and_their_end():
    state = morning(2, "cooperative")
    strip, start = (0, omens_top(PACK), 1080, plate_boxes(PACK, state.world)[0][1]), board(state)
    state.world.players[0].knockouts = 1
    assert inside(changed(start, hurt := board(state)), strip)
    state.world.lifted.append(Letter.B)
    assert seen(hurt, board(state), strip) >= 100


def test_the_awaited_are_lit_and_then_the_winner():
    def lit(colour):
        picture, boxes = board(state), enumerate(plate_boxes(PACK, state.world))
        return [s for s, box in boxes if picture.getpixel((box[2] - 8, box[3] - 20)) == colour]

    state = morning(3)
    assert lit(WHITE) == [state.world.active]
    state.world.players[2].trophies.append("old-smoke")
    state.world.ending = Ending.SCORED
    state.agenda.clear()
    assert (lit(GOLD), lit(WHITE)) == ([2], [])


@pytest.mark.parametrize("name", ["W" * 80, "🎲🎲", "مريم", "a\nb", ""])
def test_any_name_stays_on_its_plate_and_its_figure_in_a_crowd(name):
    state = morning(5)
    usual, renamed = board(state), board(state, names=(name, "Blue", "Green", "Gold", "Violet"))
    figure = RIVER - 130, BRIDGE - 70, RIVER, BRIDGE - 14
    assert changed(usual.crop(figure), renamed.crop(figure))
    renamed.paste(usual.crop(figure), figure)
    assert inside(changed(usual, renamed), plate_boxes(PACK, state.world)[0])


def test_a_figure_bears_its_players_name_and_the_sky_tells_the_turn():
    state = morning()
    state.world.players[0].place = Place.LAIR
    renamed = board(state, names=("Wilhelmina", "Blue"))
    assert seen(board(state), renamed, around(Place.LAIR)) >= 50

    told = [[Engaged(0, Place.LAIR, foe, ())] for foe in ("ash-hound", "mud-eel")]
    assert inside(changed(*(board(state, events=each) for each in told)), (0, 0, 1080, SKY))


@pytest.mark.parametrize("mode", ["competitive", "cooperative"])
@pytest.mark.parametrize("players", [2, 5])
def test_no_board_is_higher_than_it_is_wide(players, mode):
    assert board(morning(players, mode)).height <= 1080


@pytest.mark.parametrize("phase", Phase)
def test_a_crowded_map_is_a_small_file(phase):
    state = morning(5, "hidden")
    state.world.phase, state.world.village = phase, list(PACK.monsters)[:8]
    assert len(encode(board(state))) <= 250 * 1024


@pytest.mark.parametrize("place", [Place.DUNGEON, Place.TAVERN, Place.FAIR, Place.VILLAGE])
def test_no_bystander_hides_a_route(place):
    state, events = morning(3), [Moved(0, Place.VILLAGE, Place.LAIR)]
    mover, *others = state.world.players
    mover.place, (x, y) = Place.LAIR, VALLEY.stand(place)
    roads = []
    for where in (Place.SHOP, place):
        for other in others:
            other.place = where
        roads.append(board(state, events=events).crop((x - 8, y - 8, x + 8, y + 8)))
    assert not changed(*roads)


def test_a_players_own_map_counts_their_ready_weapons():
    state = morning()
    before, player = lettered(state, Go(Place.FAIR)), state.world.players[0]
    player.weapons.update(dict.fromkeys(player.weapons, Wear.DAMAGED))
    assert inside(changed(before, lettered(state, Go(Place.FAIR))), (0, 0, 1080, SKY))
