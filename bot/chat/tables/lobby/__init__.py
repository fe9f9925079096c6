"""Commands and controls before the game."""
