"""`/admin void`, `exclude` and `rebuild`, and the titles that they move."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import discord
from discord import app_commands

from bot.chat.core import Cost, Request, on_click
from bot.chat.core.commands import TableNumber, admin_command, moderators_only, suggestions
from bot.chat.core.questions import question
from bot.chat.core.visibility import visible
from bot.chat.events import screens as events
from bot.chat.people.servers import show_settings
from bot.chat.seasons.screens import MOST_NAMES, listed
from bot.chat.tables.admin import labels
from bot.chat.tables.replay import GAMES_TO_SEARCH
from bot.chat.ui.names import told_apart
from bot.chat.ui.screen import control
from bot.chat.ui.text import bold, dotted, lines, moment, season_title
from bot.events.titles import winners
from bot.refusals import Refused
from bot.seasons.refusals import SeasonRefusal
from db.schema import Member

MOST_TITLES = 5

Holders = Mapping[int, Sequence[Member]]


class Titles(NamedTuple):
    """Who holds a server's titles: by a season's number, and by an event's id."""

    seasons: Holders
    events: Holders


async def voidable_games(request: Request) -> dict[int, str]:
    games = await request.services.seasons.admin.voidable(request.server_id, GAMES_TO_SEARCH)
    return await labels(request, games)


@admin_command("void", cost=Cost.PAGE)
@app_commands.autocomplete(table=suggestions(moderators_only(voidable_games)))
async def ask_to_void(request: Request, table: TableNumber) -> None:
    await request.services.seasons.admin.must_be_voidable(request.server_id, table)
    game, say = await request.services.tables.finder.table(table), request.say
    text = lines(
        say("admin-void-confirm", game=bold((await labels(request, [game]))[table])),
        await _moved(request, await _titles(request), await _titles(request, without=table)),
    )
    await request.show(question(text, say("button-void"), control("void", table), say))


@on_click("void", cost=Cost.LONG_JOB)
@moderators_only
async def void(request: Request, table_id: int) -> None:
    await request.services.seasons.admin.must_be_voidable(request.server_id, table_id)
    await request.show([request.say("admin-voiding", number=str(table_id))])
    before = await _titles(request)
    request.if_not_stored = "admin-correction-held-up"
    await request.services.seasons.admin.void(request.server_id, table_id)
    moved = await _moved(request, before, await _titles(request))
    await request.show([lines(request.say("admin-voided", number=str(table_id)), moved)])


@admin_command("exclude", cost=Cost.LONG_JOB)
async def exclude(request: Request, member: discord.User, undo: bool = False) -> None:
    if member.bot:
        raise Refused(SeasonRefusal.NOT_A_PERSON)
    admin, before = request.services.seasons.admin, await _titles(request)
    request.if_not_stored = "admin-correction-held-up"
    if undo:
        await admin.include(request.server_id, member.id)
    else:
        await admin.exclude(request.server_id, member.id, member.display_name)
    key = "admin-included" if undo else "admin-excluded"
    moved = await _moved(request, before, await _titles(request))
    await show_settings(request, lines(request.say(key, name=bold(member.display_name)), moved))


@admin_command("rebuild", cost=Cost.LONG_JOB)
async def rebuild(request: Request) -> None:
    request.if_not_stored = "admin-correction-held-up"
    await request.services.seasons.admin.rebuild(request.server_id)
    await request.show([request.say("admin-rebuilt")])


async def _titles(request: Request, without: int | None = None) -> Titles:
    """`without` is a table, for the titles as they would be if it were void."""
    services = request.services
    crowned = await services.seasons.leaderboards.titles(request.server_id, without)
    return Titles(
        {title.season.number: title.champions for title in crowned},
        await winners(services.events.store, request.server_id, without),
    )


async def _moved(request: Request, before: Titles, after: Titles) -> str:
    """A line for each title that changes hands, of those that the moderator may see."""
    services, say = request.services, request.say
    shared = await services.seasons.leaderboards.shared_names(request.server_id)

    def names(holders: Sequence[Member]) -> str:
        known = told_apart({each.id: each.name for each in holders[:MOST_NAMES]}, say, shared)
        return listed(holders, known, say) or say("nobody")

    def line(title: str, old: Holders, new: Holders, key: int) -> str:
        was, now = names(old.get(key, [])), names(new.get(key, []))
        return say("admin-title-moves", title=title, before=was, after=now)

    numbers = _changed(before.seasons, after.seasons)
    moved = [
        line(bold(season_title(season, say)), before.seasons, after.seasons, season.number)
        for season in await services.seasons.leaderboards.seasons(request.server_id)
        if season.number in numbers
    ]
    nights = await services.events.store.listed(_changed(before.events, after.events))
    for event in await visible(request.interaction, nights):
        title = dotted(bold(events.title(event, say)), moment(event.date, "d"))
        moved.append(line(title, before.events, after.events, event.id))
    more = len(moved) - MOST_TITLES
    return lines(*moved[:MOST_TITLES], say("admin-more-titles", more=more) if more > 0 else None)


def _changed(before: Holders, after: Holders) -> list[int]:
    def ids(holders: Holders, key: int) -> set[int]:
        return {member.id for member in holders.get(key, [])}

    return [key for key in {*before, *after} if ids(before, key) != ids(after, key)]
