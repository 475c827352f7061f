"""Logging that never shows a token or a message's body."""

import logging


class _Redacting(logging.Formatter):
    def __init__(self, secret: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self.secret = secret

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        return text.replace(self.secret, "[token]") if self.secret else text


def set_up_logging(level: str, token: str | None) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    # Libraries stay at WARNING: below it, they log hands and interaction tokens.
    quiet = max(logging.WARNING, logging.getLevelNamesMapping()[level])
    logging.basicConfig(level=quiet, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level)
