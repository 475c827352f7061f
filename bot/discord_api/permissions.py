"""The permissions that the bot needs, and no more."""

import base64

import discord

from bot.discord_api.access import granted_in, in_thread, inherited
from bot.discord_api.visits import Visit, visit_of
from bot.table.transaction.errors import Denied
from rules.core.text.grammar import listed

NEEDED = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
}
FOR_THREADS = {"create_public_threads": "Create Public Threads"}
"""Only for lobbies that open their own thread."""
OPTIONAL = (*FOR_THREADS, "create_private_threads")
LOCKED = "That thread is locked, so I cannot post in it. Ask a moderator to unlock it."
NOT_INVITED = (
    "I am not in that private thread, so I cannot post in it. "
    "To let me in, mention me in a message there."
)
CANNOT_POST = "I cannot post in that game's channel. Ask a manager of its server."
NO_CHANGE = "Nothing has changed; try again once that is fixed."


def invite_url(application_id: int, *, threads: bool = False) -> str:
    wanted = [*NEEDED, *OPTIONAL] if threads else NEEDED
    permissions = discord.Permissions(**dict.fromkeys(wanted, True))
    return discord.utils.oauth_url(application_id, permissions=permissions)


def application_id_in(token: str) -> int | None:
    """A token begins with its bot's id in base 64."""
    try:
        digits = base64.urlsafe_b64decode(token.partition(".")[0] + "==")
    except ValueError:
        return None
    return int(digits) if digits.isdigit() and len(digits) <= 20 else None


def lacking(granted: discord.Permissions, *, thread: bool, new: bool = False) -> str:
    """Those that posting needs and the bot has not, as "the … permissions"; or else empty."""
    needed = NEEDED | (FOR_THREADS if new else {})
    del needed["send_messages" if thread else "send_messages_in_threads"]
    missing = [label for flag, label in needed.items() if not getattr(granted, flag)]
    if not missing or granted.administrator:
        return ""
    return f"the {listed(missing)} {'permissions' if len(missing) > 1 else 'permission'}"


def _runs_threads(granted: discord.Permissions) -> bool:
    return granted.manage_threads or granted.administrator


def _shortfall_at(visit: Visit) -> str:
    guild, place = visit.member.guild, visit.row.place
    granted = inherited(guild, guild.me, place)
    if granted is None:
        return CANNOT_POST
    if missing := lacking(granted, thread=place.parent_id is not None):
        return f"I need {missing} in that game's channel to post it. Ask a manager of its server."
    return CANNOT_POST if visit.row.table_state.channel_lost else ""


def shortfall(interaction: discord.Interaction, *, new_thread: bool = False) -> str:
    """What stops the bot from posting where this happened, in words; empty if nothing does."""
    if visit := visit_of(interaction):
        return _shortfall_at(visit)
    granted, channel = interaction.app_permissions, interaction.channel
    if new_thread and isinstance(channel, discord.TextChannel):
        granted |= granted_in(channel, channel.guild.me, thread=True)
    thread = new_thread or isinstance(channel, discord.Thread)
    if missing := lacking(granted, thread=thread, new=new_thread):
        return f"I need {missing} here to post the game. Ask a server manager."
    if isinstance(channel, discord.Thread) and channel.locked and not _runs_threads(granted):
        return LOCKED
    return ""


async def obstacle(interaction: discord.Interaction) -> str:
    """As `shortfall`; but it also asks Discord whether the bot is in a private thread."""
    client, channel = interaction.client, interaction.channel
    if (problem := shortfall(interaction)) or visit_of(interaction):
        return problem
    private = isinstance(channel, discord.Thread) and channel.is_private()
    if not (private and channel and client.user) or _runs_threads(interaction.app_permissions):
        return ""
    return "" if await in_thread(client, client.user.id, channel.id) else NOT_INVITED


def require_permissions(interaction: discord.Interaction, *, new_thread: bool = False) -> None:
    if problem := shortfall(interaction, new_thread=new_thread):
        raise Denied(f"{problem} {NO_CHANGE}")


async def require_entry(interaction: discord.Interaction) -> None:
    """Before a game is opened, started or moved here."""
    if problem := await obstacle(interaction):
        raise Denied(f"{problem} {NO_CHANGE}")
