"""The card that greets a server and opens `/help`, and the ways into a game from it."""

from discord import ButtonStyle

from bot.chat.core import Request, Services, on_click
from bot.chat.outbox.kinds import Draft, renders
from bot.chat.tables.lobby.lobbies import confirm_shown, open_table, others_waiting, place_of
from bot.chat.ui.drawing import drawing
from bot.chat.ui.screen import Button, Picture, Screen, control
from bot.chat.ui.text import words_for
from bot.computer import Level
from bot.games import GAMES
from bot.games.top_banana import MONKEYS
from bot.locales import Words
from bot.people.servers import WELCOME
from bot.pictures.top_banana import draw_monkeys
from bot.refusals import Refused, Why
from bot.tables.creating import SetUp
from bot.tables.terms import Pace
from db.schema import Message


def welcome(say: Words) -> Screen:
    return [
        Picture("welcome.webp", drawing(draw_monkeys, MONKEYS, say), say("welcome-alt")),
        say("welcome"),
        [
            Button(say("button-welcome-play"), control("whichgame"), ButtonStyle.success),
            Button(say("button-welcome-learn"), control("whichlesson")),
            Button(say("button-welcome-puzzle"), control("puzzle")),
        ],
    ]


@renders(WELCOME)
async def greet_server(services: Services, message: Message) -> Draft:
    server = await services.people.servers.settings(message.owner_id)
    return Draft(welcome(words_for(server)), is_optional=True)


@on_click("whichgame")
async def which_game(request: Request) -> None:
    say = request.say

    def games(name: str, *arguments: object) -> list[Button]:
        return [Button(say(f"game-{game}"), control(name, game, *arguments)) for game in GAMES]

    alone: Screen = [say("welcome-alone"), games("practice", 1, Level.EASY)]
    together: Screen = [
        say("welcome-together"),
        games("opentable", Pace.NORMAL),
        say("welcome-daily"),
        games("opentable", Pace.DAILY),
    ]
    await request.show([*alone, *(together if request.interaction.guild_id else [])])


@on_click("opentable")
async def open_lobby(request: Request, game: str, pace: Pace) -> None:
    if game not in GAMES:
        raise Refused(Why.UNKNOWN_CONTROL)

    async def open_here() -> None:
        table = await open_table(request, SetUp(game, await place_of(request), pace=pace))
        await confirm_shown(request, table, "lobby-opened", *await others_waiting(request, table))

    await request.once(open_here)
