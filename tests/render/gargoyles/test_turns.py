"""A turn's picture follows the action, and its animation plays it blow by blow."""

import math
import re
from itertools import islice

import pytest
from msgspec.structs import replace

from benchmarks.animation import posts
from render.gargoyles.board.camera import framing, in_view, whole
from render.gargoyles.board.figures import badges, loose_items, overlap, piece_size, spot, tag
from render.gargoyles.board.heading import plate_progress
from render.gargoyles.board.pieces import item_piece
from render.gargoyles.board.pointers import edge_markers
from render.gargoyles.board.room import Room
from render.gargoyles.board.trail import attacks_at_rest, change_parts, harmless_in, untangled
from render.gargoyles.painter import GargoylesPainter
from render.gargoyles.theme import ALLY, DARK, DISK, STEEL
from render.gargoyles.turn.beats import beats
from render.gargoyles.turn.scenes import MOST_SCENES
from render.gargoyles.turn.stage import clear_fallen, copied, follow
from render.kit.colours import WHITE
from render.kit.page import WIDTH
from render.kit.painter import Subject, Turn
from render.kit.scene import BLOW
from rules.core.engine.events import Record, events_of
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.scenarios import goals
from rules.gargoyles.model.terms import Ending
from rules.gargoyles.model.world import Trace
from rules.gargoyles.text.happenings import happenings
from rules.gargoyles.text.highlights import highlights
from tests.render.gargoyles.given import GAME, NAMES, PACK, PAINTER, at, room_in
from tests.render.pictures import inside
from tests.rules.gargoyles.fixed_cards import FIXED
from tests.rules.gargoyles.given import given


def turn_of(game, *keys):
    before = game.view()
    game.play(*keys)
    return Turn(before, game.records, Subject(game.view(), NAMES, events_of(game.records)))


def captions(game, turn):
    scenes = GargoylesPainter(game.game).scenes(turn.before, turn)
    return [caption for scene in scenes for caption in scene.captions]


def jet_assault():
    return given(
        "broadway:D6 elisa:D7:8 xanatos:G6 steel-clan-1:C5",
        game=FIXED,
        villains="jet-assault",
        hands={"broadway": "well-padded"},
        orders={"broadway": {"defend": "always"}},
        dice="HH HHH*",
    )


def test_blows_land_one_at_a_time_after_their_causes():
    game = jet_assault()
    assert captions(game, turn_of(game, "attack:steel-clan-1:", "end")) == [
        "Broadway defeated Steel Clan 1",
        "Villains played Jet Assault",
        "Xanatos set off a blast that hit Broadway and Elisa for 2 each",
        "Xanatos then went for Broadway. Broadway defended and took 1 more damage",
    ]


def test_alt_text_is_of_the_squares_and_arrows_in_the_picture():
    after = turn_of(jet_assault().dice("HHHH*"), "end").after
    close, whole = (PAINTER.describe(kind, after) for kind in ("board", "overview"))
    assert "Xanatos to Broadway, 4 damage; Xanatos to Elisa, 2 damage" in close
    assert ("Coldstone" in close, "Coldstone at L12" in whole) == (False, True)
    assert whole.startswith("The city from A1 to L12.")


def test_a_blast_from_afar_is_shown_by_its_damage_and_buries_nobody_under_arrows():
    pieces = "broadway:D6 elisa:L12 xanatos:E6"
    game = given(pieces, game=GAME, scenario="battle", hands={"xanatos": "particle-beam"}, dice="*")
    game.play("end", "particle-beam")
    after = turn_of(game, "xanatos:broadway:").after
    picture = PAINTER.city("board", after)
    assert picture.attacks == []
    assert picture.losses == {at("D6"): 1, at("L12"): 1}
    assert picture.cells.columns == 6, "the view stays close to the fight"
    assert "elisa" in picture.sought, "and points to the victim whom it leaves out"


@pytest.mark.parametrize(("dice", "harmless"), [("-", True), ("H", False)])
def test_an_attack_that_takes_no_life_has_its_own_arrow(dice, harmless):
    game = given("ann:D4 bob:A1 xanatos:E4", dice=dice)
    turn = turn_of(game, "attack:xanatos:")
    picture = GargoylesPainter(game.game).city("board", turn.after)
    (beat,) = beats(picture.position, happenings(picture.position, turn.records))
    assert (beat.harmless, (at("D4"), at("E4")) in picture.harmless) == (harmless, harmless)


