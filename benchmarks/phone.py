"""Does a turn fit a phone? `python -m benchmarks.phone [--pictures FOLDER]`

The real bot plays at its fullest tables in SimCord, and Chromium shows each step of a hand in the
demo's preview at 390 × 844. The board, the cards, any advice and every button must lie between the
preview's header and its message box, and the whole message within the height of the screen.
"""

import argparse
import asyncio
import shutil
import sys
from collections.abc import AsyncIterator, Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from unittest.mock import AsyncMock, patch

from playwright.async_api import Browser, async_playwright

from bot.chat.games import KITS
from bot.chat.games.kit import Pick, hint_text
from bot.computer import Hint, Level, hint
from bot.demo import simulator
from bot.games import GAMES
from bot.games.record import Record
from bot.games.top_oder_flop.cards import FILMS
from bot.locales import LANGUAGES, words
from bot.settings import Settings
from bot.tables import facts
from bot.tables.terms import Pace, Unranked
from tests.backstage import Stacked
from tests.club import Club, simulation
from tests.games.builders import random_game

WIDTH, HEIGHT = 390, 844
LOCALES = {"en": "en-US", "sv": "sv-SE"}
NAMES = ("Annabelle", "Benjamin_04", "Cleopatra", "Devika Rao", "Elsa-Marie")
GAMES_SEARCHED, GAMES_HINTED = 12, 3
PACE = Pace.DAILY  # no turn may run out while it is being looked at
QUIET = ("--disable-gpu", "--disable-quic", "--disable-background-networking")

SHOWS_NEWER = "seen => simcordPreview.publishedRevision > seen && simcordPreview.ready"
MEASURE = """message => {
    const timeline = document.getElementById("channel-timeline");
    timeline.scrollTop = timeline.scrollHeight;
    const whole = message.getBoundingClientRect(), room = timeline.getBoundingClientRect();
    const parts = [...message.querySelectorAll(".attachment-image, .component-button, code")];
    const boxes = parts.map(part => part.getBoundingClientRect());
    const words = document.createTreeWalker(message, NodeFilter.SHOW_TEXT);
    while (words.nextNode()) {
        if (words.currentNode.data.includes("💡")) {
            const advice = document.createRange();
            advice.selectNode(words.currentNode);
            boxes.push(advice.getBoundingClientRect());
        }
    }
    const play = Math.max(...boxes.map(box => box.bottom)) - Math.min(...boxes.map(box => box.top));
    return [play, whole.height, room.height].map(Math.ceil);
}"""


class Step(NamedTuple):
    """One screen's heights, in pixels."""

    name: str
    play: int  # of the picture, the buttons, and any cards or advice that are in the text
    whole: int
    room: int  # what the preview leaves for messages

    @property
    def fits(self) -> bool:
        return self.play <= self.room and self.whole <= HEIGHT


def labels(game: str, view: Any, path: tuple[str, ...] = ()) -> Iterator[list[str]]:
    """Those of each step of a turn."""
    choices = KITS[game].choices(view, path, words(), brief=True)
    assert choices
    offered = [choice for row in choices.rows for choice in row]
    yield [choice.label for choice in offered]
    for choice in offered:
        if isinstance(choice, Pick):
            yield from labels(game, view, choice.path)


def fullest_turns(game: str) -> dict[str, Record]:
    """From random games at a full table: the turn with most buttons, and that with most words."""
    options = {"monkeys": "stay"} if game == "top-banana" else {}  # five cards, both ways
    turns = {}
    for seed in range(GAMES_SEARCHED):
        record = random_game(game, GAMES[game].seats[-1], seed, **options)
        for number, state in enumerate(record.states()):
            if number and state.turn is not None:
                steps = list(labels(game, state.seat_view(state.turn)))
                turns[seed, number] = replace(record, moves=record.moves[:number]), steps
    most = max(turns.values(), key=lambda turn: (max(map(len, turn[1])), len(str(turn[1]))))
    wordiest = max(turns.values(), key=lambda turn: max(len("".join(step)) for step in turn[1]))
    return {"most-buttons": most[0], "most-words": wordiest[0]}


