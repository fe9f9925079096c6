"""Top Banana: monkeys climb a mountain, and the highest gets the bananas."""

from bot.games.game import Game, Option
from bot.games.top_banana.mountain import Move
from bot.games.top_banana.rules import deal

MONKEYS = ("red", "yellow", "blue", "green")

TOP_BANANA = Game(
    name="top-banana",
    seats=range(2, 5),
    options=(
        Option("rounds", None, range(1, 11)),
        # Below 8, four players can be left without a move.
        Option("height", 13, (8, 9, 10, 11, 12, 14, 15)),
        Option("monkeys", "reset", ("stay",)),
        Option("foot", "stop", ("bounce",)),
    ),
    pieces=MONKEYS,
    shuffle=lambda players, random: (),
    deal=deal,
    notation=lambda text: str(Move.parse(text)),
    opener_loses=True,
)
