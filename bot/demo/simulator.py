"""Every use of SimCord's private names. They hold for the pinned version only."""

from typing import Any

from simcord import Env


def hurry(env: Env) -> None:
    """Look every 10 milliseconds, not every 50, whether the bot has finished."""
    settle = env._settle_internal

    async def settle_quickly(**options: Any) -> None:
        await settle(**{**options, "idle": 0.01})

    env._settle_internal = settle_quickly  # type: ignore[method-assign]
