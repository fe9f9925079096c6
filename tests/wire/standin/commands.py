"""A typed slash command, turned into an interaction's data as Discord's app would."""

from collections.abc import Mapping, Sequence
from typing import Any

from discord import AppCommandOptionType as Kind

from tests.wire.standin import payloads
from tests.wire.standin.errors import Impossible
from tests.wire.standin.messages import Json
from tests.wire.standin.places import Channel

IN_GUILD, IN_DM = 0, 1  # an interaction's context


def command_data(
    channel: Channel, line: str, values: Mapping[str, Any], focused: str | None = None
) -> Json:
    """`line` names a command and its subcommands. `focused` is the option being typed."""
    name, *subcommands = line.split()
    command = spec = _named(channel.world.commands, name)
    by_default = (IN_GUILD, IN_DM) if command.get("dm_permission", True) else (IN_GUILD,)
    contexts = command.get("contexts") or by_default
    if (IN_GUILD if channel.guild else IN_DM) not in contexts:
        raise Impossible(f"/{name} is not offered in {channel.name}")

    resolved: Json = {}
    data = level = {"id": command["id"], "name": name, "type": 1, "resolved": resolved}
    for word in subcommands:
        spec = _named(spec.get("options", ()), word)
        level["options"] = [{"name": word, "type": spec["type"]}]
        level = level["options"][0]

    specs = spec.get("options", ())
    for each in specs:
        if each["type"] in (Kind.subcommand.value, Kind.subcommand_group.value):
            raise Impossible(f"/{line} needs a subcommand")
        if each.get("required") and each["name"] not in values and not focused:
            raise Impossible(f"/{line} needs {each['name']}")
    level["options"] = []
    for key, value in values.items():
        option = _named(specs, key)
        given = (
            {"value": str(value), "focused": True}
            if key == focused
            else {"value": _value(option, value, channel, resolved)}
        )
        level["options"].append({"name": key, "type": option["type"], **given})
    return data


def _named(specs: Sequence[Json], name: str) -> Json:
    for spec in specs:
        if spec["name"] == name:
            return spec
    raise Impossible(f"{name!r} is not among {[spec['name'] for spec in specs]}")


def _value(option: Json, value: Any, channel: Channel, resolved: Json) -> Any:
    def resolve(kind: str, payload: Json) -> str:
        resolved.setdefault(kind, {})[str(value.id)] = payload
        return str(value.id)

    match Kind(option["type"]):
        case Kind.user:
            if channel.guild and value.id in channel.guild.members:
                resolve("members", payloads.member(channel.guild.members[value.id]))
            return resolve("users", payloads.user(value))
        case Kind.role:
            return resolve("roles", payloads.role(value))
        case Kind.channel:
            permissions = {"permissions": str(payloads.EVERYONE_MAY)}
            return resolve("channels", payloads.channel(value) | permissions)
    if not _fits(option, value):
        raise Impossible(f"{option['name']} does not take {value!r}")
    return value


def _fits(option: Json, value: Any) -> bool:
    if option.get("choices"):
        return value in [choice["value"] for choice in option["choices"]]
    match Kind(option["type"]), value:
        case Kind.string, str():
            return option.get("min_length", 1) <= len(value) <= option.get("max_length", 6000)
        case (Kind.integer, int()) | (Kind.number, int() | float()):
            return option.get("min_value", value) <= value <= option.get("max_value", value)
        case Kind.boolean, bool():
            return True
    return False
