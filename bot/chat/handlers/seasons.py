"""`/leaderboard`, `/profile`, `/history` and `/seasons`."""

from math import ceil

import discord
from discord import app_commands

from bot.chat.commands import choices, command, suggestions
from bot.chat.screens import lists
from bot.chat.screens import seasons as screens
from bot.chat.text import name_or_erased, season_title
from bot.chat.visit import Visit
from bot.games import GAMES
from bot.locales import Words
from bot.refusals import Refused, Why
from bot.tables import facts
from db.schema import ALL_GAMES, ALL_TIME

GAMES_A_PAGE = 5


async def season_names(visit: Visit) -> dict[str, str]:
    seasons = await visit.parts.boards.seasons(visit.server_id)
    return {str(season.number): season_title(season, visit.say) for season in seasons}


async def periods(visit: Visit) -> dict[str, str]:
    return {"all": visit.say("all-time")} | await season_names(visit)


async def season_number(visit: Visit, typed: str | None) -> int | None:
    """From a suggestion, or from a number or a name that was typed instead."""
    if typed is None:
        return None
    wanted, known = typed.strip().casefold(), await periods(visit)
    named = [value for value, label in known.items() if label.casefold() == wanted]
    for value in [wanted] if wanted in known else named:
        return ALL_TIME if value == "all" else int(value)
    raise Refused(Why.NO_SUCH_SEASON)


@command("leaderboard", public=True)
@app_commands.choices(game=choices("game", GAMES), order=choices("order", ["bananas", "rating"]))
@app_commands.autocomplete(season=suggestions(periods))
async def leaderboard_command(
    visit: Visit, game: str = ALL_GAMES, season: str | None = None, order: str = "bananas"
) -> None:
    number = await season_number(visit, season)
    await _show_ranks(visit, number, game, order, 1, await visit.channel_words())


async def turn_ranks(visit: Visit, season: int, game: str, order: str, page: int) -> None:
    """Privately, so that nobody turns the page under someone else's eyes."""
    await _show_ranks(visit, season, game, order, page, visit.say)


async def _show_ranks(
    visit: Visit, season: int | None, game: str, order: str, page: int, say: Words
) -> None:
    board = await visit.parts.boards.leaderboard(
        visit.server_id,
        visit.who.id,
        season=season,
        game=game,
        by_rating=order == "rating",
        page=page,
    )
    await visit.show(screens.leaderboard(board, say))


@command("profile")
async def profile_command(visit: Visit, member: discord.User | None = None) -> None:
    user = member or visit.interaction.user
    profile = await visit.parts.boards.profile(visit.server_id, user.id, visit.who.id)
    await visit.show(screens.profile(user.display_name, profile, visit.say))


@command("history")
async def history_command(visit: Visit, member: discord.User | None = None) -> None:
    user = member or visit.interaction.user
    await _show_history(visit, user.id, 1, user.display_name)


async def turn_history(visit: Visit, user_id: int, page: int) -> None:
    await _show_history(visit, user_id, max(page, 1), None)


async def _show_history(visit: Visit, user_id: int, page: int, name: str | None) -> None:
    games, total = await visit.parts.finder.past_games(
        visit.server_id, user_id, limit=GAMES_A_PAGE, offset=(page - 1) * GAMES_A_PAGE
    )
    if name is None and games and (seat := facts.seat_of(games[0], user_id)) and seat.member:
        name = seat.member.name
    pages = max(page, ceil(total / GAMES_A_PAGE))
    name = name_or_erased(name, visit.say)
    await visit.show(lists.history(games, user_id, name, page, pages, visit.say))


@command("seasons")
async def seasons_command(visit: Visit) -> None:
    await turn_seasons(visit, 1)


async def turn_seasons(visit: Visit, page: int) -> None:
    present, titles = await visit.parts.boards.hall_of_fame(visit.server_id)
    await visit.show(screens.hall_of_fame(present, titles, page, visit.say))


COMMANDS = [leaderboard_command, profile_command, history_command, seasons_command]
CONTROLS = {"ranks": turn_ranks, "history": turn_history, "seasons": turn_seasons}
