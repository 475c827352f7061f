"""Over seeded games: nobody is cropped or buried, no line meets a wall, and the key fits."""

import re
from itertools import dropwhile, islice

import pytest

from benchmarks.animation import posts
from render.dungeon.board import marks
from render.dungeon.board.closeup import framed
from render.dungeon.board.crowd import figures_in
from render.dungeon.board.framing import WIDE
from render.dungeon.board.offers import offers_in
from render.dungeon.board.panel import panel_key, panel_window
from render.dungeon.board.post_legend import board_key, scene_key
from render.dungeon.board.trail import Trail, in_party
from render.dungeon.motion.beats import beats_of
from render.dungeon.motion.camera import cast_of, runs_of, views_of
from render.dungeon.motion.captions import Captioner
from render.dungeon.painter import DungeonPainter
from render.dungeon.theme import MAP_BOTTOM
from render.kit.painter import Subject
from rules.core.computer.playout import random_play
from rules.dungeon.game import Dungeon
from rules.dungeon.model.events import TrapFired, Used, Wounded
from rules.dungeon.model.map.squares import square
from rules.dungeon.model.world import Piece, hero_tag, piece_of
from rules.dungeon.text.episodes import HARMS
from rules.dungeon.text.highlights import MOST_ATTACK_LINES
from rules.dungeon.text.naming import called
from tests.render.dungeon.given import NAMES
from tests.render.dungeon.overlaps import buried_in_picture, composed, meets, walls_in

GAME = Dungeon.builtin()
LONG_NAMES = [f"{name} the Unpronounceable" for name in NAMES]


@pytest.fixture(scope="module", params=[(3, "line", 4), (5, "cluster", 1)], ids=str)
def turns(request):
    players, layout, seed = request.param
    return [turn for post in posts(GAME, players, {"layout": layout}, seed) for turn in post]


def words_of(key):
    """Those that are drawn, which have to include all that are needed."""
    drawn = {entry.text for line in key.lines() for entry, _ in line}
    assert drawn >= {entry.text for entry in key.needed.values()}
    return drawn


def assert_named(key, trail, windows):
    words = words_of(key)
    for tag, place in trail.places.items():
        if not in_party(tag) and any(window.shows(place) for window in windows):
            fought = any(tag in pair for pair in trail.shown_blows)
            name = GAME.pack.name(trail.kinds[tag])
            assert name in words or ("other monsters" in words and not fought)


def test_a_board_shows_or_points_to_all_who_took_part_and_its_key_fits(turns):
    for turn in turns:
        trail = Trail(GAME.position(turn.after.view), turn.after.events)
        windows = framed(trail, turn.after)
        actions = [marks.Action(trail, window) for window in windows]
        key = board_key(trail, windows, LONG_NAMES, ringed=any(each.ringed() for each in actions))
        assert_named(key, trail, windows)
        fighters = [place for fight in trail.fights() for place in fight]
        if WIDE.holds(fighters + trail.group(filter(in_party, trail.users))):
            assert all(map(windows[0].shows, fighters))
        shown = all(any(w.shows(at) for w in windows) for at in trail.group(trail.actors))
        assert shown != any(words.startswith("out of view") for words in words_of(key))


def test_every_beat_shows_its_actor_and_targets_and_its_key_fits(turns):
    attacks = 0
    for turn in turns:
        final = turn.after.view.world
        beats = beats_of(GAME.position(turn.before), final, turn.records)
        board = framed(Trail(GAME.position(turn.after.view), turn.after.events), turn.after)
        views = views_of(runs_of(beats), board)
        for run, window in views:
            key = scene_key([cue.trail for cue in run], window, LONG_NAMES)
            for beat, trail, _ in run:
                assert_named(key, trail, [window])
                windows = [w for cues, w in views if any(cue.beat is beat for cue in cues)]
                fighters = [*trail.actors, *(tag for pair in trail.attacks for tag in pair)]
                assert all(any(w.shows(at) for w in windows) for at in trail.group(fighters))
                attacks += len(trail.attacks)
    assert attacks > 50


def boards(turns):
    for turn in turns:
        trail = Trail(GAME.position(turn.after.view), turn.after.events)
        for window in framed(trail, turn.after):
            yield turn, marks.Action(trail, window)


def test_no_track_or_arrow_meets_a_wall(turns):
    bent = 0
    for _, action in boards(turns):
        walls = walls_in(action.trail.position, action.window)
        flights = [flight.points for _, flight, _ in action.flights]
        tracks = [points for _, points in marks.tracks(action.trail, action.window)]
        assert not any(meets(points, walls) for points in (*flights, *tracks))
        bent += sum(len(points) > 2 for points in flights)
    assert bent


