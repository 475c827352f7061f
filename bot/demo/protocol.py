"""The few parts of SimCord's page protocol (its `protocol.schema.json`) that the proxy reads."""

import re
from collections.abc import Iterator
from typing import Any

import msgspec

CAPABILITY, CONTEXT = "X-Simcord-Capability", "X-Simcord-Context"
STATE, ACTION, PAGES, ASSETS = "/api/state", "/api/action", "/api/pages", "/api/assets/"

# An action is JSON, or JSON followed by the files that it uploads. The first match is the field
# itself in both, since a quote inside a JSON string is escaped.
_REVISION = re.compile(rb'(?<="published_revision":)\s*(\d{1,18})')
_CONTROL = re.compile(rb'(?<="control_key":)\s*"(message:[\w:.]+)"')


class Context(msgspec.Struct):
    id: str


class Snapshot(msgspec.Struct, rename="camel"):
    """What one tab shows. Every refresh gives it a new revision."""

    context: Context
    published_revision: int
    messages: dict[str, msgspec.Raw]

    def controls(self, message_id: str) -> dict[str, str]:
        """The bot's id for each control of a message, by the key that names its place there."""
        message = self.messages.get(message_id)
        return dict(_controls(msgspec.json.decode(message))) if message else {}


class Diagnostic(msgspec.Struct):
    code: str


class Receipt(msgspec.Struct):
    """The answer to an action."""

    rejected: bool
    settlement: str
    diagnostics: list[Diagnostic]

    @property
    def stale(self) -> bool:
        """Turned down unseen by the bot, because the page was refreshed in the meantime."""
        return self.rejected and any(item.code == "stale-revision" for item in self.diagnostics)


def _controls(node: Any) -> Iterator[tuple[str, str]]:
    if "control_key" in node and "custom_id" in node:
        yield node["control_key"], node["custom_id"]
    for child in node.get("components") or ():
        yield from _controls(child)


def revision_of(action: bytes) -> int | None:
    found = _REVISION.search(action)
    return int(found[1]) if found else None


def brought_up_to_date(action: bytes, seen: Snapshot | None, now: Snapshot) -> bytes | None:
    """The same action on the present page; or None if the control that was pressed has gone.

    A key names a place, and an edit may have put another button there.
    """
    if pressed := _CONTROL.search(action):
        key = pressed[1].decode()
        message_id = key.split(":")[1]
        meant = seen.controls(message_id).get(key) if seen else None
        places = {custom_id: place for place, custom_id in now.controls(message_id).items()}
        if meant not in places:
            return None
        action = _CONTROL.sub(f'"{places[meant]}"'.encode(), action, count=1)
    return _REVISION.sub(str(now.published_revision).encode(), action, count=1)
