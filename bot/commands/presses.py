"""Routing a press, or a submitted form, by its control's id."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import discord

from bot.commands import (
    game_lookup,
    hosting,
    looking,
    moderating,
    opening,
    personal,
    playing,
    restored,
    spectating,
    voting,
)
from bot.commands.context import InteractionContext, Reply, Services
from bot.table.seats import terms
from bot.table.transaction.errors import Denied
from bot.ui.decisions import Intent
from bot.ui.ids import Control, Verb
from bot.ui.panel import Focus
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
    Verb.JOIN: lambda v, p: hosting.join(v, terms.from_key(p.key)),
    Verb.EXTRA_SEAT: lambda v, _: hosting.join(v, extra=True),
    Verb.LEAVE: lambda v, _: hosting.leave(v),
    Verb.START: lambda v, p: hosting.start(v, terms.from_key(p.key)),
    Verb.OPTION: lambda v, p: hosting.set_option(v, p.value),
    Verb.ROLE: lambda v, p: hosting.pick_role(v, p.value),
    Verb.COMPUTER: lambda v, p: hosting.seat_computers(v, p.value),
}
HANDLERS: dict[Verb, Handler] = IN_LOBBY | {
    Verb.NEW: lambda v, p: opening.new(v, p.key, bool(p.n[0]) if p.n else None),
    Verb.RESIGN: lambda v, _: hosting.resign(v),
    Verb.REMATCH: lambda v, _: hosting.rematch(v),
    Verb.TURN: lambda v, _: playing.turn(v),
    Verb.FOCUS: lambda v, p: playing.turn(v, Focus(p.n[0], p.n[1], p.n[2], Intent(p.key))),
    Verb.PICK: lambda v, p: playing.pick(v, p.n[0], p.n[1], p.value),
    Verb.EDIT: lambda v, p: playing.edit(v, p.n[0], p.n[1], p.n[2], p.value),
    Verb.FINISH: lambda v, p: playing.finish(v, *p.n),
    Verb.UNDO: lambda v, p: playing.take_back(v, *p.n),
    Verb.QUEUE: lambda v, p: playing.queue(v, p.n[0], p.n[1], p.value),
    Verb.UNQUEUE: lambda v, p: playing.unqueue(v, *p.n),
    Verb.PROPOSE: lambda v, p: playing.propose(v, p.n[0], p.n[1], p.value),
    Verb.HINT: lambda v, p: playing.hint(v, *p.n),
    Verb.FOLLOW_HINT: lambda v, p: playing.follow_hint(v, *p.n),
    Verb.HAND: lambda v, p: looking.hand(v, *p.n),
    Verb.MORE: lambda v, p: hosting.status(v, *p.n),
    Verb.BOARD: lambda v, _: looking.board(v),
    Verb.CARD: lambda v, p: looking.card(v, p.value),
    Verb.ORDERS: lambda v, p: looking.orders(v, *p.n),
    Verb.SET_ORDER: lambda v, p: looking.change_order(v, p.n[0], p.n[1], p.key, p.value),
    Verb.HELP: lambda v, p: looking.show_help(v, p.key),
    Verb.RULES: lambda v, p: looking.topic(v, p.key, p.value, *p.n),
    Verb.ASK_TO_END: lambda v, _: voting.ask_to_end(v),
    Verb.MOTION: lambda v, p: voting.propose(v, Motion(p.key), *p.n),
    Verb.BALLOT: lambda v, p: voting.cast(v, p.n[0], aye=bool(p.n[1])),
    Verb.STAND_IN: lambda v, p: voting.call_stand_in(v, *p.n),
    Verb.SNOOZE: lambda v, _: voting.snooze(v),
    Verb.WATCH: lambda v, _: spectating.offer_watch(v),
    Verb.FOLLOW: lambda v, p: spectating.watch(v, str(v.game_id), p.value),
    Verb.UNFOLLOW: lambda v, _: spectating.unfollow(v),
    Verb.HISTORY: lambda v, p: spectating.history(v, *p.n),
    Verb.REPLAY: lambda v, _: spectating.replay(v),
    Verb.EXPORT: lambda v, _: spectating.export(v),
    Verb.GAMES: lambda v, p: game_lookup.list_games(v, *p.n),
    Verb.MOVE_HERE: lambda v, p: moderating.move_here(v, p.value),
    Verb.END_AS_MODERATOR: lambda v, _: moderating.decide(v, str(v.game_id), Motion.END),
    Verb.SERVER: lambda v, p: moderating.server_settings(v, p.key, p.values),
    Verb.SETTING: lambda v, p: personal.settings(v, dict([p.key.partition("=")[::2]])),
    Verb.NOTES: lambda v, _: personal.open_notes(v),
    Verb.SAVE_NOTES: lambda v, p: personal.save_notes(v, p.value),
    Verb.FORGET: lambda v, _: personal.forget(v),
}
BESIDE = {Verb.CARD, Verb.HELP, Verb.SAVE_NOTES}
"""These open a message of their own, so that the pressed one stays as it is."""
ONLY_LOOK = {
    *(Verb.TURN, Verb.FOCUS, Verb.HAND, Verb.MORE, Verb.BOARD, Verb.CARD, Verb.ORDERS, Verb.HELP),
    *(Verb.RULES, Verb.WATCH, Verb.HISTORY, Verb.REPLAY, Verb.EXPORT, Verb.GAMES, Verb.NOTES),
}
"""These open the present and change nothing, so they alone outlast a restore."""


async def _refuse_as_restored(visit: InteractionContext, _: Press, typed: Sequence[str]) -> None:
    await restored.refuse(visit, typed)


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
        lambda v: handler(v, press)
    )
