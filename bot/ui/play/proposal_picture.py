"""The picture that goes with a proposal."""

from bot.table.transaction.errors import Unreadable
from bot.table.transaction.notices import Fact, Proposal
from bot.table.transaction.table import CORRUPT, Table
from bot.ui.notice_text import proposed
from bot.ui.pictures.renderer import Renderer
from bot.ui.play.hint import UNLETTERED
from bot.ui.screen import Picture
from render.kit.painter import Mark, Subject


async def proposal_picture(renderer: Renderer, table: Table, fact: Fact) -> Picture | None:
    """A panel's, with the move marked. A seat that has secrets is drawn as spectators see it."""
    if not isinstance(fact, Proposal):
        return None
    try:
        view, prompt, forecast = proposed(table, fact)
    except (Unreadable, *CORRUPT):
        return None
    public, names = table.view_in(fact.table, None), [who.name for who in fact.table.people]
    marks, chosen = [Mark(UNLETTERED, forecast.path)], [forecast.choice] if prompt.choices else []
    shown = view if view.masked == public.masked else public
    draft = None if chosen else fact.key
    subject = Subject(shown, names, marks=marks, draft=draft, choices=chosen)
    return await renderer.draw(table.game, "panel", subject)
