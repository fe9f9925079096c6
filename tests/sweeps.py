"""The suite runs a sample of each long sweep. `python -m benchmarks.sweeps` runs all of it."""

import os


def sized(sample, full):
    """Mark the test `sweep`, or the full size never runs."""
    return full if os.environ.get("FULL_SWEEPS") else sample
