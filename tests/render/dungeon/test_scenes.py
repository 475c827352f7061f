"""A turn plays beat by beat, in names, with everyone concerned in view."""

import math
from copy import deepcopy

import pytest

from render.dungeon.board import marks
from render.dungeon.board.crowd import on_post
from render.dungeon.board.figures import badge_size, dressed, figure_of
from render.dungeon.board.post_legend import board_key
from render.dungeon.board.routes import last_stretch, way_in
from render.dungeon.board.things import hatching, token_sign
from render.dungeon.board.trail import Trail
from render.dungeon.board.window import Place
from render.dungeon.motion.beats import beats_of
from render.dungeon.motion.camera import runs_of, views_of, window_for
from render.dungeon.painter import DungeonPainter
from render.dungeon.theme import MAP_BOTTOM
from render.kit.captions import caption_lines
from render.kit.page import SHRINK
from render.kit.painter import Turn
from render.kit.signs import cross
from render.kit.text import Style
from rules.core.engine.events import Event, Record
from rules.dungeon.model.events import (
    Afflicted,
    Destroyed,
    Explored,
    Healed,
    Hit,
    Invaded,
    Moved,
    Purpose,
    Rolled,
    Scavenged,
    Spawned,
    Swatted,
    TrapFired,
    Used,
    Wounded,
)
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.terms import Basic, Find, Status
from rules.dungeon.model.world import Trap
from tests.render.dungeon.given import NAMES, corner, draw, square_box, subject, windows
from tests.render.pictures import seen
from tests.rules.dungeon.given import given


def scenes(game, before, events):
    turn = Turn(before, [*map(Record, events)], subject(game, events=events))
    return list(DungeonPainter(game.game).scenes(before, turn))


def captions(played):
    return [caption for scene in played for caption in scene.captions]


def defense(hero, foe, *, held):
    return Rolled(hero, Purpose.DEFENSE, ("r1",), int(held), 1, "melee", foe)


def blow(foe, hero):
    return [Used(foe, "melee", (hero,)), Hit(hero), Wounded(hero, 1, foe)]


def tallies(trail, window):
    return marks.tallies(trail, window, (trail.wounds, {}), marks.Action(trail, window).crowd, [])


def test_repeated_attacks_add_up_in_one_beat_and_one_that_changes_nothing_has_none():
    game = corner()
    bat, wisp = game.monster("1E5", name="Bat"), game.monster("1E4")
    events = [
        Used(wisp, "melee", ("H1",)),
        defense("H1", wisp, held=False),
        Hit("H1"),
        *blow(bat, "H1"),
    ]
    events += [Used(bat, "melee", ("H1",)), defense("H1", bat, held=True), *blow(bat, "H1")]
    assert captions(scenes(game, game.view(None), events)) == ["Bat hits Red twice: 2 wounds"]
    assert [*Trail(game.position, events).blows] == [(bat, "H1")]


def test_an_arrow_crosses_a_bystander_from_a_ringed_attacker_and_its_head_shows():
    game = corner()
    ogre, bystander = game.monster("1C5", size=2), game.monster("1E5")
    before, events = game.view(None), blow(ogre, "H1")
    (scene,) = scenes(game, before, events)
    cell = windows(game, events)[0].cell
    shaft, ring, *_, head, _tally, _caption = scene.shots[-1].sprites
    assert shaft.box[0] < scene.place_of(bystander)[0] < shaft.box[2]
    assert (ring.sprite, ring.at) == (marks.halo(2 * cell, marks.ATTACKER), scene.place_of(ogre))
    tip = head.box[0] + head.sprite.getbbox()[2]
    assert 0.2 < (scene.place_of("H1")[0] - tip) / cell < 0.5


def test_monsters_walk_together_and_then_their_blows_land_one_at_a_time():
    game = corner()
    game.hero(0, "1D5", name="Knight")
    game.real.heroes[0].wrath = 1
    game.monster("1A3", "bat", name="Bat")
    game.monster("1A7", "bat")
    game.command("move", "fight")
    before = game.view(None)
    game.dice("r0 r3").consul()
    (scene,) = scenes(game, before, game.events(Event))
    assert scene.captions == [
        "Monsters move",
        "Bat 1 hits Red: 1 wound",
        "Red blocks a blow from Bat 2",
    ]
    beats = beats_of(game.game.position(before), game.real, game.records)
    assert [beat.after.world.models["H1"].wounds for beat in beats] == [0, 1, 1]


