"""What films, cards and moves are called. Players never see the notation."""

from functools import cache

from bot.chat.ui.text import number
from bot.games.top_oder_flop.cards import Card
from bot.games.top_oder_flop.moves import Change, Influence, Invest, Mark, parse_move, side_name
from bot.locales import Words

STARS = "🐱🌊👻🦖🚂"  # by film, as on its poster


@cache
def title(film: int, say: Words) -> str:
    return say(f"film-{film}")


def starred(film: int, say: Words) -> str:
    return f"{STARS[film]} {title(film, say)}"


def side_of(film: int, top: bool, say: Words) -> str:
    return say(f"flop-{side_name(top)}-of", film=title(film, say))


@cache
def card_name(card: Card, say: Words) -> str:
    if card.is_change:
        return say(f"flop-card-{card.name}")
    return f"{card.value}: {' / '.join(title(film, say) for film in card.films)}"


def brief_card_name(card: Card) -> str:
    """As the card is drawn."""
    if card.is_change:
        return {"up": "+3 ⬆️", "down": "−3 ⬇️", "any": "±3 ↕️"}[card.name]
    return f"{card.value} {''.join(STARS[film] for film in card.films)}"


def describe(move: str, say: Words, *, brief: bool = False) -> str:
    """`brief` leaves out which card it is."""
    match made := parse_move(move):
        case Invest(_, film, value):
            kind, values = "invest", {"film": title(film, say), "value": number(value)}
        case Influence(card, film, top):
            kind, values = "influence", {"side": side_of(film, top, say), "value": str(card.value)}
        case Change(_, film, top, value):
            kind, values = "change", {"side": side_of(film, top, say), "value": str(value)}
        case Mark(marker, film, top):
            return say(f"flop-move-{marker}", side=side_of(film, top, say))
    return say(
        f"flop-{'brief' if brief else 'move'}-{kind}", card=card_name(made.card, say), **values
    )
