"""Names in stored text are marked with whose they are, so that each can be found and erased.

The marks are private-use characters, which `clean_name` keeps out of names.
"""

import re

OPEN, NAME, CLOSE = "\ue000", "\ue001", "\ue002"
_SIGNED = re.compile(f"{OPEN}(\\d+){NAME}(.*?){CLOSE}")


def mark_of(user_id: int) -> str:
    return f"{OPEN}{user_id}{NAME}"


def signed(user_id: int, name: str) -> str:
    return f"{mark_of(user_id)}{name}{CLOSE}"


def plain(text: str) -> str:
    return _SIGNED.sub(r"\2", text)


def renamed(text: str, user_id: int, name: str) -> str:
    return _SIGNED.sub(lambda found: name if int(found[1]) == user_id else found[0], text)
