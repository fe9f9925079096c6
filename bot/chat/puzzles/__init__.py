"""The daily puzzle in Discord."""
