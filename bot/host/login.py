"""Reaching Discord, and what to tell the host when that fails."""

import asyncio
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.chat.core.failures import REQUEST_FAILED, describe
from bot.host import Problem
from bot.host.setup import PORTAL

SECONDS_TO_LOG_IN = 60
BAD_TOKEN, BAD_SHARD, TOO_FEW_SHARDS = 4004, 4010, 4011  # how the gateway hangs up
# Why OpenSSL distrusts a certificate: its X509_V_ERR codes.
NO_TRUSTED_ROOT, OUT_OF_DATE = (2, 18, 19, 20, 21), (9, 10)

REFUSED = (
    f"Discord refused the token. Get a new one at {PORTAL} (Bot, Reset Token), "
    "and set DISCORD_TOKEN to it."
)


def without_voice() -> None:
    """Call it before making a client, which would warn that the voice libraries are missing."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def log_in(client: discord.Client, token: str) -> None:
    with discord_explained():
        async with asyncio.timeout(SECONDS_TO_LOG_IN):
            try:
                await client.login(token)
            except (TypeError, KeyError) as fault:
                if client.user:
                    raise
                raise Problem(
                    "Something other than Discord answered. "
                    "Check this machine's network or proxy, and DISCORD_API_URL if you set it."
                ) from fault


@contextmanager
def discord_explained() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise Problem(REFUSED) from None
    except discord.ConnectionClosed as closed:
        if closed.code == BAD_TOKEN:
            raise Problem(REFUSED) from None
        if closed.code in (BAD_SHARD, TOO_FEW_SHARDS):
            raise Problem("Discord refused the shards. Raise SHARD_COUNT, or unset it.") from None
        raise Problem(f"Discord hung up (code {closed.code}). Start the bot again.") from None
    except (discord.HTTPException, discord.RateLimited, discord.GatewayNotFound) as fault:
        raise Problem(
            f"Discord answered with an error ({describe(fault)}). Try again in a few minutes."
        ) from None
    except aiohttp.ClientConnectorCertificateError as fault:
        raise Problem(_why_distrusted(fault.certificate_error)) from None
    except REQUEST_FAILED as fault:
        raise Problem(
            f"Discord can't be reached ({describe(fault)}). "
            "Check this machine's network connection, and try again."
        ) from None


def _why_distrusted(error: Exception) -> str:
    code, reason = getattr(error, "verify_code", None), getattr(error, "verify_message", error)
    what = f"Python does not trust Discord's certificate ({str(reason).rstrip('.')})."
    if code in OUT_OF_DATE:
        return f"{what} Check this machine's date and time."
    if code not in NO_TRUSTED_ROOT:
        return f"{what} Check this machine's proxy, and DISCORD_API_URL if you set it."
    if platform.system() == "Darwin":
        folder = f"/Applications/Python {sys.version_info.major}.{sys.version_info.minor}"
        cure = f'With Python from python.org, open "{folder}/Install Certificates.command" once.'
    else:
        cure = "Install or update the system's (on Linux, the package ca-certificates)."
    return (
        f"{what} It lacks root certificates. {cure} "
        "If a proxy inspects this machine's traffic, set the environment variable SSL_CERT_FILE "
        "to its root certificate."
    )
