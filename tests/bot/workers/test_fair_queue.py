"""People first, and servers in turn."""

import asyncio

from bot.workers.fair_queue import FairQueue, Requester

REQUESTERS = {
    "A": Requester(1),
    "B": Requester(2),
    "a": Requester(1, True),
    "b": Requester(2, True),
}
"""Two servers. Small letters are background work."""


class Crowd:
    def __init__(self, slots):
        self.queue = FairQueue(slots)
        self.admitted = ""
        self.leave = asyncio.Event()
        self.tasks = []

    async def _visit(self, letter):
        async with self.queue.slot(REQUESTERS[letter]):
            self.admitted += letter
            await self.leave.wait()

    async def arrive(self, letters):
        self.tasks += [asyncio.create_task(self._visit(letter)) for letter in letters]
        await asyncio.sleep(0)

    async def order(self):
        self.leave.set()
        await asyncio.wait(self.tasks)
        return self.admitted


async def test_people_go_first_and_servers_take_turns():
    crowd = Crowd(1)
    await crowd.arrive("aaaabbAAAB")
    assert await crowd.order() == "aABAAababa"


async def test_background_work_leaves_half_the_places_to_people():
    crowd = Crowd(4)
    await crowd.arrive("aaabbbAB")
    assert crowd.admitted == "aaAB"
    assert len(await crowd.order()) == 8


async def test_a_cancelled_task_keeps_no_place_whether_it_had_one_or_was_about_to():
    crowd = Crowd(1)
    await crowd.arrive("AAAB")
    inside, called, waiting, _ = crowd.tasks
    waiting.cancel()
    inside.cancel()
    await asyncio.sleep(0)
    called.cancel()
    assert await crowd.order() == "AB"
