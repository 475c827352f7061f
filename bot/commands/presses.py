"""Routing a press, or a submitted form, by its control's id."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import discord

from bot.commands import (
    game_lookup,
    information,
    membership,
    moderating,
    new_game,
    personal,
    playing,
    restored,
    spectating,
    voting,
)
from bot.commands.context import InteractionContext, Reply, Services
from bot.table.seats import terms
from bot.table.transaction.errors import Denied
from bot.ui.ids import Control, Verb
from bot.ui.play.decisions import Intent
from bot.ui.play.panel import Focus
from storage.rows import Motion


class Press(NamedTuple):
    n: tuple[int, ...]
    """The control's numbers."""
    key: str
    values: Sequence[str]
    """What was picked in a menu, or typed in a form."""

    @property
    def value(self) -> str:
        """What was picked; or for a button, its key."""
        return self.values[0] if self.values else self.key


Handler = Callable[[InteractionContext, Press], Awaitable[None]]

IN_LOBBY: dict[Verb, Handler] = {
    Verb.JOIN: lambda ctx, p: membership.join(ctx, terms.from_key(p.key)),
    Verb.EXTRA_SEAT: lambda ctx, _: membership.join(ctx, extra=True),
    Verb.LEAVE: lambda ctx, _: membership.leave(ctx),
    Verb.START: lambda ctx, p: membership.start(ctx, terms.from_key(p.key)),
    Verb.OPTION: lambda ctx, p: membership.set_option(ctx, p.value),
    Verb.ROLE: lambda ctx, p: membership.pick_role(ctx, p.value),
    Verb.COMPUTER: lambda ctx, p: membership.seat_computers(ctx, p.value),
}
HANDLERS: dict[Verb, Handler] = IN_LOBBY | {
    Verb.NEW: lambda ctx, p: new_game.new(ctx, p.key, bool(p.n[0]) if p.n else None),
    Verb.RESIGN: lambda ctx, _: membership.resign(ctx),
    Verb.REMATCH: lambda ctx, _: membership.rematch(ctx),
    Verb.TURN: lambda ctx, _: playing.turn(ctx),
    Verb.FOCUS: lambda ctx, p: playing.turn(ctx, Focus(p.n[0], p.n[1], p.n[2], Intent(p.key))),
    Verb.PICK: lambda ctx, p: playing.pick(ctx, p.n[0], p.n[1], p.value),
    Verb.EDIT: lambda ctx, p: playing.edit(ctx, p.n[0], p.n[1], p.n[2], p.value),
    Verb.FINISH: lambda ctx, p: playing.finish(ctx, *p.n),
    Verb.UNDO: lambda ctx, p: playing.take_back(ctx, *p.n),
    Verb.QUEUE: lambda ctx, p: playing.queue(ctx, p.n[0], p.n[1], p.value),
    Verb.UNQUEUE: lambda ctx, p: playing.unqueue(ctx, *p.n),
    Verb.PROPOSE: lambda ctx, p: playing.propose(ctx, p.n[0], p.n[1], p.value),
    Verb.HINT: lambda ctx, p: playing.hint(ctx, *p.n),
    Verb.FOLLOW_HINT: lambda ctx, p: playing.follow_hint(ctx, *p.n),
    Verb.HAND: lambda ctx, p: information.hand(ctx, *p.n),
    Verb.MORE: lambda ctx, p: membership.status(ctx, *p.n),
    Verb.BOARD: lambda ctx, _: information.board(ctx),
    Verb.CARD: lambda ctx, p: information.card(ctx, p.value),
    Verb.ORDERS: lambda ctx, p: information.orders(ctx, *p.n),
    Verb.SET_ORDER: lambda ctx, p: information.change_order(ctx, p.n[0], p.n[1], p.key, p.value),
    Verb.HELP: lambda ctx, p: information.show_help(ctx, p.key),
    Verb.RULES: lambda ctx, p: information.topic(ctx, p.key, p.value, *p.n),
    Verb.ASK_TO_END: lambda ctx, _: voting.ask_to_end(ctx),
    Verb.MOTION: lambda ctx, p: voting.propose(ctx, Motion(p.key), *p.n),
    Verb.BALLOT: lambda ctx, p: voting.cast(ctx, p.n[0], aye=bool(p.n[1])),
    Verb.STAND_IN: lambda ctx, p: voting.call_stand_in(ctx, *p.n),
    Verb.SNOOZE: lambda ctx, _: voting.snooze(ctx),
    Verb.WATCH: lambda ctx, _: spectating.offer_watch(ctx),
    Verb.FOLLOW: lambda ctx, p: spectating.watch(ctx, str(ctx.game_id), p.value),
    Verb.UNFOLLOW: lambda ctx, _: spectating.unfollow(ctx),
    Verb.HISTORY: lambda ctx, p: spectating.history(ctx, *p.n),
    Verb.REPLAY: lambda ctx, _: spectating.replay(ctx),
    Verb.EXPORT: lambda ctx, _: spectating.export(ctx),
    Verb.GAMES: lambda ctx, p: game_lookup.list_games(ctx, *p.n),
    Verb.MOVE_HERE: lambda ctx, p: moderating.move_here(ctx, p.value),
    Verb.END_AS_MODERATOR: lambda ctx, _: moderating.decide(ctx, str(ctx.game_id), Motion.END),
    Verb.SERVER: lambda ctx, p: moderating.server_settings(ctx, p.key, p.values),
    Verb.SETTING: lambda ctx, p: personal.settings(ctx, dict([p.key.partition("=")[::2]])),
    Verb.NOTES: lambda ctx, _: personal.open_notes(ctx),
    Verb.SAVE_NOTES: lambda ctx, p: personal.save_notes(ctx, p.value),
    Verb.FORGET: lambda ctx, _: personal.forget(ctx),
}
BESIDE = {Verb.CARD, Verb.HELP, Verb.SAVE_NOTES}
"""These open a message of their own, so that the pressed one stays as it is."""
ONLY_LOOK = {
    *(Verb.TURN, Verb.FOCUS, Verb.HAND, Verb.MORE, Verb.BOARD, Verb.CARD, Verb.ORDERS, Verb.HELP),
    *(Verb.RULES, Verb.WATCH, Verb.HISTORY, Verb.REPLAY, Verb.EXPORT, Verb.GAMES, Verb.NOTES),
}
"""These open the present and change nothing, so they alone outlast a restore."""


