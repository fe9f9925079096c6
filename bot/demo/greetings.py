"""What the demo tells a newcomer: in the terminal, and in the channel below the lobby."""

from bot.demo.windows import Windows
from bot.locales import words

IN_THE_TERMINAL = """
Top Banana is running in a simulated Discord, on this computer only.

{addresses}

You are Ann, a moderator. Press Start to play against two computers.
Your hand comes by DM, and "My hand" shows it too. Each game gets a thread.
"Viewing as" switches person. In the channel, try:

  /play top-oder-flop  to open a table of your own
  /learn               for a short lesson
  /practice            to play computers at once, with hints and undo;
                       in Top oder Flop, Say… bluffs or offers them a deal
  /puzzle              for the puzzle of the day; /admin puzzle posts it
  /challenge           to invite Ben; view as him to accept
  /tables              to watch Dev and Elsa's game
  /events              for a game night that is about to start: press "I'm here",
                       then Organise and Start now, and play everyone's hand
  /admin check         to rehearse each kind of message, as a new host would
  /help                for the card that greets a new server
  /leaderboard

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
