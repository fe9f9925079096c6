"""What each command and each control does."""

from bot.chat.commands import Handler
from bot.chat.handlers import admin, lobby, personal, play, replay, seasons, seat, teach

_MODULES = (lobby, play, seat, replay, seasons, personal, teach, admin)

COMMANDS = [command for module in _MODULES for command in module.COMMANDS]
# By the first part of a control's id. Old messages keep their ids, so none of these may go.
CONTROLS: dict[str, Handler] = {
    name: handler for module in _MODULES for name, handler in module.CONTROLS.items()
}
