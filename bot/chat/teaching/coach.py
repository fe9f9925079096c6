"""The coach's lessons: read one, try the position again, and then see the better move."""

from bot.chat.core import Cost, Request, on_click
from bot.chat.tables.replay import past_game
from bot.chat.teaching.lessons import Lessons, thinking
from bot.games import GAMES
from bot.tables import facts
from bot.teaching.coaching import fault_with, review_of


@on_click("coach", cost=Cost.SEARCH)
async def overview(request: Request, table_id: int, step: int) -> None:
    await request.show((await _lessons(request, table_id, step)).overview())


@on_click("lesson", cost=Cost.PAGE)
async def lesson(request: Request, table_id: int, step: int, number: int) -> None:
    await request.show((await _lessons(request, table_id, step)).opening(number))


@on_click("retry", cost=Cost.PAGE)
async def retry(request: Request, table_id: int, step: int, number: int, *path: str) -> None:
    await request.show((await _lessons(request, table_id, step)).retry(number, path))


@on_click("attempt", cost=Cost.SEARCH)
async def attempt(request: Request, table_id: int, step: int, number: int, move: str) -> None:
    lessons = await _lessons(request, table_id, step)
    table, asked = lessons.table, lessons.about(number)
    move = GAMES[table.game].notation(move)
    facts.state_of(table, after=number).play(move)  # the rules refuse what no hand would offer
    # There is often more than one good move, so the coach looks at any that it has not yet named.
    fault = asked if move == asked.played else None
    if move not in (asked.played, asked.better):
        fault = await fault_with(request.services.core.thinkers, table, number, move)
    await request.show(
        lessons.retry(number, fault=fault) if fault else lessons.solution(number, found=move)
    )


@on_click("better", cost=Cost.PAGE)
async def better(request: Request, table_id: int, step: int, number: int) -> None:
    await request.show((await _lessons(request, table_id, step)).solution(number))


async def _lessons(request: Request, table_id: int, step: int) -> Lessons:
    table = await past_game(request, table_id)
    review = review_of(request.services.core.thinkers, table)
    if not review.is_ready:
        await request.show(thinking(table, step, request.say))
    lessons = await review.lessons()
    return Lessons(table, lessons, request.actor.id, step, request.say, as_text=request.wants_text)
