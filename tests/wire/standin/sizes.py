"""What Discord demands of a message and of a list of commands. Each check raises `Violation`."""

from collections.abc import Sequence, Sized

from tests.wire.standin.errors import Violation
from tests.wire.standin.messages import COMPONENTS_V2, Json, Message, Part, walk

FILE_BYTES = 10 * 1024 * 1024


def check_message(message: Message) -> None:
    parts = list(walk(message.components))
    if message.flags & COMPONENTS_V2:
        if message.content or message.embeds:
            raise Violation("a Components V2 message has content or embeds")
        _between(1, 40, parts, "components")
        texts = "".join(part["content"] for part in parts if part["type"] == Part.TEXT)
        _between(0, 4000, texts, "characters of text")
    else:
        if any(part["type"] != Part.ROW for part in message.components):
            raise Violation("layout components without the Components V2 flag")
        if not (message.content or message.embeds or message.attachments or parts):
            raise Violation("an empty message")
        _between(0, 2000, message.content, "characters of content")
        _between(0, 5, message.components, "rows")
        for embed in message.embeds:
            _between(0, 4096, embed.get("description"), "characters in an embed")
    _between(0, 25, message.nonce, "characters in a nonce")
    _unique([part["custom_id"] for part in parts if "custom_id" in part], "custom id")
    for part in parts:
        _check_component(part)
    _check_files(message)


def check_commands(commands: Sequence[Json]) -> None:
    _between(0, 100, commands, "commands")
    _check_described([each for each in commands if each.get("type", 1) == 1])
    for each in commands:  # one of the Apps menu has only a name, in any case
        _between(1, 32, each["name"], "a command's name")


def check_choices(choices: Sequence[Json]) -> None:
    _between(0, 25, choices, "choices")
    for choice in choices:
        for name in _in_every_language(choice, "name"):
            _between(1, 100, name, "characters in a choice")


def _check_component(part: Json) -> None:
    if "custom_id" in part:
        _between(1, 100, part["custom_id"], "characters in a custom id")
    match part["type"]:
        case Part.ROW:
            buttons_only = all(child["type"] == Part.BUTTON for child in part["components"])
            _between(1, 5 if buttons_only else 1, part["components"], "controls in a row")
        case Part.BUTTON:
            _between(0 if part.get("emoji") else 1, 80, part.get("label"), "characters in a label")
        case Part.SELECT:
            _between(0, 150, part.get("placeholder"), "characters in a placeholder")
            _between(1, 25, part.get("options"), "options")
            _unique([option["value"] for option in part["options"]], "option value")
            for option in part["options"]:
                for key, least in (("label", 1), ("value", 1), ("description", 0)):
                    _between(least, 100, option.get(key), f"characters in an option's {key}")
        case Part.SECTION:
            _between(1, 3, part["components"], "texts in a section")
        case Part.TEXT:
            _between(1, 4000, part["content"], "characters in a text")
        case Part.GALLERY:
            _between(1, 10, part["items"], "pictures in a gallery")


def _check_files(message: Message) -> None:
    _between(0, 10, message.attachments, "attachments")
    for attachment in message.attachments:
        if attachment.size > FILE_BYTES:
            raise Violation(f"{attachment.name} has {attachment.size} bytes")
    urls = [part["file"]["url"] for part in message.parts(Part.FILE)]
    for picture in message.pictures:
        _between(0, 1024, picture.get("description"), "characters of alt text")
        urls.append(picture["media"]["url"])
    attached = {f"attachment://{attachment.name}" for attachment in message.attachments}
    for url in urls:
        if url.startswith("attachment://") and url not in attached:
            raise Violation(f"{url} is not attached")


def _check_described(entries: Sequence[Json]) -> None:
    """Commands, subcommands and options all follow the same rules."""
    for entry in entries:
        for key, most in (("name", 32), ("description", 100)):
            for text in _in_every_language(entry, key):
                _between(1, most, text, f"characters in the {key} of {entry['name']}")
        _between(0, 25, entry.get("options"), f"options of {entry['name']}")
        check_choices(entry.get("choices", ()))
        _check_described(entry.get("options", ()))


def _in_every_language(entry: Json, key: str) -> list[str]:
    return [entry[key], *(entry.get(f"{key}_localizations") or {}).values()]


def _between(least: int, most: int, items: Sized | None, what: str) -> None:
    count = len(items or ())
    if not least <= count <= most:
        raise Violation(f"{count} {what}, where {least} to {most} are allowed")


def _unique(items: Sequence[str], what: str) -> None:
    if len(set(items)) < len(items):
        raise Violation(f"the {what} {max(items, key=items.count)!r} is used twice")
