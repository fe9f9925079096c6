"""The one message of a practice game, and the list of someone's games."""

from collections.abc import Sequence
from datetime import datetime

from discord import ButtonStyle

from bot.chat.tables.screens import ending, hand
from bot.chat.tables.screens import table as shared
from bot.chat.ui.screen import Button, Picture, Screen, control
from bot.chat.ui.text import dotted, lines, moment, small
from bot.computer import Level
from bot.games import GAMES
from bot.locales import Words
from bot.tables import facts
from bot.tables.terms import TIMES, UNTIMED, Ending
from db.queries.tables import Status
from db.schema import Table


def open_games(tables: Sequence[Table], say: Words) -> Screen:
    return [
        part
        for table in tables
        for part in (
            _about(table, say("practice-last-played", when=moment(table.waiting_since)), say),
            [
                Button(say("button-resume"), control("hand", table.id), ButtonStyle.primary),
                Button(say("button-end-practice"), control("end", table.id)),
            ],
        )
    ]


def overview(
    running: Sequence[Table],
    past: Sequence[Table],
    opponents: int,
    level: Level,
    say: Words,
    *,
    no_talk: bool,
) -> Screen:
    """`opponents`, `level` and `no_talk` are for a new game."""
    chosen = (opponents, level, 1) if no_talk else (opponents, level)
    return [
        f"### {say('practice')}",
        *open_games(running, say),
        say("practice-which"),
        [Button(say(f"game-{game}"), control("practice", game, *chosen)) for game in GAMES],
        lines(*(_about(table, _ended(table, say), say) for table in past)),
        [
            Button(say("button-replay-table", number=str(table.id)), control("replay", table.id))
            for table in past
        ],
    ]


def _ended(table: Table, say: Words) -> str:
    return say("practice-over", when=moment(table.ended_at or table.waiting_since))


def _about(table: Table, when: str, say: Words) -> str:
    computers = facts.computers_at(table)
    level = say(f"level-{computers[0].level}")
    rivals = say("practice-opponents", count=len(computers), level=level)
    return lines(
        dotted(f"**{shared.game_name(table, say)}**", rivals),
        small(dotted(shared.table_name(table, say), when)),
    )


def present(table: Table, user_id: int, say: Words, now: datetime, *, pictures: bool) -> Screen:
    """The hand, or the end. Without `pictures` it suits a channel that takes no files from us."""
    if table.status == Status.PLAYING:
        return hand.hand(table, facts.player(table, user_id), say, now, pictures=pictures)
    return [part for part in _end(table, user_id, say) if pictures or not isinstance(part, Picture)]


def _end(table: Table, user_id: int, say: Words) -> Screen:
    again = Button(
        say("button-play-again"), control("practiceagain", table.id), ButtonStyle.success
    )
    match table.ending:
        case Ending.AGREED | Ending.ABANDONED:
            why = say("practice-ended")
        case Ending.OUT_OF_REACH:
            why = say("practice-lapsed", days=TIMES[UNTIMED].out_of_reach.days)
        case Ending.DAMAGED:
            why = say("ending-damaged")
        case _:
            return [*ending.end_for(table, facts.host_of(table), say), [again]]
    return [
        shared.headline(say("heading-end"), table, user_id, say),
        why,
        [again, *ending.replay(table, say)],
    ]
