"""Each game's guided course, and the coach's reviews of past games."""
