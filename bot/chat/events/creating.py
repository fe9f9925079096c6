"""`/event`."""

from discord import app_commands
from discord.app_commands import Range
from discord.utils import utcnow

from bot.chat.core import Request, command
from bot.chat.core.commands import choices, group, suggestions_for, with_options_of
from bot.chat.core.controls import Handler
from bot.chat.events.organising import must_organise, poster_queue, poster_trouble
from bot.chat.events.start import explain, in_zone, server_zone, start_choices
from bot.chat.ui.screen import OPTION_LIMIT
from bot.chat.ui.text import lines, moment, plain
from bot.events.dates import Plan
from bot.events.terms import LONGEST_NAME, MOST_GAMES, REPEATS
from bot.events.when.times import BadTime, read_start
from bot.games import GAMES
from bot.games.game import Game, OptionValue
from bot.tables.terms import Pace
from db.due import MESSAGES

USUAL_GAMES, USUAL_SIZE = 3, 4


def _event_command(game: Game) -> Handler:
    async def create(
        request: Request,
        start: Range[str, 1, OPTION_LIMIT],
        games: Range[int, 1, MOST_GAMES] = USUAL_GAMES,
        size: Range[int, game.seats[0], game.seats[-1]] = USUAL_SIZE,
        pace: str = Pace.NORMAL,
        repeat: str | None = None,
        name: Range[str, 1, LONGEST_NAME] | None = None,
        talk: bool = True,
        **options: OptionValue,
    ) -> None:
        must_organise(request)
        await request.check_place()
        here, say, zone = request.interaction, request.say, await server_zone(request)
        try:
            date = read_start(start, zone, utcnow())
        except BadTime as bad:
            await request.show([explain(bad, zone, say)])
            return
        assert here.channel_id
        plan = Plan(
            server_id=request.server_id,
            channel_id=here.channel_id,
            name=clean_name(name or ""),
            game=game.name,
            options=game.settle({key: each for key, each in options.items() if each is not None}),
            pace=pace,
            no_talk=not talk,
            games=games,
            size=size,
            repeat=REPEATS[repeat] if repeat else None,
            first_date=date,
        )
        event = await request.services.events.organising.create(plan, request.server_locale)
        await request.services.core.timer.finished(MESSAGES, poster_queue(event))
        trouble = await poster_trouble(request, event)
        key = "event-unposted" if trouble else "event-created"
        created = say(key, date=moment(event.date, "F"), left=moment(event.date))
        await request.show([lines(trouble, created, in_zone(zone, say))])

    app_commands.autocomplete(start=suggestions_for(start_choices))(create)
    app_commands.choices(pace=choices("pace", Pace), repeat=choices("repeat", REPEATS))(create)
    return with_options_of(game, create)


def clean_name(typed: str) -> str | None:
    return " ".join(plain(typed).split())[:LONGEST_NAME] or None


# Discord can hide a command only from those who lack all of some permissions, and either will do.
event_group = group("event")
for _game in GAMES.values():
    command(_game.name, parent=event_group)(_event_command(_game))
