"""Top oder Flop: invest in five films, then make them hits or flops."""

from bot.games.game import Game, Option
from bot.games.top_oder_flop.cards import FILMS
from bot.games.top_oder_flop.moves import parse_move
from bot.games.top_oder_flop.rules import deal, shuffle
from bot.games.top_oder_flop.sayings import parse_saying

TOP_ODER_FLOP = Game(
    name="top-oder-flop",
    seats=range(2, 6),
    options=(Option("unplayed", 0, (1, 2)),),
    pieces=(),
    shuffle=shuffle,
    deal=deal,
    reveal_steps=1 + len(FILMS),
    notation=lambda text: str(parse_move(text)),
    talk_notation=lambda text: str(parse_saying(text)),
)
