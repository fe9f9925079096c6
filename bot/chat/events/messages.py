"""The renderers of an event's messages."""

from discord import ButtonStyle

from bot.chat.core import Services
from bot.chat.events import screens
from bot.chat.outbox.kinds import Draft, renders
from bot.chat.ui.screen import Button, Headline, Screen, control
from bot.chat.ui.text import dotted, escaped, lines, moment, words_for
from bot.events import facts
from bot.events.scoring import shown
from bot.events.store import Overview
from bot.events.terms import Kind, Notice, Stage
from bot.locales import Words
from db.schema import Event, Message


@renders(Kind.POSTER)
async def render_poster(services: Services, message: Message) -> Draft:
    event, sittings = await services.events.store.read(message.owner_id)
    return Draft(screens.poster(event, sittings, words_for(event.server)), is_optional=True)


@renders(Kind.ROLE_CALL)
async def render_call(services: Services, message: Message) -> Draft:
    event, sittings = await services.events.store.read(message.owner_id)
    role_id, say = event.server.ping_role_id, words_for(event.server)
    if not role_id:
        return Draft()
    headline = Headline(f"<@&{role_id}> 📅 {escaped(screens.title(event, say))}")
    button = _here(event, say)
    if event.stage == Stage.SIGN_UP:
        button = Button(say("button-sign-up"), control("signup", event.id), ButtonStyle.success)
    return Draft([headline, screens.state(event, sittings, say), [button]], ping_role=role_id)


@renders(Kind.RESTORED)
async def render_restored(services: Services, message: Message) -> Draft:
    event, _ = await services.events.store.read(message.owner_id)
    say = words_for(event.server)
    headline = dotted(say("restored-headline"), escaped(screens.title(event, say)))
    return Draft([Headline(headline), say("restored-event")])


@renders(*Notice)
async def render_notice(services: Services, message: Message) -> Draft:
    found = await services.events.store.read(message.owner_id)
    member, notice = await services.tables.finder.member(message.subject or 0), Notice(message.kind)
    if member is None or member.name is None:  # erased
        return Draft()
    event, say = found.event, words_for(message.person or found.event.server)
    headline = dotted(say(f"{notice}-headline"), escaped(screens.title(event, say)))
    body = _end(found, member.id, say) if notice == Notice.END else _body(event, notice, say)
    if message.person:
        return Draft([Headline(headline), *body, [_link(event, say)]])
    return Draft([Headline(f"<@{member.user_id}> {headline}"), *body], ping=member.user_id)


def _body(event: Event, notice: Notice, say: Words) -> Screen:
    if notice == Notice.REMINDER:
        withdraw = Button(say("button-sign-off"), control("signoff", event.id))
        return [say("event-check-in", start=moment(event.starts_at)), [_here(event, say), withdraw]]
    return [say(notice), [_here(event, say)] if notice == Notice.DROPPED else None]


def _end(found: Overview, member_id: int, say: Words) -> Screen:
    event, sittings = found
    standings = facts.standings(event, sittings) if facts.has_podium(event) else []
    mine = (
        say("event-your-place", rank=each.rank, count=len(standings), points=shown(each.points))
        for each in standings
        if each.id == member_id
    )
    winners = screens.winners(event, screens.names_of(event, say), say)
    return [lines(screens.state(event, sittings, say), winners, *mine)]


def _here(event: Event, say: Words) -> Button:
    return Button(say("button-here"), control("here", event.id), ButtonStyle.success)


def _link(event: Event, say: Words) -> Button:
    url = f"https://discord.com/channels/{event.server_id}/{event.channel_id}"
    return Button(say("button-to-event"), url=url)
