"""Taking turns, by panel or by typing."""

from functools import partial

from msgspec.structs import replace

from bot.commands.context import InteractionContext
from bot.commands.live_replies import SlowWork, show_live
from bot.commands.suggestions import SUGGESTED_MOVE, Suggestions, Text, stamped, unstamped
from bot.discord_api.permissions import obstacle, require_permissions, shortfall
from bot.input import typed_moves
from bot.input.lettering import best_to_plan, lettered
from bot.input.offers import ARROW
from bot.table import plans
from bot.table.private import lessons
from bot.table.review import practice
from bot.table.seats import seat_rights
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Request, Tables
from bot.table.turns import hints, moves, proposals, undo
from bot.ui import buttons
from bot.ui.ids import Press, Verb
from bot.ui.lookup.game_list import in_brief
from bot.ui.lookup.shelved_game import shelved_screen
from bot.ui.markup import small
from bot.ui.play import lesson_screens, practice_screens
from bot.ui.play.decisions import Intent, forecast_in_words
from bot.ui.play.hint import hint_screen
from bot.ui.play.panel import Focus, panel_screen
from bot.ui.play.side_screens import board_screen, hand_screen
from bot.ui.refusals import explain
from bot.ui.screen import MOST_ITEMS, Screen
from rules.core.engine.prompts import Answer

ANSWERS = (Verb.PICK, Verb.FINISH, Verb.FOLLOW_HINT)
PLANNING = (Verb.PLAN, Verb.PLAN_BEST, Verb.UNPLAN, Verb.PLANS_FINISH)
MOVES = (*ANSWERS, Verb.EDIT, Verb.UNDO, *PLANNING, Verb.PROPOSE)
WAIT_FOR_COMPUTERS = 2
"""Seconds for which a panel is left as it is, while a practice game's computers move."""
NOTES = {
    Verb.UNDO: "Your last step is taken back.",
    Verb.PROPOSE: "Your proposal is on its way. Nothing has been played.",
}


async def begin_lesson(ctx: InteractionContext, game: str, note: str = "") -> None:
    table = await lessons.begin(ctx.tables, ctx.person, game)
    lesson = lessons.lesson_at(table)
    assert lesson
    await ctx.show(await lesson_screens.opening_screen(ctx.renderer, table, lesson, note))


async def _await_computers(ctx: InteractionContext, focus: Focus) -> None:
    """Nothing is posted at a private table, so the panel itself waits for them."""

    async def meanwhile() -> Screen:
        return practice_screens.waiting_screen(await ctx.table())

    async def then() -> None:
        await show_panel(ctx, await ctx.table(), focus)

    finish_within = partial(practice.computers_finish_within, ctx.services.tables, ctx.request)
    if await finish_within(WAIT_FOR_COMPUTERS):
        await then()
    else:
        await show_live(ctx, SlowWork(finish_within, meanwhile, then))


async def show_panel(
    ctx: InteractionContext, table: Table, focus: Focus, *, with_hand: bool = False
) -> None:
    renderer, person = ctx.renderer, ctx.person
    if table.row.table_state.lesson and not lessons.lesson_at(table):
        await begin_lesson(ctx, table.row.kind, explain(Denied(Why.LESSON_CHANGED)))
        return
    if table.row.shelved:
        await ctx.show(shelved_screen(table, in_brief(ctx.tables.library, table.row), person.id))
        return
    if ctx.in_dm and (lesson := lessons.lesson_at(table)) and not lessons.step_at(table):
        await ctx.show(await lesson_screens.closing_screen(ctx.tables, table, lesson, in_dm=True))
        return
    if practice.computers_to_move(table):
        await _await_computers(ctx, focus)
        return
    if not table.row.is_private:
        focus = replace(focus, warning=focus.warning or shortfall(ctx.interaction))
    if table.row.table_state.channel_lost and not focus.warning:
        focus = replace(focus, warning=await obstacle(ctx.interaction))
    screen = await panel_screen(ctx.tables, renderer, table, person, focus, ctx.showing)
    if with_hand and screen.embed is None:
        hand = await hand_screen(renderer, table, person, table.seats_of(person)[-1])
        screen.picture, screen.embed = hand.picture, hand.embed
    await ctx.show(screen)


