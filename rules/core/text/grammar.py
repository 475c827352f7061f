"""Numbers and lists, in English."""

from collections.abc import Sequence


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def count(number: int, noun: str) -> str:
    return f"{points(number)} {noun}" if abs(number) == 1 else f"{points(number)} {noun}s"


def repeated(text: str, times: int) -> str:
    return f"{text} ×{times}" if times > 1 else text


def percent(chance: float) -> str:
    """Only a certainty reads as 0 or 100."""
    rounded = round(100 * chance)
    return f"{rounded if abs(chance - round(chance)) < 1e-9 else min(99, max(1, rounded))}%"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def points(number: int) -> str:
    return str(number).replace("-", "−")


def listed(items: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if len(items) > 1 else "".join(items)
