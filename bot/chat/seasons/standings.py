"""`/leaderboard`, `/profile`, `/history` and `/seasons`."""

from math import ceil

import discord
from discord import app_commands

from bot.chat.core import Cost, Request, command, on_click
from bot.chat.core.commands import choices, suggestions
from bot.chat.events.taking_part import latest_winners, titles_of
from bot.chat.puzzles.screens import tally
from bot.chat.seasons import screens
from bot.chat.seasons.history import history
from bot.chat.tables.replay import past_games
from bot.chat.tables.turns.reveal import must_not_spoil
from bot.chat.ui.names import told_apart
from bot.chat.ui.text import name_or_erased, season_title
from bot.games import GAMES
from bot.locales import Words
from bot.refusals import Refused
from bot.seasons.refusals import SeasonRefusal
from bot.tables import facts
from db.schema import ALL_GAMES, ALL_TIME

GAMES_A_PAGE = 5


async def season_names(request: Request) -> dict[str, str]:
    seasons = await request.services.seasons.leaderboards.seasons(request.server_id)
    return {str(season.number): season_title(season, request.say) for season in seasons}


async def periods(request: Request) -> dict[str, str]:
    return {"all": request.say("all-time")} | await season_names(request)


async def season_number(request: Request, typed: str | None) -> int | None:
    """From a suggestion, or from a number or a name that was typed instead."""
    if typed is None:
        return None
    wanted, known = typed.strip().casefold(), await periods(request)
    named = [value for value, label in known.items() if label.casefold() == wanted]
    for value in [wanted] if wanted in known else named:
        return ALL_TIME if value == "all" else int(value)
    raise Refused(SeasonRefusal.NO_SUCH_SEASON)


@command("leaderboard", public=True, cost=Cost.PAGE)
@app_commands.choices(game=choices("game", GAMES), order=choices("order", ["bananas", "rating"]))
@app_commands.autocomplete(season=suggestions(periods))
async def leaderboard_command(
    request: Request, game: str = ALL_GAMES, season: str | None = None, order: str = "bananas"
) -> None:
    await must_not_spoil(request, in_public=True)
    number = await season_number(request, season)
    await _show_ranks(request, number, game, order, 1, await request.channel_words())


@on_click("ranks", cost=Cost.PAGE)
async def turn_ranks(request: Request, season: int, game: str, order: str, page: int) -> None:
    """Privately, so that nobody turns the page under someone else's eyes."""
    await must_not_spoil(request)
    await _show_ranks(request, season, game, order, page, request.say)


async def _show_ranks(
    request: Request, season: int | None, game: str, order: str, page: int, say: Words
) -> None:
    board = await request.services.seasons.leaderboards.leaderboard(
        request.server_id,
        request.actor.id,
        season=season,
        game=game,
        by_rating=order == "rating",
        page=page,
    )
    await request.show(screens.leaderboard(board, say, await _shared_names(request)))


@command("profile", cost=Cost.PAGE)
async def profile_command(request: Request, member: discord.User | None = None) -> None:
    user = member or request.interaction.user
    await must_not_spoil(request)
    profile = await request.services.seasons.leaderboards.profile(
        request.server_id, user.id, request.actor.id
    )
    name = user.display_name
    if profile:
        me = profile.all_time.member_id
        name = told_apart({me: name}, request.say, await _shared_names(request))[me]
    puzzles = await request.services.puzzles.attempts.tally(
        request.server_id, user.id, request.actor.id
    )
    won = await titles_of(request, user.id)
    await request.show(
        [*screens.profile(name, profile, won, request.say), tally(puzzles, request.say)]
    )


@command("history", cost=Cost.PAGE)
async def history_command(request: Request, member: discord.User | None = None) -> None:
    user = member or request.interaction.user
    await _show_history(request, user.id, 1, user.display_name)


@on_click("history", cost=Cost.PAGE)
async def turn_history(request: Request, user_id: int, page: int) -> None:
    await _show_history(request, user_id, max(page, 1), None)


async def _show_history(request: Request, user_id: int, page: int, name: str | None) -> None:
    await must_not_spoil(request)
    ids = await past_games(request, user_id)
    games = await request.services.tables.finder.listed(
        ids[(page - 1) * GAMES_A_PAGE :][:GAMES_A_PAGE]
    )
    say, shared = request.say, await _shared_names(request)
    if games and (seat := facts.seat_of(games[0], user_id)) and (member := seat.member):
        name = told_apart({member.id: name or member.name}, say, shared)[member.id]
    name, pages = name or name_or_erased(None, say), max(page, ceil(len(ids) / GAMES_A_PAGE))
    payouts = await request.services.seasons.leaderboards.payouts([game.id for game in games])
    await request.show(
        history(games, user_id, name, page, pages, say, payouts=payouts, shared_names=shared)
    )


@command("seasons", cost=Cost.PAGE)
async def seasons_command(request: Request) -> None:
    await turn_seasons(request, 1)


@on_click("seasons", cost=Cost.PAGE)
async def turn_seasons(request: Request, page: int) -> None:
    await must_not_spoil(request)
    present, titles = await request.services.seasons.leaderboards.hall_of_fame(request.server_id)
    shared = await _shared_names(request)
    *hall, pager = screens.hall_of_fame(present, titles, page, request.say, shared)
    await request.show([*hall, await latest_winners(request) if page == 1 else None, pager])


async def _shared_names(request: Request) -> frozenset[str]:
    return await request.services.seasons.leaderboards.shared_names(request.server_id)
