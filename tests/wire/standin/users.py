"""People, and what they can do in Discord's app."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from discord import InteractionType

from tests.wire.standin.commands import command_data
from tests.wire.standin.errors import Impossible
from tests.wire.standin.interactions import Interaction
from tests.wire.standin.messages import Json, Message, Part
from tests.wire.standin.places import Channel, Guild

if TYPE_CHECKING:
    from tests.wire.standin.world import World


@dataclass(slots=True, eq=False)
class User:
    """Each action returns once it is acknowledged or missed, or with `wait=False` at once."""

    world: World = field(repr=False)
    id: int
    name: str
    locale: str = field(repr=False)
    bot: bool = field(default=False, repr=False)
    dms_open: bool = field(default=True, repr=False)
    guilds: set[Guild] = field(default_factory=set, repr=False)
    dm: Channel = field(init=False, repr=False)
    whispers: list[Message] = field(default_factory=list, repr=False)  # ephemerals, as first sent

    def __post_init__(self) -> None:
        self.dm = Channel(self.world, self.world.new_id(), f"@{self.name}", recipient=self).open()

    @property
    def ephemerals(self) -> list[Message]:
        """Those that are still there, in any channel, oldest first."""
        return [latest for each in self.whispers if (latest := each.latest)]

    async def slash(
        self, channel: Channel, line: str, /, *, wait: bool = True, **options: Any
    ) -> Interaction:
        """An option's value is a plain value, a `User`, a `Channel` or a `Role`."""
        data = command_data(channel, line, options)
        kind = InteractionType.application_command
        return await _send(Interaction(self, channel, kind, data), wait)

    async def autocomplete(
        self, channel: Channel, line: str, focused: str, /, **options: Any
    ) -> Interaction:
        data = command_data(channel, line, {focused: "", **options}, focused)
        return await _send(Interaction(self, channel, InteractionType.autocomplete, data), True)

    async def click(
        self,
        message: Message,
        custom_id: str | None = None,
        *,
        label: str | None = None,
        as_seen: bool = False,
        wait: bool = True,
    ) -> Interaction:
        """Press a button of this snapshot, however old it is.

        The bot gets the message as it is now, which may lack the button, as on a double tap.
        With `as_seen` it gets the snapshot, as when a click overtakes an edit.
        """
        live = [each for each in message.buttons if each.custom_id and not each.disabled]
        found = [each for each in live if custom_id == each.custom_id or label == each.label]
        if len(found) != 1:
            raise Impossible(f"{len(found)} buttons match {custom_id or label!r} among {live}")
        data = {"component_type": Part.BUTTON, "custom_id": found[0].custom_id}
        return await _send(self._use(message, data, as_seen), wait)

    async def select(
        self,
        message: Message,
        custom_id: str,
        *values: str,
        as_seen: bool = False,
        wait: bool = True,
    ) -> Interaction:
        live = {each.custom_id: each.options for each in message.selects if not each.disabled}
        if custom_id not in live or not set(values) <= set(live[custom_id]):
            raise Impossible(f"no select {custom_id!r} offers {values} among {live}")
        data = {"component_type": Part.SELECT, "custom_id": custom_id, "values": values}
        return await _send(self._use(message, data, as_seen), wait)

    def _use(self, message: Message, data: Json, as_seen: bool) -> Interaction:
        if message.viewer not in (None, self):
            raise Impossible(f"{self.name} cannot see {message.viewer.name}'s ephemeral")
        carried = message if as_seen else message.latest or message
        return Interaction(self, message.channel, InteractionType.component, data, carried)


async def _send(interaction: Interaction, wait: bool) -> Interaction:
    interaction.send()
    if wait:
        await interaction.settled()
    return interaction
