"""**Say…**, **Accept** and **Decline**."""

from functools import partial

from bot.chat.core import Request, on_click
from bot.chat.core.request import refusal_text
from bot.chat.tables.screens import talk as screens
from bot.chat.tables.turns.hand import is_on_hand, on_hand
from bot.chat.ui.screen import Screen
from bot.games.game import IllegalMove
from bot.refusals import Refused, Why
from bot.tables import facts
from bot.tables.turns.talk import TalkRefusal, speaker
from db.due import TURNS


@on_click("say")
async def say(request: Request, table_id: int, step: str = screens.NARROW, *more: str) -> None:
    try:
        match step, more:
            case screens.NARROW, path:
                await request.show(await _composer(request, table_id, *path))
            case screens.SPEAK, (mark, words):
                await _speak(request, table_id, mark, words)
            case screens.ANSWER, (mark, words):
                await _answer(request, table_id, mark, words)
            case _:
                raise Refused(Why.UNKNOWN_CONTROL)
    except (Refused, IllegalMove) as refusal:
        if isinstance(refusal, Refused) and not isinstance(refusal.why, TalkRefusal):
            raise
        anew = await _composer(request, table_id)
        await request.show([refusal_text(refusal, request.say), *anew])


async def _composer(request: Request, table_id: int, *path: str) -> Screen:
    table = await request.services.tables.finder.table(table_id)
    return screens.composer(table, speaker(table, request.actor.id), request.say, path)


async def _speak(request: Request, table_id: int, mark: str, words: str) -> None:
    tables = request.services.tables
    table = await tables.talk.say(table_id, request.actor.id, mark, words)
    index = len(table.talk) - 1
    if facts.computer_asked(table):
        await request.services.core.timer.finished(TURNS, table_id)
        table = await tables.finder.table(table_id)
    await request.show(screens.said(table, index, request.say))


async def _answer(request: Request, table_id: int, mark: str, words: str) -> None:
    answer = partial(request.services.tables.talk.answer, table_id, request.actor.id, mark, words)
    if is_on_hand(request, table_id):
        async with on_hand(request, table_id) as click:
            await answer(click)
    else:
        table = await answer()
        await request.show(screens.said(table, len(table.talk) - 1, request.say))
