"""The log, which holds no token, password, deck or hand."""

import logging
import re
from urllib.parse import quote

from sqlalchemy import make_url

from bot.settings import Settings

HIDDEN = "[hidden]"
_SECRET_PLACES = re.compile(
    r"""
      (/(?:webhooks|interactions)/\d+/) [^/?\s'"]+  # an interaction's token, in a URL
    | (DETAIL:\s+) .*                               # PostgreSQL quotes the row, deck and all
    """,
    re.VERBOSE,
)


class Discreet(logging.Formatter):
    """It works on the finished text, and so covers tracebacks and other libraries' records."""

    def __init__(self, settings: Settings) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        token = settings.discord_token.get_secret_value() if settings.discord_token else ""
        password = make_url(settings.database_url).password or ""
        spellings = {token, password, quote(password, safe=""), quote(password, safe=" +")}
        self._secrets = sorted(spellings - {""}, key=len, reverse=True)

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for secret in self._secrets:
            text = text.replace(secret, HIDDEN)
        return _SECRET_PLACES.sub(rf"\1\2{HIDDEN}", text)


def start_logging(settings: Settings) -> None:
    """LOG_LEVEL is for our own code: below WARNING, the libraries log messages and rows whole."""
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet(settings))
    level = logging.getLevelNamesMapping()[settings.log_level]
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler])
    logging.captureWarnings(True)
    for ours in ("bot", "db"):
        logging.getLogger(ours).setLevel(level)
