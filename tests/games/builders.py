"""Decks, positions and whole games for tests."""

from collections import Counter
from dataclasses import replace
from enum import StrEnum
from itertools import pairwise
from random import Random

from bot.games import GAMES
from bot.games.game import BadSetup, Deck, IllegalMove, OptionValue, State
from bot.games.record import BadMove, Record
from bot.games.top_oder_flop.cards import CHANGE_SHARE, DECK, FILMS, Card, card_named
from bot.games.top_oder_flop.films import Film, Side
from bot.games.top_oder_flop.legal import Player
from bot.games.top_oder_flop.moves import Invest, Mark, Marker, parse_move
from bot.games.top_oder_flop.rules import HAND_SIZE, TopOderFlop
from bot.games.top_oder_flop.views import Share


def play(state: State, *moves: str) -> State:
    for move in moves:
        state = state.play(move)
    return state


def legal(state: State) -> set[str]:
    return {str(move) for move in state.legal_moves()}


def refusal(state: State, move: str) -> StrEnum | None:
    """Why the move is refused, if it is."""
    try:
        state.play(move)
    except IllegalMove as refused:
        return refused.reason
    return None


def random_game(
    name: str, players: int, seed: int = 0, *, moves: int = 2000, **options: OptionValue
) -> Record:
    """A game of random moves, played to its end or for this many."""
    game, random = GAMES[name], Random(seed)
    record = Record(name, players, game.settle(options), game.shuffle(players, random))
    state, made = record.replay(), []
    while state.turn is not None and len(made) < moves:
        made.append(str(random.choice(state.legal_moves())))
        state = state.play(made[-1])
    return replace(record, moves=tuple(made))


def cards(names: str) -> tuple[Card, ...]:
    return tuple(card_named(name) for name in names.split())


def deck_with(*hands: str, pile: str = "", players: int | None = None) -> Deck:
    """The 70 cards, with these first in the hands and in the pile. Influence cards fill up.

    >>> deck_with("up A5", "any", pile="down")[6:10]
    ('AC1', 'AC2', 'any', 'AC3')
    """
    chosen = [hand.split() for hand in hands] + [[]] * ((players or len(hands)) - len(hands))
    used = Counter(" ".join([*hands, pile]).split())
    spare = (Counter(card.name for card in DECK) - used).elements()
    dealt = [
        name
        for hand in chosen
        for name in (*hand, *(next(spare) for _ in range(HAND_SIZE - len(hand))))
    ]
    return (*dealt, *pile.split(), *spare)


def investor(hand: str = "", markers: int = 0, **shares: int) -> Player:
    """A player past the opening, with shares such as `A=3`, or else `D=1, E=1`."""
    held = [
        Share(Card("share"), FILMS.index(letter), value, face_up=True)
        for letter, value in (shares or {"D": 1, "E": 1}).items()
    ]
    if len(held) == 1:  # it takes two cards to be past the opening
        held.append(held[0]._replace(value=0))
    return Player(cards(hand), markers, tuple(held))


def film(top: str = "", flop: str = "") -> Film:
    """Each side as its cards and marker, such as `"AB1 A5 double"`."""

    def side(text: str) -> Side:
        words = text.split()
        marker = Marker(words.pop()) if words and words[-1] in tuple(Marker) else None
        return Side(cards(" ".join(words)), marker)

    return Film(side(top), side(flop))


def position(*players: Player, pile: str = "", unplayed: int = 0, **films: Film) -> TopOderFlop:
    """A game of Top oder Flop with seat 0 on turn, and films such as `A=film("AB1")`."""
    laid = tuple(films.get(letter, Film()) for letter in FILMS)
    return TopOderFlop(players, cards(pile), unplayed, laid)


def twin(record: Record, viewer: int | None, seed: int = 0) -> Record:
    """Another game of Top oder Flop, which differs only in what the viewer may not know.

    The cards that this seat (None: a spectator) never sees change places: those in other hands,
    in the pile and face down. The two games look alike after every move but one that ends them.
    """
    seen, face_down = _trace(record, viewer)
    unseen = [at for at in range(len(record.deck)) if at not in seen]
    random, deck = Random(seed), list(cards(" ".join(record.deck)))
    films = {at: parse_move(record.moves[number]).film for number, at in face_down.items()}

    def fits(card: Card, at: int) -> bool:
        playable = at not in films or card.is_change or films[at] in card.films
        return playable and card.name != record.deck[at]  # the more that differs, the better

    for _ in range(100):
        for here in unseen * 5:
            there = random.choice(unseen)
            if fits(deck[here], there) and fits(deck[there], here):
                deck[here], deck[there] = deck[there], deck[here]
        moves = list(record.moves)
        for number, at in face_down.items():
            card = deck[at]
            value = card.value or CHANGE_SHARE * random.choice(card.signs)
            moves[number] = str(Invest(card, films[at], value))
        other = replace(record, deck=tuple(map(str, deck)), moves=tuple(moves))
        if other != record and _is_playable(other):
            return other
    raise ValueError("this game hides nothing from the viewer")


def _trace(record: Record, viewer: int | None) -> tuple[set[int], dict[int, int]]:
    """The places in the deck of the cards that the viewer sees, and of those that others lay
    face down, by move. It asks no view, since the views are what a twin puts to the test."""
    hands = [[seat * HAND_SIZE + at for at in range(HAND_SIZE)] for seat in range(record.players)]
    seen = set() if viewer is None else set(hands[viewer])
    face_down = {}
    for number, (before, after) in enumerate(pairwise(record.states())):
        seat, move = before.turn, parse_move(record.moves[number])
        if not isinstance(move, Mark):
            at = next(at for at in hands[seat] if card_named(record.deck[at]) == move.card)
            hands[seat].remove(at)
            hidden = isinstance(move, Invest) and before.players[seat].has_card_for(move.film)
            if hidden and seat != viewer:
                face_down[number] = at
            else:
                seen.add(at)
        if len(after.pile) < len(before.pile):
            drawn = len(record.deck) - len(before.pile)
            hands[seat].append(drawn)
            if seat == viewer:
                seen.add(drawn)
    return seen, face_down


def _is_playable(record: Record) -> bool:
    """A changed hand may be unable to open."""
    try:
        record.replay()
    except (BadSetup, BadMove):
        return False
    return True
