"""Making, joining, following and organising leagues."""

from collections.abc import Awaitable, Callable

import discord
from msgspec.structs import replace

from bot.commands.context import InteractionContext
from bot.commands.new_game import TableName
from bot.commands.suggestions import Suggestions, Text
from bot.discord_api.access import inherited
from bot.discord_api.permissions import require_permissions
from bot.discord_api.threads import can_branch
from bot.table.leagues import drafting, entries, league_lookup, organising
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.people import Person, clean_name
from bot.ui.ids import Press, Verb
from bot.ui.leagues import league_buttons, league_screens, league_text, organiser_screens
from bot.ui.leagues.organiser_screens import SURE
from bot.ui.leagues.standings_file import standings_file
from bot.ui.leagues.standings_screen import standings_screen
from bot.ui.screen import Screen
from storage.league_rows import League, Listed, Stage
from storage.rows import Place


def _sees(ctx: InteractionContext, league: League | Listed) -> bool:
    """Its channel, that is. The standings of a hidden channel's league stay hidden."""
    guild, user = ctx.interaction.guild, ctx.interaction.user
    if not (guild and isinstance(user, discord.Member)):
        return False
    granted = inherited(guild, user, Place(guild.id, league.channel_id))
    return granted is not None and granted.view_channel


async def _in_sight(ctx: InteractionContext) -> list[Listed]:
    """First the open ones that the person plays in, and then this channel's."""
    place, own = ctx.request.place, await league_lookup.of_player(ctx.tables, ctx.person.id)
    every = await league_lookup.of_server(ctx.tables, place.guild_id)
    visible = [each for each in every if each.id in own or _sees(ctx, each)]

    def nearness(each: Listed) -> tuple[bool, bool, bool]:
        playing = each.id in own and each.stage is not Stage.CLOSED
        here = each.channel_id in (place.channel_id, place.parent_id)
        return playing, here, playing and each.stage is Stage.RUNNING

    return sorted(visible, key=nearness, reverse=True)


async def _visible_league(ctx: InteractionContext, league_id: int) -> League:
    """For its own players anywhere, and for whoever can see its channel."""
    league = await league_lookup.get(ctx.tables, league_id)
    if league.index_of(ctx.interaction.user.id) is None and not _sees(ctx, league):
        raise Denied(Why.LEAGUE_GONE)
    return league


def _asker(ctx: InteractionContext, league: League) -> Person:
    """A moderator has a manager's say, but only in the league's own server."""
    person, here = ctx.person, ctx.interaction.guild_id == league.guild_id
    moderator = ctx.interaction.permissions.manage_messages
    return replace(person, manager=here and (person.manager or moderator))


async def _show_draft(ctx: InteractionContext, league: League) -> None:
    game = await league_lookup.game_of(ctx.tables, league)
    packs = await drafting.server_packs(ctx.tables, league)
    await ctx.show(organiser_screens.draft_screen(league, game, packs))


async def new(ctx: InteractionContext, game: str, name: TableName | None = None) -> None:
    if not can_branch(ctx.interaction.channel):
        raise Denied("A league opens a thread for each table, so make it in a text channel.")
    require_permissions(ctx.interaction, new_thread=True)
    title = clean_name(name or f"{ctx.tables.library.kind(game).title} league")
    await _show_draft(ctx, await drafting.create(ctx.tables, ctx.request, game, title))
    ctx.services.leagues.job.run_by(0)


async def _set_option(ctx: InteractionContext, press: Press) -> None:
    key, _, setting = press.value.partition("=")
    league = await drafting.set_option(ctx.tables, ctx.request, press.league, key, setting)
    await _show_draft(ctx, league)


async def _open(ctx: InteractionContext, press: Press) -> None:
    require_permissions(ctx.interaction)
    await drafting.open_sign_up(ctx.tables, ctx.request, press.league)
    await ctx.confirm("Sign-up is open. Press Join to play too, and Start once everyone is in.")


async def _join(ctx: InteractionContext, press: Press) -> None:
    await _visible_league(ctx, press.league)
    league = await entries.join(ctx.tables, press.league, ctx.person)
    since = " from the next round" if league.rounds else ""
    line = f"You are in {league_text.title(league)}{since}."
    await ctx.show(Screen([f"{line} I will ping you when your table opens."]))


async def _leave(ctx: InteractionContext, press: Press) -> None:
    league = await entries.leave(ctx.tables, press.league, ctx.interaction.user.id)
    if league.stage is Stage.SIGN_UP:
        await ctx.show(Screen([f"You have left {league_text.title(league)}."]))
        return
    lines = [
        f"You are in no further round of {league_text.title(league)}, and keep your points.",
        "A game under way still counts: finish it, or resign with `/game leave` in its thread.",
    ]
    await ctx.show(Screen(lines, rows=[[league_buttons.join(league, "Come back")]]))