def test_disks_are_counted_in_a_pile_and_their_stakes_shown_until_the_end():
    game = given("ann:B2 bob:A2", scenario="information")
    picture = GargoylesPainter(game.game).city("board", turn_of(game, "c2").after)
    ((disk, parts),) = loose_items(picture.position, picture.cells, ())
    assert parts[3].sprite == tag("Disks", DARK, picture.cells.cell[0] - 8)
    face = game.game.pack.items[disk.kind]
    assert item_piece(face, 0, 38) != item_piece(face, 1, 38)
    aims = goals(picture.position)
    assert [plate_progress(aim, None) for aim in aims] == [
        "0 of 3 (win at 3)",
        "0 of 3 (lose at 3)",
    ]
    assert [plate_progress(aim, Ending.HERO_FELL) for aim in aims] == ["0 of 3", "0 of 3"]


def stills(game, *keys):
    """What each beat ends on, but for its caption."""
    turn = turn_of(game, *keys)
    (scene,) = GargoylesPainter(game.game).scenes(turn.before, turn)
    return [set(shot.sprites[:-1]) for shot in scene.shots if not shot.passing]


def test_a_stun_still_shows_while_its_lost_turn_is_told():
    card, lost_turn = stills(given("ann:D4 bob:A1 robot-1:E4:stunned", villains="robots"), "end")
    assert card == lost_turn


def test_the_fallen_stay_for_a_caption_that_goes_on_about_them(monkeypatch):
    monkeypatch.setattr("render.gargoyles.turn.beats.LONGEST_CAPTION", 70)
    robots = " ".join(f"steel-clan-{n}:{at}" for n, at in enumerate(["C5", "C6", "C7"], 1))
    hands = {"lexington": "overload"}
    game = given(f"lexington:D6 elisa:A1 {robots}", game=GAME, villains="jet-assault", hands=hands)
    first, *_, last = stills(game, "play:overload", "d6")
    assert last == first
    assert len(last) == 4, "Lexington and three skulls"


def test_a_disk_that_starts_under_a_figure_has_a_trail_too():
    game = given("ann:D4 bob:A6 disk-1:D4", scenario="information")
    (still,) = stills(game, "shift:disk-1:d4:e4")
    colours = [{colour[:3] for _, colour in each.sprite.getcolors(1 << 20)} for each in still]
    assert sum(DISK in each and WHITE not in each for each in colours) == 1


def test_a_disk_under_a_figure_is_drawn_whole_in_its_square():
    game = given("ann:D4 bob:C4 disk-1:E4", scenario="information")
    picture = GargoylesPainter(game.game).city("board", turn_of(game, "shift:disk-1:d4:d4").after)
    position, cells = picture.position, picture.cells
    piles = loose_items(position, cells, position.world.taken())
    (disk,) = {item.id: parts for item, parts in piles}["disk-1"]
    assert disk.sprite == item_piece(position.pack.items["disk"], 1, disk.sprite.width)
    assert inside(disk.box, cells.box(at("D4")))


def test_no_villain_sits_on_the_disks_that_won_the_game():
    pieces = "ann:D10 bob:A6 xanatos:C11 disk-1:C11 disk-2:C11 disk-3:D11"
    game = given(pieces, scenario="information")
    picture = GargoylesPainter(game.game).city("board", turn_of(game, "shift:disk-3:d10:c11").after)
    assert "xanatos" not in [figure.id for figure in picture.figures]


def test_a_short_turn_plays_in_the_view_that_it_rests_on():
    game = given("ann:D4 bob:A1 xanatos:E4", dice="H")
    turn, painter = turn_of(game, "attack:xanatos:"), GargoylesPainter(game.game)
    (scene,) = painter.scenes(turn.before, turn)
    assert scene.place_of("ann") == spot(painter.city("board", turn.after).cells, at("D4"))


def test_a_walk_along_a_disks_way_has_no_trail_of_its_own():
    game = given("ann:D4 bob:A6 disk-1:E4", scenario="information")
    after = turn_of(game, "f4", "shift:disk-1:f4:d4").after
    assert [name for name, _ in GargoylesPainter(game.game).city("board", after).moves] == [
        "disk-1"
    ]


