"""What a move of Top oder Flop is for, and what it gives up.

Of all that is true of the move, playing the game on decides which is told: whose film it will be,
and whether a hit or a flop.
"""

from collections.abc import Iterator
from random import Random

from bot.computer.computer import Hint, Level
from bot.computer.top_oder_flop.foresight import Foresight, foresee
from bot.computer.top_oder_flop.levels import choose
from bot.computer.top_oder_flop.search import Search
from bot.games.top_oder_flop.cards import CHANGE_SHARE
from bot.games.top_oder_flop.moves import Change, Influence, Invest, Mark, Marker, Move, side_name
from bot.games.top_oder_flop.views import Hand

FORESIGHT = {Level.EASY: 0, Level.NORMAL: 1000, Level.HARD: 3000}  # moves to play
LOW_CARD = 2
NEARLY_OUT = 3  # cards and markers


def hint(hand: Hand, level: Level, random: Random) -> Hint:
    move, search = choose(hand, level, random), Search(hand, random)
    likely = foresee(search, hand.seat, move, FORESIGHT[level])
    effect = Effect(hand, move, likely, search.ends_game(move))
    purpose, drawback = next(effect.purposes()), next(effect.drawbacks(), None)
    return Hint(
        str(move),
        f"hint-reason-{purpose}",
        effect.values(),
        drawback and f"hint-drawback-{drawback}",
    )