async def _start(ctx: InteractionContext, press: Press) -> None:
    by = _asker(ctx, await _visible_league(ctx, press.league))
    require_permissions(ctx.interaction, new_thread=True)
    await organising.start(ctx.tables, press.league, by)
    await ctx.confirm("The league has begun. Its tables open one by one, a few seconds apart.")


async def _show(ctx: InteractionContext, league: League, page: int = 0) -> None:
    if league.stage is Stage.SIGN_UP:
        screen = league_screens.sign_up(league, await league_lookup.game_of(ctx.tables, league))
    else:
        threads, reader = await league_lookup.threads(ctx.tables, league), _asker(ctx, league)
        screen = await standings_screen(ctx.renderer, league, threads, reader, page)
    await ctx.show(screen)


async def suggest(ctx: InteractionContext, text: str) -> Suggestions:
    found = [each for each in await _in_sight(ctx) if text.casefold() in each.name.casefold()]
    return [(f"{each.name} ({each.stage})", f"#{each.id}") for each in found]


async def standings(ctx: InteractionContext, league: Text | None = None) -> None:
    """By default, of the league whose table this is; or else of the nearest."""
    here = None if league else await ctx.tables.find(ctx.request)
    wanted = [here.row.table_state.league] if here and here.row.table_state.league else []
    typed = (league or "").casefold()
    wanted += [
        each.id
        for each in await _in_sight(ctx)
        if typed == f"#{each.id}" or typed in each.name.casefold()
    ]
    if not wanted:
        raise Denied(Why.NO_SUCH_LEAGUE if league else Why.NO_LEAGUE)
    await _show(ctx, await _visible_league(ctx, wanted[0]))


async def _standings(ctx: InteractionContext, press: Press) -> None:
    await _show(ctx, await _visible_league(ctx, press.league), press.page or 0)


async def _download(ctx: InteractionContext, press: Press) -> None:
    if ctx.interaction.guild_id and not ctx.interaction.app_permissions.attach_files:
        raise Denied("I need the Attach Files permission in this channel to send the standings.")
    league = await _visible_league(ctx, press.league)
    line = f"The standings of {league_text.title(league)}, with each round's points."
    await ctx.show(Screen([line], standings_file(league)))


async def _organise(ctx: InteractionContext, press: Press, news: str = "") -> None:
    league = await _visible_league(ctx, press.league)
    organising.require_organiser(league, _asker(ctx, league))
    threads = await league_lookup.threads(ctx.tables, league)
    await ctx.show(organiser_screens.organiser_screen(league, threads, press.page or 0, news))


async def _remove(ctx: InteractionContext, press: Press) -> None:
    league = await _visible_league(ctx, press.league)
    by = _asker(ctx, league)
    if press.values:  # Picked from the menu, where a thumb can slip.
        organising.require_organiser(league, by)
        player = organising.removable(league, press.value)
        await ctx.show(organiser_screens.ask_to_remove(league, player, press.page or 0))
        return
    league, player = await organising.remove(ctx.tables, league.id, by, press.key)
    seat = " They keep their seat in a game under way." if league.rounds else ""
    await _organise(ctx, press, f"{player.name} is out, and cannot come back.{seat}")


async def _end_round(ctx: InteractionContext, press: Press) -> None:
    league = await _visible_league(ctx, press.league)
    if press.key != SURE:
        await ctx.show(organiser_screens.ask_to_end_round(league, press.round))
        return
    await organising.end_round(ctx.tables, league.id, _asker(ctx, league), press.round)
    await ctx.confirm("The round's games are being called off, a few seconds apart.")


async def _close(ctx: InteractionContext, press: Press) -> None:
    league = await _visible_league(ctx, press.league)
    if press.key != SURE:
        await ctx.show(organiser_screens.ask_to_close(league))
        return
    await organising.close(ctx.tables, league.id, _asker(ctx, league))
    await ctx.confirm("The league is closed.")


_PRESSES: dict[Verb, Callable[[InteractionContext, Press], Awaitable[None]]] = {
    Verb.LEAGUE_OPTION: _set_option,
    Verb.OPEN_LEAGUE: _open,
    Verb.JOIN_LEAGUE: _join,
    Verb.LEAVE_LEAGUE: _leave,
    Verb.START_LEAGUE: _start,
    Verb.STANDINGS: _standings,
    Verb.STANDINGS_FILE: _download,
    Verb.ORGANISE: _organise,
    Verb.REMOVE_FROM_LEAGUE: _remove,
    Verb.END_ROUND: _end_round,
    Verb.CLOSE_LEAGUE: _close,
}
VERBS = tuple(_PRESSES)


async def on_press(ctx: InteractionContext, press: Press) -> None:
    """Whatever it has changed may give the league a step to take, or a post to send."""
    try:
        await _PRESSES[press.verb](ctx, press)
    finally:
        if ctx.tables.committed:
            ctx.services.leagues.job.run_by(0)
