"""Challenges, invitations, and the call to a server's role."""

from discord import ButtonStyle

from bot.chat.tables.screens import table as shared
from bot.chat.tables.screens.lobby import make_daily, on_offer, seats
from bot.chat.ui.screen import Button, Headline, Menu, Screen, control
from bot.chat.ui.text import bold, dotted, escaped, lines, moment, name_or_erased, small
from bot.games import GAMES
from bot.locales import Words
from bot.tables import facts
from bot.tables.lobby import kept_seats
from bot.tables.terms import Notice, Pace
from db.queries.tables import Status
from db.schema import Invitation, Table


def which_game(user_id: int, pace: Pace, say: Words) -> Screen:
    paces = {str(each): say(f"pace-{each}") for each in Pace}
    return [
        say("challenge-which-game", user=str(user_id)),
        Menu(control("challengepace", user_id), paces[pace], paces),
        [
            Button(
                say(f"game-{game}"), control("challenge", user_id, pace, game), ButtonStyle.primary
            )
            for game in GAMES
        ],
    ]


def invitation(table: Table, sent: Invitation, say: Words, *, dm: bool) -> Screen:
    heading = _asking(table, sent, say)
    withdraw = Button(say("button-withdraw"), control("uninvite", table.id, sent.guest_id))
    return [
        Headline(heading if dm else f"<@{sent.guest.user_id}> {heading}"),
        lines(
            say("invitation-lapses", until=moment(sent.due_at)),
            small(dotted(shared.table_name(table, say), on_offer(table, say))),
            small(shared.channel(table) if dm else say("lobby-dms")),
        ),
        [*_answers(table, say), *(shared.links(table, say) if dm else [withdraw])],
    ]


def listed(table: Table, user_id: int, say: Words) -> Screen:
    """The invitation of this user, as `/tables` shows it."""
    sent = kept_seats.invitation_of(table, user_id)
    assert sent
    where = dotted(shared.table_name(table, say), shared.channel(table), on_offer(table, say))
    lapses = say("invitation-lapses", until=moment(sent.due_at))
    return [lines(_asking(table, sent, say), lapses, small(where)), _answers(table, say)]


def _asking(table: Table, sent: Invitation, say: Words) -> str:
    if kept_seats.is_challenge(table):
        key = "invitation-challenge"
    else:
        key = "invitation-rematch" if facts.is_rematch(table) else "invitation"
    inviter = escaped(name_or_erased(sent.inviter.name, say))
    return say(key, name=inviter, game=shared.game_name(table, say))


def _answers(table: Table, say: Words) -> list[Button]:
    return [
        Button(say("button-accept"), control("accept", table.id), ButtonStyle.success),
        Button(say("button-turn-down"), control("turndown", table.id)),
    ]


def to_the_host(table: Table, kind: Notice, host_id: int, say: Words, *, dm: bool) -> Screen:
    """Who comes and who doesn't. The host can go on from here without the channel."""
    is_open = table.status == Status.LOBBY
    heading = say("heading-not-coming" if is_open else "heading-no-game")
    if kind == Notice.JOINED:
        newest = shared.seat_name(table, facts.people_at(table)[-1], say)
        heading = say("heading-joined", name=escaped(newest))
    answers = (
        say(f"guest-{each.outcome}", name=bold(name_or_erased(each.guest.name, say)))
        for each in facts.not_coming(table)
    )
    buttons = [
        Button(say("button-start"), control("start", table.id), ButtonStyle.primary),
        Button(say("button-cancel-table"), control("cancel", table.id)),
    ]
    if len(table.seats) not in GAMES[table.game].seats:
        del buttons[0]
    return [
        shared.headline(heading if dm else f"<@{host_id}> {heading}", table, host_id, say),
        lines(*answers, say("offer-daily") if facts.may_be_made_daily(table) else None),
        seats(table, say) if is_open and dm else None,
        small(dotted(shared.table_name(table, say), shared.channel(table) if dm else None)),
        [*buttons, *shared.links(table, say) * dm] if is_open else make_daily(table, say),
    ]


def role_call(table: Table, role_id: int, say: Words) -> Screen:
    host = escaped(shared.seat_name(table, facts.host_of(table), say))
    may_drop = bool(table.server and table.server.hands_out_ping_role)
    return [
        Headline(f"<@&{role_id}> {say('role-call', name=host, game=shared.game_name(table, say))}"),
        small(dotted(shared.table_name(table, say), on_offer(table, say))),
        small(say("lobby-dms")),
        [
            Button(say("button-join"), control("join", table.id), ButtonStyle.success),
            *[pings_button(say, wanted=False)] * may_drop,
        ],
    ]


def pings_button(say: Words, *, wanted: bool) -> Button:
    label = say("button-pings-on" if wanted else "button-pings-off")
    return Button(label, control("pings", int(wanted)))
