"""How well the computer plays: `python -m benchmarks.strength`."""
