"""Looking back at a game: `/replay`, **Details** and the animation."""

from discord import app_commands

from bot.chat.core import Cost, Request, command, on_click
from bot.chat.core.commands import AUTOCOMPLETE_LIMIT, TableNumber, suggestions
from bot.chat.core.visibility import must_see, visible
from bot.chat.tables.screens import ending, lists
from bot.chat.tables.screens import replay as screens
from bot.chat.tables.turns.reveal import must_not_spoil
from bot.chat.ui.text import escaped
from bot.refusals import Refused
from bot.tables import facts
from bot.tables.refusals import TableRefusal
from db.schema import Table

GAMES_TO_SEARCH = 4 * AUTOCOMPLETE_LIMIT
OWN_GAMES_TO_SEARCH = 10  # for the latest in which a move was made


async def recent_games(request: Request) -> dict[int, str]:
    games = await _to_replay(request, None, GAMES_TO_SEARCH)
    return {table.id: lists.label(table, request.say) for table in games}


async def _to_replay(request: Request, user_id: int | None, most: int) -> list[Table]:
    """Of one user or of all on this server, with the asker's practice games. Newest first."""
    tables = request.services.tables
    here = await tables.finder.listed(await past_games(request, user_id, most))
    games = filter(facts.has_replay, (*here, *await tables.practice.past_games(request.actor.id)))
    return sorted(games, key=lambda table: (table.ended_at, table.id), reverse=True)


@command("replay", cost=Cost.PAGE)
@app_commands.autocomplete(table=suggestions(recent_games))
async def replay_command(request: Request, table: TableNumber | None = None) -> None:
    await must_not_spoil(request)
    if table is None:
        mine = await _to_replay(request, request.actor.id, OWN_GAMES_TO_SEARCH)
        if not mine:
            raise Refused(TableRefusal.NO_GAMES_YET)
        table = mine[0].id
    await step(request, table)


@on_click("replay", "step", "round", cost=Cost.PAGE)
async def step(request: Request, table_id: int, number: int = 0, _arrow: int = 0) -> None:
    table = await past_game(request, table_id)
    if not facts.has_replay(table):
        raise Refused(TableRefusal.NO_MOVES_TO_REPLAY)
    await request.show(screens.replay(table, number, request.say, as_text=request.wants_text))


@on_click("details", cost=Cost.PAGE)
async def details(request: Request, table_id: int) -> None:
    table = await past_game(request, table_id)
    reader = facts.seat_of(table, request.actor.id)
    await request.whisper(ending.details(table, reader, request.say))


@on_click("animation", cost=Cost.ANIMATION)
async def animation(request: Request, table_id: int) -> None:
    await request.whisper(screens.animation(await past_game(request, table_id), request.say))


@on_click("share", cost=Cost.ANIMATION)
async def share(request: Request, table_id: int) -> None:
    await must_not_spoil(request, in_public=True)
    table = await past_game(request, table_id)
    screen = screens.animation(
        table, await request.channel_words(), shared_by=escaped(request.actor.name)
    )
    await request.share(screen)


async def past_games(request: Request, user_id: int | None, most: int | None = None) -> list[int]:
    """Of one user, or of all. Newest first."""
    finder = request.services.tables.finder
    games = await finder.past_games(request.server_id, request.actor.id, user_id, most)
    return [game.id for game in await visible(request.interaction, games)]


async def past_game(request: Request, table_id: int) -> Table:
    here = request.interaction
    table = await request.services.tables.finder.past_game(
        table_id, request.actor.id, here.guild_id
    )
    await must_see(here, table)
    if (seat := facts.seat_of(table, request.actor.id)) and seat.watching:
        raise Refused(TableRefusal.REVEALING, number=str(table.id))
    return table
