"""The computer's moves, hints and lessons."""

from bot.computer.computer import Computer, Hint
from bot.computer.top_banana import easy

COMPUTER = Computer(
    choose=lambda hand, level, random: easy.choose(hand, random),
    hint=lambda hand, level, random: Hint(str(easy.choose(hand, random)), "hint-reason-sound"),
    lessons=lambda record, random: (),
)
