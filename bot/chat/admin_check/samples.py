"""The messages that are tried: the real screens of a table that is never stored."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from random import Random

from discord.utils import utcnow

from bot.chat.tables.screens import board, card, hand, lobby, replay
from bot.chat.ui.screen import Headline, MemberMenu, Menu, Part, Screen, control
from bot.chat.ui.text import small
from bot.computer import Level
from bot.games import GAMES
from bot.locales import Words
from bot.tables import facts
from bot.tables.terms import PLAY, Mover, Pace, Place, Unranked
from db.queries.tables import Status
from db.schema import Member, MoveRow, Seat, Table

CONTROL = "sample"
PLAYER = "Robin"  # in any language
MOVES, MOVES_ANIMATED = 4, 10


@dataclass(frozen=True)
class Samples:
    """One game's screens, marked as samples, with controls that do nothing."""

    game: str
    say: Words

    def lobby(self) -> Screen:
        table = self._table(moves=0)
        table.status, table.started_at = Status.LOBBY, None
        return self._marked(lobby.lobby(table, self.say))

    def board(self) -> Screen:
        return self._marked(board.board(self._table(), self.say, utcnow()))

    def hand(self, *, dm: bool) -> Screen:
        table = self._table()
        table.seats[0].in_channel = not dm
        return self._marked(hand.hand(table, table.seats[0], self.say, utcnow()))

    def call(self, user_id: int, *, again: bool = False) -> Screen:
        table = self._table()
        table.reminded = again
        table.seats[0].member = Member(id=0, user_id=user_id, name=PLAYER)
        return self._marked(hand.call(table, user_id, self.say, utcnow()))

    def card(self, server_id: int, channel_id: int, thread_id: int | None = None) -> Screen:
        """With a thread, it has a link to that."""
        table = self._table()
        table.server_id, table.channel_id = server_id, channel_id
        table.board_channel_id = thread_id or channel_id
        return self._marked(card.card(table, self.say))

    def replay(self) -> Screen:
        return self._marked(replay.replay(self._table(), MOVES, self.say))

    def has_animation(self) -> bool:
        return bool(facts.state_of(self._table(MOVES_ANIMATED)).rounds)

    def animation(self) -> Screen:
        return self._marked(replay.animation(self._table(MOVES_ANIMATED), self.say))

    def _table(self, moves: int = MOVES) -> Table:
        return _table(self.game, moves)

    def _marked(self, screen: Screen) -> Screen:
        ids = (control(CONTROL, number) for number in count())
        return [*(self._part(part, ids) for part in screen), small(self.say("check-sample"))]

    def _part(self, part: Part, ids: Iterator[str]) -> Part:
        match part:
            case Headline():
                return Headline(self.say("check-sample-headline", headline=str(part)))
            case Menu() | MemberMenu():
                return part._replace(id=next(ids))
            case list():
                return [each if each.url else replace(each, id=next(ids)) for each in part]
        return part


def _table(name: str, moves: int) -> Table:
    """A person against a computer, and always the same game. No stored table has the id 0."""
    game, random, now = GAMES[name], Random(0), utcnow()
    pieces = iter(game.pieces)
    person = Member(id=0, user_id=0, name=PLAYER)
    table = Table(
        id=0,
        source=PLAY,
        place=Place.CHANNEL,
        game=name,
        options=json.dumps(game.settle({})),
        deck=json.dumps(game.shuffle(2, random)),
        pace=Pace.NORMAL,
        status=Status.PLAYING,
        unranked=Unranked.COMPUTER,
        turn_offset=0,
        started_at=now,
        waiting_since=now,
        more_time=[],
        seats=[
            Seat(id=0, number=0, piece=next(pieces, None), votes={}, member=person),
            Seat(id=1, number=1, piece=next(pieces, None), votes={}, level=Level.NORMAL),
        ],
    )
    table.moves = []
    for number in range(moves):
        state = facts.state_of(table)
        move = str(random.choice(state.legal_moves()))
        table.moves.append(MoveRow(number, state.turn or 0, move, Mover.PERSON))
    return table