def wordiest_hint(game: str, language: str) -> tuple[Record, Hint]:
    """From random games at a full table, with the turn that it is for."""
    say, hints = words(language), []
    for seed in range(GAMES_HINTED):
        record = random_game(game, GAMES[game].seats[-1], seed)
        for number, state in enumerate(record.states()):
            if number and state.turn is not None:
                given = hint(game, state.seat_view(state.turn), seed, Level.NORMAL)
                hints.append((record.until(number), given))

    def length(given: Hint) -> int:
        return len(KITS[game].describe(given.move, say, brief=True) + hint_text(given, say))

    return max(hints, key=lambda each: length(each[1]))


async def hand_of(person: Any) -> Any:
    """On a busy machine the DM may come a moment after SimCord has settled."""
    for _ in range(100):
        if person.hand:
            return person.hand
        await asyncio.sleep(0.1)
    raise TimeoutError(f"{person.name} got no hand, only {person.dms}")


async def steps_of(person: Any, hand: Any, name: str) -> AsyncIterator[tuple[str, Any]]:
    yield name, hand
    for pick in hand.ids("pick:"):
        deeper = await person.click(hand, pick)
        async for step in steps_of(person, deeper, f"{name}-{pick.split(':')[-1]}"):
            yield step


class Phone:
    """Looks at hands in one language."""

    def __init__(self, club: Any, browser: Browser, language: str, pictures: Path | None) -> None:
        self._club, self._browser = club, browser
        self._language, self._pictures = language, pictures

    async def full_table(self, record: Record, name: str) -> list[Step]:
        """The last move is made in Discord, so that the next player gets a DM."""
        before = replace(record, moves=record.moves[:-1])
        game = await self._club.set_up(await self._people(record.players), before, pace=PACE)
        mover = await game.on_turn()
        await mover.play(await mover.slash("hand"), record.moves[-1])
        person = await game.on_turn()
        await self._talk(game)
        hand = await hand_of(person)
        steps = await self._look(person, steps_of(person, hand, f"{record.name}-{name}"))
        waiter = game.people[game.people.index(person) - 1]
        waiting = await waiter.slash("hand", dm=True)
        name = f"{record.name}-{name}-waiting"
        return steps + await self._look(waiter, steps_of(waiter, waiting, name))

    async def hinted(self, record: Record, given: Hint) -> list[Step]:
        """At a full table, where the bot is made to give this hint."""
        game = await self._club.set_up(await self._people(record.players), record, pace=PACE)
        await self._club.sql(
            "UPDATE tables SET unranked = :why WHERE id = :id", why=Unranked.FOR_FUN, id=game.id
        )
        person, thinkers = await game.on_turn(), self._club.env.bot.services.core.thinkers

        async def steps() -> AsyncIterator[tuple[str, Any]]:
            hand = await person.slash("hand", dm=True)
            with patch.object(thinkers, "hint", AsyncMock(return_value=given)):
                yield f"{record.name}-longest-hint", await person.click(hand, *hand.ids("hint:"))

        return await self._look(person, steps())

    async def _talk(self, game: Any) -> None:
        """Where there is table talk, the player on turn gets a promise to keep and an offer."""
        table = await game.stored()
        board: Any = facts.public_view(table)
        if not facts.has_talk(table) or board.opening:
            return
        film = max(at for at, laid in enumerate(board.films) if not laid.finished)
        terms = f"spare {FILMS[film]}"
        offer = str(board.turn), terms, f"{terms} {terms}"
        for seat, taps in ((board.turn, (FILMS[film], terms)), (board.turn - 1, offer)):
            person = game.people[seat]
            screen = await person.click(game.board, f"say:{game.id}")
            for tap in taps:
                (control,) = (id for id in screen.ids("say:") if id.endswith(tap))
                screen = await person.click(screen, control)

    async def opening(self, game: str) -> list[Step]:
        """Against computers, which brings a hint; and as `/hand` shows it."""
        self._club.env.bot.services.tables.factory.random = Stacked()
        (person,) = people = await self._people(1)
        await self._club.start(people, game, computers=GAMES[game].seats[-1] - 1, pace=PACE.value)

        async def steps() -> AsyncIterator[tuple[str, Any]]:
            hand = await hand_of(person)
            async for step in steps_of(person, hand, f"{game}-opening"):
                yield step
            yield f"{game}-hint", await person.click(hand, *hand.ids("hint:"))
            yield f"{game}-command", await person.slash("hand", dm=True)

        return await self._look(person, steps())

    async def _people(self, count: int) -> list[Any]:
        people = [self._club.person(name) for name in NAMES[:count]]
        for person in people:
            await person.slash("preferences", language=self._language)
        return people

    async def _look(self, person: Any, steps: AsyncIterator[tuple[str, Any]]) -> list[Step]:
        env, user, measured = self._club.env, person.actor.user, []
        locale = LOCALES.get(self._language, self._language)
        preview = env.preview(user.dm_channel, viewers=[user], layout="channel", locale=locale)
        await simulator.open_beside_others(env, preview, asyncio.Lock())
        page = await self._browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
        await page.goto(preview.url)
        await page.wait_for_function("() => window.simcordPreview?.ready")
        async for name, hand in steps:
            # As in the demo, since a DM's preview can't name a server's channel.
            stored = env.backend.get_message(hand.channel_id, hand.id)
            stored.content = stored.content.replace(f"<#{person.channel.id}>", "#games")
            seen = await page.evaluate("() => simcordPreview.publishedRevision")
            simulator.publish(preview)
            await page.wait_for_function(SHOWS_NEWER, arg=seen)
            message = page.locator(f'.channel-message[data-message-id="{hand.id}"]')
            await message.locator(".attachment-image[src]").evaluate("image => image.decode()")
            step = Step(f"{self._language}-{name}", *await message.evaluate(MEASURE))
            measured.append(step)
            if self._pictures:
                await page.screenshot(path=self._pictures / f"{step.name}.png")
        await page.close()
        await preview.close()
        return measured


