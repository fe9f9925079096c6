"""Table talk in words, and the steps in which it is put together."""

from collections.abc import Sequence

from bot.chat.games.kit import KEEPS_WORD, Cast, Choices, Pick, Play
from bot.chat.games.top_oder_flop.names import starred, title
from bot.chat.ui.screen import PHONE_LABEL_LIMIT
from bot.chat.ui.text import dotted, lines, number, shortened, signed, small
from bot.games.top_oder_flop.cards import FILMS
from bot.games.top_oder_flop.sayings import (
    CLAIMABLE,
    Answer,
    Claim,
    Deed,
    Offer,
    Promise,
    Saying,
    Stamp,
    parse_saying,
)
from bot.games.top_oder_flop.talk import has_offer_out, keeping_word, keeps, promises_of, why_silent
from bot.games.top_oder_flop.views import Board, Hand
from bot.locales import Words

BOUNDS = {"least": True, "most": False}  # in a claim's path


def talk_line(board: Board, index: int, cast: Cast) -> str:
    remark, say = board.talk[index], cast.say
    name, words = cast.name(remark.seat), _words(remark.saying, remark.owes, say)
    if isinstance(remark.saying, Offer | Answer):
        line = say("talk-said-to", name=name, other=cast.name(remark.saying.to), words=words)
    else:
        line = say("talk-said", name=name, words=words)
    is_a_no = remark.stamp is Stamp.DECLINED and isinstance(remark.saying, Answer)
    return line if remark.is_open or is_a_no else f"{line} {say(f'stamp-{remark.stamp}')}"


def quote(words: str, say: Words) -> str:
    return _words(parse_saying(words), None, say)


def promised(hand: Hand, say: Words) -> str:
    promises, loyal = promises_of(hand.public, hand.seat), keeping_word(hand)
    if not promises:
        return ""
    words = " ".join(_words(promise, None, say) for promise in promises)
    text = f"{KEEPS_WORD} {say('promised', words=words)}"
    if not loyal:
        return f"{text} {say('promised-none-keeps')}"
    keeps_all = all(keeps(hand.public, loyal[0], promise) for promise in promises)
    return text if keeps_all else f"{text} {say('promised-none-keeps-all')}"


def latest(board: Board, since: int) -> list[int]:
    def freshness(index: int) -> tuple[int, bool, bool, int]:
        """Words follow the stamps of the move before them, of which a lapse matters least."""
        remark = board.talk[index]
        is_new = remark.after == remark.changed or remark.is_open
        return remark.changed, is_new, remark.stamp is not Stamp.LAPSED, index

    fresh = (index for index, remark in enumerate(board.talk) if remark.changed >= since)
    return sorted(fresh, key=freshness, reverse=True)


def answers(board: Board, index: int) -> tuple[str, str]:
    seat = board.talk[index].seat
    return str(Answer(seat, yes=True)), str(Answer(seat, yes=False))


def ways_to_say(
    hand: Hand, path: Sequence[str], cast: Cast, listeners: Sequence[int]
) -> list[Choices]:
    """A film, then a promise or a claim's bound and number; or a player, and an offer's halves.

    A path that no longer leads anywhere starts over.
    """
    board, say = hand.public, cast.say
    if reason := why_silent(board, hand.seat):
        return [Choices(say(f"illegal-{reason}"), [])]
    films = {letter: film for film, letter in enumerate(FILMS)}
    seats = {} if has_offer_out(board, hand.seat) else {str(seat): seat for seat in listeners}
    asked = {promise.terms: promise for row in _promises(board) for promise in row}
    match path:
        case [letter] if letter in films:
            return _about_film(hand, films[letter], say)
        case [letter, bound] if letter in films and bound in BOUNDS:
            return [_numbers(hand, films[letter], bound, say)]
        case [seat] if seat in seats:
            return _half(board, cast, seats[seat], None)
        case [seat, terms] if seat in seats and terms in asked:
            return _half(board, cast, seats[seat], asked[terms])
    titles = [Pick(starred(film, say), (letter,)) for letter, film in films.items()]
    names = [Pick(shortened(cast.names[seats[at]], PHONE_LABEL_LIMIT), (at,)) for at in seats]
    offers = [Choices(say("say-to-whom"), [names])] if names else []
    return [Choices(say("say-about-film"), [titles]), *offers]


def _about_film(hand: Hand, film: int, say: Words) -> list[Choices]:
    bounds = [Pick(say(f"button-at-{bound}"), (FILMS[film], bound)) for bound in BOUNDS]
    claim = Choices(lines(_my_share(hand, film, say), say("say-claim")), [bounds])
    if hand.public.films[film].finished:
        return [claim]
    promises = [Play(say(f"button-deed-{deed}"), str(Promise(deed, film))) for deed in Deed]
    return [claim, Choices(lines(say("say-promise"), small(say("say-deeds"))), [promises])]


def _numbers(hand: Hand, film: int, bound: str, say: Words) -> Choices:
    claims = [Play(str(share), str(Claim(film, BOUNDS[bound], share))) for share in CLAIMABLE]
    return Choices(lines(_my_share(hand, film, say), say(f"say-at-{bound}")), [claims])


def _half(board: Board, cast: Cast, to: int, asks: Promise | None) -> list[Choices]:
    """What the offer asks; once that is chosen, what it gives."""
    say, name = cast.say, cast.name(to)

    def choice(promise: Promise) -> Play | Pick:
        label = say(f"button-deed-{promise.deed}")
        if asks:
            return Play(label, str(Offer(to, asks, promise)))
        return Pick(label, (str(to), promise.terms))

    def heading(film: int) -> str:
        return f"{starred(film, say)} {signed(board.films[film].value)}"

    if asks:
        deed, film = say(f"talk-verb-they-{asks.deed}"), title(asks.film, say)
        question = say("say-gives", name=name, deed=deed, film=film)
    else:
        question = lines(say("say-asks", name=name), small(say("say-deeds")))
    rows = (Choices(heading(row[0].film), [list(map(choice, row))]) for row in _promises(board))
    return [Choices(question, []), *rows]


def _promises(board: Board) -> list[list[Promise]]:
    """By unfinished film."""
    films = (film for film, laid in enumerate(board.films) if not laid.finished)
    return [[Promise(deed, film) for deed in Deed] for film in films]


def _my_share(hand: Hand, film: int, say: Words) -> str:
    share = say("say-true-share", share=number(hand.share_of(film)))
    return dotted(f"**{starred(film, say)}**", share)


def _words(saying: Saying, owes: Promise | None, say: Words) -> str:
    match saying:
        case Claim(film, at_least, share):
            key = "talk-at-least" if at_least else "talk-at-most"
            return say(key, number=share, film=title(film, say))
        case Promise() as promise:
            return say("talk-promise", **_terms(promise, say))
        case Offer(_, asks, gives):
            asked, yours = say(f"talk-verb-you-{asks.deed}"), title(asks.film, say)
            return say("talk-offer", asked=asked, yours=yours, **_terms(gives, say))
    return say("talk-accept", **_terms(owes, say)) if owes else say("talk-decline")


def _terms(promise: Promise, say: Words) -> dict[str, str]:
    return {"deed": say(f"talk-verb-{promise.deed}"), "film": title(promise.film, say)}