def test_a_glide_overlaps_what_lies_between_its_ends():
    glide, slide = ("ann", [at("C8"), at("C2")]), ("disk-1", [at("C4"), at("C5")])
    world = given("ann:C2 bob:A6", scenario="information").view().world
    assert untangled(world, [glide, slide]) == [slide]


def test_a_crowd_rests_without_its_trails_and_misses():
    robots = "robot-1:C3 robot-2:E3 robot-3:C5 robot-4:F4"
    game = given(f"ann:D4 bob:A1 {robots}", villains="robots", dice="H - - -")
    picture = GargoylesPainter(game.game).city("board", turn_of(game, "end").after)
    assert (len(picture.attacks), picture.harmless, picture.moves) == (1, set(), [])


@pytest.mark.parametrize("corner", ["E5", "H7", "J9", "L12"])
def test_a_burst_is_on_its_figures_rim(corner):
    cells = framing(PACK.city, [at("A1"), at(corner)])
    game = given("ann:C3 bob:A1")
    position = game.game.position(game.view())
    (burst,) = change_parts(room_in(position, cells), [(at("C3"), 2)]).values()
    away = math.dist(burst.at, spot(cells, at("C3")))
    assert piece_size(cells) * 0.4 < away < (piece_size(cells) + burst.sprite.width) / 2


def test_a_caption_that_goes_on_to_a_defeat_is_the_fallen_figures(monkeypatch):
    monkeypatch.setattr("render.gargoyles.turn.beats.LONGEST_CAPTION", 30)
    game = given("ann:D4 bob:A1 xanatos:E4:1", dice="H")
    turn = turn_of(game, "attack:xanatos:")
    position = game.game.position(turn.after.view)
    script = beats(position, happenings(position, turn.records))
    assert [beat.actor for beat in script] == ["ann", "xanatos"]


def test_a_crowds_blows_share_a_beat_with_an_arrow_each():
    game = given("ann:D4 bob:A12 robot-1:C3 robot-2:F4", villains="robots", dice="H - H -")
    turn = turn_of(game, "end")
    position = game.game.position(turn.after.view)
    *_, volley = beats(position, happenings(position, turn.records))
    assert volley.strikes == [("robot-1", "ann"), ("robot-2", "ann")]


def test_a_crowds_walk_has_a_beat_before_its_blows():
    game = given("ann:D4 bob:A12 robot-1:B4 robot-2:F4", villains="robots", dice="H - H -")
    told = captions(game, turn_of(game, "end"))
    assert told[1:] == ["Two minions moved", "Two Robot minions hit Ann for 2"]


def test_the_board_says_whose_turn_its_marks_are_of():
    game = given("ann:D4 bob:A1 xanatos:E4", scenario="battle", hands={"xanatos": "jet"})
    painter = GargoylesPainter(game.game)
    assert painter.city("board", turn_of(game, "attack:xanatos:", "end").after).played == "ann"
    game.records.clear()
    after = turn_of(game, "jet", "move:xanatos", "f5").after
    assert painter.city("board", after).played == "xanatos"


def test_a_minion_that_fell_and_came_back_shows_no_wound():
    game = given("ann:D4 bob:A1 robot-1:E4", dice="HH")
    newcomer = replace(game.real.figures["robot-1"], square=at("F5"))
    game.play("attack:robot-1:").real.figures["robot-1"] = newcomer
    assert GargoylesPainter(game.game).city("board", Subject(game.view(), NAMES)).losses == {}


def test_a_figure_that_was_hurt_and_then_healed_shows_both():
    game = given("ann:D4 bob:A1 xanatos:E4", dice="H").play("attack:xanatos:")
    game.real.trail.append(Trace("xanatos", (at("E4"), at("E4")), -3, "xanatos", aimed=False))
    picture = GargoylesPainter(game.game).city("board", Subject(game.view(), NAMES))
    assert (picture.losses, picture.recoveries) == ({at("E4"): 1}, {at("E4"): 3})


def resting(pieces, *blows):
    game = given(pieces)
    for by, target, lost in blows:
        squares = game.figure(by).square, game.figure(target).square
        game.real.trail.append(Trace(by, squares, lost, target, aimed=lost > 0))
    return GargoylesPainter(game.game).city("board", Subject(game.view(), NAMES)).overlay()


