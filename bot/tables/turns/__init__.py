"""During the game: moves, clocks, votes, leaving, and how it ends."""
