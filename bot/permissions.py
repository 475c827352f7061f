"""The permissions that the bot needs, and no more."""

import base64
import binascii

import discord

from bot.table.errors import Denied
from rules.core.words import listed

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


def invite_url(application_id: int, *, threads: bool = False) -> str:
    return discord.utils.oauth_url(
        application_id,
        permissions=discord.Permissions(
            **dict.fromkeys([*NEEDED, *(OPTIONAL if threads else ())], True)
        ),
        scopes=("bot", "applications.commands"),
    )


def application_id_in(token: str) -> int | None:
    """A token begins with its bot's id in base 64."""
    try:
        digits = base64.urlsafe_b64decode(token.partition(".")[0] + "==")
    except (binascii.Error, ValueError):
        return None
    return int(digits) if digits.isdigit() and len(digits) <= 20 else None


def shortfall(interaction: discord.Interaction, *, new_thread: bool = False) -> str:
    """What stops the bot from posting where this happened, in words; empty if nothing does."""
    granted = interaction.app_permissions
    in_thread = new_thread or isinstance(interaction.channel, discord.Thread)
    needed = NEEDED | (FOR_THREADS if new_thread else {})
    del needed["send_messages" if in_thread else "send_messages_in_threads"]
    missing = [label for flag, label in needed.items() if not getattr(granted, flag)]
    if not missing or granted.administrator:
        return ""
    noun = "permissions" if len(missing) > 1 else "permission"
    return f"I need the {listed(missing)} {noun} here to post the game. Ask a server manager."


def require_permissions(interaction: discord.Interaction, *, new_thread: bool = False) -> None:
    if problem := shortfall(interaction, new_thread=new_thread):
        raise Denied(f"{problem} Nothing has changed; try again once that is fixed.")
