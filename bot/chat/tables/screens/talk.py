"""Table talk on a table's screens, and the private message in which it is put together."""

from collections.abc import Iterable, Sequence

from discord import ButtonStyle

from bot.chat.games import TALK_KITS
from bot.chat.games.kit import Cast, Pick, Play
from bot.chat.tables.screens import table as shared
from bot.chat.ui.screen import Button, Screen, control
from bot.chat.ui.text import lines, small
from bot.locales import Words
from bot.tables import facts
from bot.tables.turns.talk import offer_mark, speaker_mark
from db.schema import Seat, Table

# The steps in the ids of its controls, after `say:TABLE`.
NARROW, SPEAK, ANSWER = "pick", "speak", "answer"
SHOWN, LOOKED_BACK = 2, 8  # lines: on the board and on a hand; behind **Say…**


def say_button(table: Table, say: Words) -> list[Button]:
    return [Button(say("button-say"), control("say", table.id))] * facts.has_talk(table)


def told(table: Table, view: object, indexes: Iterable[int], cast: Cast) -> list[str]:
    """In the order in which it was said."""
    return [f"💬 {TALK_KITS[table.game].talk_line(view, at, cast)}" for at in sorted(indexes)]


def latest(
    table: Table, cast: Cast, most: int = SHOWN, *, since: int = 0, but: Sequence[int] = ()
) -> list[str]:
    """What was last said or stamped."""
    if not table.talk:
        return []
    view = facts.public_view(table)
    indexes = [at for at in TALK_KITS[table.game].latest(view, since) if at not in but]
    return told(table, view, indexes[:most], cast)


def on_hand(table: Table, seat: Seat, cast: Cast, most: int) -> list[str]:
    """An offer to them and their promise; and the last lap's talk, up to `most` lines in all."""
    if not table.talk:
        return []
    view, asked = facts.seat_view(table, seat), offers_to(table, seat)[:1]
    promised = TALK_KITS[table.game].promised(view, cast.say) if view.legal_moves else ""
    urgent = [line for line in (*told(table, view.public, asked, cast), promised) if line]
    room, lap = max(most - len(urgent), 0), len(table.moves) - len(table.seats)
    return [*latest(table, cast, room, since=lap, but=asked), *urgent]


def hand_buttons(table: Table, seat: Seat, say: Words) -> list[Button]:
    """A row of their own, so that an offer moves no other button. Offers come one at a time."""
    asked = offers_to(table, seat)
    return [*say_button(table, say), *(answer_buttons(table, asked[0], say) if asked else ())]


def offers_to(table: Table, seat: Seat) -> list[int]:
    """Oldest first."""
    return [at for at, to in facts.state_of(table).offers.items() if to == seat.number]


def answer_buttons(table: Table, index: int, say: Words) -> list[Button]:
    yes, no = TALK_KITS[table.game].answers(facts.public_view(table), index)
    answer = ("say", table.id, ANSWER, offer_mark(table, index))
    return [
        Button(say("button-accept-offer"), control(*answer, yes), ButtonStyle.success),
        Button(say("button-decline-offer"), control(*answer, no)),
    ]


def composer(table: Table, seat: Seat, say: Words, path: Sequence[str] = ()) -> Screen:
    """A half-made sentence lives in the controls' ids alone."""
    cast, view = shared.cast_of(table, say), facts.seat_view(table, seat)
    listeners = [each.number for each in table.seats if each is not seat and not each.forfeit]
    parts: list[str | list[Button]] = []
    if not path:
        offers = offers_to(table, seat)
        parts.append(lines(*latest(table, cast, LOOKED_BACK, but=offers)))
        for at in offers:
            parts += [*told(table, view.public, [at], cast), answer_buttons(table, at, say)]
    for choices in TALK_KITS[table.game].ways_to_say(view, path, cast, listeners):
        parts.append(choices.prompt)
        parts += [[_button(each, table, seat) for each in row] for row in choices.rows]
    start_over = Button(say("button-start-over"), control("say", table.id))
    return [
        lines(f"### {say('say-heading')}", None if path else small(say("say-about"))),
        *parts,
        [start_over] if path else small(shared.whereabouts(table, say)),
    ]


def said(table: Table, index: int, say: Words) -> Screen:
    """What is left of the private message: these words, and any that have followed at once."""
    view, cast = facts.public_view(table), shared.cast_of(table, say)
    return [lines(*told(table, view, range(index, len(table.talk))[:SHOWN], cast))]


def _button(choice: Play | Pick, table: Table, seat: Seat) -> Button:
    if isinstance(choice, Pick):
        return Button(choice.label, control("say", table.id, NARROW, *choice.path))
    speak = control("say", table.id, SPEAK, speaker_mark(table, seat), choice.move)
    return Button(choice.label, speak, ButtonStyle.primary)
