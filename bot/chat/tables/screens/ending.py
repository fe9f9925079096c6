"""How a game ends: any reveal, a short ending for everyone, and the details for whoever asks."""

from itertools import combinations

from discord import ButtonStyle

from bot.chat.games import KITS
from bot.chat.games.kit import Cast
from bot.chat.seasons.screens import rating_change
from bot.chat.tables.screens import table as shared
from bot.chat.tables.screens.lobby import make_daily
from bot.chat.ui.screen import Button, Headline, Picture, Screen, control
from bot.chat.ui.text import dotted, escaped, lines, place_mark, small
from bot.locales import Words
from bot.seasons.ledger import Gains
from bot.tables import facts
from bot.tables.terms import WITHOUT_A_CHANNEL, Ending
from db.schema import Seat, Table


def end(table: Table, say: Words, *, in_thread: bool = False) -> Screen:
    """For the channel."""
    if not facts.is_revealing(table):
        return result(table, say, in_thread=in_thread)
    return [
        f"## 🎬 {say(f'{table.game}-result')}",
        *_reveal(table, say),
        [skip(table, say)],
        small(shared.table_name(table, say)),
    ]


def result(table: Table, say: Words, *, in_thread: bool = False) -> Screen:
    """The channel's ending, also while its reveal goes on."""
    if not facts.has_game(table):
        title = f"### {shared.game_name(table, say)}"
        return [
            lines(title, say(f"ending-{table.ending}")),
            small(shared.table_name(table, say)),
            make_daily(table, say),
        ]
    cast = shared.cast_of(table, say)
    over = say("ending-played-out") if table.ending == Ending.PLAYED_OUT else None
    return [
        lines(f"## {_title(table, cast)}", _headline(table, cast)),
        _picture(table, cast),
        lines(*_places(table, cast), *_scores(table, cast)[:1]),
        *([[_to_card(table, say)]] if in_thread else buttons(table, say)),
        _footer(table, say, over),
    ]


def end_for(table: Table, seat: Seat, say: Words) -> Screen:
    """For one of its players, as a message that can notify."""
    if seat.watching:
        return [
            Headline(f"🎬 {say(f'{table.game}-result')} {shared.emblem(table)}"),
            *_reveal(table, say),
            [Button(say("button-skip"), control("skipmine", table.id))],
        ]
    cast = shared.cast_of(table, say)
    title = escaped(_title(table, cast.in_plain_text))
    return [
        Headline(f"{say('heading-end')} {shared.emblem(table)} {title}"),
        _headline(table, cast),
        lines(*_places(table, cast), *_scores(table, cast, seat)[:1]),
        _footer(table, say, shared.channel(table)),
        _picture(table, cast),
        *buttons(table, say),
        [shared.next_game(say)] * facts.showing(seat).next_game,
    ]


def details(table: Table, reader: Seat | None, say: Words) -> Screen:
    """All that the ending leaves out."""
    kit, cast, view = KITS[table.game], shared.cast_of(table, say), facts.public_view(table)
    gains = (
        dotted(cast.name(seat.number), _gains(earned, say))
        for seat in _placed(table)
        if (earned := _earned(table, seat))
    )
    return [
        lines(
            f"### {say('details', game=shared.game_name(table, say))}",
            kit.why_it_ended(view, cast) or say(f"ending-{table.ending}"),
        ),
        *kit.scoring(view, cast),
        lines(*gains),
        lines(*_scores(table, cast, reader)[: len(table.seats) - 1]),
        shared.footer(table, say),
    ]


def buttons(table: Table, say: Words) -> list[list[Button]]:
    """Two rows, each of which fits a phone's line."""
    rematch = Button(say("button-rematch"), control("rematch", table.id), ButtonStyle.success)
    has_home = table.channel_id and table.ending not in WITHOUT_A_CHANNEL
    return [[*([rematch] if has_home else []), *looking_back(table, say)], animation(table, say)]


def skip(table: Table, say: Words) -> Button:
    return Button(say("button-skip"), control("skip", table.id))


def looking_back(table: Table, say: Words) -> list[Button]:
    return [Button(say("button-details"), control("details", table.id)), *replay(table, say)]


def replay(table: Table, say: Words) -> list[Button]:
    """Its button, if a move was made."""
    return [Button(say("button-replay"), control("replay", table.id))] * facts.has_replay(table)


