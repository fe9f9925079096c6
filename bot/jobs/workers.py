"""How a pool's worker begins. Every worker imports this, so it imports little."""

import os
import signal
import sys
import threading
from multiprocessing.connection import Connection, wait


def become_worker(niceness: int, lifeline: Connection) -> None:
    # Ctrl-C reaches the whole process group, and it is the bot that decides when we stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=_exit_when_closed, args=[lifeline], daemon=True).start()


def _exit_when_closed(lifeline: Connection) -> None:
    wait([lifeline])
    os._exit(0)
