"""Top oder Flop's computer."""

from bot.computer.computer import Computer
from bot.computer.top_oder_flop.coach import hint, lessons
from bot.computer.top_oder_flop.levels import choose

COMPUTER = Computer(choose, hint, lessons)
