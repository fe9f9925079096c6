"""An event's poster, its standings, and the list of events."""

from collections.abc import Mapping, Sequence
from zoneinfo import ZoneInfo

from babel.dates import format_date
from discord import ButtonStyle

from bot.chat.ui.drawing import drawing
from bot.chat.ui.names import and_more, can_be_drawn, told_apart
from bot.chat.ui.screen import Button, Part, Picture, Screen, control, page_of, pager
from bot.chat.ui.text import bold, dotted, escaped, lines, moment, place_mark, shortened, small
from bot.events import facts
from bot.events.scoring import Standing, shown
from bot.events.store import Overview
from bot.events.terms import Delay, Outcome, Repeat, Stage
from bot.events.when.repeats import week_of_month
from bot.games import GAMES
from bot.locales import Words
from bot.pictures.events import Row, draw_standings
from bot.pictures.seasons import Step, draw_podium
from db.queries.events import Sitting
from db.schema import Entry, Event

Names = Mapping[int, str]  # by member, not escaped

MOST_NAMES, MOST_TABLES, MOST_ROWS, MOST_WINNERS, PODIUM = 24, 5, 8, 5, 3
ROWS_A_PAGE, EVENTS_A_PAGE = 20, 5
MISHAPS = (Outcome.TOO_FEW, Outcome.TOO_LATE, Outcome.NO_ROOM, Outcome.PLACE_GONE)


def title(event: Event, say: Words) -> str:
    """Not escaped."""
    key = "event-night" if facts.is_live(event) else "event-cup"
    return event.name or say(key, game=say(f"game-{event.game}"))


def names_of(event: Event, say: Words) -> Names:
    return told_apart({each.member_id: each.member.name for each in event.entries}, say)


def listed(names: Sequence[str], most: int, say: Words) -> str:
    return and_more(map(escaped, names[:most]), len(names) - most, say)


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
        say("set-up-no-talk") if event.no_talk else None,
        repeats(event, say),
    )


def repeats(event: Event, say: Words) -> str | None:
    first = event.first_date.astimezone(ZoneInfo(event.server.time_zone))
    if event.repeat == Repeat.MONTHLY:
        weekday = format_date(first.date(), "EEEE", locale=say.language)
        return say("repeat-on-weekday", week=week_of_month(first), weekday=weekday)
    return event.repeat and say(f"repeat-{event.repeat}")


def state(event: Event, sittings: Sequence[Sitting], say: Words) -> str:
    """It names nobody, so no erasure outdates it."""
    start = moment(event.starts_at)
    if event.stage == Stage.OVER:
        return _outcome(event, say)
    if event.delay == Delay.TOO_FEW:
        return say("event-too-few", until=moment(event.starts_at, "t"))
    if event.delay == Delay.WARM_UP:
        return say("event-waits-for-table", start=start)
    if event.stage == Stage.SIGN_UP:
        return say("event-starts", date=moment(event.starts_at, "F"), left=start)
    if event.stage == Stage.CHECK_IN:
        delayed = say("event-delayed") if event.delay == Delay.OFFLINE else None
        return lines(delayed, say("event-check-in", start=start))
    if facts.playing(sittings) or not facts.has_games_left(event):
        playing = say("event-playing", number=event.number, games=event.games)
        return lines(playing, say("event-ends-later") if event.outcome else None)
    return say("event-break", number=event.number + 1, games=event.games, start=start)


def _outcome(event: Event, say: Words) -> str:
    """A date that fails is called off, unless it has begun: then the games so far decide it."""
    told = say(f"event-outcome-{event.outcome}")
    if event.outcome not in MISHAPS:
        return told
    return say("event-cut-short" if event.number else "event-called-off", why=told)