def test_the_fallen_vanish_and_a_minion_is_said_to_die_for_its_elite():
    game = corner()
    game.hero(0, name="Knight")
    elite = game.monster("1E5", "priest", name="Priest", gang="ash")
    minion = game.monster("1D5", "imp", name="Imp", rank="minion", gang="ash")
    before = game.activate().view(None)
    game.dice("b3").use("melee", elite)
    (scene,) = scenes(game, before, game.events(Event))
    assert scene.captions == ["Red hits Priest: Imp destroyed in its place"]
    assert (elite in scene, minion in scene) == (True, False)


@pytest.mark.parametrize(
    ("start", "caption", "key"),
    [("1E5", "Red burrows through a wall", "Red burrowed"), ("1E4", "Red moves", "Red moved")],
)
def test_a_walk_that_does_go_through_a_wall_says_so(start, caption, key):
    game = corner()
    game.tile(walls="E5|F5")
    events = [Moved("H1", (game.at(start), game.at("1F5")))]
    assert captions(scenes(game, game.view(None), events)) == [caption]
    assert key in board_key(Trail(game.position, events), windows(game, events), NAMES).needed


@pytest.mark.parametrize(("won", "outcome"), [(True, "destroyed!"), (False, "it clings on")])
def test_a_swat_shows_the_clinging_monster_and_what_came_of_it(won, outcome):
    game = corner()
    tick = game.monster(None, "tick", name="Tick")
    events = [Used("H1", Basic.SWAT, (tick,))]
    events += [Rolled("H1", Purpose.TEST, ("b1",), int(won), 1, Basic.SWAT)]
    (scene,) = scenes(game, game.view(None), [*events, Swatted(tick)] if won else events)
    assert scene.captions == [f"Red swats at clinging Tick: {outcome}"]
    *_, sign, _caption = scene.shots[-1].sprites
    assert 0 < math.dist(sign.at, scene.place_of("H1")) < 100
    assert sign.at not in map(scene.place_of, game.real.models)


@pytest.mark.parametrize(("size", "forced"), [(1, False), (1, True), (2, True)])
def test_a_monster_that_walks_or_is_pushed_one_square_leaves_dots(size, forced):
    game = corner()
    tag = game.monster("1C4", size=size)
    before = deepcopy(game.view(None))
    game.model(tag).at = game.at("1D4")
    moved = Moved(tag, (game.at("1C4"), game.at("1D4")), forced=forced)
    (scene,) = scenes(game, before, [Used("H1", "melee", (tag,)), moved] if forced else [moved])
    dots = min(scene.shots[-1].sprites[:-1], key=lambda each: each.box[0])
    body = next(each for each in scene.shots[-1].sprites if each.at == scene.place_of(tag))
    assert body.box[0] - (dots.box[0] + dots.sprite.getbbox()[0]) > 50


@pytest.mark.parametrize(("at", "size"), [("1E5", 1), ("1D4", 2)])
@pytest.mark.parametrize("by_hero", [True, False])
def test_an_arrow_between_neighbours_has_a_tail(at, size, by_hero):
    game = corner()
    tag = game.monster(at, size=size, hearts=3)
    events = blow("H1", tag) if by_hero else blow(tag, "H1")
    action = marks.Action(Trail(game.position, events), *windows(game, events))
    ((_, flight, stroke),) = action.flights
    assert math.dist(*flight.head) > 2 * stroke.head


def test_a_hero_falls_by_name():
    game = corner()
    bat, hero = game.monster("1E5", name="Bat"), game.model("H1")
    events = [*blow(bat, "H1"), Destroyed("H1", hero.kind, hero.at)]
    assert captions(scenes(game, game.view(None), events)) == ["Bat hits Red: fallen!"]


