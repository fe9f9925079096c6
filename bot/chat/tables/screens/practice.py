"""The list of someone's practice games."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.chat.tables.screens import table as shared
from bot.chat.ui.screen import Button, Screen, control
from bot.chat.ui.text import dotted, lines, moment, small
from bot.computer import Level
from bot.games import GAMES
from bot.locales import Words
from bot.tables import facts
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
    running: Sequence[Table], past: Sequence[Table], opponents: int, level: Level, say: Words
) -> Screen:
    """`opponents` and `level` are for a new game."""
    return [
        f"### {say('practice')}",
        *open_games(running, say),
        say("practice-which"),
        [
            Button(say(f"game-{game}"), control("practice", game, opponents, level))
            for game in GAMES
        ],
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
