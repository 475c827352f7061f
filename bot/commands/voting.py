"""Votes, and nudging a game along."""

from bot.commands import taking_up
from bot.commands.context import InteractionContext
from bot.discord_api.permissions import require_permissions
from bot.table import queries
from bot.table.deadlines import rotation
from bot.table.lobby import admission
from bot.table.management import seating, vote_actions
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.table import Table
from bot.ui.ids import Control, Verb
from bot.ui.markup import escape, when
from bot.ui.play.more import pace_screen
from bot.ui.play.rotation_screen import rotation_screen
from bot.ui.posts import aim_of, cost_of_ending
from bot.ui.screen import Button, Screen, Style
from rules.core.text.grammar import listed
from storage.rows import Motion, Status, Vote


async def _report(ctx: InteractionContext, table: Table, vote: Vote) -> None:
    ayes = sum(vote.ballots.values())
    counted = f"{ayes} for, {len(vote.ballots) - ayes} against"
    still_open = any(other.number == vote.number for other in table.row.table_state.votes)
    state = f"is open until {when(vote.due_at, exact=True)}" if still_open else "is settled"
    lines = [f"The vote to {escape(aim_of(table, vote))} {state}: {counted}."]
    if still_open and (waited_for := table.users([*vote.unasked, *vote.answer_by])):
        names = listed(list(table.row.named(waited_for).values()))
        lines.append(escape(f"It waits for {names} to have time to answer."))
    if still_open and vote.motion is Motion.END:
        giving_up = await queries.ending_is_giving_up(ctx.tables, table)
        lines += cost_of_ending(table, giving_up=giving_up)
    await ctx.show(Screen(lines))


async def propose(ctx: InteractionContext, motion: Motion, seat: int | None = None) -> None:
    await _report(ctx, *await vote_actions.propose(ctx.tables, ctx.request, motion, seat))


async def resume(ctx: InteractionContext) -> None:
    """A shelved game needs no vote."""
    shelved = (await ctx.table()).row.shelved
    await (taking_up.take_up(ctx) if shelved else propose(ctx, Motion.RESUME))


async def change_pace(ctx: InteractionContext, pace: str) -> None:
    """Without one, it offers them."""
    if pace:
        await _report(
            ctx, *await vote_actions.propose(ctx.tables, ctx.request, Motion.PACE, pace=pace)
        )
    else:
        await ctx.show(pace_screen(await ctx.table()))


async def cast(ctx: InteractionContext, number: int, *, aye: bool) -> None:
    await _report(ctx, *await vote_actions.cast(ctx.tables, ctx.request, number, aye=aye))


async def ask_to_end(ctx: InteractionContext) -> None:
    """A vote needs no confirming, unless one voice would settle it."""
    table = await ctx.table()
    if not table.row.status.open:
        raise Denied("This game is already over.")
    if table.row.shelved:
        raise Denied(Why.SHELVED)
    if table.running and table.row.only_computers:
        await vote_actions.stop_computers(ctx.tables, ctx.request)
        await ctx.confirm("The game is ended, and this channel is free for another.")
        return
    if not admission.has_a_say(table, ctx.person):
        raise Denied("Only a player can call for that. A moderator can use /moderate end.")
    if table.row.status is Status.LOBBY:
        await vote_actions.close_lobby(ctx.tables, ctx.request)
        await ctx.confirm("The lobby is closed, and this channel is free for another game.")
    elif len(table.row.players) > 1:
        await propose(ctx, Motion.END)
    else:
        end = Button("End the game", Control(Verb.MOTION, table.id, Motion.END), Style.danger)
        lines = ["End this game? It cannot be resumed."]
        if await queries.ending_is_giving_up(ctx.tables, table):
            lines.append("That is giving up, and counts as a loss.")
        elif table.row.table_state.league:
            lines.append("The league counts it as it stands, with you ahead of those who left.")
        await ctx.show(Screen(lines, rows=[[end]]))


async def call_stand_in(ctx: InteractionContext, seat: int) -> None:
    require_permissions(ctx.interaction)
    table = await seating.call_stand_in(ctx.tables, ctx.request, seat)
    await ctx.confirm(f"A stand-in is playing {table.names[seat]}'s turn.")


async def show_rotation(ctx: InteractionContext) -> None:
    table = await ctx.table()
    table.require_seats(ctx.person)
    table.require_playing()
    await ctx.show(rotation_screen(table))


async def call_first(ctx: InteractionContext, seat: int) -> None:
    require_permissions(ctx.interaction)
    await ctx.show(rotation_screen(await rotation.call_first(ctx.tables, ctx.request, seat)))


async def snooze(ctx: InteractionContext) -> None:
    until = await seating.snooze(ctx.tables, ctx.request)
    await ctx.show(Screen([f"I will remind you {when(until)}. The deadline has not moved."]))
