"""Lessons after a game of Top oder Flop."""

from collections.abc import Container, Iterator
from math import sqrt
from random import Random
from statistics import fmean, pstdev
from typing import cast

from bot.computer.coaching import Suspect
from bot.computer.computer import COSTLY, NO_PURPOSE, Lesson
from bot.computer.top_oder_flop.foresight import TO_THE_END, fates, foresee
from bot.computer.top_oder_flop.hints import avoided, explain
from bot.computer.top_oder_flop.levels import hard_effort
from bot.computer.top_oder_flop.search import Effort, Search
from bot.games.record import Record
from bot.games.top_oder_flop.moves import parse_move
from bot.games.top_oder_flop.views import Hand

# How many moves to play.
FIRST_PASS = 70_000  # shared among a game's moves
SECOND_LOOK = 24_000  # for each suspect, divided by the number of players
SEQUELS = 2000  # for each lesson
FIRST_DEPTH = 8
DOUBT = 3  # standard errors; with two, chance alone would blame one player in ten


def suspects(record: Record, random: Random, skipped: Container[int]) -> Iterator[Suspect]:
    work = FIRST_PASS // max(len(record.moves), 20)
    for number, (move, state) in enumerate(zip(record.moves, record.states(), strict=False)):
        if number in skipped:
            continue
        assert state.turn is not None
        hand, played = cast(Hand, state.seat_view(state.turn)), parse_move(move)
        search = Search(hand, random)
        better = search.best(Effort(4, work * 2 // 3, FIRST_DEPTH))
        if better != played and played in hand.legal_moves:
            deals = search.compare([played, better], work // 3, FIRST_DEPTH)
            if (cost := fmean(good.chance - bad.chance for bad, good in deals)) > 0:
                yield Suspect(number, hand, played, better, cost)


def confirm(suspect: Suspect, random: Random) -> Lesson | None:
    """On fresh deals, looking as far ahead as the hint does."""
    number, hand, played, better, _ = suspect
    search, work = Search(hand, random), SECOND_LOOK // hand.public.players
    deals = search.compare([played, better], work, hard_effort(hand).depth)
    losses = [good.chance - bad.chance for bad, good in deals]
    cost, error = fmean(losses), pstdev(losses) / sqrt(len(losses))
    if cost < max(COSTLY, DOUBT * error):
        return None
    chance = fmean(bad.chance for bad, _ in deals)
    bad, good = zip(*search.compare([played, better], SEQUELS, TO_THE_END), strict=True)
    reason = explain(hand, better, [played], foresee(good, hand.seat, better.film))
    if reason.reason == NO_PURPOSE:
        reason = avoided(hand, better, played, foresee(bad, hand.seat, played.film)) or reason
    sequels = fates(hand, {played: bad, better: good})
    return Lesson(
        number, hand.seat, str(played), str(better), cost, False, chance, reason, *sequels
    )
