"""The games that are over, as far as whoever asks may see them."""

from bot.chat.request import Request
from bot.chat.visibility import must_see, visible
from db.schema import Table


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
    return table
