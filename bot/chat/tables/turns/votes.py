"""`/pause` and `/end`, and the answers to them."""

from bot.chat.core import Request, command, on_click
from bot.chat.core.questions import asking_again, question
from bot.chat.tables.membership import as_a_member
from bot.chat.tables.screens import table as shared
from bot.chat.tables.screens import votes as screens
from bot.chat.tables.turns.choosing import at_my_table
from bot.chat.tables.turns.hand import bring_hand, is_on_hand, show_outcome
from bot.chat.ui.screen import Button, Screen, control
from bot.chat.ui.text import lines
from bot.refusals import Refused
from bot.tables import facts
from bot.tables.refusals import TableRefusal
from bot.tables.terms import Vote
from bot.tables.turns.ranking import Agreement, agreement_at
from db.queries.tables import Status
from db.schema import Table


@command("pause", in_dms=True)
async def pause_command(request: Request) -> None:
    await at_my_table(request, "pause", pause)


@command("end", in_dms=True)
async def end_command(request: Request) -> None:
    await at_my_table(request, "end", agree_to_end, ask=ask_to_end)


@on_click("pause")
async def pause(request: Request, table_id: int) -> None:
    table, say = await request.services.tables.finder.table(table_id), request.say
    facts.player(table, request.actor.id)
    if not facts.has_clock(table):
        raise Refused(TableRefusal.NO_CLOCK)
    if table.stepped_out or not table.paused_until:
        await as_a_member(request, table_id)
        table = await request.services.tables.play.agree_to_pause(table_id, request.actor.id)
    if table.paused_until:
        await _answer(request, table, screens.paused(table, say), shared.resume(table, say))
    else:
        await _answer(
            request,
            table,
            say("voted-pause-friends" if facts.is_among_friends(table) else "voted-pause"),
            screens.withdraw(table, Vote.PAUSE, say),
        )


@on_click("end")
async def agree_to_end(request: Request, table_id: int) -> None:
    """No game ends on one person's word, or with a result, without a question."""
    table = await request.services.tables.finder.table_or_outline(table_id)
    if agreement_at(table) == Agreement.TOGETHER:
        await end(request, table_id, Agreement.TOGETHER)
    else:
        await ask_to_end(request, table_id)


async def ask_to_end(request: Request, table_id: int) -> None:
    await request.whisper(await _question(request, table_id))


async def _question(request: Request, table_id: int) -> Screen:
    table, say = await request.services.tables.finder.table_or_outline(table_id), request.say
    if not (table.held and facts.plays_at(table, request.actor.id)):
        facts.player(table, request.actor.id)
    agreement = agreement_at(table)
    text = lines(say(f"end-confirm-{agreement}"), shared.named(table, request.actor.id, say))
    return question(text, say("button-end-now"), control("endnow", table_id, agreement), say)


@on_click("endnow")
async def end(request: Request, table_id: int, agreement: Agreement) -> None:
    await as_a_member(request, table_id)
    say = request.say
    async with asking_again(request, _question, table_id):
        table = await request.services.tables.play.agree_to_end(
            table_id, request.actor.id, agreement
        )
        if table.status == Status.OVER:
            await show_outcome(request, table, say(f"ending-{table.ending}"))
        elif table.held:
            await _answer(request, table, say("voted-end"))
        else:
            voted = say("voted-end-shared" if agreement == Agreement.SHARED else "voted-end")
            await _answer(request, table, voted, screens.withdraw(table, Vote.END, say))


@on_click("decline")
async def decline(request: Request, table_id: int, vote: Vote) -> None:
    await as_a_member(request, table_id)
    table = await request.services.tables.play.decline(table_id, request.actor.id, vote)
    await _answer(request, table, request.say("vote-declined"))


@on_click("withdraw")
async def withdraw(request: Request, table_id: int, vote: Vote) -> None:
    table = await request.services.tables.play.withdraw(table_id, request.actor.id, vote)
    await _answer(request, table, request.say("vote-withdrawn"))


@on_click("resume")
async def resume(request: Request, table_id: int) -> None:
    await as_a_member(request, table_id)
    table = await request.services.tables.play.resume(table_id, request.actor.id)
    if is_on_hand(request, table_id):
        await bring_hand(request, table_id)
    else:
        await _answer(request, table, request.say("resumed"))


async def _answer(request: Request, table: Table, text: str, *buttons: Button) -> None:
    await request.show([shared.about(text, table, request.actor.id, request.say), list(buttons)])
