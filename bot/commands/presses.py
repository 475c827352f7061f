"""Routing a press, or a submitted form, by its control's id."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any

import discord
from msgspec.structs import replace

from bot.commands import (
    finding,
    game_listing,
    game_lookup,
    inbox,
    information,
    leagues,
    learning,
    lobby_host,
    looking_back,
    membership,
    moderating,
    new_game,
    personal,
    playing,
    reviewing,
    spectating,
    taking_up,
    voting,
)
from bot.commands.context import InteractionContext, Reply
from bot.commands.returning import with_return_screen
from bot.commands.services import Services
from bot.table.seats import terms
from bot.table.transaction.errors import Denied
from bot.ui import buttons
from bot.ui.ids import KEEP, Press, Verb
from bot.ui.lookup.shelved_game import IN_THREAD
from bot.ui.markup import escape
from bot.ui.play.panel import Focus
from bot.ui.refusals import BEFORE_RESTORE
from bot.ui.screen import Screen
from bot.ui.setup import wishes
from bot.ui.setup.lobby import lobby_screen
from storage.rows import Motion, Status

Handler = Callable[[InteractionContext, Press], Awaitable[None]]

IN_LOBBY: dict[Verb, Handler] = {
    Verb.JOIN: lambda ctx, p: membership.join(ctx, terms.from_key(p.key)),
    Verb.EXTRA_SEAT: lambda ctx, _: membership.join(ctx, extra=True),
    Verb.LEAVE: lambda ctx, _: membership.leave(ctx),
    Verb.START: lambda ctx, p: membership.start(ctx, terms.from_key(p.key)),
    Verb.OPTION: lambda ctx, p: membership.set_option(ctx, p.value),
    Verb.ROLE: lambda ctx, p: membership.pick_role(ctx, p.value),
    Verb.COMPUTER: lambda ctx, p: membership.change_seats(ctx, p.value),
}
HANDLERS: dict[Verb, Handler] = IN_LOBBY | {
    Verb.NEW: lambda ctx, p: new_game.new(
        ctx, p.key, None if p.in_thread is None else bool(p.in_thread)
    ),
    Verb.WISH: lambda ctx, p: finding.look(ctx, wishes.from_key(p.value)),
    Verb.WITHDRAW: lambda ctx, p: finding.withdraw(ctx, int(p.key)),
    Verb.JOIN_INSTEAD: lambda ctx, p: finding.join_instead(
        ctx, terms.from_key(p.key), p.instead_of
    ),
    Verb.HOST: lambda ctx, _: lobby_host.show(ctx),
    Verb.HOST_EDIT: lambda ctx, p: lobby_host.edit(ctx, p.value),
    Verb.INVITE: lambda ctx, p: lobby_host.invite(ctx, [*map(int, p.values)]),
    Verb.RECLAIM: lambda ctx, _: membership.reclaim(ctx),
    Verb.TAKE_UP: lambda ctx, p: taking_up.take_up(ctx, in_thread=p.key == IN_THREAD),
    Verb.RESIGN: lambda ctx, _: membership.resign(ctx),
    Verb.REMATCH: lambda ctx, _: membership.rematch(ctx),
    **dict.fromkeys(leagues.VERBS, leagues.on_press),
    Verb.TURN: lambda ctx, _: playing.turn(ctx),
    Verb.NEXT_GAME: lambda ctx, _: inbox.next_game(ctx),
    Verb.ASKED: lambda ctx, _: inbox.what_is_asked(ctx),
    Verb.FOCUS: playing.focus_on,
    **dict.fromkeys(playing.MOVES, playing.attempt),
    Verb.HINT: playing.hint,
    Verb.HAND: lambda ctx, p: information.hand(ctx, p.about_seat),
    Verb.MORE: lambda ctx, p: membership.status(ctx, p.page or 0),
    Verb.BOARD: lambda ctx, _: information.board(ctx),
    Verb.CARD: lambda ctx, p: information.card(ctx, p.value),
    Verb.RECAP: lambda ctx, p: information.recap(ctx, p.seat, p.since),
    Verb.ORDERS: lambda ctx, p: information.orders(ctx, p.about_seat, p.page or 0),
    Verb.SET_ORDER: information.change_order,
    Verb.HELP: lambda ctx, p: information.show_help(ctx, p.key),
    Verb.RULES: information.topic,
    Verb.LEARN: lambda ctx, p: learning.learn(ctx, p.key),
    Verb.LEARN_AFRESH: lambda ctx, p: playing.begin_lesson(ctx, p.key),
    Verb.PLAY_COMPUTER: lambda ctx, p: learning.play_computer(ctx, p.key),
    Verb.PLAY_PEOPLE: lambda ctx, p: learning.play_people(ctx, p.key),
    Verb.ASK_TO_END: lambda ctx, _: voting.ask_to_end(ctx),
    Verb.MOTION: lambda ctx, p: voting.propose(ctx, Motion(p.key), p.about_seat),
    Verb.PACE: lambda ctx, p: voting.change_pace(ctx, p.value),
    Verb.BALLOT: lambda ctx, p: voting.cast(ctx, p.vote, aye=bool(p.aye)),
    Verb.STAND_IN: lambda ctx, p: voting.call_stand_in(ctx, p.seat),
    Verb.ROTATION: lambda ctx, _: voting.show_rotation(ctx),
    Verb.CALL_FIRST: lambda ctx, p: voting.call_first(ctx, p.seat),
    Verb.SNOOZE: lambda ctx, _: voting.snooze(ctx),
    Verb.WATCH: lambda ctx, _: spectating.offer_watch(ctx),
    Verb.FOLLOW: lambda ctx, p: spectating.watch(ctx, p.value, str(p.game_id)),
    Verb.UNFOLLOW: lambda ctx, _: spectating.unfollow(ctx),
    Verb.HISTORY: lambda ctx, p: looking_back.history(ctx, index=p.turn, page=p.page or 0),
    Verb.DETAILS: looking_back.details,
    Verb.REPLAY: lambda ctx, _: looking_back.replay(ctx),
    Verb.SCORES: lambda ctx, _: looking_back.scores(ctx),
    Verb.REVIEW: lambda ctx, p: reviewing.review(ctx, page=p.page or 0),
    Verb.TRY_FROM: reviewing.try_from,
    Verb.EXPORT: lambda ctx, _: looking_back.export(ctx),
    Verb.GAMES: lambda ctx, p: game_listing.list_games(ctx, p.page or 0),
    Verb.PAST_GAME: lambda ctx, p: game_lookup.show_past_game(ctx, p.page or 0),
    Verb.MOVE_HERE: lambda ctx, p: moderating.move_here(ctx, p.value),
    Verb.END_AS_MODERATOR: lambda ctx, p: moderating.decide(ctx, str(p.game_id), motion=Motion.END),
    Verb.SERVER: lambda ctx, p: moderating.change_server(ctx, p.key, p.values),
    Verb.SETTING: personal.pick_reading,
    Verb.NOTES: lambda ctx, _: personal.open_notes(ctx),
    Verb.SAVE_NOTES: lambda ctx, p: personal.save_notes(ctx, p.value),
    Verb.FORGET: lambda ctx, _: personal.forget(ctx),
}
BESIDE = {
    *(Verb.CARD, Verb.RECAP, Verb.HELP, Verb.SAVE_NOTES, Verb.RECLAIM),
    *(Verb.LEARN, Verb.PLAY_COMPUTER, Verb.PLAY_PEOPLE),
    Verb.STANDINGS_FILE,
}
"""These open a message of their own, so that the pressed one stays as it is."""
KEEPABLE = {Verb.PAST_GAME, Verb.TAKE_UP, Verb.GAMES, Verb.NEXT_GAME}
"""So do these, if their key is KEEP."""
ONLY_LOOK = {
    *(Verb.TURN, Verb.FOCUS, Verb.HAND, Verb.MORE, Verb.BOARD, Verb.CARD, Verb.ORDERS, Verb.HELP),
    *(Verb.RULES, Verb.WATCH, Verb.HISTORY, Verb.REPLAY, Verb.EXPORT, Verb.GAMES, Verb.NOTES),
    *(Verb.SCORES, Verb.RECAP, Verb.PAST_GAME, Verb.REVIEW, Verb.NEXT_GAME, Verb.ASKED),
    *(Verb.ROTATION, Verb.STANDINGS, Verb.STANDINGS_FILE),
}
"""These open the present and change nothing, so they alone outlast a restore."""
STAY_PUT = {Verb.UNFOLLOW, Verb.MOVE_HERE, Verb.END_AS_MODERATOR}
"""These name a game, but are not done at its table."""
LOOK_BACK = {
    *(Verb.HISTORY, Verb.REPLAY, Verb.SCORES, Verb.EXPORT, Verb.PAST_GAME, Verb.CARD),
    *(Verb.REVIEW, Verb.TRY_FROM),
}
"""Within the game's server, `game_access` judges these."""


