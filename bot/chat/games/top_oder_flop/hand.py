"""A player's own cards, and the way from them to a move: card, perhaps film, and what to do."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import groupby

from bot.chat.games.kit import Cast, Choices, Pick, Play
from bot.chat.games.top_oder_flop.board import facts
from bot.chat.games.top_oder_flop.names import STARS, brief_card_name, card_name, starred, title
from bot.chat.ui.drawing import drawing
from bot.chat.ui.screen import PHONE_LABEL_LIMIT, Picture, Screen
from bot.chat.ui.text import dotted, lines, number, signed, small
from bot.games.top_oder_flop.cards import FILMS
from bot.games.top_oder_flop.ending import end_after
from bot.games.top_oder_flop.legal import Player
from bot.games.top_oder_flop.moves import Change, Invest, Mark, Marker, Move, side_name
from bot.games.top_oder_flop.talk import keeping_word
from bot.games.top_oder_flop.views import Hand
from bot.locales import Words
from bot.pictures.top_oder_flop import draw_hand, draw_turn

MOST_AT_ONCE = 6  # all that an influence card can do
CARDS_IN_A_ROW = 3  # as many as fit a phone's line


def choices(hand: Hand, path: Sequence[str], say: Words, *, brief: bool = False) -> Choices | None:
    """What leads to a move that keeps a promise is marked."""
    found, loyal = _choices(hand, path, say, brief), keeping_word(hand)
    if not (found and loyal):
        return found
    marked = {way for move in loyal for way in (str(move), _path(move)[:1], _path(move))}

    def mark(choice: Play | Pick) -> Play | Pick:
        way = choice.path if isinstance(choice, Pick) else choice.move
        return choice._replace(keeps_word=way in marked)

    return found._replace(rows=[list(map(mark, row)) for row in found.rows])


def _choices(hand: Hand, path: Sequence[str], say: Words, brief: bool) -> Choices | None:
    moves = [move for move in hand.legal_moves if _path(move)[: len(path)] == tuple(path)]
    if not moves:
        return None
    if not path:
        return _pieces(hand, say, brief)
    piece = _piece(moves[0], say, brief=False)
    if len(path) == 1 and len(moves) > MOST_AT_ONCE:
        films = sorted({move.film for move in moves})
        picks = [Pick(starred(film, say), (*path, FILMS[film])) for film in films]
        return Choices(say("flop-prompt-film", piece=piece), [picks])
    moves.sort(key=lambda move: (_row(move), move.film))
    rows = [[_play(hand, move, say, brief) for move in row] for _, row in groupby(moves, _row)]
    prompt = say("flop-prompt-move", piece=piece)
    return Choices(lines(prompt, _small_print(hand, moves, say)), rows)


def _pieces(hand: Hand, say: Words, brief: bool) -> Choices:
    """In the order in which the picture shows the cards."""
    picks = dict.fromkeys(
        Pick(_piece(move, say, brief), _path(move)[:1]) for move in hand.legal_moves
    )
    kinds = {"marker" if isinstance(move, Mark) else "card" for move in hand.legal_moves}
    prompt = "opening" if hand.public.opening else "-or-".join(sorted(kinds))
    return Choices(say(f"flop-prompt-{prompt}"), _in_rows(picks))


def between_turns(hand: Hand, say: Words) -> Choices:
    cards = [Pick(brief_card_name(card), (card.name,)) for card in hand.cards]
    markers = [Pick(say(f"flop-marker-{marker}"), (marker,)) for marker in Marker]
    has_markers = hand.markers and not hand.public.opening
    picks = dict.fromkeys(cards + markers if has_markers else cards)
    held = _held(hand, say, brief=True).splitlines()
    return Choices(lines(*map(small, held)), _in_rows(picks))


def _in_rows(picks: Collection[Pick]) -> list[list[Pick]]:
    markers = [pick for pick in picks if pick.path[0] in tuple(Marker)]
    cards = [pick for pick in picks if pick not in markers]
    rows = [cards[at : at + CARDS_IN_A_ROW] for at in range(0, len(cards), CARDS_IN_A_ROW)]
    return [*rows, markers] if markers else rows


def _path(move: Move) -> tuple[str, ...]:
    return (move.marker if isinstance(move, Mark) else move.card.name, FILMS[move.film])


def _row(move: Move) -> int:
    """Top, Flop, shares: as on the board."""
    return 2 if isinstance(move, Invest) else int(not move.top)


def _piece(move: Move, say: Words, brief: bool) -> str:
    if isinstance(move, Mark):
        return say(f"flop-marker-{move.marker}")
    return brief_card_name(move.card) if brief else card_name(move.card, say)


def _small_print(hand: Hand, moves: Sequence[Move], say: Words) -> str:
    """What the labels have no room for. Each line is there only if some button needs it."""
    films = hand.public.films
    on_film = [move for move in moves if not isinstance(move, Invest)]
    values = [
        _change(films[move.film].value, films[move.film].after(move)[0].value)
        for move in on_film
        if not (isinstance(move, Mark) and move.marker is Marker.STOP)
    ]
    going_on = [move for move in moves if not end_after(hand, move)]
    draws = hand.public.pile and any(move in going_on for move in on_film)
    held = {share.film for share in hand.shares}
    hidden = {move.film for move in going_on if isinstance(move, Invest)} & held
    titles = " / ".join(title(film, say) for film in sorted(hidden))
    told = (
        values and say("flop-then-value", change=values[0]),
        draws and say("flop-then-draw" if on_film == moves else "flop-then-draw-unless"),
        hidden and say("flop-then-hidden", films=titles),
    )
    return lines(*(small(line) for line in told if line))


def _play(hand: Hand, move: Move, say: Words, brief: bool) -> Play:
    """The fullest label that fits: a film's title gives way to its star, then the extra goes."""
    ends = end_after(hand, move) is not None
    warning = say("flop-label-ends") if ends else None
    effect, extra = _effect(hand, move, say)
    starred = f"{STARS[move.film]} {effect}"
    labels = [dotted(warning, starred, extra), dotted(warning, starred)]
    if not brief:
        labels.insert(0, dotted(warning, f"{title(move.film, say)}: {effect}", extra))
    label = next((each for each in labels if len(each) <= PHONE_LABEL_LIMIT), labels[-1])
    return Play(label, str(move), ends_game=ends)


