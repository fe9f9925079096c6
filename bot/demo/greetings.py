"""What the demo tells a newcomer: in the terminal, and in the channel above the lobby."""

from bot.demo.windows import Windows
from bot.locales import words

IN_THE_TERMINAL = """
Top Banana is running in a simulated Discord, on this computer only.

{addresses}

You are Ann, a moderator. Press Start to play against two computers.
Your hand comes by DM, and "My hand" on the board shows it too.
"Viewing as" switches person. Try /play top-oder-flop, /leaderboard and /help.
Ctrl-C stops the demo, and nothing is kept."""


def for_the_channel(windows: Windows, language: str) -> str:
    (_, yours), *others = windows.dms.items()
    links = " · ".join(f"[{name}]({preview.url})" for name, preview in others)
    return words(language)("demo-greeting", yours=yours.url, others=links)


def for_the_terminal(windows: Windows) -> str:
    places = {"The channel": windows.channel}
    places |= {f"{name}'s DMs": preview for name, preview in windows.dms.items()}
    addresses = "\n".join(f"  {place:<12} {preview.url}" for place, preview in places.items())
    return IN_THE_TERMINAL.format(addresses=addresses)