async def _unknown(_: InteractionContext) -> None:
    raise Denied("I no longer know that control. Use /turn or /game status for fresh ones.")


async def _go_to_table(ctx: InteractionContext, press: Press) -> None:
    """A private message's controls work wherever it is. A post's work only in its channel."""
    message = ctx.interaction.message
    private = ctx.in_dm or (message is not None and message.flags.ephemeral)
    if private and press.game_id and press.verb not in STAY_PUT:
        await inbox.go_to_table(ctx, only_from_outside=press.verb in LOOK_BACK)


async def _from_before_restore(ctx: InteractionContext, press: Press, typed: Sequence[str]) -> None:
    """Refused, with the present controls in its place and whatever was typed into a form."""
    with suppress(Denied):
        await _go_to_table(ctx, press)
    table = await ctx.tables.find(ctx.request_anywhere) if ctx.game_id else None
    screen = Screen([f"⚠️ {BEFORE_RESTORE}", *(escape(f"You wrote: {text}") for text in typed)])
    if table is None:
        screen.lines.append("Use the command again; `/games` lists the games that there are.")
    elif table.row.status is Status.LOBBY:
        lobby = lobby_screen(table)
        screen = Screen([*screen.lines, *lobby.lines], rows=lobby.rows)
    elif not table.running:
        screen.rows = [*buttons.ending_rows(table)]
    elif ctx.reply is Reply.IN_PLACE and table.seats_of(ctx.person):
        await playing.show_panel(ctx, table, Focus(warning=BEFORE_RESTORE))
        return
    else:
        screen.rows = [buttons.turn_row(table.id)]
    await ctx.show(screen)


