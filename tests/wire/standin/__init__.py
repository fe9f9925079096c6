"""A stand-in for Discord on the wire: its REST API and its gateway, on loopback.

It runs in a test's event loop, while a real discord.py client connects from any process:

    async with StandIn() as discord:
        guild = discord.create_guild()
        channel, ann = guild.create_channel(), guild.create_member("ann")
        ...  # start the bot with discord.token, discord.api_url and discord.gateway_url
        await discord.until_connected()
        await ann.slash(channel, "play top-banana", pace="fast")
        lobby = await discord.until(lambda: channel.last_message)
        await ann.click(lobby, label="Start")
"""

from tests.wire.standin.errors import Code, Impossible
from tests.wire.standin.faults import Fault
from tests.wire.standin.interactions import Interaction
from tests.wire.standin.messages import Message
from tests.wire.standin.places import Channel, Guild
from tests.wire.standin.rates import Limits
from tests.wire.standin.server import StandIn
from tests.wire.standin.users import User

__all__ = [
    "Channel",
    "Code",
    "Fault",
    "Guild",
    "Impossible",
    "Interaction",
    "Limits",
    "Message",
    "StandIn",
    "User",
]
