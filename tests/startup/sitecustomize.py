"""Python runs this in each process that a test starts."""

import gc
import os

gc.set_threshold(20_000)  # or a fifth of each start goes to collections among its imports

# On a busy machine a worker of the lowest priority would get next to no time.
if "KEEP_NICENESS" not in os.environ:
    os.nice = lambda increment: 0
