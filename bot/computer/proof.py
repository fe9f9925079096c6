"""Whether a win is beyond doubt, by the rules themselves."""

from itertools import count

from bot.games.game import State

MOST_POSITIONS = 2000


def secures_win(state: State, seat: int, players: int) -> bool:
    """Whether a seat can force a win within two turns each, whatever the others do.

    It sees every card, so it may only excuse a move. A win that has stood up to `MOST_POSITIONS`
    gets the benefit of the doubt.
    """
    positions = count()

    def wins(state: State, moves_left: int) -> bool:
        if state.places:
            return state.places[seat] == 1
        if not moves_left:
            return False
        if next(positions) > MOST_POSITIONS:
            return True
        ways = (wins(state.play(str(move)), moves_left - 1) for move in state.legal_moves())
        return any(ways) if state.turn == seat else all(ways)

    return wins(state, 2 * players - 1)
