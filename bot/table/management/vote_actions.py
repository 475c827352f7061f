"""Pausing, resuming and ending by the players' vote. None of it needs the game's state."""

from bot.table.lobby import closing
from bot.table.management import votes
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Request, Tables
from storage.rows import Motion, Status, Vote


async def propose(
    tables: Tables, request: Request, motion: Motion, seat: int | None = None
) -> tuple[Table, Vote]:
    async with tables.change(request) as change:
        vote = await votes.propose(change, request.person, motion, seat)
    return change.table, vote


async def cast(tables: Tables, request: Request, number: int, *, aye: bool) -> tuple[Table, Vote]:
    async with tables.change(request) as change:
        vote = votes.cast(change, request.person, number, aye=aye)
    return change.table, vote


async def stop_computers(tables: Tables, request: Request) -> Table:
    """Anyone may end a table of computers, since it takes up the channel and is nobody's game."""
    async with tables.change(request) as change:
        if not (change.table.running and change.row.only_computers):
            raise Denied(Why.NOT_ONLY_COMPUTERS)
        why = f"{request.person.signature} stopped the computers."
        await votes.carry_out(change, Motion.END, why)
    return change.table


async def close_lobby(tables: Tables, request: Request) -> Table:
    """Only whoever has been in it longest may, so that a latecomer cannot turn the others out."""
    async with tables.change(request) as change:
        change.table.require_seats(request.person)
        if change.row.status is not Status.LOBBY:
            raise Denied(Why.TOO_LATE_TO_CLOSE)
        if change.row.players[0] != request.person.id:
            raise Denied(Why.NOT_FIRST_IN_LOBBY)
        await closing.close(change, f"{request.person.signature} closed it.")
    return change.table