def test_spawned_monsters_come_out_of_their_point():
    game = corner()
    rat = game.monster(None, "rat", name="Rat")
    game.monster("1C4", "nest", name="Nest", rank="point", hearts=3, spawns={"rat": 1})
    before = game.view(None)
    game.consul()
    (scene,) = scenes(game, before, game.events(Event))
    assert scene.captions == ["Nest spends a heart to bring back Rat"]
    assert rat in scene
    assert any(shot.passing for shot in scene.shots)


def test_the_view_cuts_to_a_fight_that_is_far_away():
    game = given(tiles=5)
    game.hero(1, "4G6")
    near, far = game.monster("1B11"), game.monster("4F5")
    events = [*blow(near, "H1"), *blow(far, "H2")]
    first, second = scenes(game, game.view(None), events)
    assert [[tag in scene for tag in (near, "H1", far, "H2")] for scene in (first, second)] == [
        [True, True, False, False],
        [False, False, True, True],
    ]


def test_a_potion_drunk_against_an_attack_comes_before_the_blow():
    game = corner()
    game.hero(0, name="Knight")
    tag, potion = game.monster("1E5", name="Bat"), game.define("actions", "brew", cost=1)
    events = [Used(tag, "melee", ("H1",)), Used("H1", potion, ("H1",), owner=0), Hit("H1")]
    events += [defense("H1", tag, held=False), Hit("H1"), Wounded("H1", 1, tag)]
    assert captions(scenes(game, game.view(None), events)) == [
        "Red drinks a potion",
        "Bat hits Red: 1 wound",
    ]


def test_attacks_that_are_blocked_share_a_beat():
    game = corner()
    game.hero(0, name="Knight")
    tag = game.monster("1E5", name="Bat")
    events = [Used(tag, "melee", ("H1",)), defense("H1", tag, held=True)] * 3
    assert captions(scenes(game, game.view(None), events)) == ["Red blocks Bat, 3 times"]


def test_blocks_in_a_row_share_a_beat_whoever_blocks():
    game = corner()
    bat, events = game.monster("1E5", name="Bat"), []
    for heroes in (("H1", "H2"), ("H1",)) * 2:
        events += [Used(bat, "melee", heroes), *(defense(h, bat, held=True) for h in heroes)]
    assert captions(scenes(game, game.view(None), events)) == ["Red and Blue block Bat"]


def test_many_blocked_attackers_have_no_arrows():
    game = corner()
    tags = [game.monster(at) for at in ("1E4", "1E5", "1E6")]
    events = [e for t in tags for e in (Used(t, "melee", ("H1",)), defense("H1", t, held=True))]
    (scene,) = scenes(game, game.view(None), events)
    *pieces, _caption = scene.shots[-1].sprites
    assert {each.at for each in pieces} == {*map(scene.place_of, game.real.models)}


def test_the_last_frame_credits_wounds_to_whoever_dealt_them():
    game = corner()
    king, priest = game.monster("1D4"), game.monster("1D6")
    events = [Used(king, "melee", ("H1",)), Hit("H1"), Afflicted("H1", Status.SLOW)]
    events += [*blow(priest, "H1"), Wounded("H1", 1, "spikes"), Wounded(priest, 1, Status.FIRE)]
    trail = Trail(game.position, events)
    assert [arrow[0] for arrow in marks.arrows(trail, *windows(game, events))] == [priest]
    assert trail.shown_wounds == {"H1": 1}


def test_the_last_frame_has_no_arrows_rather_than_a_tangle():
    game = corner()
    tags = [game.monster(at) for at in ("1D4", "1D5", "1D6")]
    events = [event for tag in tags for hero in ("H1", "H2") for event in blow(tag, hero)]
    assert not [*marks.arrows(Trail(game.position, events), *windows(game, events))]


def test_a_caption_with_too_much_to_say_keeps_the_death():
    game = corner()
    bat, heroes, red = game.monster("1D4", name="Bat"), ("H1", "H2", "H3"), game.model("H1")
    events = [Used(bat, "melee", heroes)]
    for hero in heroes:
        events += [Hit(hero), Wounded(hero, 1, bat), Afflicted(hero, Status.KNOCKDOWN)]
    events.append(Destroyed("H1", red.kind, red.at))
    assert captions(scenes(game, game.view(None), events)) == [
        "Bat hits Red, Blue and Green: 1 wound each to Blue and Green; Red fallen!"
    ]


