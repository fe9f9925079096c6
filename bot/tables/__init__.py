"""Lobbies, the move path and deadlines."""