async def _refuse_as_restored(ctx: InteractionContext, _: Press, typed: Sequence[str]) -> None:
    await restored.refuse(ctx, typed)


async def _unknown(_: InteractionContext) -> None:
    raise Denied("I no longer know that control. Use /turn or /game status for fresh ones.")


def _reply(verb: Verb, message: discord.Message | None, *, picked: bool) -> Reply:
    if verb is Verb.NOTES:
        return Reply.FORM
    if message and message.flags.ephemeral:
        if verb not in BESIDE:
            return Reply.IN_PLACE
        return Reply.BESIDE if picked else Reply.NEW
    return Reply.IF_NEEDED if verb in IN_LOBBY else Reply.NEW


async def on_press(services: Services, interaction: discord.Interaction) -> None:
    data: dict[str, Any] = dict(interaction.data or {})
    typed = [part["component"].get("value") or "" for part in data.get("components", ())]
    values: Sequence[str] = data.get("values") or typed
    control = Control.parse(str(data.get("custom_id")))
    current = control is not None and control.era == services.tables.era
    if control and control.verb is Verb.ACTION and values:
        control, values = Control.parse(values[0]), ()
    if control is None or control.verb not in HANDLERS:
        await InteractionContext(services, interaction).run(_unknown)
        return
    handler, press = HANDLERS[control.verb], Press(control.numbers, control.key, values)
    if not (current or control.verb in ONLY_LOOK):
        handler = partial(_refuse_as_restored, typed=typed)
    reply = _reply(control.verb, interaction.message, picked="values" in data)
    await InteractionContext(services, interaction, reply, control.game_id or None).run(
        lambda ctx: handler(ctx, press)
    )
