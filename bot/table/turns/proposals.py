"""Posting a choice's preview for others to discuss, without playing it."""

from bot.input.typed_moves import ARROW
from bot.table.transaction.change import Change
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.outbox_items import Notice, TeamNotice
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Request, Tables
from bot.table.turns.moves import open_prompt
from rules.core.engine.forms import Form
from storage import drafts, outbox


async def _thread_to_come(change: Change, seat: int) -> bool:
    table = change.table
    shared = any(seat in team and len(table.users(team)) > 1 for team in table.opposed_teams)
    return shared and outbox.TEAMS in await outbox.lanes(change.db, table.id)


async def post(tables: Tables, request: Request, seat: int, prompt_id: int, key: str) -> Table:
    """For a form, the proposal is the seat's present draft."""
    async with tables.change(request) as change:
        table = change.table
        prompt = open_prompt(table, request.person, seat, prompt_id)
        words, view, names = table.game.words, table.view(seat), table.signatures
        if isinstance(prompt.question, Form):
            key = (await drafts.get(change.db, table.id, seat, prompt_id)).body
            lines = [*words.form(view, prompt, key).draft]
        else:
            lines = [
                words.label(view, prompt, c, names).text for c in prompt.choices if c.key == key
            ]
        (forecast,) = table.game.forecasts(view, prompt, [key])
        if outlook := words.forecast(view, forecast, names):
            lines.append(f"{ARROW} {outlook}")
        title = f"{names[seat]} proposes"
        if thread_id := table.team_thread(seat):
            await change.post(TeamNotice(thread_id, title, lines, seat))
        elif await _thread_to_come(change, seat):
            raise Denied(Why.THREAD_NOT_OPEN)
        else:
            change.tell(Notice(title, lines), None)
    return table
