"""Commands and controls during the game."""
