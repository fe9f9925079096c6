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
from bot.events.terms import Delay, Kind, Notice, Stage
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
    if notice in (Notice.END, Notice.LAPSED):
        last_word = await _next_date(services, event, member.user_id, notice, say)
        body: Screen = [_end(found, member.id, say), last_word]
    else:
        body = _body(event, member.user_id, notice, say)
    if not any(body):
        return Draft()
    if message.person:
        return Draft([Headline(headline), *body, [_link(event, say)]])
    return Draft([Headline(f"<@{member.user_id}> {headline}"), *body], ping=member.user_id)


def _body(event: Event, user_id: int, notice: Notice, say: Words) -> Screen:
    here, withdraw = _here(event, say), Button(say("button-sign-off"), control("signoff", event.id))
    start, may_join = moment(event.starts_at), facts.has_games_left(event)
    match notice:
        case Notice.MOVED:
            return [say(notice, date=moment(event.date, "F"), left=moment(event.date)), [withdraw]]
        case Notice.REMINDER if may_join:
            return [_reminder(event, say), [here, withdraw]]
        case Notice.DROPPED if may_join:
            return [lines(say(notice), say("event-press-for-next")), [here]]
        case Notice.REMINDER:
            return [say("refused-last-game-begun")]
        case Notice.WARM_UP if event.delay == Delay.WARM_UP:
            return [say("event-waits-for-table", start=start)]
        case Notice.WARM_UP:
            entry = facts.entry_of(event, user_id)
            return [screens.warm_up(entry, say)] if entry else []
    return [say(notice)]


def _reminder(event: Event, say: Words) -> str:
    if event.delay == Delay.TOO_FEW:
        return say("event-waiting-for-you", until=moment(event.starts_at, "t"))
    if facts.is_gathering(event):
        return say("event-check-in", start=moment(event.starts_at))
    return lines(say("event-begun-without-you"), say("event-press-for-next"))


async def _next_date(
    services: Services, event: Event, user_id: int, notice: Notice, say: Words
) -> str | None:
    """For someone who comes every time, or did."""
    if notice == Notice.LAPSED:
        return say(notice)
    later = event.next_id and (await services.events.store.read(event.next_id)).event
    if later and facts.entry_of(later, user_id):
        return say("event-in-next-date", date=moment(later.date, "F"))
    return None


def _end(found: Overview, member_id: int, say: Words) -> str:
    event, sittings = found
    standings = facts.standings(event, sittings) if facts.has_podium(event) else []
    mine = (
        say("event-your-place", rank=each.rank, count=len(standings), points=shown(each.points))
        for each in standings
        if each.id == member_id
    )
    winners = screens.winners(event, screens.names_of(event, say), say)
    return lines(screens.state(event, sittings, say), winners, *mine)


def _here(event: Event, say: Words) -> Button:
    return Button(say("button-here"), control("here", event.id), ButtonStyle.success)


def _link(event: Event, say: Words) -> Button:
    url = f"https://discord.com/channels/{event.server_id}/{event.channel_id}"
    return Button(say("button-to-event"), url=url)
