"""What one task's trouble does to the others in the same process."""

import asyncio
import time

from bot.workers import Workers


async def test_work_queued_behind_a_task_that_times_out_is_done_all_the_same() -> None:
    workers = Workers(1, in_hand=4)
    try:
        stuck, *rest = await asyncio.gather(
            workers.run(time.sleep, 600, seconds=0.05),
            *(workers.insist(abs, -number, seconds=600) for number in (1, 2, 3)),
            return_exceptions=True,
        )
    finally:
        workers.close()

    assert isinstance(stuck, TimeoutError)
    assert rest == [1, 2, 3]
