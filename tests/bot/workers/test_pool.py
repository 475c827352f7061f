"""Whatever a worker process does, its job is tried again or fails, and other jobs are done."""

import asyncio
import multiprocessing
import os
import signal
import sys
import time
from multiprocessing.connection import Connection
from pathlib import Path

import pytest

from bot.workers import machine
from bot.workers.fair_queue import Requester
from bot.workers.machine import cores, spare_cores
from bot.workers.pool import TRIES, Workers
from bot.workers.process import WorkerLost
from tests.faults.process import PATIENCE, until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it uses Linux's signals")

LARGE = 4 * 2**20
"""Many times what a pipe holds."""
FATES = [signal.SIGKILL, signal.SIGSTOP] if sys.platform == "linux" else []


@pytest.fixture
async def hire():
    """Makes pools, and checks that none leaves a process behind."""
    others, hired = set(multiprocessing.active_children()), []

    def hiring(size=1, **options):
        hired.append(Workers(size, niceness=0, **options))
        return hired[-1]

    yield hiring
    for workers in hired:
        await workers.close()
    await until(lambda: set(multiprocessing.active_children()) <= others)


def run(workers, work, *arguments, seconds=PATIENCE):
    return workers.run(work, *arguments, seconds=seconds, requester=Requester())


def note_a_try(log: Path) -> int:
    with log.open("a") as file:
        return file.write("x") and file.tell()


def signalled_at_work(log, fate, times):
    if note_a_try(log) <= times:
        os.kill(os.getpid(), fate)
    return "done"


def signalled_halfway_through_the_result(log, fate):
    """It then holds the lock of a pipe from which the bot has begun to read."""

    def send_half(connection, data):
        os.write(connection.fileno(), len(data).to_bytes(4) + bytes(data[: len(data) // 2]))
        os.kill(os.getpid(), fate)

    if note_a_try(log) == 1:
        Connection._send_bytes = send_half
    return bytes(LARGE)


@pytest.mark.parametrize("fate", [*FATES, signal.SIGTERM])
async def test_a_job_whose_process_is_lost_is_done_by_another(hire, tmp_path, fate):
    assert await run(hire(), signalled_at_work, tmp_path / "log", fate, 1) == "done"


@pytest.mark.parametrize("fate", FATES)
async def test_a_process_lost_halfway_through_a_result_costs_nothing(hire, tmp_path, fate):
    result = await run(hire(), signalled_halfway_through_the_result, tmp_path / "log", fate)
    assert (len(result), (tmp_path / "log").read_text()) == (LARGE, "xx")


@pytest.mark.parametrize("fate", FATES)
async def test_a_process_lost_while_idle_costs_no_job_however_large(hire, fate):
    workers = hire()
    os.kill(await run(workers, os.getpid), fate)
    assert await run(workers, len, bytes(LARGE)) == LARGE


@pytest.mark.parametrize("fate", FATES)
async def test_a_process_lost_as_it_starts_costs_no_job(hire, fate):
    others = set(multiprocessing.active_children())
    job = asyncio.create_task(run(hire(), os.getpid))
    (starting,) = await until(lambda: set(multiprocessing.active_children()) - others)
    os.kill(starting.pid, fate)
    assert await job != starting.pid


async def test_a_job_that_kills_every_process_fails_alone(hire, tmp_path):
    workers, log = hire(jobs_at_once=3), tmp_path / "log"
    deadly, *rest = await asyncio.gather(
        run(workers, signalled_at_work, log, signal.SIGKILL, 100),
        *(run(workers, abs, -number) for number in (1, 2, 3)),
        return_exceptions=True,
    )
    assert isinstance(deadly, WorkerLost)
    assert (len(log.read_text()), rest) == (TRIES, [1, 2, 3])


@pytest.mark.parametrize("leave", [os._exit, sys.exit])
async def test_a_process_that_exits_quietly_is_lost_too(hire, leave):
    with pytest.raises(WorkerLost):
        await run(hire(tries=1), leave, 0)


async def test_work_queued_behind_a_job_that_times_out_is_done_all_the_same(hire):
    workers = hire(jobs_at_once=4, tries=1)
    stuck, *rest = await asyncio.gather(
        run(workers, time.sleep, 600, seconds=0.05),
        *(run(workers, abs, -number) for number in (1, 2, 3)),
        return_exceptions=True,
    )
    assert isinstance(stuck, TimeoutError)
    assert rest == [1, 2, 3]


async def test_an_error_comes_back_and_the_process_stays(hire):
    workers = hire()
    before = await run(workers, os.getpid)
    with pytest.raises(ValueError, match="seven"):
        await run(workers, int, "seven")
    assert await run(workers, os.getpid) == before


async def test_closing_cancels_the_work_and_ends_even_a_stopped_process(hire):
    workers = hire()
    pid = await run(workers, os.getpid)
    os.kill(pid, signal.SIGSTOP)
    jobs = [asyncio.create_task(run(workers, len, bytes(LARGE))) for _ in range(2)]
    await asyncio.sleep(0)

    await workers.close()

    await asyncio.wait(jobs)
    assert all(job.cancelled() for job in jobs)
    await until(lambda: not Path(f"/proc/{pid}").exists())


async def test_a_second_process_starts_only_when_the_first_has_its_hands_full(hire):
    workers = hire(2, jobs_at_once=2)

    async def processes_for(jobs):
        return len({*await asyncio.gather(*(run(workers, os.getpid) for _ in range(jobs)))})

    assert await processes_for(2) == 1
    await workers.dismiss()
    assert await processes_for(9) == 2


@pytest.mark.parametrize(
    ("quota", "usable", "spare"),
    [("max 100000", 16, 4), ("300000 100000", 3, 2), ("50000 100000", 1, 1)],
)
def test_a_container_gets_processes_for_the_cores_that_it_may_use(
    tmp_path, monkeypatch, quota, usable, spare
):
    (tmp_path / "cpu.max").write_text(quota)
    monkeypatch.setattr(machine, "CPU_QUOTA", tmp_path / "cpu.max")
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: range(16))
    assert (cores(), spare_cores()) == (usable, spare)
