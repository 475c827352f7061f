"""Changing a seat's standing orders."""

from bot.table.errors import Denied
from bot.table.table import Table
from bot.table.tables import Request, Tables
from rules.core.refusal import Refusal


async def set_order(tables: Tables, request: Request, seat: int, key: str, setting: str) -> Table:
    async with tables.change(request) as change:
        table = change.table
        table.require_running()
        table.require_seat(request.person, seat)
        try:
            table.row.seats[seat].orders[key] = table.game.order(key).find(setting).key
        except Refusal as refusal:
            raise Denied(refusal.reason) from refusal
    return table