async def turn(ctx: InteractionContext, focus: Focus | None = None) -> None:
    table = await ctx.table()
    if table.seats_of(ctx.person) or table.row.shelved:
        await show_panel(ctx, table, focus or Focus())
        return
    screen = await board_screen(ctx.renderer, table, ctx.person)
    if seat_rights.can_reclaim(table.row, ctx.person.id):
        screen.lines.append("A stand-in is playing your seat. You can take it back.")
    else:
        screen.lines.append(small("You have no seat in this game, so you are watching."))
    if table.running and any(seat.vacant for seat in table.row.seats):
        screen.rows.append([buttons.take_seat(table.id)])
    await ctx.show(screen)


async def focus_on(ctx: InteractionContext, press: Press) -> None:
    await turn(ctx, Focus(press.seat, press.prompt, press.page or 0, Intent(press.key)))


async def _plan(tables: Tables, request: Request, press: Press) -> Table:
    seat = press.seat
    match press.verb:
        case Verb.PLAN:
            return await plans.add(tables, request, seat, press.version, press.value)
        case Verb.UNPLAN:
            return await plans.cancel(tables, request, seat)
        case Verb.PLANS_FINISH:
            return await plans.set_finishing(tables, request, seat, finishes=bool(press.aye))
    table, best = await tables.get(request), []
    table.require_seat(request.person, seat)
    if early := plans.next_turn(table, seat):
        best = best_to_plan(table.game, early[0], lettered(table.game, *early))
    return await plans.replace(tables, request, seat, press.version, best)


async def _carry_out(tables: Tables, request: Request, press: Press) -> Table:
    seat, prompt, key = press.seat, press.prompt, press.value
    match press.verb:
        case Verb.PICK:
            return await moves.play(tables, request, seat, Answer(prompt, key))
        case Verb.FINISH:
            return await moves.finish_draft(tables, request, seat, prompt, press.revision)
        case Verb.FOLLOW_HINT:
            return await hints.follow(tables, request, seat, prompt)
        case Verb.EDIT:
            return await moves.edit_draft(tables, request, seat, prompt, press.revision, key)
        case Verb.UNDO:
            return await undo.undo(tables, request, press.move)
        case verb if verb in PLANNING:
            return await _plan(tables, request, press)
    assert press.verb is Verb.PROPOSE
    return await proposals.propose(tables, request, seat, prompt, key)


async def attempt(ctx: InteractionContext, press: Press) -> None:
    """Show the panel that follows one of the MOVES; or the present one, with the reason against."""
    intent = Intent.PLAN if press.verb is Verb.PLAN else Intent.PLAY
    focus = Focus(press.seat, press.prompt, intent=intent)
    try:
        if shortfall(ctx.interaction) and not (await ctx.table()).row.is_private:
            require_permissions(ctx.interaction)
        table = await _carry_out(ctx.tables, ctx.request, press)
        focus = replace(focus, moved=press.verb in ANSWERS, note=NOTES.get(press.verb, ""))
    except Denied as denied:
        table = await ctx.table()
        if not table.seats_of(ctx.person):
            raise
        focus = replace(focus, warning=explain(denied))
        if denied.reason is Why.PREVIEW_OUTDATED:
            focus = replace(focus, intent=Intent.PLAN)
    await show_panel(ctx, table, focus)


async def hint(ctx: InteractionContext, press: Press) -> None:
    table, prompt, key = await ctx.services.adviser.advise(
        ctx.tables, ctx.request, press.seat, press.prompt
    )
    await ctx.show(await hint_screen(ctx.renderer, table, prompt, key))


async def take_back(ctx: InteractionContext) -> None:
    await attempt(ctx, Press(Verb.UNDO))


async def play_typed(ctx: InteractionContext, move: Text) -> None:
    table, text = await ctx.table(), unstamped(move, ctx.tables.era, SUGGESTED_MOVE)
    prompts = moves.require_prompts(table, ctx.person)
    try:
        offer = typed_moves.resolve(table, prompts, text)
    except Denied as denied:
        await show_panel(ctx, table, Focus(warning=explain(denied)))
        return
    pick = Press(Verb.PICK, key=offer.key, seat=offer.prompt.seat, prompt=offer.prompt.id)
    await attempt(ctx, pick)


async def suggest(ctx: InteractionContext, text: str) -> Suggestions:
    table = await ctx.table()
    shown = typed_moves.completions(table, table.prompts_of(ctx.person), text)
    suggestions = []
    for offer in shown[:MOST_ITEMS]:
        view = table.view(offer.prompt.seat)
        _, preview = forecast_in_words(table, view, offer.prompt, offer.key, table.names)
        name = f"{offer.label} {ARROW} {preview}" if preview else offer.label
        suggestions.append((name, stamped(offer.value, ctx.tables.era)))
    return suggestions
