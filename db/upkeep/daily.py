"""The backups that the bot makes by itself: one a day, of which it keeps the last few."""

import shutil
from datetime import datetime, timedelta
from pathlib import Path

from db.engine import reason
from db.trouble import Unusable
from db.upkeep import backup, files

ABANDONED_AFTER = timedelta(hours=1)  # a copy that nothing has written to for this long


def back_up(database: Path, keep: int, now: datetime) -> None:
    """Unless today has one. No backup is deleted until it has. Raises `Unusable`."""
    folder = files.daily_folder(database)
    todays = folder / f"daily-{now:%Y-%m-%d}.db"
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        for part in files.unfinished_snapshots(folder):
            if part.stat().st_mtime < (now - ABANDONED_AFTER).timestamp():
                part.unlink()
        if not todays.exists():
            _must_have_room(database, folder)
            backup.back_up(database, todays)
        others = [each for each in folder.iterdir() if _is_ours(each) and each != todays]
        # One that a wrong clock dated ahead would otherwise stay the newest.
        others.sort(key=lambda each: (each < todays, each))
        for old in others[::-1][keep - 1 :]:
            old.unlink()
    except OSError as fault:
        raise Unusable(f"{fault.filename or folder} can't be used ({reason(fault)}).") from fault


def _is_ours(file: Path) -> bool:
    return bool(files.DAILY_NAME.fullmatch(file.name)) and files.is_plain(file)


def _must_have_room(database: Path, folder: Path) -> None:
    """A backup that filled the disk would stop every game."""
    if shutil.disk_usage(folder).free < 2 * database.stat().st_size:
        raise Unusable(f"The disk of {folder} is nearly full. Make room, or lower DAILY_BACKUPS.")
