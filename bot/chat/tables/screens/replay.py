"""Looking back at a game that is over: step by step, or as an animation."""

import json
from collections.abc import Sequence
from itertools import pairwise

from bot.chat.games import KITS
from bot.chat.games.kit import Cast
from bot.chat.tables.screens import ending, talk
from bot.chat.tables.screens import table as shared
from bot.chat.tables.screens.table import seat_names
from bot.chat.ui.screen import Button, Download, Menu, Screen, control
from bot.chat.ui.text import dotted, lines, plain, small
from bot.locales import Words
from bot.tables import facts
from db.schema import Table

MENU_LIMIT = 25


def replay(table: Table, step: int, say: Words, *, as_text: bool = False) -> Screen:
    """The game after `step` moves."""
    kit, cast, last = KITS[table.game], shared.cast_of(table, say), len(table.moves)
    step = min(max(step, 0), last)
    state = facts.state_of(table, after=step)
    view = shared.view_of(table, state)
    if state.rounds and state.rounds[-1].last_move == step:
        position = kit.round_result(view, cast)
    else:
        told = f"> {kit.log_line(view, step - 1, cast)}" if step else None
        picture = kit.picture(view, cast).or_else(lambda: kit.facts(view, cast))
        position = [kit.facts(view, cast) if as_text else picture, told]
    played = kit.describe(table.moves[step - 1].notation, say) if step else None
    said = [each.number for each in table.talk if each.after == step]
    steps = {"⏮": 0, "◀": step - 1, "▶": step + 1, "⏭": last}
    coach = Button(say("button-coach"), control("coach", table.id, step))
    return [
        lines(
            f"### {say('replay', step=step, moves=last)}",
            small(dotted(shared.game_name(table, say), shared.table_name(table, say), played)),
        ),
        *position,
        lines(*talk.told(table, facts.public_view(table), said, cast)),  # with the last stamps
        [
            # Two of these may lead to one step, and ids must differ.
            Button(
                arrow, control("step", table.id, to, at), disabled=to == step or not 0 <= to <= last
            )
            for at, (arrow, to) in enumerate(steps.items())
        ],
        *_jumps(table, step, cast),
        [coach, *ending.animation(table, say)],
        _record(table, [plain(name) for name in seat_names(table, say)]),
    ]


def animation(table: Table, say: Words, *, shared_by: str | None = None) -> Screen:
    cast = shared.cast_of(table, say)
    views = [shared.view_of(table, state) for state in facts.record_of(table).states()]
    heading = f"### {say(f'animation-{table.game}')}"
    about = dotted(shared.table_name(table, say), shared_by and say("shared-by", name=shared_by))
    return [
        lines(heading, small(about)),
        KITS[table.game].animation(views, cast),
        None if shared_by else [Button(say("button-share"), control("share", table.id))],
    ]


def _jumps(table: Table, step: int, cast: Cast) -> Screen:
    """A menu of the rounds, and one of the moves in this round: any move is two choices away."""
    kit, say, chapters = KITS[table.game], cast.say, _chapters(table, cast.say)
    if not chapters:
        return []
    at = next(at for at, (steps, _) in enumerate(chapters) if step < steps.stop)
    first = max(min(at - MENU_LIMIT // 2, len(chapters) - MENU_LIMIT), 0)
    rounds = {str(steps.start): label for steps, label in chapters[first : first + MENU_LIMIT]}
    moves = {}
    for number in chapters[at][0]:
        move = table.moves[number - 1]
        moves[str(number)] = (
            f"{number}. {cast.names[move.seat]}: {kit.describe(move.notation, say)}"
        )
    by_round = len(facts.state_of(table).rounds) > 1
    placeholder = say("menu-round" if by_round else "menu-part")
    return [
        Menu(control("round", table.id), placeholder, rounds) if len(rounds) > 1 else None,
        Menu(control("step", table.id), say("menu-move"), moves),
    ]


def _chapters(table: Table, say: Words) -> list[tuple[range, str]]:
    """Each round's steps and its label. A round too long for one menu comes in parts."""
    ends = sorted({0, len(table.moves), *(each.last_move for each in facts.state_of(table).rounds)})
    chapters = []
    for number, (start, end) in enumerate(pairwise(ends), start=1):
        name = say("replay-round", round=number) if len(ends) > 2 else None
        for first in range(start + 1, end + 1, MENU_LIMIT):
            steps = range(first, end + 1)[:MENU_LIMIT]
            moves = say("replay-moves", first=first, last=steps[-1])
            label = moves if len(steps) > 1 else say("coach-move", move=first)
            chapters.append((steps, dotted(name, label)))
    return chapters


def _record(table: Table, names: Sequence[str]) -> Download:
    record = facts.record_of(table).to_json() | {"names": names, "ending": table.ending}
    return Download(
        f"{table.game}-{table.id}.json", json.dumps(record, ensure_ascii=False).encode()
    )
