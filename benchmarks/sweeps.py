"""The tests' sweeps at full size. `python -m benchmarks.sweeps [pytest's arguments]`"""

import os
import sys

import pytest

if __name__ == "__main__":
    os.environ["FULL_SWEEPS"] = "1"
    sys.exit(pytest.main(["-n", "auto", "-m", "sweep", *sys.argv[1:]]))
