"""A record told move by move, in the words of the bot's own screens."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from bot.chat.games import KITS, TALK_KITS
from bot.chat.games.kit import Cast, Kit
from bot.chat.ui.text import plain, shortened
from bot.games.game import State
from bot.games.record import Record
from bot.locales import Words, words

LONGEST_NAME = 40
_MARKDOWN = re.compile(r"\*\*|`|^-# |^#+ ", re.MULTILINE)
_STAND_INS = 0xE000  # Unicode's private use area


def tell(record: Record, names: object, suggestion: str | None) -> str:
    say = words()
    # The names go in last, so that one which looks like markdown is left as typed.
    real = {_STAND_INS + seat: name for seat, name in enumerate(_names(record, names, say))}
    cast = Cast(tuple(map(chr, real)), record.game.pieces[: record.players], say, markdown=False)
    text = "\n".join(_story(record, cast, suggestion))
    return _MARKDOWN.sub("", text).translate(real) + "\n"


def _story(record: Record, cast: Cast, suggestion: str | None) -> Iterator[str]:
    kit, say = KITS[record.name], cast.say
    yield say("told-heading", game=say(f"game-{record.name}"), players=record.players)
    if options := _unusual_options(record):
        yield options
    yield ""
    states = list(record.states())
    last = states[-1].public_view()
    for number, (move, state) in enumerate(zip(record.moves, states[1:], strict=True), start=1):
        view = state.public_view()
        line = kit.log_line(view, number - 1, cast)
        in_full = kit.describe(move, say)  # the log keeps secrets, and a record has none
        yield f"{number:>3}. {line}" + ("" if in_full in line else f" ({in_full})")
        for index, said in enumerate(record.talk or ()):
            if said.after == number:
                yield f"     {TALK_KITS[record.name].talk_line(last, index, cast)}"
        if state.rounds and state.rounds[-1].last_move == number:
            result = (part for part in kit.round_result(view, cast) if isinstance(part, str))
            yield "\n".join(result).removeprefix(line) + "\n"
    yield from _outcome(states[-1], kit, cast, suggestion)


def _outcome(state: State, kit: Kit[Any, Any], cast: Cast, suggestion: str | None) -> Iterator[str]:
    view, say = state.public_view(), cast.say
    if state.turn is not None:
        if view.log and not (state.rounds and state.rounds[-1].last_move == len(view.log)):
            yield ""
        yield kit.facts(view, cast)
        moves = ", ".join(sorted(map(str, state.legal_moves())))
        yield say("told-turn", name=cast.name(state.turn), moves=moves)
    if suggestion:
        yield say("told-suggestion", move=f"{suggestion} ({kit.describe(suggestion, say)})")
    for place, seat in sorted((place, seat) for seat, place in enumerate(state.places or ())):
        standing = kit.standing(view, seat, say)
        yield say("told-place", place=place, name=cast.name(seat), standing=standing)


def _unusual_options(record: Record) -> str:
    return ", ".join(
        f"{option.name}: {record.options[option.name]}"
        for option in record.game.options
        if record.options[option.name] != option.default
    )


def _names(record: Record, given: object, say: Words) -> Iterator[str]:
    names = given if isinstance(given, list) and len(given) == record.players else []
    for seat in range(record.players):
        name = plain(names[seat]) if names and isinstance(names[seat], str) else ""
        name = "".join(each for each in name if unicodedata.category(each) not in ("Cc", "Cs"))
        yield shortened(name.strip(), LONGEST_NAME) or say("told-player", number=seat + 1)