def test_no_arrow_takes_the_credit_for_two_attacks():
    pieces, shot = "ann:C4 bob:J5 xanatos:J4", ("ann", "xanatos", 1)
    assert len(resting(pieces, shot).arrows) == 1
    assert not resting(pieces, shot, ("bob", "xanatos", 1)).arrows


@pytest.mark.parametrize(("row", "arrows"), [(1, 0), (4, 1)])
def test_an_arrow_is_not_squeezed_against_the_edge(row, arrows):
    blows = ("xanatos", "ann", 2), ("xanatos", "xanatos", -6)
    assert len(resting(f"ann:D{row} bob:C2 xanatos:E{row}", *blows).arrows) == arrows


def test_a_figure_with_room_for_one_sign_shows_its_net_change_and_no_arrow():
    blows = ("ann", "xanatos", 1), ("xanatos", "xanatos", -3)
    overlay = resting("ann:A4 bob:A5 xanatos:L4", *blows)
    assert (overlay.losses, overlay.arrows) == ([-2], [])


def test_an_attack_whose_blast_alone_hurt_is_not_marked_harmless():
    game = given("ann:D4 bob:A1 xanatos:E4")
    blow = Trace("xanatos", (at("E4"), at("D4")), 0, "ann", aimed=True)
    assert harmless_in(game.real, [blow]) == {blow.squares}
    assert harmless_in(game.real, [replace(blow, damage=2, aimed=False), blow]) == set()


def test_no_figures_name_covers_a_buildings():
    tagged = 0
    for (turn,) in islice(posts(GAME, 4, {"scenario": "information"}, seed=4, strength=None), 8):
        picture = PAINTER.city("overview", turn.after)
        tags = picture.overlay().tags
        tagged += len(tags)
        assert not any(overlap(sign.box, tag.box) for sign in picture.signs(tags) for tag in tags)
    assert tagged


def test_no_arrow_starts_where_its_attack_did_not():
    game = given("ann:D4 bob:A1 xanatos:E4", dice="H")
    picture = GargoylesPainter(game.game).city(
        "board", turn_of(game, "attack:xanatos:", "d6").after
    )
    assert (picture.attacks, picture.losses) == ([], {at("E4"): 1})


@pytest.mark.parametrize("scenario", PACK.scenarios)
def test_captions_and_numbers_agree_with_the_post_and_with_life(scenario):
    for (turn,) in islice(posts(GAME, 3, {"scenario": scenario}, seed=4, strength=None), 10):
        before, position = turn.before.world, GAME.position(turn.after.view)
        post = " ".join(highlights(position, turn.records, ()))
        words = iter(re.findall(r"\w+", post))
        for beat in beats(position, happenings(position, turn.records)):
            walk = beat.caption.endswith("minions moved")
            said = [] if beat.card or walk else re.findall(r"\w+", beat.caption)
            # The post joins sentences, and so leaves out a repeated name.
            names = {word for key in PACK.entries for word in PACK.name(key).split()}
            assert all(word in words for word in said if word not in names), (beat.caption, post)
        losses = PAINTER.city("board", turn.after).losses
        for name, figure in position.world.figures.items():
            whole = name in before.figures and ev.Defeated(name) not in turn.after.events
            if whole and figure.life and position.world.trail[:1] != before.trail[:1]:
                wounds = (e for e in turn.after.events if isinstance(e, ev.Damaged))
                hurt = sum(wound.amount for wound in wounds if wound.figure == name)
                assert losses.get(figure.square, 0) == (hurt or before.life_of(name) - figure.life)


def test_walks_that_end_in_no_attack_share_a_beat():
    game = given("ann:A1 bob:A2 robot-1:H5 robot-2:H7", villains="robots")
    assert captions(game, turn_of(game, "end"))[1:] == ["Two Robot minions moved"]