def warm_up(entry: Entry, say: Words) -> str | None:
    return say("event-warm-up", number=str(entry.warm_up_id)) if entry.warm_up_id else None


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
        _buttons(event, sittings, bool(standings), say),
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
    on_page, page, pages = page_of(standings, page, ROWS_A_PAGE)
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
    events: Sequence[tuple[Overview, str | None]], page: int, pages: int, say: Words
) -> Screen:
    """Each with the reason why its poster is missing, if it is."""
    parts: list[Part] = []
    for (event, sittings), trouble in events:
        count = say("event-count", count=len(facts.coming(event)))
        is_on_time = not (event.number or event.delay)
        when = moment(event.starts_at, "F") if is_on_time else None
        parts += [
            lines(
                bold(title(event, say)),
                None if is_on_time else state(event, sittings, say),
                dotted(when, f"<#{event.channel_id}>", count),
                small(set_up(event, say)),
                trouble,
            ),
            [Button(say("button-show-event"), control("event", event.id))],
        ]
    return [
        f"## {say('events')}",
        *(parts or [say("events-none")]),
        pager("events", page=page, pages=pages),
    ]


def _people(event: Event, sittings: Sequence[Sitting], names: Names, say: Words) -> str:
    def group(key: str, entries: Sequence[Entry], most: int = MOST_NAMES) -> str | None:
        in_order = sorted((names[each.member_id] for each in entries), key=str.casefold)
        return say(key, count=len(entries), names=listed(in_order, most, say)) if entries else None

    here = facts.present(event)
    if event.stage == Stage.SIGN_UP:
        return group("event-coming", facts.coming(event)) or say("event-nobody-yet")
    if facts.is_gathering(event):
        awaited = "event-waiting-for" if event.delay == Delay.TOO_FEW else "event-awaited"
        warming_up = facts.warming_up(event) if event.delay == Delay.WARM_UP else []
        groups = lines(
            group("event-here", here),
            group("event-warming-up", warming_up, MOST_ROWS),
            group(awaited, facts.awaited(event), MOST_ROWS),
        )
        return groups or say("event-nobody-yet")
    playing, goes_on = facts.playing(sittings), facts.has_games_left(event)
    if not playing:
        is_odd = event.size == 2 and len(here) % 2 and len(here) > 1
        sits_out = small(say("event-one-sits-out")) if is_odd else None
        return lines(group("event-waiting", here), sits_out) if goes_on else ""
    in_game = {m for each in sittings if each.number == event.number for m in each.places}
    idle = [each for each in here if event.number in each.sat_out]
    late = [each for each in here if each.member_id not in in_game and each not in idle]
    more = len(playing) - MOST_TABLES
    return lines(
        *(escaped(seated_at(each, names, say)) for each in playing[:MOST_TABLES]),
        say("event-more-tables", count=more) if more > 0 else None,
        group("event-sitting-out", idle),
        group("event-joining", late, MOST_ROWS) if goes_on else None,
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


def _buttons(
    event: Event, sittings: Sequence[Sitting], has_standings: bool, say: Words
) -> list[Button]:
    def button(key: str, name: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return Button(say(f"button-{key}"), control(name, event.id), style)

    buttons = []
    if event.stage == Stage.PLAYING and facts.playing(sittings):
        buttons.append(button("my-table", "eventtable", ButtonStyle.primary))
    if facts.has_games_left(event):
        is_first = event.stage == Stage.SIGN_UP
        if event.stage == Stage.CHECK_IN or (facts.awaited(event) and not is_first):
            buttons.append(button("here", "here", ButtonStyle.success))
        style = ButtonStyle.success if is_first else ButtonStyle.secondary
        buttons.append(button("sign-up", "signup", style))
        if event.repeat:
            buttons.append(button("every-time", "everytime"))
        buttons.append(button("sign-off", "signoff"))
    if has_standings:
        buttons.append(Button(say("button-standings"), control("eventranks", event.id, 1)))
    if event.stage != Stage.OVER:
        buttons.append(button("organise", "organise"))
    return buttons
