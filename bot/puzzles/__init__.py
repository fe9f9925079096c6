"""The daily puzzle: which it is, how it is played, streaks, and the post that announces it."""
