"""Record the README's animation: `python -m benchmarks.animation [FILE]`

Three of the demo's people play a round of Top Banana, and begin a game of Top oder Flop. Chromium
shows the channel and Ann's DMs side by side, at a phone's width. Ann moves in the browser, and the
others as SimCord's actors. The deal differs from run to run, so look at the result.
"""

import argparse
import asyncio
import shutil
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from random import Random
from typing import Any

import discord
from PIL import Image
from playwright.async_api import Browser, Locator, Page, async_playwright
from simcord import ChannelHandle, MemberActor
from simcord.components import walk_components

from benchmarks.phone import QUIET, WIDTH
from bot.demo.run import demo
from bot.demo.windows import Windows

FILE = Path(__file__).parent.parent / "docs" / "images" / "demo.gif"
LARGEST = 1_500_000  # bytes
HEIGHT, GAP = 800, 8
TOOLBAR = 112  # the preview's own, which is cut off
MOVE, TAP, ENDING = 900, 1100, 3000  # how long a frame stands, in milliseconds
SECONDS_TO_SHOW = 1.5  # for the bot to send what follows from a click, and the pages to load it
SECONDS_TO_WAIT = 60
OPENING = 6  # moves, with three players

IS_LOADED = """() => {
    const timeline = document.getElementById("channel-timeline");
    timeline.scrollTop = timeline.scrollHeight;
    const message = [...timeline.querySelectorAll(".channel-message")].at(-1);
    const picture = [...message.querySelectorAll("img")].findLast(each => each.alt.length > 20);
    picture?.scrollIntoView({block: "nearest"});
    return simcordPreview.ready && (!picture || picture.complete && picture.naturalWidth > 0);
}"""
REVISION = "() => simcordPreview.publishedRevision"
RING = "button => { button.style.outline = '3px solid gold'; }"


def buttons(message: discord.Message, *prefixes: str) -> Iterator[dict[str, Any]]:
    for part in walk_components([row.to_dict() for row in message.components]):
        if part.get("custom_id", "").startswith(prefixes) and not part.get("disabled"):
            yield part


def newest(channel: ChannelHandle, *prefixes: str) -> discord.Message | None:
    """The last message that has such a button."""
    return next((each for each in channel.history()[::-1] if any(buttons(each, *prefixes))), None)


async def screenshot(page: Page, ringed: Locator | None) -> Image.Image:
    """It is taken again if the message changed meanwhile, since its picture may then be missing."""
    while True:
        await page.wait_for_function(IS_LOADED, polling=300)
        revision = await page.evaluate(REVISION)
        if ringed:
            await ringed.evaluate(RING)
        screen = await page.screenshot()
        if await page.evaluate(REVISION) == revision and await page.evaluate(IS_LOADED):
            return Image.open(BytesIO(screen))