async def _handle(ctx: InteractionContext, press: Press) -> None:
    await _go_to_table(ctx, press)
    await HANDLERS[press.verb](ctx, press)


def _reply(press: Press, interaction: discord.Interaction, *, picked: bool) -> Reply:
    verb, message = press.verb, interaction.message
    if verb is Verb.NOTES:
        return Reply.FORM
    if message and message.flags.ephemeral:
        if verb not in BESIDE and not (verb in KEEPABLE and press.key == KEEP):
            return Reply.IN_PLACE
        return Reply.BESIDE if picked else Reply.NEW
    return Reply.IF_NEEDED if verb in IN_LOBBY and interaction.guild_id else Reply.NEW


async def on_press(services: Services, interaction: discord.Interaction) -> None:
    data: dict[str, Any] = dict(interaction.data or {})
    typed = [part["component"].get("value") or "" for part in data.get("components", ())]
    values = data.get("values") or typed
    press = Press.parse(str(data.get("custom_id")))
    current = press is not None and press.era == services.tables.era
    if press and press.verb is Verb.ACTION and values:
        press, values = Press.parse(values[0]), ()
    if press is None or press.verb not in HANDLERS:
        await InteractionContext(services, interaction).run(_unknown)
        return
    reply = _reply(press, interaction, picked="values" in data)
    context = InteractionContext(services, interaction, reply, press.game_id or None)
    if current or press.verb in ONLY_LOOK:
        await context.run(
            with_return_screen(lambda ctx: _handle(ctx, replace(press, values=values)))
        )
    else:
        await context.run(lambda ctx: _from_before_restore(ctx, press, typed))
