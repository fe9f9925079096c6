"""The peer: OpenSpiel's Python MCTS and IS-MCTS, driving the computer's fast engines.

tests/computer/test_engine.py holds those engines to the rules, and the rules referee every match.
"""

from collections.abc import Hashable
from random import Random

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from benchmarks.strength.rollout import random_action
from bot.computer.top_banana.race import Race
from bot.computer.top_oder_flop.dealer import Dealer
from bot.computer.top_oder_flop.engine import (
    INVEST,
    OVER,
    Action,
    Table,
    action_of,
)
from bot.games.top_banana.views import Hand as BananaHand
from bot.games.top_oder_flop.views import Hand as FilmHand

SIMULATIONS = 1000
EQUAL_TIME = 2800  # the simulations that take as long as `hard`, in Top Banana for four
# The settings that did best in `python -m benchmarks.strength.calibrate`.
CLIMBING_EXPLORATION = 0.5
INVESTING_EXPLORATION, INVESTING_MARGIN = 0.4, 1


class Rules:
    """What the searches ask of a game. Every reward lies between -1 and 1."""

    dynamics = pyspiel.GameType.Dynamics.SEQUENTIAL
    reward_model = pyspiel.GameType.RewardModel.TERMINAL
    information = pyspiel.GameType.Information.IMPERFECT_INFORMATION  # only IS-MCTS asks

    def get_type(self) -> "Rules":
        return self

    def max_utility(self) -> float:
        return 1


class Climbing:
    """A round of Top Banana. An action is the position it leads to; the searcher is player 0."""

    def __init__(self, race: Race, position: int, played: int = 0) -> None:
        self.race, self.position, self.played = race, position, played

    def clone(self) -> "Climbing":
        return Climbing(self.race, self.position, self.played)

    def is_chance_node(self) -> bool:
        return False

    def is_terminal(self) -> bool:
        return self.played == self.race.cards_left

    def current_player(self) -> int:
        return self.played % self.race.players

    def legal_actions(self, player: int | None = None) -> list[int]:
        return self.race.next_positions(self.position)

    def apply_action(self, action: int) -> None:
        self.position, self.played = int(action), self.played + 1

    def returns(self) -> list[float]:
        bananas, searcher = self.race.prospects(self.position), -self.played % self.race.players
        most = 1 if self.race.players == 2 else 2
        return [2 * won / most - 1 for won in bananas[searcher:] + bananas[:searcher]]


_ACTIONS: list[Action] = []
_NUMBERS: dict[Action, int] = {}


def _number(action: Action) -> int:
    if action not in _NUMBERS:
        _NUMBERS[action] = len(_ACTIONS)
        _ACTIONS.append(action)
    return _NUMBERS[action]


class Investing:
    """A game of Top oder Flop, from one deal of the unseen cards."""

    def __init__(self, table: Table, margin: float) -> None:
        self.table, self.margin = table, margin
        self.seen: tuple[Hashable, ...] = ()

    def get_game(self) -> Rules:
        return Rules()

    def is_chance_node(self) -> bool:
        return False

    def is_terminal(self) -> bool:
        return self.table.turn == OVER

    def current_player(self) -> int:
        return self.table.turn

    def legal_actions(self, player: int | None = None) -> list[int]:
        return [_number(action) for action in self.table.actions()]

    def apply_action(self, number: int) -> None:
        kind, _, where, _ = action = _ACTIONS[number]
        face_down = kind == INVEST and self.table.invested[self.table.turn] >> where & 1
        self.seen += (where if face_down else action,)
        self.table.play(action)

    def information_state_string(self) -> Hashable:
        table, seat = self.table, self.table.turn
        own_shares = tuple(shares[seat] for shares in table.shares)
        return self.seen, tuple(sorted(table.hands[seat])), own_shares

    def returns(self) -> list[float]:
        """The result, of which the part `margin` is the lead in points and the rest is winning."""
        scores = self.table.scores()
        leads = [own - max(scores[:at] + scores[at + 1 :]) for at, own in enumerate(scores)]
        return [
            (1 - self.margin) * ((lead > 0) - (lead < 0)) + self.margin * max(-1, min(1, lead / 30))
            for lead in leads
        ]


class Rollouts(mcts.RandomRolloutEvaluator):
    """OpenSpiel's uniformly random rollout, without its call to NumPy for every move."""

    def __init__(self, random: Random) -> None:
        self._random = random

    def evaluate(self, state: Investing) -> list[float]:
        table = state.table.copy()
        while table.turn != OVER:
            table.play(random_action(table, self._random))
        return Investing(table, state.margin).returns()


def climb(
    hand: BananaHand,
    seed: int,
    exploration: float = CLIMBING_EXPLORATION,
    simulations: int = SIMULATIONS,
) -> str:
    race, random = Race(hand), np.random.RandomState(seed)
    rollouts = mcts.RandomRolloutEvaluator(random_state=random)
    bot = mcts.MCTSBot(Rules(), exploration, simulations, rollouts, random_state=random)
    chosen = bot.step(Climbing(race, race.start))
    return next(str(move) for move, after in race.choices.items() if after == chosen)


def invest(
    hand: FilmHand,
    seed: int,
    exploration: float = INVESTING_EXPLORATION,
    margin: float = INVESTING_MARGIN,
) -> str:
    dealer, random = Dealer(hand), Random(seed)
    bot = ismcts.ISMCTSBot(
        Rules(),
        Rollouts(random),
        exploration,
        SIMULATIONS,
        random_state=np.random.RandomState(seed),
    )
    bot.set_resampler(lambda state, player: Investing(dealer.deal(random), margin))
    chosen = _ACTIONS[bot.step(Investing(dealer.deal(random), margin))]
    return next(str(move) for move in hand.legal_moves if action_of(move) == chosen)
