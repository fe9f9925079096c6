"""A player's own cards, and the way from them to a move: card, perhaps film, and what to do."""

from collections.abc import Sequence

from bot.chat.drawing import drawing
from bot.chat.games.kit import Choices, Pick, Play
from bot.chat.games.top_oder_flop.names import card_name, side_of, title
from bot.chat.screen import Picture, Screen
from bot.chat.text import dotted, lines, number
from bot.games.top_oder_flop.cards import FILMS
from bot.games.top_oder_flop.legal import Player
from bot.games.top_oder_flop.moves import Change, Invest, Mark, Move
from bot.games.top_oder_flop.views import Hand
from bot.locales import Words
from bot.pictures.top_oder_flop import draw_hand

MOST_AT_ONCE = 6  # all that an influence card can do


def cards(hand: Hand, say: Words) -> Screen:
    names = [card_name(card, say) for card in hand.cards]
    held = say("flop-my-cards", cards=dotted(*names) or "–", markers=hand.markers)
    films = sorted({share.film for share in hand.shares})
    shares = ", ".join(f"{title(film, say)} {number(hand.share_of(film))}" for film in films)
    text = lines(note(hand, say), held, shares and say("flop-my-shares", shares=shares))
    picture = drawing(draw_hand, Player(hand.cards, hand.markers, hand.shares), say)
    return [Picture("hand.png", picture, text.replace("**", "")), text]


def note(hand: Hand, say: Words) -> str:
    drawn = hand.made[-1].drawn if hand.made else None
    return say("flop-drew", card=card_name(drawn, say)) if drawn else ""


def choices(hand: Hand, path: Sequence[str], say: Words) -> Choices | None:
    moves = [move for move in hand.legal_moves if _path(move)[: len(path)] == tuple(path)]
    if not moves:
        return None
    if not path:
        moves.sort(key=lambda move: isinstance(move, Mark))
        picks = {_path(move)[:1]: _piece(move, say) for move in moves}
        prompt = say("flop-prompt-opening" if hand.public.opening else "flop-prompt-card")
        return Choices(prompt, [[Pick(label, path) for path, label in picks.items()]])
    piece = _piece(moves[0], say)
    if len(path) == 1 and len(moves) > MOST_AT_ONCE:
        picks = {_path(move): title(move.film, say) for move in moves}
        prompt = say("flop-prompt-film", piece=piece)
        return Choices(prompt, [[Pick(label, path) for path, label in picks.items()]])
    moves.sort(key=lambda move: (move.film, isinstance(move, Invest) or -move.top))  # Top first
    # One to a row, since a phone cuts off a label that shares its row.
    rows = [[Play(_effect(hand, move, say), str(move))] for move in moves]
    return Choices(say("flop-prompt-move", piece=piece), rows)


def _path(move: Move) -> tuple[str, ...]:
    return (move.marker if isinstance(move, Mark) else move.card.name, FILMS[move.film])


def _piece(move: Move, say: Words) -> str:
    if isinstance(move, Mark):
        return say(f"flop-marker-{move.marker}")
    return card_name(move.card, say)


def _effect(hand: Hand, move: Move, say: Words) -> str:
    if isinstance(move, Invest):
        share = hand.share_of(move.film)
        hidden = any(each.film == move.film for each in hand.shares)
        return say(
            "flop-do-invest-hidden" if hidden else "flop-do-invest",
            film=title(move.film, say),
            change=f"{number(share)} → {number(share + move.value)}",
        )
    before = hand.public.films[move.film]
    after, replaced = before.after(move)
    side = side_of(move.film, move.top, say)
    change = f"{number(before.value)} → {number(after.value)}"
    match move:
        case Change(value=value):
            effect = say("flop-do-change", value=value, side=side, change=change)
        case Mark(marker) if before.value == after.value:
            effect = say(f"flop-do-{marker}", side=side)
        case _:
            effect = say("flop-do-value", side=side, change=change)
    extras = (
        replaced and say("flop-do-keep", value=replaced.value),
        after.finished and say("flop-do-finish"),
        hand.public.pile and say("flop-do-draw"),
    )
    return ", ".join([effect, *(extra for extra in extras if extra)])
