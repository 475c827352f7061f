"""Posting a choice's preview for others to discuss, without playing it."""

from bot.table.transaction.change import Change
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.notices import Proposal
from bot.table.transaction.outbox_items import Notice, TeamNotice
from bot.table.transaction.tables import operation
from bot.table.turns.moves import open_prompt
from rules.core.engine.forms import Form
from storage import drafts, outbox


async def _thread_to_come(change: Change, seat: int) -> bool:
    table = change.table
    shared = any(seat in team and len(table.users(team)) > 1 for team in table.opposed_teams)
    return shared and outbox.TEAMS in await outbox.lanes(change.db, table.id)


@operation
async def post(change: Change, seat: int, prompt_id: int, key: str) -> None:
    """For a form, the proposal is the seat's present draft."""
    table = change.table
    prompt = open_prompt(table, change.by, seat, prompt_id)
    if isinstance(prompt.question, Form):
        key = (await drafts.get(change.db, table.id, seat, prompt_id)).body
    table.game.forecasts(table.view(seat), prompt, [key])  # It refuses an illegal answer.
    proposal = Proposal(table.snapshot(), seat, prompt_id, key)
    if thread_id := table.team_thread(seat):
        await change.post(TeamNotice(thread_id, proposal, seat))
    elif await _thread_to_come(change, seat):
        raise Denied(Why.THREAD_NOT_OPEN)
    else:
        change.tell(Notice(proposal))
