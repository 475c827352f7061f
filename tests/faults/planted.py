"""Bugs to plant in the bot, to show that the harness finds them. `launcher` applies them."""

import asyncio
import secrets
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

from bot import serve
from bot.client import Slowdelve
from bot.commands.context import InteractionContext
from bot.delivery import outbox_sender
from bot.delivery.poster import Poster
from bot.operating import housekeeping
from bot.table.management import maintenance, restored
from bot.table.transaction.gaps import GapWatch
from bot.workers import process
from storage import backups, outages, outbox, restoring


def lost_moves():
    """Starting loses each game's last move, if a person made it."""
    recover = maintenance.recover

    async def forget(tables):
        async with tables.database.writing() as db:
            await db.rows(
                """DELETE FROM moves WHERE author = 'player' AND (game_id, number)
                   IN (SELECT id, version FROM games)"""
            )
        await recover(tables)

    maintenance.recover = forget


def early_removal():
    """An item leaves the outbox before it has been sent."""

    send = outbox_sender.send

    async def remove_and_send(poster, *arguments):
        async with poster.tables.database.writing() as db:
            await outbox.remove(db, int(poster.nonce.rpartition("-")[2]))
        await send(poster, *arguments)

    outbox_sender.send = remove_and_send


def fresh_nonces():
    """Discord cannot recognise a repeat."""

    send = Poster.send

    async def renumbered(self, *arguments, **options):
        self.nonce = secrets.token_hex(8)
        return await send(self, *arguments, **options)

    Poster.send = renumbered


def orphans():
    """The bot starts a process that does not watch its parent."""
    subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])


def endless_backup():
    """The daily backup never returns. The bot is less patient with it, to keep the test short."""

    def back_up(*_):
        print("backing up for ever", flush=True)  # noqa: T201
        threading.Event().wait()

    housekeeping.back_up, serve.STOP_SECONDS = back_up, 1


def slow_exit():
    """Stopping takes half a minute."""
    close = Slowdelve.close

    async def linger(self):
        await asyncio.sleep(30)
        await close(self)

    Slowdelve.close = linger


def late_exit():
    """Stopping takes half a minute, and nothing cuts it short."""
    slow_exit()
    serve.STOP_SECONDS = 60


def failed_exit():
    """Stopping ends in an error."""
    close = Slowdelve.close

    async def fail(self):
        await close(self)
        raise RuntimeError("planted")

    Slowdelve.close = fail


def stuck_workers():
    """A worker that a signal has stopped is not noticed."""
    process._is_stopped = lambda _: False


def lost_jobs():
    """Nobody is told of the jobs that a lost worker had in hand."""
    process.WorkerProcess.end = lambda self, _=None: self._ended.set()


def lost_replays():
    """A /replay is acknowledged, and never answered."""
    show = InteractionContext.show

    async def all_but_replays(self, screen):
        if "**Replay**" not in screen.content:
            await show(self, screen)

    InteractionContext.show = all_but_replays


def unseen_gaps():
    """Time in which the bot did not run counts against the players."""
    GapWatch.owed = lambda _: 0


def unseen_steps_back():
    """After a step back, clocks run for that much longer."""

    async def ignore(*_):
        pass

    outages.add_step_back = ignore


def late_timers():
    """After a step back, deadlines move but the timers that keep them do not."""
    outages.add_step_back = lambda db, since, until: outages.add(db, 1, 0, since, until)


def stale_backups():
    """A backup lacks the later half of every game's moves."""
    copy = backups.copy

    def copy_part(database, target):
        with closing(sqlite3.connect(copy(database, target))) as db, db:
            half = "(SELECT version / 2 FROM games WHERE id = game_id)"
            db.execute(f"DELETE FROM moves WHERE number > {half}")
        return target

    backups.copy = copy_part


def resent_posts():
    """A restore sends again what the backup owed, though it is known to have gone out."""
    restoring._sent_since = lambda *_: set()


def old_controls():
    """A restore does not begin a new era."""
    restoring._new_era = lambda *_: ""


def _after_resume(spoil):
    resume = restored.resume

    async def resume_and_spoil(change, *arguments):
        rewound = await resume(change, *arguments)
        spoil(change)
        return rewound

    restored.resume = resume_and_spoil


def rated_rewinds():
    """A game that a restore has rewound stays rated."""
    _after_resume(lambda change: setattr(change.row.table_state, "rated", True))


def silent_rewinds():
    """A restore tells no channel."""
    _after_resume(lambda change: change.notices.clear())


PLANTS = {
    plant.__name__: plant
    for plant in (
        *(lost_moves, early_removal, fresh_nonces),
        *(orphans, slow_exit, late_exit, failed_exit, endless_backup),
        *(stuck_workers, lost_jobs, lost_replays),
        *(unseen_gaps, unseen_steps_back, late_timers),
        *(stale_backups, resent_posts, old_controls, rated_rewinds, silent_rewinds),
    )
}
