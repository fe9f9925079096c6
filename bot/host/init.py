"""`topbanana init`: a first .env in the current folder."""

import os
import re
import sys
from getpass import getpass
from pathlib import Path

from bot.host import Problem
from bot.host.setup import PORTAL, load_settings
from bot.settings import ENV_FILE

EXAMPLE = Path(__file__).with_name("example.env")  # .env.example, which a wheel does not hold


def init() -> int:
    file = ENV_FILE.absolute()
    if file.is_dir():
        raise Problem(f"{file} is a folder. Rename it, or run the bot from another folder.")
    if os.path.lexists(file):
        raise Problem(f"{file} exists, and is left as it is. Edit it, or move it away first.")
    token = _token()
    example = EXAMPLE.read_text(encoding="utf-8")
    _write_privately(file, example.replace("\nDISCORD_TOKEN=\n", f"\nDISCORD_TOKEN={token}\n"))
    print(f"Wrote {file}, {'with your token' if token else 'with no token yet'}.")
    if not token:
        print(f"Copy one from {PORTAL} (Bot, Reset Token), and paste it after DISCORD_TOKEN=")
    print("Then, in this folder, start the bot: topbanana run")
    return 0


def _token() -> str:
    """The environment's, or else what is typed. A script is never kept waiting for one."""
    secret = load_settings().discord_token
    token = secret.get_secret_value() if secret else ""
    if not token and sys.stdin and sys.stdin.isatty():
        print(f"Copy your bot's token from {PORTAL} (Bot, Reset Token).")
        try:
            token = getpass("Paste it here, where it stays unseen, or just press Enter: ").strip()
        except EOFError:
            print()
    # Quotes and # would not be read back from the file as they were written.
    if not re.fullmatch(r"[A-Za-z0-9_.+/=-]*", token):
        raise Problem(
            "That is no token: one has no spaces or special letters. "
            "Nothing was written, so copy it again and repeat this command."
        )
    return token


def _write_privately(file: Path, text: str) -> None:
    try:
        # Private from its first byte, and never over a file that appeared during the question.
        descriptor = os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
        try:
            with os.fdopen(descriptor, "w", encoding="utf-8") as output:
                output.write(text)
        except OSError:
            file.unlink()
            raise
    except OSError as fault:
        raise Problem(f"{file} can't be written ({fault.strerror}).") from None