class Effect:
    """What a move does to its film and to the mover's share, and what is likely to come of it."""

    def __init__(self, hand: Hand, move: Move, likely: Foresight, ends_game: bool) -> None:
        self._hand, self._move, self._likely, self._ends_game = hand, move, likely, ends_game
        self._before = self._after = hand.public.films[move.film]
        self._had = self._share = hand.share_of(move.film)
        if isinstance(move, Invest):
            self._share += move.value
        else:
            self._after, replaced = self._before.after(move)
            self._share += replaced.value if replaced else 0
        self._kept = list(hand.cards)
        if not isinstance(move, Mark):
            self._kept.remove(move.card)
        self._cards_for_film = sum(move.film in card.films for card in self._kept)
        self._left = len(hand.cards) + hand.markers - 1
        shown = [
            sum(share.value for share in investor.face_up if share.film == move.film)
            for seat, investor in enumerate(hand.public.investors)
            if seat != hand.seat
        ]
        self._rival = max(shown)
        self._rivals_ahead = sum(share > max(0, self._share) for share in shown)
        self._leads = self._share > 0 and not self._rivals_ahead

    def values(self) -> dict[str, int | str]:
        values: dict[str, int | str] = {
            "film": self._move.film,
            "before": self._before.value,
            "value": self._after.value,
            "had": self._had,
            "share": self._share,
            "rival": self._rival,
            "cards": self._cards_for_film,
            "left": self._left,
        }
        if not isinstance(self._move, Invest):
            values["side"] = side_name(self._move.top)
        if isinstance(self._move, Influence):
            values["card"] = self._move.card.value
        return values

    def purposes(self) -> Iterator[str]:
        """The most telling first."""
        move, likely = self._move, self._likely
        if self._ends_game:
            yield "ends-ahead" if likely.win else "ends-behind" if likely.loss else "ends-game"
        if len(self._hand.legal_moves) == 1:
            yield "only-move"
        if isinstance(move, Invest):
            yield from self._of_more_shares() if move.value > 0 else self._of_fewer_shares()
        else:
            yield from self._of_new_value(move)
            yield from self._of_marker(move) if isinstance(move, Mark) else self._of_card(move)
        draws = self._hand.public.pile and not isinstance(move, Invest)
        if likely.win and not draws and self._left <= NEARLY_OUT:
            yield "hurries"
        if self._share <= 0 and isinstance(move, Invest):
            yield "steps-out" if self._had > 0 else "discards"
        yield "sound"

    def drawbacks(self) -> Iterator[str]:
        """The most costly first."""
        move, before, value = self._move, self._before.value, self._after.value
        if value < before and self._share > 0:
            yield "lowers-own"
        if value > before and self._rivals_ahead:
            yield "lifts-rival"
        if isinstance(move, Mark) and move.marker is Marker.DOUBLE:
            if not move.top and self._share > 0:
                yield "doubles-own-loss"
            if move.top and self._rivals_ahead:
                yield "doubles-rivals-gain"
        if value < 0 and self._share > max(0, self._had):
            yield "owns-flop"
        if value > 0 and self._had > max(0, self._share):
            yield "leaves-hit"
        if self._likely.flop and self._share > max(0, self._had):
            yield "owns-likely-flop"

    def _of_more_shares(self) -> Iterator[str]:
        value, likely = self._after.value, self._likely
        if self._share <= 0:
            return
        if value > 0:
            if self._share > self._rival:
                yield "widens-lead" if self._had > self._rival else "takes-lead"
            yield "takes-second" if self._rivals_ahead == 1 else "joins-hit"
        if likely.hit:
            yield "joins-likely-hit"
        if self._had > self._rival and (value < 0 or self._after.finished):
            yield "sheds-card"
        if not self._after.finished:
            if self._cards_for_film:
                yield "holds-more"
            if self._share > self._rival:
                yield "claims-film"
        if self._share <= CHANGE_SHARE and not self._after.finished:
            yield "small-stake"
        if self._hand.public.opening:
            yield "opens"

    def _of_fewer_shares(self) -> Iterator[str]:
        if self._had > 0 and self._after.value < 0:
            yield "shrinks-flop" if self._share > 0 else "leaves-flop"
        if self._had > 0 and self._likely.flop:
            yield "leaves-likely-flop"

    def _of_new_value(self, move: Influence | Change | Mark) -> Iterator[str]:
        before, value, likely = self._before.value, self._after.value, self._likely
        mine, theirs = self._leads and not likely.theirs, self._rivals_ahead and not likely.mine
        if self._after.finished and value > 0 and mine:
            yield "finishes-hit"
        if self._after.finished and value < 0 and theirs:
            yield "finishes-flop"
        if value > before and mine:
            yield "lifts-own"
        if value < before and theirs:
            yield "sinks-rival"
        if self._share > max(0, self._had) and (value > 0 or likely.hit):
            yield "gains-share"
        if value > before and likely.mine:
            yield "lifts-likely-own"
        if value < before and likely.theirs:
            yield "sinks-likely-rival"
        ways_out = sum(-1 in card.signs for card in self._kept)
        if value < before and likely.out and 0 < self._share <= CHANGE_SHARE * ways_out:
            yield "plans-exit"
        if value < before and self._share <= 0:
            yield "spoils-film"
        # With a single rival, a share that is second only loses ground by a lift.
        scores = self._leads or self._rivals_ahead == 1 < self._hand.public.players - 1
        if value > before and self._share > 0 and scores:
            yield "lifts-share"
        if value > before and self._cards_for_film and not (self._after.finished or likely.flop):
            yield "holds-more"

    def _of_marker(self, move: Mark) -> Iterator[str]:
        if move.marker is Marker.DOUBLE:
            if self._after.value == self._before.value:
                yield "doubles-later"
        elif move.top and not self._leads:
            yield "stops-rise"
        elif not move.top and (self._share > 0 or self._likely.mine):
            yield "stops-fall"
        else:
            yield "stops-changes"

    def _of_card(self, move: Influence | Change) -> Iterator[str]:
        if isinstance(move, Change) or move.card.value > LOW_CARD:
            return
        unwelcome = self._rivals_ahead if move.top else self._share > 0
        if unwelcome and not self._before.side(move.top).full:
            yield "takes-place"
        lowest = all(card.is_change or card.value >= move.card.value for card in self._kept)
        if lowest and self._hand.public.pile:
            yield "trades-card"
