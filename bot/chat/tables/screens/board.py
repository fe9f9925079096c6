"""What the channel sees of a game: its board, each round's result, and the end."""

from datetime import datetime

from discord import ButtonStyle

from bot.chat.games import KITS
from bot.chat.games.kit import Cast
from bot.chat.seasons.screens import rating_change
from bot.chat.tables.screens import holidays, votes
from bot.chat.tables.screens import table as shared
from bot.chat.tables.screens.lobby import lobby, make_daily
from bot.chat.ui.screen import Button, Screen, control
from bot.chat.ui.text import dotted, lines, place_mark, small
from bot.locales import Words
from bot.seasons.ledger import Gains
from bot.tables import facts
from bot.tables.terms import WITHOUT_A_CHANNEL, Ending, Place, Vote
from db.queries.tables import Status
from db.schema import Seat, Table

LAST_MOVES = 3


def channel_screen(table: Table, say: Words, now: datetime) -> Screen:
    if table.status == Status.LOBBY:
        return lobby(table, say)
    if table.status == Status.PLAYING:
        return board(table, say, now)
    return end(table, say, in_thread=table.place == Place.THREAD)


def board(table: Table, say: Words, now: datetime) -> Screen:
    kit, cast = KITS[table.game], shared.cast_of(table, say)
    view = facts.public_view(table)
    gone = [seat.number for seat in table.seats if seat.forfeit]
    buttons = [shared.my_hand(table, say)]
    if table.paused_until:
        buttons.append(shared.resume(table, say))
    if any(map(facts.may_come_back, table.seats)):
        buttons.append(shared.come_back(table, say))
    return [
        f"## {shared.game_name(table, say)}",
        kit.picture(view, cast),
        kit.facts(view, cast),
        shared.recent_moves(table, cast, since=len(table.moves) - LAST_MOVES),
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


def end(table: Table, say: Words, *, in_thread: bool = False) -> Screen:
    why = say(f"ending-{table.ending}")
    if not facts.has_game(table):
        return [
            lines(f"### {shared.game_name(table, say)}", why),
            small(shared.table_name(table, say)),
            make_daily(table, say),
        ]
    kit, cast = KITS[table.game], shared.cast_of(table, say)
    view = facts.public_view(table)
    placed = sorted((seat for seat in table.seats if seat.place), key=lambda seat: seat.place or 0)
    winners = [seat.number for seat in placed if seat.place == 1]
    title = say(f"{table.game}-winner", names=cast.list(winners), count=len(winners))
    return [
        lines(
            f"## {title if winners else shared.game_name(table, say)}",
            why,
            _who_finished_first(table, cast),
        ),
        # A game that was played out has its last round's picture just above.
        None if table.ending == Ending.PLAYED_OUT else kit.picture(view, cast),
        lines(*(_place(table, seat, cast) for seat in placed)),
        [_to_card(table, say)] if in_thread else end_buttons(table, say),
        shared.footer(table, say),
    ]


def end_buttons(table: Table, say: Words) -> list[Button]:
    rematch = Button(say("button-rematch"), control("rematch", table.id), ButtonStyle.success)
    replay = Button(say("button-replay"), control("replay", table.id))
    has_home = table.channel_id and table.ending not in WITHOUT_A_CHANNEL
    return [rematch, replay] if has_home else [replay]


def _to_card(table: Table, say: Words) -> Button:
    """Other buttons can fail in an archived thread. A thread has the id of its card."""
    path = f"{table.server_id}/{table.channel_id}/{table.board_channel_id}"
    return Button(say("button-to-card"), url=f"https://discord.com/channels/{path}")


def _who_finished_first(table: Table, cast: Cast) -> str | None:
    """If it was the computer in a lost seat, which the places alone would not explain."""
    on_the_board = facts.state_of(table).places or ()
    firsts = [
        seat for seat, place in enumerate(on_the_board) if place == 1 and table.seats[seat].forfeit
    ]
    return cast.say("ending-lost-seat-first", names=cast.list(firsts)) if firsts else None


def _place(table: Table, seat: Seat, cast: Cast) -> str:
    say = cast.say
    if seat.forfeit:
        how = say(f"place-forfeit-{seat.forfeit}")
    else:
        how = KITS[table.game].standing(facts.public_view(table), seat.number, say)
    line = dotted(f"{place_mark(seat.place or 0)} {cast.name(seat.number)}", how)
    if table.voided_at or not seat.gains:
        return line
    return lines(line, small(_gains(Gains(**seat.gains), say)))


def _gains(gains: Gains, say: Words) -> str:
    rank = str(gains.rank)
    if gains.rank_before not in (None, gains.rank):
        rank = f"{gains.rank_before} → {gains.rank}"
    return dotted(
        say("gains-bananas", bananas=gains.bananas),
        say("gains-rank", rank=rank) if gains.rank else None,
        rating_change(gains, say),
    )
