"""`/replay` and the coach."""

from discord import app_commands

from bot.chat.commands import AUTOCOMPLETE_LIMIT, TableNumber, command, suggestions
from bot.chat.screens import lists
from bot.chat.screens import replay as screens
from bot.chat.text import escaped
from bot.chat.visit import Visit
from bot.refusals import Refused, Why
from bot.tables import facts
from db.schema import Table

GAMES_TO_SEARCH = 4 * AUTOCOMPLETE_LIMIT


async def recent_games(visit: Visit) -> dict[int, str]:
    games, _ = await visit.parts.finder.past_games(visit.server_id, None, limit=GAMES_TO_SEARCH)
    return {table.id: lists.label(table, visit.say) for table in games}


@command("replay")
@app_commands.autocomplete(table=suggestions(recent_games))
async def replay_command(visit: Visit, table: TableNumber | None = None) -> None:
    if table is None:
        mine, _ = await visit.parts.finder.past_games(visit.server_id, visit.who.id, limit=1)
        if not mine:
            raise Refused(Why.NO_GAMES_YET)
        table = mine[0].id
    await step(visit, table)


async def step(visit: Visit, table_id: int, number: int = 0, _arrow: int = 0) -> None:
    await visit.show(screens.replay(await _past_game(visit, table_id), number, visit.say))


async def coach(visit: Visit, table_id: int) -> None:
    table = await _past_game(visit, table_id)
    await visit.show([visit.say("coach-thinking")])
    not_own = {move.number for move in table.moves if not facts.is_own(table, move)}
    lessons = await visit.parts.thinkers.review(facts.record_of(table), table.seed, not_own)
    if lessons is None:
        await step(visit, table_id)
        raise Refused(Why.COACH_BUSY)
    await visit.show(screens.coach(table, lessons, visit.say))


async def animation(visit: Visit, table_id: int) -> None:
    await visit.whisper(screens.animation(await _past_game(visit, table_id), visit.say))


async def share(visit: Visit, table_id: int) -> None:
    table = await _past_game(visit, table_id)
    screen = screens.animation(
        table, await visit.channel_words(), shared_by=escaped(visit.who.name)
    )
    await visit.follow_up(screen, ephemeral=False)
    await visit.remove()


async def _past_game(visit: Visit, table_id: int) -> Table:
    return await visit.parts.finder.past_game(table_id, visit.who.id, visit.interaction.guild_id)


COMMANDS = [replay_command]
CONTROLS = {"replay": step, "step": step, "coach": coach, "animation": animation, "share": share}