def test_an_area_attack_has_an_arrow_to_each_victim_and_says_who_suffered_what():
    game = corner()
    bat, heroes = game.monster("1D4", name="Bat"), ("H1", "H2", "H3")
    events = [Used(bat, "melee", heroes)]
    events += [event for hero in heroes for event in (Hit(hero), Wounded(hero, 1, bat))]
    (scene,) = scenes(game, game.view(None), [*events, Afflicted("H2", Status.SLOW)])
    assert scene.captions == ["Bat hits Red, Blue and Green: 1 wound each; Blue slowed"]
    *marked, _caption = scene.shots[-1].sprites
    shafts = [each for each in marked if each.box[0] < scene.place_of(bat)[0] < each.at[0] - 45]
    assert len(shafts) == 3


def test_a_traps_caption_leaves_out_whoever_blocked_it():
    game = corner()
    card = next(key for key, card in game.game.pack.explore.items() if card.trap)
    events = [TrapFired("X1", card, ("H1", "H2")), defense("H1", card, held=True)]
    events += [defense("H2", card, held=False), Hit("H2"), Wounded("H2", 1, card)]
    (caption,) = captions(scenes(game, game.view(None), events))
    assert caption == f"The {game.game.pack.name(card)} trap hits Blue: 1 wound"


def test_no_arrow_credits_a_helper_with_healing_that_came_later():
    game = corner()
    potion = game.define("actions", "brew", cost=1)
    events = [Used("H1", potion, ("H3",), owner=0), Healed("H3", 1)]
    assert not [*marks.arrows(Trail(game.position, events), *windows(game, events))]


def test_the_legend_names_a_monster_that_was_missed():
    game = corner()
    bat, rat = game.monster("1E5", "bat", name="Bat"), game.monster("1E4", "rat", name="Rat")
    events = [Used("H1", "melee", (bat, rat)), Hit(bat), Wounded(bat, 1, "H1")]
    key = board_key(Trail(game.position, events), windows(game, events), NAMES)
    assert {"Bat", "Rat"} <= {entry.text for entry in key.needed.values()}


def test_a_large_hero_is_pale_round_a_small_token():
    game = corner()
    figure = figure_of(game.position, game.model("H1"))._replace(size=2)
    *colour, alpha = dressed(figure, 100).getpixel((25, 100))
    assert min(colour) > 190
    assert 0 < alpha < 160


def test_a_trap_has_no_stripes_until_it_is_found():
    game = corner()
    before = deepcopy(game.view(None))
    card = next(key for key, card in game.game.pack.explore.items() if card.trap)
    events = [Moved("H1", (game.at("1F6"), game.at("1F5"))), Explored(0, card)]
    (bare,) = scenes(game, before, events)
    game.real.traps["X1"] = Trap(card, (game.at("1E5"),))
    (scene,) = scenes(game, before, events)
    above_legend = 0, 0, 1080 // SHRINK, MAP_BOTTOM // SHRINK
    moving, found = (shot for shot in scene.shots if not shot.passing)
    assert moving.backdrop.crop(above_legend) == bare.shots[0].backdrop.crop(above_legend)
    stripes = hatching(windows(game, events)[0].cell)
    counts = [sum(each.sprite is stripes for each in shot.sprites) for shot in (moving, found)]
    assert counts == [0, 9]


@pytest.mark.parametrize(
    "caption", ["Bo blocks Frog Knight 8: the blow rebounds", "Frog Knight 8 misses everybody"]
)
def test_a_caption_keeps_a_monsters_name_and_number_on_one_line(caption):
    style = Style(size=46)
    lines = caption_lines(caption, style, round(style.width(caption)) - 20)
    assert len(lines) == 2
    assert any("Frog Knight 8" in line for line in lines)


