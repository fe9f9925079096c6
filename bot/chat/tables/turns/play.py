"""Seeing the game and making a move."""

from bot.chat.core import Cost, Request, command, on_click
from bot.chat.tables.lobby.lobbies import confirm_shown
from bot.chat.tables.membership import check_now_and_then
from bot.chat.tables.turns.choosing import at_one_of, boards_here
from bot.chat.tables.turns.hand import on_hand
from bot.tables.terms import Place


@command("board", cost=Cost.REQUEST)
async def board_command(request: Request) -> None:
    await at_one_of(request, await boards_here(request), "board", repost)


@on_click("board", cost=Cost.REQUEST)
async def repost(request: Request, table_id: int) -> None:
    request.check_permissions(text_will_do=True)
    table = await request.services.tables.delivery.repost(table_id)
    key = "board-reposted-in-thread" if table.place == Place.THREAD else "board-reposted"
    await confirm_shown(request, table, key)


@on_click("move", cost=Cost.TURN)
async def move(request: Request, table_id: int, number: int, notation: str) -> None:
    request.if_not_stored = "move-not-stored"
    async with on_hand(request, table_id) as click:
        play = request.services.tables.play
        table = await play.move(table_id, request.actor.id, number, notation, click)
        request.if_not_stored = "move-stored"
        if not click.ephemeral:
            await check_now_and_then(request, table)
