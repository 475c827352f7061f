"""Taking turns, by panel or by typing."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from discord import app_commands

from bot.commands.visit import Visit
from bot.permissions import require_permissions, shortfall
from bot.table import moves, typed
from bot.table.errors import Denied
from bot.table.table import Table
from bot.table.tables import Request, Tables
from bot.ui.markup import clip, small
from bot.ui.panel import Focus, panel_screen
from bot.ui.screen import MOST_ITEMS
from bot.ui.views import board_screen
from rules.core.prompts import Answer


async def _show(visit: Visit, table: Table, focus: Focus) -> None:
    focus = replace(focus, notice=focus.notice or shortfall(visit.interaction))
    await visit.show(
        await panel_screen(visit.tables, visit.artist, table, visit.person, focus, visit.showing)
    )


async def turn(visit: Visit, focus: Focus | None = None) -> None:
    table = await visit.table()
    if table.seats_of(visit.person):
        await _show(visit, table, focus or Focus())
        return
    screen = await board_screen(visit.artist, table, visit.person)
    screen.lines.append(small("You have no seat in this game, so you are watching."))
    await visit.show(screen)


async def _attempt(visit: Visit, change: Callable[[], Awaitable[Table]], focus: Focus) -> None:
    """Show the panel that follows the change; or the present one, with the reason against it."""
    try:
        require_permissions(visit.interaction)
        table = visit.committed(await change())
    except Denied as denied:
        table = await visit.table()
        if not table.seats_of(visit.person):
            raise
        focus = replace(focus, moved=False, notice=str(denied))
    await _show(visit, table, focus)


async def pick(visit: Visit, seat: int, prompt: int, key: str) -> None:
    await _attempt(
        visit,
        lambda: moves.play(visit.tables, visit.request, seat, Answer(prompt, key)),
        Focus(seat, prompt, moved=True),
    )


async def edit(visit: Visit, seat: int, prompt: int, revision: int, key: str) -> None:
    await _attempt(
        visit,
        lambda: moves.edit_draft(visit.tables, visit.request, seat, prompt, revision, key),
        Focus(seat, prompt),
    )


async def finish(visit: Visit, seat: int, prompt: int, revision: int) -> None:
    await _attempt(
        visit,
        lambda: moves.finish_draft(visit.tables, visit.request, seat, prompt, revision),
        Focus(seat, prompt, moved=True),
    )


async def play_typed(visit: Visit, text: str) -> None:
    table = await visit.table()
    prompts = moves.require_prompts(table, visit.person)
    try:
        offer = typed.resolve(table, prompts, text)
    except Denied as denied:
        await _show(visit, table, Focus(notice=str(denied)))
        return
    await pick(visit, offer.prompt.seat, offer.prompt.id, offer.key)


async def suggest(tables: Tables, request: Request, text: str) -> list[app_commands.Choice[str]]:
    table = await tables.get(request)
    offers = typed.offers(table, table.prompts_of(request.person))
    lettered = [offer for offer in offers if offer.tag == text.strip().upper()]
    shown = lettered + [offer for offer in typed.matching(offers, text) if offer not in lettered]
    suggestions = []
    for offer in shown[:MOST_ITEMS]:
        view = table.view(offer.prompt.seat)
        (preview,) = table.game.previews(view, offer.prompt.id, [offer.key])
        outlook = table.game.words.foreseen(view, preview, table.names)
        name = f"{offer.label} {typed.ARROW} {outlook}" if outlook else offer.label
        suggestions.append(app_commands.Choice(name=clip(name, 100), value=offer.value))
    return suggestions
