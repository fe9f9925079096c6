"""What follows from an event's rows. Nothing here changes one."""

from collections.abc import Collection, Sequence

from bot.events import scoring
from bot.events.scoring import Standing
from bot.events.terms import EventRefusal, Outcome, Stage
from bot.refusals import Refused
from bot.tables.terms import Pace
from db.queries.events import Sitting
from db.schema import Entry, Event


def is_live(event: Event) -> bool:
    return event.pace != Pace.DAILY


def entry_of(event: Event, user_id: int) -> Entry | None:
    return next((each for each in event.entries if each.member.user_id == user_id), None)


def coming(event: Event) -> list[Entry]:
    """Without anyone who is being erased."""
    return [each for each in event.entries if not each.out and each.member.name is not None]


def present(event: Event) -> list[Entry]:
    return [each for each in coming(event) if each.here]


def has_games_left(event: Event) -> bool:
    return event.stage != Stage.OVER and event.number < event.games


def has_podium(event: Event) -> bool:
    """An event that is cut short is decided by the games so far, unless it is cancelled."""
    return event.stage == Stage.OVER and event.number > 0 and event.outcome != Outcome.CANCELLED


def must_be_open(event: Event) -> None:
    if event.stage == Stage.OVER:
        raise Refused(EventRefusal.EVENT_OVER)


def playing(sittings: Sequence[Sitting]) -> list[Sitting]:
    return [each for each in sittings if not each.is_over]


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
    """Empty until a game counts. Those who are off the leaderboards play, but are not ranked."""
    ranked = [e.member_id for e in event.entries if e.took_part and not e.member.excluded]
    found = scores(event, sittings, ranked)
    return found if any(each.games for each in found) else []
