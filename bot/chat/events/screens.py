"""An event's poster, its standings, and the list of events."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import TypeVar

from discord import ButtonStyle

from bot.chat.ui.drawing import drawing
from bot.chat.ui.names import can_be_drawn, told_apart
from bot.chat.ui.screen import Button, Part, Picture, Screen, control, pager
from bot.chat.ui.text import bold, dotted, escaped, lines, moment, place_mark, shortened, small
from bot.events import facts
from bot.events.scoring import Standing, shown
from bot.events.terms import Stage
from bot.games import GAMES
from bot.locales import Words
from bot.pictures.events import Row, draw_standings
from bot.pictures.seasons import Step, draw_podium
from db.queries.events import Sitting
from db.schema import Event

T = TypeVar("T")
Names = Mapping[int, str]  # by member, not escaped

MOST_NAMES, MOST_TABLES, MOST_ROWS, MOST_WINNERS, PODIUM = 24, 5, 8, 5, 3
ROWS_A_PAGE, EVENTS_A_PAGE = 20, 5


def title(event: Event, say: Words) -> str:
    """Not escaped."""
    key = "event-night" if facts.is_live(event) else "event-cup"
    return event.name or say(key, game=say(f"game-{event.game}"))


def names_of(event: Event, say: Words) -> Names:
    return told_apart({each.member_id: each.member.name for each in event.entries}, say)


def listed(names: Sequence[str], most: int, say: Words) -> str:
    first, more = ", ".join(map(escaped, names[:most])), len(names) - most
    return say("names-and-more", names=first, more=more) if more > 0 else first


def seated_at(sitting: Sitting, names: Names, say: Words) -> str:
    """Not escaped."""
    table = say("table-number", number=str(sitting.table_id))
    return f"{table}: {', '.join(names[member] for member in sitting.places)}"


def set_up(event: Event, say: Words) -> str:
    unusual = [
        say(f"set-up-{option.name}", value=event.options[option.name])
        for option in GAMES[event.game].options
        if event.options.get(option.name, option.default) != option.default
    ]
    return dotted(
        say(f"game-{event.game}"),
        say("event-format", games=event.games, size=event.size),
        say(f"pace-{event.pace}"),
        *unusual,
        event.repeat and say(f"repeat-{event.repeat}"),
    )


def state(event: Event, sittings: Sequence[Sitting], say: Words) -> str:
    start = moment(event.starts_at)
    if event.stage == Stage.OVER:
        return say(f"event-outcome-{event.outcome}")
    if event.stage == Stage.SIGN_UP:
        return say("event-starts", date=moment(event.starts_at, "F"), left=start)
    if event.stage == Stage.CHECK_IN:
        is_delayed = event.number or event.starts_at > event.date
        delayed = say("event-delayed") if is_delayed else None
        return lines(delayed, say("event-check-in", start=start))
    if facts.playing(sittings) or not facts.has_games_left(event):
        return say("event-playing", number=event.number, games=event.games)
    return say("event-break", number=event.number + 1, games=event.games, start=start)


def poster(event: Event, sittings: Sequence[Sitting], say: Words) -> Screen:
    names, standings = names_of(event, say), facts.standings(event, sittings)
    is_over = event.stage == Stage.OVER
    return [
        lines(
            f"## {'🏆' if facts.has_podium(event) else '📅'} {escaped(title(event, say))}",
            state(event, sittings, say),
            winners(event, names, say),
        ),
        None if is_over else _people(event, sittings, names, say),
        *_leaders(event, standings, names, say),
        _buttons(event, bool(standings), say),
        small(dotted(moment(event.date, "f") if is_over else None, set_up(event, say))),
    ]


def winners(event: Event, names: Names, say: Words) -> str | None:
    won = [names[each.member_id] for each in event.entries if each.won]
    if not won:
        return None
    return say("event-winners", names=listed(won, MOST_WINNERS, say), count=len(won))


def all_standings(
    event: Event, sittings: Sequence[Sitting], user_id: int, page: int, say: Words
) -> Screen:
    names, standings = names_of(event, say), facts.standings(event, sittings)
    entry = facts.entry_of(event, user_id)
    mine = [each for each in standings if entry and each.id == entry.member_id]
    on_page, page, pages = _page(standings, page, ROWS_A_PAGE)
    rows = [
        dotted(_row(each, names[each.id], say), f"⚖️ {shown(each.tie_break)}")
        + " 👈" * (each in mine)
        for each in (*on_page, *(each for each in mine if each not in on_page))
    ]
    return [
        f"### {escaped(title(event, say))}",
        lines(*rows) or say("event-no-standings"),
        small(say("event-scoring")),
        pager("eventranks", event.id, page=page, pages=pages),
    ]


def listing(
    events: Sequence[Event], troubles: Mapping[int, str | None], page: int, say: Words
) -> Screen:
    on_page, page, pages = _page(events, page, EVENTS_A_PAGE)
    parts: list[Part] = []
    for event in on_page:
        when = moment(event.starts_at, "F")
        if event.number:
            when = say("event-playing", number=event.number, games=event.games)
        count = say("event-count", count=len(facts.coming(event)))
        parts += [
            lines(
                bold(title(event, say)),
                dotted(when, f"<#{event.channel_id}>", count),
                small(set_up(event, say)),
                troubles[event.id],
            ),
            [Button(say("button-show-event"), control("event", event.id))],
        ]
    return [
        f"## {say('events')}",
        *(parts or [say("events-none")]),
        pager("events", page=page, pages=pages),
    ]


def _page(items: Sequence[T], page: int, size: int) -> tuple[Sequence[T], int, int]:
    pages = max(1, ceil(len(items) / size))
    page = min(max(page, 1), pages)
    return items[(page - 1) * size :][:size], page, pages


def _people(event: Event, sittings: Sequence[Sitting], names: Names, say: Words) -> str:
    def group(key: str, members: Sequence[int], most: int = MOST_NAMES) -> str | None:
        in_order = sorted((names[member] for member in members), key=str.casefold)
        return say(key, count=len(members), names=listed(in_order, most, say)) if members else None

    coming = [each.member_id for each in facts.coming(event)]
    here = [each.member_id for each in facts.present(event)]
    if event.stage == Stage.SIGN_UP:
        return group("event-coming", coming) or say("event-nobody-yet")
    if event.stage == Stage.CHECK_IN:
        awaited = [member for member in coming if member not in here]
        groups = lines(group("event-here", here), group("event-awaited", awaited, MOST_ROWS))
        return groups or say("event-nobody-yet")
    playing, idle = facts.playing(sittings), facts.sat_out(event, event.number)
    in_game = {m for each in sittings if each.number == event.number for m in each.places}
    waiting = [member for member in here if member not in in_game and member not in idle]
    more = len(playing) - MOST_TABLES
    return lines(
        *(escaped(seated_at(each, names, say)) for each in playing[:MOST_TABLES]),
        say("event-more-tables", count=more) if more > 0 else None,
        group("event-sitting-out", idle) if playing else None,
        group("event-waiting", waiting, MOST_ROWS) if facts.has_games_left(event) else None,
    )


def _leaders(event: Event, standings: Sequence[Standing], names: Names, say: Words) -> Screen:
    if not standings:
        return []
    drawn, told = [], []
    for number, each in enumerate(standings[:MOST_ROWS], start=1):
        name = in_text = names[each.id]
        if not can_be_drawn(name):
            name = say("picture-player", number=number)
            in_text += f" ({name})"
        drawn.append((each.rank, name, shown(each.points)))
        told.append(_row(each, in_text, say))
    heading = title(event, say) if can_be_drawn(title(event, say)) else say(f"game-{event.game}")
    if facts.has_podium(event):
        picture = drawing(draw_podium, heading, tuple(Step(*row) for row in drawn[:PODIUM]), say)
    else:
        picture = drawing(draw_standings, heading, tuple(Row(*row) for row in drawn), say)
        told = told[:PODIUM]  # on a phone, the tables must stay in view
    places = "; ".join(f"{rank}. {shortened(name, 32)}, {points}" for rank, name, points in drawn)
    alt = say("event-standings-alt", places=places)
    untold = escaped(alt) if len(told) < len(drawn) else ""
    return [Picture("standings.webp", picture, alt).or_else(lambda: untold), lines(*told)]


def _row(standing: Standing, name: str, say: Words) -> str:
    points = say("points", points=shown(standing.points))
    return dotted(f"{place_mark(standing.rank)} {bold(name)}", points)


def _buttons(event: Event, has_standings: bool, say: Words) -> list[Button]:
    def button(key: str, name: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return Button(say(f"button-{key}"), control(name, event.id), style)

    buttons = []
    if event.stage == Stage.CHECK_IN:
        buttons.append(button("here", "here", ButtonStyle.success))
    if event.stage == Stage.PLAYING:
        buttons.append(button("my-table", "eventtable", ButtonStyle.primary))
    if facts.has_games_left(event):
        is_first = event.stage == Stage.SIGN_UP
        style = ButtonStyle.success if is_first else ButtonStyle.secondary
        buttons += [button("sign-up", "signup", style), button("sign-off", "signoff")]
    if has_standings:
        buttons.append(Button(say("button-standings"), control("eventranks", event.id, 1)))
    if event.stage != Stage.OVER:
        buttons.append(button("organise", "organise"))
    return buttons