async def measure(languages: list[str], pictures: Path | None) -> list[Step]:
    turns, steps = {game: fullest_turns(game) for game in GAMES}, []
    with TemporaryDirectory() as folder:
        settings = Settings.model_construct(
            database_url=f"sqlite:///{folder}/phone.db", computer_workers=1
        )
        async with (
            async_playwright() as playwright,
            simulation(settings) as env,
        ):
            chromium = shutil.which("chromium")  # or else Playwright's own
            browser = await playwright.chromium.launch(executable_path=chromium, args=QUIET)
            club = Club(env, settings)
            env.backend.bot_user.name = "Top Banana"
            for language, game in product(languages, GAMES):
                phone = Phone(club, browser, language, pictures)
                seen = await phone.opening(game)
                seen += await phone.hinted(*wordiest_hint(game, language))
                hints = [step.play for step in seen if step.name.endswith("hint")]
                for name, record in turns[game].items():
                    seen += await phone.full_table(record, name)
                print(
                    f"{language} {game:14} {len(seen):3} screens, board, cards and buttons at most "
                    f"{max(step.play for step in seen)} of {seen[0].room} px, whole message at "
                    f"most {max(step.whole for step in seen)}; "
                    f"{sum(step.whole <= step.room for step in seen)} wholly in view; "
                    f"a hint with its button at most {max(hints)}",
                    flush=True,
                )
                steps += seen
    return steps


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=Path, help="a folder for a screenshot of each step")
    parser.add_argument("--language", choices=LANGUAGES, help="only this one")
    options = parser.parse_args()
    if options.pictures:
        options.pictures.mkdir(parents=True, exist_ok=True)
    languages = [options.language] if options.language else list(LANGUAGES)
    too_tall = [step for step in asyncio.run(measure(languages, options.pictures)) if not step.fits]
    for step in too_tall:
        print(f"Too tall: {step}")
    return 1 if too_tall else 0


if __name__ == "__main__":
    sys.exit(main())
