"""A text file as an editor saved it, for packs and for .env."""

from charset_normalizer import from_bytes

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


def decode(raw: bytes) -> str | None:
    """With plain line ends and no byte order mark; None if it is not text."""
    text = from_bytes(raw, cp_isolation=ENCODINGS).best()
    return None if text is None else str(text).replace("\r\n", "\n").replace("\r", "\n")
