"""The bot with faults planted in it, to show that the harness finds them.

Run like `tests.bot.stand_in`, with the faults' names in the variable PLANTED.
"""

import os
import runpy
import secrets
import threading

from bot import serve
from bot.delivery import courier
from bot.delivery.postbox import Postbox
from bot.operating import chores
from bot.table import upkeep
from bot.workers import startup
from storage import outbox


def lost_moves():
    """Starting loses each game's last move, if a person made it."""
    recover = upkeep.recover

    async def forget(tables):
        async with tables.database.writing() as db:
            await db.rows(
                """DELETE FROM moves WHERE author = 'player' AND (game_id, number)
                   IN (SELECT id, version FROM games)"""
            )
        await recover(tables)

    upkeep.recover = forget


def early_removal():
    """A letter leaves the outbox before it has been sent."""

    send = courier.send

    async def remove_and_send(box, *arguments):
        async with box.tables.database.writing() as db:
            await outbox.remove(db, int(box.nonce.rpartition("-")[2]))
        await send(box, *arguments)

    courier.send = remove_and_send


def fresh_nonces():
    """Discord cannot recognise a repeat."""

    send = Postbox.send

    async def renumbered(self, *arguments, **options):
        self.nonce = secrets.token_hex(8)
        return await send(self, *arguments, **options)

    Postbox.send = renumbered


def orphans():
    """Workers do not watch their parent."""

    startup.prepare = os.nice


def endless_backup():
    """The daily backup never returns. The bot is less patient with it, to keep the test short."""

    def back_up(*_):
        print("backing up for ever", flush=True)  # noqa: T201
        threading.Event().wait()

    chores.back_up, serve.STOP_SECONDS = back_up, 1


PLANTS = {
    plant.__name__: plant
    for plant in (lost_moves, early_removal, fresh_nonces, orphans, endless_backup)
}

if __name__ == "__main__":
    for name in os.environ["PLANTED"].split():
        PLANTS[name]()
    runpy.run_module("tests.bot.stand_in", run_name="__main__")
