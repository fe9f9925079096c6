"""Table talk in words."""

from bot.chat.games.kit import Cast
from bot.chat.games.top_oder_flop.names import title
from bot.games.top_oder_flop.sayings import Answer, Claim, Offer, Promise, Remark, Stamp
from bot.games.top_oder_flop.views import Board
from bot.locales import Words


def talk_line(board: Board, index: int, cast: Cast) -> str:
    remark, say = board.talk[index], cast.say
    name, words = cast.name(remark.seat), _words(remark, say)
    if isinstance(remark.saying, Offer | Answer):
        line = say("talk-said-to", name=name, other=cast.name(remark.saying.to), words=words)
    else:
        line = say("talk-said", name=name, words=words)
    is_a_no = remark.stamp is Stamp.DECLINED and isinstance(remark.saying, Answer)
    return line if remark.is_open or is_a_no else f"{line} {say(f'stamp-{remark.stamp}')}"


def _words(remark: Remark, say: Words) -> str:
    match remark.saying:
        case Claim(film, at_least, number):
            key = "talk-at-least" if at_least else "talk-at-most"
            return say(key, number=number, film=title(film, say))
        case Promise() as promise:
            return say("talk-promise", **_terms(promise, say))
        case Offer(_, asks, gives):
            asked, yours = say(f"talk-verb-you-{asks.deed}"), title(asks.film, say)
            return say("talk-offer", asked=asked, yours=yours, **_terms(gives, say))
    return say("talk-accept", **_terms(remark.owes, say)) if remark.owes else say("talk-decline")


def _terms(promise: Promise, say: Words) -> dict[str, str]:
    return {"deed": say(f"talk-verb-{promise.deed}"), "film": title(promise.film, say)}