@pytest.mark.parametrize("scenario", PACK.scenarios)
def test_events_lead_to_the_next_board_which_shows_every_fighter(scenario):
    for (turn,) in islice(posts(GAME, 4, {"scenario": scenario}, seed=2, strength=None), 10):
        position, world = copied(GAME.position(turn.before)), turn.after.view.world
        for event in turn.after.events:
            follow(position, event)
        clear_fallen(position)
        assert position.world.figures == world.figures
        cells = PAINTER.city("board", turn.after).cells
        attacks = (event for event in turn.after.events if isinstance(event, ev.Landed))
        for name in {name for a in attacks for name in (a.attacker, a.target)} & {*world.figures}:
            assert in_view(cells, world.figures[name].square)
        assert len(list(PAINTER.scenes(turn.before, turn))) <= MOST_SCENES


def test_records_that_start_anywhere_can_be_played():
    game = jet_assault()
    turn = turn_of(game, "attack:steel-clan-1:", "end")
    for first in range(0, len(turn.records), 2):
        cut = Turn(turn.before, turn.records[first:], turn.after)
        assert all(captions(game, cut))


def test_the_hero_who_is_next_is_pointed_at_from_a_fight_far_away():
    game = given("ann:J3 bob:A12 xanatos:K3", dice="H")
    after = turn_of(game, "attack:xanatos:", "end").after
    picture = GargoylesPainter(game.game).city("board", after)
    (_, marker), (left, _, _, bottom) = picture.overlay().tags, picture.cells.bounds
    assert (marker.box[0], marker.box[3]) == (left, bottom)


def test_the_view_widens_a_little_to_show_the_hero_who_is_next():
    game = given("ann:C4 bob:I4 xanatos:B3", dice="H")
    after = turn_of(game, "attack:xanatos:", "end").after
    assert in_view(GargoylesPainter(game.game).city("board", after).cells, at("I4"))


def test_in_a_crowd_healing_that_outweighs_the_damage_is_shown():
    game = given("ann:J6 bob:K6 xanatos:K7:5 coldstone:J7:blue:stunned")
    game.real.trail = [
        Trace("ann", (at("J6"), at("K7")), 4, "xanatos", aimed=True),
        Trace("xanatos", (at("K7"), at("K6")), 1, "bob", aimed=True),
        Trace("xanatos", (at("K7"), at("K7")), -6, "xanatos", aimed=False),
    ]
    picture = GargoylesPainter(game.game).city("board", Subject(game.view(), NAMES))
    assert -6 in picture.overlay().losses


def test_a_scene_does_not_open_on_bare_streets():
    game = given("ann:A1 bob:A2 demona:A12 xanatos:B12 coldstone:C12")
    flight = ev.Moved("demona", (at("A12"), at("K3")), ev.Motion.PLACE)
    records = [Record(ev.VillainCardPlayed("calm")), Record(flight)]
    turn = Turn(game.view(), records, Subject(game.view(), NAMES))
    for scene in GargoylesPainter(game.game).scenes(turn.before, turn):
        assert all(len(shot.sprites) > 1 for shot in scene.shots)


def test_the_goal_says_that_coldstone_is_won_only_for_the_night():
    game = given("ann:D4 bob:A1 coldstone:E4", dice="*").play("attack:coldstone:")
    aim = goals(game.game.position(game.view()))[-1]
    assert plate_progress(aim, None) == "ally until daybreak"
    assert plate_progress(aim, Ending.VICTORY) == "done"


def arrow_colours(game, turn, words):
    """Of the arrows in the beat whose caption has these words."""
    for scene in GargoylesPainter(game.game).scenes(turn.before, turn):
        rests = [shot for shot in scene.shots if not shot.passing]
        for caption, shot in zip(scene.captions, rests, strict=True):
            if words in caption:
                images = (each.sprite.convert("RGB") for each in shot.sprites[:-1])
                found = ({colour for _, colour in each.getcolors(1 << 20)} for each in images)
                return [c for each in found for c in (BLOW.colour, STEEL, ALLY) if c in each]
    raise AssertionError(words)


def test_a_blast_has_no_arrows():
    game = jet_assault()
    turn = turn_of(game, "attack:steel-clan-1:", "end")
    assert arrow_colours(game, turn, "blast").count(BLOW.colour) == 0


def test_winning_over_is_not_drawn_as_a_miss():
    game = given("broadway:D6 elisa:A1 coldstone:E6", game=FIXED, dice="*")
    turn = turn_of(game, "attack:coldstone:")
    assert arrow_colours(game, turn, "won over") == [ALLY, ALLY], "his piece, and the arrow"


