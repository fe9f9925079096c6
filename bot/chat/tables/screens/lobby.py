"""The lobby."""

from discord import ButtonStyle

from bot.chat.games import KITS
from bot.chat.tables.screens.table import cast_of, footer, game_name, member_names, named, set_up
from bot.chat.ui.screen import Button, Menu, Screen, control
from bot.chat.ui.text import bold, dotted, lines, small
from bot.computer import Level
from bot.locales import Words
from bot.tables import facts
from bot.tables.lobby import kept_seats
from bot.tables.terms import Pace
from db.schema import Seat, Table


def lobby(table: Table, say: Words) -> Screen:
    if kept_seats.is_challenge(table):
        return _challenge(table, say)
    cast, full = cast_of(table, say), not facts.free_seats(table)
    heading = "lobby-rematch" if facts.is_rematch(table) else "lobby"
    return [
        f"## {say(heading, game=game_name(table, say))}",
        KITS[table.game].banner(cast.pieces, say),
        say(f"{table.game}-how-to-play"),
        lines(seats(table, say), _room(table, say)),
        lines(small(say("lobby-dms")), footer(table, say)),
        [
            Button(say("button-join"), control("join", table.id), ButtonStyle.success),
            Button(say("button-leave"), control("leave", table.id)),
            Button(say("button-add-computer"), control("computer", table.id), disabled=full),
            Button(say("button-start"), control("start", table.id), ButtonStyle.primary),
        ],
        _finding_players(table, say),
        *(menu for menu in _menus(table, cast.names, say) if menu.options),
        _last_row(table, say),
    ]


def _challenge(table: Table, say: Words) -> Screen:
    """Short, since the invitation below it has the buttons that matter."""
    return [
        f"### {say('lobby-challenge', game=game_name(table, say))}",
        say(f"{table.game}-how-to-play"),
        lines(seats(table, say), footer(table, say)),
        _last_row(table, say),
    ]


def seats(table: Table, say: Words) -> str:
    """A line for each seat that is taken or kept."""
    cast, names = cast_of(table, say), member_names(table, say)
    taken = (dotted(cast.name(n), *_roles(table, seat, say)) for n, seat in enumerate(table.seats))
    kept = (
        dotted(
            f"✉️ {bold(names[each.guest_id])}",
            say("lobby-invited"),
            say("lobby-opens") if each.guest_id == table.first_id else None,
        )
        for each in table.invitations
    )
    return lines(*taken, *kept)


def on_offer(table: Table, say: Words) -> str:
    """What someone who doesn't see the lobby should know before they sit down."""
    return dotted(set_up(table, say), say("button-for-fun") if table.for_fun else None)


def make_daily(table: Table, say: Words) -> list[Button]:
    """The way on from a challenge that has lapsed, if it is one."""
    button = Button(say("button-make-daily"), control("makedaily", table.id), ButtonStyle.primary)
    return [button] * facts.may_be_made_daily(table)


def other_lobbies(mine: Table, others: list[Table], user_id: int, say: Words) -> Screen:
    if not others:
        return []
    listed = (dotted(named(other, user_id, say), on_offer(other, say)) for other in others)
    return [
        lines(say("others-wait"), *(f"- {line}" for line in listed)),
        [
            Button(
                say("button-join-instead", number=str(other.id)),
                control("switch", other.id, mine.id),
                ButtonStyle.success,
            )
            for other in others
        ],
    ]


def _room(table: Table, say: Words) -> str:
    free = facts.free_seats(table)
    if table.invitations and not free:
        return say("lobby-seats-kept")
    room = say("lobby-closed") if table.closed and free else say("lobby-free-seats", seats=free)
    return f"{room} {say('lobby-starts-when-full')}" if table.pace == Pace.DAILY and free else room


def _finding_players(table: Table, say: Words) -> list[Button]:
    full = not facts.free_seats(table)
    buttons = [
        Button(say("button-invite"), control("invite", table.id), disabled=full),
        Button(
            say("button-open-to-others" if table.closed else "button-close-to-others"),
            control("closetable", table.id, int(not table.closed)),
        ),
    ]
    if table.server and table.server.ping_role_id:
        call = control("callrole", table.id)
        buttons.append(Button(say("button-call-role"), call, disabled=full or table.closed))
        if table.server.hands_out_ping_role:
            buttons.append(Button(say("button-pings-on"), control("pings", 1)))
    return buttons


def _last_row(table: Table, say: Words) -> list[Button]:
    fun = say("button-make-it-count" if table.for_fun else "button-for-fun")
    return [
        Button(fun, control("forfun", table.id, int(not table.for_fun))),
        Button(say("button-learn"), control("learn", table.game)),
        Button(say("button-rules"), control("rules", table.game, 1)),
        Button(say("button-cancel-table"), control("cancel", table.id)),
    ]


def _roles(table: Table, seat: Seat, say: Words) -> list[str]:
    roles = [say(f"level-{seat.level}")] if seat.level else []
    if seat is facts.host_of(table):
        roles.append(say("lobby-host"))
    if table.first_id and seat.member_id == table.first_id:
        roles.append(say("lobby-opens"))
    return roles


def _menus(table: Table, names: tuple[str, ...], say: Words) -> list[Menu]:
    seated = list(zip(table.seats, names, strict=True))
    taken = [seat.piece for seat in facts.people_at(table)]
    pieces = {
        piece: f"{icon} {say(f'piece-{piece}')}"
        for piece, icon in KITS[table.game].ICONS.items()
        if piece not in taken
    }
    levels = {
        f"{seat.id}:{level}": f"{name}: {say(f'level-{level}')}"
        for seat, name in seated
        for level in Level
        if seat.level
    }
    guests = {str(seat.id): name for seat, name in seated if seat is not facts.host_of(table)}
    members = member_names(table, say)
    invited = {str(each.guest_id): members[each.guest_id] for each in table.invitations}
    return [
        Menu(control("piece", table.id), say("menu-piece"), pieces),
        Menu(control("level", table.id), say("menu-level"), levels),
        Menu(control("remove", table.id), say("menu-remove"), guests),
        Menu(control("uninvite", table.id), say("menu-withdraw"), invited),
    ]
