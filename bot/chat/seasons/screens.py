"""Leaderboards, profiles, the hall of fame and the crowning."""

from collections.abc import Collection, Mapping, Sequence
from datetime import timedelta

from bot.chat.ui.drawing import drawing
from bot.chat.ui.names import and_more, can_be_drawn, told_apart
from bot.chat.ui.screen import Picture, Screen, page_of, pager
from bot.chat.ui.text import (
    bold,
    dotted,
    escaped,
    lines,
    moment,
    place_mark,
    season_title,
    signed,
    small,
)
from bot.locales import Words
from bot.pictures.seasons import Step, draw_podium, draw_rating_chart
from bot.seasons.leaderboards import Leaderboard, Profile, Title
from bot.seasons.ledger import Gains
from bot.seasons.ratings import START, is_provisional
from db.queries.standings import Line
from db.schema import Member, Season

TITLES_A_PAGE = 6
MOST_NAMES = 5

Names = Mapping[int, str]  # by member


def leaderboard(board: Leaderboard, say: Words, shared: Collection[str] = ()) -> Screen:
    """`shared` are the names that more than one of the server's members has."""
    scope = board.scope
    title = season_title(board.season, say) if board.season else say("all-time")
    subject = dotted(
        say(f"game-{scope.game}") if scope.game else None,
        say("order-rating" if scope.by_rating else "order-bananas"),
        say("ratings-then" if scope.ended_at else "ratings-now") if scope.by_rating else None,
    )
    shown = [*board.lines, board.mine] if board.mine else board.lines
    names: Names = told_apart({line.member_id: line.name for line in shown}, say, shared)
    picture = None
    if board.page == 1:
        picture, names = _podium(title, board.podium, names, say)
    rows = [_row(line, names, say, mine=line is board.mine) for line in board.lines]
    if board.mine and board.mine not in board.lines:
        rows += ["⋯", _row(board.mine, names, say, mine=True)]
    unsure = any(is_provisional(line.rated_games) for line in board.lines if line.rated_games)
    order = "rating" if scope.by_rating else "bananas"
    return [
        lines(f"## 🏆 {escaped(title)}", small(subject)),
        picture,
        lines(*rows) or say("leaderboard-empty"),
        lines(
            small(say("provisional-key")) if unsure else None,
            small(season_end(board.season, say)) if board.season else None,
        ),
        pager("ranks", scope.season, scope.game, order, page=board.page, pages=board.pages),
    ]


def _podium(title: str, best: Sequence[Line], names: Names, say: Words) -> tuple[Picture, Names]:
    """With the names for the rows beneath, which say who a "Player 2" on it is."""
    bananas = all(line.rating is None for line in best)
    steps, in_rows, places = [], dict(names), []
    for number, line in enumerate(best, start=1):
        name, score = names[line.member_id], line.bananas if bananas else line.rating or 0
        places.append(f"{line.rank}. {name}, {score}")
        if not can_be_drawn(name):
            name = say("picture-player", number=number)
            in_rows[line.member_id] += f" ({name})"
        steps.append(Step(line.rank, name, score))
    picture = drawing(draw_podium, title, tuple(steps), say, bananas)
    alt = say("podium-alt", places="; ".join(places) or "–")
    return Picture("podium.webp", picture, alt), in_rows


def season_end(season: Season, say: Words) -> str:
    if season.ended_at:
        # Its last day, not the midnight after it.
        return say("season-ended", day=moment(season.ended_at - timedelta(seconds=1), "D"))
    if season.ends_at:
        return say("season-ends", day=moment(season.ends_at, "f"), left=moment(season.ends_at))
    return say("season-ends-by-hand")


