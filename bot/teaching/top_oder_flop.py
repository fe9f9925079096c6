"""Top oder Flop's course: a whole game for two, with so few cards that it takes nine turns."""

from bot.games.top_oder_flop.cards import DECK, FILMS, Card
from bot.games.top_oder_flop.legal import Player
from bot.games.top_oder_flop.rules import TopOderFlop
from bot.games.top_oder_flop.views import Share
from bot.teaching.course import Course, Step


def _cards(names: str) -> tuple[Card, ...]:
    return tuple(next(card for card in DECK if card.name == name) for name in names.split())


def _player(hand: str, *, opened: str, film: str) -> Player:
    """One who has laid the first of the opening's two shares."""
    (card,) = _cards(opened)
    share = Share(card, FILMS.index(film), card.value, face_up=True)
    return Player(_cards(hand), markers=2, shares=(share,))


COURSE = Course(
    TopOderFlop(
        players=(
            _player("A5 AB4 AC3 AE2 DE1", opened="CE2", film="C"),
            _player("AD2 B5 AE4 AC2 AB1 CE1 E5", opened="BD4", film="B"),
        ),
        # The learner draws each change card shortly before a step needs it.
        pile=_cards("down CD3 down"),
    ),
    (
        Step("share", "A5 A share", reply="AD2 A share"),
        Step("push", "AB4 A top", reply="B5 B top"),
        Step("change", "down B flop 5", reply="AE4 A share"),
        Step("sum", "AC3 A share"),
        Step(
            "talk",
            "claim A <= 5",
            reply="AC2 A top",
            sayings=("claim A >= 8", "claim A <= 5", "promise back A"),
        ),
        Step("double", "double A top", reply="AB1 A top"),
        Step("replace", "AE2 A top", reply="CE1 E share"),
        Step("stop", "stop A flop", reply="E5 E top"),
        Step("tie", "DE1 E share", reply="CD3 C flop"),
        Step("end", "down C -3"),
    ),
)
