"""Top Banana's computer. Played cards lie face up, so a seat can work out every hand."""

from bot.computer.coaching import Coach
from bot.computer.computer import Computer
from bot.computer.top_banana.coach import confirm, suspects
from bot.computer.top_banana.hints import hint
from bot.computer.top_banana.levels import choose

COMPUTER = Computer(choose, hint, Coach(suspects, confirm).lessons)