def test_the_most_crowded_turns_bury_no_face_heart_or_number(turns):
    def crowding(board):
        return len(board[1].flights) * len(board[1].figures)

    for turn, action in sorted(boards(turns), key=crowding)[-5:]:
        assert action.flights
        picture = DungeonPainter(GAME).board(turn.after)
        assert not [*buried_in_picture(picture, action.window, action.figures)]
        beats = beats_of(GAME.position(turn.before), turn.after.view.world, turn.records)
        views = views_of(runs_of(beats), framed(action.trail, turn.after))
        scenes = DungeonPainter(GAME).scenes(turn.before, turn)
        for (run, window), scene in zip(views, scenes, strict=True):
            shots = (shot for shot in scene.shots if not shot.passing)
            for cue, shot in zip(run, shots, strict=True):
                figures = figures_in(cue.beat.after, window, cast_of(run))
                assert not [*buried_in_picture(composed(shot, picture.size), window, figures)]


def befallen(events):
    harms = (e for e in events if isinstance(e, HARMS) and getattr(e, "forced", True))
    return {getattr(e, "model", None) or hero_tag(e.seat) for e in harms}


def test_a_caption_of_a_trap_or_a_monsters_hit_names_just_the_heroes_it_befell(turns):
    checked = 0
    for turn in turns:
        for beat in beats_of(GAME.position(turn.before), turn.after.view.world, turn.records):
            by_monster = isinstance(beat.deed, Used) and not in_party(beat.deed.model)
            caption = Captioner(beat, Trail(beat.after, beat.events), NAMES).caption()
            if isinstance(beat.deed, TrapFired) or (by_monster and "block" not in caption):
                named = {
                    hero_tag(n)
                    for n, name in enumerate(NAMES)
                    if re.search(f"{name}(?!')", caption)
                }
                heroes = {tag for tag in befallen(beat.events) if piece_of(tag) is Piece.HERO}
                assert named == heroes, caption
                checked += 1
    assert checked > 5


def test_the_words_give_the_monsters_blows_and_the_traps_in_the_pictures_order(turns):
    checked = 0
    for turn in turns:
        position, view = GAME.position(turn.after.view), turn.after.view
        lines, hurt = GAME.words.highlights(view, turn.records, turn.after.names), set()
        beats = list(beats_of(GAME.position(turn.before), view.world, turn.records))
        attackers = {beat.deed.model for beat in beats if isinstance(beat.deed, Used)}
        if sum(not in_party(tag) for tag in attackers) > MOST_ATTACK_LINES:
            continue  # So many may be told by victim instead.
        for beat in beats:
            author = getattr(beat.deed, "card", None) or getattr(beat.deed, "model", "")
            wounds = [e for e in beat.events if isinstance(e, Wounded) and e.cause == author]
            # Later blows at the same victim can share the first one's line.
            victims = {each.model for each in wounds if in_party(each.model)} - hurt
            if not in_party(author) and victims:
                hurt |= victims
                # A plural or a changed form keeps the start of a name.
                name = called(position, author)[:4]
                lines = list(dropwhile(lambda line, name=name: name not in line, lines))
                assert lines, name
                checked += 1
    assert checked > 5


def test_the_pieces_keep_off_the_key_and_end_where_they_stand(turns):
    for turn in turns[1:9]:
        final = turn.after.view.world
        for beat in beats_of(GAME.position(turn.before), final, turn.records)[-1:]:
            standing = {tag: model.at for tag, model in beat.after.world.models.items()}
            assert standing == {tag: model.at for tag, model in final.models.items()}
        for scene in DungeonPainter(GAME).scenes(turn.before, turn):
            pieces = {placed for shot in scene.shots for placed in shot.sprites}
            assert max(placed.box[3] for placed in pieces) <= MAP_BOTTOM + 30


def test_a_panel_shows_who_acts_and_its_key_fits():
    for step in islice(random_play(GAME, 5, {}, 2), 10, 400, 4):
        prompt = GAME.prompts(step.before)[0]
        subject = Subject(GAME.view(step.before, prompt.seat), NAMES, choices=prompt.choices)
        trail = Trail(GAME.position(subject.view))
        offers = offers_in(trail.position, subject)
        window = panel_window(trail, offers)
        assert words_of(panel_key(trail, window, offers, danger=1 << square(*window[:2])))
        assert not offers.lead or window.shows(trail.places[offers.lead.id])
