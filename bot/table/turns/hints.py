"""Private advice from the strong computer player, where the table allows it."""

from bot.table.house_rules import ALLOWED, ALONE, HINTS
from bot.table.seats import seat_rights
from bot.table.transaction.change import Change
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Request, Tables, operation
from bot.table.turns.computer_moves import think
from bot.table.turns.moves import open_prompt
from bot.workers.pool import Workers
from rules.core.effort import Strength
from rules.core.engine.prompts import Prompt
from storage.rows import GameRow, Hint
from storage.values import Author


def allowed(table: Table) -> bool:
    rule = HINTS.chosen(table.row.table_state.rules)
    alone = len(table.row.players) == 1 and not table.row.table_state.lesson
    return rule is ALLOWED or (rule is ALONE and alone)


def _standing(table: Table, prompt: Prompt) -> str | None:
    hint = table.row.seats[prompt.seat].hint
    fresh = hint and (hint.version, hint.prompt) == (table.row.version, prompt.id)
    return hint.key if hint and fresh else None


def _note_hint(row: GameRow, user_id: int) -> None:
    """A hint unrates the game. After the first turn it spares no loss, or it would be a way out."""
    seat_rights.note_aid(row, user_id)
    if not any(seat.turn_seconds for seat in row.seats if seat.user_id == user_id):
        row.table_state.rated = False


class Adviser:
    def __init__(self, workers: Workers) -> None:
        self.workers = workers
        self._asking: set[int] = set()

    async def advise(
        self, tables: Tables, request: Request, seat: int, serial: int
    ) -> tuple[Table, Prompt, str]:
        """Asked again before anything moves, it gives the same answer without thinking."""
        person = request.person
        table = await tables.get(request)
        prompt = open_prompt(table, person, seat, serial)
        if not allowed(table):
            raise Denied(Why.HINTS_OFF)
        if (key := _standing(table, prompt)) is not None:
            return table, prompt, key
        if person.id in self._asking:
            raise Denied(Why.HINT_UNDER_WAY)
        self._asking.add(person.id)
        try:
            key = await think(self.workers, table, prompt, tables.seed(), Strength.STRONG)
        finally:
            self._asking.remove(person.id)
        async with tables.change(request) as change:
            change.table.require_seat(person, seat)
            if change.row.version != table.row.version:
                raise Denied(Why.HINT_OUTDATED)
            change.row.seats[seat].hint = Hint(table.row.version, prompt.id, key)
            _note_hint(change.row, person.id)
        return change.table, prompt, key


@operation
async def follow(change: Change, seat: int, serial: int) -> None:
    prompt = open_prompt(change.table, change.by, seat, serial)
    if (key := _standing(change.table, prompt)) is None:
        raise Denied(Why.HINT_OUTDATED if change.row.seats[seat].hint else Why.ALREADY_ANSWERED)
    await change.answer(prompt, key, Author.PLAYER)
