"""Opening, joining, starting and ending games."""

from bot.commands.visit import Visit
from bot.permissions import require_permissions
from bot.table import ending, lobby
from bot.table.errors import Denied
from bot.ui.ids import Control, Verb
from bot.ui.lobby import lobby_screen
from bot.ui.screen import Button, Screen, Style
from bot.ui.views import more_screen
from storage.games import Status


async def new(visit: Visit, kind: str | None) -> None:
    kinds = visit.tables.library.kinds
    if kind is None and len(kinds) > 1:
        raise Denied(f"Say which game, with the game option: {', '.join(kinds)}.")
    require_permissions(visit.interaction)
    visit.committed(await lobby.open_lobby(visit.tables, visit.request, kind or next(iter(kinds))))
    await visit.confirm("The lobby is open and you have a seat. Press Start once everyone is in.")


async def join(visit: Visit, *, extra: bool = False) -> None:
    require_permissions(visit.interaction)
    visit.committed(await lobby.join(visit.tables, visit.request, extra=extra))
    await visit.confirm("You have a seat. Press Start once everyone is in.")


async def leave(visit: Visit) -> None:
    visit.committed(await lobby.leave(visit.tables, visit.request))
    await visit.confirm("You have left the lobby.")


async def start(visit: Visit) -> None:
    require_permissions(visit.interaction)
    visit.committed(await lobby.start(visit.tables, visit.request))
    await visit.confirm("The game has begun.")


async def set_option(visit: Visit, picked: str) -> None:
    require_permissions(visit.interaction)
    key, _, setting = picked.partition("=")
    visit.committed(await lobby.set_option(visit.tables, visit.request, key, setting))
    await visit.confirm("The option is set.")


async def pick_role(visit: Visit, role: str) -> None:
    require_permissions(visit.interaction)
    visit.committed(await lobby.pick_role(visit.tables, visit.request, role))
    await visit.confirm("The hero is yours.")


async def status(visit: Visit) -> None:
    table = await visit.table()
    waiting = table.row.status is Status.LOBBY
    await visit.show(lobby_screen(table) if waiting else more_screen(table, visit.person))


async def ask_to_end(visit: Visit) -> None:
    table = await visit.table()
    ending.require_may_end(table, visit.person)
    if not table.running:
        await end(visit)
        return
    question = "End this game for everyone? Nobody wins, and it cannot be resumed."
    await visit.show(
        Screen(
            [question], rows=[[Button("End the game", Control(Verb.END, table.id), Style.danger)]]
        )
    )


async def end(visit: Visit) -> None:
    visit.committed(await ending.end(visit.tables, visit.request))
    await visit.confirm("The game is closed, and this channel is free for another.")