def test_the_view_does_not_jump_when_the_last_frame_shows_it_all():
    game = corner()
    events = [*blow(game.monster("1E5"), "H1"), *blow(game.monster("1H4"), "H3")]
    (run,) = runs_of(beats_of(game.position, game.real, [*map(Record, events)]))
    board = window_for(run)._replace(column=0, row=0, columns=12, rows=8, cell=90)
    assert views_of([run[:1], run[1:]], [board]) == [(run, board)]


def test_records_about_models_that_the_last_board_lacks_still_play():
    game = corner()
    kind = game.model(game.monster("1E5")).kind
    events = [Moved("M7", (game.at("1B2"), game.at("1B3"))), defense("H1", "M7", held=False)]
    events += [Wounded("P2", 1, "M7"), Destroyed("M8", kind, game.at("1D4"))]
    assert captions(scenes(game, game.view(None), events))


def test_a_blow_on_those_who_are_far_apart_is_shown_at_each():
    game = given(tiles=5)
    game.hero(1, "4G6")
    tag = game.monster("1B11")
    events = [Used(tag, "melee", ("H1", "H2")), Hit("H1"), Wounded("H1", 1, tag)]
    first, second = scenes(game, game.view(None), [*events, Hit("H2"), Wounded("H2", 1, tag)])
    assert (tag in first, "H1" in first, "H2" in second) == (True, True, True)


def test_a_cure_names_the_cured_and_a_monsters_healing_has_a_beat():
    game = corner()
    tag, spell = game.monster("1E5", name="Bat", hearts=3), game.define("actions", "calm", cost=1)
    cure = [Used("H1", spell, ("H2",)), Healed("H2", 0, (Status.POISON,))]
    assert captions(scenes(game, game.view(None), cure)) == ["Red uses Calm on Blue: healed"]
    assert captions(scenes(game, game.view(None), [Healed(tag, 1)])) == ["Bat heals 1 wound"]


def test_a_potion_for_a_free_move_is_its_owners_and_points_at_nobody():
    game = corner()
    potion = game.define("actions", "tonic", cost=1, affects="party", dash=3)
    events = [Used("H1", potion, ("H1", "H2", "H3"), owner=1)]
    assert captions(scenes(game, game.view(None), events)) == ["Red drinks Blue's potion"]
    assert not Trail(game.position, events).blows


@pytest.mark.parametrize(("action", "won"), [(Basic.SMASH, True), (Basic.PICK_LOCK, False)])
def test_a_chest_is_crossed_out_unless_it_holds(action, won):
    game = corner()
    game.real.chests["C1"] = game.at("1E5")
    events = [Used("H1", action, ("C1",))]
    events += [] if won else [Rolled("H1", Purpose.OFFENSE, ("b0",), 0, 3, action)]
    (scene,) = scenes(game, game.view(None), events)
    (window,) = windows(game, events)
    assert any(each.sprite is cross(window.cell) for each in scene.shots[-1].sprites) == won


@pytest.mark.parametrize("size", [1, 2])
def test_a_bosss_wounds_keep_clear_of_the_heart_of_the_hero_beside_it(size):
    game = corner()
    game.hero(0, "1C4")
    boss = game.monster("1D4", rank="boss", size=size, hearts=9)
    events = blow("H2", boss)
    trail, (window,) = Trail(game.position, events), windows(game, events)
    ((_, at),) = tallies(trail, window)
    heart = window.corner(Place(game.at("1C4")), 1, -1, 0.25)
    assert math.dist(at, heart) > 1.5 * badge_size(window.cell)


def test_a_leap_too_long_for_one_view_is_seen_setting_out_and_then_landing():
    game = corner(tiles=2)
    start, end = game.at("1A1"), game.at("2L12")
    game.hero(0, "1A1")
    before = game.view(None)
    game.model("H1").at = end
    leap = Moved("H1", (start, end), forced=True, willing=True)
    events = [Used("H1", "shadow", ("H1",)), leap, Hit("H1")]
    played = scenes(game, before, events)
    assert captions(played) == ["Red uses Shadow", "Red darts here from far away"]
    assert ["H1" in scene for scene in played] == [True, True]


