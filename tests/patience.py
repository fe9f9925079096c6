"""A test waits for a condition. Its one time limit is only there to catch a hang."""

import asyncio
import inspect

PATIENCE = 180  # seconds


async def until(look, holds=bool):
    """Look until this holds of what is found, and return that. `look` may be async."""
    pause = 0.0
    async with asyncio.timeout(PATIENCE):
        while True:
            found = look()
            if inspect.isawaitable(found):
                found = await found
            if holds(found):
                return found
            await asyncio.sleep(pause := min(pause + 0.01, 0.2))  # a look can be costly
