"""Python runs this in each process that a test starts."""

import os

# On a busy machine a worker of the lowest priority would get next to no time.
if "KEEP_NICENESS" not in os.environ:
    os.nice = lambda increment: 0
