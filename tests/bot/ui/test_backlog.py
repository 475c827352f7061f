"""Which posts get still pictures, and what a panel waits for."""

import asyncio

import pytest

from bot.ui.pictures.backlog import MOST_ANIMATIONS, MOST_PICTURES, RECOVERY_SECONDS, Backlog
from bot.workers.fair_queue import Requester

PEOPLE, COMPUTERS = Requester(1), Requester(1, background=True)


class Pictures:
    """Each is in hand until the test finishes it."""

    def __init__(self):
        self.now = 0
        self.backlog = Backlog(1, lambda: self.now)
        self.begun = []
        self.tasks = {}

    async def ask(self, *names, animation=False, requester=PEOPLE):
        async def draw(name):
            async with self.backlog.drawing(requester, animation=animation):
                self.begun.append(name)
                await asyncio.Future()

        self.tasks |= {name: asyncio.create_task(draw(name)) for name in names}
        await asyncio.sleep(0)

    async def finish(self, *names):
        tasks = [self.tasks.pop(name) for name in names or [*self.tasks]]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    @property
    def stills(self):
        return [each for each in (PEOPLE, COMPUTERS) if self.backlog.behind(each)]


@pytest.fixture
async def pictures():
    yield (made := Pictures())
    await made.finish()


async def test_computers_give_way_first(pictures):
    assert pictures.stills == []
    await pictures.ask("panel")
    assert pictures.stills == [COMPUTERS]
    await pictures.finish()
    assert pictures.stills == []


async def test_people_get_stills_once_several_animations_are_in_hand(pictures):
    await pictures.ask(*range(MOST_ANIMATIONS - 1), animation=True)
    assert PEOPLE not in pictures.stills
    await pictures.ask("last", animation=True)
    assert PEOPLE in pictures.stills
    await pictures.finish(0)
    assert PEOPLE in pictures.stills
    pictures.now += RECOVERY_SECONDS
    assert PEOPLE not in pictures.stills


@pytest.mark.parametrize(
    ("queued", "stills"), [(MOST_PICTURES - 1, [COMPUTERS]), (MOST_PICTURES, [PEOPLE, COMPUTERS])]
)
async def test_stills_go_on_for_a_while_after_a_backlog(pictures, queued, stills):
    await pictures.ask(*range(queued))
    await pictures.finish()
    assert pictures.stills == stills
    pictures.now += RECOVERY_SECONDS
    assert pictures.stills == []


async def test_a_panel_passes_waiting_animations_and_people_pass_computers(pictures):
    await pictures.ask("first", animation=True)
    await pictures.ask("computers", animation=True, requester=COMPUTERS)
    await pictures.ask("second", animation=True)
    await pictures.ask("panel")
    assert pictures.begun == ["first", "panel"]
    await pictures.finish("first")
    assert pictures.begun == ["first", "panel", "second"]