@pytest.mark.parametrize("ally", [False, True])
def test_a_stun_is_told_as_a_loss_only_on_an_ally(ally):
    game = given("broadway:D6 elisa:A1 coldstone:E6", game=FIXED)
    position = game.game.position(game.view())
    position.world.figures["coldstone"].turned = ally
    stun, idle = (
        " ".join(highlights(position, [Record(event("coldstone"))], NAMES))
        for event in (ev.Stunned, ev.Recovered)
    )
    assert ("costs the heroes their ally's next turn" in stun) == ally
    assert ("too stunned to fight for the heroes" in idle) == ally


def test_a_stun_before_winning_over_is_not_on_an_ally():
    game = given("broadway:D6 elisa:A1 coldstone:E6", game=FIXED)
    position = game.game.position(game.view())
    position.world.figures["coldstone"].turned = True
    events = ev.Stunned("coldstone"), ev.Turned("coldstone", friendly=True)
    assert "costs the heroes" not in " ".join(highlights(position, [*map(Record, events)], NAMES))


def test_life_in_the_last_column_keeps_off_the_pictures_edge():
    game = given("broadway:L6 elisa:A1", game=FIXED)
    position = game.game.position(game.view())
    parts = badges(position, whole(position.pack.city), position.world.figures["broadway"])
    assert max(part.box[2] for part in parts) < WIDTH - 4


@pytest.mark.parametrize(("damage", "arrows"), [(0, 0), (1, 1)])
def test_a_miss_has_no_arrow_at_rest_if_its_blast_hurt_several(damage, arrows):
    game = given("ann:D4 bob:A1 xanatos:E4")
    blow = Trace("xanatos", (at("E4"), at("D4")), damage, "ann", aimed=True)
    far = Trace("xanatos", (at("E4"), at("A1")), 1, "bob", aimed=False)
    trail = [replace(blow, damage=1, aimed=False), far, blow]
    assert len(attacks_at_rest(game.real, trail)) == arrows


def test_a_pointer_that_slides_aside_turns_toward_its_figure():
    game = given("ann:D3 bob:D6 xanatos:E4")
    position = game.game.position(game.view())
    cells = framing(position.pack.city, [at("B1"), at("G5")])
    (straight,) = edge_markers(position, Room(cells, [], []), ["bob"])
    (slid,) = edge_markers(position, Room(cells, [], [straight]), ["bob"])
    assert slid.at != straight.at
    assert slid.sprite.tobytes() != straight.sprite.tobytes()


@pytest.mark.parametrize(("bob", "arrows"), [("C4", 1), ("J4", 0)])
def test_neighbours_have_an_arrow_only_in_the_closest_view(bob, arrows):
    game = given(f"ann:D4 bob:{bob} xanatos:E4", dice="H")
    turn = turn_of(game, "attack:xanatos:", "end")
    assert len(GargoylesPainter(game.game).city("board", turn.after).overlay().arrows) == arrows
    assert arrow_colours(game, turn, "Ann hit").count(BLOW.colour) == arrows


@pytest.mark.parametrize("corner", ["E5", "H7", "J9"])
def test_a_burst_keeps_its_corner_among_neighbours(corner):
    cells, places = framing(PACK.city, [at("A1"), at(corner)]), set()
    for others in "bob:A1", "bob:B3 xanatos:C2 demona:D3":
        game = given(f"ann:C3 {others}")
        room = room_in(game.game.position(game.view()), cells)
        (burst,) = change_parts(room, [(at("C3"), 2)]).values()
        places.add(burst.at)
    (place,) = places
    assert inside((*place, *place), cells.box(at("C3")))


def test_one_about_to_walk_into_view_is_pointed_at():
    game = given("ann:K2 bob:K3 demona:A12 xanatos:B12 coldstone:C12")
    flight = ev.Moved("demona", (at("A12"), at("J3")), ev.Motion.PLACE)
    records = [Record(ev.VillainCardPlayed("calm")), Record(flight)]
    turn = Turn(game.view(), records, Subject(game.view(), NAMES))
    (scene,) = GargoylesPainter(game.game).scenes(turn.before, turn)
    assert len(scene.shots[0].sprites) == 4, "two heroes, the pointer and the caption"