def animation(table: Table, say: Words) -> list[Button]:
    """Its button, if a round was finished."""
    watch = Button(say(f"button-animation-{table.game}"), control("animation", table.id))
    return [watch] if facts.state_of(table).rounds else []


def _reveal(table: Table, say: Words) -> Screen:
    view, cast = facts.public_view(table), shared.cast_of(table, say)
    return KITS[table.game].reveal(view, table.reveal_step or 0, cast)


def _to_card(table: Table, say: Words) -> Button:
    """Other buttons can fail in an archived thread. A thread has the id of its card."""
    path = f"{table.server_id}/{table.channel_id}/{table.board_channel_id}"
    return Button(say("button-to-card"), url=f"https://discord.com/channels/{path}")


def _title(table: Table, cast: Cast) -> str:
    winners = [seat.number for seat in table.seats if seat.place == 1]
    if not winners:
        return shared.game_name(table, cast.say)
    return cast.say(f"{table.game}-winner", names=cast.list(winners), count=len(winners))


def _headline(table: Table, cast: Cast) -> str:
    """What decided it. Empty if nothing stands out, since the title says who won."""
    if table.ending != Ending.PLAYED_OUT:
        return cast.say(f"ending-{table.ending}")
    on_the_board = facts.state_of(table).places or ()
    firsts = [seat for seat in table.seats if on_the_board[seat.number] == 1]
    if lost := [seat.number for seat in firsts if seat.forfeit]:
        return cast.say("ending-lost-seat-first", names=cast.list(lost))
    return KITS[table.game].highlight(facts.public_view(table), cast)


def _picture(table: Table, cast: Cast) -> Picture:
    return KITS[table.game].picture(shared.view_of(table, facts.state_of(table)), cast)


def _footer(table: Table, say: Words, beside: str | None) -> str:
    """Whether an ordinary game moved ratings is left to the details."""
    is_unusual = table.unranked or table.voided_at or table.ending == Ending.SHARED
    in_full = is_unusual or facts.computers_at(table)
    return lines(
        small(dotted(shared.table_name(table, say), beside)),
        small(shared.counts_for(table, say) if in_full else say("counts-for-the-season")),
    )


def _placed(table: Table) -> list[Seat]:
    return sorted((seat for seat in table.seats if seat.place), key=lambda seat: seat.place or 0)


def _earned(table: Table, seat: Seat) -> Gains | None:
    return Gains(**seat.gains) if seat.gains and not table.voided_at else None


def _places(table: Table, cast: Cast) -> list[str]:
    say, told = cast.say, []
    for seat in _placed(table):
        if seat.forfeit:
            how = say(f"place-forfeit-{seat.forfeit}")
        else:
            how = KITS[table.game].standing(facts.public_view(table), seat.number, say)
        earned = _earned(table, seat)
        paid = f" (+{earned.bananas} 🍌)" if earned and earned.bananas else ""
        told.append(dotted(f"{place_mark(seat.place or 0)} {cast.name(seat.number)}", how) + paid)
    return told


def _scores(table: Table, cast: Cast, reader: Seat | None = None) -> list[str]:
    """Between each two who have met before, the best placed first. With a `reader`, only theirs."""
    ahead_of = {
        seat: earned.ahead_of
        for seat in _placed(table)
        if (earned := _earned(table, seat)) and earned.ahead_of
    }
    told = []
    for one, other in combinations(ahead_of, 2):
        wins, losses = ahead_of[one][other.number], ahead_of[other][one.number]
        if wins is None or losses is None or reader not in (None, one, other):
            continue
        if wins < losses:
            one, other, wins, losses = other, one, losses, wins
        names = {"name": cast.name(one.number), "rival": cast.name(other.number)}
        key = "score-level" if wins == losses else "score-leads"
        told.append(cast.say(key, **names, wins=wins, losses=losses))
    return told


def _gains(gains: Gains, say: Words) -> str:
    rank = str(gains.rank)
    if gains.rank_before not in (None, gains.rank):
        rank = f"{gains.rank_before} → {gains.rank}"
    return dotted(
        say("gains-bananas", bananas=gains.bananas),
        say("gains-rank", rank=rank) if gains.rank else None,
        rating_change(gains, say),
    )
