"""The same bot in a simulated Discord."""
