"""Top Banana: board games in Discord."""