def profile(name: str, found: Profile | None, events_won: str | None, say: Words) -> Screen:
    heading = f"## {escaped(name)}"
    if found is None:
        return [heading, say("profile-empty"), events_won]
    ratings = [
        say(
            "profile-rating-provisional" if is_provisional(rating.games) else "profile-rating",
            game=say(f"game-{game}"),
            rating=str(rating.points),
            games=rating.games,
        )
        for game, (rating, _) in found.ratings.items()
    ]
    curves = tuple(
        (say(f"game-{game}"), (START, *points) if rating.games == len(points) else tuple(points))
        for game, (rating, points) in found.ratings.items()
    )
    titles = ", ".join(escaped(season_title(each, say)) for each in found.titles[:MOST_NAMES])
    chart_alt = say("chart-alt", ratings="; ".join(ratings).replace("**", ""))
    return [
        heading,
        lines(
            say("profile-excluded") if found.excluded else None,
            _period(season_title(found.season, say), found.this_season, found, say),
            _period(say("all-time"), found.all_time, found, say),
            say("profile-streak", streak=found.streak, best=found.best_streak),
            say("profile-titles", count=len(found.titles), titles=titles)
            if found.titles or not events_won
            else None,
            events_won,
            say("profile-rivalry", **found.rivalry._asdict()) if found.rivalry else None,
        ),
        lines(*ratings),
        Picture("rating.webp", drawing(draw_rating_chart, curves, say), chart_alt)
        if curves
        else None,
    ]


def hall_of_fame(
    present: Season | None,
    titles: Sequence[Title],
    page: int,
    say: Words,
    shared: Collection[str] = (),
) -> Screen:
    titles, page, pages = page_of(titles, page, TITLES_A_PAGE)
    champions = {each.id: each.name for title in titles for each in title.champions[:MOST_NAMES]}
    names = told_apart(champions, say, shared)
    told = [
        lines(
            dotted(bold(season_title(title.season, say)), season_end(title.season, say)),
            dotted(
                f"👑 {listed(title.champions, names, say)}", say("bananas", bananas=title.bananas)
            ),
        )
        for title in titles
    ]
    now = present and dotted(escaped(season_title(present, say)), season_end(present, say))
    return [
        f"## {say('hall-of-fame')}",
        *(told or [say("hall-of-fame-empty")]),
        small(now) if now else None,
        pager("seasons", page=page, pages=pages),
    ]


def crowning(
    title: Title,
    best: Sequence[Line],
    role_trouble: str | None,
    say: Words,
    shared: Collection[str] = (),
) -> Screen:
    season = season_title(title.season, say)
    champions = {each.id: each.name for each in title.champions[:MOST_NAMES]}
    names = told_apart(champions | {line.member_id: line.name for line in best}, say, shared)
    picture, in_rows = _podium(season, best, names, say)
    told = say(
        "crowning-champions",
        names=listed(title.champions, names, say),
        count=len(title.champions),
        bananas=say("bananas", bananas=title.bananas),
    )
    return [
        lines(f"## {say('crowning', season=escaped(season))}", told),
        picture,
        lines(*(_row(line, in_rows, say) for line in best)),
        lines(say("crowning-next"), role_trouble and small(say(role_trouble))),
    ]


def listed(members: Sequence[Member], names: Names, say: Words) -> str:
    first = (bold(names[member.id]) for member in members[:MOST_NAMES])
    return and_more(first, len(members) - MOST_NAMES, say)


def _row(line: Line, names: Names, say: Words, *, mine: bool = False) -> str:
    unsure = "?" if line.rated_games and is_provisional(line.rated_games) else ""
    return dotted(
        f"{place_mark(line.rank)} {bold(names[line.member_id])}",
        None if line.rating is None else f"⭐ {line.rating}{unsure}",
        _figures(line, say) + (" 👈" if mine else ""),
    )


def _figures(line: Line, say: Words) -> str:
    return dotted(f"🍌 {line.bananas}", say("games-and-wins", games=line.games, wins=line.wins))


def _period(title: str, line: Line | None, found: Profile, say: Words) -> str:
    if line is None:
        return dotted(bold(title), say("profile-no-games"))
    rank = None if found.excluded else say("gains-rank", rank=str(line.rank))
    return dotted(bold(title), rank, _figures(line, say))


def rating_change(gains: Gains, say: Words) -> str | None:
    if gains.rating is None or gains.rating_before is None:
        return None
    if gains.provisional:  # it swings by a hundred points a game, which says nothing yet
        return say("gains-rating-provisional", rating=str(gains.rating))
    change = signed(gains.rating - gains.rating_before)
    return say("gains-rating", rating=str(gains.rating), change=change)
