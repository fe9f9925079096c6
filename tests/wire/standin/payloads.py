"""The stand-in's state in the shapes of Discord's API."""

from __future__ import annotations

from typing import TYPE_CHECKING

from discord import Permissions
from discord.utils import snowflake_time

from tests.wire.standin.messages import Json, Message

if TYPE_CHECKING:
    from tests.wire.standin.places import Channel, Guild, Member, Role
    from tests.wire.standin.users import User

BOT_ID = 900_000_000_000_000_001  # also its application's and its role's
BOT = {"id": str(BOT_ID), "username": "bot", "discriminator": "0", "avatar": None, "bot": True}
APPLICATION = {
    "id": str(BOT_ID),
    "name": "bot",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": BOT,
    "verify_key": "",
    "flags": 0,
}
EVERYONE_MAY = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    use_application_commands=True,
).value
BOT_MAY = EVERYONE_MAY | Permissions.manage_roles.flag
TEXT_CHANNEL, DM_CHANNEL, PUBLIC_THREAD = 0, 1, 11


def user(user: User) -> Json:
    return {
        "id": str(user.id),
        "username": user.name,
        "global_name": user.name,
        "discriminator": "0",
        "avatar": None,
        "bot": user.bot,
    }


def member(member: Member) -> Json:
    manages = Permissions.manage_guild.flag if member.manager else 0
    return {
        **_membership(user(member.user), [role.id for role in member.roles]),
        "nick": member.nick,
        "permissions": str(EVERYONE_MAY | manages),
    }


def bot_member() -> Json:
    return _membership(BOT, [BOT_ID])


def role(role: Role) -> Json:
    return _role(role.id, role.name, position=3 if role.above_bot else 1, permissions=0)


def guild(guild: Guild) -> Json:
    channels = guild.channels.values()
    return {
        "id": str(guild.id),
        "name": guild.name,
        "preferred_locale": guild.locale,
        "member_count": len(guild.members) + 1,
        "members": [bot_member()],
        "roles": [
            _role(guild.id, "@everyone", position=0, permissions=EVERYONE_MAY),
            _role(BOT_ID, "bot", position=2, permissions=guild.bot_may) | {"managed": True},
            *map(role, guild.roles.values()),
        ],
        "channels": [channel(each) for each in channels if not each.parent],
        "threads": [channel(each) for each in channels if each.parent and not each.archived],
    }


def channel(channel: Channel) -> Json:
    if channel.recipient:
        return {"id": str(channel.id), "type": DM_CHANNEL, "recipients": [user(channel.recipient)]}
    named = {"id": str(channel.id), "guild_id": str(channel.guild.id), "name": channel.name}
    if not channel.parent:
        denial = {"id": str(BOT_ID), "type": 1, "allow": "0", "deny": str(channel.denied)}
        overwrites = [denial] if channel.denied else []
        return {**named, "type": TEXT_CHANNEL, "position": 0, "permission_overwrites": overwrites}
    return {
        **named,
        "type": PUBLIC_THREAD,
        "parent_id": str(channel.parent.id),
        "owner_id": "1",
        "message_count": 0,
        "member_count": 0,
        "thread_metadata": {
            "archived": channel.archived,
            "locked": channel.locked,
            "auto_archive_duration": 1440,
            "archive_timestamp": _created(channel.id),
        },
    }


def message(message: Message) -> Json:
    return {
        "id": str(message.id),
        "channel_id": str(message.channel.id),
        "type": 0,
        "author": BOT,
        "timestamp": _created(message.id),
        "edited_timestamp": None,
        "flags": message.flags,
        "content": message.content,
        "embeds": message.embeds,
        "components": message.components,
        "attachments": [
            {
                "id": str(each.id),
                "filename": each.name,
                "size": each.size,
                "url": f"attachment://{each.name}",
                "proxy_url": f"attachment://{each.name}",
            }
            for each in message.attachments
        ],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
        **({"nonce": message.nonce} if message.nonce else {}),
    }


def _membership(user: Json, roles: list[int]) -> Json:
    joined = _created(int(user["id"]))
    return {"user": user, "roles": list(map(str, roles)), "joined_at": joined, "flags": 0}


def _role(role_id: int, name: str, position: int, permissions: int) -> Json:
    return {"id": str(role_id), "name": name, "position": position, "permissions": str(permissions)}


def _created(snowflake: int) -> str:
    return snowflake_time(snowflake).isoformat()
