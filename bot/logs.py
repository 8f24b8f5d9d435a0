"""Logging in which no token and no card can appear, at any level."""

import logging
import re
import warnings
from collections.abc import Sequence

from telegram.warnings import PTBDeprecationWarning

# Below a warning, these print whole requests, replies and rows.
_TALKATIVE = ("telegram", "aiosqlite", "aiohttp", "asyncio", "PIL", "filelock")
_CARD = re.compile(r"(?:10|[2-9JQKAВДКТ])\W{0,5}[♠♥♦♣]")


class Scrubbed(logging.Formatter):
    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        # A URL may spell the token's colon as %3A, so its secret half is sought alone.
        self._secrets = [part for secret in secrets for part in (secret, secret.split(":")[-1])]

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for secret in filter(None, self._secrets):
            line = line.replace(secret, "[secret]")
        return _CARD.sub("[card]", line)


def configure(level: str, secrets: Sequence[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Scrubbed(secrets))
    logging.basicConfig(level=level.upper(), handlers=[handler], force=True)
    logging.captureWarnings(True)
    warnings.simplefilter("ignore", PTBDeprecationWarning)
    warnings.filterwarnings("ignore", "Please use 'Bot.")  # polling.py and calls.py say why not
    for name in _TALKATIVE:
        logging.getLogger(name).setLevel(logging.WARNING)
