"""Routing a press by its control's id."""

from collections.abc import Awaitable, Callable

import discord

from bot.commands import hosting, looking, playing
from bot.commands.visit import Reply, Services, Visit
from bot.table.errors import Denied
from bot.ui.ids import Control, Verb
from bot.ui.panel import Focus

Handler = Callable[[Visit, tuple[int, ...], str, str], Awaitable[None]]
"""Takes the control's numbers and key, and the value picked if it is a menu."""

IN_LOBBY: dict[Verb, Handler] = {
    Verb.JOIN: lambda visit, *_: hosting.join(visit),
    Verb.EXTRA_SEAT: lambda visit, *_: hosting.join(visit, extra=True),
    Verb.LEAVE: lambda visit, *_: hosting.leave(visit),
    Verb.START: lambda visit, *_: hosting.start(visit),
    Verb.OPTION: lambda visit, _n, _key, value: hosting.set_option(visit, value),
    Verb.ROLE: lambda visit, _n, _key, value: hosting.pick_role(visit, value),
}
HANDLERS: dict[Verb, Handler] = IN_LOBBY | {
    Verb.END: lambda visit, *_: hosting.end(visit),
    Verb.TURN: lambda visit, *_: playing.turn(visit),
    Verb.FOCUS: lambda visit, n, *_: playing.turn(visit, Focus(n[0], n[1], n[2])),
    Verb.PICK: lambda visit, n, key, _: playing.pick(visit, n[0], n[1], key),
    Verb.PICK_LISTED: lambda visit, n, _, value: playing.pick(visit, n[0], n[1], value),
    Verb.EDIT: lambda visit, n, key, _: playing.edit(visit, n[0], n[1], n[2], key),
    Verb.EDIT_LISTED: lambda visit, n, _, value: playing.edit(visit, n[0], n[1], n[2], value),
    Verb.FINISH: lambda visit, n, *_: playing.finish(visit, *n),
    Verb.HAND: lambda visit, n, *_: looking.hand(visit, *n),
    Verb.MORE: lambda visit, *_: looking.more(visit),
    Verb.BOARD: lambda visit, *_: looking.board(visit),
    Verb.CARD: lambda visit, _n, _key, value: looking.card(visit, value),
    Verb.ORDERS: lambda visit, n, *_: looking.orders(visit, *n),
    Verb.SET_ORDER: lambda visit, n, key, value: looking.change_order(
        visit, n[0], n[1], key, value
    ),
    Verb.HELP: lambda visit, _n, key, _: looking.show_help(visit, key),
    Verb.RULES: lambda visit, n, key, value: looking.topic(
        visit, key.partition(":")[0], value or key.partition(":")[2], sum(n)
    ),
}
BESIDE = {Verb.CARD, Verb.HELP}
"""These open a message of their own, so that the panel stays as it is."""


async def _unknown(_: Visit) -> None:
    raise Denied("I no longer know that control. Use /turn or /game status for fresh ones.")


def _reply(verb: Verb, message: discord.Message | None) -> Reply:
    if message and message.flags.ephemeral:
        return Reply.NEW if verb in BESIDE else Reply.IN_PLACE
    return Reply.IF_NEEDED if verb in IN_LOBBY else Reply.NEW


async def on_press(services: Services, interaction: discord.Interaction) -> None:
    data: dict[str, object] = dict(interaction.data or {})
    control = Control.parse(str(data.get("custom_id")))
    if control is None:
        await Visit(services, interaction).run(_unknown)
        return
    values = data.get("values")
    value = str(values[0]) if isinstance(values, list) and values else ""
    reply = _reply(control.verb, interaction.message)
    await Visit(services, interaction, reply, control.game_id or None).run(
        lambda visit: HANDLERS[control.verb](visit, control.numbers, control.key, value)
    )
