"""Top oder Flop's computer."""

from bot.computer.coaching import Coach
from bot.computer.computer import Computer
from bot.computer.top_oder_flop.coach import confirm, suspects
from bot.computer.top_oder_flop.hints import hint
from bot.computer.top_oder_flop.levels import choose
from bot.computer.top_oder_flop.talk import speak

COMPUTER = Computer(choose, hint, Coach(suspects, confirm).lessons, speak)
