"""What a move of Top oder Flop does at once, as far as its mover can see."""

from bot.games.top_oder_flop.ending import end_after
from bot.games.top_oder_flop.films import score_film
from bot.games.top_oder_flop.moves import Influence, Invest, Mark, Move, side_name
from bot.games.top_oder_flop.reveal import face_up
from bot.games.top_oder_flop.views import Hand


class Effect:
    """A film, and the shares in it, after a move that may be about another film."""

    def __init__(self, hand: Hand, move: Move, film: int) -> None:
        self.hand, self.move, self.film = hand, move, film
        self.before = self.after = hand.public.films[film]
        self.had = self.share = hand.share_of(film)
        self.invests = move.film == film and isinstance(move, Invest)
        if isinstance(move, Invest):
            self.share += move.value * self.invests
        elif move.film == film:
            self.after, replaced = self.before.after(move)
            self.share += replaced.value if replaced else 0
        self.kept = list(hand.cards)
        if not isinstance(move, Mark):
            self.kept.remove(move.card)
        self.cards_for_film = sum(film in card.films for card in self.kept)
        self.left = len(hand.cards) + hand.markers - 1
        self.draws = hand.public.pile > 0 and not isinstance(move, Invest)
        self.ends_game = end_after(hand, move) is not None

        # By seat: the mover's true share, and what the others have face up.
        self.shares = list(face_up(hand.public, film))
        self.shares[hand.seat] = self.share
        shown = self.shares[: hand.seat] + self.shares[hand.seat + 1 :]
        self.rival = max(shown)
        self.rivals_ahead = sum(share > max(0, self.share) for share in shown)
        self.leads = self.share > 0 and not self.rivals_ahead
        self.points = score_film(self.after.value, self.shares).points[hand.seat]

    def values(self) -> dict[str, int | str]:
        """For the sentences of a hint."""
        values: dict[str, int | str] = {
            "film": self.film,
            "before": self.before.value,
            "value": self.after.value,
            "had": self.had,
            "share": self.share,
            "rival": self.rival,
            "cards": self.cards_for_film,
            "left": self.left,
            "points": self.points,
        }
        if not isinstance(self.move, Invest):
            values["side"] = side_name(self.move.top)
        if isinstance(self.move, Influence):
            values["card"] = self.move.card.value
        return values