class Recording:
    """The people at the table, and the frames so far."""

    def __init__(self, windows: Windows) -> None:
        self._windows, self._channel = windows, windows.server.channel
        self._people = windows.server.people[:3]
        self._ann = self._people[0]
        self._pages: list[Page] = []
        self._random = Random(1)
        self.frames: list[tuple[Image.Image, int]] = []

    async def record(self, browser: Browser) -> None:
        async with self._windows.lock:
            await self._ann.slash(self._channel, "admin threads", enabled=False)
        await self._start("top-banana", rounds=1)
        for preview in (self._windows.channel, self._windows.dms[self._ann.name]):
            page = await browser.new_page(viewport={"width": WIDTH, "height": TOOLBAR + HEIGHT})
            await page.goto(preview.url)
            await page.wait_for_function("() => window.simcordPreview?.ready")
            self._pages.append(page)
        await self._play(5 * len(self._people))
        await self._shoot(ENDING)
        await self._start("top-oder-flop")
        await self._play(OPENING, shown=False)
        await self._play(len(self._people) + 1)
        await self._shoot(ENDING)

    async def _start(self, game: str, **options: int) -> None:
        earlier = {message.id for message in self._channel.history()}
        async with self._windows.lock:
            await self._ann.slash(self._channel, f"play {game}", first=self._ann, **options)
        for person in self._people[1:]:
            await self._press(person, "join:", earlier)
        await self._press(self._ann, "start:", earlier)

    async def _press(self, person: MemberActor, prefix: str, earlier: set[int]) -> None:
        """In the new lobby, and not in the one that the demo opens with."""
        async with asyncio.timeout(SECONDS_TO_WAIT):
            while True:
                lobby = newest(self._channel, prefix)
                if lobby and lobby.id not in earlier:
                    break
                await asyncio.sleep(0.2)
        async with self._windows.lock:
            await person.click(lobby, custom_id=next(buttons(lobby, prefix))["custom_id"])
        await asyncio.sleep(SECONDS_TO_SHOW)

    async def _play(self, moves: int, *, shown: bool = True) -> None:
        while moves:
            person, hand = await self._on_turn()
            button = self._choose(list(buttons(hand, "move:", "pick:")))
            print(f"{person.name}: {button['label']}", flush=True)
            is_move = button["custom_id"].startswith("move:")
            if shown and person is self._ann:
                await self._tap(button["label"])
            else:
                if shown and is_move:
                    await self._shoot(MOVE)
                async with self._windows.lock:
                    await person.user.click(hand, custom_id=button["custom_id"])
            await self._wait_until_gone(person, button["custom_id"])
            moves -= is_move

    def _choose(self, offered: list[dict[str, Any]]) -> dict[str, Any]:
        """Monkeys climb if they can. The first buttons are cards, which show more than markers."""
        climbs = [button for button in offered if button["custom_id"].endswith("u")]
        return self._random.choice(climbs or offered[:3])

    async def _on_turn(self) -> tuple[MemberActor, discord.Message]:
        async with asyncio.timeout(SECONDS_TO_WAIT):
            while True:
                for person in self._people:
                    if hand := newest(person.user.dm_channel, "move:", "pick:"):
                        return person, hand
                await asyncio.sleep(0.2)

    async def _wait_until_gone(self, person: MemberActor, control: str) -> None:
        async with asyncio.timeout(SECONDS_TO_WAIT):
            while hand := newest(person.user.dm_channel, control):
                if all(button["custom_id"] != control for button in buttons(hand, control)):
                    return
                await asyncio.sleep(0.2)

    async def _tap(self, label: str) -> None:
        button = self._pages[-1].get_by_role("button", name=label, disabled=False).last
        await self._shoot(TAP, ringed=button)
        await button.dispatch_event("click")  # a pointer would stay, and light up what it is over

    async def _shoot(self, milliseconds: int, ringed: Locator | None = None) -> None:
        await asyncio.sleep(SECONDS_TO_SHOW)
        frame = Image.new("RGB", (2 * WIDTH + GAP, HEIGHT))
        for number, page in enumerate(self._pages):
            screen = await screenshot(page, ringed if page is self._pages[-1] else None)
            frame.paste(screen, (number * (WIDTH + GAP), -TOOLBAR))
        self.frames.append((frame, milliseconds))


async def record() -> list[tuple[Image.Image, int]]:
    async with async_playwright() as playwright, demo(None, "en") as windows:
        keeping_up = asyncio.create_task(windows.keep_up())
        chromium = shutil.which("chromium")  # or else Playwright's own
        browser = await playwright.chromium.launch(executable_path=chromium, args=QUIET)
        recording = Recording(windows)
        try:
            await recording.record(browser)
        finally:
            keeping_up.cancel()
        return recording.frames


def save(frames: list[tuple[Image.Image, int]], file: Path) -> None:
    """With one palette for all frames, so that the file holds only what changes."""
    pictures, durations = zip(*frames, strict=True)
    strip = Image.new("RGB", (pictures[0].width, HEIGHT * len(pictures)))
    for number, picture in enumerate(pictures):
        strip.paste(picture, (0, number * HEIGHT))
    palette = strip.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in pictures)
    first.save(file, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=FILE)
    file = parser.parse_args().file
    save(asyncio.run(record()), file)
    size = file.stat().st_size
    print(f"{file}: {size:,} bytes, of at most {LARGEST:,}")
    return int(size > LARGEST)


if __name__ == "__main__":
    raise SystemExit(main())
