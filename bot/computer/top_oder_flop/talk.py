"""What a computer says: its answer to an offer, or now and then a word after its own move."""

from collections.abc import Collection, Iterator
from math import sqrt
from random import Random
from statistics import fmean, stdev

from bot.computer.computer import Level
from bot.computer.top_oder_flop.dealer import known_table
from bot.computer.top_oder_flop.levels import hard_effort
from bot.computer.top_oder_flop.search import Search
from bot.computer.top_oder_flop.trust import broke_word
from bot.games.top_oder_flop.legal import Player, legal_moves
from bot.games.top_oder_flop.sayings import CLAIMABLE, Answer, Claim, Deed, Offer, Promise, Saying
from bot.games.top_oder_flop.talk import keeps, offers_to, promises_of, why_not_say, why_silent
from bot.games.top_oder_flop.views import FaceDown, Hand

WEIGHING = {Level.NORMAL: 0.05, Level.HARD: 0.25}  # the part of `hard`'s work on a move
TRIFLE = 0.005  # a chance of winning that is not worth a no

MOST_A_GAME = 3  # answers aside
CLAIMS = 0.5  # the chance, after a face-down card
OFFERS = 0.25  # and after any other move
BLUFFS = {Level.EASY: 0.15, Level.NORMAL: 0.35}
BLUFF_BY = 3


def speak(hand: Hand, level: Level, random: Random, people: Collection[int]) -> Saying | None:
    board = hand.public
    for speaker, index in offers_to(board, hand.seat).items():
        offer = board.talk[index].unanswered
        assert offer
        return Answer(speaker, _suits(hand, speaker, offer.asks, offer.gives, level, random))
    if not _has_the_floor(hand):
        return None
    move = board.log[-1].move
    if isinstance(move, FaceDown):
        return _claim(hand, move.film, level, random) if random.random() < CLAIMS else None
    if not people or random.random() >= OFFERS:
        return None
    for offer in _ideas(hand, random.choice(sorted(people))):
        allowed = not why_not_say(board, hand.seat, offer)
        if allowed and _suits(hand, offer.to, offer.gives, offer.asks, level, random):
            return offer
    return None


def _has_the_floor(hand: Hand) -> bool:
    """It has just moved, and nobody has spoken for more than a lap."""
    board = hand.public
    if why_silent(board, hand.seat) or not board.log or board.log[-1].seat != hand.seat:
        return False
    said = sum(
        each.seat == hand.seat and not isinstance(each.saying, Answer) for each in board.talk
    )
    is_quiet = not board.talk or len(board.log) - board.talk[-1].after > board.players
    return is_quiet and said < MOST_A_GAME


def _claim(hand: Hand, film: int, level: Level, random: Random) -> Claim:
    """It boasts of a hit, and disowns a flop."""
    boasts, share = hand.public.films[film].value >= 0, hand.share_of(film)
    if level is Level.HARD:
        # What the table would guess anyway: true or not, it gives nothing away.
        share = known_table(hand).shown[film][hand.seat]
    elif random.random() < BLUFFS[level]:
        share += BLUFF_BY if boasts else -BLUFF_BY
    return Claim(film, boasts and share > 0, min(max(share, 0), CLAIMABLE[-1]))


def _ideas(hand: Hand, to: int) -> Iterator[Offer]:
    """Help for the film in which each of us shows most."""
    shown = known_table(hand).shown
    films = [film for film, laid in enumerate(hand.public.films) if not laid.finished]
    mine = max(films, key=lambda film: shown[film][hand.seat])
    theirs = max(films, key=lambda film: shown[film][to])
    if shown[mine][hand.seat] > 0 and shown[theirs][to] > 0:
        for deed in (Deed.BACK, Deed.SPARE):
            yield Offer(to, Promise(deed, mine), Promise(deed, theirs))


def _suits(
    hand: Hand, partner: int, mine: Promise, theirs: Promise, level: Level, random: Random
) -> bool:
    board = hand.public
    if broke_word(board, partner) or not _can_keep(hand, mine):
        return False
    if level is Level.EASY:
        return True
    assert board.turn is not None
    bound = {hand.seat: mine}
    # It counts only on what it gets before it pays.
    if (partner - board.turn) % board.players < (hand.seat - board.turn) % board.players:
        bound[partner] = theirs
    effort = hard_effort(hand)
    effort = effort._replace(moves=int(effort.moves * WEIGHING[level]))
    gains = Search(hand, random).gains_from(bound, effort)
    if level is Level.NORMAL:
        return fmean(gains) >= -TRIFLE
    # It wants to be sure, and asks more of each deal than of the last: asking often gains nothing.
    doubt = 2 * stdev(gains) / sqrt(len(gains)) if len(gains) > 1 else 0
    deals = sum(each.seat == hand.seat and each.owes is not None for each in board.talk)
    return fmean(gains) - doubt >= TRIFLE * (deals - 1)


def _can_keep(hand: Hand, promise: Promise) -> bool:
    """Together with its other promises, as the films stand now."""
    board = hand.public
    promises = [promise, *promises_of(board, hand.seat)]
    moves = legal_moves(Player(hand.cards, hand.markers, hand.shares), board.films)
    return any(all(keeps(board, move, each) for each in promises) for move in moves)
