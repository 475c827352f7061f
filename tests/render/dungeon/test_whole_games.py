"""Over seeded games: no actor or target is cropped, and the key fits."""

from itertools import islice

import pytest

from benchmarks.animation import posts
from render.dungeon.board.closeup import framed
from render.dungeon.board.framing import WIDE
from render.dungeon.board.offers import offers_in
from render.dungeon.board.panel import panel_key, panel_window
from render.dungeon.board.post_legend import board_key, scene_key
from render.dungeon.board.trail import Trail, in_party
from render.dungeon.motion.beats import beats_of
from render.dungeon.motion.camera import runs_of, views_of
from render.dungeon.painter import DungeonPainter
from render.dungeon.theme import MAP_BOTTOM
from render.kit.painter import Subject
from rules.core.computer.playout import random_play
from rules.dungeon.game import Dungeon
from tests.render.dungeon.given import NAMES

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


def assert_named_or_faded(key, idle, trail, windows):
    words = words_of(key)
    for tag, place in trail.places.items():
        if not in_party(tag) and any(window.shows(place) for window in windows):
            assert ("others" if tag in idle else GAME.pack.name(trail.kinds[tag])) in words


def test_a_board_shows_or_points_to_all_who_took_part_and_its_key_fits(turns):
    for turn in turns:
        trail = Trail(GAME.position(turn.after.view), turn.after.events)
        windows = framed(trail, turn.after)
        key, idle = board_key(trail, windows, LONG_NAMES)
        assert_named_or_faded(key, idle, trail, windows)
        fighters = [place for fight in trail.fights() for place in fight]
        if WIDE.holds(fighters + trail.group(filter(in_party, trail.users))):
            assert all(map(windows[0].shows, fighters))
        shown = all(any(w.shows(at) for w in windows) for at in trail.group(trail.actors))
        assert shown != any(words.endswith("off-screen") for words in words_of(key))


def test_every_beat_shows_its_actor_and_targets_and_its_key_fits(turns):
    attacks = 0
    for turn in turns:
        final = turn.after.view.world
        beats = beats_of(GAME.position(turn.before), final, turn.records)
        board = framed(Trail(GAME.position(turn.after.view), turn.after.events), turn.after)
        views = views_of(runs_of(beats), board)
        for run, window in views:
            key, idle = scene_key([cue.trail for cue in run], window, LONG_NAMES)
            for beat, trail, _ in run:
                assert_named_or_faded(key, idle, trail, [window])
                windows = [w for cues, w in views if any(cue.beat is beat for cue in cues)]
                fighters = [*trail.actors, *(tag for pair in trail.attacks for tag in pair)]
                assert all(any(w.shows(at) for w in windows) for at in trail.group(fighters))
                assert not idle & {*fighters}
                attacks += len(trail.attacks)
    assert attacks > 50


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
        assert words_of(panel_key(trail, window, offers, danger=1))
        assert not offers.lead or window.shows(trail.places[offers.lead.id])
