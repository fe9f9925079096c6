"""Looking back at a game that is over: step by step, and with the coach."""

import json
from collections.abc import Sequence

from bot.chat.games import KITS
from bot.chat.screen import Button, Download, Menu, Screen, control
from bot.chat.tables.screens import table as shared
from bot.chat.text import dotted, lines, small
from bot.computer import Lesson
from bot.locales import Words
from bot.tables import facts
from db.schema import Table


def replay(table: Table, step: int, say: Words) -> Screen:
    """The game after `step` moves."""
    kit, cast, last = KITS[table.game], shared.cast_of(table, say), len(table.moves)
    step = min(max(step, 0), last)
    state = facts.state_of(table, after=step)
    view = shared.view_of(table, state)
    if state.rounds and state.rounds[-1].last_move == step:
        position = kit.round_result(view, cast)
    else:
        told = f"> {kit.log_line(view, step - 1, cast)}" if step else None
        position = [kit.picture(view, cast), kit.facts(view, cast), told]
    played = kit.describe(table.moves[step - 1].notation, say) if step else None
    steps = {"⏮": 0, "◀": step - 1, "▶": step + 1, "⏭": last}
    extras = [Button(say("button-coach"), control("coach", table.id))]
    if kit.ANIMATED and facts.state_of(table).rounds:
        extras.append(Button(say("button-animation"), control("animation", table.id)))
    return [
        lines(
            f"### {say('replay', step=step, moves=last)}",
            small(dotted(shared.game_name(table, say), shared.table_name(table, say), played)),
        ),
        *position,
        [
            # Two of these may lead to one step, and ids must differ.
            Button(
                arrow, control("step", table.id, to, at), disabled=to == step or not 0 <= to <= last
            )
            for at, (arrow, to) in enumerate(steps.items())
        ],
        extras,
        _record(table, cast.names),
    ]


def coach(table: Table, lessons: Sequence[Lesson], say: Words) -> Screen:
    cast = shared.cast_of(table, say)
    by_seat = [
        lines(
            cast.name(seat.number),
            *(
                [_lesson(table, lesson, say) for lesson in lessons if lesson.seat == seat.number]
                or [say("coach-no-mistakes")]
            ),
        )
        for seat in [*facts.people_at(table), *facts.computers_at(table)]
    ]
    moments = {
        str(lesson.number): dotted(
            say("coach-move", move=lesson.number + 1), cast.names[lesson.seat]
        )
        for lesson in sorted(lessons, key=lambda lesson: lesson.number)
    }
    estimated = any(not lesson.exact for lesson in lessons)
    return [
        lines(f"### {say('coach')}", small(say("coach-estimate")) if estimated else None),
        *by_seat,
        Menu(control("step", table.id), say("menu-lesson"), moments) if moments else None,
        [Button(say("button-back"), control("replay", table.id))],
    ]


def animation(table: Table, say: Words, *, shared_by: str | None = None) -> Screen:
    cast = shared.cast_of(table, say)
    views = [shared.view_of(table, state) for state in facts.record_of(table).states()]
    heading = f"### {say('animation')}"
    about = dotted(shared.table_name(table, say), shared_by and say("shared-by", name=shared_by))
    return [
        lines(heading, small(about)),
        KITS[table.game].animation(views, cast),
        None if shared_by else [Button(say("button-share"), control("share", table.id))],
    ]


def _lesson(table: Table, lesson: Lesson, say: Words) -> str:
    kit = KITS[table.game]
    told = say(
        "coach-exact" if lesson.exact else f"{table.game}-coach",
        played=f"**{kit.describe(lesson.played, say)}**",
        better=f"**{kit.describe(lesson.better, say)}**",
        cost=round(lesson.cost, 1),
    )
    return f"- {say('coach-move', move=lesson.number + 1)}: {told}"


def _record(table: Table, names: Sequence[str]) -> Download:
    record = facts.record_of(table).to_json() | {"names": names, "ending": table.ending}
    return Download(
        f"{table.game}-{table.id}.json", json.dumps(record, ensure_ascii=False).encode()
    )
