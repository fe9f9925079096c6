"""A player's own cards and shares."""

from dataclasses import replace

from bot.chat.games.kit import Cast
from bot.chat.games.top_oder_flop.board import facts
from bot.chat.games.top_oder_flop.names import STARS, card_name, title
from bot.chat.ui.drawing import drawing
from bot.chat.ui.screen import Picture, Screen
from bot.chat.ui.text import dotted, lines, number, signed, small
from bot.games.top_oder_flop.legal import Player
from bot.games.top_oder_flop.views import Hand
from bot.locales import Words
from bot.pictures.top_oder_flop import draw_hand, draw_turn


def cards(hand: Hand, say: Words) -> Screen:
    text = _held(hand, say)
    picture = drawing(draw_hand, Player(hand.cards, hand.markers, hand.shares), say)
    return [Picture("hand.png", picture, text.replace("**", "")), text]


def glance(hand: Hand, cast: Cast) -> tuple[Picture, str]:
    board, say = hand.public, cast.say
    values = (f"{title(film, say)} {signed(laid.value)}" for film, laid in enumerate(board.films))
    alt = lines(_held(hand, say).replace("**", ""), say("flop-values", values=", ".join(values)))
    since = hand.made[-1].number + 1 if hand.made else 0
    shown = replace(hand, public=replace(board, log=board.log[since:]), made=(), legal_moves=())
    picture = Picture("hand.png", drawing(draw_turn, shown, cast.names, say), alt)
    return picture.or_else(lambda: _in_words(hand, cast)), ""


def _in_words(hand: Hand, cast: Cast) -> str:
    """With a key to the stars on the buttons, which the posters would have explained."""
    key = dotted(*(f"{star} {title(film, cast.say)}" for film, star in enumerate(STARS)))
    return f"{facts(hand.public, cast)}\n\n{lines(_held(hand, cast.say), small(key))}"


def note(hand: Hand, say: Words) -> str:
    drawn = hand.made[-1].drawn if hand.made else None
    return say("flop-drew", card=card_name(drawn, say)) if drawn else ""


def _held(hand: Hand, say: Words) -> str:
    names = [card_name(card, say) for card in hand.cards]
    held = say("flop-my-cards", cards=dotted(*names) or "–", markers=hand.markers)
    films = sorted({share.film for share in hand.shares})
    shares = ", ".join(f"{title(film, say)} {number(hand.share_of(film))}" for film in films)
    return lines(note(hand, say), held, shares and say("flop-my-shares", shares=shares))
