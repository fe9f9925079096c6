"""What follows from an event's rows. Nothing here changes one."""

from collections.abc import Collection, Sequence

from bot.events import scoring
from bot.events.scoring import Standing
from bot.events.terms import EventRefusal, Out, Outcome, Stage
from bot.games import GAMES
from bot.games.game import Options
from bot.refusals import Refused
from bot.tables.terms import Pace
from db.queries.events import Sitting
from db.schema import Entry, Event


def is_live(event: Event) -> bool:
    return event.pace != Pace.DAILY


def options(event: Event) -> Options:
    return GAMES[event.game].settle(event.options)


def settings(event: Event) -> Options:
    """What may differ between the dates of a series, besides the time."""
    own = {"name": event.name, "games": event.games, "size": event.size, "pace": event.pace}
    return {**own, "talk": not event.no_talk, **options(event)}


def entry_of(event: Event, user_id: int) -> Entry | None:
    return next((each for each in event.entries if each.member.user_id == user_id), None)


def coming(event: Event) -> list[Entry]:
    """Without anyone who is being erased."""
    return [each for each in event.entries if not each.out and each.member.name is not None]


def present(event: Event) -> list[Entry]:
    return [each for each in coming(event) if each.here]


def awaited(event: Event) -> list[Entry]:
    """Those who have been asked whether they are here, and may still say so."""
    silent = [e for e in event.entries if e.out == Out.SILENT and e.member.name is not None]
    return [each for each in coming(event) if not each.here] + silent


def warming_up(event: Event) -> list[Entry]:
    return [each for each in present(event) if each.warm_up_id]


def has_games_left(event: Event) -> bool:
    return event.outcome is None and event.number < event.games


def will_seat(event: Event, user_id: int) -> bool:
    """Whether it has begun, and has another game for them."""
    return (
        bool(event.number) and has_games_left(event) and entry_of(event, user_id) in present(event)
    )


def is_gathering(event: Event) -> bool:
    """Whether it waits for people, rather than for its tables or the end of a break."""
    return has_games_left(event) and (event.stage != Stage.PLAYING or event.delay is not None)


def has_podium(event: Event) -> bool:
    """An event that is cut short is decided by the games so far, unless it is cancelled."""
    return event.stage == Stage.OVER and event.number > 0 and event.outcome != Outcome.CANCELLED


def must_be_open(event: Event) -> None:
    if event.stage == Stage.OVER:
        raise Refused(EventRefusal.EVENT_OVER)


def playing(sittings: Sequence[Sitting]) -> list[Sitting]:
    return [each for each in sittings if not each.is_over]


def sitting_of(event: Event, sittings: Sequence[Sitting], user_id: int) -> Sitting | None:
    """The table that is playing with a seat of theirs."""
    entry = entry_of(event, user_id)
    return next((e for e in playing(sittings) if entry and entry.member_id in e.places), None)


def sat_out(event: Event, number: int) -> tuple[int, ...]:
    return tuple(each.member_id for each in event.entries if number in each.sat_out)


def scores(event: Event, sittings: Sequence[Sitting], members: Collection[int]) -> list[Standing]:
    """From the tables' seats. One that is void, or has no result, gives nobody points."""
    numbers = range(1, event.number + 1)
    games: list[list[dict[int, int]]] = [[] for _ in numbers]
    for sitting in sittings:
        places = {member: place for member, place in sitting.places.items() if place}
        if places and not sitting.is_void:
            games[sitting.number - 1].append(places)
    return scoring.standings(games, [sat_out(event, number) for number in numbers], members)


def standings(event: Event, sittings: Sequence[Sitting]) -> list[Standing]:
    """Of those who have played a game that counts, and are members and on the leaderboards."""
    counted = (each.places for each in sittings if not each.is_void)
    played = {member for places in counted for member, place in places.items() if place}
    ranked = {
        e.member_id for e in event.entries if e.out != Out.NO_MEMBER and not e.member.excluded
    }
    return scores(event, sittings, played & ranked)
