"""The lobby."""

from discord import ButtonStyle

from bot.chat.games import KITS
from bot.chat.screen import Button, Menu, Screen, control
from bot.chat.tables.screens.table import cast_of, footer, game_name
from bot.chat.text import dotted, lines, small
from bot.computer import Level
from bot.games import GAMES
from bot.locales import Words
from bot.tables import facts, seating
from db.schema import Seat, Table


def lobby(table: Table, say: Words) -> Screen:
    game, cast = GAMES[table.game], cast_of(table, say)
    seats = [
        dotted(cast.name(number), *_roles(table, seat, say))
        for number, seat in enumerate(table.seats)
    ]
    free = say("lobby-free-seats", seats=game.seats[-1] - len(table.seats))
    heading = "lobby-rematch" if facts.is_rematch(table) else "lobby"
    full = seating.is_full(table)
    return [
        f"## {say(heading, game=game_name(table, say))}",
        KITS[table.game].banner(cast.pieces, say),
        say(f"{table.game}-how-to-play"),
        lines(*seats, free),
        lines(small(say("lobby-dms")), footer(table, say)),
        [
            Button(say("button-join"), control("join", table.id), ButtonStyle.success),
            Button(say("button-leave"), control("leave", table.id)),
            Button(say("button-add-computer"), control("computer", table.id), disabled=full),
            Button(say("button-start"), control("start", table.id), ButtonStyle.primary),
        ],
        *(menu for menu in _menus(table, cast.names, say) if menu.options),
        [
            Button(say("button-learn"), control("learn", table.game)),
            Button(say("button-rules"), control("rules", table.game, 1)),
            Button(say("button-cancel-table"), control("cancel", table.id)),
        ],
    ]


def _roles(table: Table, seat: Seat, say: Words) -> list[str]:
    roles = [say(f"level-{seat.level}")] if seat.level else []
    if seat is facts.host_of(table):
        roles.append(say("lobby-host"))
    if table.first_id and seat.member_id == table.first_id:
        roles.append(say("lobby-opens"))
    return roles


def _menus(table: Table, names: tuple[str, ...], say: Words) -> list[Menu]:
    named = list(zip(table.seats, names, strict=True))
    taken = [seat.piece for seat in facts.people_at(table)]
    pieces = {
        piece: f"{icon} {say(f'piece-{piece}')}"
        for piece, icon in KITS[table.game].ICONS.items()
        if piece not in taken
    }
    levels = {
        f"{seat.id}:{level}": f"{name}: {say(f'level-{level}')}"
        for seat, name in named
        for level in Level
        if seat.level
    }
    guests = {str(seat.id): name for seat, name in named if seat is not facts.host_of(table)}
    return [
        Menu(control("piece", table.id), say("menu-piece"), pieces),
        Menu(control("level", table.id), say("menu-level"), levels),
        Menu(control("remove", table.id), say("menu-remove"), guests),
    ]
