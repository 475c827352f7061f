"""Pictures from the drawing process. Most other tests draw in threads."""

import multiprocessing
from io import BytesIO
from itertools import islice

import pytest
from PIL import Image

from bot.ui.pictures import render_jobs
from bot.ui.pictures.renderer import Renderer
from bot.workers.pool import Workers
from render.catalogue import PAINTERS
from render.kit.encoding import encode
from render.kit.painter import Mark, Subject, Turn
from rules.catalogue import GAMES
from rules.core.computer.playout import random_play
from rules.core.engine.events import seen_by

NAMES = ["Red", "Blue", "Green"]


@pytest.fixture
async def renderer():
    workers = Workers(1)
    apart = Renderer(PAINTERS, workers)
    yield apart
    await apart.close()
    await workers.close()


def deciding(game):
    *_, last = islice(random_play(game, len(NAMES), {}, 1), 5)
    prompt = game.prompts(last.result.state)[0]
    view = game.view(last.result.state, prompt.seat)
    keys = [choice.key for choice in prompt.choices[:1]]
    marks = [Mark("A", forecast.path) for forecast in game.forecasts(view, prompt, keys)]
    events, draft = seen_by(last.result.records, prompt.seat), None if keys else ""
    return Subject(view, NAMES, events, marks, draft, prompt.choices)


async def test_every_games_pictures_come_back_as_its_painter_draws_them(renderer):
    for name, kind in GAMES.items():
        game = kind.builtin()
        painter, subject = PAINTERS[name](game), deciding(game)
        board = await renderer.draw(game, "board", subject)
        panel = await renderer.draw(game, "panel", subject)
        assert board.data == render_jobs.picture(painter, "board", subject)
        assert panel.data == render_jobs.picture(painter, "panel", subject)
        for picture, whole in (board, painter.board(subject)), (panel, painter.panel(subject)):
            assert Image.open(BytesIO(picture.data)).size == whole.reduce(2).size
        overview = await renderer.draw(game, "overview", subject)
        assert overview.data == encode(painter.overview(subject))


async def test_the_panel_that_shows_a_whole_dungeon_is_halved_like_any_other(renderer):
    game = GAMES["dungeon"].builtin()
    view = game.view(game.setup([None] * len(NAMES), {}, 1).state, 0)
    panel = await renderer.draw(game, "panel", Subject(view, NAMES))
    assert Image.open(BytesIO(panel.data)).width == 540


async def test_a_replay_and_a_sheet_are_drawn_there_too(renderer):
    game = GAMES["kingdom"].builtin()
    subject = deciding(game)

    replay = await renderer.replay(game, [Turn(None, [], subject)], 10**7, "")
    chart = await renderer.chart(
        game, NAMES, [(game.format, game.codec.dump(game.guess(subject.view, 0)))] * 2, ""
    )
    sheet = await renderer.sheet(game, [*game.words.cards][:2], "")
    assert Image.open(BytesIO(replay.data)).n_frames == 3
    assert Image.open(BytesIO(chart.data)).width > 500
    assert Image.open(BytesIO(sheet.data)).width > 500


async def test_a_drawing_process_that_dies_is_replaced_and_costs_no_picture(renderer):
    game, before = GAMES["kingdom"].builtin(), set(multiprocessing.active_children())
    first = await renderer.draw(game, "hand", deciding(game))
    (process,) = set(multiprocessing.active_children()) - before
    process.kill()

    assert await renderer.draw(game, "hand", deciding(game)) == first
