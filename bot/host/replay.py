"""`topbanana replay`. With --json it loads no more than the rules, so that it starts fast."""

import io
import json
import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import cast

from bot.games.game import BadSetup, State
from bot.games.record import BadMove, BadTalk, Record, summary
from bot.host import Problem
from bot.host.reader import Entry, entries

LONGEST_CAUSE = 200


def replay(file: str, *, as_json: bool, level: str | None) -> int:
    name = "standard input" if file == "-" else file
    number = status = 0
    with _opened(file) as stream:
        for number, entry in enumerate(entries(stream), start=1):
            try:
                print(_answer(entry, as_json, level))
            except (BadSetup, BadMove) as fault:
                print(
                    f"{name}: record {number} (line {entry.line}){_cause(fault)}", file=sys.stderr
                )
                status = 1
    if not number:
        raise Problem(f"There is no record in {name}.")
    return status


def _opened(file: str) -> AbstractContextManager[io.BufferedIOBase]:
    if file == "-":
        return nullcontext(cast(io.BufferedIOBase, sys.stdin.buffer) if sys.stdin else io.BytesIO())
    try:
        return Path(file).open("rb")
    except OSError as fault:
        raise Problem(f"{file} can't be read ({fault.strerror}).") from None


def _answer(entry: Entry, as_json: bool, level: str | None) -> str:
    if entry.fault:
        raise BadSetup(entry.fault)
    if isinstance(entry.data, list):
        raise BadSetup("it is a list, but a record is a JSON object; give several one a line")
    try:
        record = Record.from_json(entry.data)
    except RecursionError:  # in quoting a value
        raise BadSetup("it is nested too deeply") from None
    state = record.replay()
    move = _suggestion(record, state, level) if level else None
    if as_json:
        return json.dumps(summary(record, state) | ({"suggestion": move} if level else {}))
    from bot.host.story import tell

    names = entry.data.get("names")
    if "\N{REPLACEMENT CHARACTER}" in str(names):
        raise BadSetup("a name has a letter that is not in Unicode; save the file as UTF-8")
    return tell(record, names, move)


def _suggestion(record: Record, state: State, level: str) -> str | None:
    from bot.computer import Level, choose

    if state.turn is None:
        return None
    # The seed comes from nothing that the seat can't see.
    return choose(record.name, state.seat_view(state.turn), Level(level), seed=len(record.moves))


def _cause(fault: BadSetup | BadMove) -> str:
    if isinstance(fault, BadSetup):
        return f": {str(fault)[:LONGEST_CAUSE]}."
    from bot.locales import words

    what = "talk" if isinstance(fault, BadTalk) else "move"
    return f", {what} {fault.number} ({fault.move!r:.40}): {words()(f'illegal-{fault.reason}')}"
