"""The host's commands: running the bot, looking after its data, and reading records."""


class Problem(Exception):
    """Something for the host to mend. Its text says what to do, in a sentence or two."""