def _effect(hand: Hand, move: Move, say: Words) -> tuple[str, str | None]:
    """What a move does to a share or to a film's value, and what else comes of it."""
    if isinstance(move, Invest):
        share = hand.share_of(move.film)
        return say("flop-label-share", change=_change(share, share + move.value)), None
    before = hand.public.films[move.film]
    after, replaced = before.after(move)
    side, change = say(f"picture-{side_name(move.top)}"), _change(before.value, after.value)
    match move:
        case Change(value=value):
            effect = say("flop-label-change", value=value, side=side, change=change)
        case Mark(marker):
            effect = say(f"flop-label-{marker}", side=side, change=change)
        case _:
            effect = f"{side} {change}"
    if replaced:
        return effect, say("flop-label-keep", value=replaced.value)
    return effect, say("flop-label-finish") if after.finished else None


def _change(before: int, after: int) -> str:
    return f"{number(before)}→{number(after)}"


def cards(hand: Hand, say: Words, owner: str | None = None) -> Screen:
    text = _held(hand, say, owner)
    picture = drawing(draw_hand, Player(hand.cards, hand.markers, hand.shares), say)
    return [Picture("hand.png", picture, text.replace("**", "")), text]


def glance(hand: Hand, cast: Cast, owner: str | None = None) -> tuple[Picture, str]:
    board, say = hand.public, cast.say
    values = (f"{title(film, say)} {signed(laid.value)}" for film, laid in enumerate(board.films))
    held = _held(hand, say, owner)
    alt = lines(held.replace("**", ""), say("flop-values", values=", ".join(values)))
    since = hand.made[-1].number + 1 if hand.made else 0
    shown = replace(
        hand, public=replace(board, log=board.log[since:], talk=()), made=(), legal_moves=()
    )
    picture = Picture("hand.png", drawing(draw_turn, shown, cast.names, say), alt)
    return picture.or_else(lambda: _in_words(hand, cast, held)), ""


def _in_words(hand: Hand, cast: Cast, held: str) -> str:
    """With a key to the stars on the buttons, which the posters would have explained."""
    key = dotted(*(f"{star} {title(film, cast.say)}" for film, star in enumerate(STARS)))
    return f"{facts(hand.public, cast)}\n\n{lines(held, small(key))}"


def _drawn(hand: Hand, say: Words) -> str:
    drawn = hand.made[-1].drawn if hand.made else None
    return say("flop-drew", card=card_name(drawn, say)) if drawn else ""


def _held(hand: Hand, say: Words, owner: str | None = None, *, brief: bool = False) -> str:
    names = [brief_card_name(card) if brief else card_name(card, say) for card in hand.cards]
    whose = "their" if owner else "my"
    films = sorted({share.film for share in hand.shares})
    shares = ", ".join(f"{title(film, say)} {number(hand.share_of(film))}" for film in films)
    return lines(
        None if owner else _drawn(hand, say),
        say(f"flop-{whose}-cards", cards=dotted(*names) or "–", markers=hand.markers, name=owner),
        shares and say(f"flop-{whose}-shares", shares=shares),
    )
