"""Posting a move for discussion: one's own, or one for a teammate who is awaited."""

from bot.table.transaction.change import Change
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.notices import Proposal
from bot.table.transaction.outbox_items import Notice, TeamNotice
from bot.table.transaction.people import Person
from bot.table.transaction.table import Table
from bot.table.transaction.tables import operation
from rules.core.engine.forms import Form
from rules.core.engine.prompts import Prompt
from storage import drafts, outbox


def _advising(table: Table, person: Person, seat: int) -> int | None:
    """The person's seat that is this one, or else an ally that knows all that this one does."""
    mine = table.seats_of(person)
    if seat in mine:
        return seat
    view = table.view(seat)
    allies = next((team for team in table.game.teams(view) if seat in team), ())
    known = {ally: table.view(ally).masked for ally in mine if ally in allies}
    return next((n for n in known if table.game.view(known[n], seat).masked == view.masked), None)


def open_to_proposals(table: Table, person: Person) -> list[Prompt]:
    """Awaited ones first, their own before a teammate's, whose forms have private drafts."""
    if table.row.is_private:
        return []
    own = table.prompts_of(person)
    others = [p for p in table.blocking() if p not in own and p.choices]
    advised = [p for p in others if _advising(table, person, p.seat) is not None]
    return sorted([*own, *advised], key=lambda prompt: not prompt.blocks)


async def _thread_to_come(change: Change, seat: int) -> bool:
    table = change.table
    shared = any(seat in team and len(table.users(team)) > 1 for team in table.opposed_teams)
    return shared and outbox.TEAMS in await outbox.lanes(change.db, table.id)


@operation
async def propose(change: Change, seat: int, prompt_id: int, key: str) -> None:
    """Post its preview for others to discuss. For a form, that of the seat's present draft."""
    table = change.table
    table.require_seats(change.by)
    table.require_playing()
    among = open_to_proposals(table, change.by)
    prompt = next((p for p in among if (p.seat, p.id) == (seat, prompt_id)), None)
    if prompt is None:
        raise Denied(Why.ALREADY_ANSWERED)
    by = _advising(table, change.by, seat)
    if isinstance(prompt.question, Form):
        key = (await drafts.get(change.db, table.id, seat, prompt_id)).body
    table.game.forecasts(table.view(seat), prompt, [key])  # It refuses an illegal answer.
    proposal = Proposal(table.snapshot(), seat, prompt_id, key, by)
    if thread_id := table.team_thread(seat):
        await change.post(TeamNotice(thread_id, proposal, by))
    elif await _thread_to_come(change, seat):
        raise Denied(Why.THREAD_NOT_OPEN)
    else:
        change.tell(Notice(proposal))
