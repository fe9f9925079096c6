"""Playing a puzzle by its buttons, with moves that the plain search chooses."""

from datetime import date

from benchmarks.puzzles import winning_moves
from bot.puzzles.lines import line_of


def moves_on(screen):
    """The ids of the right moves, and of the wrong ones."""
    ids = screen.ids("solve:")
    _, day, _, moves = ids[0].split(":")
    winning = winning_moves(line_of(date.fromisoformat(day), moves[:-2]).state())
    right = [id for id in ids if id[-2:] in winning]
    return right, [id for id in ids if id not in right]


async def solve(person, screen=None):
    screen = screen or await person.slash("puzzle")
    while screen.ids("solve:"):
        screen = await person.click(screen, moves_on(screen)[0][0])
    return screen


async def miss(person, screen=None):
    screen = screen or await person.slash("puzzle")
    return await person.click(screen, moves_on(screen)[1][0])


def posts(club, channel=None):
    return [each for each in club.messages(channel) if each.ids("puzzle:") and each.files]
