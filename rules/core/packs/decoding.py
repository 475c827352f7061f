"""A text file as an editor saved it, for packs and for .env."""

import codecs


def decode(raw: bytes) -> str:
    """With plain line ends and no byte order mark; or else UnicodeDecodeError."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = raw.decode("utf-16")
    elif b"\0" in raw:
        text = raw.decode("utf-16-be" if raw.startswith(b"\0") else "utf-16-le")
    else:
        try:
            text = raw.decode("utf-8")
        except UnicodeDecodeError:
            text = raw.decode("cp1252")
    return text.lstrip("\N{BYTE ORDER MARK}").replace("\r\n", "\n").replace("\r", "\n")
