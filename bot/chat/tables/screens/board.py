"""What the channel sees of a game: its board, and each round's result."""

from datetime import datetime

from bot.chat.games import KITS
from bot.chat.tables.screens import ending, holidays, talk, votes
from bot.chat.tables.screens import table as shared
from bot.chat.tables.screens.lobby import lobby
from bot.chat.ui.screen import Button, Screen, control
from bot.chat.ui.text import lines, small
from bot.locales import Words
from bot.tables import facts
from bot.tables.terms import Place, Vote
from db.queries.tables import Status
from db.schema import Table

LAST_MOVES = 3


def channel_screen(table: Table, say: Words, now: datetime) -> Screen:
    if table.status == Status.LOBBY:
        return lobby(table, say)
    if table.status == Status.PLAYING:
        return board(table, say, now)
    return ending.end(table, say, in_thread=table.place == Place.THREAD)


def board(table: Table, say: Words, now: datetime) -> Screen:
    kit, cast = KITS[table.game], shared.cast_of(table, say)
    view = facts.public_view(table)
    gone = [seat.number for seat in table.seats if seat.forfeit]
    buttons = [shared.my_hand(table, say), *talk.say_button(table, say)]
    if table.paused_until:
        buttons.append(shared.resume(table, say))
    if any(map(facts.may_come_back, table.seats)):
        buttons.append(shared.come_back(table, say))
    return [
        f"## {shared.game_name(table, say)}",
        kit.picture(view, cast),
        kit.facts(view, cast),
        shared.recent_moves(table, cast, since=len(table.moves) - LAST_MOVES),
        lines(*talk.latest(table, cast)),
        lines(
            say("board-forfeited", names=cast.list(gone)) if gone else None,
            shared.whose_turn(table, cast, now),
            holidays.of_the_others(table, cast, now),
        ),
        *(part for vote in Vote for part in votes.request(table, vote, cast)),
        [*buttons, Button(say("button-rules"), control("rules", table.game, 1))],
        shared.footer(table, say),
    ]


def round_result(table: Table, number: int, say: Words) -> Screen:
    """`number` counts from 1."""
    state = facts.state_of(table, after=facts.state_of(table).rounds[number - 1].last_move)
    return [
        lines(
            f"### {say(f'{table.game}-result', round=number)}", small(shared.table_name(table, say))
        ),
        *KITS[table.game].round_result(shared.view_of(table, state), shared.cast_of(table, say)),
    ]
