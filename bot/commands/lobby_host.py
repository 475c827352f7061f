"""The controls of a lobby's host."""

from collections.abc import Sequence

from bot.commands.context import InteractionContext
from bot.discord_api.access import can_see, find_member
from bot.discord_api.permissions import require_permissions
from bot.table.lobby import hosting
from bot.table.transaction.errors import Denied
from bot.table.transaction.people import clean_name
from bot.ui.setup.host import INVITED_ONLY, MOST_GUESTS, SIZE, TURN_OUT, host_screen
from rules.core.text.grammar import listed
from storage.facts import Who


async def guests(ctx: InteractionContext, user_ids: Sequence[int]) -> tuple[Who, ...]:
    """All of them have to be able to see the lobby."""
    if len(user_ids) > MOST_GUESTS:
        raise Denied(f"You can invite {MOST_GUESTS} people at most.")
    guild, found = ctx.interaction.guild, []
    for user_id in user_ids:
        member = guild and await find_member(guild, user_id)
        if not member or member.bot:
            raise Denied("Only people in this server can be invited.")
        found.append(Who(user_id, clean_name(member.display_name)))
        if not await can_see(ctx.interaction.client, member, ctx.request.place):
            raise Denied(f"{found[-1].name} cannot see this channel, so I have invited nobody.")
    return tuple(found)


async def show(ctx: InteractionContext) -> None:
    table = await ctx.table()
    hosting.require_host(table, ctx.person.id)
    await ctx.show(host_screen(table))


async def invite(ctx: InteractionContext, user_ids: Sequence[int]) -> None:
    require_permissions(ctx.interaction)
    invited = await guests(ctx, user_ids)
    table = await hosting.invite(ctx.tables, ctx.request, invited)
    await ctx.show(host_screen(table, f"Invited: {listed([who.name for who in invited])}."))


async def edit(ctx: InteractionContext, picked: str) -> None:
    require_permissions(ctx.interaction)
    key, _, value = picked.partition("=")
    news = "Done."
    if key == TURN_OUT:
        table = await hosting.remove(ctx.tables, ctx.request, value)
        news = "They are out, and cannot join this table again."
    elif key == SIZE:
        table = await hosting.set_size(ctx.tables, ctx.request, int(value))
    else:
        table = await hosting.set_by_invitation(ctx.tables, ctx.request, only=key == INVITED_ONLY)
    await ctx.show(host_screen(table, news))
