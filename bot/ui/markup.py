"""Plain text into Discord's markup, so that nobody's words can format, link or ping."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from rules.core.text.grammar import count

T = TypeVar("T")

_SPECIAL = re.compile(r"[\\*_~`|\[\]<]")
_LINE_START = re.compile(r"^(\s*\d*)([#>+-]|(?<=\d)\.)", re.MULTILINE)
_LIVE = re.compile(r"@|:(?=//|[\w+-]+:)|\.(?=gg/|com/)", re.IGNORECASE)
"""Mentions, links, invites and emoji codes: broken by an invisible space, which no escape does."""


def escape(text: str) -> str:
    text = _LINE_START.sub(r"\1\\\2", _SPECIAL.sub(r"\\\g<0>", text))
    return _LIVE.sub("\\g<0>\N{ZERO WIDTH SPACE}", text)


def bold(text: str) -> str:
    return f"**{escape(text)}**"


def small(text: str) -> str:
    """For a message's content only, since an embed may show the markup raw."""
    return f"-# {escape(text)}"


def people(names: Mapping[int, str]) -> str:
    """By user id. Each has a name, since most readers see a mention as "@unknown-user"."""
    shown = zip(names, isolated(list(names.values())), strict=True)
    return ", ".join(f"{escape(name)} (<@{user_id}>)" for user_id, name in shown)


def when(seconds: float, *, exact: bool = False) -> str:
    """Shown in each reader's own time zone: "in 3 hours", or the date and time."""
    return f"<t:{int(seconds)}:{'f' if exact else 'R'}>"


def isolated(names: Sequence[str]) -> list[str]:
    """Fence in right-to-left names, which would otherwise reorder the line around them."""
    return [
        f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
        if any(unicodedata.bidirectional(char) in ("R", "AL") for char in name)
        else name
        for name in names
    ]


def length(text: str) -> int:
    """In UTF-16 units, the stricter way that Discord may count."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, limit: int) -> str:
    if length(text) <= limit:
        return text
    kept = text.encode("utf-16-le", "replace")[: 2 * (limit - 1)].decode("utf-16-le", "ignore")
    return kept.rstrip("\\") + "…"


def chunks(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[at : at + size] for at in range(0, len(items), size)]


def paged(lines: Iterable[str], limit: int) -> list[str]:
    pages = [""]
    for line in lines:
        if length(pages[-1] + line) > limit:
            pages.append("")
        pages[-1] += f"{line}\n"
    return pages


def latest(lines: Sequence[str], limit: int, *, whole: bool = True) -> list[str]:
    """The lines, escaped; the earliest give way if they do not all fit.

    Unless they are the `whole` story, some have given way already.
    """
    escaped = [escape(line) for line in lines]
    if whole and length("\n".join(escaped)) <= limit:
        return escaped
    fitting: list[str] = []
    for dropped in reversed(range(len(lines) + 1)):
        note = f"…{count(dropped, 'earlier line')}" if whole else "…see More → History"
        if length("\n".join([note, *escaped[dropped:]])) > limit:
            break
        fitting = [note, *escaped[dropped:]]
    return fitting
