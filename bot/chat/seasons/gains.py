"""What a game did to a rating, as its end and the history both say it."""

from bot.chat.text import signed
from bot.locales import Words
from bot.seasons.ledger import Gains


def rating_change(gains: Gains, say: Words) -> str | None:
    if gains.rating is None or gains.rating_before is None:
        return None
    key = "gains-rating-provisional" if gains.provisional else "gains-rating"
    return say(key, rating=str(gains.rating), change=signed(gains.rating - gains.rating_before))
