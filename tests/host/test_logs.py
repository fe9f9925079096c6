import logging
import sys

from bot.host.logs import Discreet
from bot.settings import Settings


def test_no_secret_survives_in_a_message_or_a_traceback(folder):
    url = "postgresql://ann:pa%24%24%2Fword@localhost/games"
    secrets = ["the.bot-token", "pa$$/word", "pa%24%24%2Fword", "aW50ZXJh_Y3Rpb24", "AB3"]
    text = (
        f"Bot the.bot-token, pa$$/word, {url}, '/api/v10/webhooks/12/aW50ZXJh_Y3Rpb24', "
        "/interactions/34/aW50ZXJh_Y3Rpb24/callback\nDETAIL:  Failing row contains (7, [AB3])."
    )
    try:
        raise ValueError(text)
    except ValueError:
        record = logging.LogRecord("any", logging.ERROR, "", 0, "%s", (text,), sys.exc_info())
    logged = Discreet(Settings(discord_token=secrets[0], database_url=url)).format(record)
    assert [secret for secret in secrets if secret in logged] == []
    assert "Traceback" in logged and logged.count("/interactions/34/[hidden]/callback") == 2
