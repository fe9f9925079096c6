"""People who play whole games through the commands, each table with new people."""

import asyncio
from datetime import UTC, datetime, timedelta
from itertools import cycle
from random import Random

from benchmarks.speed.venue import LOCALES
from bot.games import GAMES
from bot.locales import language_of, words
from tests.wire.players import Table, answer, controls
from tests.wire.standin import Channel, Message, StandIn, User

SERVERS, TABLES_AT_ONCE = 20, 4
SHORT_GAMES = {"top-banana": {"rounds": 2}, "top-oder-flop": {}}


class Evening:
    """It counts only the moves that people make."""

    def __init__(self, discord: StandIn) -> None:
        self.moves = 0
        self._discord, self._random = discord, Random(1)
        self._servers = cycle([discord.create_guild(f"Server {n}") for n in range(SERVERS)])
        self._games, self._locales = cycle(GAMES), cycle(LOCALES)

    async def play_until(self, moves: int) -> None:
        """Both games, at tables of every size. Those under way are played to their end."""

        async def game_after_game() -> None:
            while self.moves < moves:
                game = next(self._games)
                channel, people = self._party(self._random.choice(GAMES[game].seats))
                await self._play(await Table.start(channel, people, game, pace="relaxed"))

        await asyncio.gather(*(game_after_game() for _ in range(TABLES_AT_ONCE)))

    async def try_everything(self) -> None:
        """All at once, so that every pool starts its workers."""
        await asyncio.gather(*map(self._against_the_computer, GAMES), self._puzzle())

    async def _against_the_computer(self, game: str) -> None:
        """A game against `hard` with a hint, and then its animation and the coach."""
        channel, (person,) = self._party(1)
        table = await Table.open(channel, [person], game, pace="relaxed", **SHORT_GAMES[game])
        await table.press(person, "computer")
        (menu,) = await table.until(
            lambda: [each for each in table.board.selects if each.custom_id.startswith("level:")]
        )
        hard = next(value for value in menu.options if value.endswith("hard"))
        await person.select(table.board, menu.custom_id, hard)
        await table.until(lambda: table.shows("hard"))
        await table.press(person, "start")
        await _press(person, (await table.turn()).hand, "hint:")
        await self._play(table)

        (ending,) = await table.until(  # after the reveal
            lambda: [each for each in channel.messages if controls(each, "animation:")]
        )
        assert (await _press(person, ending, "animation:")).attachments
        replay = await answer(await person.slash(channel, "replay"))
        coach = await person.click(replay, controls(replay, "coach:")[0])
        heading = f"### {words(language_of(person.locale))('coach')}"
        await table.until(lambda: any(heading in each.text for each in coach.replies))

    async def _puzzle(self) -> None:
        channel, (person,) = self._party(1)
        for days_ago in range(7):  # each weekday has its own size
            day = datetime.now(UTC).date() - timedelta(days=days_ago + 1)
            puzzle = await answer(await person.slash(channel, "puzzle", date=day.isoformat()))
            await _press(person, puzzle, "solve:")

    async def _play(self, table: Table) -> None:
        while turn := await table.turn():
            await table.move(turn)
            self.moves += 1

    def _party(self, size: int) -> tuple[Channel, list[User]]:
        """The server reads English, and so does a third of its players."""
        server = next(self._servers)
        people = [
            server.create_member(f"Player {self._random.getrandbits(20)}", locale=locale)
            for _, locale in zip(range(size), self._locales, strict=False)
        ]
        return server.create_channel(), people


async def _press(person: User, message: Message, prefix: str) -> Message:
    return await answer(await person.click(message, controls(message, prefix)[0]))