def test_a_roll_that_only_ends_a_knockdown_is_said_to_stand_the_hero_up():
    game = corner()
    bat = game.monster("1E5", name="Bat")
    used, *harm = blow("H1", bat)
    roll = Rolled("H1", Purpose.OFFENSE, ("b3",), 3, 1, "melee")
    events = [used, roll, Healed("H2", 0, (Status.KNOCKDOWN,)), *harm]
    assert captions(scenes(game, game.view(None), events)) == [
        "Red hits Bat: 1 wound; the roll stands Blue up"
    ]


def test_wounds_at_the_windows_edge_keep_off_the_victims_own_heart():
    game = corner()
    game.hero(0, "1C5")
    bat = game.monster("1A6", hearts=5)
    events = blow("H1", bat)
    trail, (window,) = Trail(game.position, events), windows(game, events)
    ((_, at),) = tallies(trail, window)
    heart = window.corner(Place(game.at("1A6")), 1, -1, 0.25)
    assert math.dist(at, heart) > badge_size(window.cell)


def key_words(game, events):
    key = board_key(Trail(game.position, events), windows(game, events), NAMES)
    return {entry.text for line in key.lines() for entry, _ in line}


def test_an_arrow_is_drawn_over_a_large_bystander():
    game = corner()
    archer, bystander = game.monster("1B5"), game.monster("1D4", size=2)
    (scene,) = scenes(game, game.view(None), blow(archer, "H1"))
    sprites = scene.shots[-1].sprites
    n, body = next((n, it) for n, it in enumerate(sprites) if it.at == scene.place_of(bystander))
    over = [it.box for it in sprites[n + 1 : -1] if it.sprite.getbbox()]
    assert any(left < body.box[0] and right > body.at[0] for left, _, right, _ in over)


def test_a_boss_and_a_hero_wear_their_ailments_in_later_posts():
    game = corner()
    boss, tick = game.monster("1C4", rank="boss", size=2, hearts=9), game.monster(None, name="Tick")
    well = draw(game)
    game.model(boss).statuses, game.model("H1").invaders = (Status.FIRE,), (tick,)
    boxes = square_box(game, "1C4", 2), square_box(game, "1F5")
    assert all(seen(well, draw(game), box) > 8 for box in boxes)
    assert {"on fire", "clinging on"} <= key_words(game, [])


def test_a_clinging_monster_is_worn_from_when_it_climbs_on_until_it_is_swatted():
    game = corner()
    tick = game.monster("1E5", name="Tick")
    events = [Invaded(tick, "H1"), Used("H1", Basic.SWAT, (tick,)), Swatted(tick)]
    beats = beats_of(game.position, game.real, [*map(Record, events)])
    worn = [on_post(beat.after, beat.after.world.models["H1"], ()).clinging for beat in beats]
    assert [*map(bool, worn)] == [True, False]


def test_a_coin_shows_beside_whoever_picks_it_up():
    game = corner()
    events = [Used("H1", Basic.SCAVENGE, ("T1",)), Scavenged(Find.COIN)]
    (scene,), (window,) = scenes(game, game.view(None), events), windows(game, events)
    *_, sign, _caption = scene.shots[-1].sprites
    assert sign.sprite is token_sign(Find.COIN, None, window.cell)
    assert "princess coin picked up" in key_words(game, events)


def test_the_last_frame_has_a_chest_that_was_smashed_but_not_one_that_held():
    game, events = corner(), [Used("H1", Basic.SMASH, ("C1",))]
    game.real.chests = {}
    assert "Red smashed a chest" in key_words(game, events)
    game.real.chests = {"C1": game.at("1E5")}
    assert "Red smashed a chest" not in key_words(game, events)


def test_a_roll_that_only_ends_an_ailment_is_not_said_to_heal():
    game = corner()
    used, *harm = blow("H1", game.monster("1E5", name="Bat"))
    roll = Rolled("H1", Purpose.OFFENSE, ("b3",), 3, 1, "melee")
    events = [used, roll, Healed("H2", 0, (Status.SLOW,)), *harm]
    (caption,) = captions(scenes(game, game.view(None), events))
    assert caption.endswith("the roll ends Blue's slowness")


def test_a_caption_with_too_much_to_say_keeps_the_push():
    game = corner()
    tag = game.monster("1D5", name="The Long Forgotten King", hearts=9)
    ailments = [Afflicted(tag, status) for status in (Status.HEX, Status.BANE, Status.FIRE)]
    push = Moved(tag, (game.at("1E5"), game.at("1D5")), forced=True)
    (caption,) = captions(scenes(game, game.view(None), [*blow("H1", tag), *ailments, push]))
    assert caption.endswith("1 wound; weak attacks; forced to move")


def test_a_monster_that_comes_back_has_no_mark_of_its_former_life():
    game = corner()
    bat = game.monster("1E5")
    events = [*blow("H1", bat), Destroyed(bat, game.model(bat).kind, game.at("1E5"))]
    events.append(Spawned((bat,)))
    trail, (window,) = Trail(game.position, events), windows(game, events)
    assert not trail.shown_wounds
    assert not [*marks.arrows(trail, window), *marks.fallen(trail, window)]
    assert Trail(game.position, [*events, *blow("H1", bat)]).shown_wounds == {bat: 1}


def test_an_opened_chest_does_not_follow_a_hero_who_walks_on():
    game = corner()
    game.real.chests = {}
    events = [Used("H1", Basic.SMASH, ("C1",)), Moved("H1", (game.at("1F6"), game.at("1F5")))]
    assert "Red smashed a chest" not in key_words(game, events)


@pytest.mark.parametrize(
    ("action", "target", "won", "caption"),
    [
        (Basic.DISARM, "X1", True, "Red disarms the trap"),
        (Basic.DISARM, "X1", False, "Red fails to disarm the trap"),
        (Basic.BANDAGE, "H2", True, "Red bandages Blue: 1 wound healed"),
        (Basic.VIGOR, Status.SLOW, True, "Red shakes off slowness"),
    ],
)
def test_a_basic_actions_caption_gives_its_result(action, target, won, caption):
    game = corner()
    events = [Used("H1", action, (target,))]
    events += [Rolled("H1", Purpose.TEST, ("b1",), int(won), 1, action)]
    assert captions(scenes(game, game.view(None), events)) == [caption]


def test_the_key_says_that_a_monsters_attack_was_blocked():
    game = corner()
    bat = game.monster("1E5")
    events = [Used(bat, "melee", ("H1",)), defense("H1", bat, held=True)]
    assert key_words(game, events) & {"blocked", "missed"} == {"blocked"}


def test_a_heros_area_attack_has_no_arrows_and_its_caption_accounts_for_every_foe():
    game = corner()
    tags = [game.monster(at, name="King Sprout") for at in ("1E4", "1E5", "1E6", "1F4")]
    events = [Used("H1", "melee", tuple(tags))]
    events += [event for tag in tags for event in (Hit(tag), Wounded(tag, 1, "H1"))]
    assert not [*marks.arrows(Trail(game.position, events), *windows(game, events))]
    events += [Destroyed(tag, game.model(tag).kind, game.model(tag).at) for tag in tags[:2]]
    (caption,) = captions(scenes(game, game.view(None), events))
    assert "1 wound each to 2 foes" in caption


def test_a_monster_that_has_just_healed_fully_wears_its_hearts():
    game = corner()
    bat = game.monster("1E5", hearts=3)
    events = [Healed(bat, 1)]
    action = marks.Action(Trail(game.position, events), *windows(game, events))
    assert [it.hearts for it, place in action.figures if place.at == game.at("1E5")] == [3]


def test_a_walk_from_out_of_view_is_dotted_from_the_windows_edge():
    game = corner()
    path = [game.at(f"1{column}5") for column in "ABCDEF"]
    (window,) = windows(game)
    assert not way_in(board_of(game.position), window, path[-2:], path[-2], 1)
    window = window._replace(column=window.column + 2)
    ((x, _),) = way_in(board_of(game.position), window, path, last_stretch(window, path, 1)[0], 1)
    assert x == window.box[0]
